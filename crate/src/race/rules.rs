//! The rules for one car on its own: how its velocity may change, and what a move comes to.

use std::ops::RangeInclusive;

use serde::Serialize;
use thiserror::Error;
use tsify::Tsify;

use super::{
    geometry::{Fraction, Point, Segment, Vector},
    track::Track,
};
use crate::input::Value;

/// The most that a component can change in one move, under any rules.
pub const MAX_CHANGE: i32 = 3;
/// The most laps in a race.
pub const MAX_LAPS: i32 = 5;

/// Why rules cannot be used.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum RulesError {
    #[error("The rules must be named settings, such as {{speedUp: 2, laps: 3}}.")]
    NotRules,
    #[error("The rule {name} must be a whole number from 1 up to the limit of {most}.")]
    Count { name: &'static str, most: i32 },
    #[error("The option {0} must be true or false.")]
    Flag(&'static str),
    #[error("Only a circuit has more than one lap. On this track, laps must be 1.")]
    LapsOnASprint,
}

/// The settings of a race. A [`Course`] checks them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Rules {
    /// The most that a component's size grows in a move.
    pub speed_up: i32,
    /// The most that a component's size shrinks in a move.
    pub slow_down: i32,
    /// How often a car must cross the finish.
    pub laps: i32,
    /// A car that crashes misses turns, where it would otherwise be out.
    pub restart: bool,
    /// The round is completed, and the earliest fraction of a move wins.
    pub fair_finish: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self { speed_up: 1, slow_down: 1, laps: 1, restart: false, fair_finish: false }
    }
}

impl Rules {
    /// Reads named settings. Those left out take their defaults.
    pub fn read(settings: &Value) -> Result<Self, RulesError> {
        if !settings.is_settings() {
            return Err(RulesError::NotRules);
        }
        let count = |name, most| {
            settings.get(name).map_or(Some(1), Value::whole).ok_or(RulesError::Count { name, most })
        };
        let flag = |name| settings.get(name).map_or(Some(false), Value::flag).ok_or(RulesError::Flag(name));
        Ok(Self {
            speed_up: count("speedUp", MAX_CHANGE)?,
            slow_down: count("slowDown", MAX_CHANGE)?,
            laps: count("laps", MAX_LAPS)?,
            restart: flag("restart")?,
            fair_finish: flag("fairFinish")?,
        })
    }

    /// What a component may become in one move. It must spend a move at zero to change sign.
    pub fn next_components(self, component: i32) -> RangeInclusive<i32> {
        match component {
            0 => -self.speed_up..=self.speed_up,
            1.. => (component - self.slow_down).max(0)..=component + self.speed_up,
            _ => component - self.speed_up..=(component + self.slow_down).min(0),
        }
    }

    /// Every velocity within reach of this one, in reading order: top row first, left to right.
    pub fn next_velocities(self, velocity: Vector) -> impl Iterator<Item = Vector> {
        let row = move |y| self.next_components(velocity.x).map(move |x| Vector::new(x, y));
        self.next_components(velocity.y).rev().flat_map(row)
    }
}

/// All that decides where a lone car can go next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct State {
    /// Where it stands.
    pub position: Point,
    /// Its last move.
    pub velocity: Vector,
    /// Crossings of the finish the right way, less those the wrong way.
    pub crossings: i32,
}

impl State {
    /// At rest on a start place.
    pub fn start(position: Point) -> Self {
        Self { position, ..Self::default() }
    }
}

/// What a move comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The car lands on the raceway.
    Lands(State),
    /// It touches a wall, this far along the move.
    Crashes(Fraction),
    /// It completes the race, this far along the move.
    Finishes(Fraction),
}

/// A track with rules that suit it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Course {
    track: Track,
    rules: Rules,
}

impl Course {
    /// Checks the rules' limits, and that only a circuit has laps.
    pub fn new(track: Track, rules: Rules) -> Result<Self, RulesError> {
        for (name, count, most) in [
            ("speedUp", rules.speed_up, MAX_CHANGE),
            ("slowDown", rules.slow_down, MAX_CHANGE),
            ("laps", rules.laps, MAX_LAPS),
        ] {
            if !(1..=most).contains(&count) {
                return Err(RulesError::Count { name, most });
            }
        }
        if rules.laps > 1 && !track.is_circuit() {
            return Err(RulesError::LapsOnASprint);
        }
        Ok(Self { track, rules })
    }

    /// The track.
    pub fn track(&self) -> &Track {
        &self.track
    }

    /// The rules.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Moves a lone car in a straight line by a new velocity that is within its reach.
    pub fn attempt(&self, state: State, velocity: Vector) -> Outcome {
        let path = Segment::path(state.position, velocity);
        let wall = self.track.sheet().first_contact(path);
        let crossing = self.track.crossing(path);
        let crossings = state.crossings + crossing.map_or(0, |(way, _)| way);
        match (crossing, wall) {
            (Some((_, line)), _) if crossings >= self.rules.laps && wall.is_none_or(|wall| line < wall) => {
                Outcome::Finishes(line)
            }
            (_, Some(wall)) => Outcome::Crashes(wall),
            (_, None) => Outcome::Lands(State { position: state.position + velocity, velocity, crossings }),
        }
    }
}
