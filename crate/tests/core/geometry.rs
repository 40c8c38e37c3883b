use proptest::prelude::*;
use vector_lab::{
    plane::distance_to_segment,
    race::{Corner, Point, Segment},
};

use crate::support::{corner, seeded, track};

/// Small coordinates, so that touching, overlapping and single-point segments come up often.
fn segment() -> impl Strategy<Value = Segment> {
    (corner(2, 2), corner(2, 2)).prop_map(|(from, to)| Segment { from, to })
}

/// The textbook test by orientations, which shares no code with `first_contact`.
fn touch(a: Segment, b: Segment) -> bool {
    let turn = |s: Segment, c: Corner| {
        ((s.to.x - s.from.x) * (c.y - s.from.y) - (s.to.y - s.from.y) * (c.x - s.from.x)).signum()
    };
    a.bounds().meets(&b.bounds())
        && turn(a, b.from) * turn(a, b.to) <= 0
        && turn(b, a.from) * turn(b, a.to) <= 0
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn contact_agrees_with_the_orientation_test(a in segment(), b in segment()) {
        prop_assert_eq!(a.first_contact(b).is_some(), touch(a, b));
    }

    #[test]
    fn the_contact_is_on_the_wall_and_nothing_earlier_is(path in segment(), wall in segment()) {
        let gap = |share: f64| distance_to_segment(path.from.place().lerp(path.to.place(), share), wall.from.place(), wall.to.place());
        if let Some(at) = path.first_contact(wall) {
            prop_assert!(gap(at.value()) < 1e-12);
            prop_assert!(at.value() == 0.0 || gap(at.value() * 0.99) > 1e-9);
        }
    }

    #[test]
    fn intersections_are_all_the_grid_points_on_a_segment(line in segment()) {
        let mut found: Vec<Point> = line.intersections().collect();
        found.sort_by_key(|point| (point.x, point.y));
        let all = (0..=2).flat_map(|x| (0..=2).map(move |y| Point::new(x, y)));
        prop_assert_eq!(found, all.filter(|point| line.contains(point.corner())).collect::<Vec<_>>());
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_path_cannot_leave_the_road_without_touching_a_wall(track in track(12, 9), from in corner(12, 9), to in corner(12, 9)) {
        let sheet = track.sheet();
        if sheet.first_contact(Segment { from, to }).is_none() {
            prop_assert_eq!(sheet.is_road(from), sheet.is_road(to));
        }
    }

    #[test]
    fn crossing_back_undoes_a_crossing(track in track(12, 9), from in corner(12, 9), to in corner(12, 9)) {
        let way = |path| track.crossing(path).map_or(0, |(way, _)| way);
        prop_assert_eq!(way(Segment { from, to }), -way(Segment { from: to, to: from }));
    }
}
