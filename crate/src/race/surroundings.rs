//! What a player who cannot see the board needs to know about the road round their car.

use serde::Serialize;
use tsify::Tsify;

use super::{
    geometry::Vector,
    rules::{Course, State},
    solver::{Solver, TooLarge},
};

/// The walls round a car, and the road ahead of it.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Surroundings {
    /// The squares to the wall: right, up, left and down.
    pub room: [f64; 4],
    /// Each stretch of the way to the finish: one of eight directions, and how many squares it runs for.
    pub road: Vec<(Vector, i32)>,
}

impl Surroundings {
    /// Looks round from where a car stands. Its speed makes no difference.
    pub fn of(solver: &mut Solver<'_>, course: &Course, car: State) -> Result<Self, TooLarge> {
        let room = [(1, 0), (0, 1), (-1, 0), (0, -1)]
            .map(|(x, y)| course.track().sheet().room(car.position, Vector::new(x, y)).unwrap_or_default());
        let line = solver.best_line(&[State { velocity: Vector::ZERO, ..car }])?;
        let mut road: Vec<(Vector, i32)> = Vec::new();
        for velocity in line.iter().flat_map(|line| &line.velocities) {
            let squares = velocity.larger_component();
            let part = |component: i32| if 2 * component.abs() > squares { component.signum() } else { 0 };
            let way = Vector::new(part(velocity.x), part(velocity.y));
            match road.last_mut() {
                // A stretch of a square or two is only the car getting going.
                Some((last, length)) if *last == way || *length < 4 => {
                    (*last, *length) = (way, *length + squares);
                }
                _ => road.push((way, squares)),
            }
        }
        Ok(Self { room, road })
    }
}
