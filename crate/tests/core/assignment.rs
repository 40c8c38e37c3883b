use std::collections::HashSet;

use vector_lab::{
    assignment::{exercise_score, own_numbers, race_score},
    motion::{LabName, exercise::Marking},
};

use crate::support::settings;

#[test]
fn scores() {
    assert_eq!(
        [race_score(9, 9), race_score(9, 11), race_score(10, 16), race_score(9, 8)],
        [100, 82, 63, 100]
    );
    assert_eq!(exercise_score(&[Marking::Right, Marking::Sign, Marking::Right, Marking::Right]), 75);
}

#[test]
fn a_class_gets_different_numbers_that_all_run() {
    let nearly_lifted = settings! {"ropeTension": 9.5, "ropeAngle": 90};
    let class: HashSet<_> = (0..40)
        .map(|student| own_numbers(LabName::Box, nearly_lifted, &format!("student {student}")))
        .collect();
    assert_eq!(class.len(), 40);
    assert!(class.iter().all(|numbers| numbers[2].1.parse::<f64>().unwrap() * 9.8 >= 9.5));
}
