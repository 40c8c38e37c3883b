//! Hints and computer drivers. Both choose among the legal turns by the true moves-to-go.

use super::{
    game::{Game, Turn},
    geometry::Vector,
    record::Driver,
    rules::{Outcome, State},
    solver::{Solver, TooLarge},
};

/// A turn, and the moves that the car then needs at best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    /// The turn.
    pub turn: Turn,
    /// The fewest moves after it, if other cars keep out of the way.
    pub moves_after: usize,
}

fn landings(game: &Game<'_>) -> Vec<(Turn, State)> {
    let landing =
        |(turn, outcome)| if let Outcome::Lands(state) = outcome { Some((turn, state)) } else { None };
    game.legal_turns().into_iter().filter_map(landing).collect()
}

/// One of the current car's best legal turns, if any of them can still lead to the finish.
pub fn best_turn(solver: &mut Solver<'_>, game: &Game<'_>) -> Result<Option<Plan>, TooLarge> {
    let finish = |(turn, outcome)| if let Outcome::Finishes(at) = outcome { Some((at, turn)) } else { None };
    // The earliest crossing is the best one in a fair finish.
    if let Some((_, turn)) = game.legal_turns().into_iter().filter_map(finish).min_by_key(|&(at, _)| at) {
        return Ok(Some(Plan { turn, moves_after: 0 }));
    }
    let landings = landings(game);
    let line = solver.best_line(&landings.iter().map(|&(_, state)| state).collect::<Vec<_>>())?;
    Ok(line.and_then(|line| {
        let &(turn, _) = landings.iter().find(|(_, state)| *state == line.from)?;
        Some(Plan { turn, moves_after: line.velocities.len() })
    }))
}

/// What a computer does on the current turn, unless the race is over.
pub fn computer_turn(
    solver: &mut Solver<'_>,
    game: &Game<'_>,
    driver: Driver,
) -> Result<Option<Turn>, TooLarge> {
    let mut landings = landings(game);
    let Some(best) = best_turn(solver, game)? else {
        // With no way to the finish, brake for as long as there is road.
        let slowest =
            landings.iter().min_by_key(|(_, state)| state.velocity.x.abs() + state.velocity.y.abs());
        return Ok(slowest.map(|&(turn, _)| turn).or(game.legal_turns().first().map(|&(turn, _)| turn)));
    };
    let slips = match driver {
        Driver::Learner => 0.5,
        Driver::Racer => 0.2,
        Driver::Person | Driver::Perfect => 0.0,
    };
    // A slip is a move no faster than the best, and much the same way. It may waste the turn, but never more, and
    // so every driver gets there in the end.
    if let Turn::Move(fast) = best.turn {
        let is_slip = |slow: Vector| {
            slow != fast && slow.length() <= fast.length() && slow.x * fast.x + slow.y * fast.y > 0
        };
        landings.retain(|(_, state)| is_slip(state.velocity));
    }
    if best.moves_after > 0 && !landings.is_empty() && solver.rng().f64() < slips {
        let (turn, state) = landings[solver.rng().u32(..landings.len() as u32) as usize];
        if solver.moves_to_go(state)?.is_some_and(|moves| moves <= best.moves_after + 1) {
            return Ok(Some(turn));
        }
    }
    Ok(Some(best.turn))
}
