//! What a plot shows: lines and marked points, which can also be told in words or as a table.

use std::{f64::consts::LN_10, fmt::Write};

use glam::DVec2;
use serde::Serialize;
use tsify::Tsify;

use super::picture::Pen;
use crate::number::short;

/// The most points that are read off one line. A long one is read at every second, fifth or tenth, and so on.
const MOST_READINGS: usize = 125;

/// One line.
#[derive(Clone, Debug)]
pub struct Series {
    /// Its name in the legend.
    pub name: String,
    /// Its colour and line style.
    pub pen: Pen,
    /// Its points in order.
    pub points: Vec<DVec2>,
    /// Whether the points are drawn as dots, in place of a line.
    pub dots: bool,
}

impl Series {
    /// A line through these points.
    pub fn line(name: &str, pen: Pen, points: Vec<DVec2>) -> Self {
        Self { name: name.into(), pen, points, dots: false }
    }
}

/// A labelled point.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    /// What it is called.
    pub label: &'static str,
    /// Where it is.
    pub at: DVec2,
}

/// What to plot.
#[derive(Clone, Debug, Default)]
pub struct Chart {
    /// What runs along the bottom, with its unit.
    pub across: String,
    /// What runs up the side, with its unit. It serves as the title.
    pub up: String,
    /// The lines, with the topmost last.
    pub series: Vec<Series>,
    /// Points to label.
    pub marks: Vec<Mark>,
    /// A metre is as long on one axis as on the other.
    pub to_scale: bool,
    /// The points are logarithms to base ten.
    pub logarithmic: bool,
}

/// A point that can be read off a chart.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Readout {
    /// The name of the line or the mark that it belongs to.
    pub line: String,
    /// Where it is.
    #[tsify(type = "[number, number]")]
    pub at: DVec2,
    /// Its two values, as they are to be shown.
    pub values: [String; 2],
}

impl Chart {
    /// What it shows, in words.
    pub fn summary(&self) -> String {
        let mut summary = format!("{} against {}.", self.up, self.across);
        for Series { name, points, .. } in self.series.iter().filter(|series| !series.points.is_empty()) {
            let highest = points.iter().map(|point| point.y).fold(f64::MIN, f64::max);
            let [first, highest, last] =
                [points[0].y, highest, points[points.len() - 1].y].map(|y| self.value(y));
            let _ = write!(summary, " {name}: starts at {first}, is highest at {highest}, ends at {last}.");
        }
        summary
    }

    /// Evenly spaced points of each line with both its ends, in the order of their pens, and then the marks.
    pub fn readouts(&self) -> Vec<Readout> {
        let mut readouts = Vec::new();
        let mut read = |line: &str, at: DVec2| {
            readouts.push(Readout { line: line.into(), at, values: [self.value(at.x), self.value(at.y)] });
        };
        for Series { name, points, .. } in
            Pen::ALL.iter().filter_map(|&pen| self.series.iter().find(|series| series.pen == pen))
        {
            let mut strides = (0..).map(|n: u32| [1, 2, 5][n as usize % 3] * 10_usize.pow(n / 3));
            let every = strides.find(|stride| points.len() <= stride * MOST_READINGS).unwrap_or(1);
            for (index, &point) in points.iter().enumerate() {
                if index % every == 0 || index + 1 == points.len() {
                    read(name, point);
                }
            }
        }
        self.marks.iter().for_each(|mark| read(mark.label, mark.at));
        readouts
    }

    fn value(&self, coordinate: f64) -> String {
        if !self.logarithmic {
            return short(coordinate, 4);
        }
        // The nudge keeps 9.996 from being written as 10.
        let power = if coordinate < -4.0 { (coordinate + 2.2e-4).floor() } else { 0.0 };
        let digits = short(((coordinate - power) * LN_10).exp(), 3);
        if power == 0.0 { digits } else { format!("{digits}e{}", short(power, 3)) }
    }
}
