//! A lab's run, held for the page to read from.

use glam::DVec2;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Js, give, loose, take};
use crate::{
    motion::{Field, Lab, LabName, Problem, Run, lab::Results, rocket::Moment},
    plot::{Figure, Plot},
};

/// What a lab's form and table are made of.
#[derive(Serialize, Tsify)]
pub struct LabLayout {
    fields: &'static [Field],
    columns: Vec<String>,
}

/// A lab's fields and columns.
#[wasm_bindgen(js_name = labLayout)]
pub fn lab_layout(name: Ts<LabName>) -> Js<Ts<LabLayout>> {
    let name = take(name)?;
    give(&LabLayout {
        fields: name.fields(),
        columns: name.columns().iter().map(|column| column.heading()).collect(),
    })
}

/// All that there is to say about some settings.
#[derive(Serialize, Tsify)]
pub struct Report {
    problems: Vec<Problem>,
    /// The true end of the motion. It is known even where the steps would be unstable.
    exact: Option<Moment>,
    converged: bool,
    results: Option<Results>,
    explanation: String,
    steps: u32,
    dt: f64,
}

/// A lab with some settings, good or bad, and its run.
#[wasm_bindgen]
pub struct Experiment {
    lab: Option<Lab>,
    run: Option<Run>,
    problems: Vec<Problem>,
}

#[wasm_bindgen]
impl Experiment {
    /// Reads the settings. The run is at step 0 until it is advanced.
    #[wasm_bindgen(constructor)]
    pub fn new(name: Ts<LabName>, settings: &JsValue) -> Js<Self> {
        Ok(match Lab::new(take(name)?, &loose(settings)?).map(|lab| (lab, lab.scenario())) {
            Ok((lab, Ok(scenario))) => {
                Self { lab: Some(lab), run: Some(Run::new(scenario)), problems: Vec::new() }
            }
            Ok((lab, Err(problem))) => Self { lab: Some(lab), run: None, problems: vec![problem] },
            Err(problems) => Self { lab: None, run: None, problems: problems.0 },
        })
    }

    /// Steps on until the clock passes a deadline. Returns whether there is nothing left to do.
    pub fn advance(&mut self, clock: &web_sys::Performance, deadline: f64) -> bool {
        const STEPS_BETWEEN_LOOKS: u32 = 4000;
        while let Some(run) = self.run.as_mut().filter(|run| !run.is_finished()) {
            if let Err(problem) = run.advance(STEPS_BETWEEN_LOOKS) {
                (self.run, self.problems) = (None, vec![problem]);
            } else if clock.now() > deadline {
                return run.is_finished();
            }
        }
        true
    }

    /// The problems, or the results of the finished run.
    pub fn report(&self) -> Js<Ts<Report>> {
        let exact = self.lab.map(|lab| lab.exact(self.run.as_ref()));
        let finished = self.finished().ok();
        give(&Report {
            problems: self.problems.clone(),
            exact: exact.as_ref().map(|exact| (&exact.end()).into()),
            converged: exact.is_some_and(|exact| exact.converged),
            results: finished.map(|(lab, run)| lab.results(run)),
            explanation: finished.map(|(lab, run)| lab.explain(run)).unwrap_or_default(),
            steps: finished.map_or(0, |(_, run)| run.last().step),
            dt: finished.map_or(0.0, |(_, run)| run.scenario().stepper.dt),
        })
    }

    fn finished(&self) -> Js<(&Lab, &Run)> {
        self.lab.as_ref().zip(self.run.as_ref()).ok_or_else(|| JsError::new("These settings have no run."))
    }

    /// The table's cells for up to `count` steps, row after row.
    pub fn rows(&self, from: u32, count: usize) -> Js<Vec<f64>> {
        let (lab, run) = self.finished()?;
        let row = |sample| lab.name().columns().iter().map(move |column| column.of(&sample));
        Ok(run.samples_from(from).take(count).flat_map(row).collect())
    }

    /// The same rows as CSV.
    pub fn csv(&self, from: u32, count: usize) -> Js<String> {
        self.finished().map(|(lab, run)| lab.name().csv(run, from, count))
    }

    /// Draws a figure.
    pub fn plot(&self, figure: Ts<Figure>, width: u32, height: u32) -> Js<Ts<Plot>> {
        let figure = take(figure)?;
        give(
            &self.lab.map_or(figure.blank(), |lab| figure.chart(&lab, self.run.as_ref())).draw(width, height),
        )
    }

    /// Where a step lies in a figure.
    pub fn point(&self, figure: Ts<Figure>, step: u32) -> Js<Vec<f64>> {
        Ok(take(figure)?.point(&self.finished()?.1.sample(step)).to_array().into())
    }

    /// The step nearest to a point of a figure.
    #[wasm_bindgen(js_name = nearestStep)]
    pub fn nearest_step(&self, figure: Ts<Figure>, x: f64, y: f64) -> Js<u32> {
        Ok(take(figure)?.nearest_step(self.finished()?.1, DVec2::new(x, y)))
    }
}
