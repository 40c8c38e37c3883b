//! One step laid open: every number that goes into it, for a diagram or for checking on a calculator.

use glam::DVec3;
use serde::Serialize;
use tsify::Tsify;

use super::{
    forces::{Body, Forces},
    run::{Ending, Run, Scenario},
    stepper::{Method, Sample, runge_kutta, runge_kutta_stages},
};

/// A body at one instant, with the forces that give it its acceleration.
#[derive(Clone, Copy, Debug, Serialize, Tsify)]
pub struct Instant {
    /// In seconds.
    pub time: f64,
    /// In kilograms.
    pub mass: f64,
    /// Position, velocity, acceleration and net force.
    #[tsify(type = "[Vec3, Vec3, Vec3, Vec3]")]
    pub motion: [DVec3; 4],
    /// Applied, weight, normal, friction, tension and drag.
    #[tsify(type = "Vec3[]")]
    pub forces: [DVec3; 6],
}

impl Instant {
    /// A sample whose acceleration was found from the forces at this velocity.
    pub fn new(body: &Body, sample: &Sample, felt_velocity: DVec3) -> Self {
        let all = body.forces(sample.time, felt_velocity);
        let Forces { applied, weight, normal, friction, tension, drag } = all;
        Self {
            time: sample.time,
            mass: body.mass(),
            motion: [sample.position, sample.velocity, sample.acceleration, all.net()],
            forces: [applied, weight, normal, friction, tension, drag],
        }
    }
}

/// A step and what the stepper makes of it.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Working {
    /// The method.
    pub method: Method,
    /// The step that it starts from.
    pub old: Instant,
    /// The stepper's result, before any stop check.
    pub new: Instant,
    /// Whether the stop check then sets the velocity to zero.
    pub rests: bool,
    /// For Runge-Kutta, each part of the step: its length, and the four velocities and accelerations tried.
    #[tsify(type = "[number, [Vec3, Vec3][]][]")]
    pub parts: Vec<(f64, [(DVec3, DVec3); 4])>,
}

impl Working {
    /// The working from this step of a run to the next.
    pub fn new(run: &Run, step: u32) -> Self {
        let old = run.sample(step);
        Self::from_samples(run.scenario(), &run.sample(old.step.saturating_sub(1)), &old)
    }

    /// The working from a sample to the next, given the one before it.
    pub fn from_samples(scenario: &Scenario, before: &Sample, old: &Sample) -> Self {
        let (body, method, old) = (&scenario.body, scenario.stepper.method, *old);
        let new = scenario.stepper.step(body, &old);
        // Verlet finds each step's forces from the velocity before it, unless the stop check has intervened.
        let lags = method == Method::Verlet;
        let at_rest = scenario.ending == Ending::Rest && old.velocity == DVec3::ZERO;
        let felt = if lags && !at_rest { before.velocity } else { old.velocity };
        let mut parts = Vec::new();
        if method == Method::Rk4 {
            let middle = if body.burns_out_between(old.time, new.time) {
                runge_kutta(body, &old, body.applied_until)
            } else {
                old
            };
            for (from, span) in [(old, middle.time - old.time), (middle, new.time - middle.time)] {
                parts.extend((span > 0.0).then(|| (span, runge_kutta_stages(body, &from, span))));
            }
        }
        Self {
            method,
            old: Instant::new(body, &old, felt),
            new: Instant::new(body, &new, if lags { old.velocity } else { new.velocity }),
            rests: scenario.after(&old).0.velocity != new.velocity,
            parts,
        }
    }
}
