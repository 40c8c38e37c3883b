//! Segments, and exactly where they meet.

use std::cmp::Ordering;

use glam::DVec2;
use serde::Serialize;
use tsify::Tsify;

use super::point::{Corner, Point, QUARTERS, Vector};

/// How far along a segment something happens, from 0 to 1, as an exact ratio.
#[derive(Clone, Copy, Debug)]
pub struct Fraction {
    part: i64,
    whole: i64,
}

impl Fraction {
    const ZERO: Self = Self { part: 0, whole: 1 };

    /// `part / whole`, if that lies from 0 to 1. `whole` is not zero.
    fn within_unit(part: i64, whole: i64) -> Option<Self> {
        let (part, whole) = (part * whole.signum(), whole.abs());
        (0..=whole).contains(&part).then_some(Self { part, whole })
    }

    /// The nearest float, for drawing.
    pub fn value(self) -> f64 {
        self.part as f64 / self.whole as f64
    }
}

impl Ord for Fraction {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.part * other.whole).cmp(&(other.part * self.whole))
    }
}

impl PartialOrd for Fraction {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Fraction {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Fraction {}

/// A directed segment that includes both ends. It may be a single point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(into = "[Corner; 2]")]
#[tsify(type = "[Corner, Corner]")]
pub struct Segment {
    /// The first end.
    pub from: Corner,
    /// The second end.
    pub to: Corner,
}

impl Segment {
    /// The path of one move.
    pub fn path(position: Point, velocity: Vector) -> Self {
        Self { from: position.corner(), to: (position + velocity).corner() }
    }

    /// The same segment, walked the other way.
    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from }
    }

    /// Whether the two have the same ends, in either order.
    pub fn is_same_line(self, other: Self) -> bool {
        self == other || self == other.reversed()
    }

    /// Positive to the left of the segment's line, negative to the right and zero on it.
    pub fn side(self, corner: Corner) -> i64 {
        cross(self.from.offset_to(self.to), self.from.offset_to(corner))
    }

    /// Whether the corner lies on the segment.
    pub fn contains(self, corner: Corner) -> bool {
        self.side(corner) == 0 && dot(corner.offset_to(self.from), corner.offset_to(self.to)) <= 0
    }

    /// How far along this segment it first touches the other, if only at a tip.
    pub fn first_contact(self, other: Self) -> Option<Fraction> {
        let (along, across) = (self.from.offset_to(self.to), other.from.offset_to(other.to));
        let gap = self.from.offset_to(other.from);
        let turn = cross(along, across);
        if turn != 0 {
            Fraction::within_unit(cross(gap, along), turn)?;
            return Fraction::within_unit(cross(gap, across), turn);
        }
        // Parallel: either this starts on the other, or it runs into one of the other's ends.
        if other.contains(self.from) {
            return Some(Fraction::ZERO);
        }
        let ends = [other.from, other.to].into_iter().filter(|&end| self.contains(end));
        ends.map(|end| Fraction { part: dot(self.from.offset_to(end), along), whole: dot(along, along) })
            .min()
    }

    /// The place that far along, in squares.
    pub fn place_at(self, fraction: Fraction) -> DVec2 {
        self.from.place().lerp(self.to.place(), fraction.value())
    }

    /// The middle, in squares.
    pub fn middle(self) -> DVec2 {
        self.from.place().midpoint(self.to.place())
    }

    /// The unit vector that points to the segment's left: for a finish line, the way to cross it.
    pub fn leftward(self) -> DVec2 {
        (self.to.place() - self.from.place()).perp().normalize_or_zero()
    }

    /// The smallest upright rectangle round the segment.
    pub fn bounds(self) -> Bounds {
        Bounds { low: self.from, high: self.from }.including(self.to)
    }

    /// Every grid intersection on the segment, from its first end.
    pub fn intersections(self) -> impl Iterator<Item = Point> {
        let (dx, dy) = (self.to.x - self.from.x, self.to.y - self.from.y);
        let steps = dx.abs().max(dy.abs());
        (0..=steps).filter_map(move |step| {
            let along = |delta: i32| delta * step / steps.max(1);
            let point =
                Point::new((self.from.x + along(dx)) / QUARTERS, (self.from.y + along(dy)) / QUARTERS);
            let reached = Corner { x: self.from.x + along(dx), y: self.from.y + along(dy) };
            (point.corner() == reached && self.contains(reached)).then_some(point)
        })
    }
}

impl From<Segment> for [Corner; 2] {
    fn from(segment: Segment) -> Self {
        [segment.from, segment.to]
    }
}

/// An upright rectangle that includes its edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// The bottom left corner.
    pub low: Corner,
    /// The top right corner.
    pub high: Corner,
}

impl Bounds {
    /// The rectangle grown to hold a corner.
    pub fn including(self, corner: Corner) -> Self {
        Self {
            low: Corner { x: self.low.x.min(corner.x), y: self.low.y.min(corner.y) },
            high: Corner { x: self.high.x.max(corner.x), y: self.high.y.max(corner.y) },
        }
    }

    /// Whether the two share any point.
    pub fn meets(&self, other: &Self) -> bool {
        self.low.y <= other.high.y
            && other.low.y <= self.high.y
            && self.low.x <= other.high.x
            && other.low.x <= self.high.x
    }
}

fn cross([ax, ay]: [i64; 2], [bx, by]: [i64; 2]) -> i64 {
    ax * by - ay * bx
}

fn dot([ax, ay]: [i64; 2], [bx, by]: [i64; 2]) -> i64 {
    ax * bx + ay * by
}
