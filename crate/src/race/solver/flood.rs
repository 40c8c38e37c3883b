//! Every state that a car can be in after one move, two moves and so on, each kept the first time that it is met.

use std::ops::Range;

use fastrand::Rng;

use super::{
    Line, Reach, TooLarge,
    masks::{Grid, Masks},
};
use crate::race::{
    geometry::{Point, Segment, Vector},
    rules::{Course, Outcome, State},
};

/// Up to 64 positions in one row.
#[derive(Clone, Copy)]
#[repr(C, packed(2))]
struct Chunk {
    bits: u64,
    word: u16,
}

/// Cars with the same velocity and count of crossings.
#[derive(Clone)]
struct Group {
    velocity: Vector,
    crossings: i32,
    chunks: Range<usize>,
}

/// The states that are first met after some number of moves.
#[derive(Clone, Default)]
struct Level {
    groups: Vec<Group>,
    chunks: Vec<Chunk>,
}

impl Level {
    fn add(&mut self, grid: &Grid, car: State) {
        let (word, bits) = grid.locate(car.position);
        self.chunks.push(Chunk { bits, word: word as u16 });
        self.close_group(car.velocity, car.crossings, self.chunks.len() - 1);
    }

    /// Makes a group of the chunks from `first` on, if there are any.
    fn close_group(&mut self, velocity: Vector, crossings: i32, first: usize) {
        match self.groups.last_mut() {
            Some(last) if (last.velocity, last.crossings) == (velocity, crossings) => {
                last.chunks.end = self.chunks.len();
            }
            _ if first < self.chunks.len() => {
                self.groups.push(Group { velocity, crossings, chunks: first..self.chunks.len() });
            }
            _ => {}
        }
    }

    fn chunks(&self, group: &Group) -> &[Chunk] {
        &self.chunks[group.chunks.clone()]
    }
}

/// The moves made so far that end with one count of crossings: for each velocity, a bitboard of where they began.
struct Layer {
    crossings: i32,
    boards: Vec<Vec<u64>>,
}

/// A set of positions that can list its words without looking at the empty ones.
struct Scratch {
    bits: Vec<u64>,
    words: Vec<u16>,
}

pub struct Flood {
    grid: Grid,
    levels: Vec<Level>,
    made: Vec<Layer>,
    scratch: Scratch,
    /// For each velocity, the groups of the last level that can change to it.
    sources: Vec<Vec<u32>>,
    /// A car of the last level that can finish, its last move, and how many such moves it was drawn from.
    finisher: Option<(State, Vector, u32)>,
    bytes: usize,
}

impl Flood {
    pub fn new(masks: &Masks<'_>, cars: &[State]) -> Self {
        let grid = masks.grid;
        let mut first = Level::default();
        for &car in cars {
            first.add(&grid, car);
        }
        let scratch = Scratch { bits: vec![0; grid.words], words: Vec::new() };
        let sources = vec![Vec::new(); grid.velocities()];
        Self { grid, levels: vec![first], made: Vec::new(), scratch, sources, finisher: None, bytes: 0 }
    }

    fn last(&self) -> &Level {
        &self.levels[self.depth()]
    }

    /// How many moves ahead it has looked.
    pub fn depth(&self) -> usize {
        self.levels.len() - 1
    }

    pub fn has_finisher(&self) -> bool {
        self.finisher.is_some()
    }

    pub fn has_car_at_rest(&self) -> bool {
        self.last().groups.iter().any(|group| group.velocity == Vector::ZERO)
    }

    pub fn is_over(&self) -> bool {
        self.has_finisher() || self.last().groups.is_empty()
    }

    /// Makes every move from the last level. Unless one of them finishes, their results become the next.
    pub fn advance(
        &mut self,
        masks: &mut Masks<'_>,
        rng: &mut Rng,
        memory_limit: usize,
    ) -> Result<(), TooLarge> {
        let rules = masks.course().rules();
        let last = self.levels.pop().unwrap_or_default();
        let mut next = Level::default();
        let counts = || last.groups.iter().map(|group| group.crossings);
        for crossings in (counts().min().unwrap_or(0)..=counts().max().unwrap_or(0)).rev() {
            for (index, group) in
                last.groups.iter().enumerate().filter(|(_, group)| group.crossings == crossings)
            {
                let (xs, ys) =
                    (rules.next_components(group.velocity.x), rules.next_components(group.velocity.y));
                for y in ys {
                    let [left, right] =
                        [*xs.start(), *xs.end()].map(|x| self.grid.index_of(Vector::new(x, y)));
                    for sources in &mut self.sources[left..=right] {
                        sources.push(index as u32);
                    }
                }
            }
            for velocity in 0..self.sources.len() {
                if !self.sources[velocity].is_empty() {
                    self.gather(&last, velocity);
                    self.make_moves(masks, rng, velocity, crossings, &mut next);
                    if masks.bytes + self.bytes + 3 * size_of_val(&next.chunks[..]) > memory_limit {
                        return Err(TooLarge);
                    }
                }
            }
        }
        self.levels.push(last);
        if !self.has_finisher() {
            self.bytes += size_of_val(&next.chunks[..]) + size_of_val(&next.groups[..]);
            // A copy has no spare capacity.
            self.levels.push(next.clone());
        }
        Ok(())
    }

    /// Puts every position from which a car can change to this velocity in the scratch board.
    fn gather(&mut self, last: &Level, velocity: usize) {
        let Scratch { bits, words } = &mut self.scratch;
        let bits = &mut bits[..];
        for &source in &self.sources[velocity] {
            for chunk in last.chunks(&last.groups[source as usize]) {
                let gathered = &mut bits[chunk.word as usize];
                if *gathered == 0 {
                    words.push(chunk.word);
                }
                *gathered |= chunk.bits;
            }
        }
        self.sources[velocity].clear();
    }

    /// Moves every car in the scratch board by a velocity, and empties the board.
    fn make_moves(
        &mut self,
        masks: &mut Masks<'_>,
        rng: &mut Rng,
        index: usize,
        crossings: i32,
        next: &mut Level,
    ) {
        let (course, velocity) = (masks.course(), self.grid.velocity_at(index));
        let layer = self.layer(crossings, index);
        let board = masks.board(index, &self.scratch.words);
        let (first, mut at_line) = (next.chunks.len(), Vec::new());
        let (words_on, bits_on) = self.grid.shift(velocity);
        // A car that has crossed the line more often is never worse off, so its moves stand for this layer's too.
        // That is also what ends a search in which cars can circle the wrong way for ever.
        let (ahead, own) = self.made.split_at_mut(layer);
        let (made, scratch) = (&mut own[0].boards[index][..], &mut self.scratch.bits[..]);
        for &word in &self.scratch.words {
            let word = word as usize;
            let (cars, mask) = (scratch[word], board[word]);
            scratch[word] = 0;
            if cars & !mask.clear != 0 && cars & mask.at_line() != 0 {
                at_line.extend(self.grid.points(word, cars & mask.at_line()));
            }
            let mut new = cars & mask.clear & !made[word];
            if new == 0 {
                continue;
            }
            made[word] |= new;
            for layer in &*ahead {
                new &= !layer.boards[index].get(word).copied().unwrap_or(0);
            }
            let landing = word.wrapping_add_signed(words_on) as u16;
            let (low, high) = (new << bits_on, new >> 1 >> (63 - bits_on));
            if low != 0 {
                next.chunks.push(Chunk { bits: low, word: landing });
            }
            if high != 0 {
                next.chunks.push(Chunk { bits: high, word: landing.wrapping_add(1) });
            }
        }
        self.scratch.words.clear();
        next.close_group(velocity, crossings, first);
        for position in at_line {
            let car = State { position, velocity, crossings };
            match course.attempt(car, velocity) {
                Outcome::Lands(landed) if self.is_new(position, index, landed.crossings) => {
                    next.add(&self.grid, landed);
                }
                Outcome::Finishes(_) => {
                    // Each finishing move has the same chance of being the one that is kept.
                    let (kept, last_move, rivals) = self.finisher.unwrap_or((car, velocity, 0));
                    let (kept, last_move) =
                        if rng.u32(..=rivals) == 0 { (car, velocity) } else { (kept, last_move) };
                    self.finisher = Some((kept, last_move, rivals + 1));
                }
                _ => {}
            }
        }
    }

    /// Where the layer for a count of crossings is, with a board ready for a velocity. Higher counts come first.
    fn layer(&mut self, crossings: i32, velocity: usize) -> usize {
        let at = self.made.iter().take_while(|layer| layer.crossings > crossings).count();
        if self.made.get(at).is_none_or(|layer| layer.crossings != crossings) {
            self.made.insert(at, Layer { crossings, boards: vec![Vec::new(); self.grid.velocities()] });
        }
        let board = &mut self.made[at].boards[velocity];
        if board.is_empty() {
            *board = vec![0; self.grid.words];
            self.bytes += size_of_val(&board[..]);
        }
        at
    }

    /// Records one move, and says whether it is better than any like it so far.
    fn is_new(&mut self, from: Point, velocity: usize, crossings: i32) -> bool {
        let (layer, (word, bit)) = (self.layer(crossings, velocity), self.grid.locate(from));
        let has = |layer: &Layer| layer.boards[velocity].get(word).is_some_and(|bits| bits & bit != 0);
        let is_new = !self.made[..=layer].iter().any(has);
        self.made[layer].boards[velocity][word] |= bit;
        is_new
    }

    /// Walks back from the finish, choosing at random wherever two ways are equally fast.
    pub fn line(&self, course: &Course, rng: &mut Rng) -> Option<Line> {
        let (mut car, last_move, _) = self.finisher?;
        let mut velocities = vec![last_move];
        for (depth, level) in self.levels.iter().enumerate().rev() {
            let (word, bit) = self.grid.locate(car.position);
            let leads_on = |group: &&Group| {
                let can_become = |from, to| course.rules().next_components(from).contains(&to);
                group.crossings == car.crossings
                    && can_become(group.velocity.x, velocities[0].x)
                    && can_become(group.velocity.y, velocities[0].y)
                    && level
                        .chunks(group)
                        .iter()
                        .any(|chunk| chunk.word as usize == word && chunk.bits & bit != 0)
            };
            let ways: Vec<&Group> = level.groups.iter().filter(leads_on).collect();
            car.velocity = ways[rng.u32(..ways.len() as u32) as usize].velocity;
            if depth > 0 {
                velocities.insert(0, car.velocity);
                car.position = car.position - car.velocity;
                car.crossings -= course
                    .track()
                    .crossing(Segment::path(car.position, car.velocity))
                    .map_or(0, |(way, _)| way);
            }
        }
        Some(Line { from: car, velocities })
    }

    /// Everywhere that a car has stood.
    pub fn reach(&self) -> Reach {
        let (mut stood, mut furthest) = (vec![0; self.grid.words], Point::default());
        for level in &self.levels {
            for &Chunk { bits, word } in &level.chunks {
                let stood = &mut stood[word as usize];
                furthest = self.grid.points(word as usize, bits & !*stood).next().unwrap_or(furthest);
                *stood |= bits;
            }
        }
        let mut rows: Vec<[Point; 2]> = Vec::new();
        for (word, &bits) in stood.iter().enumerate() {
            for point in self.grid.points(word, bits) {
                match rows.last_mut() {
                    Some([_, end]) if point - *end == Vector::new(1, 0) => *end = point,
                    _ => rows.push([point, point]),
                }
            }
        }
        Reach { rows, furthest }
    }
}
