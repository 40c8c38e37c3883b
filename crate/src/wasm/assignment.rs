//! Calls for assignments and hand-ins.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Js, loose, take};
use crate::{
    assignment,
    code::{self, Kind, Reader, Writer},
    motion::LabName,
    race::{Course, MAX_PLAYER_NAME, Player, Point, Race, RaceError, Turn, Vector},
};

fn kind(is_work: bool) -> Kind {
    if is_work { Kind::Work } else { Kind::Assignment }
}

/// The code for the text of an assignment, or of a student's work.
#[wasm_bindgen]
pub fn seal(is_work: bool, text: &str) -> Js<String> {
    if text.len() > code::MAX_SEALED_BYTES {
        return Err(JsError::new(
            "This is more than the limit of 150 KB for an assignment or a hand-in. Make it shorter.",
        ));
    }
    let mut writer = Writer::default();
    writer.text(text);
    Ok(writer.finish(kind(is_work)))
}

/// The text in such a code.
#[wasm_bindgen]
pub fn unseal(is_work: bool, code: &str) -> Js<String> {
    Ok(Reader::expect(code, kind(is_work))?.text()?)
}

/// A number that stands for a text.
#[wasm_bindgen]
pub fn fingerprint(text: &str) -> u32 {
    code::fingerprint(text.as_bytes())
}

/// A student's own settings, as name, value, name, value and so on.
#[wasm_bindgen(js_name = ownNumbers)]
pub fn own_numbers(lab: Ts<LabName>, settings: &JsValue, student: &str) -> Js<Vec<String>> {
    let numbers = assignment::own_numbers(take(lab)?, &loose(settings)?, student);
    Ok(numbers.into_iter().flat_map(|(name, value)| [name.into(), value]).collect())
}

/// The step that is calculated by hand, in a run of this many.
#[wasm_bindgen(js_name = handStep)]
pub fn hand_step(steps: u32) -> u32 {
    assignment::hand_step(steps)
}

/// What a finished race scores.
#[wasm_bindgen(js_name = raceScore)]
pub fn race_score(par: u32, moves: u32) -> u32 {
    assignment::race_score(par, moves)
}

/// One person's race: a start place and then velocities, as x, y, x, y and so on.
#[wasm_bindgen(js_name = soloRace)]
pub fn solo_race(course: &str, name: &str, turns: &[i32]) -> Js<String> {
    let player = Player { name: name.chars().take(MAX_PLAYER_NAME).collect(), ..Player::default() };
    let mut race = Race::new(Course::from_code(course)?, vec![player], 0)?;
    let mut turns = turns.chunks_exact(2).enumerate().map(|(index, pair)| match index {
        0 => Turn::Place(Point::new(pair[0], pair[1])),
        _ => Turn::Move(Vector::new(pair[0], pair[1])),
    });
    race.play_while(|_| Ok::<_, RaceError>(turns.next()))?;
    Ok(race.to_code())
}
