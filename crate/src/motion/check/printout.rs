//! A program's output as records: rows of a table, labelled lines and closing sentences.

use std::ops::Range;

use super::{crash, line::read_line, vocabulary::Role, words::Notation};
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
    pub fn new(numeral: Numeral, role: Role) -> Self {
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
    /// The text has an error report, which was not read.
    pub crashed: bool,
}

impl<'a> Printout<'a> {
    /// Reads a text. A box's starting speed is given so that an echo of it is not taken for a result.
    pub fn read(text: &'a str, lab: LabName, starting_speed: f64) -> Self {
        let notation = Notation::of(text.as_bytes());
        let (mut printout, mut tokens, mut wordy) = (Self::default(), Vec::new(), Vec::new());
        let mut announced = false;
        let ending = if text.contains('\n') { b'\n' } else { b'\r' };
        let lines: Vec<&[u8]> = text.as_bytes().split(|&byte| byte == ending).collect();
        for (&line, number) in lines.iter().zip(1..) {
            if crash::is_report(&lines, number as usize - 1) {
                printout.crashed = true;
                continue;
            }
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
        // A time with nothing beside it is a remark, such as a burn time in a title, unless it closes the text.
        let (cells, last_line) = (&printout.cells, printout.records.last().map(|record| record.line));
        printout.records.retain(|record| {
            record.is_row
                || Some(record.line) == last_line
                || cells[record.cells.clone()].iter().any(|cell| cell.role.quantity().is_some())
        });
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
