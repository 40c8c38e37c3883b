use serde_json::{Value as Json, json};
use vector_lab::race::{Course, Track, TrackFile, builtin::CODES};

use crate::support::{hall_file, value};

#[test]
fn built_in_tracks_have_room_and_variety() {
    let tracks = CODES.map(|code| Course::from_code(code).unwrap().track().clone());
    let with_room = |cars| tracks.iter().filter(|track| track.start_places().len() >= cars).count();
    assert_eq!(with_room(4), tracks.len());
    assert!(with_room(8) >= 2);
    assert!(tracks.iter().any(Track::is_circuit) && !tracks.iter().all(Track::is_circuit));
    for track in &tracks {
        assert_eq!(&Track::read(&value(&json!(TrackFile::from(track)))).unwrap(), track);
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let many: Vec<Json> = (0..4001).map(|n| json!([n % 20, n % 9])).collect();
    for (part, bad, cause) in [
        ("version", json!(2), "version 1"),
        ("name", json!(7), "name must be text"),
        ("name", json!("n".repeat(201)), "limit of 200"),
        ("width", json!(301), "limit of 300 × 200"),
        ("height", json!(2.5), "height must be a whole number"),
        ("walls", json!(null), "walls must be a list"),
        ("walls", json!([[[1, 1], [2, 2]]]), "Wall 1 needs at least 3 corners"),
        ("walls", json!([[[1, 1], [2.1, 2], [3, 1]]]), "wall 1, point 2, must be a multiple of a quarter"),
        ("walls", json!([[[1, 1], [23, 2], [3, 1]]]), "(23, 2) of a wall or line is outside the sheet"),
        ("walls", json!([many]), "limit is 4,000"),
        ("start", json!([[3.5, 9], [3.5, 1]]), "no start place"),
        ("start", json!([[3, 9]]), "start must be a line with two ends"),
        ("finish", json!([[8, 9], [8, 5]]), "ends at (8, 5), inside the raceway"),
        ("finish", json!([[8, 8.75], [8, 1]]), "inside the raceway"),
        ("finish", json!([[20.25, 8], [20.25, 2]]), "inside the raceway"),
        ("finish", json!([[8, 9], [8, 9]]), "no length"),
    ] {
        let mut file = hall_file();
        file[part] = bad;
        let message = Track::read(&value(&file)).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_finish_may_stop_short_only_against_a_dead_end() {
    let mut file = hall_file();
    file["finish"] = json!([[20.5, 8], [20.5, 2]]);
    assert!(Track::read(&value(&file)).is_ok());
}
