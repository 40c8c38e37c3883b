use vector_lab::{
    input::Value,
    motion::{
        Lab, LabName, Run,
        exercise::{Marking, mark},
        working::Working,
    },
};

use crate::support::settings;

fn run(name: LabName, settings: &Value) -> Run {
    Run::to_end(Lab::new(name, settings).unwrap().scenario().unwrap()).unwrap()
}

#[test]
fn the_forces_shown_are_the_ones_that_gave_each_acceleration() {
    for method in ["verlet", "euler", "rk4"] {
        let slope = settings! {"slope": 30, "drag": 0.4, "method": method};
        for run in [
            run(LabName::Box, slope),
            run(LabName::Rocket, settings! {"windSpeed": 3, "burnTime": 0.51, "method": method}),
        ] {
            for sample in run.samples_from(0) {
                let Working { old, new, rests, .. } = Working::new(&run, sample.step);
                let sum: glam::DVec3 = old.forces.iter().sum();
                assert!((sum / old.mass).abs_diff_eq(sample.acceleration, 1e-11), "{method} {}", sample.step);
                let next = run.sample(sample.step + 1);
                assert!(
                    next == sample
                        || new.motion[0] == next.position && rests != (new.motion[1] == next.velocity)
                );
            }
        }
    }
}

#[test]
fn hand_calculations_are_marked_and_slips_named() {
    let working = Working::new(&run(LabName::Box, settings! {"mass": 2, "push": 1}), 0);
    for (question, typed, marking) in [
        (0, "−4,88", Marking::Right),
        (0, "4.88", Marking::Sign),
        (0, "6.88", Marking::AddedSizes),
        (0, "-5.88", Marking::ForceLeftOut),
        (0, "-5", Marking::TooRounded),
        (0, "", Marking::Unreadable),
        (1, "-2.44", Marking::Right),
        (1, "-9.76", Marking::TimesMass),
        (1, "-4.88", Marking::NotDivided),
        (2, "0.0995", Marking::Right),
        (2, "0.1", Marking::TooRounded),
        (2, "0.1000", Marking::OtherMethod),
        (2, "0.099024", Marking::MissingHalf),
        (2, "0.100488", Marking::AccelerationSign),
        (3, "4.951", Marking::Right),
        (3, "-0.0488", Marking::ChangeOnly),
        (3, "2.56", Marking::MissingDt),
        (3, "7.77", Marking::Wrong),
    ] {
        assert_eq!(mark(&working, 0.02, 0, question, typed), marking, "{typed}");
    }
}
