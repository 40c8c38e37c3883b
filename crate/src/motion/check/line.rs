//! Finds the results in one line: a row of a table, labelled numbers or a sentence.

use super::{
    printout::Cell,
    vocabulary::{self, Label, Meaning, Role},
    words::Token,
};
use crate::{motion::lab::LabName, number::Numeral};

/// Adds a line's results to `cells`. Says whether it is a table's row, and whether it speaks of the end.
pub fn read_line(
    tokens: &[Token<'_>],
    lab: LabName,
    starting_speed: f64,
    cells: &mut Vec<Cell>,
) -> (bool, bool) {
    let numerals = || {
        tokens
            .iter()
            .filter_map(|token| if let Token::Number(numeral) = token { Some(*numeral) } else { None })
    };
    let mut line = Labeller {
        lab,
        label: Label::default(),
        initial: false,
        is_final: false,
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
    /// The line speaks of the end.
    is_final: bool,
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
        let mut at = 0;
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
                        (Some(Meaning::Final), _) => (self.is_final, self.initial) = (true, false),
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
        self.is_final
    }

    fn number(&mut self, numeral: Numeral, unit: Option<Meaning>) {
        if self.label.meaning == Some(Meaning::Unchecked) && self.words > 2 {
            self.label = Label::default();
        }
        let stands_alone = |meaning| matches!(meaning, Some(Meaning::Time | Meaning::Step));
        // A length after a parameter is a new number, and not the next component of that one.
        if stands_alone(unit)
            || unit == Some(Meaning::Position) && self.label.meaning == Some(Meaning::Unchecked)
        {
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
        if self.lab == LabName::Box && self.is_final && self.label.meaning.is_none() {
            // The box's answer is a distance.
            self.label.meaning = Some(Meaning::Position);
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
