use proptest::prelude::*;
use vector_lab::{
    code::CodeError,
    race::{Course, Race, Rules},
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
