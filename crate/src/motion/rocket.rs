//! A model rocket with a fixed direction of thrust.

use glam::DVec3;
use serde::Serialize;
use tsify::Tsify;

use super::{
    exact::{Exact, Glide, bisect},
    forces::{Body, Drag},
    run::{Ending, MAX_STEPS, Run, Scenario},
    settings::{self, DT, Field, Problem, Problems, Reader},
    stepper::{Method, Sample, Stepper},
};
use crate::{input::Value, number::short};

const THRUST: Field = Field::new("thrust", "Thrust", "N", 10.0).limits(0.0, 1e9).slider(0.0, 20.0, 0.1);
const BURN_TIME: Field = Field::new("burnTime", "Burn time", "s", 1.0).slider(0.0, 3.0, 0.02);
const HEADING: Field =
    Field::new("heading", "Heading", "°", 23.0).limits(-720.0, 720.0).slider(0.0, 360.0, 1.0);
const PITCH: Field = Field::new("pitch", "Pitch", "°", 62.0).limits(-90.0, 90.0).slider(0.0, 90.0, 1.0);
const MASS: Field = Field::mass(0.0742).slider(0.02, 0.5, 0.0002);
const DRAG: Field = Field::new("drag", "Drag coefficient", "", 0.02).slider(0.0, 0.1, 0.001);
const HEIGHT: Field = Field::new("height", "Starting height", "m", 0.2).slider(0.0, 50.0, 0.1);
const WIND_SPEED: Field =
    Field::new("windSpeed", "Wind speed", "m/s", 0.0).limits(0.0, 1e3).slider(0.0, 20.0, 0.5);
const WIND_HEADING: Field =
    Field { name: "windHeading", label: "Wind heading", default: Some(0.0), ..HEADING };
/// Without gravity a rocket would never come down.
const GRAVITY: Field = settings::GRAVITY.limits(1e-3, 1e4);

const TARGET_X: Field =
    Field { default: None, ..Field::new("targetX", "Target x", "m", 0.0).limits(-1e6, 1e6) };
const TARGET_Y: Field = Field { name: "targetY", label: "Target y", ..TARGET_X };

/// Every number that can be set.
pub const FIELDS: &[Field] =
    &[THRUST, BURN_TIME, HEADING, PITCH, MASS, DRAG, HEIGHT, WIND_SPEED, WIND_HEADING, GRAVITY, DT];

/// Euler and Verlet blow up when damping × dt reaches 2, and ring for many steps just below that.
const STABLE_DAMPING: f64 = 1.5;

/// A landing within this many metres of the target is a hit.
const BULLSEYE: f64 = 3.0;

/// How a landing did against a target.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Shot {
    /// The target.
    #[tsify(type = "Vec3")]
    pub at: DVec3,
    /// Its radius, in metres.
    pub radius: f64,
    /// How far from its middle the landing is.
    pub off: f64,
    /// Whether that is near enough.
    pub hit: bool,
}

/// A time and a place.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Moment {
    /// In seconds.
    pub time: f64,
    /// In metres.
    #[tsify(type = "Vec3")]
    pub position: DVec3,
}

impl From<&Sample> for Moment {
    fn from(sample: &Sample) -> Self {
        Self { time: sample.time, position: sample.position }
    }
}

impl Moment {
    /// Where the straight line from a sample above the ground to one that is not meets z = 0.
    pub fn touchdown(above: &Sample, below: &Sample) -> Self {
        let drop = above.position.z - below.position.z;
        let share = if drop > 0.0 { above.position.z / drop } else { 0.0 };
        let position = above.position.lerp(below.position, share).with_z(0.0);
        Self { time: above.time + (below.time - above.time) * share, position }
    }
}

/// The rocket's return to the ground, three ways.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RocketAnswer {
    /// The first step at or below the ground: what a student's program prints.
    pub last_step: Moment,
    /// The last two steps, interpolated to z = 0.
    pub landing: Moment,
    /// The true landing.
    pub exact: Moment,
}

/// A rocket with checked settings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rocket {
    body: Body,
    stepper: Stepper,
    height: f64,
    heading: f64,
    pitch: f64,
    target: Option<DVec3>,
}

impl Rocket {
    /// Reads the settings in [`FIELDS`], `method`, `dragPower`, `targetX` and `targetY`.
    pub fn new(settings: &Value) -> Result<Self, Problems> {
        let mut read = Reader::new(settings);
        let (heading, pitch) = (read.number(&HEADING), read.number(&PITCH));
        let mut body = Body::new(read.number(&MASS));
        body.gravity = DVec3::NEG_Z * read.number(&GRAVITY);
        body.applied = direction(heading.to_radians(), pitch.to_radians()) * read.number(&THRUST);
        body.applied_until = read.number(&BURN_TIME);
        let wind = direction(read.number(&WIND_HEADING).to_radians(), 0.0) * read.number(&WIND_SPEED);
        body.drag = Drag { coefficient: read.number(&DRAG), power: read.drag_power(), wind };
        let target =
            read.optional(&TARGET_X).zip(read.optional(&TARGET_Y)).map(|(x, y)| DVec3::new(x, y, 0.0));
        let rocket =
            Self { body, stepper: read.stepper(&DT), height: read.number(&HEIGHT), heading, pitch, target };
        read.finish().map(|()| rocket)
    }

    /// The heading and the pitch, in degrees.
    pub fn aim(&self) -> [f64; 2] {
        [self.heading, self.pitch]
    }

    /// How a finished run did against the target, if there is one.
    pub fn shot(&self, run: &Run) -> Option<Shot> {
        let at = self.target?;
        let off = landing(run).position.distance(at);
        Some(Shot { at, radius: BULLSEYE, off, hit: off <= BULLSEYE })
    }

    fn start(&self) -> Sample {
        Sample::start(&self.body, DVec3::Z * self.height, DVec3::ZERO)
    }

    /// Whether it starts on the ground with too little thrust to leave it.
    pub fn stays_on_pad(&self) -> bool {
        self.height == 0.0 && self.start().acceleration.z <= 0.0
    }

    /// The run for these settings, unless it would be unstable or too long.
    pub fn scenario(&self) -> Result<Scenario, Problem> {
        let Self { body, stepper, .. } = *self;
        let scenario =
            Scenario { body, stepper, start: self.start(), ending: Ending::Ground, last_step: None };
        if self.stays_on_pad() {
            return Ok(Scenario { last_step: Some(0), ..scenario });
        }
        let exact = self.exact();
        let airspeed =
            exact.path().iter().map(|sample| sample.velocity.distance(body.drag.wind)).fold(0.0, f64::max);
        if body.damping(airspeed) * stepper.dt > STABLE_DAMPING {
            Err(Problem::unstable(STABLE_DAMPING / body.damping(airspeed)))
        } else if exact.end().time > 1.1 * f64::from(MAX_STEPS) * stepper.dt {
            Err(Problem::too_many_steps(exact.end().time))
        } else {
            Ok(scenario)
        }
    }

    /// The true flight.
    pub fn exact(&self) -> Exact {
        if self.stays_on_pad() {
            return Exact::from_glides(&[Glide::new(&Body::new(1.0), self.start())], 0.0);
        } else if !self.body.drag.is_linear() {
            return Exact::converge_to_ground(&self.body, self.start());
        }
        let burn_time = self.body.applied_until;
        let burn = Glide::new(&self.body, self.start());
        let coast = Glide::new(&self.body, burn.at(burn_time));
        // The height rises at most once and then falls, so it passes zero just once.
        let is_down = |time| if time < burn_time { burn } else { coast }.at(time).position.z < 0.0;
        let mut late = 1.0;
        while !is_down(late) {
            late *= 2.0;
        }
        Exact::from_glides(&[burn, coast], bisect(0.0, late, is_down))
    }

    /// The true landing.
    pub fn exact_landing(&self) -> Moment {
        let end = self.exact().end();
        Moment { time: end.time, position: end.position.with_z(0.0) }
    }

    /// The result of a finished run.
    pub fn answer(&self, run: &Run) -> RocketAnswer {
        RocketAnswer { last_step: run.last().into(), landing: landing(run), exact: self.exact_landing() }
    }

    /// The first step whose forces have no thrust.
    fn burnout_step(&self) -> u32 {
        let (burn_time, dt) = (self.body.applied_until, self.stepper.dt);
        let near = (burn_time / dt).min(2.0 * f64::from(MAX_STEPS)) as u32;
        near + u32::from(f64::from(near) * dt < burn_time)
    }

    /// The rocket at that step, if it is still flying then.
    pub fn burnout(&self, run: &Run) -> Option<Sample> {
        run.samples_from(self.burnout_step()).next().filter(|sample| sample.step > 0)
    }

    /// Why a finished run's landing differs from the exact one.
    pub fn explain(&self, run: &Run) -> String {
        if self.stays_on_pad() {
            let forces = self.body.forces(0.0, DVec3::ZERO);
            let [lift, weight] = [forces.applied.z, -forces.weight.z].map(|force| short(force, 3));
            return format!(
                "The rocket stays on the pad: its thrust pushes up with {lift} N, and it takes more than its weight of {weight} N to lift it."
            );
        }
        let (landed, exact) = (landing(run), self.exact_landing());
        // A rocket that goes straight up can only be off in time, so that counts too, at the speed that it lands with.
        let gap = |other: Moment| {
            landed.position.distance(other.position)
                + (landed.time - other.time).abs() * run.last().velocity.length()
        };
        let Stepper { method, dt } = self.stepper;
        // Verlet gives the last step of the burn only half its thrust. Euler gives it all.
        let felt = dt * (f64::from(self.burnout_step()) - if method == Method::Verlet { 0.5 } else { 0.0 });
        let mut mistimed = *self;
        mistimed.body.applied_until = felt;
        let burns_out = method != Method::Rk4 && self.burnout(run).is_some();
        let cause = if burns_out && gap(mistimed.exact_landing()) < gap(exact) / 2.0 {
            let how = match method {
                Method::Verlet => "Verlet averages one step with thrust and one without",
                _ => "Euler keeps the thrust on for all of its last step",
            };
            let [felt, real] = [felt, self.body.applied_until].map(|time| short(time, 4));
            format!(
                "mostly because at burnout {how}, so the engine seems to burn for {felt} s instead of {real} s"
            )
        } else {
            "because it comes from separate steps, while the real motion is smooth".into()
        };
        let [metres, seconds] = [landed.position.distance(exact.position), (landed.time - exact.time).abs()]
            .map(|gap| short(gap, 2));
        format!("The landing is {metres} m and {seconds} s from the exact one, {cause}.")
    }
}

/// The last two steps of a finished run, interpolated to z = 0.
pub fn landing(run: &Run) -> Moment {
    Moment::touchdown(&run.sample(run.last().step.saturating_sub(1)), run.last())
}

/// The unit vector with this heading (anticlockwise from +x) and pitch (up from the ground), in radians.
pub fn direction(heading: f64, pitch: f64) -> DVec3 {
    DVec3::new(pitch.cos() * heading.cos(), pitch.cos() * heading.sin(), pitch.sin())
}
