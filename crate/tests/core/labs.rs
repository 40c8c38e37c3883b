use proptest::prelude::*;
use vector_lab::{
    input::Value,
    motion::{Lab, LabName, Rocket, Run, SlidingBox, rocket::RocketAnswer, sliding_box::BoxAnswer},
};

use crate::support::{assert_near, seeded, settings};

pub fn slide(settings: &Value) -> BoxAnswer {
    let lab = SlidingBox::new(settings).unwrap();
    lab.answer(&Run::to_end(lab.scenario().unwrap()).unwrap())
}

pub fn fly(settings: &Value) -> RocketAnswer {
    let lab = Rocket::new(settings).unwrap();
    lab.answer(&Run::to_end(lab.scenario().unwrap()).unwrap())
}

fn refusal(name: LabName, settings: &Value) -> String {
    match Lab::new(name, settings) {
        Ok(lab) => lab.scenario().and_then(Run::to_end).unwrap_err().to_string(),
        Err(problems) => problems.to_string(),
    }
}

#[test]
fn friction_at_rest_balances_a_push_up_to_its_limit() {
    for push in [1.0, -2.0, 2.94, -2.94] {
        assert_eq!(slide(settings! {"speed": 0, "push": push}).time, 0.0);
        assert_eq!(slide(settings! {"speed": 0, "push": push, "stopCheck": false}).distance, 0.0);
    }
    assert_near(slide(settings! {"speed": 0, "push": 3.94}).distance, 50.0, 1e-9);
}

#[test]
fn a_box_that_never_stops_runs_for_ten_seconds_or_its_duration() {
    let endless = slide(settings! {"friction": 0});
    assert_eq!((endless.time, endless.exact.time, endless.exact.distance), (10.0, 10.0, 50.0));
    assert_near(slide(settings! {"friction": 0, "duration": 0.14}).time, 0.14, 1e-12);
    assert_near(slide(settings! {"duration": 1}).exact.distance, 5.0 - 1.47, 1e-12);
}

#[test]
fn every_bad_field_is_named() {
    let message =
        refusal(LabName::Box, settings! {"speed": "fast", "friction": -1, "dt": 0, "method": "leapfrog"});
    for cause in
        ["speed must be a number", "friction cannot be negative", "dt must be more than 0", "method must be"]
    {
        assert!(message.contains(cause), "{message}");
    }
    assert!(refusal(LabName::Rocket, settings! {"gravity": 0}).contains("Gravity must be more than 0"));
    assert!(refusal(LabName::Rocket, settings! {"dragPower": 4}).contains("dragPower"));
}

#[test]
fn a_million_steps_are_allowed_and_no_more() {
    assert_eq!(slide(settings! {"friction": 0, "duration": 20_000}).time, 20_000.0);
    assert!(
        refusal(LabName::Box, settings! {"friction": 0, "duration": 20_000.02}).contains("1,000,000 steps")
    );
    assert!(refusal(LabName::Rocket, settings! {"dt": 1e-6}).contains("1,000,000 steps"));
}

#[test]
fn an_unstable_run_is_refused_with_a_time_step_that_works() {
    let problem = Rocket::new(settings! {"mass": 0.001, "drag": 0.5}).unwrap().scenario().unwrap_err();
    assert!(problem.message.contains("unstable"));
    let fixed = fly(settings! {"mass": 0.001, "drag": 0.5, "dt": 0.0005, "burnTime": 0.1});
    assert_eq!(problem.fix, Some(0.0005));
    assert!(fixed.landing.position.distance(fixed.exact.position) < 0.01);
}

#[test]
fn a_weak_rocket_stays_on_the_pad_and_says_why() {
    let lab = Rocket::new(settings! {"height": 0, "thrust": 0.5}).unwrap();
    let run = Run::to_end(lab.scenario().unwrap()).unwrap();
    let answer = lab.answer(&run);
    assert_eq!([answer.last_step.time, answer.landing.time, answer.exact.time], [0.0; 3]);
    assert!(lab.explain(&run).contains("stays on the pad"));
}

#[test]
fn the_lesson_rocket_s_gap_is_put_down_to_burnout() {
    let lab = Rocket::new(settings! {}).unwrap();
    let sentence = lab.explain(&Run::to_end(lab.scenario().unwrap()).unwrap());
    assert!(sentence.contains("2.4 m") && sentence.contains("0.99 s instead of 1 s"), "{sentence}");
}

#[test]
fn a_long_run_gives_the_same_samples_however_they_are_read() {
    let scenario = Rocket::new(settings! {"dt": 0.0003}).unwrap().scenario().unwrap();
    let run = Run::to_end(scenario).unwrap();
    let mut sample = scenario.first().0;
    while sample.step < run.last().step {
        sample = scenario.after(&sample).0;
        assert_eq!(run.sample(sample.step), sample);
    }
    assert!(run.overview().count() <= 8193);
}

#[test]
fn csv_is_plain_ascii_with_a_row_for_every_step() {
    let run = Run::to_end(SlidingBox::new(settings! {}).unwrap().scenario().unwrap()).unwrap();
    let csv =
        LabName::Box.csv(&run, 0, 50) + &LabName::Box.csv(&run, 50, 50) + &LabName::Box.csv(&run, 100, 50);
    assert!(csv.is_ascii() && csv.starts_with("step,t (s),x (m),vx (m/s),ax (m/s^2)\r\n0,0,0,5,-2.94\r\n"));
    assert_eq!(csv.lines().count(), 87);
}

/// Zero, or anything from the tiny to the huge.
fn extreme() -> impl Strategy<Value = f64> {
    prop_oneof![Just(0.0), (-6.0..6.0_f64).prop_map(|power| 10_f64.powf(power)), 0.0..2.0, 0.0..90.0]
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn extreme_settings_give_finite_numbers_or_a_message(
        rocket in any::<bool>(), method in "verlet|euler|rk4", power in 1..=3,
        changes in prop::collection::vec((0..11_usize, extreme()), 0..5),
    ) {
        let name = if rocket { LabName::Rocket } else { LabName::Box };
        let numbers = changes.iter().map(|&(field, number)| (name.fields()[field].name, number.into()));
        let settings = Value::map(numbers.chain([("method", method.as_str().into()), ("dragPower", f64::from(power).into())]));
        if let Ok(lab) = Lab::new(name, &settings) {
            let run = lab.scenario().and_then(Run::to_end).ok();
            let exact = lab.exact(run.as_ref()).end();
            prop_assert!(exact.time.is_finite() && exact.position.is_finite());
            prop_assert!(run.is_none_or(|run| run.last().position.is_finite() && !lab.explain(&run).contains("NaN")));
        }
    }
}
