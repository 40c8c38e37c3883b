//! What users have stored must open whole for ever. The samples in `tests/frozen` are never edited.

use serde_json::{Value as Json, json};
use vector_lab::race::{Course, Race, Rules, Status, Track, TrackFile, draft::Draft};

use crate::support::{fixture, value};

fn sample(name: &str) -> String {
    fixture(&format!("frozen/{name}"))
}

pub fn codes() -> Vec<String> {
    ["course-v1.txt", "race-v1.txt", "draft-v1.txt"].map(sample).into()
}

#[test]
fn version_1_track_file_and_course_code() {
    let file: Json = serde_json::from_str(&sample("track-v1.json")).unwrap();
    let course = Course::from_code(&sample("course-v1.txt")).unwrap();
    assert_eq!(course.track(), &Track::read(&value(&file)).unwrap());
    assert_eq!(value(&json!(TrackFile::from(course.track()).walls)), value(&file["walls"]));
    assert_eq!(
        course.rules(),
        Rules { speed_up: 2, slow_down: 3, laps: 2, restart: true, fair_finish: false }
    );
    assert_eq!(course.rules(), Rules::read(&value(&file["rules"])).unwrap());
}

#[test]
fn version_1_race_code() {
    let race = Race::from_code(&sample("race-v1.txt")).unwrap();
    assert_eq!(
        json!(race.players()),
        json!([{"name": "Équipe 1", "car": 2, "driver": "person"}, {"name": "", "car": 0, "driver": "person"}])
    );
    let game = race.game();
    let cars: Vec<_> =
        game.cars().iter().map(|car| (car.status, <[i32; 2]>::from(car.state.position), car.moves)).collect();
    assert_eq!(cars, [(Status::Racing, [15, 4], 2), (Status::Racing, [10, 2], 2)]);
}

#[test]
fn version_1_draft_code() {
    let draft = Draft::from_code(&sample("draft-v1.txt")).unwrap();
    assert_eq!((draft.sheet.name(), draft.sheet.width(), draft.finish), ("Unfinished", 30, None));
    assert_eq!(json!(draft.sheet.rings()), json!([[[2.0, 2.0], [28.0, 2.25], [28.0, 9.0], [2.0, 9.0]]]));
    assert_eq!(json!(draft.start), json!([[5.0, 9.0], [5.0, 2.0]]));
}

/// A teacher may have handed out a seed in place of a link.
#[test]
fn a_seed_keeps_its_track() {
    for line in sample("surprises.txt").lines() {
        let words: Vec<_> = line.split(' ').collect();
        let draft = Draft::surprise(words[0].parse().unwrap(), words[1].parse().unwrap());
        assert_eq!(draft.unwrap(), Draft::from_code(words[2]).unwrap(), "seed {}", words[0]);
    }
}
