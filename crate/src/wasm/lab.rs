//! A lab's run, held for the page to read from.

use std::cell::OnceCell;

use glam::DVec2;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Js, give, loose, plot::Drawing, take};
use crate::{
    assignment::exercise_score,
    motion::{
        Exact, Field, Lab, LabName, Problem, Run,
        accuracy::Accuracy,
        exercise::{self, Marking},
        lab::Results,
        rocket::Moment,
        working::Working,
    },
    number,
    plot::{Figure, Pen, error_by_step},
};

/// What a lab's form and table are made of.
#[derive(Serialize, Tsify)]
pub struct LabLayout {
    pub(super) fields: &'static [Field],
    pub(super) columns: Vec<String>,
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
    /// How far the result is from the true one, in metres.
    error: f64,
    steps: u32,
    dt: f64,
}

/// A lab with some settings, good or bad, and its run.
#[wasm_bindgen]
pub struct Experiment {
    lab: Option<Lab>,
    run: Option<Run>,
    exact: OnceCell<Exact>,
    problems: Vec<Problem>,
}

#[wasm_bindgen]
impl Experiment {
    /// Reads the settings. The run is at step 0 until it is advanced.
    #[wasm_bindgen(constructor)]
    pub fn new(name: Ts<LabName>, settings: &JsValue) -> Js<Self> {
        let (lab, run, problems) =
            match Lab::new(take(name)?, &loose(settings)?).map(|lab| (lab, lab.scenario())) {
                Ok((lab, Ok(scenario))) => (Some(lab), Some(Run::new(scenario)), Vec::new()),
                Ok((lab, Err(problem))) => (Some(lab), None, vec![problem]),
                Err(problems) => (None, None, problems.0),
            };
        Ok(Self { lab, run, exact: OnceCell::new(), problems })
    }

    /// Steps on until the clock passes a deadline. Returns whether there is nothing left to do.
    /// Nothing else may be asked until then.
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

    fn exact(&self) -> Option<&Exact> {
        self.lab.map(|lab| self.exact.get_or_init(|| lab.exact(self.run.as_ref())))
    }

    fn finished(&self) -> Js<(&Lab, &Run)> {
        self.lab.as_ref().zip(self.run.as_ref()).ok_or_else(|| JsError::new("These settings have no run."))
    }

    /// The problems, or the results of the finished run.
    pub fn report(&self) -> Js<Ts<Report>> {
        let finished = self.lab.as_ref().zip(self.run.as_ref());
        give(&Report {
            problems: self.problems.clone(),
            exact: self.exact().map(|exact| (&exact.end()).into()),
            converged: self.exact().is_some_and(|exact| exact.converged),
            results: finished.map(|(lab, run)| lab.results(run)),
            explanation: finished.map(|(lab, run)| lab.explain(run)).unwrap_or_default(),
            error: finished.map_or(0.0, |(lab, run)| lab.error(run)),
            steps: finished.map_or(0, |(_, run)| run.last().step),
            dt: finished.map_or(0.0, |(_, run)| run.scenario().stepper.dt),
        })
    }

    /// The table's cells for up to `count` steps, row after row.
    pub fn rows(&self, from: u32, count: usize) -> Js<Vec<f64>> {
        let (lab, run) = self.finished()?;
        let mut cells = Vec::new();
        for sample in run.samples_from(from).take(count) {
            cells.extend(lab.name().columns().iter().map(|column| column.of(&sample)));
        }
        Ok(cells)
    }

    /// The same rows as CSV.
    pub fn csv(&self, from: u32, count: usize) -> Js<String> {
        self.finished().map(|(lab, run)| lab.name().csv(run, from, count))
    }

    /// One step's forces, and the working that leads from it to the next.
    pub fn working(&self, step: u32) -> Js<Ts<Working>> {
        give(&Working::new(self.finished()?.1, step))
    }

    /// Marks a hand calculation of one component of one step.
    pub fn mark(&self, step: u32, axis: usize, question: usize, typed: &str) -> Js<Ts<Marking>> {
        let run = self.finished()?.1;
        give(&exercise::mark(&Working::new(run, step), run.scenario().stepper.dt, axis, question, typed))
    }

    /// What a whole set of hand calculations scores.
    pub fn score(&self, step: u32, axis: usize, answers: Vec<String>) -> Js<u32> {
        let run = self.finished()?.1;
        let (working, dt) = (Working::new(run, step), run.scenario().stepper.dt);
        let marked = (0..exercise::QUESTIONS)
            .zip(answers)
            .map(|(question, typed)| exercise::mark(&working, dt, axis, question, &typed));
        Ok(exercise_score(&marked.collect::<Vec<_>>()))
    }

    /// The x, y and z of the position at each of these steps.
    pub fn positions(&self, steps: &[u32]) -> Js<Vec<f64>> {
        let run = self.finished()?.1;
        Ok(steps.iter().flat_map(|&step| run.sample(step).position.to_array()).collect())
    }

    /// Begins a figure with this run and the true motion.
    pub fn figure(&self, figure: Ts<Figure>) -> Js<Drawing> {
        let figure = take(figure)?;
        let chart =
            self.lab.zip(self.exact()).map(|(lab, exact)| figure.chart(&lab, exact, self.run.as_ref()));
        Ok(Drawing(chart.unwrap_or(figure.blank())))
    }

    /// Adds this run to another's figure, with a pen from 1 to 3.
    #[wasm_bindgen(js_name = addTo)]
    pub fn add_to(&self, drawing: &mut Drawing, figure: Ts<Figure>, name: &str, pen: usize) -> Js<()> {
        let figure = take(figure)?;
        drawing
            .0
            .series
            .extend(self.run.as_ref().map(|run| figure.series(name, Pen::for_run(pen), run.overview())));
        Ok(())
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

    /// Measures the three methods.
    pub fn compare(&self) -> Js<Comparison> {
        let (lab, run) = self.finished()?;
        Ok(Comparison(Accuracy::measure(run.scenario(), lab.exact(Some(run)).path())))
    }
}

/// The errors of the three methods.
#[wasm_bindgen]
pub struct Comparison(Accuracy);

#[wasm_bindgen]
impl Comparison {
    /// When they were measured, in seconds.
    pub fn time(&self) -> f64 {
        self.0.time
    }

    /// The measured order of Verlet (0), Euler (1) or Runge-Kutta (2). A method that is exact has none.
    pub fn order(&self, method: usize) -> Option<f64> {
        self.0.methods.get(method)?.order()
    }

    /// Error against dt.
    pub fn figure(&self) -> Drawing {
        Drawing(error_by_step(&self.0))
    }
}

/// The number that was typed, as the labs would read it, if it is one.
#[wasm_bindgen(js_name = readNumber)]
pub fn read_number(text: &str) -> Option<f64> {
    number::read(text).ok()
}
