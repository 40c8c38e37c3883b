//! What is wrong with a drawing, and where.

use glam::DVec2;
use serde::Serialize;
use tsify::Tsify;

use super::Draft;
use crate::{
    number::short,
    plane::nearest_on_segment,
    race::{
        geometry::{Bounds, Corner, Segment},
        shape::line_across,
        sheet::edges,
        track::{Track, TrackError},
    },
};

/// A gap narrower than this, in squares, may have no grid point to pass through.
const NECK: f64 = 1.5;
/// Necks closer together than this, in squares, are one.
const SAME_NECK: f64 = 6.0;
const MOST_NECKS: usize = 4;

/// One problem with a drawing.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Advice {
    /// What is wrong and what to do, in plain words.
    pub message: String,
    /// Where it is, if it is anywhere.
    #[tsify(type = "[number, number] | undefined")]
    pub at: Option<DVec2>,
}

impl Advice {
    fn at(place: DVec2, message: impl Into<String>) -> Self {
        Self { message: message.into(), at: Some(place) }
    }
}

impl Draft {
    /// Everything that stops the drawing from being a good track, worst first.
    pub fn advice(&self) -> Vec<Advice> {
        let mut advice = match self.course() {
            Ok(course) => line_advice(course.track()),
            Err(TrackError::Unfinished) if self.sheet.rings().is_empty() => Vec::new(),
            Err(TrackError::Unfinished) => {
                let line = if self.start.is_none() { "start" } else { "finish" };
                let message =
                    format!("There is no {line} line yet. Choose that tool, then click on the road.");
                vec![Advice { message, at: None }]
            }
            Err(error @ TrackError::FinishEndsInside(end)) => {
                vec![Advice::at(end.place(), error.to_string())]
            }
            Err(error) => vec![Advice { message: error.to_string(), at: self.start.map(Segment::middle) }],
        };
        advice.extend(self.necks().into_iter().map(|(place, width)| {
            Advice::at(
                place,
                format!(
                    "The road is only {} squares wide here, which may be too narrow to drive.",
                    short(width, 2)
                ),
            )
        }));
        advice
    }

    /// The middle and width of each place where two walls face each other closely across the road.
    fn necks(&self) -> Vec<(DVec2, f64)> {
        let mut necks: Vec<(DVec2, f64)> = Vec::new();
        for ring in self.sheet.rings() {
            for (before, edge) in edges(ring).zip(edges(ring).cycle().skip(1)) {
                let (corner, place) = (edge.from, edge.from.place());
                let reach = |by: i32| Corner { x: corner.x + by, y: corner.y + by };
                let along = edge.leftward() + before.leftward();
                for other in self.sheet.edges_near(Bounds { low: reach(-6), high: reach(6) }) {
                    let across = nearest_on_segment(place, other.from.place(), other.to.place()) - place;
                    let (middle, width) = (place + across / 2.0, across.length());
                    let faces = |normal: DVec2| normal.dot(across).abs() > 0.85 * width * normal.length();
                    if width < NECK
                        && faces(along)
                        && faces(other.leftward())
                        && self.sheet.is_road(Corner::nearest(middle))
                    {
                        let is_full = necks.len() == MOST_NECKS;
                        match necks.iter_mut().find(|neck| neck.0.distance(middle) < SAME_NECK) {
                            Some(neck) if width < neck.1 => *neck = (middle, width),
                            None if !is_full => necks.push((middle, width)),
                            _ => {}
                        }
                    }
                }
            }
        }
        necks
    }
}

/// Faults of lines that were not placed by the editor, and of roads too narrow for a group.
fn line_advice(track: &Track) -> Vec<Advice> {
    let (sheet, places, finish) = (track.sheet(), track.start_places(), track.finish());
    let mut advice = Vec::new();
    let length = |line: Segment| line.from.place().distance(line.to.place());
    if line_across(sheet, finish.middle(), DVec2::X)
        .is_some_and(|across| length(finish) > 2.5 * length(across))
    {
        advice.push(Advice::at(
            finish.middle(),
            "The finish line runs along the road. Move it, and it will snap across.",
        ));
    }
    if let Some(pair) = places
        .windows(2)
        .find(|pair| sheet.first_contact(Segment::path(pair[0], pair[1] - pair[0])).is_some())
    {
        advice.push(Advice::at(
            pair[1].place(),
            "These start places are behind a wall, on another stretch of road. Move the start.",
        ));
    }
    if track.is_circuit() && sheet.rings().len() == 1 {
        advice.push(Advice::at(
            finish.middle(),
            "A circuit needs ground in its middle to go round. Draw a larger loop, or add an island.",
        ));
    }
    if places.len() < 4 {
        let message = format!(
            "The start line has room for only {} of 4 cars. Widen the road here, or move the start.",
            places.len()
        );
        advice.push(Advice::at(track.start().middle(), message));
    }
    advice
}
