//! A program's output as records: rows of a table, labelled lines and closing sentences.

use std::ops::Range;

use super::{
    vocabulary::{self, Label, Meaning, Role},
    words::{Notation, Token},
};
use crate::{motion::lab::LabName, number::Numeral};

/// One printed number.
#[derive(Clone, Copy, Debug)]
pub struct Cell {
    pub value: f64,
    /// How far the true value may be from it: half a unit in its last place.
    pub rounding: f32,
    /// How many significant digits it has.
    digits: u8,
    pub role: Role,
}

impl Cell {
    fn new(numeral: Numeral, role: Role) -> Self {
        Self {
            value: numeral.value,
            rounding: 0.5 * 10_f32.powi(numeral.last_place),
            digits: numeral.digits as u8,
            role,
        }
    }
}

/// What was printed about one moment.
#[derive(Clone, Debug)]
pub struct Record {
    /// Its first line, from 1.
    pub line: u32,
    cells: Range<usize>,
    /// Its numbers have no labels of their own, so they take their roles from their columns.
    is_row: bool,
    /// It claims to be the landing or the stop.
    pub is_final: bool,
}

#[derive(Default)]
pub struct Printout<'a> {
    cells: Vec<Cell>,
    pub records: Vec<Record>,
    /// The lines of words nearest above the table, nearest first. One may be its header.
    pub above: Vec<&'a [u8]>,
    /// The role of each column of the table.
    pub columns: Vec<Role>,
}

impl<'a> Printout<'a> {
    /// Reads a text. A box's starting speed is given so that an echo of it is not taken for a result.
    pub fn read(text: &'a str, lab: LabName, starting_speed: f64) -> Self {
        let notation = Notation::of(text.as_bytes());
        let (mut printout, mut tokens, mut wordy) = (Self::default(), Vec::new(), Vec::new());
        let mut announced = false;
        let ending = if text.contains('\n') { b'\n' } else { b'\r' };
        for (line, number) in text.as_bytes().split(|&byte| byte == ending).zip(1..) {
            notation.split(line, &mut tokens);
            let first = printout.cells.len();
            let (is_row, is_final) = read_line(&tokens, lab, starting_speed, &mut printout.cells);
            announced |= is_final;
            if printout.cells.len() > first {
                let cells = first..printout.cells.len();
                printout.add(Record {
                    line: number,
                    cells,
                    is_row,
                    is_final: std::mem::take(&mut announced),
                });
            } else if !tokens.is_empty() {
                wordy.push((number, line));
            }
        }
        printout.keep_one_table();
        let first_row = printout.records.iter().find(|record| record.is_row).map_or(0, |record| record.line);
        printout.above = wordy
            .iter()
            .rev()
            .filter(|(number, _)| *number < first_row)
            .take(3)
            .map(|&(_, line)| line)
            .collect();
        // A title may speak of the landing too, so only the last record is held to that claim.
        let count = printout.records.len();
        for (record, number) in printout.records.iter_mut().zip(1..) {
            record.is_final &= number == count;
        }
        printout
    }

    /// Labelled lines belong to one record until a label comes round again.
    fn add(&mut self, record: Record) {
        let shares_a_role = |last: &Record| {
            self.cells(last).iter().any(|old| self.cells(&record).iter().any(|new| new.role == old.role))
        };
        let continues =
            self.records.last().is_some_and(|last| !record.is_row && !last.is_row && !shares_a_role(last));
        match self.records.last_mut() {
            Some(last) if continues => {
                (last.cells.end, last.is_final) = (record.cells.end, last.is_final || record.is_final);
            }
            _ => self.records.push(record),
        }
    }

    /// Drops unlabelled numbers that are not as many as most rows have, or that are alone beside labelled results.
    fn keep_one_table(&mut self) {
        let mut tally = [0; 64];
        for row in self.rows() {
            tally[row.len().min(63)] += 1;
        }
        let width = (0..63).max_by_key(|&width| tally[width] * width).unwrap_or(0);
        let stray = tally[width] * width < 3 && self.records.iter().any(|record| !record.is_row);
        self.records.retain(|record| !record.is_row || record.cells.len() == width && !stray);
        self.columns = vec![Role::Other; self.width()];
    }

    pub fn cells(&self, record: &Record) -> &[Cell] {
        &self.cells[record.cells.clone()]
    }

    /// The rows of the table.
    pub fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.records.iter().filter(|record| record.is_row).map(|record| self.cells(record))
    }

    /// How many columns the table has, or 0 if there is none.
    pub fn width(&self) -> usize {
        self.rows().next().map_or(0, <[Cell]>::len)
    }

    /// Gives the table's columns their roles.
    pub fn assign(&mut self, columns: Vec<Role>) {
        for record in self.records.iter().filter(|record| record.is_row) {
            self.cells[record.cells.clone()]
                .iter_mut()
                .zip(&columns)
                .for_each(|(cell, &role)| cell.role = role);
        }
        self.columns = columns;
        self.restore_trailing_zeros();
    }

    /// Many languages print 4.300 as 4.3. Each number is taken to be as precise as the others of its kind.
    /// The last record is left alone, since a summary often has a format of its own.
    fn restore_trailing_zeros(&mut self) {
        let Some((_, records)) = self.records.split_last() else { return };
        let mut finest = [(f32::MAX, 0); Role::Other as usize + 1];
        for cell in records.iter().flat_map(|record| &self.cells[record.cells.clone()]) {
            let (rounding, digits) = &mut finest[cell.role as usize];
            (*rounding, *digits) = (rounding.min(cell.rounding), cell.digits.max(*digits));
        }
        for record in records {
            for cell in self.cells[record.cells.clone()].iter_mut().filter(|cell| cell.digits > 0) {
                let (rounding, digits) = finest[cell.role as usize];
                let finer = (cell.rounding / 10_f32.powi((digits - cell.digits).into())).max(rounding);
                (cell.rounding, cell.digits) = (finer, digits);
            }
        }
    }

    /// Whether every component of the lab's position is printed somewhere.
    pub fn has_position(&self, lab: LabName) -> bool {
        let is_printed = |role: &Role| {
            self.records.iter().any(|record| self.cells(record).iter().any(|cell| cell.role == *role))
        };
        Role::POSITION[..lab.dimensions()].iter().all(is_printed)
    }
}

/// Adds a line's results to `cells`. Says whether it is a table's row, and whether it speaks of the end.
fn read_line(tokens: &[Token<'_>], lab: LabName, starting_speed: f64, cells: &mut Vec<Cell>) -> (bool, bool) {
    let numerals = || {
        tokens
            .iter()
            .filter_map(|token| if let Token::Number(numeral) = token { Some(*numeral) } else { None })
    };
    let mut line = Labeller {
        lab,
        label: Label::default(),
        initial: false,
        words: 0,
        group: Vec::new(),
        cells: Vec::new(),
        unlabelled: 0,
    };
    let has_words = numerals().count() < tokens.len();
    let is_final = has_words && line.read(tokens);
    // A row may carry a remark, or begin with "Step".
    let opens_like_a_row = match tokens {
        [Token::Word(word), Token::Number(_), ..] => {
            matches!(vocabulary::meaning(word).0, Some(Meaning::Step | Meaning::Time))
        }
        _ => matches!(tokens, [Token::Number(_), ..]),
    };
    let is_row = !has_words || opens_like_a_row && line.unlabelled > 1;
    if is_row {
        cells.extend(numerals().map(|numeral| Cell::new(numeral, Role::Other)));
    } else {
        cells.extend(line.cells.iter().filter(|cell| {
            cell.role != Role::Other && (cell.role, cell.value) != (Role::Vx, starting_speed)
        }));
    }
    (is_row, is_final)
}

/// Gives each number in a line the role that the words round it suggest.
struct Labeller {
    lab: LabName,
    label: Label,
    /// The next numbers are inputs.
    initial: bool,
    /// Words since the label.
    words: usize,
    /// Numbers with only units between them.
    group: Vec<Numeral>,
    cells: Vec<Cell>,
    unlabelled: usize,
}

impl Labeller {
    /// Says whether the line speaks of the end.
    fn read(&mut self, tokens: &[Token<'_>]) -> bool {
        let (mut is_final, mut at) = (false, 0);
        while let Some(&token) = tokens.get(at) {
            at += 1;
            let next = tokens.get(at).copied();
            match token {
                Token::Number(numeral) => {
                    let unit = if let Some(Token::Word(word)) = next { vocabulary::unit(word) } else { None };
                    at += usize::from(unit.is_some());
                    self.number(numeral, unit);
                }
                Token::Word(word) => {
                    self.end_group();
                    self.words += 1;
                    match vocabulary::meaning(word) {
                        (Some(Meaning::Aside), _) => break,
                        (Some(Meaning::Final), _) => (is_final, self.initial) = (true, false),
                        (Some(Meaning::Initial), _) => self.initial = true,
                        // "a" and "I" are only symbols when a number follows.
                        (Some(Meaning::Unchecked | Meaning::Step), _)
                            if word.len() == 1 && !matches!(next, Some(Token::Number(_))) => {}
                        (Some(Meaning::Step), _) if self.label.meaning == Some(Meaning::Time) => {
                            self.label.meaning = Some(Meaning::Unchecked);
                        }
                        (None, None) => {}
                        (meaning, axis) => {
                            (self.label, self.words) = (
                                Label {
                                    meaning: meaning.or(self.label.meaning),
                                    axis: axis.or(self.label.axis),
                                },
                                0,
                            );
                        }
                    }
                }
            }
        }
        self.end_group();
        is_final
    }

    fn number(&mut self, numeral: Numeral, unit: Option<Meaning>) {
        if self.label.meaning == Some(Meaning::Unchecked) && self.words > 2 {
            self.label = Label::default();
        }
        let stands_alone = |meaning| matches!(meaning, Some(Meaning::Time | Meaning::Step));
        if stands_alone(unit) {
            self.end_group();
        }
        // A unit is surer than a word some way back.
        if unit.is_some() && self.label.meaning != Some(Meaning::Unchecked) {
            self.label.meaning = unit;
        }
        self.group.push(numeral);
        if stands_alone(self.label.meaning) {
            self.end_group();
        }
    }

    fn end_group(&mut self) {
        if self.group.is_empty() {
            return;
        }
        let is_labelled = self.label.meaning.is_some() || self.label.axis.is_some();
        let vector = self.group.len() == 3 && (is_labelled || self.lab == LabName::Rocket);
        let roles = self.label.roles(self.lab, vector);
        let fits = roles.len() == self.group.len() && (is_labelled || vector);
        if !fits {
            self.unlabelled += self.group.len();
        } else if !self.initial {
            self.cells.extend(self.group.iter().zip(roles).map(|(&numeral, &role)| Cell::new(numeral, role)));
        }
        (self.label, self.initial) = (Label::default(), false);
        self.group.clear();
    }
}
