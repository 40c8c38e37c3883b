//! The mistakes that students make, each as a switch on the real model.

use glam::{DVec3, Vec3Swizzles};
use serde::Serialize;
use tsify::Tsify;

use super::variant::{Change, Reading, Variant};
use crate::motion::{lab::Lab, rocket::direction, stepper::Method};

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
