//! A box that slides along a floor. x runs along the floor, uphill on a slope, and z out of it.

use glam::DVec3;
use serde::Serialize;
use tsify::Tsify;

use super::{
    exact::{Exact, Glide},
    forces::{Body, Drag},
    run::{Ending, MAX_STEPS, Run, Scenario},
    settings::{DT, Field, GRAVITY, Problem, Problems, Reader},
    stepper::{Method, Sample, Stepper},
};
use crate::{input::Value, number::short};

const SPEED: Field = Field::new("speed", "Starting speed", "m/s", 5.0).slider(0.0, 20.0, 0.1);
const FRICTION: Field =
    Field::new("friction", "Coefficient of friction", "", 0.3).limits(0.0, 1e3).slider(0.0, 1.2, 0.01);
const MASS: Field = Field::mass(1.0).slider(0.1, 10.0, 0.1);
const SLOPE: Field = Field::new("slope", "Slope", "°", 0.0).limits(-90.0, 90.0).slider(-45.0, 45.0, 1.0);
const PUSH: Field = Field::new("push", "Push", "N", 0.0).limits(-1e9, 1e9).slider(-10.0, 10.0, 0.1);
const PUSH_ANGLE: Field =
    Field::new("pushAngle", "Push angle", "°", 0.0).limits(-360.0, 360.0).slider(-90.0, 90.0, 1.0);
const ROPE: Field =
    Field::new("ropeTension", "Rope tension", "N", 0.0).limits(0.0, 1e9).slider(0.0, 10.0, 0.1);
const ROPE_ANGLE: Field =
    Field::new("ropeAngle", "Rope angle", "°", 0.0).limits(-360.0, 360.0).slider(0.0, 180.0, 1.0);
const DRAG: Field = Field::new("drag", "Drag", "N·s/m", 0.0).slider(0.0, 3.0, 0.05);
const DURATION: Field = Field {
    default: None,
    ..Field::new("duration", "Longest run", "s", 0.0).limits(0.0, 1e9).slider(1.0, 100.0, 1.0)
};

/// Every number that can be set.
pub const FIELDS: &[Field] =
    &[SPEED, FRICTION, MASS, SLOPE, PUSH, PUSH_ANGLE, ROPE, ROPE_ANGLE, DRAG, GRAVITY, DT, DURATION];

/// How long a box that never stops is run for, in seconds, unless it is given a duration.
const ENDLESS_RUN: f64 = 10.0;

/// How far and how long.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Slide {
    /// The signed displacement, in metres.
    pub distance: f64,
    /// In seconds.
    pub time: f64,
}

impl From<&Sample> for Slide {
    fn from(sample: &Sample) -> Self {
        Self { distance: sample.position.x, time: sample.time }
    }
}

/// The box at the end of its run.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct BoxAnswer {
    /// The signed displacement, in metres.
    pub distance: f64,
    /// In seconds.
    pub time: f64,
    /// The same for the true motion.
    pub exact: Slide,
}

/// A box with checked settings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SlidingBox {
    body: Body,
    stepper: Stepper,
    speed: f64,
    slope: f64,
    stop_check: bool,
    duration: Option<f64>,
}

impl SlidingBox {
    /// Reads the settings in [`FIELDS`], `method` and `stopCheck`. Forces that would lift the box are an error.
    pub fn new(settings: &Value) -> Result<Self, Problems> {
        let mut read = Reader::new(settings);
        let (speed, slope) = (read.number(&SPEED), read.number(&SLOPE));
        let mut body = Body::new(read.number(&MASS));
        body.floor = Some(read.number(&FRICTION));
        body.gravity = above_floor(-90.0 - slope) * read.number(&GRAVITY);
        body.applied = above_floor(read.number(&PUSH_ANGLE)) * read.number(&PUSH);
        body.tension = above_floor(read.number(&ROPE_ANGLE)) * read.number(&ROPE);
        body.drag = Drag::linear(read.number(&DRAG));
        let (stepper, stop_check, duration) =
            (read.stepper(&DT), read.switch("stopCheck"), read.optional(&DURATION));
        read.finish()?;
        let forces = body.forces(0.0, DVec3::ZERO);
        if forces.normal.z < 1e-12 * forces.weight.z {
            let lifter = if body.tension.z > body.applied.z { ROPE } else { PUSH };
            let fault = format!(
                "would lift the box off the floor, with {} N to spare. Make it weaker or flatter",
                short(-forces.normal.z, 3)
            );
            return Err(lifter.problem(&fault).into());
        }
        Ok(Self { body, stepper, speed, slope, stop_check, duration })
    }

    /// The slope in degrees, uphill positive.
    pub fn slope(&self) -> f64 {
        self.slope
    }

    fn start(&self) -> Sample {
        Sample::start(&self.body, DVec3::ZERO, DVec3::X * self.speed)
    }

    /// The true motion: slowing down, if it does, and then whatever happens from rest.
    fn glides(&self) -> Vec<Glide> {
        let first = Glide::new(&self.body, self.start());
        let turn = first.turning_time().map(|time| Sample { velocity: DVec3::ZERO, ..first.at(time) });
        [first].into_iter().chain(turn.map(|rest| Glide::new(&self.body, rest))).collect()
    }

    /// When the true box stops for good, if it ever does.
    pub fn stopping_time(&self) -> Option<f64> {
        let last = self.glides().pop()?.from;
        (last.velocity.x == 0.0 && self.body.acceleration(0.0, DVec3::ZERO).x == 0.0).then_some(last.time)
    }

    /// The time at which the run is cut off, unless the box is left to stop by itself.
    fn time_allowed(&self) -> Option<f64> {
        let stops = self.stop_check && self.stopping_time().is_some();
        self.duration.or((!stops).then_some(ENDLESS_RUN))
    }

    /// The run for these settings, unless it would be unstable or too long.
    pub fn scenario(&self) -> Result<Scenario, Problem> {
        let Self { body, stepper, .. } = *self;
        if body.damping(1.0) * stepper.dt >= 1.0 && self.stopping_time() != Some(0.0) {
            return Err(Problem::unstable(body.damping(1.0).recip()));
        }
        // A duration that is a whole number of steps must not gain one from rounding.
        let steps = |time: f64| (time / stepper.dt * (1.0 - 1e-12)).ceil() as u32;
        let lasts = self.exact(None).end().time;
        if steps(lasts) > MAX_STEPS + 1 {
            return Err(Problem::too_many_steps(lasts));
        }
        let ending = if self.stop_check { Ending::Rest } else { Ending::None };
        Ok(Scenario { body, stepper, start: self.start(), ending, last_step: self.time_allowed().map(steps) })
    }

    /// The true motion to the end of a run, or to where one would end.
    pub fn exact(&self, run: Option<&Run>) -> Exact {
        let stop = self.stopping_time().filter(|_| self.stop_check);
        let end = match (run, stop) {
            (Some(run), Some(stop)) if run.met_ending() => stop,
            (Some(run), _) => run.last().time,
            (None, _) => stop.unwrap_or(f64::INFINITY).min(self.time_allowed().unwrap_or(f64::INFINITY)),
        };
        Exact::from_glides(&self.glides(), end)
    }

    /// The result of a finished run.
    pub fn answer(&self, run: &Run) -> BoxAnswer {
        let Slide { distance, time } = run.last().into();
        BoxAnswer { distance, time, exact: (&self.exact(Some(run)).end()).into() }
    }

    /// Why a finished run ended where it did.
    pub fn explain(&self, run: &Run) -> String {
        let time = short(run.last().time, 6);
        if !self.stop_check {
            return format!("The stop check is off, so the run goes on to {time} s whatever the box does.");
        } else if run.met_ending() && run.last().step == 0 && self.speed == 0.0 {
            return "The box starts at rest, and friction holds it there.".into();
        }
        let ending = if run.met_ending() {
            "The run ends at the first step where one more would take away all the speed that is left.".into()
        } else if self.stopping_time().is_some() {
            format!("The box is still moving when the run ends, at {time} s.")
        } else {
            format!("This box never stops, so the run ends at {time} s.")
        };
        let gap = (self.answer(run).exact.distance - run.last().position.x).abs();
        let cause = match self.stepper.method {
            _ if gap < 5e-5 => return ending,
            Method::Euler => "Euler moves the box all through a step at the speed that the step began with",
            Method::Verlet if self.body.drag.coefficient > 0.0 => {
                "Verlet finds the drag from the velocity one step before"
            }
            _ => "the box can only come to rest at a step",
        };
        format!("{ending} It is {} m from the exact answer, mostly because {cause}.", short(gap, 2))
    }
}

/// The unit vector this many degrees above the floor's forward direction. Quarter turns come out exact.
fn above_floor(degrees: f64) -> DVec3 {
    let (sin, cos) = degrees.to_radians().sin_cos();
    DVec3::new(cos, 0.0, sin).map(|part| if part.abs() < 1e-15 { 0.0 } else { part })
}
