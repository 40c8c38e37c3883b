//! Checks one step that a student has calculated by hand, and recognises the usual slips.

use glam::DVec3;
use serde::Serialize;
use tsify::Tsify;

use super::{stepper::Method, working::Working};
use crate::number::Numeral;

/// The net force, the acceleration, the next position and the next velocity.
pub const QUESTIONS: usize = 4;

/// What is made of one answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Marking {
    /// Right, to the digits given.
    Right,
    /// Not a number.
    Unreadable,
    /// Near, but too rounded to tell from a slip.
    TooRounded,
    /// The right size with the wrong sign.
    Sign,
    /// The sizes of the forces were added, whatever their directions.
    AddedSizes,
    /// A force was left out of the sum.
    ForceLeftOut,
    /// The force was multiplied by the mass.
    TimesMass,
    /// The force was not divided by the mass.
    NotDivided,
    /// The change was given, without the old value.
    ChangeOnly,
    /// The half was dropped.
    MissingHalf,
    /// dt was left out, or not squared.
    MissingDt,
    /// The other method's formula was used.
    OtherMethod,
    /// The acceleration's sign was turned round.
    AccelerationSign,
    /// Wrong in some other way.
    Wrong,
}

/// Marks the answer to one of the [`QUESTIONS`] about one component (0, 1 or 2) of a step that is `dt` long.
pub fn mark(working: &Working, dt: f64, axis: usize, question: usize, typed: &str) -> Marking {
    let Some(Numeral { value, last_place, .. }) = Numeral::typed(typed) else { return Marking::Unreadable };
    let (right, slips) = answers(working, dt, axis.min(2), question);
    // The page gives seven digits to work from, so the answer cannot be asked for to more than about six.
    let noise = 2e-6 * right.abs() + 1e-9;
    let rounding = 0.5 * 10_f64.powi(last_place) + noise;
    let fits = |answer: f64| (value - answer).abs() <= rounding;
    let slip = slips
        .into_iter()
        .chain([(-right, Marking::Sign)])
        .find(|&(wrong, _)| fits(wrong) && (wrong - right).abs() > 4.0 * noise);
    if (value - right).abs() <= noise {
        Marking::Right
    } else if !fits(right) {
        slip.map_or(Marking::Wrong, |(_, marking)| marking)
    } else if slip.is_some() || (value - right).abs() > 0.005 * right.abs() {
        Marking::TooRounded
    } else {
        Marking::Right
    }
}

/// The right answer, and the wrong one that each slip leads to.
fn answers(working: &Working, dt: f64, axis: usize, question: usize) -> (f64, Vec<(f64, Marking)>) {
    use Marking::{
        AccelerationSign, AddedSizes, ChangeOnly, ForceLeftOut, MissingDt, MissingHalf, NotDivided,
        OtherMethod, TimesMass,
    };
    let along = |vector: DVec3| vector[axis];
    let ([x, v, a, net], [new_x, new_v, new_a, _]) =
        (working.old.motion.map(along), working.new.motion.map(along));
    let (forces, mass, euler) =
        (working.old.forces.map(along), working.old.mass, working.method == Method::Euler);
    match question {
        0 => {
            let mut slips =
                vec![(-net, Marking::Sign), (forces.iter().map(|force| force.abs()).sum(), AddedSizes)];
            slips.extend(forces.map(|force| (net - force, ForceLeftOut)));
            (net, slips)
        }
        1 => (a, vec![(net * mass, TimesMass), (net, NotDivided)]),
        2 => {
            let (coast, bend) = (x + v * dt, 0.5 * a * dt * dt);
            let slips = if euler {
                vec![(coast + bend, OtherMethod), (x + v, MissingDt)]
            } else {
                vec![
                    (coast, OtherMethod),
                    (coast + 2.0 * bend, MissingHalf),
                    (coast - bend, AccelerationSign),
                    (coast + bend / dt, MissingDt),
                ]
            };
            (new_x, [slips, vec![(new_x - x, ChangeOnly)]].concat())
        }
        _ => {
            let change = new_v - v;
            let mut slips =
                vec![(change, ChangeOnly), (v - change, AccelerationSign), (v + change / dt, MissingDt)];
            if !euler {
                slips.extend([(v + (a + new_a) * dt, MissingHalf), (v + a * dt, OtherMethod)]);
            }
            (new_v, slips)
        }
    }
}
