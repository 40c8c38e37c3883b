use std::f64::consts::TAU;

use crate::support::built_in;
use glam::DVec2;
use proptest::prelude::*;
use vector_lab::plane::distance_to_segment;
use vector_lab::race::{
    Corner, Point, Rules, Segment, Track, TrackError, builtin,
    draft::{Draft, Edit},
};

use crate::support::{hall, seeded};

fn edited(draft: &Draft, edit: &Edit) -> Draft {
    draft.edited(edit).unwrap()
}

fn drawn(stroke: Vec<DVec2>) -> Draft {
    edited(&Draft::blank("Test", 54, 34).unwrap(), &Edit::Road(stroke, 6.0))
}

/// An anticlockwise oval from its lowest point, for this share of a turn.
fn oval(turns: f64) -> Vec<DVec2> {
    let at = |step: i32| DVec2::from_angle((f64::from(step) / 100.0 * turns - 0.25) * TAU);
    (0..=100).map(|step| DVec2::new(27.0, 17.0) + at(step) * DVec2::new(20.0, 11.0)).collect()
}

fn straight() -> Draft {
    drawn(vec![DVec2::new(6.0, 10.0), DVec2::new(46.0, 10.0)])
}

fn track(draft: &Draft) -> Track {
    draft.course().unwrap().track().clone()
}

fn messages(draft: &Draft) -> String {
    draft.advice().into_iter().map(|advice| advice.message).collect()
}

#[test]
fn a_stroke_that_closes_is_a_circuit_in_its_own_direction() {
    for turns in [0.96, 1.0, 1.12] {
        let draft = drawn(oval(turns));
        assert!(track(&draft).is_circuit() && draft.sheet.rings().len() == 2 && draft.advice().is_empty());
        let finish = track(&draft).finish();
        assert!((finish.middle() - DVec2::new(27.0, 17.0)).perp_dot(finish.leftward()) > 0.0);
        assert!(draft.course().unwrap().to_code().len() < 300);
    }
    assert!(!track(&drawn(oval(0.8))).is_circuit());
}

#[test]
fn a_stroke_that_crosses_itself_keeps_all_its_road() {
    let draft =
        drawn([(5.0, 8.0), (40.0, 8.0), (40.0, 25.0), (22.0, 25.0), (22.0, 3.0)].map(DVec2::from).into());
    assert!(draft.sheet.is_road(Point::new(6, 8).corner()) && !track(&draft).is_circuit());
}

#[test]
fn more_road_carries_the_finish_on_and_can_close_a_circuit() {
    let road = |points: &[(f64, f64)]| Edit::Road(points.iter().copied().map(DVec2::from).collect(), 6.0);
    let longer = edited(&straight(), &road(&[(46.0, 10.0), (47.0, 27.0), (30.0, 27.0)]));
    assert!(track(&longer).finish().middle().distance(DVec2::new(30.0, 27.0)) < 4.0);
    assert!(track(&edited(&longer, &road(&[(30.0, 27.0), (5.0, 27.0), (6.0, 10.0)]))).is_circuit());
}

#[test]
fn a_moved_line_snaps_across_the_road_and_keeps_the_direction() {
    let moved = track(&edited(&drawn(oval(1.0)), &Edit::Start(DVec2::new(27.0, 28.0))));
    assert!(moved.is_circuit());
    assert_eq!((moved.finish().leftward(), moved.finish().middle().x), (DVec2::NEG_X, 27.0));
    let reversed = edited(&straight(), &Edit::Reverse);
    let finish = track(&edited(&reversed, &Edit::Finish(DVec2::new(20.2, 11.0)))).finish();
    assert_eq!([finish.from, finish.to], [Point::new(20, 7).corner(), Point::new(20, 13).corner()]);
    assert_eq!(straight().edited(&Edit::Start(DVec2::new(20.0, 30.0))), Err(TrackError::OffRoad));
}

#[test]
fn lines_follow_the_walls_when_the_road_is_widened_or_narrowed() {
    let places = |draft: &Draft| track(draft).start_places().len();
    assert_eq!(places(&straight()), 5);
    assert_eq!(places(&edited(&straight(), &Edit::Widen)), 7);
    let narrow = edited(&edited(&straight(), &Edit::Narrow), &Edit::Narrow);
    assert!(places(&narrow) == 3 && messages(&narrow).contains("room for only 3"));
}

#[test]
fn a_neck_is_pointed_at() {
    let pinched = edited(&straight(), &Edit::Island(vec![DVec2::new(25.0, 5.0), DVec2::new(25.0, 11.5)]));
    let [advice] = &pinched.advice()[..] else { panic!("{:?}", pinched.advice()) };
    assert!(
        advice.message.contains("too narrow") && advice.at.unwrap().distance(DVec2::new(25.0, 12.6)) < 1.0
    );
}

#[test]
fn a_finish_along_the_road_is_pointed_at() {
    let along = Segment { from: Point::new(1, 10).corner(), to: Point::new(52, 10).corner() };
    assert!(messages(&Draft { finish: Some(along), ..straight() }).contains("runs along the road"));
}

#[test]
fn a_start_line_through_a_wall_is_pointed_at() {
    let ring = [(2.0, 4.25), (6.0, 4.25), (6.0, 4.75), (2.0, 4.75)].map(DVec2::from);
    let draft = edited(&(&hall(Rules::default())).into(), &Edit::Corners(ring.into()));
    assert!(messages(&draft).contains("behind a wall"));
}

#[test]
fn an_edit_leaves_distant_walls_exactly_as_they_were() {
    let before = drawn(oval(1.0));
    let after = edited(&before, &Edit::Island(vec![DVec2::new(27.0, 28.0)]));
    assert_eq!(after.sheet.rings().len(), 3);
    assert!(
        after.sheet.rings()[..2].iter().flatten().all(|corner| before
            .sheet
            .rings()
            .concat()
            .contains(corner))
    );
}

#[test]
fn resizing_slides_the_drawing_or_refuses() {
    assert_eq!(track(&edited(&straight(), &Edit::Resize(47, 8))).start_places().len(), 5);
    assert_eq!(straight().edited(&Edit::Resize(30, 34)), Err(TrackError::DoesNotFit));
    assert!(matches!(straight().edited(&Edit::Resize(301, 34)), Err(TrackError::Size { .. })));
}

#[test]
fn built_in_and_surprise_tracks_need_no_advice() {
    for course in (0..builtin::CODES.len()).map(built_in) {
        assert_eq!(messages(&(&course).into()), "");
    }
    for seed in 0..150 {
        let draft = Draft::surprise(seed, seed as usize % 3).unwrap();
        assert_eq!(messages(&draft), "", "seed {seed}");
        assert_eq!(draft.sheet.rings().len(), 1 + usize::from(track(&draft).is_circuit()), "seed {seed}");
        assert_eq!(Draft::surprise(seed, seed as usize % 3).unwrap(), draft);
    }
}

fn wave() -> Draft {
    drawn((6..=46).map(|x| DVec2::new(x.into(), 14.0 - 7.0 * (f64::from(x - 6) / 5.2).cos())).collect())
}

#[test]
fn narrowing_stops_before_the_road_closes() {
    for draft in [straight(), wave(), drawn(oval(1.0))] {
        let ever_narrower = std::iter::successors(Some(draft), |draft| draft.edited(&Edit::Narrow).ok());
        let (times, narrowest) = ever_narrower.take(9).enumerate().last().unwrap();
        assert!(times >= 4, "{times}");
        assert_eq!(narrowest.edited(&Edit::Narrow), Err(TrackError::WouldClose));
        let restored = (0..times).fold(narrowest, |draft, _| edited(&draft, &Edit::Widen));
        assert_eq!(messages(&restored), "");
    }
}

/// A circuit can fall into two slivers, which have as many walls as it had.
#[test]
fn widening_brings_back_what_narrowing_took() {
    for seed in (0..60).chain([28803]) {
        let draft = Draft::surprise(seed, 1).unwrap();
        let ever_narrower =
            std::iter::successors(Some(draft.clone()), |draft| draft.edited(&Edit::Narrow).ok());
        let (times, narrowest) = ever_narrower.take(20).enumerate().last().unwrap();
        let restored = (0..times).fold(narrowest, |draft, _| edited(&draft, &Edit::Widen)).sheet;
        let grid = (0..restored.width())
            .flat_map(|x| (0..restored.height()).map(move |y| Point::new(x, y).corner()));
        let road: Vec<_> = grid.filter(|&corner| draft.sheet.is_road(corner)).collect();
        let kept = road.iter().filter(|&&corner| restored.is_road(corner)).count();
        assert!(kept * 10 >= road.len() * 8, "seed {seed}: {kept} of {}", road.len());
    }
}

#[test]
fn widening_does_not_turn_the_lines() {
    let slants =
        |draft: &Draft| [draft.start, draft.finish].map(|line| line.unwrap().leftward().normalize().round());
    let wide = (0..4).fold(wave(), |draft, _| edited(&draft, &Edit::Widen));
    assert_eq!(slants(&wide), slants(&wave()));
}

fn edit() -> impl Strategy<Value = Edit> {
    let place = || (-5.0..60.0, -5.0..40.0).prop_map(DVec2::from);
    let path = || prop::collection::vec(place(), 0..7);
    prop_oneof![
        (path(), 0.0..14.0).prop_map(|(path, width)| Edit::Road(path, width)),
        path().prop_map(Edit::Island),
        path().prop_map(Edit::Outline),
        path().prop_map(Edit::Corners),
        place().prop_map(Edit::Start),
        place().prop_map(Edit::Finish),
        prop::sample::select(vec![Edit::Widen, Edit::Narrow, Edit::Reverse]),
        (0..70, 0..50).prop_map(|(width, height)| Edit::Resize(width, height)),
    ]
}

proptest! {
    #![proptest_config(seeded(300))]

    /// Rounding corners to quarter squares and sweeping crumbs away leave only places near the new wall in doubt.
    #[test]
    fn every_wall_moves_by_half_a_square(edits in prop::collection::vec(edit(), 1..4), places in prop::collection::vec((1.0..53.0, 1.0..33.0), 60)) {
        let edits = edits.iter().filter(|edit| !matches!(edit, Edit::Resize(..)));
        let old = edits.fold(straight(), |draft, edit| draft.edited(edit).unwrap_or(draft));
        let wide = edited(&old, &Edit::Widen).sheet;
        let narrow = old.edited(&Edit::Narrow).ok().map(|draft| draft.sheet);
        for corner in places.into_iter().map(|place| Corner::nearest(place.into())) {
            let walls = old.sheet.edges_near(old.sheet.bounds());
            let gap = walls
                .iter()
                .map(|wall| distance_to_segment(corner.place(), wall.from.place(), wall.to.place()))
                .fold(f64::MAX, f64::min);
            if gap > 1.0 {
                prop_assert!(narrow.iter().chain([&wide]).all(|new| new.is_road(corner) == old.sheet.is_road(corner)));
            } else if gap < 0.2 && old.sheet.is_road(corner) {
                prop_assert!(wide.is_road(corner) && narrow.iter().all(|new| !new.is_road(corner)), "{corner:?}");
            }
        }
    }

    #[test]
    fn any_edits_leave_a_drawing_that_can_be_stored(edits in prop::collection::vec(edit(), 1..7)) {
        let mut draft = Draft::blank("", 54, 34).unwrap();
        for edit in &edits {
            draft = draft.edited(edit).unwrap_or(draft);
            prop_assert!(draft.course().is_ok() || draft.sheet.rings().is_empty() || !draft.advice().is_empty());
            prop_assert_eq!(&Draft::from_code(&draft.to_code()).unwrap(), &draft);
        }
    }
}
