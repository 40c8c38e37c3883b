//! Places on graph paper, and the vectors between them.

use std::{
    fmt,
    ops::{Add, Sub},
};

use glam::DVec2;
use serde::Serialize;
use tsify::Tsify;

/// How many steps of a [`Corner`] make one square.
pub const QUARTERS: i32 = 4;

/// A grid intersection, in squares: somewhere a car can stand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Tsify)]
#[serde(into = "[i32; 2]")]
#[tsify(type = "[number, number]")]
#[expect(missing_docs, reason = "x and y")]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

/// A velocity in squares per move, or a change of one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Tsify)]
#[serde(into = "[i32; 2]")]
#[tsify(type = "[number, number]")]
#[expect(missing_docs, reason = "x and y")]
pub struct Vector {
    pub x: i32,
    pub y: i32,
}

/// A corner of a wall or an end of a line, in quarter squares. It is shown and serialized in squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
#[serde(into = "DVec2")]
#[tsify(type = "[number, number]")]
#[expect(missing_docs, reason = "x and y")]
pub struct Corner {
    pub x: i32,
    pub y: i32,
}

impl Point {
    /// The intersection at (x, y).
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The intersection nearest to a place on the sheet.
    pub fn nearest(place: DVec2) -> Self {
        Self::new(place.x.round() as i32, place.y.round() as i32)
    }

    /// The same place, in quarter squares.
    pub const fn corner(self) -> Corner {
        Corner { x: self.x * QUARTERS, y: self.y * QUARTERS }
    }

    /// The same place, for drawing.
    pub fn place(self) -> DVec2 {
        DVec2::new(self.x.into(), self.y.into())
    }
}

impl Vector {
    /// At rest.
    pub const ZERO: Self = Self::new(0, 0);

    /// The vector with these components.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The size of the larger component.
    pub fn larger_component(self) -> i32 {
        self.x.abs().max(self.y.abs())
    }

    /// The length: for a velocity, the speed.
    pub fn length(self) -> f64 {
        f64::from(self.x * self.x + self.y * self.y).sqrt()
    }
}

impl Corner {
    /// The corner nearest to a place on the sheet.
    pub fn nearest(place: DVec2) -> Self {
        let Point { x, y } = Point::nearest(place * f64::from(QUARTERS));
        Self { x, y }
    }

    /// The same place in squares, for drawing.
    pub fn place(self) -> DVec2 {
        DVec2::new(self.x.into(), self.y.into()) / f64::from(QUARTERS)
    }

    pub(super) fn offset_to(self, other: Self) -> [i64; 2] {
        [(other.x - self.x).into(), (other.y - self.y).into()]
    }
}

impl Add<Vector> for Point {
    type Output = Self;
    fn add(self, vector: Vector) -> Self {
        Self::new(self.x + vector.x, self.y + vector.y)
    }
}

impl Sub<Vector> for Point {
    type Output = Self;
    fn sub(self, vector: Vector) -> Self {
        Self::new(self.x - vector.x, self.y - vector.y)
    }
}

impl Sub for Point {
    type Output = Vector;
    fn sub(self, other: Self) -> Vector {
        Vector::new(self.x - other.x, self.y - other.y)
    }
}

impl Add for Vector {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vector {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl From<Point> for [i32; 2] {
    fn from(point: Point) -> Self {
        [point.x, point.y]
    }
}

impl From<Vector> for [i32; 2] {
    fn from(vector: Vector) -> Self {
        [vector.x, vector.y]
    }
}

impl From<Corner> for DVec2 {
    fn from(corner: Corner) -> Self {
        corner.place()
    }
}

impl fmt::Display for Point {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.corner().fmt(formatter)
    }
}

impl fmt::Display for Vector {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        Point::new(self.x, self.y).fmt(formatter)
    }
}

impl fmt::Display for Corner {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [x, y] = self.place().to_array().map(|value| crate::number::short(value, 8));
        write!(formatter, "({x}, {y})")
    }
}
