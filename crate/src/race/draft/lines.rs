//! Keeps a draft's start and finish across the road, and facing the right way.

use crate::plane::distance_to_segment;
use std::collections::VecDeque;

use glam::DVec2;

use super::{Draft, stroke::Middle};
use crate::race::{
    geometry::{Segment, Vector},
    shape::{Nib, line_across},
    sheet::{Sheet, edges},
    track::{Track, TrackError},
};

impl Draft {
    /// With both lines on a new road: together for a loop, and otherwise at its two ends.
    pub(super) fn with_lines_along(self, middle: &Middle) -> Self {
        // A circuit's line may slide a long way to find a straight. A sprint's stay near the ends.
        let reach = if middle.closed { middle.nibs.len() / 2 } else { (middle.nibs.len() / 3).min(12) };
        let start = best_line(&self.sheet, &middle.nibs[..=reach]);
        let backwards: Vec<Nib> = middle.nibs.iter().rev().take(reach + 1).copied().collect();
        let finish =
            if middle.closed { start } else { best_line(&self.sheet, &backwards).map(Segment::reversed) };
        Self { start, finish, ..self }
    }

    /// On other walls. A line stays as it is unless the road under it has changed.
    pub(super) fn with_lines_refitted(&self, sheet: Sheet) -> Self {
        let refit = |line: Segment| {
            let meets = |sheet: &Sheet| {
                [line, line.reversed()].map(|way| (sheet.first_contact(way), sheet.is_road(way.from)))
            };
            let unchanged = meets(&sheet) == meets(&self.sheet);
            if unchanged { Some(line) } else { line_across(&sheet, line.middle(), line.leftward()) }
        };
        Self {
            start: self.start.and_then(refit),
            finish: self.finish.and_then(refit),
            rules: self.rules,
            sheet,
        }
    }

    fn line_near(&self, place: DVec2) -> Result<Segment, TrackError> {
        let place = super::stroke::on_sheet(&self.sheet, &[place], 0.0)[0];
        line_across(&self.sheet, place, DVec2::X).ok_or(TrackError::OffRoad)
    }

    pub(super) fn with_start_near(&self, place: DVec2) -> Result<Self, TrackError> {
        let line = self.line_near(place)?;
        Ok(match self.finish {
            Some(old) if self.is_circuit() => {
                let same_way_round = self.outer_wall_is_left(line) == self.outer_wall_is_left(old);
                self.with_lap_line(if same_way_round { line } else { line.reversed() })
            }
            None if self.sheet.rings().len() > 1 => self.with_lap_line(line),
            _ => Self { start: Some(line), ..self.clone() }.facing_the_start(),
        })
    }

    pub(super) fn with_finish_near(&self, place: DVec2) -> Result<Self, TrackError> {
        let line = self.line_near(place)?;
        Ok(
            match self
                .start
                .filter(|start| distance_to_segment(place, start.from.place(), start.to.place()) < 1.5)
            {
                Some(start) => self.with_lap_line(start),
                None => Self { finish: Some(line), ..self.clone() }.facing_the_start(),
            },
        )
    }

    fn with_lap_line(&self, line: Segment) -> Self {
        Self { start: Some(line), finish: Some(line), ..self.clone() }
    }

    pub(super) fn reversed(&self) -> Self {
        match self.finish {
            Some(line) if self.is_circuit() => self.with_lap_line(line.reversed()),
            _ => {
                let (start, finish) = (self.finish.map(Segment::reversed), self.start.map(Segment::reversed));
                Self { start, finish, ..self.clone() }.facing_the_start()
            }
        }
    }

    /// Whether a car crossing this line has the outermost wall on its left, which is to go round clockwise.
    fn outer_wall_is_left(&self, line: Segment) -> bool {
        let outer = self.sheet.rings().iter().min_by_key(|ring| ring.iter().map(|corner| corner.x).min());
        let distance = |end: DVec2| {
            let walls = outer.into_iter().flat_map(|ring| edges(ring));
            walls
                .map(|edge| distance_to_segment(end, edge.from.place(), edge.to.place()))
                .fold(f64::MAX, f64::min)
        };
        distance(line.from.place()) < distance(line.to.place())
    }

    /// With a sprint's finish turned to be crossed from the side that is nearest to the start by road.
    fn facing_the_start(self) -> Self {
        let wrong_way =
            !self.is_circuit() && self.course().is_ok_and(|course| first_crossing(course.track()) < 0);
        Self { finish: self.finish.map(|line| if wrong_way { line.reversed() } else { line }), ..self }
    }
}

/// The best line near the beginning of a stretch of road: short, square to the grid and with many start places.
fn best_line(sheet: &Sheet, nibs: &[Nib]) -> Option<Segment> {
    let mut best = (f64::INFINITY, None);
    for (index, pair) in nibs.windows(2).enumerate().step_by(2).take(40) {
        let Some(line) = line_across(sheet, pair[0].place, pair[1].place - pair[0].place) else { continue };
        let excess = (line.from.place().distance(line.to.place()) - pair[0].width).abs();
        let cost = 3.0 * excess - line.intersections().count().min(5) as f64 + index as f64 * 0.1;
        if cost < best.0 {
            best = (cost, Some(line));
        }
    }
    best.1
}

/// Walks the road a square at a time from the start. Gives the way that the finish is first crossed, or 0.
fn first_crossing(track: &Track) -> i32 {
    let sheet = track.sheet();
    let mut seen = vec![false; ((sheet.width() + 1) * (sheet.height() + 1)) as usize];
    let mut queue = VecDeque::from(track.start_places().to_vec());
    while let Some(point) = queue.pop_front() {
        for step in [Vector::new(1, 0), Vector::new(0, 1), Vector::new(-1, 0), Vector::new(0, -1)] {
            let (path, next) = (Segment::path(point, step), point + step);
            if let Some((way, _)) = track.crossing(path) {
                return way;
            }
            let seen = &mut seen[(next.y * (sheet.width() + 1) + next.x) as usize];
            if !*seen && sheet.first_contact(path).is_none() {
                *seen = true;
                queue.push_back(next);
            }
        }
    }
    0
}
