//! Start and finish lines that fit the road.

use glam::DVec2;

use crate::race::{
    geometry::{Corner, Point, QUARTERS, Segment, Vector},
    sheet::Sheet,
};

/// How far from the asked place a line may be put, in squares.
const REACH: i32 = 2;

/// The line straight across the road near a place, from wall to wall, to be crossed along `heading`.
///
/// It follows a grid line or a diagonal, so that it passes through start places. Of those it is the shortest,
/// so it never lies along the road, and it stops at the first wall, so it never reaches another stretch.
pub fn line_across(sheet: &Sheet, near: DVec2, heading: DVec2) -> Option<Segment> {
    best_line(sheet, near, heading, None)
}

/// A line that takes the place of another after the walls have moved. It keeps its slant unless that has become a poor fit.
pub fn line_replacing(sheet: &Sheet, old: Segment) -> Option<Segment> {
    best_line(sheet, old.middle(), old.leftward(), Some(old.to.place() - old.from.place()))
}

fn best_line(sheet: &Sheet, near: DVec2, heading: DVec2, favoured: Option<DVec2>) -> Option<Segment> {
    let mut best: Option<(f64, Segment)> = None;
    for offset in (-REACH..=REACH).flat_map(|x| (-REACH..=REACH).map(move |y| Vector::new(x, y))) {
        let point = Point::nearest(near) + offset;
        if !sheet.is_road(point.corner()) {
            continue;
        }
        // A diagonal has fewer start places, so it must be clearly shorter to be chosen.
        for (x, y, handicap) in [(0, 1, 1.0), (1, 0, 1.0), (1, 1, 1.2), (1, -1, 1.2)] {
            let (Some(from), Some(to)) =
                (wall_towards(sheet, point, x, y), wall_towards(sheet, point, -x, -y))
            else {
                continue;
            };
            let is_favoured = favoured.is_some_and(|slant| slant.perp_dot(to.place() - from.place()) == 0.0);
            let handicap = if is_favoured { 0.7 } else { handicap };
            let cost = from.place().distance(to.place()) * handicap + 4.0 * point.place().distance(near);
            if best.is_none_or(|(least, _)| cost < least) {
                best = Some((cost, Segment { from, to }));
            }
        }
    }
    best.map(|(_, line)| if line.leftward().dot(heading) < 0.0 { line.reversed() } else { line })
}

/// The first quarter-square point on or behind the wall in one direction, unless that is road again.
fn wall_towards(sheet: &Sheet, point: Point, x: i32, y: i32) -> Option<Corner> {
    let quarters = (sheet.room(point, Vector::new(x, y))? * f64::from(QUARTERS) - 1e-9).ceil() as i32;
    let end = Corner { x: point.corner().x + x * quarters, y: point.corner().y + y * quarters };
    (!sheet.is_road(end)).then_some(end)
}
