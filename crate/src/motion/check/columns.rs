//! Works out what a table's columns are: from its header, or else from the numbers themselves.

use super::{
    printout::{Cell, Printout},
    variant::Variant,
    vocabulary::{self, Label, Meaning, Role},
    words::{Notation, Token},
};
use crate::motion::lab::LabName;

/// How many rows are looked at to recognise a column.
const SAMPLED_ROWS: usize = 5;
/// A column within this share of a quantity, all along the sampled rows, is that quantity.
const LIKENESS: f64 = 0.3;

/// Ways to read the columns, likeliest first, and whether the first is beyond doubt.
pub fn guess(printout: &Printout, lab: LabName, lesson: &Variant) -> (Vec<Vec<Role>>, bool) {
    let width = printout.width();
    if width == 0 {
        return (vec![Vec::new()], true);
    }
    if let Some(roles) = printout.above.iter().find_map(|line| from_header(line, lab, width)) {
        return (vec![roles], true);
    }
    let rows: Vec<&[Cell]> = printout.rows().take(SAMPLED_ROWS).collect();
    let unknown = vec![Role::Other; width];
    let only = |column: usize, role| {
        let mut columns = unknown.clone();
        columns[column] = role;
        columns
    };
    let mut clocks = if rows.len() > 2 {
        vec![clocks(&rows, lesson.scenario.stepper.dt)]
    } else {
        vec![only(0, Role::Time), only(width - 1, Role::Time), unknown.clone()]
    };
    // Whole numbers that go up evenly may be seconds, and not steps.
    if !clocks[0].contains(&Role::Time)
        && let Some(column) = clocks[0].iter().position(|&role| role == Role::Step)
    {
        clocks.push(only(column, Role::Time));
    }
    let mut guesses: Vec<Vec<Role>> =
        clocks.iter().filter_map(|roles| by_likeness(&rows, roles.clone(), lab, lesson)).collect();
    let recognised = !guesses.is_empty();
    guesses.extend(clocks.into_iter().filter_map(|roles| in_usual_order(roles, lab)));
    let begins_at_start = |roles: &Vec<Role>| {
        let is_start = |(role, cell): (&Role, &Cell)| {
            role.quantity()
                .is_none_or(|q| (q.of(&lesson.scenario.start) - cell.value).abs() <= cell.rounding.into())
        };
        roles.iter().zip(rows[0]).all(is_start)
    };
    let certain = rows.len() > 2
        && (recognised
            || guesses.first().is_some_and(|roles| roles.contains(&Role::Time) && begins_at_start(roles)));
    (guesses, certain)
}

/// The roles that a line of words gives, if it gives one to every column and names a position or a velocity.
fn from_header(line: &[u8], lab: LabName, width: usize) -> Option<Vec<Role>> {
    // Headings may hold spaces and be set further apart, or hold none.
    for (spaces, vectors) in [(2, false), (1, false), (2, true), (1, true)] {
        let mut roles: Vec<Role> = Vec::new();
        for label in headings(line, spaces).iter().filter_map(|heading| label(heading)) {
            let is_vector =
                matches!(label.meaning, Some(Meaning::Position | Meaning::Velocity | Meaning::Unchecked));
            roles.extend(label.roles(lab, vectors && is_vector && label.axis.is_none()));
        }
        // A data frame prints its index without a heading.
        if roles.len() + 1 == width
            && roles.contains(&Role::Time)
            && line.first().is_some_and(|byte| b" \t,;".contains(byte))
        {
            roles.insert(0, Role::Other);
        }
        let is_repeated = |(at, role): (usize, &Role)| *role != Role::Other && roles[..at].contains(role);
        if roles.len() == width
            && roles.iter().any(|role| role.quantity().is_some())
            && !roles.iter().enumerate().any(is_repeated)
        {
            return Some(roles);
        }
    }
    None
}

/// Splits a header at its separators and at runs of this many spaces. Whatever is in brackets is dropped.
fn headings(line: &[u8], spaces: usize) -> Vec<Vec<u8>> {
    let (mut headings, mut heading, mut bracketed) = (Vec::new(), Vec::new(), false);
    for (at, &byte) in line.iter().enumerate() {
        match byte {
            b'(' | b'[' | b')' | b']' => bracketed = b"([".contains(&byte),
            _ if bracketed => {}
            _ if b",;|\t".contains(&byte) || line[at..].starts_with(&b"  "[..spaces]) => {
                headings.push(std::mem::take(&mut heading));
            }
            b'/' => heading.push(b' '),
            _ => heading.push(byte),
        }
    }
    headings.push(heading);
    headings
}

/// What a heading means. One with no word in it, or only a unit, is no heading.
fn label(heading: &[u8]) -> Option<Label> {
    let mut tokens = Vec::new();
    Notation::of(&[]).split(heading, &mut tokens);
    let mut label = Label::default();
    for token in &tokens {
        let Token::Word(word) = token else { continue };
        let (meaning, axis) = vocabulary::meaning(word);
        let is_step = meaning == Some(Meaning::Step) && label.meaning == Some(Meaning::Time);
        let meaning =
            meaning.map(|meaning| if meaning == Meaning::Aside { Meaning::Unchecked } else { meaning });
        let meaning = meaning.filter(|meaning| !matches!(meaning, Meaning::Final | Meaning::Initial));
        label = Label {
            meaning: if is_step { meaning } else { label.meaning.or(meaning) },
            axis: label.axis.or(axis),
        };
    }
    match tokens[..] {
        [] => None,
        // Physics books call the distance s.
        [Token::Word(b"s" | b"S")] => Some(Label { meaning: Some(Meaning::Position), axis: None }),
        _ => Some(label),
    }
}

/// Finds the step and the time: columns that go up evenly, by whole numbers or by whole time steps.
fn clocks(rows: &[&[Cell]], dt: f64) -> Vec<Role> {
    let mut roles = vec![Role::Other; rows[0].len()];
    // The last row may be the landing, which comes when it comes.
    let even = &rows[..(rows.len() - 1).max(3)];
    for column in 0..roles.len() {
        let gap = even[1][column].value - even[0][column].value;
        let is_even = even
            .windows(2)
            .all(|pair| (pair[1][column].value - pair[0][column].value - gap).abs() < 0.01 * dt);
        let is_multiple = |of: f64| gap > 0.5 * of && (gap / of - (gap / of).round()).abs() < 0.01;
        if is_even && is_multiple(1.0) && even[1][column].rounding >= 0.5 && !roles.contains(&Role::Step) {
            roles[column] = Role::Step;
        } else if is_even && is_multiple(dt) && !roles.contains(&Role::Time) {
            roles[column] = Role::Time;
        }
    }
    roles
}

/// Gives each free column the quantity of the lesson's run that it looks like, if that finds the whole position.
fn by_likeness(rows: &[&[Cell]], mut roles: Vec<Role>, lab: LabName, lesson: &Variant) -> Option<Vec<Role>> {
    let clock = |role| roles.iter().position(|&other| other == role);
    let (clock, unit) = clock(Role::Time)
        .map(|at| (at, lesson.scenario.stepper.dt))
        .or(clock(Role::Step).map(|at| (at, 1.0)))?;
    let samples: Vec<_> =
        rows.iter().map(|row| lesson.sample((row[clock].value / unit).round() as u32)).collect();
    let position = &Role::POSITION[..lab.dimensions()];
    for &role in position.iter().chain(&Role::VELOCITY[..lab.dimensions()]) {
        let quantity = role.quantity()?;
        let size: f64 = samples.iter().map(|sample| quantity.of(sample).abs()).sum();
        let mut best = (LIKENESS * size, None);
        for column in (0..roles.len()).filter(|&column| roles[column] == Role::Other) {
            let gap: f64 = rows
                .iter()
                .zip(&samples)
                .map(|(row, sample)| (row[column].value - quantity.of(sample)).abs())
                .sum();
            if gap <= best.0 {
                best = (gap, Some(column));
            }
        }
        match best.1 {
            Some(column) => roles[column] = role,
            None if position.contains(&role) => return None,
            None => {}
        }
    }
    Some(roles)
}

/// Fills the free columns with position and then velocity, if their number suggests that.
fn in_usual_order(mut roles: Vec<Role>, lab: LabName) -> Option<Vec<Role>> {
    let (free, dimensions) = (roles.iter().filter(|&&role| role == Role::Other).count(), lab.dimensions());
    let usual = Role::POSITION[..dimensions].iter().chain(&Role::VELOCITY[..dimensions]);
    roles.iter_mut().filter(|role| **role == Role::Other).zip(usual).for_each(|(role, &usual)| *role = usual);
    ((1..=3).contains(&(free / dimensions)) && free % dimensions == 0).then_some(roles)
}
