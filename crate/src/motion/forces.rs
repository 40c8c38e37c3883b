//! The six forces of the lesson.

use glam::DVec3;

/// Wind resistance: −coefficient × |u|^(power − 1) × u, where u is the velocity relative to the air.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drag {
    /// In newtons at 1 m/s.
    pub coefficient: f64,
    /// 1, 2 or 3.
    pub power: i32,
    /// The velocity of the air.
    pub wind: DVec3,
}

impl Drag {
    /// Drag in proportion to the speed, in still air.
    pub const fn linear(coefficient: f64) -> Self {
        Self { coefficient, power: 1, wind: DVec3::ZERO }
    }

    /// Whether the force is in proportion to the airspeed, so that the motion has a closed form.
    pub fn is_linear(&self) -> bool {
        self.power == 1 || self.coefficient == 0.0
    }

    fn force(&self, velocity: DVec3) -> DVec3 {
        let relative = velocity - self.wind;
        let growth = match self.power {
            1 => 1.0,
            2 => relative.length(),
            _ => relative.length_squared(),
        };
        relative * (-self.coefficient * growth)
    }
}

/// Each force on a body at one instant, in newtons.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Forces {
    /// A push or an engine's thrust.
    pub applied: DVec3,
    /// Mass × gravity.
    pub weight: DVec3,
    /// The floor's push, at right angles to it.
    pub normal: DVec3,
    /// The floor's rub, along it.
    pub friction: DVec3,
    /// A rope's pull.
    pub tension: DVec3,
    /// Wind resistance.
    pub drag: DVec3,
}

impl Forces {
    /// Their sum. Where the floor balances the others, it is exactly zero.
    #[expect(
        clippy::inline_always,
        reason = "the build is tuned for size, and this is the inner loop of every run"
    )]
    #[inline(always)]
    pub fn net(&self) -> DVec3 {
        self.applied + self.weight + self.tension + self.drag + self.normal + self.friction
    }
}

/// A point mass and everything that acts on it. No force here depends on position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body {
    mass: f64,
    inverse_mass: f64,
    /// The acceleration of free fall. For a body on a slope it is tilted, so that the floor stays along x.
    pub gravity: DVec3,
    /// A push or thrust.
    pub applied: DVec3,
    /// The applied force acts while the time is less than this.
    pub applied_until: f64,
    /// A rope's pull.
    pub tension: DVec3,
    /// The coefficient of friction, for a body that slides along x on a floor.
    pub floor: Option<f64>,
    /// Wind resistance.
    pub drag: Drag,
}

impl Body {
    /// A body of this positive mass, in empty space.
    pub fn new(mass: f64) -> Self {
        Self {
            mass,
            inverse_mass: mass.recip(),
            gravity: DVec3::ZERO,
            applied: DVec3::ZERO,
            applied_until: f64::INFINITY,
            tension: DVec3::ZERO,
            floor: None,
            drag: Drag::linear(0.0),
        }
    }

    /// The mass, in kilograms.
    pub fn mass(&self) -> f64 {
        self.mass
    }

    /// The forces at this time and velocity.
    #[expect(
        clippy::inline_always,
        reason = "the build is tuned for size, and this is the inner loop of every run"
    )]
    #[inline(always)]
    pub fn forces(&self, time: f64, velocity: DVec3) -> Forces {
        let mut forces = Forces {
            applied: if time < self.applied_until { self.applied } else { DVec3::ZERO },
            weight: self.gravity * self.mass,
            tension: self.tension,
            drag: self.drag.force(velocity),
            ..Forces::default()
        };
        if let Some(coefficient) = self.floor {
            let others = forces.net();
            let limit = coefficient * others.z.abs();
            forces.normal.z = -others.z;
            forces.friction.x = if velocity.x != 0.0 {
                -limit * velocity.x.signum()
            } else if others.x.abs() <= limit * (1.0 + 1e-12) {
                // The margin is for rounding: a push typed to equal the limit must be held.
                -others.x
            } else {
                -limit.copysign(others.x)
            };
        }
        forces
    }

    /// Whether the applied force ends strictly between two times.
    pub fn burns_out_between(&self, from: f64, to: f64) -> bool {
        from < self.applied_until && self.applied_until < to
    }

    /// Newton's second law: the net force times the stored reciprocal of the mass.
    pub fn acceleration(&self, time: f64, velocity: DVec3) -> DVec3 {
        self.forces(time, velocity).net() * self.inverse_mass
    }

    /// How quickly drag undoes a small change of velocity at this airspeed, per second.
    /// A step much longer than the reciprocal overshoots, and the run becomes unstable.
    pub fn damping(&self, airspeed: f64) -> f64 {
        let Drag { coefficient, power, .. } = self.drag;
        f64::from(power) * coefficient * airspeed.powi(power - 1) * self.inverse_mass
    }
}
