//! A sheet of graph paper with walls on it.

use super::{
    geometry::{Bounds, Corner, Fraction, Point, Segment, Vector},
    track::TrackError,
};

/// The widest sheet, in squares.
pub const MAX_WIDTH: i32 = 300;
/// The tallest sheet, in squares.
pub const MAX_HEIGHT: i32 = 200;
/// The most wall corners on a sheet.
pub const MAX_CORNERS: usize = 4000;
/// The most characters in a track's name.
pub const MAX_NAME: usize = 200;

/// Neighbouring edges share one bounding box, so that a query skips most of the walls.
const EDGES_PER_STRETCH: usize = 12;
/// Neighbouring stretches share one too.
const STRETCHES_PER_GROUP: usize = 16;

/// A named sheet whose walls are closed rings. The raceway is what they enclose, by the even-odd rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    name: String,
    width: i32,
    height: i32,
    rings: Vec<Vec<Corner>>,
    stretches: Vec<(Bounds, Vec<Segment>)>,
    groups: Vec<Bounds>,
}

impl Sheet {
    /// Checks the limits, and that every ring has three corners and lies on the sheet.
    pub fn new(name: String, width: i32, height: i32, rings: Vec<Vec<Corner>>) -> Result<Self, TrackError> {
        if !(1..=MAX_WIDTH).contains(&width) || !(1..=MAX_HEIGHT).contains(&height) {
            return Err(TrackError::Size { width, height });
        }
        if name.chars().count() > MAX_NAME {
            return Err(TrackError::LongName);
        }
        let corners = rings.iter().map(Vec::len).sum();
        if corners > MAX_CORNERS {
            return Err(TrackError::TooManyCorners(corners));
        }
        let mut sheet =
            Self { name, width, height, rings: Vec::new(), stretches: Vec::new(), groups: Vec::new() };
        for (index, ring) in rings.iter().enumerate() {
            if ring.len() < 3 {
                return Err(TrackError::OpenWall(index + 1));
            }
            ring.iter().try_for_each(|&corner| sheet.check_holds(corner))?;
            let edges: Vec<Segment> = edges(ring).collect();
            for stretch in edges.chunks(EDGES_PER_STRETCH) {
                let bounds =
                    stretch.iter().fold(stretch[0].bounds(), |bounds, edge| bounds.including(edge.to));
                sheet.stretches.push((bounds, stretch.to_vec()));
            }
        }
        let around = |group: &[(Bounds, _)]| {
            group.iter().fold(group[0].0, |all, (one, _)| all.including(one.low).including(one.high))
        };
        Ok(Self { rings, groups: sheet.stretches.chunks(STRETCHES_PER_GROUP).map(around).collect(), ..sheet })
    }

    /// The track's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The width in squares.
    pub fn width(&self) -> i32 {
        self.width
    }

    /// The height in squares.
    pub fn height(&self) -> i32 {
        self.height
    }

    /// The walls, exactly as given.
    pub fn rings(&self) -> &[Vec<Corner>] {
        &self.rings
    }

    /// The whole sheet as a rectangle.
    pub fn bounds(&self) -> Bounds {
        Bounds { low: Corner::default(), high: Point::new(self.width, self.height).corner() }
    }

    pub(super) fn check_holds(&self, corner: Corner) -> Result<(), TrackError> {
        let on_sheet = self.bounds().meets(&Bounds { low: corner, high: corner });
        if on_sheet { Ok(()) } else { Err(TrackError::OffSheet(corner)) }
    }

    /// Every edge that meets the rectangle and some that are near it, in ring order.
    pub fn edges_near(&self, bounds: Bounds) -> Vec<Segment> {
        let mut near = Vec::new();
        let groups = self.stretches.chunks(STRETCHES_PER_GROUP).zip(&self.groups);
        for (group, _) in groups.filter(|(_, around)| around.meets(&bounds)) {
            for (_, edges) in group.iter().filter(|(around, _)| around.meets(&bounds)) {
                near.extend_from_slice(edges);
            }
        }
        near
    }

    /// How far along the path it first touches a wall.
    pub fn first_contact(&self, path: Segment) -> Option<Fraction> {
        self.edges_near(path.bounds()).iter().filter_map(|&edge| path.first_contact(edge)).min()
    }

    /// How many steps of this size there are from a point to the first wall that way.
    pub fn room(&self, from: Point, step: Vector) -> Option<f64> {
        let ray = Segment::path(from, Vector::new(step.x * MAX_WIDTH, step.y * MAX_WIDTH));
        Some(self.first_contact(ray)?.value() * f64::from(MAX_WIDTH))
    }

    /// Whether the corner is inside the raceway and on no wall.
    pub fn is_road(&self, corner: Corner) -> bool {
        let rightwards = Bounds { low: corner, high: Corner { x: i32::MAX, ..corner } };
        let mut inside = false;
        for edge in self.edges_near(rightwards) {
            if edge.contains(corner) {
                return false;
            }
            let rises = edge.to.y > corner.y;
            inside ^= rises != (edge.from.y > corner.y) && rises == (edge.side(corner) > 0);
        }
        inside
    }
}

/// The edges of a closed ring.
pub fn edges(ring: &[Corner]) -> impl Iterator<Item = Segment> + Clone {
    (0..ring.len()).map(|index| Segment { from: ring[index], to: ring[(index + 1) % ring.len()] })
}
