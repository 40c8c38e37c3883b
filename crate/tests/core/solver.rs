use std::collections::HashSet;

use crate::support::built_in;
use proptest::prelude::*;
use serde_json::json;
use vector_lab::race::{
    Course, Outcome, Point, Rules, State, Status, Track, builtin,
    draft::Draft,
    drive,
    solver::{Solver, TooLarge},
};

use crate::support::{cases, course, random_race, seeded, value};

/// A plain search on the game's own move function. Cars that have circled the wrong way three times are dropped.
fn plain_search(course: &Course, cars: Vec<State>) -> Option<usize> {
    let floor = cars[0].crossings - 3;
    let (mut seen, mut level) = (HashSet::new(), cars);
    for moves in 1.. {
        let mut next = Vec::new();
        for &car in &level {
            for velocity in course.rules().next_velocities(car.velocity) {
                match course.attempt(car, velocity) {
                    Outcome::Finishes(_) => return Some(moves),
                    Outcome::Lands(car) if car.crossings > floor && seen.insert(car) => next.push(car),
                    _ => {}
                }
            }
        }
        if next.is_empty() {
            break;
        }
        level = next;
    }
    None
}

/// Par, after checking that its line finishes in that many moves.
pub fn checked_par(course: &Course) -> Option<usize> {
    let par = Solver::new(course, 0).solve().unwrap().par?;
    let car = drive(course, par.start, &par.velocities).unwrap();
    assert_eq!((car.status, car.moves as usize, car.record.len()), (Status::Finished, par.moves, par.moves));
    Some(par.moves)
}

#[test]
fn reference_pars() {
    for case in cases("race-par.json") {
        for expected in case["pars"].as_array().unwrap() {
            let course = Course::new(
                Track::read(&value(&case["track"])).unwrap(),
                Rules::read(&value(&expected["rules"])).unwrap(),
            );
            assert_eq!(
                json!(checked_par(&course.unwrap())),
                expected["moves"],
                "{} {}",
                case["track"]["name"],
                expected["rules"]
            );
        }
    }
}

#[test]
fn built_in_and_surprise_tracks_can_be_driven_the_long_way() {
    let built_in = (0..builtin::CODES.len()).map(built_in);
    for course in built_in
        .chain((0..60).map(|seed| Draft::surprise(seed, seed as usize % 3).unwrap().course().unwrap()))
    {
        assert!(checked_par(&course).is_some_and(|par| par >= 9), "{}", course.track().sheet().name());
    }
}

#[test]
fn an_impossible_track_shows_how_far_a_car_gets() {
    let course =
        Course::new(Track::read(&value(&cases("race-par.json")[1]["track"])).unwrap(), Rules::default())
            .unwrap();
    let reach = Solver::new(&course, 0).solve().unwrap().reach.unwrap();
    assert_eq!(reach.rows, (2..=8).map(|y| [Point::new(2, y), Point::new(8, y)]).collect::<Vec<_>>());
    assert!(reach.furthest.x >= 7);
}

#[test]
fn the_memory_limit_is_kept() {
    let course = built_in(9);
    assert_eq!(Solver::new(&course, 0).within(50_000).solve(), Err(TooLarge));
}

proptest! {
    #![proptest_config(seeded(400))]

    /// The wide sheets make moves straddle the words of a bitboard.
    #[test]
    fn par_equals_a_plain_search(course in prop_oneof![6 => course(13, 9), 1 => course(70, 5), 1 => course(5, 40)]) {
        let starts = course.track().start_places().iter().copied().map(State::start).collect();
        prop_assert_eq!(checked_par(&course), plain_search(&course, starts));
    }

    #[test]
    fn moves_to_go_equal_a_plain_search(course in course(13, 9), picks in prop::collection::vec(0..999_usize, 2..9)) {
        let race = random_race(course, 1, &picks);
        let car = race.game().cars()[0].state;
        prop_assert_eq!(Solver::new(race.course(), 0).moves_to_go(car).unwrap(), plain_search(race.course(), vec![car]));
    }
}
