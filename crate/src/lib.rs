//! The core of Vector Lab: every rule of the vector race and every step of the motion lab.
//!
//! Drive a car down a built-in track:
//!
//! ```
//! use vector_lab::race::{Course, Status, Vector, builtin, drive};
//!
//! let course = Course::from_code(builtin::CODES[0])?;
//! let start = course.track().start_places()[2];
//! let car = drive(&course, start, &[Vector::new(1, 0), Vector::new(2, 0)])?;
//! assert_eq!(car.status, Status::Racing);
//! assert_eq!(car.state.position, start + Vector::new(3, 0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Slide the lesson's box:
//!
//! ```
//! use vector_lab::{input::Value, motion::{Run, SlidingBox}};
//!
//! let settings = Value::map([("speed", "5".into()), ("friction", "0,3".into())]);
//! let run = Run::to_end(SlidingBox::new(&settings)?.scenario()?)?;
//! assert!((run.last().position.x - 4.2517).abs() < 1e-9);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`race`] and [`motion`] know nothing of each other, of [`plot`] or of the browser.

pub mod assignment;
pub mod code;
pub mod input;
pub mod motion;
pub mod number;
pub mod plane;
pub mod plot;
pub mod race;
#[cfg(target_arch = "wasm32")]
mod wasm;
