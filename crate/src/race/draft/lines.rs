//! Keeps a draft's start and finish across the road, and facing the right way.

use crate::plane::distance_to_segment;
use std::collections::VecDeque;

use glam::DVec2;

use super::{Draft, stroke::Middle};
use crate::race::{
    geometry::{Corner, Segment, Vector},
    shape::{Nib, line_across, line_replacing},
    sheet::{Sheet, edges},
    track::{Track, TrackError},
};

impl Draft {
    /// With both lines on a new road: together for a loop, and otherwise at its two ends.
    pub(super) fn with_lines_along(self, middle: &Middle) -> Self {
        let start = middle.line_at_start(&self.sheet);
        let finish = if middle.closed {
            start
        } else {
            middle.reversed().line_at_start(&self.sheet).map(Segment::reversed)
        };
        Self { start, finish, ..self }
    }

    /// After road has been added to a sprint. Road that carries on from a line takes the line to its far end,
    /// and road that joins the finish to the start makes a circuit.
    pub(super) fn with_ends_extended(mut self, before: &Self, added: &Middle) -> Self {
        let (Some(start), Some(finish)) = (before.start, before.finish) else { return self };
        if before.is_circuit() || added.closed {
            return self;
        }
        let is_at = |line: Segment, nib: &Nib| line.middle().distance(nib.place) < nib.width;
        let backwards = added.reversed();
        for (near, far) in [(added, &backwards), (&backwards, added)] {
            let (near_end, far_end) = (&near.nibs[0], &far.nibs[0]);
            let is_new_ground = !before.sheet.is_road(Corner::nearest(far_end.place));
            if is_at(finish, near_end)
                && is_at(start, far_end)
                && self.sheet.rings().len() > before.sheet.rings().len()
            {
                self.finish = self.start;
            } else if is_at(finish, near_end) && is_new_ground {
                self.finish = far.line_at_start(&self.sheet).map(Segment::reversed);
            } else if is_at(start, near_end) && is_new_ground {
                self.start = far.line_at_start(&self.sheet);
            }
        }
        self
    }

    /// On other walls. A line stays as it is unless the road under it has changed.
    pub(super) fn with_lines_refitted(&self, sheet: Sheet) -> Self {
        let refit = |line: Segment| {
            let meets = |sheet: &Sheet| {
                [line, line.reversed()].map(|way| (sheet.first_contact(way), sheet.is_road(way.from)))
            };
            let unchanged = meets(&sheet) == meets(&self.sheet);
            if unchanged { Some(line) } else { line_replacing(&sheet, line) }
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

impl Middle {
    fn reversed(&self) -> Self {
        Self { nibs: self.nibs.iter().rev().copied().collect(), closed: self.closed }
    }

    /// The best line near the road's beginning: short, square to the grid and with many start places.
    fn line_at_start(&self, sheet: &Sheet) -> Option<Segment> {
        // A circuit's line may slide a long way to find a straight. A sprint's stay near the ends.
        let reach = if self.closed { self.nibs.len() / 2 } else { (self.nibs.len() / 3).min(12) };
        let mut best = (f64::INFINITY, None);
        for (index, pair) in self.nibs[..=reach].windows(2).enumerate().step_by(2).take(40) {
            let (lateness, most_places) = (index as f64 * 0.1, 5);
            if lateness - most_places as f64 >= best.0 {
                break;
            }
            let Some(line) = line_across(sheet, pair[0].place, pair[1].place - pair[0].place) else {
                continue;
            };
            let excess = (line.from.place().distance(line.to.place()) - pair[0].width).abs();
            let cost = 3.0 * excess - line.intersections().count().min(most_places) as f64 + lateness;
            if cost < best.0 {
                best = (cost, Some(line));
            }
        }
        best.1
    }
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
