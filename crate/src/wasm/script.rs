//! The calls behind `window.vectorLab`. Their input can be anything at all.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Js, give, loose};
use crate::{
    input::Value,
    motion::{Rocket, Run, SlidingBox, rocket::RocketAnswer, sliding_box::BoxAnswer},
    race::{self, Course, Point, Rules, Status, Track, Vector},
};

/// How a drive ended, and at which move.
#[derive(Serialize, Tsify)]
pub struct Drive {
    #[tsify(type = r#""racing" | "crashed" | "finished" | "illegal""#)]
    outcome: &'static str,
    moves: u32,
}

pub(super) fn read_course(track: &JsValue, rules: &JsValue) -> Js<Course> {
    Ok(Course::new(Track::read(&loose(track)?)?, Rules::read(&loose(rules)?)?)?)
}

/// Two numbers as whole squares. A fraction is off the grid, so it becomes a value that no rule allows.
fn squares(pair: &Value) -> Option<[i32; 2]> {
    Some(pair.pair()?.map(|number| if number.fract() == 0.0 { number as i32 } else { i32::MAX }))
}

/// Drives one car.
#[wasm_bindgen]
pub fn drive(track: &JsValue, start: &JsValue, velocities: &JsValue, rules: &JsValue) -> Js<Ts<Drive>> {
    let course = read_course(track, rules)?;
    let [x, y] = squares(&loose(start)?)
        .ok_or_else(|| JsError::new("The start place must be two numbers, such as [3, 5]."))?;
    let vector = |pair| squares(pair).map(|[x, y]| Vector::new(x, y));
    let velocities = loose(velocities)?;
    let velocities: Option<Vec<Vector>> =
        velocities.list().and_then(|list| list.iter().map(vector).collect());
    let velocities = velocities.ok_or_else(|| {
        JsError::new("The velocities must be a list of number pairs, such as [[1, 0], [2, 1]].")
    })?;
    give(&match race::drive(&course, Point::new(x, y), &velocities) {
        Err(illegal) => Drive { outcome: "illegal", moves: illegal.number },
        Ok(car) if car.status == Status::Crashed => Drive { outcome: "crashed", moves: car.moves },
        Ok(car) if car.status == Status::Finished => Drive { outcome: "finished", moves: car.moves },
        Ok(car) => Drive { outcome: "racing", moves: car.moves },
    })
}

/// Slides the box.
#[wasm_bindgen(js_name = slideBox)]
pub fn slide_box(settings: &JsValue) -> Js<Ts<BoxAnswer>> {
    let lab = SlidingBox::new(&loose(settings)?)?;
    give(&lab.answer(&Run::to_end(lab.scenario()?)?))
}

/// Flies the rocket.
#[wasm_bindgen(js_name = flyRocket)]
pub fn fly_rocket(settings: &JsValue) -> Js<Ts<RocketAnswer>> {
    let lab = Rocket::new(&loose(settings)?)?;
    give(&lab.answer(&Run::to_end(lab.scenario()?)?))
}

/// The code for a track file and rules.
#[wasm_bindgen(js_name = trackToCode)]
pub fn track_to_code(track: &JsValue, rules: &JsValue) -> Js<String> {
    Ok(read_course(track, rules)?.to_code())
}
