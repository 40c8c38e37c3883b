//! A chart, held for the page to draw at any size and to read values from.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Js, give, pairs};
use crate::plot::{Chart, Pen, Plot, Readout, Series, speed_by_move};

/// A chart. It has its own copy of every point, so it may outlive the runs that it shows.
#[wasm_bindgen]
pub struct Drawing(pub(super) Chart);

#[wasm_bindgen]
impl Drawing {
    /// Speed against move for two lists of velocities, each given as x, y, x, y and so on.
    pub fn speeds(driven: &[f64], best: &[f64]) -> Self {
        Self(speed_by_move(&pairs(driven), &pairs(best)))
    }

    /// Adds dots, given as x, y, x, y and so on.
    pub fn dots(&mut self, name: &str, points: &[f64]) {
        self.0.series.push(Series { dots: true, ..Series::line(name, Pen::Second, pairs(points)) });
    }

    /// Renames the first run.
    pub fn rename(&mut self, name: &str) {
        if let Some(series) = self.0.series.iter_mut().find(|series| series.pen == Pen::First) {
            series.name = name.into();
        }
    }

    /// Draws it at a size.
    pub fn draw(&self, width: u32, height: u32) -> Js<Ts<Plot>> {
        give(&self.0.draw(width, height))
    }

    /// The points that can be read off it.
    pub fn readouts(&self) -> Js<Vec<Ts<Readout>>> {
        self.0.readouts().iter().map(give).collect()
    }
}
