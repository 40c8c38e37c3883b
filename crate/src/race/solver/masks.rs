//! For each velocity, the grid points from which that move touches nothing. Rows are worked out when first needed.

use super::raster::{Band, LANES};
use crate::race::{
    geometry::{Point, Vector},
    rules::Course,
};

/// How grid points and velocities are numbered. Each row of the sheet begins a new word of a bitboard.
#[derive(Clone, Copy)]
pub struct Grid {
    words_per_row: usize,
    /// How many words a bitboard has.
    pub words: usize,
    /// No car on this sheet can try a larger component than these.
    top: Vector,
    /// Velocities in a row of their table: a multiple of [`LANES`].
    columns: usize,
}

impl Grid {
    fn new(course: &Course) -> Self {
        let (sheet, speed_up) = (course.track().sheet(), course.rules().speed_up);
        // Reaching a speed from zero takes at least that speed + (speed − speed_up) + … squares in one direction.
        let run_up = |speed: i32| (1..=speed).rev().step_by(speed_up as usize).sum::<i32>();
        let top = |squares: i32| {
            (0..squares).take_while(|&speed| run_up(speed) < squares).count() as i32 + speed_up
        };
        let top = Vector::new(top(sheet.width()), top(sheet.height()));
        let words_per_row = sheet.width() as usize / 64 + 1;
        let columns = (2 * top.x as usize + 1).next_multiple_of(LANES);
        Self { words_per_row, words: words_per_row * (sheet.height() as usize + 1), top, columns }
    }

    /// How many velocities there are.
    pub fn velocities(&self) -> usize {
        self.columns * (2 * self.top.y as usize + 1)
    }

    pub fn index_of(&self, velocity: Vector) -> usize {
        (velocity.y + self.top.y) as usize * self.columns + (velocity.x + self.top.x) as usize
    }

    pub fn velocity_at(&self, index: usize) -> Vector {
        Vector::new((index % self.columns) as i32, (index / self.columns) as i32) - self.top
    }

    /// The word that holds a point, and its bit there.
    pub fn locate(&self, point: Point) -> (usize, u64) {
        (point.y as usize * self.words_per_row + point.x as usize / 64, 1 << (point.x % 64))
    }

    /// The points whose bits are set in a word.
    pub fn points(&self, word: usize, bits: u64) -> impl Iterator<Item = Point> + use<> {
        let (left, y) = (word % self.words_per_row * 64, word / self.words_per_row);
        let remaining = std::iter::successors(Some(bits), |bits| Some(bits & bits.wrapping_sub(1)));
        remaining
            .take_while(|&bits| bits != 0)
            .map(move |bits| Point::new(left as i32 + bits.trailing_zeros() as i32, y as i32))
    }

    /// How far a move carries a bit: whole words, and then bits.
    pub fn shift(&self, velocity: Vector) -> (isize, u32) {
        (
            velocity.y as isize * self.words_per_row as isize + (velocity.x >> 6) as isize,
            (velocity.x & 63) as u32,
        )
    }
}

/// One word of one velocity's mask. It is packed, since these take up half of the solver's memory.
#[derive(Clone, Copy, Default)]
#[repr(C, packed(4))]
pub struct Mask {
    /// The points whose move touches neither a wall nor the finish line.
    pub clear: u64,
    /// The first bit whose move touches the finish line, and how many do.
    line: [u8; 2],
    pub known: bool,
}

impl Mask {
    /// The points whose move touches the finish line. The game's own rules decide what becomes of those.
    pub fn at_line(self) -> u64 {
        let [first, count] = self.line;
        if count == 0 { 0 } else { u64::MAX >> (64 - count) << first }
    }
}

pub struct Masks<'a> {
    course: &'a Course,
    pub grid: Grid,
    /// For each velocity, a mask for each word, or nothing yet.
    boards: Vec<Vec<Mask>>,
    /// The memory that they take.
    pub bytes: usize,
}

impl<'a> Masks<'a> {
    pub fn new(course: &'a Course) -> Self {
        let grid = Grid::new(course);
        Self { course, grid, boards: vec![Vec::new(); grid.velocities()], bytes: 0 }
    }

    pub fn course(&self) -> &'a Course {
        self.course
    }

    /// One velocity's masks, of which at least these words are known.
    pub fn board(&mut self, velocity: usize, words: &[u16]) -> &[Mask] {
        let first = velocity / LANES * LANES;
        if self.boards[velocity].is_empty() {
            self.boards[first..first + LANES].fill(vec![Mask::default(); self.grid.words]);
            self.bytes += LANES * self.grid.words * size_of::<Mask>();
        }
        for &word in words {
            if !self.boards[velocity][word as usize].known {
                self.learn_row(first, word as usize / self.grid.words_per_row);
            }
        }
        &self.boards[velocity]
    }

    fn learn_row(&mut self, first: usize, y: usize) {
        let (track, words) = (self.course.track(), self.grid.words_per_row);
        let velocity = self.grid.velocity_at(first);
        let boards = &mut self.boards[first..first + LANES];
        for board in &mut *boards {
            board[y * words..][..words].fill(Mask { clear: u64::MAX, line: [0, 0], known: true });
        }
        let mut block = |lane: usize, mut x: i32, last: i32, is_line: bool| {
            while x <= last && x < 64 * words as i32 {
                let (bit, count) = (x % 64, if last < x | 63 { last - x + 1 } else { 64 - x % 64 });
                let mask = &mut boards[lane][y * words + x as usize / 64];
                mask.clear &= !(u64::MAX >> (64 - count) << bit);
                if is_line {
                    mask.line = [bit as u8, count as u8];
                }
                x += count;
            }
        };
        let mut band = Band::new(y as i32, velocity.x, velocity.y);
        band.sweep(&track.sheet().edges_near(band.bounds), &mut |lane, x, last| {
            block(lane, x, last, false);
        });
        band.sweep(&[track.finish()], &mut |lane, x, last| block(lane, x, last, true));
    }
}
