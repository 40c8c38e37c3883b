//! The solver's calls. The page makes the long ones in a worker.

use std::cell::Cell;

use js_sys::Date;
use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::DedicatedWorkerGlobalScope;

use super::{Js, give};
use crate::{
    code::fingerprint,
    race::{
        Course, IllegalMove, Outcome, Race, State, Status, Vector, drivers,
        review::{self, Judged},
        solver::{Solution, Solver},
        surroundings::Surroundings,
        view::MoveView,
    },
};

/// Runs a solver that, in a worker, tells the page a few times a second how many moves ahead it has looked.
fn with_solver<T>(course: &Course, seed: &str, work: impl FnOnce(&mut Solver<'_>) -> Js<T>) -> Js<T> {
    const EVERY_MS: f64 = 250.0;
    let worker = js_sys::global().dyn_into::<DedicatedWorkerGlobalScope>().ok();
    let told = Cell::new(Date::now());
    let tell = |depth: usize| {
        if let Some(worker) = worker.as_ref().filter(|_| Date::now() - told.get() > EVERY_MS) {
            told.set(Date::now());
            worker.post_message(&depth.into()).ok();
        }
    };
    work(&mut Solver::new(course, fingerprint(seed.as_bytes()).into()).reporting(&tell))
}

/// Par, or how far a car can get.
#[wasm_bindgen]
pub fn solve(course: &str) -> Js<Ts<Solution>> {
    with_solver(&Course::from_code(course)?, "", |solver| give(&solver.solve()?))
}

/// One of the current car's best turns, if it can still finish.
#[wasm_bindgen]
pub fn hint(code: &str) -> Js<Option<Ts<MoveView>>> {
    let race = Race::from_code(code)?;
    let game = race.game();
    let best = with_solver(race.course(), code, |solver| Ok(drivers::best_turn(solver, &game)?))?;
    best.map(|best| give(&MoveView::of(&game, best.turn))).transpose()
}

/// The race after the computer whose turn it is has taken it. The code holds the race's seed.
#[wasm_bindgen(js_name = computerTurn)]
pub fn computer_turn(code: &str) -> Js<String> {
    let mut race = Race::from_code(code)?;
    let game = race.game();
    let driver = race.players()[game.current().ok_or(IllegalMove::RaceOver)?].driver;
    let turn = with_solver(race.course(), code, |solver| Ok(drivers::computer_turn(solver, &game, driver)?))?;
    race.play(turn.ok_or(IllegalMove::RaceOver)?)?;
    Ok(race.to_code())
}

/// Judges every turn of one car.
#[wasm_bindgen(js_name = reviewCar)]
pub fn review_car(code: &str, car: usize) -> Js<Vec<Ts<Judged>>> {
    let race = Race::from_code(code)?;
    with_solver(race.course(), "", |solver| review::review(solver, &race, car)?.iter().map(give).collect())
}

/// The walls and the road round the current car, or round the start line before it has a place.
#[wasm_bindgen(js_name = lookAround)]
pub fn look_around(code: &str) -> Js<Ts<Surroundings>> {
    let race = Race::from_code(code)?;
    let (game, places) = (race.game(), race.course().track().start_places());
    let moving = game.current_car().filter(|car| car.status == Status::Racing);
    let car = moving.map_or(State::start(places[places.len() / 2]), |car| car.state);
    with_solver(race.course(), "", |solver| give(&Surroundings::of(solver, race.course(), car)?))
}

/// The hardest braking after the current car has moved by a velocity.
#[wasm_bindgen(js_name = brakingAfter)]
pub fn braking_after(code: &str, x: i32, y: i32) -> Js<Vec<Ts<MoveView>>> {
    let race = Race::from_code(code)?;
    let Ok(Outcome::Lands(car)) = race.game().preview(Vector::new(x, y)) else { return Ok(Vec::new()) };
    review::hardest_braking(race.course(), car).iter().map(give).collect()
}
