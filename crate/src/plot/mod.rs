//! Plots of the labs' results, laid out by plotters and written as SVG.

mod axis;
mod chart;
mod figure;
mod svg;

pub use chart::{Chart, Mark, Plot, Series};
pub use figure::{Figure, error_by_step, speed_by_move};
pub use svg::Pen;
