//! The track file: a track as JSON, in squares.

use glam::DVec2;
use serde::Serialize;
use tsify::Tsify;

use super::{
    geometry::{Corner, Segment},
    sheet::Sheet,
    track::{Track, TrackError},
};
use crate::input::Value;

const VERSION: i32 = 1;

/// A track in the shape of its file.
#[derive(Clone, Debug, Serialize, Tsify)]
#[expect(missing_docs, reason = "docs/formats.md describes the file")]
pub struct TrackFile {
    pub version: i32,
    pub name: String,
    pub width: i32,
    pub height: i32,
    pub walls: Vec<Vec<Corner>>,
    pub start: Segment,
    pub finish: Segment,
}

impl From<&Track> for TrackFile {
    fn from(track: &Track) -> Self {
        let sheet = track.sheet();
        Self {
            version: VERSION,
            name: sheet.name().into(),
            width: sheet.width(),
            height: sheet.height(),
            walls: sheet.rings().to_vec(),
            start: track.start(),
            finish: track.finish(),
        }
    }
}

impl Track {
    /// Reads a parsed track file.
    pub fn read(file: &Value) -> Result<Self, TrackError> {
        if !matches!(file, Value::Map(_)) {
            return Err(TrackError::NotATrack);
        }
        if file.get("version").is_some_and(|version| version.whole() != Some(VERSION)) {
            return Err(TrackError::Version);
        }
        let name = match file.get("name") {
            None => String::new(),
            Some(Value::Text(name)) => name.clone(),
            Some(_) => return Err(misshapen("name", "text")),
        };
        let size =
            |part| file.get(part).and_then(Value::whole).ok_or(misshapen(part, "a whole number of squares"));
        let walls = file.get("walls").and_then(Value::list);
        let walls = walls.ok_or(misshapen("walls", "a list of walls, each a list of [x, y] corners"))?;
        let mut rings = Vec::new();
        for (wall, number) in walls.iter().zip(1..) {
            rings.push(corners(Some(wall), &format!("wall {number}"))?);
        }
        let line = |part| match corners(file.get(part), &format!("{part} line"))?[..] {
            [from, to] => Ok(Segment { from, to }),
            _ => Err(misshapen(part, "a line with two ends, such as [[10, 5], [10, 1]]")),
        };
        Self::new(Sheet::new(name, size("width")?, size("height")?, rings)?, line("start")?, line("finish")?)
    }
}

fn corners(list: Option<&Value>, part: &str) -> Result<Vec<Corner>, TrackError> {
    let list = list.and_then(Value::list).ok_or(misshapen(part, "a list of [x, y] points"))?;
    let mut corners = Vec::new();
    for (value, number) in list.iter().zip(1..) {
        let fault = |shape| misshapen(&format!("{part}, point {number},"), shape);
        let place = DVec2::from(value.pair().ok_or_else(|| fault("two numbers, such as [3, 4.25]"))?);
        let corner = Corner::nearest(place);
        if place.abs().max_element() > 1e6 {
            return Err(fault("on the sheet"));
        } else if corner.place() != place {
            return Err(fault("a multiple of a quarter square, such as [3, 4.25]"));
        }
        corners.push(corner);
    }
    Ok(corners)
}

fn misshapen(part: &str, shape: &'static str) -> TrackError {
    TrackError::Shape { part: part.into(), shape }
}
