use std::f64::consts::TAU;

use glam::DVec2;
use proptest::prelude::*;
use vector_lab::{
    code::CodeError,
    race::{Corner, Course, Race, Rules, Segment, Sheet, Track},
};

use crate::support::{course, hall, random_race, seeded};

#[test]
fn every_cut_says_that_it_was_cut() {
    let code = hall(Rules::default()).to_code();
    for length in 2..code.len() {
        assert_eq!(Course::from_code(&code[..length]), Err(CodeError::Cut), "{length}");
        assert_eq!(
            Course::from_code(&format!("{}&id=7{}", &code[..length.max(4)], "x".repeat(99))),
            Err(CodeError::Cut)
        );
    }
}

#[test]
fn no_changed_character_opens_as_a_track() {
    let code = hall(Rules::default()).to_code();
    for at in 0..code.len() {
        for other in ('0'..='z').filter(|&other| !code[at..].starts_with(other)) {
            assert!(Course::from_code(&format!("{}{other}{}", &code[..at], &code[at + 1..])).is_err());
        }
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_course_comes_back_exactly(course in prop_oneof![course(14, 10), course(300, 200)]) {
        let code = course.to_code();
        prop_assert!(code.bytes().all(|byte| byte.is_ascii_alphanumeric()));
        prop_assert_eq!(Course::from_code(&code), Ok(course));
    }

    #[test]
    fn a_race_comes_back_exactly(course in course(14, 10), picks in prop::collection::vec(0..999_usize, 0..60)) {
        let race = random_race(course, 4, &picks);
        prop_assert_eq!(Race::from_code(&race.to_code()), Ok(race));
    }
}

#[test]
fn a_circuit_of_72_corners_takes_at_most_300_characters() {
    let mut rng = fastrand::Rng::with_seed(1);
    for (width, height, wobble) in [(40, 30, 0.1), (80, 50, 0.25), (300, 200, 0.05)] {
        let middle = DVec2::new(f64::from(width), f64::from(height)) / 2.0;
        let rings = [0.95, 0.5].map(|size| {
            let around = (0..36).map(|corner| DVec2::from_angle(f64::from(corner) * TAU / 36.0));
            around
                .map(|way| Corner::nearest(middle + way * middle * size * (1.0 - wobble * rng.f64())))
                .collect::<Vec<_>>()
        });
        let line = Segment { from: Corner::nearest(middle), to: Corner::nearest(middle.with_y(0.0)) };
        let sheet = Sheet::new("Classroom circuit".into(), width, height, rings.into()).unwrap();
        let code = Course::new(Track::new(sheet, line, line).unwrap(), Rules::default()).unwrap().to_code();
        assert!("#/race?c=".len() + code.len() <= 300, "{}", code.len());
    }
}

#[test]
fn a_mangled_link_is_still_read() {
    let course = hall(Rules::default());
    let code = course.to_code();
    let (head, tail) = code.split_at(20);
    for text in [
        format!("(see https://school.example/VLT/lab.html#/race?c={code})."),
        format!("https://school.example/lab.html%23/race?c={code}?forcedownload=1&id=7"),
        format!("https://mail.example/?url=https%3A%2F%2Fschool.example%2F%23%2Frace%3Fc%3D{code}&data=05"),
        format!("> #/race?c={head}\r\n> {tail}\r\n"),
    ] {
        assert_eq!(Course::from_code(&text).as_ref(), Ok(&course), "{text}");
    }
    assert_eq!(Course::from_code(&" ".repeat(6_000_000)), Err(CodeError::TooLong));
}
