//! The loop that steps a body until something ends its run.

use glam::DVec3;

use super::{
    forces::Body,
    settings::Problem,
    stepper::{Sample, Stepper},
};

/// The most steps in a run.
pub const MAX_STEPS: u32 = 1_000_000;
/// The most samples that a run keeps. The rest are worked out again from the nearest kept one.
const MAX_KEPT: usize = 8192;

/// What a run watches for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Nothing: it goes on until its last step.
    None,
    /// The body comes to rest and friction holds it.
    Rest,
    /// The body comes down to z = 0.
    Ground,
}

/// Everything that decides a run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scenario {
    /// The forces.
    pub body: Body,
    /// The method and dt.
    pub stepper: Stepper,
    /// Step 0.
    pub start: Sample,
    /// What ends the run.
    pub ending: Ending,
    /// The run ends here if nothing has ended it before.
    pub last_step: Option<u32>,
}

impl Scenario {
    /// Step 0 after the stop check, and whether it meets the ending.
    pub fn first(&self) -> (Sample, bool) {
        self.watch(&self.start, self.start)
    }

    /// The step after this one, and whether it meets the ending.
    pub fn after(&self, old: &Sample) -> (Sample, bool) {
        self.watch(old, self.stepper.step(&self.body, old))
    }

    /// A new step after the stop check, and whether it meets the ending.
    pub(super) fn watch(&self, old: &Sample, new: Sample) -> (Sample, bool) {
        match self.ending {
            Ending::Ground => (new, new.position.z < 0.0 || new.position.z == 0.0 && old.position.z > 0.0),
            Ending::Rest if comes_to_rest(&new, self.stepper.dt) => {
                let acceleration = self.body.acceleration(new.time, DVec3::ZERO);
                (Sample { velocity: DVec3::ZERO, acceleration, ..new }, acceleration.x == 0.0)
            }
            Ending::Rest | Ending::None => (new, false),
        }
    }
}

/// The stop check: the net force opposes the motion, and one more step would take away more speed than is left.
/// A fixed small threshold could be stepped over.
pub fn comes_to_rest(sample: &Sample, dt: f64) -> bool {
    let (velocity, acceleration) = (sample.velocity.x, sample.acceleration.x);
    velocity == 0.0 || velocity * acceleration < 0.0 && velocity.abs() < acceleration.abs() * dt
}

/// A run, finished or part way. Its memory does not grow with its length.
#[derive(Clone, Debug)]
pub struct Run {
    scenario: Scenario,
    /// Every `stride`-th sample, from step 0.
    kept: Vec<Sample>,
    stride: u32,
    last: Sample,
    highest: Sample,
    met_ending: bool,
}

impl Run {
    /// A run at step 0.
    pub fn new(scenario: Scenario) -> Self {
        let (first, met_ending) = scenario.first();
        Self { scenario, kept: vec![first], stride: 1, last: first, highest: first, met_ending }
    }

    /// A finished run.
    pub fn to_end(scenario: Scenario) -> Result<Self, Problem> {
        let mut run = Self::new(scenario);
        run.advance(u32::MAX)?;
        Ok(run)
    }

    /// Takes up to this many more steps, so that a long run can be spread over several frames.
    pub fn advance(&mut self, steps: u32) -> Result<(), Problem> {
        for _ in 0..steps {
            if self.is_finished() {
                break;
            } else if self.last.step == MAX_STEPS {
                return Err(Problem::too_many_steps(self.last.time * 2.0));
            }
            (self.last, self.met_ending) = self.scenario.after(&self.last);
            if self.last.position.z > self.highest.position.z {
                self.highest = self.last;
            }
            if self.last.step & (self.stride - 1) == 0 {
                self.keep_last();
            }
        }
        Ok(())
    }

    fn keep_last(&mut self) {
        self.kept.push(self.last);
        if self.kept.len() > MAX_KEPT {
            self.stride *= 2;
            self.kept.retain(|sample| sample.step % self.stride == 0);
        }
    }

    /// Whether the run has ended.
    pub fn is_finished(&self) -> bool {
        self.met_ending || Some(self.last.step) == self.scenario.last_step
    }

    /// Whether it ended by coming to rest or landing, and not by running out of time.
    pub fn met_ending(&self) -> bool {
        self.met_ending
    }

    /// What decides the run.
    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    /// The latest sample.
    pub fn last(&self) -> &Sample {
        &self.last
    }

    /// The first of the samples with the greatest z.
    pub fn highest(&self) -> &Sample {
        &self.highest
    }

    /// Every sample from this step to the last.
    pub fn samples_from(&self, step: u32) -> impl Iterator<Item = Sample> {
        let nearest = self.kept.get((step / self.stride) as usize).copied();
        let next = |old: &Sample| (old.step < self.last.step).then(|| self.scenario.after(old).0);
        std::iter::successors(nearest, next).skip((step % self.stride) as usize)
    }

    /// The sample at this step, or the last if the run is shorter.
    pub fn sample(&self, step: u32) -> Sample {
        self.samples_from(step).next().unwrap_or(self.last)
    }

    /// Evenly spaced samples from the first to the last: all of them in a short run, and enough to plot a long one.
    pub fn overview(&self) -> impl Iterator<Item = &Sample> {
        self.kept.iter().chain((!self.last.step.is_multiple_of(self.stride)).then_some(&self.last))
    }
}
