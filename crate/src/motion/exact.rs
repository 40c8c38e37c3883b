//! The true motion, against which the steppers are measured.

use glam::DVec3;

use super::{
    forces::Body,
    stepper::{Sample, runge_kutta},
};

/// How many points are enough to draw one smooth stretch of motion.
const POINTS_PER_GLIDE: u32 = 60;

/// The true motion up to the end of a run.
#[derive(Clone, Debug, PartialEq)]
pub struct Exact {
    /// Samples to draw it by. The last is the answer.
    path: Vec<Sample>,
    /// There is no closed form, so this was stepped until smaller steps made no difference.
    pub converged: bool,
}

impl Exact {
    /// Follows glides that each begin where the last one ends, up to a time.
    pub(super) fn from_glides(glides: &[Glide], end: f64) -> Self {
        let mut path = Vec::new();
        for (index, glide) in glides.iter().enumerate().filter(|(_, glide)| glide.from.time <= end) {
            let (from, until) =
                (glide.from.time, glides.get(index + 1).map_or(end, |next| next.from.time.min(end)));
            let times = (0..POINTS_PER_GLIDE)
                .map(|n| from + (until - from) * f64::from(n) / f64::from(POINTS_PER_GLIDE));
            path.extend(times.chain([until]).map(|time| glide.at(time)));
        }
        Self { path, converged: false }
    }

    /// Steps a body to the ground, halving each step until that changes nothing that matters.
    pub(super) fn converge_to_ground(body: &Body, start: Sample) -> Self {
        const TOLERANCE: f64 = 1e-12;
        let (mut path, mut span) = (vec![start], 1e-3_f64);
        let mut old = start;
        loop {
            let switch = if old.time < body.applied_until { body.applied_until } else { f64::INFINITY };
            let (airspeed, scale) = (old.velocity.distance(body.drag.wind), old.velocity.length());
            let damping = body.damping(airspeed);
            // At terminal velocity nothing changes any more, however stiff the drag is.
            let steady = old.acceleration.length() < 1e-9 * damping * airspeed;
            let coast = Glide { from: old, push: DVec3::ZERO, damping: 0.0 };
            // Stepping on a clock of its own keeps a tiny step from being lost against a large time.
            let mut local = *body;
            local.applied_until = if switch.is_finite() { f64::INFINITY } else { 0.0 };
            let stepped = |from: &Sample, span| runge_kutta(&local, &Sample { time: 0.0, ..*from }, span);
            let reach = |span: f64| {
                let new = if steady {
                    coast.at(old.time + span)
                } else {
                    stepped(&stepped(&old, span / 2.0), span / 2.0)
                };
                let time = if span == switch - old.time { switch } else { old.time + span };
                Sample { time, acceleration: body.acceleration(time, new.velocity), ..new }
            };
            span = span.min(switch - old.time).min(if steady { f64::INFINITY } else { damping.recip() });
            let new = reach(span);
            let error = if steady { 0.0 } else { new.velocity.distance(stepped(&old, span).velocity) };
            let allowed = 30.0 * TOLERANCE * (scale + old.acceleration.length() * span);
            if error > allowed || error.is_nan() {
                span /= 2.0;
            } else if new.position.z < 0.0 {
                path.push(reach(bisect(0.0, span, |span| reach(span).position.z < 0.0)));
                return Self { path, converged: true };
            } else {
                path.push(new);
                old = new;
                span *= if error * 40.0 <= allowed { 2.0 } else { 1.0 };
            }
        }
    }

    /// Samples from the start to the end, close enough together to draw.
    pub fn path(&self) -> &[Sample] {
        &self.path
    }

    /// The body at the end.
    pub fn end(&self) -> Sample {
        self.path[self.path.len() - 1]
    }
}

/// Motion under a constant force and linear drag: dv/dt = push − damping × v.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Glide {
    pub from: Sample,
    push: DVec3,
    damping: f64,
}

impl Glide {
    /// The motion from a sample on, for as long as no force switches. The body's drag must be linear.
    pub fn new(body: &Body, from: Sample) -> Self {
        let damping = body.damping(1.0);
        Self { from, push: body.acceleration(from.time, from.velocity) + from.velocity * damping, damping }
    }

    pub fn at(&self, time: f64) -> Sample {
        let span = time - self.from.time;
        let decay = self.damping * span;
        // (1 − e^−x) / x and (x − 1 + e^−x) / x². Their series avoid dividing nothing by nothing.
        let (first, second) = if decay < 1e-3 {
            let second = 0.5 - decay * (1.0 / 6.0 - decay * (1.0 / 24.0 - decay / 120.0));
            (1.0 - decay * second, second)
        } else {
            let first = (1.0 - (-decay).exp()) / decay;
            (first, (1.0 - first) / decay)
        };
        let position = self.from.position + (self.from.velocity * first + self.push * (second * span)) * span;
        let velocity = self.from.velocity * (1.0 - decay * first) + self.push * (first * span);
        Sample { step: 0, time, position, velocity, acceleration: self.push - velocity * self.damping }
    }

    /// When the velocity along x passes through zero, if it does.
    pub fn turning_time(&self) -> Option<f64> {
        let (speed, braking) = (self.from.velocity.x.abs(), -self.push.x * self.from.velocity.x.signum());
        // Taking drag back out of the acceleration leaves a rounding error where there is no other force.
        let brakes = speed > 0.0 && braking > 1e-12 * self.damping * speed;
        let ratio = self.damping * speed / braking;
        let shortening = if ratio < 1e-6 { 1.0 - ratio / 2.0 } else { (1.0 + ratio).ln() / ratio };
        brakes.then_some(self.from.time + speed / braking * shortening)
    }
}

/// The last number from `low` to `high` at which a condition that holds at `high` does not hold yet.
pub(super) fn bisect(mut low: f64, mut high: f64, holds: impl Fn(f64) -> bool) -> f64 {
    for _ in 0..100 {
        let middle = low.midpoint(high);
        if middle == low || middle == high {
            break;
        }
        *(if holds(middle) { &mut high } else { &mut low }) = middle;
    }
    low
}
