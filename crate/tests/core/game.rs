use proptest::prelude::*;
use vector_lab::race::{
    Course, Driver, IllegalMove, Player, Point, Race, RaceError, Rules, RulesError, Status, Turn, Vector,
    drive, view::RaceView,
};

use crate::support::{course, hall, race, random_race, seeded};

/// Cars on these rows of the hall's start line, after these moves.
fn played(rules: Rules, rows: &[i32], moves: &[(i32, i32)]) -> Race {
    let mut race = race(hall(rules), rows.len() as u8);
    let places = rows.iter().map(|&y| Turn::Place(Point::new(3, y)));
    for turn in places.chain(moves.iter().map(|&(x, y)| Turn::Move(Vector::new(x, y)))) {
        race.play(turn).unwrap();
    }
    race
}

#[test]
fn a_start_place_is_taken_once() {
    let mut race = race(hall(Rules::default()), 2);
    race.play(Turn::Place(Point::new(3, 4))).unwrap();
    assert_eq!(race.play(Turn::Place(Point::new(3, 4))), Err(IllegalMove::Occupied(Point::new(3, 4)).into()));
}

#[test]
fn a_car_may_pass_over_another_but_not_land_on_it() {
    let race = played(Rules { speed_up: 2, ..Rules::default() }, &[4, 5], &[]);
    assert_eq!(race.game().preview(Vector::new(0, 1)), Err(IllegalMove::Occupied(Point::new(3, 5))));
    assert!(race.game().preview(Vector::new(0, 2)).is_ok());
}

#[test]
fn a_car_at_rest_does_not_block_itself() {
    assert!(played(Rules::default(), &[4, 5], &[]).game().preview(Vector::ZERO).is_ok());
}

#[test]
fn a_crashed_car_frees_its_point_and_the_last_car_must_still_finish() {
    let race = played(Rules::default(), &[8, 7], &[(0, 1), (0, 1)]);
    let game = race.game();
    assert_eq!(game.cars()[0].status, Status::Crashed);
    assert_eq!(game.cars()[1].state.position, Point::new(3, 8));
    assert_eq!((game.current(), game.place_of(1)), (Some(1), None));
}

#[test]
fn a_crash_is_marked_where_it_touches_the_wall() {
    let view = RaceView::new(&played(Rules::default(), &[7], &[(1, 1), (1, 2)]), None);
    assert_eq!(view.cars[0].record[1].contact.unwrap().to_array(), [4.5, 9.0]);
}

#[test]
fn a_restart_costs_as_many_turns_as_the_larger_component() {
    let rules = Rules { restart: true, ..Rules::default() };
    let mut race = played(rules, &[7, 2], &[(1, 1), (0, 0), (1, 2), (0, 0)]);
    let crashed = race.game().cars()[0].clone();
    assert_eq!(
        (crashed.state.position, crashed.state.velocity, crashed.moves),
        (Point::new(4, 8), Vector::ZERO, 4)
    );
    for _ in 0..2 {
        assert_eq!(race.game().current(), Some(1));
        race.play(Turn::Move(Vector::ZERO)).unwrap();
    }
    assert_eq!(race.game().current(), Some(0));
}

#[test]
fn a_fair_finish_waits_for_the_round_and_ranks_by_fraction() {
    let moves = [(1, 0), (1, 0), (2, 0), (2, 0), (2, 0), (3, 0)];
    let places = |fair_finish, count| {
        let race = played(Rules { fair_finish, ..Rules::default() }, &[3, 6], &moves[..count]);
        [0, 1].map(|car| race.game().place_of(car))
    };
    assert_eq!(places(false, 5), [Some(1), None]);
    assert_eq!(places(false, 6), [Some(1), Some(2)]);
    assert_eq!(places(true, 5), [None, None]);
    assert_eq!(places(true, 6), [Some(2), Some(1)]);
}

#[test]
fn undo_goes_back_to_a_person_and_a_rematch_rotates() {
    let players = [Driver::Person, Driver::Perfect].into_iter().zip(0..).map(|(driver, car)| Player {
        driver,
        car,
        name: String::new(),
    });
    let mut race = Race::new(hall(Rules::default()), players.collect(), 1).unwrap();
    for turn in played(Rules::default(), &[3, 6], &[(1, 0), (1, 0)]).turns() {
        race.play(turn.turn).unwrap();
    }
    race.undo();
    assert_eq!(race.turns().len(), 2);
    let again = race.rematch(2);
    assert_eq!((again.players()[0].car, again.turns().len()), (1, 0));
}

#[test]
fn limits_are_refused_by_name() {
    let track = hall(Rules::default()).track().clone();
    let refused = |rules| Course::new(track.clone(), rules).unwrap_err();
    assert_eq!(refused(Rules { laps: 2, ..Rules::default() }), RulesError::LapsOnASprint);
    assert!(
        refused(Rules { laps: 6, ..Rules::default() })
            .to_string()
            .contains("laps must be a whole number from 1 up to the limit of 5")
    );
    assert!(refused(Rules { speed_up: 0, ..Rules::default() }).to_string().contains("speedUp"));
    let cars = |count: u8| {
        Race::new(
            hall(Rules::default()),
            (0..count).map(|car| Player { car, ..Player::default() }).collect(),
            0,
        )
    };
    assert_eq!(cars(8), Err(RaceError::NoRoom(7)));
    assert_eq!(cars(9), Err(RaceError::CarCount));
}

#[test]
fn a_race_stops_at_its_limit_of_turns() {
    let mut race = played(Rules::default(), &[4], &[]);
    assert_eq!(race.play_while(|_| Ok(Some(Turn::Move(Vector::ZERO)))), Err(RaceError::TooManyTurns));
    assert_eq!(race.turns().len(), 1);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn components_keep_to_the_rule(speed_up in 1..=3_i32, slow_down in 1..=3_i32, from in -9..=9_i32, to in -13..=13_i32) {
        let allowed = from * to >= 0 && (-slow_down..=speed_up).contains(&(to.abs() - from.abs()));
        prop_assert_eq!(Rules { speed_up, slow_down, ..Rules::default() }.next_components(from).contains(&to), allowed);
    }

    #[test]
    fn racing_cars_are_on_the_road_and_apart(course in course(14, 10), picks in prop::collection::vec(0..999_usize, 0..60)) {
        let race = random_race(course, 4, &picks);
        for turns in 0..=race.turns().len() {
            let game = race.game_after(turns);
            let places: Vec<Point> = game.cars().iter().filter(|car| car.status == Status::Racing).map(|car| car.state.position).collect();
            for (index, place) in places.iter().enumerate() {
                prop_assert!(race.course().track().sheet().is_road(place.corner()));
                prop_assert!(!places[..index].contains(place));
            }
        }
    }

    #[test]
    fn each_car_would_have_done_the_same_alone(course in course(14, 10), picks in prop::collection::vec(0..999_usize, 4..60)) {
        let race = random_race(course, 3, &picks);
        for car in race.game().cars().iter().filter(|car| !car.record.is_empty()) {
            let velocities: Vec<Vector> = car.record.iter().map(|entry| entry.velocity).collect();
            prop_assert_eq!(&drive(race.course(), car.record[0].before.position, &velocities).unwrap(), car);
        }
    }
}
