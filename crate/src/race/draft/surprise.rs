//! Random tracks that can always be driven.

use fastrand::Rng;
use glam::DVec2;

use super::{Draft, stroke::Middle};
use crate::race::{
    geometry::{Point, Vector},
    shape::{Nib, Region, outline, smooth},
    track::TrackError,
};

/// The road follows a loop on a coarse grid. The grid's pitch leaves ground between any two stretches.
struct Level {
    name: &'static str,
    columns: i32,
    rows: i32,
    pitch: f64,
    /// The narrowest and widest road.
    widths: [f64; 2],
    /// How many of the grid's points the loop goes through.
    points: usize,
}

const LEVELS: [Level; 3] = [
    Level { name: "Easy", columns: 4, rows: 3, pitch: 13.0, widths: [6.5, 8.0], points: 8 },
    Level { name: "Medium", columns: 5, rows: 4, pitch: 11.0, widths: [4.5, 6.5], points: 16 },
    Level { name: "Hard", columns: 7, rows: 5, pitch: 9.0, widths: [3.0, 5.0], points: 28 },
];

impl Draft {
    /// The track for a seed, at a difficulty from 0 to 2.
    pub fn surprise(seed: u32, difficulty: usize) -> Result<Self, TrackError> {
        let level = &LEVELS[difficulty.min(LEVELS.len() - 1)];
        let mut rng = Rng::with_seed(u64::from(seed) << 2 | difficulty as u64);
        let mut route = random_loop(level, &mut rng);
        let closed = rng.u32(..3) > 0;
        // Begin in the middle of a straight, where the start line will be square to the grid.
        let count = route.len();
        let is_straight =
            |at: usize| route[(at + 1) % count] - route[at] == route[at] - route[(at + count - 1) % count];
        let offset = rng.u32(..count as u32) as usize;
        let first = (offset..offset + count).map(|at| at % count).find(|&at| is_straight(at)).unwrap_or(0);
        route = (0..count).map(|step| route[(first + step) % count]).collect();
        let margin = (level.widths[1] / 2.0 + level.pitch * 0.14 + 1.0).ceil();
        let mut guides = Vec::new();
        for (index, point) in route.iter().enumerate() {
            let jitter =
                (DVec2::new(rng.f64(), rng.f64()) - 0.5) * level.pitch * if index < 2 { 0.0 } else { 0.26 };
            let share = if index < 2 { 1.0 } else { rng.f64() };
            let width = level.widths[0] + (level.widths[1] - level.widths[0]) * share;
            guides.push(Nib { place: point.place() * level.pitch + margin + jitter, width });
        }
        let middle = Middle { nibs: smooth(&guides, closed, 4), closed };
        let size = |points: i32| (f64::from(points - 1) * level.pitch + 2.0 * margin) as i32;
        let blank =
            Self::blank(&format!("{} surprise {seed}", level.name), size(level.columns), size(level.rows))?;
        Ok(blank.with_road(&Region::covered_by(&[outline(&middle.nibs)]))?.with_lines_along(&middle))
    }
}

/// Grows a loop that never meets itself, by pushing one side of it out at a time.
fn random_loop(level: &Level, rng: &mut Rng) -> Vec<Point> {
    let corner = Point::new(rng.i32(0..level.columns - 1), rng.i32(0..level.rows - 1));
    let mut route = [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(x, y)| corner + Vector::new(x, y)).to_vec();
    let wanted = level.points + 2 * rng.u32(..2) as usize;
    for _ in 0..1000 {
        let at = rng.u32(..route.len() as u32) as usize;
        let (from, to) = (route[at], route[(at + 1) % route.len()]);
        let outwards = Vector::new(to.y - from.y, from.x - to.x);
        let is_free = |p: &Point| {
            (0..level.columns).contains(&p.x) && (0..level.rows).contains(&p.y) && !route.contains(p)
        };
        if route.len() < wanted && [from + outwards, to + outwards].iter().all(is_free) {
            route.insert(at + 1, to + outwards);
            route.insert(at + 1, from + outwards);
        }
    }
    if rng.bool() {
        route.reverse();
    }
    route
}
