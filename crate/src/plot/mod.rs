//! Plots of the labs' results, laid out by plotters and recorded for the page to show.

mod axis;
mod chart;
mod figure;
mod layout;
mod picture;

pub use chart::{Chart, Mark, Readout, Series};
pub use figure::{Figure, error_by_step, speed_by_move};
pub use layout::Plot;
pub use picture::Pen;
