//! An axis that is never empty or reversed, with ticks on round numbers.

use std::ops::Range;

use plotters::coord::ranged1d::{KeyPointHint, NoDefaultFormatting, Ranged, ValueFormatter};

use crate::number::{round_down, round_marks, short};

/// A range of values and the spacing of its ticks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Axis {
    pub low: f64,
    pub high: f64,
    /// About how many ticks fit.
    pub room: f64,
    /// The values are powers of ten.
    pub logarithmic: bool,
}

impl Axis {
    /// Holds all these values with a little to spare. A linear axis holds zero too.
    pub fn around(values: &[f64], logarithmic: bool) -> Self {
        let origin = if logarithmic { values.first().copied().unwrap_or_default() } else { 0.0 };
        let (low, high) = values.iter().fold((origin, origin), |(low, high), &v| (low.min(v), high.max(v)));
        let flat = high - low < 1e-9;
        // Ends on round numbers hold still while a slider moves, so the eye can follow the curve.
        let (notch, pad) =
            if flat { (1.0, 0.5) } else { (round_down((high - low) / 5.0), (high - low) * 0.03) };
        // A last step just under the ground is not worth a whole notch.
        let starts_at_zero = !flat && !logarithmic && low > -pad / 2.0;
        let low = if starts_at_zero { 0.0 } else { ((low - pad) / notch).floor() * notch };
        let high = ((high + pad) / notch).ceil() * notch;
        Self { low, high, room: 5.0, logarithmic }
    }

    pub fn span(&self) -> f64 {
        self.high - self.low
    }

    /// Grown to a longer span: upwards if it starts at zero, otherwise both ways.
    pub fn stretched(self, span: f64) -> Self {
        let below = if self.low == 0.0 { 0.0 } else { (span - self.span()) / 2.0 };
        Self { low: self.low - below, high: self.low - below + span, ..self }
    }

    pub fn ticks(&self) -> Vec<f64> {
        let room = self.room.max(2.5);
        round_marks(self.low, self.high, if self.logarithmic { room.min(self.span() / 0.6) } else { room })
    }

    pub fn label(&self, value: f64) -> String {
        match value as i32 {
            _ if !self.logarithmic => short(value, 6),
            power @ -3..=3 => short(10_f64.powi(power), 1),
            power => format!("1e{}", short(power.into(), 3)),
        }
    }
}

impl Ranged for Axis {
    type FormatOption = NoDefaultFormatting;
    type ValueType = f64;

    fn map(&self, value: &f64, (from, to): (i32, i32)) -> i32 {
        from + (f64::from(to - from) * (value - self.low) / self.span()).round() as i32
    }

    fn key_points<Hint: KeyPointHint>(&self, hint: Hint) -> Vec<f64> {
        if hint.weight().allow_light_points() { Vec::new() } else { self.ticks() }
    }

    fn range(&self) -> Range<f64> {
        self.low..self.high
    }
}

impl ValueFormatter<f64> for Axis {
    fn format_ext(&self, value: &f64) -> String {
        self.label(*value)
    }
}
