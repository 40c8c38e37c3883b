use glam::DVec2;
use vector_lab::{
    motion::{Lab, LabName, Run},
    plot::{Chart, Figure, Pen, Series},
};

use crate::support::{assert_near, settings};

#[test]
fn flat_and_empty_series_get_usable_axes() {
    for (name, settings) in
        [(LabName::Box, settings! {"speed": 0}), (LabName::Rocket, settings! {"thrust": 0, "height": 0})]
    {
        let lab = Lab::new(name, settings).unwrap();
        let run = Run::to_end(lab.scenario().unwrap()).unwrap();
        for chart in [
            Figure::Velocity.chart(&lab, &lab.exact(Some(&run)), Some(&run)),
            Figure::Above.chart(&lab, &lab.exact(Some(&run)), Some(&run)),
            Figure::Side.blank(),
        ] {
            let plot = chart.draw(0, 0);
            assert!(plot.scale.is_finite() && plot.scale.x > 0.0 && plot.scale.y < 0.0);
            assert!(plot.axes.labels.iter().any(|label| label.text == "0"), "{plot:?}");
        }
    }
}

#[test]
fn a_trajectory_is_to_scale_with_each_label_on_its_point() {
    let lab = Lab::new(LabName::Rocket, settings! {}).unwrap();
    let run = Run::to_end(lab.scenario().unwrap()).unwrap();
    let plot = Figure::Side.chart(&lab, &lab.exact(Some(&run)), Some(&run)).draw(500, 300);
    assert_near(plot.scale.x, -plot.scale.y, 1e-9);
    let apex = plot.origin + Figure::Side.point(run.highest()) * plot.scale;
    let label = plot.data.labels.iter().find(|label| label.text == "apex").unwrap();
    assert!(DVec2::from(label.at.map(f64::from)).distance(apex) < 12.0);
    let dots = plot.data.strokes.iter().find(|stroke| stroke.pen == Pen::Mark).unwrap();
    assert!(dots.path.contains(&format!("M{:.0} {:.0}", apex.x * 10.0, apex.y * 10.0)));
}

#[test]
fn thinning_keeps_a_spike_wherever_it_falls() {
    for spike in 0..400 {
        let points = (0..400).map(|x| DVec2::new(x.into(), if x == spike { 9.0 } else { 0.0 })).collect();
        let plot =
            Chart { series: vec![Series::line("a", Pen::First, points)], ..Chart::default() }.draw(500, 300);
        let peak = (plot.origin + DVec2::new(spike.into(), 9.0) * plot.scale) * 10.0;
        let line = &plot.data.strokes.last().unwrap().path;
        assert!(line.contains(&format!("{} {}", peak.x.round(), peak.y.round())), "{spike}");
    }
}

#[test]
fn every_line_is_read_from_end_to_end_in_a_table_of_bounded_length() {
    for count in [1, 2, 125, 126, 626, 5001, 8193] {
        let points = (0..count).map(|x| DVec2::new(x.into(), -0.5)).collect();
        let readouts =
            Chart { series: vec![Series::line("a", Pen::First, points)], ..Chart::default() }.readouts();
        assert!((count.min(50)..=126).contains(&(readouts.len() as u32)), "{count}: {}", readouts.len());
        assert_eq!(readouts[0].values, ["0", "−0.5"]);
        assert_eq!(readouts.last().unwrap().values[0], (count - 1).to_string());
    }
}

#[test]
fn a_logarithmic_chart_is_read_in_its_true_values() {
    let points = vec![DVec2::new(0.02_f64.log10(), 3.25e-9_f64.log10())];
    let chart =
        Chart { series: vec![Series::line("a", Pen::First, points)], logarithmic: true, ..Chart::default() };
    assert_eq!(chart.readouts()[0].values, ["0.02", "3.25e−9"]);
}
