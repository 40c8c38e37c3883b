//! Measures how each method's error shrinks with the time step.

use super::{
    exact::Glide,
    run::Scenario,
    stepper::{Method, Sample, Stepper},
};

/// How many time steps are tried, each half the last.
const RUNGS: i32 = 6;
/// The most steps on the coarsest rung.
const MOST_COARSE_STEPS: f64 = 128.0;

/// One method's errors.
#[derive(Clone, Debug, PartialEq)]
pub struct Errors {
    /// The method.
    pub method: Method,
    /// Each dt with its distance from the true position, leaving out errors that are only rounding.
    pub rungs: Vec<(f64, f64)>,
}

impl Errors {
    /// The power of dt that the error follows between the two smallest steps. An exact method has none.
    pub fn order(&self) -> Option<f64> {
        let [.., (coarse_dt, coarse), (fine_dt, fine)] = self.rungs[..] else { return None };
        Some((coarse / fine).log10() / (coarse_dt / fine_dt).log10())
    }
}

/// Every method's errors at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Accuracy {
    /// That moment, in seconds. It is before the landing or the stop, which would add errors of their own.
    pub time: f64,
    /// In the order of [`Method::ALL`].
    pub methods: [Errors; 3],
}

impl Accuracy {
    /// Measures a scenario whose true motion passes through these samples, up to its landing or first stop.
    ///
    /// Every dt divides the burn time. Otherwise the error would jump about with where burnout falls in a step.
    pub fn measure(scenario: &Scenario, path: &[Sample]) -> Self {
        let Scenario { body, start, .. } = scenario;
        let moving = path
            .iter()
            .find(|sample| sample.time > 0.0 && sample.velocity.length() < 1e-12 && body.floor.is_some());
        let span = 0.8 * moving.or(path.last()).map_or(0.0, |sample| sample.time);
        let damping = path
            .iter()
            .map(|sample| body.damping(sample.velocity.distance(body.drag.wind)))
            .fold(0.0, f64::max);
        let mut coarsest = if body.applied_until > 0.0 { body.applied_until.min(span) } else { span };
        while coarsest > span / 32.0 || coarsest * damping > 0.25 {
            coarsest /= 2.0;
        }
        let steps = (span / coarsest).floor().min(MOST_COARSE_STEPS);
        let time = steps * coarsest;
        let position = |method, halvings: i32| {
            let stepper = Stepper { method, dt: coarsest / 2_f64.powi(halvings) };
            (0..(steps as u32) << halvings).fold(*start, |old, _| stepper.step(body, &old)).position
        };
        let truth = if body.drag.is_linear() {
            let burn = Glide::new(body, *start);
            if time > body.applied_until { Glide::new(body, burn.at(body.applied_until)) } else { burn }
                .at(time)
                .position
        } else {
            position(Method::Rk4, RUNGS + 1)
        };
        let errors = |method| {
            let rungs =
                (0..RUNGS).map(|rung| (coarsest / 2_f64.powi(rung), position(method, rung).distance(truth)));
            Errors { method, rungs: rungs.filter(|&(_, error)| error > 1e-12 * truth.length()).collect() }
        };
        Self { time, methods: Method::ALL.map(errors) }
    }
}
