//! Measuring in the plane, in floats.

use glam::DVec2;

use crate::number::held;

/// The place between two others that is nearest to a third.
pub fn nearest_on_segment(place: DVec2, from: DVec2, to: DVec2) -> DVec2 {
    let along = to - from;
    from + along * held((place - from).dot(along) / along.length_squared(), 0.0, 1.0)
}

/// How far a place is from the segment between two others.
pub fn distance_to_segment(place: DVec2, from: DVec2, to: DVec2) -> f64 {
    place.distance(nearest_on_segment(place, from, to))
}
