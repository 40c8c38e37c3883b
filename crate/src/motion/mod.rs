//! Newton's laws, stepped through time. SI units throughout, with z up.
//!
//! Three things are kept apart: the forces on a [`Body`], the [`Stepper`] that advances it, and the [`Run`]
//! that loops and watches for the end. [`SlidingBox`] and [`Rocket`] only set those up, and the
//! [`ship`] steps the same body as its pilot steers.

pub mod accuracy;
pub mod check;
mod exact;
pub mod exercise;
mod forces;
pub mod lab;
mod quantity;
pub mod rocket;
mod run;
mod settings;
pub mod ship;
pub mod sliding_box;
mod stepper;
pub mod working;

pub use exact::Exact;
pub use forces::{Body, Drag, Forces};
pub use lab::{Lab, LabName};
pub use quantity::Quantity;
pub use rocket::Rocket;
pub use run::{Ending, MAX_STEPS, Run, Scenario};
pub use settings::{Field, Problem, Problems};
pub use sliding_box::SlidingBox;
pub use stepper::{Method, Sample, Stepper};
