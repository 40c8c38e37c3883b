//! The core's tests, in one binary so that they link once.

mod codes;
mod drafts;
mod frozen;
mod fuzz;
mod game;
mod geometry;
mod labs;
mod lesson;
mod numbers;
mod plots;
mod reference;
mod support;
mod tracks;
