use std::{fs, path::Path};

use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::{Value as Json, json};
use vector_lab::{
    input::Value,
    race::{Corner, Course, Player, Point, Race, RaceError, Rules, Segment, Sheet, Track},
};

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2027),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn value(json: &Json) -> Value {
    match json {
        Json::Null => Value::Missing,
        Json::Bool(flag) => Value::Flag(*flag),
        Json::Number(number) => Value::Number(number.as_f64().unwrap()),
        Json::String(text) => Value::Text(text.clone()),
        Json::Array(items) => Value::List(items.iter().map(value).collect()),
        Json::Object(entries) => Value::map(entries.iter().map(|(key, json)| (key.as_str(), value(json)))),
    }
}

/// Settings written as JSON.
macro_rules! settings {
    ($($json:tt)*) => { &crate::support::value(&serde_json::json!({ $($json)* })) };
}
pub(crate) use settings;

pub fn fixture(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests").join(path)).unwrap()
}

pub fn cases(name: &str) -> Vec<Json> {
    serde_json::from_str(&fixture(&format!("cases/{name}"))).unwrap()
}

pub fn hall_file() -> Json {
    json!({"version": 1, "name": "Hall", "width": 22, "height": 10, "walls": [[[1, 1], [21, 1], [21, 9], [1, 9]]],
           "start": [[3, 9], [3, 1]], "finish": [[8, 9], [8, 1]]})
}

pub fn hall(rules: Rules) -> Course {
    Course::new(Track::read(&value(&hall_file())).unwrap(), rules).unwrap()
}

pub fn race(course: Course, cars: u8) -> Race {
    Race::new(course, (0..cars).map(|car| Player { car, ..Player::default() }).collect(), 1).unwrap()
}

pub fn corner(width: i32, height: i32) -> impl Strategy<Value = Corner> + Clone {
    (0..=width * 4, 0..=height * 4).prop_map(|(x, y)| Corner { x, y })
}

/// A room with random obstacles that may cross each other and its walls. The finish runs at any angle from the
/// room's bottom wall to its top one or to the first obstacle, so that there is often a way round it.
pub fn track(width: i32, height: i32) -> impl Strategy<Value = Track> {
    let obstacle = (corner(width, height), prop::collection::vec((-14..=14, -14..=14), 2..5)).prop_map(
        move |(at, rest)| {
            let near = |(x, y): (i32, i32)| Corner {
                x: (at.x + x).clamp(0, width * 4),
                y: (at.y + y).clamp(0, height * 4),
            };
            [at].into_iter().chain(rest.into_iter().map(near)).collect::<Vec<_>>()
        },
    );
    let parts = (
        prop::collection::vec(obstacle, 1..5),
        1..width,
        0..=width * 4,
        0..=width * 4,
        any::<[bool; 3]>(),
        ".{0,12}",
    );
    parts.prop_filter_map(
        "not a track",
        move |(mut rings, start_x, low, high, [circuit, short, reverse], name)| {
            let end = if short { rings[0][0] } else { Corner { x: high, y: height * 4 } };
            rings.push(
                [(0, 0), (width, 0), (width, height), (0, height)]
                    .map(|(x, y)| Point::new(x, y).corner())
                    .into(),
            );
            let finish = Segment { from: Corner { x: if circuit { end.x } else { low }, y: 0 }, to: end };
            let finish = if reverse { finish.reversed() } else { finish };
            let start =
                Segment { from: Point::new(start_x, 0).corner(), to: Point::new(start_x, height).corner() };
            Track::new(
                Sheet::new(name, width, height, rings).ok()?,
                if circuit { finish } else { start },
                finish,
            )
            .ok()
        },
    )
}

pub fn course(width: i32, height: i32) -> impl Strategy<Value = Course> {
    (track(width, height), 1..=3, 1..=3, 1..=3, any::<[bool; 2]>()).prop_map(
        |(track, speed_up, slow_down, laps, [restart, fair_finish])| {
            let laps = if track.is_circuit() { laps } else { 1 };
            Course::new(track, Rules { speed_up, slow_down, laps, restart, fair_finish }).unwrap()
        },
    )
}

/// A race of up to four cars in which each pick chooses among the legal turns.
pub fn random_race(course: Course, cars: u8, picks: &[usize]) -> Race {
    let room = course.track().start_places().len() as u8;
    let mut race = race(course, cars.min(room));
    let mut picks = picks.iter();
    race.play_while(|game| {
        let turns = game.legal_turns();
        Ok::<_, RaceError>(picks.next().filter(|_| !turns.is_empty()).map(|pick| turns[pick % turns.len()].0))
    })
    .unwrap();
    race
}

#[track_caller]
pub fn assert_near(actual: f64, expected: f64, tolerance: f64) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not within {tolerance} of {expected}");
}

pub fn built_in(index: usize) -> Course {
    Course::from_code(vector_lab::race::builtin::CODES[index]).unwrap()
}
