//! Commands and snapshots for the race screen. A command takes a race's code and returns the next one.

use crate::code::CodeError;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Js, give, loose, take};
use crate::race::{
    Course, IllegalMove, Player, Point, Race, Rules, Turn, Vector, builtin, lesson,
    view::{CourseView, RaceView},
};

/// The codes of the built-in tracks, with the classroom rules.
#[wasm_bindgen(js_name = builtinCourses)]
pub fn builtin_courses() -> Vec<String> {
    builtin::CODES.map(String::from).into()
}

/// The course in any text that holds its code.
#[wasm_bindgen(js_name = viewCourse)]
pub fn view_course(text: &str) -> Js<Ts<CourseView>> {
    give(&(&Course::from_code(text)?).into())
}

/// The same track under other rules.
#[wasm_bindgen(js_name = withRules)]
pub fn with_rules(
    course: &str,
    #[wasm_bindgen(unchecked_param_type = "Rules")] rules: &JsValue,
) -> Js<String> {
    Ok(Course::new(Course::from_code(course)?.track().clone(), Rules::read(&loose(rules)?)?)?.to_code())
}

/// A race that has not begun.
#[wasm_bindgen(js_name = newRace)]
pub fn new_race(course: &str, players: Vec<Ts<Player>>, seed: u16) -> Js<String> {
    let players = players.into_iter().map(take).collect::<Js<_>>()?;
    Ok(Race::new(Course::from_code(course)?, players, seed)?.to_code())
}

/// The race after this many turns, or after all of them.
#[wasm_bindgen(js_name = viewRace)]
pub fn view_race(race: &str, after: Option<usize>) -> Js<Ts<RaceView>> {
    give(&RaceView::new(&Race::from_code(race)?, after))
}

fn play(race: &str, turn: Turn) -> Js<String> {
    let mut race = Race::from_code(race)?;
    race.play(turn)?;
    Ok(race.to_code())
}

/// Puts the current car on a start place.
#[wasm_bindgen(js_name = placeCar)]
pub fn place_car(race: &str, x: i32, y: i32) -> Js<String> {
    play(race, Turn::Place(Point::new(x, y)))
}

/// Moves the current car by a new velocity.
#[wasm_bindgen(js_name = moveCar)]
pub fn move_car(race: &str, x: i32, y: i32) -> Js<String> {
    play(race, Turn::Move(Vector::new(x, y)))
}

/// Checks a velocity that a student wrote down. A slip is thrown.
#[wasm_bindgen(js_name = checkVelocity)]
pub fn check_velocity(race: &str, x: &str, y: &str) -> Js<Ts<Vector>> {
    give(&lesson::check_velocity(&Race::from_code(race)?.game(), x, y)?)
}

/// Checks the point that a student plotted for a recorded velocity. A slip is thrown.
#[wasm_bindgen(js_name = checkPoint)]
pub fn check_point(race: &str, velocity_x: i32, velocity_y: i32, x: i32, y: i32) -> Js<()> {
    let race = Race::from_code(race)?;
    let game = race.game();
    let car = game.current_car().ok_or(IllegalMove::RaceOver)?;
    Ok(lesson::check_point(car.state, Vector::new(velocity_x, velocity_y), Point::new(x, y))?)
}

/// Takes back a person's last turn.
#[wasm_bindgen(js_name = undoTurn)]
pub fn undo_turn(race: &str) -> Js<String> {
    let mut race = Race::from_code(race)?;
    race.undo();
    Ok(race.to_code())
}

/// The same race from the start, with the first player going last.
#[wasm_bindgen]
pub fn rematch(race: &str, seed: u16) -> Js<String> {
    Ok(Race::from_code(race)?.rematch(seed).to_code())
}

/// The same race with nobody's name in it.
#[wasm_bindgen(js_name = withoutNames)]
pub fn without_names(race: &str) -> Js<String> {
    Ok(Race::from_code(race)?.without_names().to_code())
}

/// The race in any text that holds a race's code, or nothing if it holds another kind.
#[wasm_bindgen(js_name = findRace)]
pub fn find_race(text: &str) -> Js<Option<String>> {
    match Race::from_code(text) {
        Err(CodeError::WrongKind) => Ok(None),
        race => Ok(Some(race?.to_code())),
    }
}

/// The same race with only its people.
#[wasm_bindgen(js_name = withoutComputers)]
pub fn without_computers(race: &str) -> Js<String> {
    Ok(Race::from_code(race)?.without_computers().to_code())
}
