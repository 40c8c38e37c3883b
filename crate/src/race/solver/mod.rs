//! The exact solver: the fewest moves to the finish, from any position and velocity.
//!
//! It is a breadth-first search with no speed cap and no estimate. What makes it quick is that it keeps one
//! bitboard of positions for each velocity. A move is then a mask and a shift, and one word advances 64 cars.

mod flood;
mod masks;
mod raster;

use fastrand::Rng;
use serde::Serialize;
use thiserror::Error;
use tsify::Tsify;

use self::{flood::Flood, masks::Masks};
use super::{
    geometry::{Point, Vector},
    rules::{Course, State},
};

/// What the tables may take, in bytes. It leaves room for everything else within the stated 256 MB.
const MEMORY_LIMIT: usize = 224_000_000;

/// The search would not fit in memory.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error(
    "This track is too large to solve within the limit of 256 MB, so it has no par, hints or computer drivers."
)]
pub struct TooLarge;

/// A fastest way to the finish.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// Which of the given cars it is for.
    pub from: State,
    /// The velocity of each move. Never empty.
    pub velocities: Vec<Vector>,
}

/// The fewest moves for a lone car from the best start place, and one way to do it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Par {
    /// How many moves.
    pub moves: usize,
    /// The start place.
    pub start: Point,
    /// The velocity of each move.
    pub velocities: Vec<Vector>,
}

/// How far a car can get on a track with no way to the finish.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Reach {
    /// Each row of grid points that it can stand on, from its left end to its right.
    pub rows: Vec<[Point; 2]>,
    /// The point that takes the most moves to get to.
    pub furthest: Point,
}

/// What there is to know about a course.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Solution {
    /// Its par, if it can be finished.
    pub par: Option<Par>,
    /// Otherwise, how far a car gets.
    pub reach: Option<Reach>,
}

/// Answers questions about one course. Later questions reuse what earlier ones learned about its walls.
pub struct Solver<'a> {
    masks: Masks<'a>,
    rng: Rng,
    memory_limit: usize,
    progress: &'a dyn Fn(usize),
}

impl<'a> Solver<'a> {
    /// The seed chooses among equally fast lines.
    pub fn new(course: &'a Course, seed: u64) -> Self {
        Self {
            masks: Masks::new(course),
            rng: Rng::with_seed(seed),
            memory_limit: MEMORY_LIMIT,
            progress: &|_| {},
        }
    }

    /// Tells `progress` how many moves ahead the search has looked, after each one.
    pub fn reporting(self, progress: &'a dyn Fn(usize)) -> Self {
        Self { progress, ..self }
    }

    /// Gives up beyond this many bytes, in place of the usual limit.
    pub fn within(self, memory_limit: usize) -> Self {
        Self { memory_limit, ..self }
    }

    /// The source of its choices, for a driver to share.
    pub fn rng(&mut self) -> &mut Rng {
        &mut self.rng
    }

    /// Searches until a car finishes, none is left, or `enough` says so.
    fn flood(&mut self, cars: &[State], enough: fn(&Flood) -> bool) -> Result<Flood, TooLarge> {
        let mut flood = Flood::new(&self.masks, cars);
        while !flood.is_over() && !enough(&flood) {
            flood.advance(&mut self.masks, &mut self.rng, self.memory_limit)?;
            (self.progress)(flood.depth());
        }
        Ok(flood)
    }

    /// The fastest line for whichever of these cars can finish soonest, alone and without crashing.
    /// Each must be in a state that a race can lead to.
    pub fn best_line(&mut self, cars: &[State]) -> Result<Option<Line>, TooLarge> {
        Ok(self.flood(cars, |_| false)?.line(self.masks.course(), &mut self.rng))
    }

    /// The true moves-to-go.
    pub fn moves_to_go(&mut self, car: State) -> Result<Option<usize>, TooLarge> {
        Ok(self.best_line(&[car])?.map(|line| line.velocities.len()))
    }

    /// Whether a car can still come to rest or finish before it hits a wall.
    pub fn can_be_saved(&mut self, car: State) -> Result<bool, TooLarge> {
        let flood = self.flood(&[car], Flood::has_car_at_rest)?;
        Ok(flood.has_car_at_rest() || flood.has_finisher())
    }

    /// Par, or how far a car can get.
    pub fn solve(&mut self) -> Result<Solution, TooLarge> {
        let course = self.masks.course();
        let starts: Vec<State> = course.track().start_places().iter().copied().map(State::start).collect();
        let flood = self.flood(&starts, |_| false)?;
        let par = flood.line(course, &mut self.rng);
        let par = par.map(|Line { from, velocities }| Par {
            moves: velocities.len(),
            start: from.position,
            velocities,
        });
        Ok(Solution { reach: par.is_none().then(|| flood.reach()), par })
    }
}
