use vector_lab::race::{
    IllegalMove, Point, Rules, State, Turn, Vector,
    lesson::{Slip, check_point, check_velocity},
};

use crate::support::{hall, race};

#[test]
fn a_recorded_velocity_is_checked() {
    let mut race = race(hall(Rules::default()), 1);
    for turn in [Turn::Place(Point::new(3, 2)), Turn::Move(Vector::new(1, 1)), Turn::Move(Vector::new(2, 1))]
    {
        race.play(turn).unwrap();
    }
    let check = |x, y| check_velocity(&race.game(), x, y);
    assert_eq!(check(" +3", "0"), Ok(Vector::new(3, 0)));
    assert_eq!(check("2", "1.5"), Err(Slip::NotWhole('y')));
    assert_eq!(
        check("4", "1"),
        Err(Slip::Illegal(IllegalMove::TooFast { axis: 'x', from: 2, to: 4, most: 1 }))
    );
    assert_eq!(check("2", "−1"), Err(Slip::Illegal(IllegalMove::Reverses { axis: 'y', from: 1, to: -1 })));
    assert!(matches!(check("0", "1"), Err(Slip::WroteTheChange(_))));
}

#[test]
fn each_plotting_slip_is_named() {
    let car = State { position: Point::new(10, 10), velocity: Vector::new(2, -1), crossings: 0 };
    let velocity = Vector::new(3, -1);
    let check = |x, y| check_point(car, velocity, Point::new(x, y));
    assert_eq!(check(13, 9), Ok(()));
    assert_eq!(check(9, 13), Err(Slip::Swapped(velocity)));
    assert_eq!(check(13, 11), Err(Slip::WrongWay("y")));
    assert_eq!(check(12, 9), Err(Slip::OldVelocity(velocity)));
    assert_eq!(check(11, 10), Err(Slip::ChangeOnly(velocity)));
    assert_eq!(check(3, -1), Err(Slip::FromTheOrigin));
    assert_eq!(check(14, 9), Err(Slip::Miscounted { moved: Vector::new(4, -1), velocity, axes: "x" }));
}
