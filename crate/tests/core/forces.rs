//! Each force against a closed form that is written out here, and each stepper for its order.

use vector_lab::{
    input::Value,
    motion::{Lab, LabName, Run, SlidingBox, accuracy::Accuracy},
};

use crate::{
    labs::{fly, slide},
    support::{assert_near, settings},
};

const G: f64 = 9.8;

#[track_caller]
fn assert_slides(settings: &Value, distance: f64, tolerance: f64) {
    let answer = slide(settings);
    assert_near(answer.exact.distance, distance, 1e-9);
    assert_near(answer.distance, distance, tolerance);
}

#[test]
fn an_applied_force_at_an_angle_pushes_along_and_lightens_the_box() {
    let (sin, cos) = 30_f64.to_radians().sin_cos();
    let acceleration = (12.0 * cos - 0.3 * (2.0 * G - 12.0 * sin)) / 2.0;
    assert_slides(
        settings! {"speed": 0, "mass": 2, "push": 12, "pushAngle": 30, "duration": 3},
        acceleration * 4.5,
        1e-9,
    );
}

#[test]
fn a_rope_only_pulls_and_may_not_lift() {
    let (sin, cos) = 140_f64.to_radians().sin_cos();
    let acceleration = 6.0 * cos + 0.3 * (G - 6.0 * sin);
    assert_slides(
        settings! {"speed": 0, "ropeTension": 6, "ropeAngle": 140, "duration": 2},
        acceleration * 2.0,
        1e-9,
    );
    let refusal = |settings: &Value| SlidingBox::new(settings).unwrap_err().to_string();
    assert!(refusal(settings! {"ropeTension": -1}).contains("cannot be negative"));
    assert!(refusal(settings! {"ropeTension": 10, "ropeAngle": 90}).contains("lift the box"));
    assert_eq!(slide(settings! {"ropeTension": 9.8, "ropeAngle": 90}).time, 10.0);
}

#[test]
fn weight_normal_and_friction_on_a_slope() {
    let (sin, cos) = 10_f64.to_radians().sin_cos();
    assert_slides(settings! {"slope": 10}, 12.5 / (G * (sin + 0.3 * cos)), 1e-3);
    let (sin, cos) = 30_f64.to_radians().sin_cos();
    let (up, down) = (G * (sin + 0.3 * cos), G * (sin - 0.3 * cos));
    assert_slides(
        settings! {"slope": 30, "dt": 0.001},
        12.5 / up - down * (10.0 - 5.0 / up).powi(2) / 2.0,
        0.03,
    );
}

#[test]
fn linear_drag_never_quite_stops_the_box() {
    let distance = 5.0 / 0.25 * (1.0 - (-2.5_f64).exp());
    assert_slides(settings! {"friction": 0, "drag": 0.5, "mass": 2, "method": "rk4"}, distance, 1e-9);
    let stop = (1.0 + 0.5 * 5.0 / 2.94_f64).ln() / 0.5;
    assert_slides(settings! {"drag": 0.5, "dt": 0.001}, (5.0 - 2.94 * stop) / 0.5, 5e-3);
}

#[test]
fn a_fall_with_drag_as_the_square_of_speed() {
    let terminal = (0.0742 * G / 0.02).sqrt();
    let time = terminal / G * (30.0 * G / (terminal * terminal)).exp().acosh();
    let answer = fly(settings! {"thrust": 0, "height": 30, "dragPower": 2, "method": "rk4"});
    assert_near(answer.exact.time, time, 1e-7);
    assert_near(answer.landing.time, time, 1e-6);
}

#[test]
fn a_long_fall_with_drag_as_the_cube_of_speed_is_at_terminal_velocity() {
    let time = |height| fly(settings! {"thrust": 0, "height": height, "dragPower": 3}).exact.time;
    assert_near(100.0 / (time(200) - time(100)), (0.0742 * G / 0.02).cbrt(), 1e-6);
}

#[test]
fn wind_carries_a_falling_body_by_the_relative_velocity() {
    let landing = fly(settings! {"thrust": 0, "height": 50, "windSpeed": 4, "windHeading": 90}).exact;
    let rate = 0.02 / 0.0742;
    assert_near(landing.position.y, 4.0 * (landing.time - (1.0 - (-rate * landing.time).exp()) / rate), 1e-9);
}

#[test]
fn without_a_stop_check_the_box_creeps_backwards() {
    let run = Run::to_end(
        SlidingBox::new(settings! {"stopCheck": false, "duration": 100}).unwrap().scenario().unwrap(),
    )
    .unwrap();
    assert_near(run.last().position.x, 1.5571, 5e-5);
    for (sample, velocity) in
        run.samples_from(1000).zip([0.002, 0.002, -0.0568, -0.0568].iter().cycle().take(12))
    {
        assert_near(sample.velocity.x, *velocity, 1e-9);
    }
}

fn orders(name: LabName, settings: &Value) -> [Option<f64>; 3] {
    let lab = Lab::new(name, settings).unwrap();
    let accuracy = Accuracy::measure(&lab.scenario().unwrap(), lab.exact(None).path());
    accuracy.methods.map(|errors| errors.order().map(|order| (order * 4.0).round() / 4.0))
}

#[test]
fn measured_orders() {
    let with_drag = [Some(1.0), Some(1.0), Some(4.0)];
    assert_eq!(orders(LabName::Rocket, settings! {}), with_drag);
    assert_eq!(
        orders(LabName::Rocket, settings! {"burnTime": 0.7, "dragPower": 2, "windSpeed": 3}),
        with_drag
    );
    assert_eq!(orders(LabName::Box, settings! {"drag": 2}), with_drag);
    assert_eq!(orders(LabName::Box, settings! {}), [None, Some(1.0), None]);
    assert_eq!(orders(LabName::Box, settings! {"speed": 0}), [None; 3]);
}

#[test]
fn runge_kutta_keeps_its_order_when_burnout_falls_inside_a_step() {
    let position = |dt: f64| {
        let lab = Lab::new(LabName::Rocket, settings! {"burnTime": 0.93, "dt": dt, "method": "rk4"}).unwrap();
        Run::to_end(lab.scenario().unwrap()).unwrap().sample((8.0 / dt) as u32).position
    };
    let error = |dt| position(dt).distance(position(1.0 / 256.0));
    assert_near((error(0.25) / error(0.125)).log2(), 4.0, 0.3);
}
