//! Answers from an independent implementation.

use serde_json::{Value as Json, json};
use vector_lab::{
    motion::{Rocket, Run, SlidingBox},
    race::{Course, Point, Rules, Track, Vector, drive},
};

use crate::support::{assert_near, cases, value};

fn assert_matches(actual: &Json, expected: &Json) {
    match expected {
        Json::Object(entries) => {
            entries.iter().for_each(|(key, expected)| assert_matches(&actual[key], expected));
        }
        Json::Array(items) => {
            items.iter().enumerate().for_each(|(at, expected)| assert_matches(&actual[at], expected));
        }
        _ => assert_near(actual.as_f64().unwrap(), expected.as_f64().unwrap(), 1e-6),
    }
}

#[test]
fn race_moves() {
    for case in cases("race-moves.json") {
        let track = Track::read(&value(&case["track"])).unwrap();
        let course = Course::new(track, Rules::read(&value(&case["rules"])).unwrap()).unwrap();
        let [x, y] = serde_json::from_value(case["start"].clone()).unwrap();
        let velocities: Vec<[i32; 2]> = serde_json::from_value(case["velocities"].clone()).unwrap();
        let velocities: Vec<Vector> = velocities.into_iter().map(|[x, y]| Vector::new(x, y)).collect();
        let actual = match drive(&course, Point::new(x, y), &velocities) {
            Ok(car) => json!({"outcome": car.status, "moves": car.moves}),
            Err(illegal) => json!({"outcome": "illegal", "moves": illegal.number}),
        };
        assert_eq!(actual, case["expect"], "{}", case["name"]);
    }
}

#[test]
fn sliding_box() {
    for case in cases("box.json") {
        let lab = SlidingBox::new(&value(&case["params"])).unwrap();
        assert_matches(&json!(lab.answer(&Run::to_end(lab.scenario().unwrap()).unwrap())), &case["expect"]);
    }
}

#[test]
fn rocket() {
    for case in cases("rocket.json") {
        let lab = Rocket::new(&value(&case["params"])).unwrap();
        assert_matches(&json!(lab.answer(&Run::to_end(lab.scenario().unwrap()).unwrap())), &case["expect"]);
    }
}
