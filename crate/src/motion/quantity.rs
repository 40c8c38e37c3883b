//! The numbers that can be read off a sample, for tables and plots.

use serde::Serialize;
use tsify::Tsify;

use super::stepper::Sample;

/// One number about a body.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "components of position, velocity and acceleration")]
pub enum Quantity {
    Time,
    X,
    Y,
    Z,
    Vx,
    Vy,
    Vz,
    Ax,
    Ay,
    Az,
    /// The size of the velocity.
    Speed,
    /// The distance over the ground from the start.
    Range,
}

impl Quantity {
    /// Its value in a sample.
    pub fn of(self, sample: &Sample) -> f64 {
        let index = self as usize;
        match self {
            Self::Time => sample.time,
            Self::X | Self::Y | Self::Z => sample.position[index - Self::X as usize],
            Self::Vx | Self::Vy | Self::Vz => sample.velocity[index - Self::Vx as usize],
            Self::Ax | Self::Ay | Self::Az => sample.acceleration[index - Self::Ax as usize],
            Self::Speed => sample.velocity.length(),
            Self::Range => sample.position.truncate().length(),
        }
    }

    /// Its symbol.
    pub fn symbol(self) -> &'static str {
        ["t", "x", "y", "z", "vx", "vy", "vz", "ax", "ay", "az", "speed", "distance"][self as usize]
    }

    /// Its unit.
    pub fn unit(self) -> &'static str {
        match self {
            Self::Time => "s",
            Self::X | Self::Y | Self::Z | Self::Range => "m",
            Self::Vx | Self::Vy | Self::Vz | Self::Speed => "m/s",
            Self::Ax | Self::Ay | Self::Az => "m/s²",
        }
    }

    /// Its symbol and unit, to head a column.
    pub fn heading(self) -> String {
        format!("{} ({})", self.symbol(), self.unit())
    }
}
