//! Walks one run alongside a printout, to see whether it could have printed it.

use glam::DVec3;

use super::{
    Difference,
    printout::{Cell, Printout},
    variant::{Reading, Variant},
    vocabulary::Role,
};
use crate::motion::{
    run::{MAX_STEPS, comes_to_rest},
    stepper::Sample,
    working::Working,
};

/// How far a 32-bit program may drift from a 64-bit one, as a share of the largest value so far:
/// to begin with, and then with each step.
const DRIFT: [f64; 2] = [2e-6, 2e-8];

/// A run that could have printed every record.
pub struct Fit {
    /// The step of the last record.
    pub step: u32,
    /// Whether that is the run's end.
    pub complete: bool,
    /// Which fair ending it is, if not the app's own.
    pub ending: Option<Reading>,
    /// Whether it fits without any allowance for 32-bit arithmetic.
    pub exactly: bool,
    /// The sum of the run's unrounded values for all that was printed.
    sum: f64,
}

impl Fit {
    /// Whether no number of digits would have told the two runs apart.
    pub fn is_same_run(&self, other: &Self) -> bool {
        (self.sum - other.sum).abs() <= 1e-11 * self.sum.abs()
    }
}

/// The first record that a run could not have printed.
pub struct Miss {
    pub line: u32,
    step: u32,
    role: Role,
    theirs: f64,
    right: f64,
}

impl Miss {
    pub fn described(&self, variant: &Variant) -> Difference {
        let Self { line, step, role, theirs, right } = *self;
        Difference { line: Some(line), step, role, theirs, right, working: working_to(variant, step) }
    }
}

fn working_to(variant: &Variant, step: u32) -> Working {
    Working::from_samples(
        &variant.scenario,
        &variant.sample(step.saturating_sub(2)),
        &variant.sample(step.saturating_sub(1)),
    )
}

/// The first step at which a slipped run leaves the fair one.
pub fn first_difference(fair: &Variant, slipped: &Variant) -> Option<Difference> {
    let (mut right, mut theirs) = (Walk::new(fair), Walk::new(slipped));
    loop {
        for role in Role::POSITION.into_iter().chain(Role::VELOCITY) {
            let [right_value, their_value] =
                [&right, &theirs].map(|walk| role.quantity().map_or(0.0, |q| q.of(&walk.now)));
            if (right_value - their_value).abs() > 1e-9 {
                let step = right.now.step;
                return Some(Difference {
                    line: None,
                    step,
                    role,
                    theirs: their_value,
                    right: right_value,
                    working: working_to(fair, step),
                });
            }
        }
        if !(right.advance(0.0) && theirs.advance(0.0)) {
            return None;
        }
    }
}

/// A run, one step at a time.
struct Walk<'a> {
    variant: &'a Variant,
    before: Sample,
    now: Sample,
    /// The run has landed or stopped at this step or before.
    ended: bool,
    /// The largest component of position and of velocity so far.
    largest: [f64; 2],
}

impl<'a> Walk<'a> {
    fn new(variant: &'a Variant) -> Self {
        let start = variant.scenario.start;
        let ended = variant.scenario.last_step == Some(0);
        Self { variant, before: start, now: start, ended, largest: [start.position.z, start.velocity.x] }
    }

    /// Takes a step, unless the run is over. A run with no end of its own is followed at least to the given time.
    fn advance(&mut self, wanted_time: f64) -> bool {
        let Variant { endless, slow, most_steps, scenario, .. } = self.variant;
        if self.ended && !endless
            || self.now.step >= if self.now.time < wanted_time { MAX_STEPS } else { *most_steps }
        {
            return false;
        }
        let (next, met_ending) = self.variant.after(&self.now);
        self.before = std::mem::replace(&mut self.now, next);
        // A box program may look for a negative velocity, and so go one step beyond rest. Any threshold has been
        // met once a slow box gets no slower.
        let (old, new) = (self.before.velocity.x, next.velocity.x);
        let stopped = slow.is_some_and(|slow| new < 0.0 || old <= slow && new >= old);
        self.ended |= met_ending || stopped || Some(next.step) == scenario.last_step;
        self.largest = [
            self.largest[0].max(next.position.abs().max_element()),
            self.largest[1].max(next.velocity.abs().max_element()),
        ];
        true
    }

    fn drift(&self) -> f64 {
        (DRIFT[0] + DRIFT[1] * f64::from(self.now.step)).min(1e-3)
    }

    /// What a program might print as its answer if it stopped here.
    fn endings(&self) -> Vec<(Sample, Option<Reading>)> {
        let (before, now) = (self.before, self.now);
        let between = |share: f64| Sample {
            time: before.time + (now.time - before.time) * share,
            position: before.position.lerp(now.position, share),
            velocity: before.velocity.lerp(now.velocity, share),
            ..now
        };
        let at_rest = |sample: Sample| Sample { velocity: DVec3::ZERO, ..sample };
        match self.variant.slow {
            Some(slow) => {
                let usual = comes_to_rest(&now, self.variant.scenario.stepper.dt) && !self.ended;
                if !(usual || self.ended || now.velocity.x <= slow) {
                    return Vec::new();
                }
                let reading = (!usual).then_some(Reading::OwnThreshold);
                let mut endings = vec![(now, reading), (at_rest(now), reading)];
                if self.ended && before.velocity.x > 0.0 {
                    let mut stop = between(before.velocity.x / (before.velocity.x - now.velocity.x));
                    stop.position = before.position + before.velocity * ((stop.time - before.time) / 2.0);
                    endings.push((at_rest(stop), Some(Reading::Interpolated)));
                }
                endings
            }
            None if self.ended => vec![
                (now, None),
                (before, Some(Reading::StepBefore)),
                (
                    between(before.position.z / (before.position.z - now.position.z)),
                    Some(Reading::Interpolated),
                ),
                (Sample { position: now.position.with_z(0.0), ..now }, None),
            ],
            None => Vec::new(),
        }
    }

    /// The first of these cells that a sample could not have printed, with the sample's value for it.
    fn misfit(&self, cells: &[Cell], sample: &Sample, drift: f64) -> Option<(Cell, f64)> {
        let dt = self.variant.scenario.stepper.dt;
        let has_time = cells.iter().any(|cell| cell.role == Role::Time);
        cells.iter().find_map(|cell| {
            let (right, slack) = match (cell.role, cell.role.quantity()) {
                (Role::Time, _) => {
                    (sample.time - f64::from(self.variant.clock_lag) * dt, drift * sample.time)
                }
                // Steps are counted from 0 or from 1.
                (Role::Step, _) if !has_time => (sample.step.into(), 1.0),
                (role, Some(quantity)) => {
                    (quantity.of(sample), drift * self.largest[usize::from(!Role::POSITION.contains(&role))])
                }
                _ => return None,
            };
            let fits = (cell.value - right).abs() <= f64::from(cell.rounding) + slack;
            (!fits).then_some((*cell, right))
        })
    }
}

/// Finds each record at the same step as the one before it, or a later one.
pub fn follow(variant: &Variant, printout: &Printout) -> Result<Fit, Miss> {
    let dt = variant.scenario.stepper.dt;
    let mut walk = Walk::new(variant);
    let mut fit = Fit { step: 0, complete: false, ending: None, exactly: true, sum: 0.0 };
    // Where a box was printed at rest. A spreadsheet goes on printing it there.
    let mut rest: Option<Sample> = None;
    for record in &printout.records {
        let cells = printout.cells(record);
        let clock = |role, unit: f64| {
            cells
                .iter()
                .find(|cell| cell.role == role)
                .map(|cell| (cell.value * unit, f64::from(cell.rounding) * unit))
        };
        let when = clock(Role::Time, 1.0).or(clock(Role::Step, dt));
        let (time, leeway) = when
            .map_or((0.0, f64::INFINITY), |(time, rounding)| (time, rounding + 1.5 * dt + 1e-3 * time.abs()));
        let is_final = record.is_final || printout.records.len() == 1 && when.is_none();
        // Without a time, a run that never ends would pass through nearly any answer.
        let may_end = !variant.endless || when.is_some() || !is_final;
        // The step to hold a miss against: the nearest in time, or for an answer without one, the app's own ending.
        let (mut nearest, mut at_ending) = (walk.now, false);
        let (sample, ending) = loop {
            if (walk.now.time - time).abs() < (nearest.time - time).abs()
                || when.is_none() && is_final && !at_ending
            {
                nearest = walk.now;
            }
            if walk.now.time >= time - leeway {
                let resting = rest
                    .filter(|_| !is_final)
                    .map(|rest| (Sample { time, step: (time / dt) as u32, ..rest }, Some(fit.ending)));
                let endings = walk.endings();
                at_ending |= endings.iter().any(|(_, reading)| reading.is_none());
                let endings =
                    endings.into_iter().filter(|_| may_end).map(|(sample, reading)| (sample, Some(reading)));
                let mut printable = endings.chain((!is_final).then_some((walk.now, None))).chain(resting);
                if let Some(found) =
                    printable.find(|(sample, _)| walk.misfit(cells, sample, walk.drift()).is_none())
                {
                    break found;
                }
            }
            // A run is followed to any printed time only once it has explained something, or one wild time would hold up all.
            if walk.now.time > time + leeway || !walk.advance(if fit.step > 0 { time } else { 0.0 }) {
                let (cell, right) =
                    walk.misfit(cells, &nearest, walk.drift()).unwrap_or((cells[0], f64::NAN));
                return Err(Miss {
                    line: record.line,
                    step: nearest.step,
                    role: cell.role,
                    theirs: cell.value,
                    right,
                });
            }
        };
        let is_still = cells.iter().any(|cell| (cell.role, cell.value) == (Role::Vx, 0.0));
        rest = (ending.is_some() && is_still && variant.slow.is_some())
            .then_some(Sample { velocity: DVec3::ZERO, ..sample });
        let exactly = fit.exactly && walk.misfit(cells, &sample, 1e-10).is_none();
        let sum: f64 = cells
            .iter()
            .filter_map(|cell| cell.role.quantity())
            .map(|quantity| quantity.of(&sample).abs())
            .sum();
        fit = Fit {
            step: sample.step,
            complete: ending.is_some(),
            ending: ending.flatten(),
            exactly,
            sum: fit.sum + sum,
        };
    }
    // The last record may be the step before the landing, which shows only once the run has landed.
    if !fit.complete && variant.slow.is_none() && walk.advance(0.0) && walk.ended {
        (fit.complete, fit.ending) = (true, Some(Reading::StepBefore));
    }
    Ok(fit)
}
