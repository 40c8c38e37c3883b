//! The box and the rocket behind one face, since the page treats them alike.

use std::fmt::Write;

use glam::DVec3;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{
    exact::Exact,
    quantity::Quantity,
    rocket::{self, Moment, Rocket, RocketAnswer, Shot},
    run::{Run, Scenario},
    settings::{Field, Problem, Problems},
    sliding_box::{self, BoxAnswer, SlidingBox},
};
use crate::{
    input::Value,
    number::{round_down, round_marks, short},
};

/// Which lab.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum LabName {
    /// The sliding box.
    Box,
    /// The model rocket.
    Rocket,
}

impl LabName {
    /// The numbers that can be set.
    pub fn fields(self) -> &'static [Field] {
        match self {
            Self::Box => sliding_box::FIELDS,
            Self::Rocket => rocket::FIELDS,
        }
    }

    /// How many components its position has.
    pub fn dimensions(self) -> usize {
        if self == Self::Box { 1 } else { 3 }
    }

    /// The columns of its table, after the step number.
    pub fn columns(self) -> &'static [Quantity] {
        use Quantity::{Ax, Ay, Az, Time, Vx, Vy, Vz, X, Y, Z};
        match self {
            Self::Box => &[Time, X, Vx, Ax],
            Self::Rocket => &[Time, X, Y, Z, Vx, Vy, Vz, Ax, Ay, Az],
        }
    }

    /// Up to `count` lines of a run's table as CSV, from a step on. The heading comes before step 0.
    /// It is plain ASCII with no byte order mark, which every spreadsheet reads alike.
    pub fn csv(self, run: &Run, from: u32, count: usize) -> String {
        let mut csv = String::new();
        if from == 0 {
            let headings: Vec<String> = self.columns().iter().map(|column| column.heading()).collect();
            csv = format!("step,{}\r\n", headings.join(",").replace('²', "^2"));
        }
        for sample in run.samples_from(from).take(count) {
            let cells: Vec<String> =
                self.columns().iter().map(|column| short(column.of(&sample), 12)).collect();
            let _ = write!(csv, "{},{}\r\n", sample.step, cells.join(",").replace('−', "-"));
        }
        csv
    }
}

/// A lab with checked settings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lab {
    /// The sliding box.
    Box(SlidingBox),
    /// The model rocket.
    Rocket(Rocket),
}

/// What a finished run came to.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(tag = "lab", rename_all = "lowercase", rename_all_fields = "camelCase")]
#[allow(clippy::large_enum_variant, reason = "one is made for each run, and serialized at once")]
pub enum Results {
    /// For the box.
    Box {
        /// Distance and time.
        answer: BoxAnswer,
        /// Whether it ended at rest.
        stopped: bool,
        /// The floor's slope, in degrees.
        slope: f64,
        /// The least and greatest x on the way.
        reach: [f64; 2],
        /// Round values of x to mark on the floor.
        marks: Vec<f64>,
        /// The greatest speed on the way.
        top_speed: f64,
    },
    /// For the rocket.
    Rocket {
        /// The return to the ground.
        answer: RocketAnswer,
        /// The highest step.
        apex: Moment,
        /// The first step without thrust, if it flies that long.
        burnout: Option<Moment>,
        /// Heading and pitch, in degrees.
        aim: [f64; 2],
        /// The velocity of the air.
        #[tsify(type = "Vec3")]
        wind: DVec3,
        /// Round values of x and of y for a grid that lies under the whole flight.
        marks: [Vec<f64>; 2],
        /// How it did against the target, if there is one.
        shot: Option<Shot>,
    },
}

impl Lab {
    /// Reads a lab's settings.
    pub fn new(name: LabName, settings: &Value) -> Result<Self, Problems> {
        match name {
            LabName::Box => SlidingBox::new(settings).map(Self::Box),
            LabName::Rocket => Rocket::new(settings).map(Self::Rocket),
        }
    }

    /// Which lab this is.
    pub fn name(&self) -> LabName {
        match self {
            Self::Box(_) => LabName::Box,
            Self::Rocket(_) => LabName::Rocket,
        }
    }

    /// Its run, unless that would be unstable or too long.
    pub fn scenario(&self) -> Result<Scenario, Problem> {
        match self {
            Self::Box(lab) => lab.scenario(),
            Self::Rocket(lab) => lab.scenario(),
        }
    }

    /// The true motion to the end of a run, or to where one would end.
    pub fn exact(&self, run: Option<&Run>) -> Exact {
        match self {
            Self::Box(lab) => lab.exact(run),
            Self::Rocket(lab) => lab.exact(),
        }
    }

    /// A sentence or two on how a finished run compares with the true motion.
    pub fn explain(&self, run: &Run) -> String {
        match self {
            Self::Box(lab) => lab.explain(run),
            Self::Rocket(lab) => lab.explain(run),
        }
    }

    /// How far a finished run's result is from the true one, in metres.
    pub fn error(&self, run: &Run) -> f64 {
        let end =
            if let Self::Rocket(_) = self { rocket::landing(run).position } else { run.last().position };
        end.distance(self.exact(Some(run)).end().position)
    }

    /// What a finished run came to.
    pub fn results(&self, run: &Run) -> Results {
        match self {
            Self::Box(lab) => {
                let xs = || run.overview().map(|sample| sample.position.x);
                let reach = [xs().fold(0.0, f64::min), xs().fold(0.0, f64::max)];
                let marks = round_marks(reach[0], reach[1], 6.0);
                let top_speed = run.overview().map(|sample| sample.velocity.length()).fold(0.0, f64::max);
                Results::Box {
                    answer: lab.answer(run),
                    stopped: run.met_ending(),
                    slope: lab.slope(),
                    reach,
                    marks,
                    top_speed,
                }
            }
            Self::Rocket(lab) => {
                let shot = lab.shot(run);
                Results::Rocket {
                    answer: lab.answer(run),
                    apex: run.highest().into(),
                    burnout: lab.burnout(run).as_ref().map(Moment::from),
                    aim: lab.aim(),
                    marks: ground_marks(run, shot.as_ref().map(|shot| shot.at)),
                    wind: run.scenario().body.drag.wind,
                    shot,
                }
            }
        }
    }
}

fn ground_marks(run: &Run, target: Option<DVec3>) -> [Vec<f64>; 2] {
    let places = || run.overview().map(|sample| sample.position).chain(target);
    let (low, high) = (places().fold(DVec3::ZERO, DVec3::min), places().fold(DVec3::ZERO, DVec3::max));
    let spacing = round_down((high - low).max_element().max(1.0) / 3.0);
    let (first, last) = ((low / spacing + 1e-9).floor(), (high / spacing).ceil().max(DVec3::ONE));
    [0, 1]
        .map(|axis| (first[axis] as i32..=last[axis] as i32).map(|mark| f64::from(mark) * spacing).collect())
}
