//! The runs that a student's program might have made: the real model, with switches.

use glam::{DVec3, Vec3Swizzles};
use serde::Serialize;
use tsify::Tsify;

use crate::motion::{
    lab::Lab,
    rocket::direction,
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

/// A mistake that students make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "docs/checker.md describes each")]
pub enum Slip {
    ForwardEuler,
    OtherMethod,
    FirstAccelerationZero,
    MissingHalf,
    VelocityUpdatedFirst,
    VelocityAssigned,
    AccelerationNotUpdated,
    DegreesAsRadians,
    HeadingPitchSwapped,
    PitchFromVertical,
    NoDrag,
    DragNotDividedByMass,
    DragWrongWay,
    WeightWithoutMass,
    ThrustNeverStops,
    StartsOnGround,
    FrictionWithoutG,
    FrictionWrongWay,
    StopCheckSteppedOver,
    NoGroundCheck,
    ClockOneStepOff,
}

impl Slip {
    /// Whether it follows the right path, and is wrong only in when it stops or what time it prints.
    /// Rounding lets such a run pass for nearly any right answer, so it is offered only when nothing fair fits.
    pub(super) fn is_last_resort(self) -> bool {
        matches!(self, Self::StopCheckSteppedOver | Self::NoGroundCheck | Self::ClockOneStepOff)
    }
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
    fn with(&self, change: &dyn Fn(&mut Self)) -> Self {
        let mut variant = self.clone();
        change(&mut variant);
        let Scenario { body, start, .. } = &mut variant.scenario;
        *start = Sample::start(body, start.position, start.velocity);
        variant
    }
}

type Change<'a> = &'a dyn Fn(&mut Variant);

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

/// Every slip on top of every common fair reading, each with the reading that it spoils.
pub fn slips<'a>(lab: &Lab, fair: &'a [Variant], method_is_set: bool) -> Vec<(Slip, &'a Variant, Variant)> {
    let is_common = |variant: &&Variant| {
        let rare_gravity = (variant.scenario.body.gravity.length() - 9.806_65).abs() < 1e-9;
        variant.habits.foresight != 0.5 && !variant.readings.contains(&Reading::RungeKutta) && !rare_gravity
    };
    let mut slips = Vec::new();
    for reading in fair[..1].iter().chain(fair[1..].iter().filter(is_common)) {
        let mut add = |slip, change: Change<'_>| slips.push((slip, reading, reading.with(change)));
        let method = reading.scenario.stepper.method;
        if method == Method::Euler && method_is_set {
            add(Slip::OtherMethod, &|variant| variant.scenario.stepper.method = Method::Verlet);
        } else if method_is_set || matches!(lab, Lab::Box(_)) {
            add(Slip::ForwardEuler, &|variant| variant.scenario.stepper.method = Method::Euler);
        }
        if method != Method::Euler && (method_is_set || matches!(lab, Lab::Box(_))) {
            add(Slip::VelocityUpdatedFirst, &|variant| {
                (variant.scenario.stepper.method, variant.habits.velocity_first) = (Method::Euler, true);
            });
        }
        stepping_slips(method, &mut add);
        force_slips(lab, reading, &mut add);
        add(Slip::ClockOneStepOff, &|variant| variant.clock_lag = 1);
        add(Slip::ClockOneStepOff, &|variant| variant.clock_lag = -1);
    }
    for (slip, _, variant) in &mut slips {
        if *slip == Slip::FirstAccelerationZero || variant.habits.kept_acceleration == Some(DVec3::ZERO) {
            variant.scenario.start.acceleration = DVec3::ZERO;
        }
    }
    slips
}

fn stepping_slips(method: Method, add: &mut dyn FnMut(Slip, Change<'_>)) {
    add(Slip::FirstAccelerationZero, &|_| {});
    add(Slip::VelocityAssigned, &|variant| variant.habits.kept_velocity = 0.0);
    add(Slip::AccelerationNotUpdated, &|variant| {
        variant.habits.kept_acceleration = Some(variant.scenario.start.acceleration);
    });
    if method == Method::Verlet {
        add(Slip::AccelerationNotUpdated, &|variant| variant.habits.kept_acceleration = Some(DVec3::ZERO));
        add(Slip::MissingHalf, &|variant| variant.habits.position_half = 1.0);
        add(Slip::MissingHalf, &|variant| variant.habits.velocity_half = 1.0);
        // In C and Java, 1/2 is 0.
        add(Slip::MissingHalf, &|variant| variant.habits.position_half = 0.0);
    }
    add(Slip::VelocityUpdatedFirst, &|variant| variant.habits.velocity_first = true);
}

fn force_slips(lab: &Lab, reading: &Variant, add: &mut dyn FnMut(Slip, Change<'_>)) {
    let body = reading.scenario.body;
    if body.drag.coefficient > 0.0 {
        for (slip, factor) in
            [(Slip::NoDrag, 0.0), (Slip::DragNotDividedByMass, body.mass()), (Slip::DragWrongWay, -1.0)]
        {
            add(slip, &|variant| variant.scenario.body.drag.coefficient *= factor);
        }
    }
    let Lab::Rocket(rocket) = lab else {
        for (slip, factor) in
            [(Slip::FrictionWithoutG, body.gravity.length().recip()), (Slip::FrictionWrongWay, -1.0)]
        {
            add(slip, &|variant| variant.scenario.body.floor = body.floor.map(|friction| friction * factor));
        }
        return add(Slip::StopCheckSteppedOver, &|variant| variant.endless = true);
    };
    let [heading, pitch] = rocket.aim();
    for (slip, aim) in [
        (Slip::DegreesAsRadians, direction(heading, pitch)),
        (Slip::HeadingPitchSwapped, direction(pitch.to_radians(), heading.to_radians())),
        (Slip::PitchFromVertical, direction(heading.to_radians(), (90.0 - pitch).to_radians())),
    ] {
        let aim = if reading.readings.contains(&Reading::CompassHeading) { aim.yxz() } else { aim };
        add(slip, &|variant| variant.scenario.body.applied = aim * body.applied.length());
    }
    add(Slip::WeightWithoutMass, &|variant| variant.scenario.body.gravity /= body.mass());
    add(Slip::ThrustNeverStops, &|variant| variant.scenario.body.applied_until = f64::INFINITY);
    add(Slip::StartsOnGround, &|variant| variant.scenario.start.position.z = 0.0);
    add(Slip::NoGroundCheck, &|variant| variant.endless = true);
}
