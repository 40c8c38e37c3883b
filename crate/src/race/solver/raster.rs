//! Finds, for a whole row of grid points at once, which of them have a move that touches a wall.
//!
//! A move from (x, y) by (vx, vy) touches the wall point (wx, wy) when x = wx − vx × (wy − y) / vy. Along an
//! unbroken piece of wall that x changes without a jump, so the piece blocks every x between the least and the
//! greatest that its corners give. Multiplied by 4 × |vy| those are whole numbers, and the test is exact.

use crate::race::geometry::{Bounds, Corner, QUARTERS, Segment};

/// How many neighbouring values of vx share one pass over the walls.
pub const LANES: usize = 8;

/// The band of the sheet that moves from one row pass through, for one vy and [`LANES`] values of vx.
pub struct Band {
    /// The row, in quarter squares.
    row: i32,
    first_vx: i32,
    /// |vy|, or 1 for level moves.
    scale: i32,
    pub bounds: Bounds,
    /// For each lane, the least and greatest x blocked by the current piece of wall, times 4 × `scale`.
    spans: [[i32; 2]; LANES],
}

impl Band {
    const EMPTY: [[i32; 2]; LANES] = [[i32::MAX, i32::MIN]; LANES];

    pub fn new(y: i32, first_vx: i32, vy: i32) -> Self {
        let (row, end) = (y * QUARTERS, (y + vy) * QUARTERS);
        let bounds = Bounds {
            low: Corner { x: i32::MIN, y: row.min(end) },
            high: Corner { x: i32::MAX, y: row.max(end) },
        };
        Self { row, first_vx, scale: vy.abs().max(1), bounds, spans: Self::EMPTY }
    }

    /// Calls `block` with a lane and the first and last x that some piece of these edges blocks in it.
    pub fn sweep(&mut self, edges: &[Segment], block: &mut dyn FnMut(usize, i32, i32)) {
        let (bottom, top) = (self.bounds.low.y, self.bounds.high.y);
        let mut loose_end = None;
        for edge in edges {
            if edge.from.y > top && edge.to.y > top || edge.from.y < bottom && edge.to.y < bottom {
                continue;
            }
            if loose_end != Some(edge.from) {
                self.end_piece(block);
                self.add_end(edge.from, edge.to);
            }
            loose_end = self.add_end(edge.to, edge.from).then_some(edge.to);
        }
        self.end_piece(block);
    }

    /// Adds one end of an edge, or the point where the edge leaves the band. Says whether it was the end itself.
    fn add_end(&mut self, end: Corner, other: Corner) -> bool {
        let y = end.y.max(self.bounds.low.y).min(self.bounds.high.y);
        let [least, greatest] = if y == end.y {
            [end.x * self.scale; 2]
        } else {
            // On the band's rim the move's own x is whole, so only the whole numbers on either side matter.
            let rise = other.y - end.y;
            let x = (end.x * rise + (other.x - end.x) * (y - end.y)) * rise.signum();
            let (square, scaled) = (QUARTERS * rise.abs(), QUARTERS * self.scale);
            [-(-x).div_euclid(square) * scaled, x.div_euclid(square) * scaled]
        };
        self.widen(least, greatest, (y - self.row).abs());
        if self.bounds.low.y == self.bounds.high.y {
            // A level move is in the band from its start to its end.
            self.widen(least, greatest, QUARTERS);
        }
        y == end.y
    }

    fn widen(&mut self, least: i32, greatest: i32, climbed: i32) {
        let mut drift = self.first_vx * climbed;
        for [low, high] in &mut self.spans {
            if least - drift < *low {
                *low = least - drift;
            }
            if greatest - drift > *high {
                *high = greatest - drift;
            }
            drift += climbed;
        }
    }

    fn end_piece(&mut self, block: &mut dyn FnMut(usize, i32, i32)) {
        if self.spans[0][0] == i32::MAX {
            return;
        }
        let square = QUARTERS * self.scale;
        for (lane, &[low, high]) in self.spans.iter().enumerate() {
            if high >= 0 {
                block(lane, if low > 0 { (low + square - 1) / square } else { 0 }, high / square);
            }
        }
        self.spans = Self::EMPTY;
    }
}
