//! The runs that a right program might have made: the real model, under each fair reading of the lesson.

use glam::Vec3Swizzles;
use serde::Serialize;
use tsify::Tsify;

use crate::motion::{
    lab::Lab,
    run::{Ending, MAX_STEPS, Scenario},
    settings::Problem,
    stepper::{Habits, Method, Sample},
};

/// A fair way to read the lesson, other than the app's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Reading {
    /// Gravity is 9.81 or 9.80665 where 9.8 was set, or the other way about.
    OtherGravity,
    /// Thrust lasts one step longer: `<=`, a 32-bit clock, or the time from before the step.
    OneMoreStep,
    /// Two of those together.
    TwoMoreSteps,
    /// Verlet's new forces come from a predicted velocity.
    PredictedVelocity,
    /// Heading turns clockwise from +y.
    CompassHeading,
    /// Forward Euler, where the lesson names no method.
    Euler,
    /// Runge-Kutta, likewise.
    RungeKutta,
    /// The answer is the step before the last.
    StepBefore,
    /// The answer is interpolated to the ground, or to rest.
    Interpolated,
    /// The box's stop threshold is not the app's.
    OwnThreshold,
}

/// One run that a program might have made.
#[derive(Clone, Debug)]
pub struct Variant {
    pub scenario: Scenario,
    pub habits: Habits,
    pub readings: Vec<Reading>,
    /// A box that friction can hold stops when it is slower than some threshold, of which this is the largest.
    pub slow: Option<f64>,
    /// It goes on past the landing or the stop.
    pub endless: bool,
    /// How many steps its printed clock is behind.
    pub clock_lag: i32,
    /// No run of it is followed further than this.
    pub most_steps: u32,
}

impl Variant {
    /// The lesson as it is written.
    pub fn lesson(lab: &Lab) -> Result<Self, Problem> {
        let mut scenario = lab.scenario()?;
        let steps = lab.exact(None).end().time / scenario.stepper.dt;
        let slow = match lab {
            Lab::Box(lab) if scenario.ending == Ending::Rest && lab.stopping_time().is_some() => {
                scenario.ending = Ending::None;
                Some((0.05 * scenario.start.velocity.x).max(0.1))
            }
            _ => None,
        };
        // Friction without g slides ten times as long.
        let most_steps = ((12.0 * steps) as u32).clamp(5000, MAX_STEPS);
        Ok(Self {
            scenario,
            habits: Habits::default(),
            readings: Vec::new(),
            slow,
            endless: false,
            clock_lag: 0,
            most_steps,
        })
    }

    /// The step after this one, and whether it meets the scenario's ending.
    pub fn after(&self, old: &Sample) -> (Sample, bool) {
        self.scenario.watch(old, self.scenario.stepper.step_with(&self.scenario.body, old, self.habits))
    }

    /// The run's sample at a step, whether or not it would have ended by then.
    pub fn sample(&self, step: u32) -> Sample {
        (0..step.min(self.most_steps)).fold(self.scenario.start, |old, _| self.after(&old).0)
    }

    /// A copy with something changed, and its first acceleration found afresh.
    pub fn with(&self, change: &dyn Fn(&mut Self)) -> Self {
        let mut variant = self.clone();
        change(&mut variant);
        let Scenario { body, start, .. } = &mut variant.scenario;
        *start = Sample::start(body, start.position, start.velocity);
        variant
    }
}

/// An edit to a variant.
pub type Change<'a> = &'a dyn Fn(&mut Variant);

/// Adds a copy of every variant for each of some readings that exclude one another.
fn branch(variants: &mut Vec<Variant>, options: &[(Reading, Change<'_>)]) {
    let plain = variants.len();
    for &(reading, change) in options {
        for index in 0..plain {
            let mut variant = variants[index].with(change);
            variant.readings.push(reading);
            variants.push(variant);
        }
    }
}

/// Every fair reading of the lesson, the plainest first.
pub fn fair(lab: &Lab, lesson: &Variant, method_is_set: bool) -> Vec<Variant> {
    let Scenario { body, stepper, .. } = lesson.scenario;
    let mut variants = vec![lesson.clone()];
    let mut methods: Vec<(Reading, Change<'_>)> = Vec::new();
    if stepper.method == Method::Verlet {
        methods.push((Reading::PredictedVelocity, &|variant| variant.habits.foresight = 1.0));
        methods.push((Reading::PredictedVelocity, &|variant| variant.habits.foresight = 0.5));
    }
    if matches!(lab, Lab::Rocket(_)) && !method_is_set {
        methods.push((Reading::Euler, &|variant| variant.scenario.stepper.method = Method::Euler));
        methods.push((Reading::RungeKutta, &|variant| variant.scenario.stepper.method = Method::Rk4));
    }
    branch(&mut variants, &methods);

    let gravity = body.gravity.length();
    if (9.79..9.82).contains(&gravity) {
        let set = |to: f64| move |variant: &mut Variant| variant.scenario.body.gravity *= to / gravity;
        branch(
            &mut variants,
            &[
                (Reading::OtherGravity, &set(if gravity < 9.805 { 9.81 } else { 9.8 })),
                (Reading::OtherGravity, &set(9.806_65)),
            ],
        );
    }
    if let Lab::Rocket(_) = lab {
        let steps = (body.applied_until / stepper.dt - 1e-9).ceil();
        let burn = |more: f64| {
            move |variant: &mut Variant| {
                variant.scenario.body.applied_until = (steps + more - 0.5) * stepper.dt;
            }
        };
        // Adding dt up can also end the burn a step sooner than multiplying it does.
        if steps * stepper.dt < body.applied_until {
            variants = variants.iter().map(|variant| variant.with(&burn(0.0))).collect();
        }
        branch(&mut variants, &[(Reading::OneMoreStep, &burn(1.0)), (Reading::TwoMoreSteps, &burn(2.0))]);
        branch(
            &mut variants,
            &[(Reading::CompassHeading, &|variant| {
                let body = &mut variant.scenario.body;
                (body.applied, body.drag.wind) = (body.applied.yxz(), body.drag.wind.yxz());
            })],
        );
    }
    variants
}
