use vector_lab::{
    motion::{Lab, LabName, Run},
    plot::Figure,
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
            assert!(plot.axes.contains(">0</text>"), "{}", plot.axes);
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
    let dot = format!(r#"cx="{:.1}" cy="{:.1}" r="3.0"/><text"#, apex.x, apex.y);
    assert!(plot.markup.split(&dot).nth(1).unwrap().split("</text>").next().unwrap().ends_with(">apex"));
}
