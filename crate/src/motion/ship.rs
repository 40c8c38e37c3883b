//! A small ship in empty space, steered as it flies. x is to the right and y upwards.

use std::f64::consts::TAU;

use glam::{DVec2, DVec3};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{
    forces::Body,
    settings::{self, Field, Problems, Reader},
    stepper::{Sample, Stepper},
    working::Instant,
};
use crate::{input::Value, plane::distance_to_segment};

const MASS: Field = Field::mass(1000.0).slider(200.0, 4000.0, 100.0);
const THRUST: Field =
    Field::new("thrust", "Thrust", "N", 10_000.0).limits(0.0, 1e9).slider(0.0, 30_000.0, 500.0);
const TURN_RATE: Field =
    Field::new("turnRate", "Turn rate", "°/s", 150.0).limits(0.0, 3600.0).slider(30.0, 360.0, 10.0);
/// The ship is stepped in real time, so its steps cannot be as many or as long as a lab's.
const DT: Field = settings::DT.limits(1e-4, 1.0);

/// Every number that can be set.
pub const FIELDS: &[Field] = &[MASS, THRUST, TURN_RATE, DT];

/// Half the width and height of space, in metres. It is centred on the origin.
pub const SPACE: DVec2 = DVec2::new(96.0, 44.0);
/// The seconds between dots of the trail, to the nearest step.
const DOT_EVERY: f64 = 0.25;
const MOST_DOTS: usize = 120;
/// Slower than this, in metres per second, counts as stopped.
const STOPPED: f64 = 1.0;

/// Something to try.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Challenge {
    /// Nothing. The ship leaves by one edge and comes back by the other.
    Free,
    /// Come to rest inside a ring.
    Stop,
    /// Fly through three rings in order.
    Gates,
    /// Go once round a rock without touching it.
    Rock,
}

impl Challenge {
    /// The x, y and radius of each ring or rock.
    fn circles(self) -> &'static [[f64; 3]] {
        match self {
            Self::Free => &[],
            Self::Stop => &[[35.0, 15.0, 8.0]],
            Self::Gates => &[[-15.0, -20.0, 9.0], [40.0, -5.0, 9.0], [0.0, 28.0, 9.0]],
            Self::Rock => &[[0.0, 5.0, 14.0]],
        }
    }
}

/// How a challenge stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Fortune {
    /// It goes on.
    Flying,
    /// It is done.
    Won,
    /// The ship hit the rock.
    Wrecked,
    /// The ship drifted out of sight.
    Adrift,
}

/// What the pilot is holding down.
#[derive(Clone, Copy, Debug, Default)]
pub struct Controls {
    /// 1 for anticlockwise, −1 for clockwise or 0.
    pub turn: f64,
    /// Whether the engine is on.
    pub engine: bool,
}

/// The ship at one instant, ready to draw.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct ShipView {
    /// Its motion and forces.
    pub instant: Instant,
    /// Where it points, in degrees anticlockwise from +x.
    pub heading: f64,
    /// Where it was at equal times, oldest first.
    #[tsify(type = "[number, number][]")]
    pub dots: Vec<DVec2>,
    /// The challenge's rings or rock.
    pub circles: &'static [[f64; 3]],
    /// Half the width and height of space.
    #[tsify(type = "[number, number]")]
    pub space: DVec2,
    /// The gates passed, or the share of a circle gone round.
    pub progress: f64,
    /// How the challenge stands.
    pub fortune: Fortune,
}

/// A ship in flight.
#[derive(Clone, Debug)]
pub struct Ship {
    body: Body,
    stepper: Stepper,
    thrust: f64,
    turn_rate: f64,
    challenge: Challenge,
    sample: Sample,
    heading: f64,
    /// Clock time that is not yet a whole step.
    owed: f64,
    dots: Vec<DVec2>,
    progress: f64,
    fortune: Fortune,
}

impl Ship {
    /// A ship at rest, pointing along +x. It reads the settings in [`FIELDS`], and `method`.
    pub fn new(settings: &Value, challenge: Challenge) -> Result<Self, Problems> {
        let mut read = Reader::new(settings);
        let ship = Self {
            body: Body::new(read.number(&MASS)),
            stepper: read.stepper(&DT),
            thrust: read.number(&THRUST),
            turn_rate: read.number(&TURN_RATE),
            challenge,
            sample: Sample { position: DVec3::new(-55.0, -20.0, 0.0), ..Sample::default() },
            heading: 0.0,
            owed: 0.0,
            dots: Vec::new(),
            progress: 0.0,
            fortune: Fortune::Flying,
        };
        read.finish().map(|()| ship)
    }

    /// Lets some seconds of the clock pass. The steps are the same however the seconds are divided up.
    pub fn fly(&mut self, seconds: f64, controls: Controls) {
        self.owed += seconds;
        while self.owed >= self.stepper.dt && self.fortune == Fortune::Flying {
            self.owed -= self.stepper.dt;
            self.step(controls);
        }
    }

    fn step(&mut self, Controls { turn, engine }: Controls) {
        self.heading += turn * self.turn_rate * self.stepper.dt;
        self.heading -= 360.0 * (self.heading / 360.0).floor();
        let thrust = if engine { self.thrust } else { 0.0 };
        self.body.applied = (DVec2::from_angle(self.heading.to_radians()) * thrust).extend(0.0);
        // The controls change between steps, so each step starts from the force that is on during it.
        let old = Sample { acceleration: self.body.acceleration(0.0, DVec3::ZERO), ..self.sample };
        self.sample = self.stepper.step(&self.body, &old);
        self.judge(old.position.truncate(), self.sample.position.truncate());
        if self.sample.step.is_multiple_of((DOT_EVERY / self.stepper.dt).round().max(1.0) as u32) {
            self.dots.push(self.sample.position.truncate());
            if self.dots.len() > MOST_DOTS {
                self.dots.remove(0);
            }
        }
    }

    fn judge(&mut self, from: DVec2, to: DVec2) {
        let circles = self.challenge.circles();
        let [x, y, radius] = match self.challenge {
            Challenge::Free => {
                self.sample.position = (to - 2.0 * SPACE * (to / (2.0 * SPACE)).round()).extend(0.0);
                return;
            }
            Challenge::Gates => circles[self.progress as usize],
            Challenge::Stop | Challenge::Rock => circles[0],
        };
        let centre = DVec2::new(x, y);
        // The whole step is tested, so that a fast ship cannot jump a ring or the rock.
        let touches = distance_to_segment(centre, from, to) <= radius;
        let won = match self.challenge {
            Challenge::Gates => {
                self.progress += f64::from(u8::from(touches));
                self.progress as usize == circles.len()
            }
            Challenge::Rock => {
                let (before, after) = (from - centre, to - centre);
                self.progress += before.perp_dot(after).atan2(before.dot(after)) / TAU;
                self.progress.abs() >= 1.0
            }
            _ => touches && self.sample.velocity.length() < STOPPED,
        };
        if touches && self.challenge == Challenge::Rock {
            self.fortune = Fortune::Wrecked;
        } else if won {
            self.fortune = Fortune::Won;
        } else if (to.abs() - SPACE).max_element() > 0.0 {
            self.fortune = Fortune::Adrift;
        }
    }

    /// The ship as it is now.
    pub fn view(&self) -> ShipView {
        ShipView {
            instant: Instant::new(&self.body, &self.sample, self.sample.velocity),
            heading: self.heading,
            dots: self.dots.clone(),
            circles: self.challenge.circles(),
            space: SPACE,
            progress: self.progress,
            fortune: self.fortune,
        }
    }
}
