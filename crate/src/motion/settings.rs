//! Lab settings: what each is called, what it may be, and reading them from a form, a link or a script.

use std::fmt;

use serde::Serialize;
use thiserror::Error;
use tsify::Tsify;

use super::{
    run::MAX_STEPS,
    stepper::{Method, Stepper},
};
use crate::{
    input::Value,
    number::{self, NumberError, round_down, short},
};

/// One number that can be set.
#[derive(Clone, Copy, Debug, Serialize, Tsify)]
pub struct Field {
    /// Its name in links and scripts.
    pub name: &'static str,
    /// Its name on the page.
    pub label: &'static str,
    /// Its unit, if it has one.
    pub unit: &'static str,
    /// Its value when it is left out. Without one, the field is optional.
    pub default: Option<f64>,
    /// The least and greatest value that it may take.
    #[serde(skip)]
    pub limits: [f64; 2],
    /// The least, greatest and step of a slider over its everyday values.
    pub slider: [f64; 3],
}

impl Field {
    pub(super) const fn new(
        name: &'static str,
        label: &'static str,
        unit: &'static str,
        default: f64,
    ) -> Self {
        Self { name, label, unit, default: Some(default), limits: [0.0, 1e6], slider: [0.0, 1.0, 0.01] }
    }

    pub(super) const fn limits(self, least: f64, greatest: f64) -> Self {
        Self { limits: [least, greatest], ..self }
    }

    pub(super) const fn slider(self, least: f64, greatest: f64, step: f64) -> Self {
        Self { slider: [least, greatest, step], ..self }
    }

    pub(super) const fn mass(default: f64) -> Self {
        Self::new("mass", "Mass", "kg", default).limits(1e-6, 1e9)
    }

    /// A problem with this field. `fault` goes on from the field's name.
    pub(super) fn problem(&self, fault: &str) -> Problem {
        let label: String = self.label.chars().filter(|&letter| letter != ' ').collect();
        let is_name = |part: &[u8]| part.eq_ignore_ascii_case(self.name.as_bytes());
        let named_in_label = label.as_bytes().windows(self.name.len()).any(is_name);
        let name = if named_in_label { String::new() } else { format!(" ({})", self.name) };
        Problem { field: self.name, message: format!("{}{name} {fault}.", self.label), fix: None }
    }
}

pub(super) const GRAVITY: Field =
    Field::new("gravity", "Gravity", "m/s²", 9.8).limits(0.0, 1e4).slider(0.5, 25.0, 0.1);
pub(super) const DT: Field =
    Field::new("dt", "Time step dt", "s", 0.02).limits(1e-9, 1e4).slider(0.002, 0.2, 0.002);

/// Why a setting cannot be used.
#[derive(Clone, Debug, Error, PartialEq, Serialize, Tsify)]
#[error("{message}")]
pub struct Problem {
    /// The name of the setting to change.
    pub field: &'static str,
    /// What is wrong, for a student.
    pub message: String,
    /// A value of that setting that works.
    pub fix: Option<f64>,
}

impl Problem {
    /// For a run that would last this many seconds.
    pub(super) fn too_many_steps(time: f64) -> Self {
        let dt = round_down(time / f64::from(MAX_STEPS) * 2.5);
        let fault = format!(
            "is too small: this run needs more than the limit of 1,000,000 steps. Try dt = {} s",
            short(dt, 3)
        );
        Self { fix: Some(dt), ..DT.problem(&fault) }
    }

    /// For a run that drag makes unstable unless dt is below this.
    pub(super) fn unstable(longest_dt: f64) -> Self {
        let dt = round_down(longest_dt / 4.0);
        let fault = format!(
            "is too large for so much drag on so little mass: each step overshoots, and the run is unstable. Use dt = {} s or less",
            short(dt, 3)
        );
        Self { fix: Some(dt), ..DT.problem(&fault) }
    }
}

/// Every problem with some settings. Never empty.
#[derive(Clone, Debug, Error, PartialEq)]
pub struct Problems(pub Vec<Problem>);

impl fmt::Display for Problems {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let messages: Vec<&str> = self.0.iter().map(|problem| problem.message.as_str()).collect();
        formatter.write_str(&messages.join(" "))
    }
}

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Self {
        Self(vec![problem])
    }
}

/// Reads settings one by one and collects their problems, so that every bad field gets its own message.
pub(super) struct Reader<'a> {
    settings: &'a Value,
    problems: Vec<Problem>,
}

impl<'a> Reader<'a> {
    pub fn new(settings: &'a Value) -> Self {
        let mut reader = Self { settings, problems: Vec::new() };
        if !settings.is_settings() {
            reader.complain("", "The parameters must be named settings, such as {dt: 0.01}.");
        }
        reader
    }

    fn complain(&mut self, field: &'static str, message: &str) {
        self.problems.push(Problem { field, message: message.into(), fix: None });
    }

    /// The field's value, or its default if it is left out or bad.
    pub fn optional(&mut self, field: &Field) -> Option<f64> {
        let number = match self.settings.get(field.name) {
            None => return field.default,
            Some(Value::Text(text)) => number::read(text),
            Some(other) => other.number().ok_or(NumberError::NotANumber),
        };
        let [least, greatest] = field.limits;
        let space = if field.unit.is_empty() || field.unit.starts_with('°') { "" } else { " " };
        let amount = |limit: f64| format!("{}{space}{}", short(limit, 6), field.unit);
        let fault = match number {
            Err(NumberError::Empty) if field.default.is_none() => return None,
            Err(error) => error.to_string(),
            Ok(number) if number <= 0.0 && least > 0.0 => "must be more than 0".into(),
            Ok(number) if number < 0.0 && least == 0.0 => "cannot be negative".into(),
            Ok(number) if number < least => format!("must be at least {}", amount(least)),
            Ok(number) if number > greatest => format!("must be at most {}", amount(greatest)),
            Ok(number) => return Some(number),
        };
        self.problems.push(field.problem(&fault));
        field.default
    }

    pub fn number(&mut self, field: &Field) -> f64 {
        self.optional(field).unwrap_or_default()
    }

    /// A setting that is on unless it is switched off.
    pub fn switch(&mut self, name: &'static str) -> bool {
        self.settings.get(name).map_or(Some(true), Value::flag).unwrap_or_else(|| {
            self.complain(name, &format!("{name} must be true or false."));
            true
        })
    }

    pub fn drag_power(&mut self) -> i32 {
        let power = self.settings.get("dragPower").map_or(Some(1), Value::whole);
        power.filter(|power| (1..=3).contains(power)).unwrap_or_else(|| {
            self.complain("dragPower", "The drag law (dragPower) must be 1, 2 or 3.");
            1
        })
    }

    pub fn stepper(&mut self, dt: &Field) -> Stepper {
        let method = match self.settings.get("method") {
            None => Some(Method::default()),
            Some(Value::Text(id)) => {
                Method::ALL.into_iter().find(|method| method.id().eq_ignore_ascii_case(id.trim()))
            }
            Some(_) => None,
        };
        if method.is_none() {
            self.complain("method", "The method must be verlet, euler or rk4.");
        }
        Stepper { method: method.unwrap_or_default(), dt: self.number(dt) }
    }

    pub fn finish(self) -> Result<(), Problems> {
        if self.problems.is_empty() { Ok(()) } else { Err(Problems(self.problems)) }
    }
}
