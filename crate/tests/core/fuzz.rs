//! Seeded mutation fuzzing of every parser. `FUZZ_TIMES` makes it run that many times longer, and `FUZZ_SEED` elsewhere.

use std::{env, panic::catch_unwind};

use fastrand::Rng;
use serde_json::Value as Json;
use vector_lab::{
    code::{Reader, Writer},
    race::{Course, Race, Track, TrackFile, draft::Draft, view::RaceView},
};

use crate::{
    frozen::codes,
    support::{cases, value},
};

/// Hands `check` one mutated input after another, and names the input if it panics.
pub fn fuzz(rounds: u64, mutate: impl Fn(&mut Rng) -> String, check: fn(&str)) {
    let number = |name, usual| env::var(name).map_or(usual, |text| text.parse().unwrap());
    let mut rng = Rng::with_seed(number("FUZZ_SEED", 1));
    for _ in 0..rounds * number("FUZZ_TIMES", 1) {
        let input = mutate(&mut rng);
        assert!(catch_unwind(|| check(&input)).is_ok(), "failed on {input:?}");
    }
}

/// Replaces, inserts, removes or repeats a few stretches.
pub fn scramble<T: Clone>(items: &mut Vec<T>, rng: &mut Rng, fresh: impl Fn(&mut Rng) -> T) {
    for _ in 0..rng.usize(1..5) {
        let from = rng.usize(..=items.len());
        let span = if rng.u8(..8) == 0 { 60 } else { 4 };
        let to = (from + rng.usize(..span)).min(items.len());
        let new: Vec<T> = match rng.u8(..6) {
            0 => Vec::new(),
            1 => [&items[from..to], &items[from..to]].concat(),
            2 => (0..rng.usize(..9)).map(|_| fresh(rng)).collect(),
            _ => (from..to).map(|_| fresh(rng)).collect(),
        };
        items.splice(from..to, new);
    }
}

pub fn scramble_text(text: &str, rng: &mut Rng, alphabet: &str) -> String {
    let (mut characters, alphabet): (Vec<char>, Vec<char>) =
        (text.chars().collect(), alphabet.chars().collect());
    scramble(&mut characters, rng, |rng| alphabet[rng.usize(..alphabet.len())]);
    characters.into_iter().collect()
}

/// Mostly with a fresh checksum, or nothing behind the checksum would be reached.
#[test]
fn codes_open_whole_or_not_at_all() {
    let samples = codes();
    let mutate = |rng: &mut Rng| {
        let code = &samples[rng.usize(..samples.len())];
        if rng.u8(..5) == 0 {
            return scramble_text(code, rng, "VLTRD019azZ%# \né");
        }
        let mut reader = Reader::find(code).unwrap();
        let mut bits: Vec<bool> = std::iter::from_fn(|| reader.flag().ok()).collect();
        scramble(&mut bits, rng, Rng::bool);
        let mut writer = Writer::default();
        for bit in bits {
            writer.flag(bit);
        }
        writer.finish(reader.kind())
    };
    fuzz(3000, mutate, |text| {
        if let Ok(course) = Course::from_code(text) {
            assert_eq!(Course::from_code(&course.to_code()), Ok(course));
        }
        if let Ok(race) = Race::from_code(text) {
            assert_eq!(RaceView::new(&race, None).turns, race.turns().len());
            assert_eq!(Race::from_code(&race.to_code()), Ok(race));
        }
        if let Ok(draft) = Draft::from_code(text) {
            assert!(draft.course().is_ok() || draft.sheet.rings().is_empty() || !draft.advice().is_empty());
        }
    });
}

#[test]
fn track_files_are_read_or_refused() {
    let samples: Vec<String> = cases("race-par.json").iter().map(|case| case["track"].to_string()).collect();
    let mutate =
        |rng: &mut Rng| scramble_text(&samples[rng.usize(..samples.len())], rng, "0123456789955.,-e[]\"");
    fuzz(3000, mutate, |text| {
        if let Ok(track) = Track::read(&value(&serde_json::from_str(text).unwrap_or(Json::Null))) {
            assert_eq!(Track::read(&value(&serde_json::json!(TrackFile::from(&track)))), Ok(track));
        }
    });
}
