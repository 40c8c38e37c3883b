//! Three ways to advance a body by one time step.

use glam::DVec3;
use serde::Serialize;
use tsify::Tsify;

use super::forces::Body;

/// A numerical method.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    /// Velocity Verlet as the lesson writes it: the new forces are found from the old velocity.
    #[default]
    Verlet,
    /// Forward Euler: position from the old velocity, velocity from the old acceleration.
    Euler,
    /// Classical Runge-Kutta, with a step split at burnout so that it keeps its order.
    Rk4,
}

impl Method {
    /// Every method.
    pub const ALL: [Self; 3] = [Self::Verlet, Self::Euler, Self::Rk4];

    /// Its name in links and scripts.
    pub fn id(self) -> &'static str {
        ["verlet", "euler", "rk4"][self as usize]
    }

    /// Its name on the page.
    pub fn label(self) -> &'static str {
        ["Verlet", "Euler", "RK4"][self as usize]
    }
}

/// A body at one instant.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sample {
    /// How many steps it took to get here. An exact solution takes none.
    pub step: u32,
    /// In seconds. In a run it is always the step times dt, never a running sum.
    pub time: f64,
    /// In metres.
    pub position: DVec3,
    /// In metres per second.
    pub velocity: DVec3,
    /// The acceleration that the next step starts from.
    pub acceleration: DVec3,
}

impl Sample {
    /// A body at time zero, with the acceleration that the forces give it then.
    pub fn start(body: &Body, position: DVec3, velocity: DVec3) -> Self {
        Self { step: 0, time: 0.0, position, velocity, acceleration: body.acceleration(0.0, velocity) }
    }
}

/// A method with its time step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stepper {
    /// The method.
    pub method: Method,
    /// The time step, in seconds.
    pub dt: f64,
}

/// Switches that make a stepper behave like a student's program. The default is the lesson as it is written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Habits {
    /// How much of a step ahead Verlet guesses the velocity for its new forces.
    pub foresight: f64,
    /// What stands for the ½ in Verlet's position.
    pub position_half: f64,
    /// What stands for the ½ in Verlet's velocity.
    pub velocity_half: f64,
    /// 1 if the change is added to the old velocity, and 0 if it replaces it.
    pub kept_velocity: f64,
    /// The position moves by the new velocity.
    pub velocity_first: bool,
    /// The old acceleration stays at this for ever.
    pub kept_acceleration: Option<DVec3>,
}

impl Default for Habits {
    fn default() -> Self {
        Self {
            foresight: 0.0,
            position_half: 0.5,
            velocity_half: 0.5,
            kept_velocity: 1.0,
            velocity_first: false,
            kept_acceleration: None,
        }
    }
}

impl Stepper {
    /// The next sample.
    pub fn step(&self, body: &Body, old: &Sample) -> Sample {
        self.step_with(body, old, Habits::default())
    }

    /// The next sample, as a program with these habits would find it.
    pub fn step_with(&self, body: &Body, old: &Sample, habits: Habits) -> Sample {
        let (dt, step) = (self.dt, old.step + 1);
        let time = f64::from(step) * dt;
        let coast = |new_velocity| {
            old.position + if habits.velocity_first { new_velocity } else { old.velocity } * dt
        };
        match self.method {
            Method::Verlet => {
                let acceleration =
                    body.acceleration(time, old.velocity + old.acceleration * (habits.foresight * dt));
                let velocity = old.velocity * habits.kept_velocity
                    + (old.acceleration + acceleration) * (habits.velocity_half * dt);
                let position = coast(velocity) + old.acceleration * (habits.position_half * dt * dt);
                Sample {
                    step,
                    time,
                    position,
                    velocity,
                    acceleration: habits.kept_acceleration.unwrap_or(acceleration),
                }
            }
            Method::Euler => {
                let velocity = old.velocity * habits.kept_velocity + old.acceleration * dt;
                let acceleration =
                    habits.kept_acceleration.unwrap_or_else(|| body.acceleration(time, velocity));
                Sample { step, time, position: coast(velocity), velocity, acceleration }
            }
            Method::Rk4 if body.burns_out_between(old.time, time) => {
                Sample { step, ..runge_kutta(body, &runge_kutta(body, old, body.applied_until), time) }
            }
            Method::Rk4 => Sample { step, ..runge_kutta(body, old, time) },
        }
    }
}

/// The four velocities and accelerations that Runge-Kutta tries over a span of time without a burnout inside it.
pub fn runge_kutta_stages(body: &Body, old: &Sample, span: f64) -> [(DVec3, DVec3); 4] {
    let mut stages = [(old.velocity, old.acceleration); 4];
    for (stage, share) in [(1, 0.5), (2, 0.5), (3, 1.0)] {
        let velocity = old.velocity + stages[stage - 1].1 * (share * span);
        // The engine's state at the start holds for the whole span, even at the instant that ends it.
        stages[stage] = (velocity, body.acceleration(old.time, velocity));
    }
    stages
}

/// One Runge-Kutta step to a later time, with no burnout on the way.
pub fn runge_kutta(body: &Body, old: &Sample, time: f64) -> Sample {
    let span = time - old.time;
    let [a, b, c, d] = runge_kutta_stages(body, old, span);
    let position = old.position + (a.0 + (b.0 + c.0) * 2.0 + d.0) * (span / 6.0);
    let velocity = old.velocity + (a.1 + (b.1 + c.1) * 2.0 + d.1) * (span / 6.0);
    Sample { step: old.step, time, position, velocity, acceleration: body.acceleration(time, velocity) }
}
