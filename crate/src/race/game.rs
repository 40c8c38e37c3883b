//! Several cars taking turns on one course.

use serde::Serialize;
use thiserror::Error;
use tsify::Tsify;

use super::{
    geometry::{Fraction, Point, Vector},
    rules::{Course, Outcome, State},
};

/// What a player does on a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// Picks a start place.
    Place(Point),
    /// Moves by this new velocity.
    Move(Vector),
}

/// Why a turn is against the rules. The messages are for the player who tried it.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum IllegalMove {
    #[error("The race is over.")]
    RaceOver,
    #[error("Pick a grid point on the start line, inside the raceway.")]
    NotAStartPlace,
    #[error("Every car is on the start line already.")]
    AlreadyPlaced,
    #[error("Another car is on {0}. You may pass over a car, but not land on it.")]
    Occupied(Point),
    #[error(
        "The {axis} component cannot go from {from} to {to}. It must spend a move at 0 before it changes direction."
    )]
    Reverses { axis: char, from: i32, to: i32 },
    #[error("The {axis} component cannot go from {from} to {to}. It can speed up by only {most} in a move.")]
    TooFast { axis: char, from: i32, to: i32, most: i32 },
    #[error("The {axis} component cannot go from {from} to {to}. It can slow down by only {most} in a move.")]
    TooSlow { axis: char, from: i32, to: i32, most: i32 },
}

/// Where a car is in its race.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Status {
    /// It has no start place yet.
    #[default]
    Waiting,
    /// It is on the track.
    Racing,
    /// It touched a wall and is out.
    Crashed,
    /// It completed the race and left the track.
    Finished,
}

/// One move in a car's record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Which of the car's moves this was, from 1. Missed turns count.
    pub number: u32,
    /// The car before the move.
    pub before: State,
    /// The velocity that it chose.
    pub velocity: Vector,
    /// What came of it.
    pub outcome: Outcome,
    /// The turns that it has to miss for it.
    pub missed: u32,
}

/// One car in a game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Car {
    /// Where it is in its race.
    pub status: Status,
    /// Where it last stood on the raceway.
    pub state: State,
    /// Its moves so far, with every turn that it has to miss.
    pub moves: u32,
    /// The moves that it made.
    pub record: Vec<Entry>,
}

impl Car {
    /// How far along its last move it finished.
    pub fn finished_at(&self) -> Option<Fraction> {
        match self.record.last()?.outcome {
            Outcome::Finishes(fraction) => Some(fraction),
            _ => None,
        }
    }
}

/// A race in progress. Cars are numbered in their order of play.
#[derive(Clone, Debug)]
pub struct Game<'a> {
    course: &'a Course,
    cars: Vec<Car>,
}

impl<'a> Game<'a> {
    /// A game in which no car has picked its start place yet.
    pub fn new(course: &'a Course, cars: usize) -> Self {
        Self::resume(course, vec![Car::default(); cars])
    }

    /// Goes on from where [`Self::into_cars`] left off.
    pub(super) fn resume(course: &'a Course, cars: Vec<Car>) -> Self {
        Self { course, cars }
    }

    pub(super) fn into_cars(self) -> Vec<Car> {
        self.cars
    }

    /// The track and rules.
    pub fn course(&self) -> &'a Course {
        self.course
    }

    /// The cars, in order of play.
    pub fn cars(&self) -> &[Car] {
        &self.cars
    }

    /// Whose turn it is, until no car is left running: the first of those that have had the fewest.
    pub fn current(&self) -> Option<usize> {
        let waiting = self.cars.iter().position(|car| car.status == Status::Waiting);
        let racing = (0..self.cars.len()).filter(|&index| self.cars[index].status == Status::Racing);
        waiting.or_else(|| racing.min_by_key(|&index| self.cars[index].moves))
    }

    /// The car whose turn it is.
    pub fn current_car(&self) -> Option<&Car> {
        self.current().map(|index| &self.cars[index])
    }

    /// Whether a car other than the current one stands on this point.
    pub fn is_occupied(&self, point: Point) -> bool {
        let blocks = |car: &Car| car.status == Status::Racing && car.state.position == point;
        self.cars.iter().position(blocks).is_some_and(|index| Some(index) != self.current())
    }

    /// What would come of the current car moving by this new velocity.
    pub fn preview(&self, velocity: Vector) -> Result<Outcome, IllegalMove> {
        let car = self.current_car().ok_or(IllegalMove::RaceOver)?;
        if car.status == Status::Waiting {
            return Err(IllegalMove::NotAStartPlace);
        }
        self.check_component('x', car.state.velocity.x, velocity.x)?;
        self.check_component('y', car.state.velocity.y, velocity.y)?;
        match self.course.attempt(car.state, velocity) {
            Outcome::Lands(State { position, .. }) if self.is_occupied(position) => {
                Err(IllegalMove::Occupied(position))
            }
            outcome => Ok(outcome),
        }
    }

    /// Every turn that the current car may take, with what would come of it.
    pub fn legal_turns(&self) -> Vec<(Turn, Outcome)> {
        let Some(car) = self.current_car() else { return Vec::new() };
        if car.status == Status::Waiting {
            let free = self.course.track().start_places().iter().filter(|&&point| !self.is_occupied(point));
            return free.map(|&point| (Turn::Place(point), Outcome::Lands(State::start(point)))).collect();
        }
        let velocities = self.course.rules().next_velocities(car.state.velocity);
        velocities.filter_map(|velocity| Some((Turn::Move(velocity), self.preview(velocity).ok()?))).collect()
    }

    fn check_component(&self, axis: char, from: i32, to: i32) -> Result<(), IllegalMove> {
        let rules = self.course.rules();
        if rules.next_components(from).contains(&to) {
            Ok(())
        } else if from.signum() * to.signum() < 0 {
            Err(IllegalMove::Reverses { axis, from, to })
        } else if to.unsigned_abs() > from.unsigned_abs() {
            Err(IllegalMove::TooFast { axis, from, to, most: rules.speed_up })
        } else {
            Err(IllegalMove::TooSlow { axis, from, to, most: rules.slow_down })
        }
    }

    /// Takes the current car's turn. An illegal one changes nothing.
    pub fn play(&mut self, turn: Turn) -> Result<(), IllegalMove> {
        let index = self.current().ok_or(IllegalMove::RaceOver)?;
        match turn {
            Turn::Place(point) => self.place(index, point),
            Turn::Move(velocity) => self.advance(index, velocity),
        }
    }

    /// Takes a turn from a race's own list, which holds only legal ones.
    pub(super) fn replay(&mut self, turn: Turn) {
        assert!(self.play(turn).is_ok(), "a kept turn is legal");
    }

    fn place(&mut self, index: usize, point: Point) -> Result<(), IllegalMove> {
        if self.cars[index].status != Status::Waiting {
            return Err(IllegalMove::AlreadyPlaced);
        } else if !self.course.track().start_places().contains(&point) {
            return Err(IllegalMove::NotAStartPlace);
        } else if self.is_occupied(point) {
            return Err(IllegalMove::Occupied(point));
        }
        self.cars[index] = Car { status: Status::Racing, state: State::start(point), ..Car::default() };
        Ok(())
    }

    fn advance(&mut self, index: usize, velocity: Vector) -> Result<(), IllegalMove> {
        let outcome = self.preview(velocity)?;
        let restarts = self.course.rules().restart && matches!(outcome, Outcome::Crashes(_));
        let missed = if restarts { velocity.larger_component() as u32 } else { 0 };
        let car = &mut self.cars[index];
        car.record.push(Entry { number: car.moves + 1, before: car.state, velocity, outcome, missed });
        car.moves += 1 + missed;
        match outcome {
            Outcome::Lands(state) => car.state = state,
            Outcome::Finishes(_) => car.status = Status::Finished,
            Outcome::Crashes(_) if restarts => car.state.velocity = Vector::ZERO,
            Outcome::Crashes(_) => car.status = Status::Crashed,
        }
        Ok(())
    }

    /// A finished car's place, from 1. With a fair finish it has none until its round is complete,
    /// and cars that cross at the very same instant share one.
    pub fn place_of(&self, index: usize) -> Option<usize> {
        let fair = self.course.rules().fair_finish;
        let order = |index: usize| {
            let car = &self.cars[index];
            car.finished_at().map(|at| if fair { (car.moves, Some(at), 0) } else { (car.moves, None, index) })
        };
        let own = order(index)?;
        let round_is_open = self.current().is_some_and(|next| self.cars[next].moves < self.cars[index].moves);
        let ahead = (0..self.cars.len()).filter_map(order).filter(|other| *other < own).count();
        (!(fair && round_is_open)).then_some(ahead + 1)
    }
}

/// Drives a lone car until its velocities run out or its race ends.
///
/// The error gives the number of the move that was illegal, or 0 for the start place.
pub fn drive(course: &Course, start: Point, velocities: &[Vector]) -> Result<Car, IllegalDrive> {
    let mut game = Game::new(course, 1);
    game.play(Turn::Place(start)).map_err(|cause| IllegalDrive { number: 0, cause })?;
    for &velocity in velocities {
        if game.current().is_none() {
            break;
        }
        game.play(Turn::Move(velocity))
            .map_err(|cause| IllegalDrive { number: game.cars[0].moves + 1, cause })?;
    }
    Ok(game.cars.swap_remove(0))
}

/// Where [`drive`] broke the rules.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("Move {number}: {cause}")]
pub struct IllegalDrive {
    /// The move, from 1, or 0 for the start place.
    pub number: u32,
    /// The rule that it broke.
    pub cause: IllegalMove,
}
