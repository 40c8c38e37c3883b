//! The paper lesson: a student records the new velocity, then plots the new point, and a slip is explained.

use thiserror::Error;

use super::{
    game::{Game, IllegalMove},
    geometry::{Point, Vector},
    rules::State,
};
use crate::input::Value;

/// A slip in recording a velocity or plotting a point. No message gives the answer away.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Slip {
    #[error("The {0} component must be a whole number of squares, such as 2, 0 or −1.")]
    NotWhole(char),
    #[error("{0} Did you write the change? Write the new velocity: the old one plus the change.")]
    WroteTheChange(IllegalMove),
    #[error(transparent)]
    Illegal(IllegalMove),
    #[error("You swapped x and y. In {0}, the first number goes across and the second goes up or down.")]
    Swapped(Vector),
    #[error("You went the wrong way along {0}. Positive x is right and positive y is up.")]
    WrongWay(&'static str),
    #[error("You moved by the old velocity. Move by the new one, {0}.")]
    OldVelocity(Vector),
    #[error("You moved by the change only. Move by the whole new velocity, {0}.")]
    ChangeOnly(Vector),
    #[error("You counted from the corner of the sheet. Count from your car.")]
    FromTheOrigin,
    #[error(
        "That point is {moved} from your car, but you recorded {velocity}. Count the squares along {axes} again."
    )]
    Miscounted { moved: Vector, velocity: Vector, axes: &'static str },
}

/// Reads the new velocity that the current player wrote down, and checks it against the rules.
pub fn check_velocity(game: &Game<'_>, x: &str, y: &str) -> Result<Vector, Slip> {
    let whole =
        |axis, text: &str| Value::from(text).whole().map(|n| n.clamp(-999, 999)).ok_or(Slip::NotWhole(axis));
    let velocity = Vector::new(whole('x', x)?, whole('y', y)?);
    let old = game.current_car().map_or(Vector::ZERO, |car| car.state.velocity);
    match game.preview(velocity) {
        Ok(_) => Ok(velocity),
        Err(cause @ IllegalMove::Occupied(_)) => Err(Slip::Illegal(cause)),
        Err(cause) if game.preview(old + velocity).is_ok() => Err(Slip::WroteTheChange(cause)),
        Err(cause) => Err(Slip::Illegal(cause)),
    }
}

/// Checks the point that was plotted for a recorded velocity.
pub fn check_point(car: State, velocity: Vector, plotted: Point) -> Result<(), Slip> {
    let moved = plotted - car.position;
    let axes = match (moved.x == velocity.x, moved.y == velocity.y) {
        (true, true) => return Ok(()),
        (false, true) => "x",
        (true, false) => "y",
        (false, false) => "x and y",
    };
    Err(if moved == Vector::new(velocity.y, velocity.x) {
        Slip::Swapped(velocity)
    } else if moved.x.abs() == velocity.x.abs() && moved.y.abs() == velocity.y.abs() {
        Slip::WrongWay(axes)
    } else if moved == car.velocity && moved != Vector::ZERO {
        Slip::OldVelocity(velocity)
    } else if moved == velocity - car.velocity && moved != Vector::ZERO {
        Slip::ChangeOnly(velocity)
    } else if plotted == Point::default() + velocity {
        Slip::FromTheOrigin
    } else {
        Slip::Miscounted { moved, velocity, axes }
    })
}
