use std::collections::HashSet;

use crate::support::built_in;
use proptest::prelude::*;
use vector_lab::race::{
    Course, Driver, Player, Point, Race, RaceError, Rules, Status, Track, Turn, Vector,
    drivers::computer_turn,
    review::{Judged, review},
    solver::Solver,
};

use crate::{
    solver::checked_par,
    support::{cases, course, hall_file, race, seeded, value},
};

const LEVELS: [Driver; 3] = [Driver::Learner, Driver::Racer, Driver::Perfect];

/// Runs a race of computers to its end. The race itself refuses any illegal turn.
fn run(course: &Course, drivers: &[Driver], seed: u16) -> Race {
    let players = drivers.iter().zip(0..).map(|(&driver, car)| Player { driver, car, name: String::new() });
    let mut race = Race::new(course.clone(), players.collect(), seed).unwrap();
    let mut solver = Solver::new(course, seed.into());
    race.play_while(|game| {
        assert!(game.cars().iter().all(|car| car.moves < 300), "seed {seed} does not end");
        Ok::<_, RaceError>(
            game.current().and_then(|car| computer_turn(&mut solver, game, drivers[car]).unwrap()),
        )
    })
    .unwrap();
    race
}

#[test]
fn a_thousand_races_end_with_no_illegal_move() {
    let references =
        cases("race-par.json").into_iter().map(|case| Track::read(&value(&case["track"])).unwrap());
    let tracks: Vec<Track> = references
        .filter(|track| track.sheet().name() != "Walled off")
        .chain([built_in(0).track().clone()])
        .collect();
    let (mut cars, mut finished) = (0, 0);
    for seed in 0..1000 {
        let mut rng = fastrand::Rng::with_seed(seed.into());
        let track = tracks[rng.usize(..tracks.len())].clone();
        let rules = Rules {
            speed_up: rng.i32(1..=2),
            slow_down: rng.i32(1..=3),
            laps: 1,
            restart: rng.bool(),
            fair_finish: rng.bool(),
        };
        let drivers: Vec<Driver> =
            (0..rng.usize(2..=track.start_places().len().min(4))).map(|_| LEVELS[rng.usize(..3)]).collect();
        let race = run(&Course::new(track, rules).unwrap(), &drivers, seed);
        assert_eq!(race.game().current(), None);
        cars += drivers.len();
        finished += race.game().cars().iter().filter(|car| car.status == Status::Finished).count();
    }
    assert!(finished * 10 > cars * 9, "only {finished} of {cars} cars finished");
}

#[test]
fn levels_are_in_order_and_races_vary() {
    let course = built_in(3);
    let [learner, racer, perfect] = LEVELS.map(|driver| {
        let races: Vec<Race> = (0..20).map(|seed| run(&course, &[driver], seed)).collect();
        assert!(races.iter().map(|race| format!("{:?}", race.turns())).collect::<HashSet<_>>().len() > 10);
        races.iter().map(|race| race.game().cars()[0].moves).sum::<u32>()
    });
    assert!(learner * 10 > perfect * 12 && learner > racer && racer > perfect, "{learner} {racer} {perfect}");
}

/// The review of a drive along a hall whose finish is behind the start.
fn reviewed(finish_x: i32, speeds: &[i32]) -> Vec<Judged> {
    let mut file = hall_file();
    file["finish"] = serde_json::json!([[finish_x, 9], [finish_x, 1]]);
    if finish_x < 3 {
        file["finish"].as_array_mut().unwrap().reverse();
    }
    let mut race = race(Course::new(Track::read(&value(&file)).unwrap(), Rules::default()).unwrap(), 1);
    race.play(Turn::Place(Point::new(3, 5))).unwrap();
    for &speed in speeds {
        race.play(Turn::Move(Vector::new(speed, 0))).unwrap();
    }
    review(&mut Solver::new(race.course(), 0), &race, 0).unwrap()
}

#[test]
fn a_review_prices_each_move_and_names_a_better_one() {
    let review = reviewed(18, &[1, 2, 2, 3, 4, 5]);
    assert_eq!(review.iter().map(|judged| judged.cost.unwrap()).collect::<Vec<_>>(), [0, 0, 0, 1, 0, 0, 0]);
    assert_eq!(review[3].better.unwrap().velocity.x, 3);
    assert_eq!(review.iter().filter(|judged| judged.better.is_some()).count(), 1);
}

#[test]
fn the_point_of_no_return_is_explained_by_the_stopping_distance() {
    let review = reviewed(2, &[1, 2, 3, 4, 4, 3, 2]);
    let lost: Vec<&Judged> = review.iter().filter(|judged| judged.no_return).collect();
    assert_eq!((lost.len(), lost[0].made.number), (1, 5));
    let overrun = lost[0].overrun.as_ref().unwrap();
    assert_eq!((overrun.axis, &overrun.braking[..], overrun.needed), ('x', &[3, 2, 1][..], 6));
    assert!((overrun.room - 4.0).abs() < 1e-9);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_perfect_driver_alone_makes_par(course in course(13, 9), seed in any::<u16>()) {
        if let Some(par) = checked_par(&course) {
            prop_assert_eq!(run(&course, &[Driver::Perfect], seed).game().cars()[0].moves as usize, par);
        }
    }

    #[test]
    fn the_costs_in_a_review_add_up_to_the_moves_over_par(course in course(13, 9), seed in any::<u16>()) {
        if let Some(par) = checked_par(&course) {
            let race = run(&course, &[Driver::Learner], seed);
            let costs: usize = review(&mut Solver::new(&course, 0), &race, 0).unwrap().iter().map(|judged| judged.cost.unwrap()).sum();
            prop_assert_eq!(par + costs, race.game().cars()[0].moves as usize);
        }
    }
}
