//! Goes back over one car's race, and says where it was lost.

use serde::Serialize;
use tsify::Tsify;

use super::{
    drivers::best_turn,
    game::{Game, Turn},
    geometry::Vector,
    record::{Race, Taken},
    rules::{Course, Outcome, State},
    solver::{Solver, TooLarge},
    view::MoveView,
};

/// Why a car could not stop: one component needed more room than it had.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Overrun {
    /// `x` or `y`.
    pub axis: char,
    /// That component of the velocity.
    pub component: i32,
    /// The squares that it covers in each move of the hardest braking.
    pub braking: Vec<i32>,
    /// Their sum: its stopping distance.
    pub needed: i32,
    /// The squares that it had before the wall.
    pub room: f64,
}

/// How good one turn was.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Judged {
    /// How many turns of the whole race had been taken before it.
    pub turn: usize,
    /// What was done.
    pub made: MoveView,
    /// How many moves it cost against the best legal turn. Without a number, no finish was left after it.
    pub cost: Option<usize>,
    /// A turn that would have been better.
    pub better: Option<MoveView>,
    /// After this turn, and not before it, no braking could have saved the car.
    pub no_return: bool,
    /// For such a turn that is not itself the crash: why.
    pub overrun: Option<Overrun>,
}

/// Judges every turn of one car, from its start place on.
pub fn review(solver: &mut Solver<'_>, race: &Race, car: usize) -> Result<Vec<Judged>, TooLarge> {
    let mut game = race.game_after(0);
    let mut review = Vec::new();
    let mut doomed = false;
    for (index, &Taken { car: mover, turn, .. }) in race.turns().iter().enumerate() {
        if mover == car {
            let outcome =
                game.legal_turns().into_iter().find(|&(legal, _)| legal == turn).map(|(_, outcome)| outcome);
            let mut judged = judge(solver, &game, turn, outcome)?;
            let lost = match outcome {
                Some(Outcome::Lands(state)) => judged.cost.is_none() && !solver.can_be_saved(state)?,
                outcome => matches!(outcome, Some(Outcome::Crashes(_))),
            };
            judged.no_return = lost && !doomed;
            if let (true, Some(Outcome::Lands(state))) = (judged.no_return, outcome) {
                judged.overrun = Some(overrun(race.course(), state));
            }
            // A crash ends the doom, since a car that restarts has a fresh chance.
            doomed = lost && matches!(outcome, Some(Outcome::Lands(_)));
            review.push(Judged { turn: index, ..judged });
        }
        game.replay(turn);
    }
    Ok(review)
}

fn judge(
    solver: &mut Solver<'_>,
    game: &Game<'_>,
    turn: Turn,
    outcome: Option<Outcome>,
) -> Result<Judged, TooLarge> {
    let best = best_turn(solver, game)?;
    let moves_after = match (best, outcome) {
        (Some(best), _) if best.turn == turn => Some(best.moves_after),
        (_, Some(Outcome::Finishes(_))) => Some(0),
        (Some(_), Some(Outcome::Lands(state))) => solver.moves_to_go(state)?,
        _ => None,
    };
    let cost = best.zip(moves_after).map(|(best, moves)| moves - best.moves_after);
    let better = best.filter(|_| cost != Some(0)).map(|best| MoveView::of(game, best.turn));
    Ok(Judged { turn: 0, made: MoveView::of(game, turn), cost, better, no_return: false, overrun: None })
}

/// The moves of a car that brakes as hard as it can, until it stops, finishes or crashes.
pub fn hardest_braking(course: &Course, mut car: State) -> Vec<MoveView> {
    let slower = |component: i32| (component.abs() - course.rules().slow_down).max(0) * component.signum();
    let mut moves = Vec::new();
    loop {
        let velocity = Vector::new(slower(car.velocity.x), slower(car.velocity.y));
        if velocity == Vector::ZERO {
            return moves;
        }
        let outcome = course.attempt(car, velocity);
        moves.push(MoveView::new(moves.len() as u32 + 1, car, velocity, Some(outcome)));
        let Outcome::Lands(landed) = outcome else { return moves };
        car = landed;
    }
}

/// Finds the component to blame for a car that cannot stop.
fn overrun(course: &Course, car: State) -> Overrun {
    let step = course.rules().slow_down as usize;
    let along = |axis, component: i32, way: Vector| {
        let braking: Vec<i32> = (1..=component.abs()).rev().step_by(step).skip(1).collect();
        let room = course.track().sheet().room(car.position, way).unwrap_or(f64::INFINITY);
        Overrun { axis, component, needed: braking.iter().sum(), braking, room }
    };
    let Vector { x, y } = car.velocity;
    let (mut across, mut up) =
        (along('x', x, Vector::new(x.signum(), 0)), along('y', y, Vector::new(0, y.signum())));
    let shortfall = |overrun: &Overrun| f64::from(overrun.needed) / overrun.room;
    if shortfall(&across) < 1.0 && shortfall(&up) < 1.0 {
        // Neither wall straight ahead is the trouble, so measure to where braking does meet one.
        let crash = hardest_braking(course, car).pop();
        let (velocity, contact) = crash.map_or((Vector::ZERO, None), |crash| (crash.velocity, crash.contact));
        let travel = (contact.unwrap_or_default() - car.position.place()).abs();
        if velocity.x.abs() >= velocity.y.abs() { across.room = travel.x } else { up.room = travel.y }
    }
    if shortfall(&across) >= shortfall(&up) { across } else { up }
}
