//! Points, vectors and segments on graph paper. x grows to the right and y upwards. Every test is exact.

mod point;
mod segment;

pub use point::{Corner, Point, QUARTERS, Vector};
pub use segment::{Bounds, Fraction, Segment};
