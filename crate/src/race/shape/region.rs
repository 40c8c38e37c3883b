//! Areas of the sheet, joined and cut by `i_overlay`.

use glam::DVec2;
use i_overlay::{
    core::{
        extract::BooleanExtractionBuffer,
        fill_rule::FillRule,
        overlay::{Overlay, ShapeType},
        overlay_rule::OverlayRule,
    },
    i_float::int::point::IntPoint,
    i_shape::flat::buffer::FlatContoursBuffer,
};

use super::{outline::offset, snap::snap_ring};
use crate::race::geometry::{Bounds, Corner};

/// Steps to a square while cutting. It is a multiple of four, so walls that are not touched stay exact.
const FINE: f64 = 1024.0;
/// Crumbs smaller than this, in square squares, are swept away.
const SMALLEST_AREA: f64 = 0.4;

/// The area that some rings enclose, by the even-odd rule.
#[derive(Clone, Debug, Default)]
pub struct Region(Vec<Vec<DVec2>>);

impl Region {
    /// All that any of these outlines winds round.
    pub fn covered_by(outlines: &[Vec<DVec2>]) -> Self {
        overlay(outlines, &[], OverlayRule::Subject, FillRule::NonZero)
    }

    /// The raceway that these walls enclose.
    pub fn inside(walls: &[Vec<Corner>]) -> Self {
        Self(walls.iter().map(|ring| ring.iter().map(|corner| corner.place()).collect()).collect())
    }

    /// All that is in either region.
    pub fn with(&self, other: &Self) -> Self {
        overlay(&self.0, &other.0, OverlayRule::Union, FillRule::EvenOdd)
    }

    /// What is left when the other is cut away.
    pub fn without(&self, other: &Self) -> Self {
        overlay(&self.0, &other.0, OverlayRule::Difference, FillRule::EvenOdd)
    }

    /// With its whole border moved outwards, as far as a rectangle allows, or by a negative distance inwards.
    pub fn grown(&self, distance: f64, limit: Bounds) -> Self {
        let moved: Vec<_> = self.border().iter().map(|ring| offset(ring, distance)).collect();
        overlay(&moved, &[frame(limit)], OverlayRule::Intersect, FillRule::Positive)
    }

    /// How many separate parts it has.
    pub fn pieces(&self) -> usize {
        self.border().iter().filter(|ring| area(ring) > 0.0).count()
    }

    /// Rings that have the region on their left, whichever way they were drawn.
    fn border(&self) -> Vec<Vec<DVec2>> {
        overlay(&self.0, &[], OverlayRule::Subject, FillRule::EvenOdd).0
    }

    /// The part that lies in a rectangle.
    pub fn within(&self, limit: Bounds) -> Self {
        overlay(&self.0, &[frame(limit)], OverlayRule::Intersect, FillRule::EvenOdd)
    }

    /// The walls round the region, with their corners on quarter squares.
    pub fn walls(&self) -> Vec<Vec<Corner>> {
        let worth_keeping = |ring: &&Vec<DVec2>| area(ring).abs() >= SMALLEST_AREA;
        self.0
            .iter()
            .filter(worth_keeping)
            .map(|ring| snap_ring(ring))
            .filter(|ring| ring.len() >= 3)
            .collect()
    }
}

/// A rectangle's corners, anticlockwise.
fn frame(Bounds { low, high }: Bounds) -> Vec<DVec2> {
    [low, Corner { x: high.x, ..low }, high, Corner { x: low.x, ..high }].map(Corner::place).into()
}

/// The area inside a ring, positive if it runs anticlockwise.
fn area(ring: &[DVec2]) -> f64 {
    (0..ring.len()).map(|index| ring[index].perp_dot(ring[(index + 1) % ring.len()])).sum::<f64>() / 2.0
}

fn overlay(subject: &[Vec<DVec2>], clip: &[Vec<DVec2>], rule: OverlayRule, fill: FillRule) -> Region {
    let mut overlay = Overlay::<i32>::new(0);
    let fine =
        |place: &DVec2| IntPoint::new((place.x * FINE).round() as i32, (place.y * FINE).round() as i32);
    for (rings, role) in [(subject, ShapeType::Subject), (clip, ShapeType::Clip)] {
        for ring in rings {
            overlay.add_path_iter(ring.iter().map(fine), role);
        }
    }
    // Plain rings are enough, and leaving out the matching of holes to shapes makes the page smaller.
    let mut rings = FlatContoursBuffer::default();
    if let Some(graph) = overlay.build_graph_view(fill) {
        graph.extract_contours_into(rule, &mut BooleanExtractionBuffer::default(), &mut rings);
    }
    let coarse = |point: &IntPoint<i32>| DVec2::new(point.x.into(), point.y.into()) / FINE;
    Region(rings.ranges.iter().map(|ring| rings.points[ring.clone()].iter().map(coarse).collect()).collect())
}
