//! Puts a curve's corners on quarter squares without making it wobble.
//!
//! Rounding each point of a curve leaves a ragged wall. A curve passes close to some quarter-square point
//! every so often, though, so this finds the chain of those points whose edges follow its direction best.

use super::resample;
use glam::DVec2;

use crate::race::geometry::Corner;

/// How often the curve is searched for a nearby quarter-square point, in squares.
const SEARCH_STEP: f64 = 0.2;
/// The most that an edge's length times the turning of the curve along it may be. An arc then bulges from
/// its edge by at most a tenth of a square.
const MOST_BULGE: f64 = 0.8;
/// What one more corner costs, against the squared angles between an edge and the curve.
const CORNER_COST: f64 = 0.01;
/// The cosine of the gentlest turn that is kept as a sharp corner.
const SHARP: f64 = 0.7;

/// Snaps a closed ring. Sharp corners stay sharp, and corners that are already on quarter squares stay put.
pub fn snap_ring(ring: &[DVec2]) -> Vec<Corner> {
    let at = |index: usize| ring[index % ring.len()];
    let is_anchor = |index: usize| {
        let (before, here, after) = (at(index + ring.len() - 1), at(index), at(index + 1));
        // The polygon library leaves specks of edges where pieces meet. Their directions mean nothing.
        let sizeable = here.distance(before).min(here.distance(after)) > 0.02;
        Corner::nearest(here).place() == here
            || sizeable && (here - before).normalize().dot((after - here).normalize()) < SHARP
    };
    let off_grid = |&index: &usize| (Corner::nearest(at(index)).place().distance(at(index)) * 1e6) as u32;
    let first = (0..ring.len()).find(|&index| is_anchor(index)).or((0..ring.len()).min_by_key(off_grid));
    let Some(first) = first else { return Vec::new() };
    let mut corners = Vec::new();
    let mut curve = vec![at(first)];
    for index in first + 1..=first + ring.len() {
        curve.push(at(index));
        if is_anchor(index) || index == first + ring.len() {
            snap_curve(&curve, &mut corners);
            curve = vec![at(index)];
        }
    }
    corners.dedup();
    corners
}

/// A quarter-square point near a curve, and the best chain of edges that reaches it.
struct Stop {
    corner: Corner,
    /// The curve's direction here.
    tangent: DVec2,
    /// How far the curve has turned since its start, either way, in radians.
    turned: f64,
    cost: f64,
    previous: usize,
}

/// Adds the corners for an open curve, leaving out its last.
fn snap_curve(curve: &[DVec2], corners: &mut Vec<Corner>) {
    let places = if curve.len() == 2 { curve.to_vec() } else { resample(curve, SEARCH_STEP) };
    let mut stops: Vec<Stop> = Vec::new();
    for (index, &place) in places.iter().enumerate() {
        let tangent =
            (places[(index + 1).min(places.len() - 1)] - places[index.saturating_sub(1)]).normalize_or_zero();
        let turned = stops.last().map_or(0.0, |last| last.turned + last.tangent.distance(tangent));
        let corner = Corner::nearest(place);
        let offset = tangent.perp_dot(corner.place() - place);
        let mut stop =
            Stop { corner, tangent, turned, cost: if index == 0 { 0.0 } else { f64::MAX }, previous: 0 };
        for (previous, from) in stops.iter().enumerate().rev() {
            let edge = corner.place() - from.corner.place();
            if edge.length() * (turned - from.turned) > MOST_BULGE && previous + 1 < index {
                break;
            }
            let along = edge.normalize_or(tangent);
            let misfit = along.distance_squared(from.tangent) + along.distance_squared(tangent);
            let cost = from.cost + misfit + CORNER_COST + offset * offset;
            if cost < stop.cost {
                (stop.cost, stop.previous) = (cost, previous);
            }
        }
        stops.push(stop);
    }
    let (mut at, first) = (stops.len() - 1, corners.len());
    while at > 0 {
        at = stops[at].previous;
        corners.insert(first, stops[at].corner);
    }
}
