//! The core's tests, in one binary so that they link once.

mod assignment;
mod check;
mod codes;
mod drafts;
mod drivers;
mod forces;
mod frozen;
mod fuzz;
mod game;
mod geometry;
mod labs;
mod lesson;
mod numbers;
mod plots;
mod reference;
mod ship;
mod solver;
mod support;
mod tracks;
mod working;
