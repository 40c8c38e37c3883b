//! Judges what a student's own program printed.
//!
//! The text is read into records. Then the real model is run under every fair reading of the lesson, and with
//! every known slip switched on, to see which of those runs could have printed them.

mod columns;
mod crash;
mod follow;
mod line;
mod printout;
mod slips;
mod variant;
mod vocabulary;
mod words;

use serde::Serialize;
use thiserror::Error;
use tsify::Tsify;

use self::{
    follow::{Fit, Miss, follow},
    printout::Printout,
    variant::Variant,
};
pub use self::{slips::Slip, variant::Reading, vocabulary::Role};
use super::{
    lab::{Lab, LabName},
    settings::{Problem, Problems},
    working::Working,
};
use crate::input::{MAX_TEXT_BYTES, Value};

/// How many records are handed back to show how the text was read.
const MOST_SHOWN: usize = 60;

/// Why nothing could be judged.
#[derive(Clone, Debug, Error, PartialEq)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum CheckError {
    #[error("This is more than the limit of 5 MB. Print fewer steps.")]
    TooLong,
    #[error(transparent)]
    Settings(#[from] Problems),
    #[error(transparent)]
    Run(#[from] Problem),
}

/// What is made of a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// A fair reading of the lesson prints this, and no slip that would show does.
    Correct,
    /// No fair reading prints this, and a known slip does.
    Mistake,
    /// Nothing known prints this.
    Unexplained,
    /// There is not enough to go on.
    Unclear,
}

/// What more is needed for a verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Need {
    /// Any numbers that could be results.
    Numbers,
    /// A program that runs: this one printed an error and no results.
    Repair,
    /// To know which column is which.
    Columns,
    /// Every component of the position.
    Position,
    /// Steps after the first, or the final answer.
    Steps,
    /// More digits, since a slip would print the same.
    Digits,
}

/// Where a program first goes wrong.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Difference {
    /// The line of the text, from 1, if that step was printed.
    pub line: Option<u32>,
    /// The step.
    pub step: u32,
    /// The quantity that differs.
    pub role: Role,
    /// The program's value.
    pub theirs: f64,
    /// The right one.
    pub right: f64,
    /// How the right run gets to that step.
    pub working: Working,
}

/// The verdict on a printout, with all that it rests on.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Judgement {
    /// The verdict.
    pub verdict: Verdict,
    /// For a mistake, every slip that fits.
    pub causes: Vec<Slip>,
    /// How the run that fits departs from the lesson as it is written.
    pub readings: Vec<Reading>,
    /// Whether the printout gets as far as the landing or the stop.
    pub complete: bool,
    /// For an unclear verdict, why.
    pub need: Option<Need>,
    /// For a mistake or an unexplained printout.
    pub difference: Option<Difference>,
    /// What each column of the table was taken to be.
    pub columns: Vec<Role>,
    /// The first row of that table.
    pub example: Vec<f64>,
    /// How many records were read.
    pub count: usize,
    /// Records from the first to the last, each with its line.
    pub records: Vec<(u32, Vec<(Role, f64)>)>,
}

/// Judges a printout. `columns` says what the columns of its table are, if the student has said.
pub fn check(name: LabName, text: &str, settings: &Value, columns: &[Role]) -> Result<Judgement, CheckError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(CheckError::TooLong);
    }
    let lab = Lab::new(name, settings)?;
    let lesson = Variant::lesson(&lab)?;
    let mut printout = Printout::read(text, name, lesson.scenario.start.velocity.x);
    let fair = variant::fair(&lab, &lesson, settings.get("method").is_some());
    let (guesses, certain) = if columns.len() == printout.width() && !columns.is_empty() {
        (vec![columns.to_vec()], true)
    } else {
        columns::guess(&printout, name, &lesson)
    };
    let mut first = None;
    for guess in guesses {
        printout.assign(guess);
        let judgement = judge(&lab, &fair, &printout, settings.get("method").is_some());
        if matches!(judgement.verdict, Verdict::Correct | Verdict::Mistake) {
            return Ok(judgement);
        }
        first = first.or(Some(judgement));
    }
    let judgement = first.unwrap_or_else(|| Judgement::unclear(&printout, Need::Columns));
    // A guess that explains nothing may simply be a wrong guess.
    let doubtful = !certain && judgement.need != Some(Need::Digits);
    Ok(if doubtful {
        Judgement { verdict: Verdict::Unclear, need: Some(Need::Columns), difference: None, ..judgement }
    } else {
        judgement
    })
}

impl Judgement {
    fn unclear(printout: &Printout, need: Need) -> Self {
        let count = printout.records.len();
        let shown = count.min(MOST_SHOWN);
        let record = |index: usize| {
            let record = &printout.records[index * (count - 1) / (shown - 1).max(1)];
            (record.line, printout.cells(record).iter().map(|cell| (cell.role, cell.value)).collect())
        };
        Self {
            verdict: Verdict::Unclear,
            causes: Vec::new(),
            readings: Vec::new(),
            complete: false,
            need: Some(need),
            difference: None,
            columns: printout.columns.clone(),
            example: printout.rows().next().unwrap_or_default().iter().map(|cell| cell.value).collect(),
            count,
            records: (0..shown).map(record).collect(),
        }
    }
}

fn judge(lab: &Lab, fair: &[Variant], printout: &Printout, method_is_set: bool) -> Judgement {
    let unclear = |need| Judgement::unclear(printout, need);
    let decided = |verdict| Judgement { verdict, need: None, ..unclear(Need::Numbers) };
    if printout.records.is_empty() {
        return unclear(if printout.crashed { Need::Repair } else { Need::Numbers });
    }
    let mut fits: Vec<(&Variant, Fit)> = Vec::new();
    let mut nearest: Option<(&Variant, Miss)> = None;
    for variant in fair {
        match follow(variant, printout) {
            Ok(fit) => fits.push((variant, fit)),
            Err(miss) if nearest.as_ref().is_none_or(|(_, other)| miss.line > other.line) => {
                nearest = Some((variant, miss));
            }
            Err(_) => {}
        }
    }
    let slips = slips::slips(lab, fair, method_is_set);
    let mut slips: Vec<_> = slips
        .iter()
        .filter_map(|(slip, fair, slipped)| Some((*slip, *fair, slipped, follow(slipped, printout).ok()?)))
        .collect();
    // The allowance for 32-bit arithmetic lets near misses in, so a run that needs none outranks those that do.
    if fits.iter().any(|(_, fit)| fit.exactly) {
        fits.retain(|(_, fit)| fit.exactly);
        slips.retain(|(.., fit)| fit.exactly);
    }

    if let Some((variant, fit)) = fits.first() {
        // A slip that makes no difference to anything printed is not in question.
        let shows = |fit: &Fit| !fits.iter().any(|(_, right)| right.is_same_run(fit));
        return if !fit.complete && (fit.step == 0 || printout.records.len() == 1) {
            unclear(Need::Steps)
        } else if !printout.has_position(lab.name()) {
            unclear(Need::Position)
        } else if slips.iter().any(|(slip, .., fit)| !slip.is_last_resort() && shows(fit)) {
            unclear(Need::Digits)
        } else {
            let readings = variant.readings.iter().copied().chain(fit.ending).collect();
            Judgement { readings, complete: fit.complete, ..decided(Verdict::Correct) }
        };
    }
    let mut judgement = decided(Verdict::Unexplained);
    for (slip, fair, slipped, _) in slips {
        if judgement.causes.is_empty() {
            let difference = follow::first_difference(fair, slipped);
            judgement = Judgement {
                verdict: Verdict::Mistake,
                readings: fair.readings.clone(),
                difference,
                ..judgement
            };
        }
        if !judgement.causes.contains(&slip) {
            judgement.causes.push(slip);
        }
    }
    if judgement.causes.is_empty() {
        judgement.difference = nearest.map(|(variant, miss)| miss.described(variant));
    }
    judgement
}
