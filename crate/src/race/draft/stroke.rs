//! What a shaky stroke was meant to be.

use glam::DVec2;

use crate::{
    number::held,
    race::{
        shape::{Nib, Region, length, outline, resample, smooth},
        sheet::Sheet,
    },
};

/// The narrowest and widest road that a stroke lays, in squares.
const WIDTHS: [f64; 2] = [3.0, 12.0];
/// The ground that is kept between two stretches of road, in squares.
const VERGE: f64 = 1.25;
/// A longer stroke is looked at more coarsely, since every point is compared with every other.
const MOST_POINTS: f64 = 800.0;

/// The middle of a road.
pub struct Middle {
    /// Its points in driving order. A closed one ends where it began.
    pub nibs: Vec<Nib>,
    /// Whether it is a loop.
    pub closed: bool,
}

/// The places, each moved to at least `margin` inside the sheet. Never empty.
pub fn on_sheet(sheet: &Sheet, path: &[DVec2], margin: f64) -> Vec<DVec2> {
    let size = sheet.bounds().high.place();
    let margin = DVec2::splat(margin).min(size / 2.0);
    let mut places: Vec<DVec2> = path.iter().map(|place| place.max(margin).min(size - margin)).collect();
    if places.is_empty() {
        places.push(margin);
    }
    places
}

/// A smooth road along a stroke. It is narrowed where that keeps two stretches from running together.
pub fn road(sheet: &Sheet, stroke: &[DVec2], width: f64) -> Middle {
    let width = held(width, WIDTHS[0], WIDTHS[1]);
    let (path, closed) = closed_up(&on_sheet(sheet, stroke, width / 2.0 + 0.5), width);
    let path = steadied(path, closed, 14);
    let room = clearance(&path, closed) - VERGE;
    let width = if room >= WIDTHS[0] { width.min(room) } else { width };
    Middle { nibs: rounded(&path, closed, width), closed }
}

/// The ground that a stroke covers, and all that it goes round.
pub fn island(sheet: &Sheet, stroke: &[DVec2], width: f64) -> Region {
    let (path, closed) = closed_up(&on_sheet(sheet, stroke, 0.0), 1.0);
    if closed {
        return enclosure(sheet, stroke);
    }
    Region::covered_by(&[outline(&rounded(&steadied(path, false, 2), false, width))])
}

/// The area inside a stroke, whose ends are joined however far apart they are.
pub fn enclosure(sheet: &Sheet, stroke: &[DVec2]) -> Region {
    let (mut path, _) = closed_up(&on_sheet(sheet, stroke, 0.0), 1.5);
    path.push(path[0]);
    let mut path = evenly(&path);
    path.pop();
    Region::covered_by(&[rounded(&steadied(path, true, 2), true, 0.0).iter().map(|nib| nib.place).collect()])
}

fn evenly(path: &[DVec2]) -> Vec<DVec2> {
    resample(path, held(length(path) / 12.0, 0.1, 1.0).max(length(path) / MOST_POINTS))
}

/// Evenly spaced points of a stroke, and whether it comes back to within `reach` of its start.
/// If so, any overshoot is cut off and any gap is bridged.
fn closed_up(stroke: &[DVec2], reach: f64) -> (Vec<DVec2>, bool) {
    let path = evenly(stroke);
    let (total, ends) = (length(&path), path.len() / 6 + 1);
    let mut nearest = (reach.max(total * 0.05).min(total * 0.2), None);
    for head in 0..ends {
        for tail in path.len() - ends..path.len() {
            // Two stretches that merely pass each other are not a loop: one of the stroke's own ends must be there.
            let gap = path[head].distance(path[tail]);
            if (head == 0 || tail == path.len() - 1) && gap < nearest.0 {
                nearest = (gap, Some((head, tail)));
            }
        }
    }
    // What is cut off must only retrace the loop. A stroke that crosses itself and goes on elsewhere stays whole.
    let only_retraces = |&(head, tail): &(usize, usize)| {
        let is_on_loop =
            |cut: &DVec2| path[head..=tail].iter().any(|kept| kept.distance(*cut) < reach.max(2.0));
        path[..head].iter().chain(&path[tail..]).all(is_on_loop)
    };
    let Some((head, tail)) = nearest.1.filter(only_retraces) else { return (path, false) };
    let mut ring = evenly(&[&path[head..=tail], &path[head..=head]].concat());
    ring.pop();
    (ring, true)
}

/// Irons out the shake of a hand, by averaging each point with its neighbours again and again.
fn steadied(mut path: Vec<DVec2>, closed: bool, rounds: usize) -> Vec<DVec2> {
    let count = path.len();
    for _ in 0..rounds {
        let old = path.clone();
        for index in (0..count).filter(|&index| closed || (index > 0 && index + 1 < count)) {
            path[index] =
                (old[(index + count - 1) % count] + old[index] * 2.0 + old[(index + 1) % count]) / 4.0;
        }
    }
    path
}

/// How close the path comes to a part of itself that is much further away by road.
fn clearance(path: &[DVec2], closed: bool) -> f64 {
    let spacing = length(path) / path.len() as f64;
    let mut least = f64::INFINITY;
    for (index, place) in path.iter().enumerate() {
        for (other, gap) in path[index..].iter().zip(0_usize..) {
            let by_road = if closed { gap.min(path.len() - gap) } else { gap } as f64 * spacing;
            let direct = place.distance(*other);
            if by_road > 1.45 * direct + 1.0 {
                least = least.min(direct);
            }
        }
    }
    least
}

fn rounded(path: &[DVec2], closed: bool, width: f64) -> Vec<Nib> {
    smooth(&path.iter().map(|&place| Nib { place, width }).collect::<Vec<_>>(), closed, 1)
}
