//! From curves to walls: the geometry of drawing a raceway. Lengths are in squares.

mod line;
mod outline;
mod region;
mod snap;

pub use line::{line_across, line_replacing};
pub use outline::{Nib, outline, smooth};
pub use region::Region;

use glam::DVec2;

/// Evenly spaced places along a path, at most `spacing` apart, with both its ends. The path is not empty.
pub fn resample(path: &[DVec2], spacing: f64) -> Vec<DVec2> {
    let total = length(path);
    let spacing = total / (total / spacing).ceil().max(1.0);
    let (mut places, mut ahead) = (vec![path[0]], spacing);
    for ends in path.windows(2) {
        let span = ends[0].distance(ends[1]);
        while ahead < span - 1e-9 {
            places.push(ends[0].lerp(ends[1], ahead / span));
            ahead += spacing;
        }
        ahead -= span;
    }
    places.push(path[path.len() - 1]);
    places
}

/// The length of a path.
pub fn length(path: &[DVec2]) -> f64 {
    path.windows(2).map(|ends| ends[0].distance(ends[1])).sum()
}
