//! A sheet with a start and a finish: somewhere a race can be held.

use thiserror::Error;

use super::{
    geometry::{Corner, Fraction, Point, Segment},
    rules::RulesError,
    sheet::{MAX_CORNERS, MAX_HEIGHT, MAX_NAME, MAX_WIDTH, Sheet},
};

/// Why something is not a track.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum TrackError {
    #[error("This is not a track. A track has a width, a height, walls, a start and a finish.")]
    NotATrack,
    #[error("This track is not in version 1 of the track format. It may need a newer Vector Lab.")]
    Version,
    #[error("The track's {part} must be {shape}.")]
    Shape { part: String, shape: &'static str },
    #[error(
        "The sheet is {width} × {height} squares. It must be from 1 × 1 up to the limit of {MAX_WIDTH} × {MAX_HEIGHT}."
    )]
    Size { width: i32, height: i32 },
    #[error("The track's name is longer than the limit of {MAX_NAME} characters.")]
    LongName,
    #[error("The walls have {0} corners. The limit is 4,000.")]
    TooManyCorners(usize),
    #[error("Wall {0} needs at least 3 corners to close.")]
    OpenWall(usize),
    #[error("The point {0} of a wall or line is outside the sheet.")]
    OffSheet(Corner),
    #[error("The start line has no start place. It must pass through a grid point inside the raceway.")]
    NoStartPlace,
    #[error("The finish line has no length. Its two ends must differ.")]
    FinishIsAPoint,
    #[error("The finish line ends at {0}, inside the raceway. It must reach from wall to wall.")]
    FinishEndsInside(Corner),
    #[error("This track needs a road, a start and a finish before it can be raced.")]
    Unfinished,
    #[error("There is no road there. Choose a place on the road.")]
    OffRoad,
    #[error("The road would close if it were any narrower.")]
    WouldClose,
    #[error("The drawing does not fit on a sheet that small.")]
    DoesNotFit,
    #[error(transparent)]
    Rules(#[from] RulesError),
}

const _: () = assert!(MAX_CORNERS == 4000, "the message spells this limit out");

/// A checked track. It may still have no way from start to finish.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Track {
    sheet: Sheet,
    start: Segment,
    finish: Segment,
    start_places: Vec<Point>,
}

impl Track {
    /// Checks that there is a start place, and that the finish reaches from wall to wall.
    ///
    /// A car that crosses `finish` the right way has its first end on the left.
    pub fn new(sheet: Sheet, start: Segment, finish: Segment) -> Result<Self, TrackError> {
        [start.from, start.to, finish.from, finish.to]
            .into_iter()
            .try_for_each(|end| sheet.check_holds(end))?;
        let start_places: Vec<Point> = start.intersections().filter(|p| sheet.is_road(p.corner())).collect();
        if start_places.is_empty() {
            return Err(TrackError::NoStartPlace);
        }
        if finish.from == finish.to {
            return Err(TrackError::FinishIsAPoint);
        }
        // The published benchmark maps put the finish half a square before a dead end, and one stops short there.
        let at_dead_end = |end: Corner| {
            sheet
                .first_contact(Segment {
                    from: end,
                    to: Corner::nearest(end.place() + finish.leftward() / 2.0),
                })
                .is_some()
        };
        if let Some(end) =
            [finish.from, finish.to].into_iter().find(|&end| sheet.is_road(end) && !at_dead_end(end))
        {
            return Err(TrackError::FinishEndsInside(end));
        }
        Ok(Self { sheet, start, finish, start_places })
    }

    /// The paper and its walls.
    pub fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    /// The start line.
    pub fn start(&self) -> Segment {
        self.start
    }

    /// The finish line.
    pub fn finish(&self) -> Segment {
        self.finish
    }

    /// The intersections on the start line that are strictly inside the raceway. Never empty.
    pub fn start_places(&self) -> &[Point] {
        &self.start_places
    }

    /// Whether start and finish are the same line.
    pub fn is_circuit(&self) -> bool {
        self.start.is_same_line(self.finish)
    }

    /// Where a path goes through the finish line, with +1 for the right way and −1 for the wrong way.
    /// A point on the line counts as past it.
    pub fn crossing(&self, path: Segment) -> Option<(i32, Fraction)> {
        let past = |corner| i32::from(self.finish.side(corner) >= 0);
        match past(path.to) - past(path.from) {
            0 => None,
            way => Some((way, path.first_contact(self.finish)?)),
        }
    }
}
