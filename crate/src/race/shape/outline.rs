//! The outline that a round pen leaves along a path or round a ring.

use std::f64::consts::PI;

use glam::DVec2;

/// A pen's round joins are drawn in steps of at most this angle, in radians. A seed's track depends on it.
const PEN_STEP: f64 = 0.12;
/// The same for a ring that is moved. Its joins are far smaller.
const OFFSET_STEP: f64 = 0.28;

/// One point of a pen's path.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Nib {
    /// The middle of the pen.
    pub place: DVec2,
    /// Its diameter there.
    pub width: f64,
}

impl Nib {
    /// Part of the way to another.
    pub fn lerp(self, other: Self, share: f64) -> Self {
        Self {
            place: self.place.lerp(other.place, share),
            width: self.width + (other.width - self.width) * share,
        }
    }
}

/// Cuts a path's corners again and again (Chaikin's method), which leaves a curve with no kink.
///
/// An open path keeps its ends. A closed one comes back with its first point repeated at the end.
pub fn smooth(path: &[Nib], closed: bool, rounds: usize) -> Vec<Nib> {
    let mut path = path.to_vec();
    if closed {
        path.push(path[0]);
    }
    for _ in 0..rounds {
        let mut cut = Vec::new();
        for pair in path.windows(2) {
            cut.extend([pair[0].lerp(pair[1], 0.25), pair[0].lerp(pair[1], 0.75)]);
        }
        if closed {
            cut.push(cut[0]);
        } else if let [first, .., last] = &mut cut[..] {
            (*first, *last) = (path[0], path[path.len() - 1]);
        } else {
            break;
        }
        path = cut;
    }
    path
}

/// Goes anticlockwise round the pen's trace. The outline may cross itself: fill it by the non-zero rule.
/// A path of one point gives a circle.
pub fn outline(path: &[Nib]) -> Vec<DVec2> {
    let mut tour = path.to_vec();
    tour.dedup_by(|nib, last| nib.place.distance(last.place) < 0.01);
    if let [only] = tour[..] {
        tour.push(Nib { place: only.place + DVec2::X * 0.01, ..only });
    }
    let ends = [0, tour.len().saturating_sub(1)];
    for index in (1..ends[1]).rev() {
        tour.push(tour[index]);
    }
    right_edge(&tour, &ends, PEN_STEP)
}

/// A ring moved to its right, or by a negative distance to its left. It may cross itself: what it winds round
/// anticlockwise is inside. No two neighbouring points of the ring are the same.
pub fn offset(ring: &[DVec2], distance: f64) -> Vec<DVec2> {
    let tour: Vec<_> = ring.iter().map(|&place| Nib { place, width: 2.0 * distance }).collect();
    right_edge(&tour, &[], OFFSET_STEP)
}

/// The line that the pen's right edge draws on a closed tour, which turns back on itself at its `ends`.
fn right_edge(tour: &[Nib], ends: &[usize], arc_step: f64) -> Vec<DVec2> {
    let mut edge = Vec::new();
    for (index, nib) in tour.iter().enumerate() {
        let rightward = |from: &Nib, to: &Nib| (from.place - to.place).perp().normalize() * nib.width / 2.0;
        let arriving = rightward(&tour[(index + tour.len() - 1) % tour.len()], nib);
        let leaving = rightward(nib, &tour[(index + 1) % tour.len()]);
        let turn =
            if ends.contains(&index) { PI } else { arriving.perp_dot(leaving).atan2(arriving.dot(leaving)) };
        if turn * nib.width < 0.0 {
            // On the inside of a bend, a detour through the middle keeps all that is covered wound one way.
            edge.extend([nib.place + arriving, nib.place, nib.place + leaving]);
        } else {
            let steps = (turn.abs() / arc_step).ceil().max(1.0);
            let arc = (0..=steps as u32).map(|step| DVec2::from_angle(turn * f64::from(step) / steps));
            edge.extend(arc.map(|rotation| nib.place + rotation.rotate(arriving)));
        }
    }
    edge
}
