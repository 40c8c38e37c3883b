//! The rules of an assignment: each student's own numbers, and what work scores.

use crate::{
    code::fingerprint,
    input::Value,
    motion::{
        Field, Lab, LabName,
        exercise::{Marking, QUESTIONS},
    },
    number::short,
};

/// How far a student's number may be from the teacher's, as a share of it.
const SPREAD: f64 = 0.25;

/// A finished race: 100 × par / moves, to the nearest whole number and at most 100.
pub fn race_score(par: u32, moves: u32) -> u32 {
    ((200 * par + moves) / (2 * moves).max(1)).min(100)
}

/// The step that is calculated by hand, in a run of this many. By then a rocket has drag among its forces.
///
/// Hand-ins are marked at this step, so it must never change.
pub fn hand_step(steps: u32) -> u32 {
    steps.saturating_sub(1).min(10)
}

/// Hand calculations: the share that is right.
pub fn exercise_score(markings: &[Marking]) -> u32 {
    (100 * markings.iter().filter(|&&marking| marking == Marking::Right).count() / QUESTIONS) as u32
}

/// Settings that differ from student to student, each with its value to three digits.
///
/// Hand-ins are marked by working these out again, so what a student gets must never change.
/// Numbers that would not run are drawn again, and in the end left as the teacher set them.
pub fn own_numbers(lab: LabName, settings: &Value, student: &str) -> Vec<(&'static str, String)> {
    let names = match lab {
        LabName::Box => ["speed", "friction", "mass"],
        LabName::Rocket => ["thrust", "pitch", "mass"],
    };
    let draw = |attempt: u32| {
        let fields = lab.fields().iter().filter(|field| names.contains(&field.name));
        let number = |field: &Field| {
            let usual =
                settings.get(field.name).and_then(Value::number).or(field.default).unwrap_or_default();
            let luck = fingerprint(format!("{student} {} {attempt}", field.name).as_bytes())
                .wrapping_mul(0x9E37_79B9);
            (field.name, short(usual * (1.0 + SPREAD * (f64::from(luck) / 2_f64.powi(31) - 1.0)), 3))
        };
        fields.map(number).collect::<Vec<_>>()
    };
    let runs = |numbers: &Vec<(&str, String)>| {
        let mut entries: Vec<(String, Value)> =
            numbers.iter().map(|(name, text)| ((*name).into(), text.as_str().into())).collect();
        if let Value::Map(others) = settings {
            entries.extend_from_slice(others);
        }
        Lab::new(lab, &Value::Map(entries)).is_ok_and(|lab| lab.scenario().is_ok())
    };
    (0..20).map(draw).find(runs).unwrap_or_default()
}
