//! The figures of the labs: which quantities each one plots.

use glam::DVec2;
use serde::Deserialize;
use tsify::Tsify;

use super::{
    chart::{Chart, Mark, Series},
    picture::Pen,
};
use crate::motion::{Exact, Lab, Quantity, Run, Sample, accuracy::Accuracy};

/// One of the labs' figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Figure {
    /// x against time.
    Position,
    /// Velocity along x against time.
    Velocity,
    /// Acceleration along x against time.
    Acceleration,
    /// The trajectory from the side.
    Side,
    /// The trajectory from above.
    Above,
    /// z against time.
    Height,
    /// Speed against time.
    Speed,
}

impl Figure {
    /// What runs along the bottom and up the side, each with its name.
    pub fn quantities(self) -> [(Quantity, &'static str); 2] {
        let time = (Quantity::Time, "Time");
        match self {
            Self::Position => [time, (Quantity::X, "Position")],
            Self::Velocity => [time, (Quantity::Vx, "Velocity")],
            Self::Acceleration => [time, (Quantity::Ax, "Acceleration")],
            Self::Side => [(Quantity::Range, "Distance"), (Quantity::Z, "Side view: z")],
            Self::Above => [(Quantity::X, "x"), (Quantity::Y, "Top view: y")],
            Self::Height => [time, (Quantity::Z, "Height")],
            Self::Speed => [time, (Quantity::Speed, "Speed")],
        }
    }

    /// Where a sample lies in this figure.
    pub fn point(self, sample: &Sample) -> DVec2 {
        self.quantities().map(|(quantity, _)| quantity.of(sample)).into()
    }

    /// A line through samples.
    pub fn series<'a>(self, name: &str, pen: Pen, samples: impl IntoIterator<Item = &'a Sample>) -> Series {
        Series::line(name, pen, samples.into_iter().map(|sample| self.point(sample)).collect())
    }

    /// Labelled axes with nothing on them yet.
    pub fn blank(self) -> Chart {
        let [across, up] = self.quantities().map(|(quantity, name)| format!("{name} ({})", quantity.unit()));
        Chart { across, up, to_scale: matches!(self, Self::Side | Self::Above), ..Chart::default() }
    }

    /// The true motion, and a finished run if there is one.
    pub fn chart(self, lab: &Lab, exact: &Exact, run: Option<&Run>) -> Chart {
        let mut chart = self.blank();
        chart.series.push(self.series(
            if exact.converged { "Converged" } else { "Exact" },
            Pen::Exact,
            exact.path(),
        ));
        let Some(run) = run else { return chart };
        chart.series.push(self.series(run.scenario().stepper.method.label(), Pen::First, run.overview()));
        if let Lab::Rocket(rocket) = lab {
            let apex = Some(*run.highest()).filter(|apex| apex.step > 0 && self != Self::Speed);
            let landing = Some(*run.last()).filter(|last| last.step > 0 && chart.to_scale);
            for (label, sample) in [("burnout", rocket.burnout(run)), ("apex", apex), ("landing", landing)] {
                chart.marks.extend(sample.map(|sample| Mark { label, at: self.point(&sample) }));
            }
        }
        chart
    }

    /// The step of a run that is nearest to a point of this figure: in time, or in space for a trajectory.
    pub fn nearest_step(self, run: &Run, point: DVec2) -> u32 {
        if self.quantities()[0].0 == Quantity::Time {
            return ((point.x / run.scenario().stepper.dt).round() as u32).min(run.last().step);
        }
        let distance = |sample: &&Sample| self.point(sample).distance_squared(point);
        run.overview().min_by(|a, b| distance(a).total_cmp(&distance(b))).map_or(0, |sample| sample.step)
    }
}

/// A car's speed at each move, from rest, beside the best line's. Velocities are in squares per move.
pub fn speed_by_move(driven: &[DVec2], best: &[DVec2]) -> Chart {
    let series = |name, pen, velocities: &[DVec2]| {
        let speeds =
            velocities.iter().zip(1..).map(|(velocity, number)| DVec2::new(number.into(), velocity.length()));
        Series::line(name, pen, [DVec2::ZERO].into_iter().chain(speeds).collect())
    };
    let series = vec![series("Best line", Pen::Second, best), series("Driven", Pen::First, driven)];
    Chart { across: "Move".into(), up: "Speed (squares)".into(), series, ..Chart::default() }
}

/// Each method's error against the time step, on logarithmic axes.
pub fn error_by_step(accuracy: &Accuracy) -> Chart {
    let measured = accuracy.methods.iter().zip(0..).filter(|(errors, _)| errors.rungs.len() > 1);
    let series = measured.map(|(errors, pen)| {
        let points = errors.rungs.iter().map(|&(dt, error)| DVec2::new(dt.log10(), error.log10()));
        Series::line(errors.method.label(), Pen::for_run(pen), points.collect())
    });
    Chart {
        across: "dt (s)".into(),
        up: "Error (m)".into(),
        series: series.collect(),
        logarithmic: true,
        ..Chart::default()
    }
}
