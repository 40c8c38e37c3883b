//! The core's tests, in one binary so that they link once.

mod codes;
mod drafts;
mod drivers;
mod frozen;
mod fuzz;
mod game;
mod geometry;
mod labs;
mod lesson;
mod numbers;
mod plots;
mod reference;
mod solver;
mod support;
mod tracks;
