use glam::DVec2;
use vector_lab::motion::ship::{Challenge, Controls, Fortune, Ship};

use crate::support::{assert_near, settings};

const BURN: Controls = Controls { turn: 0.0, engine: true };

#[test]
fn thrust_gives_force_over_mass_and_then_the_ship_coasts() {
    let mut ship = Ship::new(settings! {"mass": 2000}, Challenge::Free).unwrap();
    ship.fly(1.001, BURN);
    ship.fly(3.0, Controls { turn: 1.0, engine: false });
    let view = ship.view();
    assert_near(view.instant.motion[1].x, 5.0, 1e-9);
    assert_near(view.instant.motion[0].x, -55.0 + 2.5 + 15.0, 1e-9);
    assert_near(view.heading, 90.0, 1e-9);
}

#[test]
fn the_frame_rate_makes_no_difference() {
    let flown = |frames: u32| {
        let mut ship = Ship::new(settings! {}, Challenge::Free).unwrap();
        for _ in 0..frames {
            ship.fly(5.01 / f64::from(frames), Controls { turn: 0.3, engine: true });
        }
        ship.view().instant.motion
    };
    assert_eq!(flown(37), flown(720));
}

/// Steers for each waypoint in turn at a modest speed, using only the pilot's own controls.
fn piloted(challenge: Challenge, waypoints: &[[f64; 2]]) -> Fortune {
    let mut ship = Ship::new(settings! {}, challenge).unwrap();
    let mut next = 0;
    while ship.view().fortune == Fortune::Flying && ship.view().instant.time < 120.0 {
        let view = ship.view();
        let to_go = DVec2::from(waypoints[next]) - view.instant.motion[0].truncate();
        next = (next + usize::from(to_go.length() < 6.0)).min(waypoints.len() - 1);
        let wanted = (to_go * 0.25).clamp_length_max(7.0) - view.instant.motion[1].truncate();
        let off = DVec2::from_angle(view.heading.to_radians()).angle_to(wanted);
        ship.fly(0.02, Controls { turn: off.signum(), engine: off.abs() < 0.2 && wanted.length() > 0.5 });
    }
    ship.view().fortune
}

#[test]
fn each_challenge_can_be_won_and_lost() {
    assert_eq!(piloted(Challenge::Stop, &[[35.0, 15.0]]), Fortune::Won);
    assert_eq!(piloted(Challenge::Gates, &[[-15.0, -20.0], [40.0, -5.0], [0.0, 28.0]]), Fortune::Won);
    assert_eq!(
        piloted(Challenge::Rock, &[[30.0, -25.0], [30.0, 32.0], [-30.0, 32.0], [-30.0, -30.0]]),
        Fortune::Won
    );
    assert_eq!(piloted(Challenge::Rock, &[[0.0, 5.0]]), Fortune::Wrecked);
    assert_eq!(piloted(Challenge::Gates, &[[0.0, 28.0], [40.0, -5.0], [200.0, 0.0]]), Fortune::Adrift);
}
