//! A track while it is being drawn, when it may still lack a road, a start or a finish.

mod advice;
mod lines;
mod stroke;
mod surprise;

use glam::DVec2;
use serde::Deserialize;
use tsify::Tsify;

pub use self::advice::Advice;
use super::{
    geometry::{Corner, Segment},
    rules::{Course, Rules},
    shape::{Region, outline},
    sheet::Sheet,
    track::{Track, TrackError},
};

/// How far each wall moves when the whole road is made wider or narrower, in squares.
const WIDENING: f64 = 0.5;
/// The thickness of an island that is drawn as a line or a dot, in squares.
const ISLAND_WIDTH: f64 = 1.5;

/// One thing done in the editor. Places are in squares, and may be anywhere.
#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Edit {
    /// Lays road of a width along a path. On a blank sheet that makes a whole track.
    Road(#[tsify(type = "[number, number][]")] Vec<DVec2>, f64),
    /// Takes road away: along a path, and inside it if it closes.
    Island(#[tsify(type = "[number, number][]")] Vec<DVec2>),
    /// Adds a closed wall along a stroke, smoothed.
    Outline(#[tsify(type = "[number, number][]")] Vec<DVec2>),
    /// Adds a closed wall with exactly these corners.
    Corners(#[tsify(type = "[number, number][]")] Vec<DVec2>),
    /// Moves the start line, and a circuit's finish with it.
    Start(#[tsify(type = "[number, number]")] DVec2),
    /// Moves the finish line. On the start line it makes a circuit.
    Finish(#[tsify(type = "[number, number]")] DVec2),
    /// Moves every wall outwards.
    Widen,
    /// Moves every wall inwards.
    Narrow,
    /// Makes the race run the other way.
    Reverse,
    /// Changes the name.
    Rename(String),
    /// Changes the sheet's width and height. The drawing slides left or down if it has to.
    Resize(i32, i32),
}

/// A sheet with whatever has been drawn on it so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// The paper and its walls.
    pub sheet: Sheet,
    /// The start line, once there is one.
    pub start: Option<Segment>,
    /// The finish line, once there is one.
    pub finish: Option<Segment>,
    /// The rules that it is to be raced under.
    pub rules: Rules,
}

impl From<&Course> for Draft {
    fn from(course: &Course) -> Self {
        let track = course.track();
        Self {
            sheet: track.sheet().clone(),
            start: Some(track.start()),
            finish: Some(track.finish()),
            rules: course.rules(),
        }
    }
}

impl Draft {
    /// An empty sheet.
    pub fn blank(name: &str, width: i32, height: i32) -> Result<Self, TrackError> {
        let sheet = Sheet::new(name.into(), width, height, Vec::new())?;
        Ok(Self { sheet, start: None, finish: None, rules: Rules::default() })
    }

    /// The course, if the drawing is one.
    pub fn course(&self) -> Result<Course, TrackError> {
        let (start, finish) = self.start.zip(self.finish).ok_or(TrackError::Unfinished)?;
        let track = Track::new(self.sheet.clone(), start, finish)?;
        let laps = if track.is_circuit() { self.rules.laps } else { 1 };
        Ok(Course::new(track, Rules { laps, ..self.rules })?)
    }

    fn is_circuit(&self) -> bool {
        self.start.zip(self.finish).is_some_and(|(start, finish)| start.is_same_line(finish))
    }

    /// The drawing after an edit.
    pub fn edited(&self, edit: &Edit) -> Result<Self, TrackError> {
        match edit {
            Edit::Road(path, width) => {
                let middle = stroke::road(&self.sheet, path, *width);
                let draft =
                    self.with_road(&self.road().with(&Region::covered_by(&[outline(&middle.nibs)])))?;
                Ok(if self.sheet.rings().is_empty() {
                    draft.with_lines_along(&middle)
                } else {
                    draft.with_ends_extended(self, &middle)
                })
            }
            Edit::Island(path) => {
                self.with_road(&self.road().without(&stroke::island(&self.sheet, path, ISLAND_WIDTH)))
            }
            Edit::Outline(path) => self.with_wall(stroke::enclosure(&self.sheet, path).walls()),
            Edit::Corners(corners) => {
                let mut ring: Vec<Corner> =
                    stroke::on_sheet(&self.sheet, corners, 0.0).into_iter().map(Corner::nearest).collect();
                ring.dedup();
                if ring.first() == ring.last() {
                    ring.pop();
                }
                self.with_wall(vec![ring])
            }
            Edit::Start(place) => self.with_start_near(*place),
            Edit::Finish(place) => self.with_finish_near(*place),
            Edit::Widen => self.widened(WIDENING),
            Edit::Narrow => self.narrowed(),
            Edit::Reverse => Ok(self.reversed()),
            Edit::Rename(name) => {
                let sheet = Sheet::new(
                    name.clone(),
                    self.sheet.width(),
                    self.sheet.height(),
                    self.sheet.rings().to_vec(),
                )?;
                Ok(Self { sheet, ..self.clone() })
            }
            Edit::Resize(width, height) => self.resized(*width, *height),
        }
    }

    fn road(&self) -> Region {
        Region::inside(self.sheet.rings())
    }

    fn widened(&self, distance: f64) -> Result<Self, TrackError> {
        self.with_walls(self.road().grown(distance, self.sheet.bounds()).walls())
    }

    /// Refused where a part of the road would vanish, since widening could not bring it back.
    fn narrowed(&self) -> Result<Self, TrackError> {
        let parts = |draft: &Self| {
            (draft.road().pieces(), draft.sheet.rings().len(), draft.start.is_some(), draft.finish.is_some())
        };
        let narrow = self.widened(-WIDENING)?;
        if parts(&narrow) == parts(self) { Ok(narrow) } else { Err(TrackError::WouldClose) }
    }

    fn with_road(&self, road: &Region) -> Result<Self, TrackError> {
        self.with_walls(road.within(self.sheet.bounds()).walls())
    }

    fn with_wall(&self, rings: Vec<Vec<Corner>>) -> Result<Self, TrackError> {
        if rings.is_empty() || rings.iter().any(|ring| ring.len() < 3) {
            return Err(TrackError::OpenWall(self.sheet.rings().len() + 1));
        }
        self.with_walls([self.sheet.rings().to_vec(), rings].concat())
    }

    fn with_walls(&self, rings: Vec<Vec<Corner>>) -> Result<Self, TrackError> {
        let sheet = Sheet::new(self.sheet.name().into(), self.sheet.width(), self.sheet.height(), rings)?;
        Ok(self.with_lines_refitted(sheet))
    }

    fn resized(&self, width: i32, height: i32) -> Result<Self, TrackError> {
        let paper = Self::blank(self.sheet.name(), width, height)?.sheet.bounds().high;
        let ends = self.start.into_iter().chain(self.finish).flat_map(|line| [line.from, line.to]);
        let corners: Vec<Corner> = self.sheet.rings().iter().flatten().copied().chain(ends).collect();
        // Sliding by whole squares keeps every grid point where it was on the road.
        let slide = |part: fn(&Corner) -> i32| {
            let (low, high) =
                (corners.iter().map(part).min().unwrap_or(0), corners.iter().map(part).max().unwrap_or(0));
            let quarters = ((high - part(&paper)).max(0) + 3) / 4 * 4;
            (quarters <= low).then_some(quarters).ok_or(TrackError::DoesNotFit)
        };
        let (left, down) = (slide(|corner| corner.x)?, slide(|corner| corner.y)?);
        let moved = |corner: &Corner| Corner { x: corner.x - left, y: corner.y - down };
        let line = |line: Segment| Segment { from: moved(&line.from), to: moved(&line.to) };
        let rings = self.sheet.rings().iter().map(|ring| ring.iter().map(moved).collect()).collect();
        let sheet = Sheet::new(self.sheet.name().into(), width, height, rings)?;
        Ok(Self { sheet, start: self.start.map(line), finish: self.finish.map(line), rules: self.rules })
    }
}
