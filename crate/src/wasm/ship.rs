//! The ship, held for the page to fly.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Js, give, lab::LabLayout, loose, take};
use crate::{
    input::Value,
    motion::{
        Problem,
        ship::{self, Challenge, Controls, Ship, ShipView},
    },
};

/// The ship's fields.
#[wasm_bindgen(js_name = shipLayout)]
pub fn ship_layout() -> Js<Ts<LabLayout>> {
    give(&LabLayout { fields: ship::FIELDS, columns: Vec::new() })
}

/// One attempt at a challenge.
#[wasm_bindgen]
pub struct Flight {
    ship: Ship,
    problems: Vec<Problem>,
}

#[wasm_bindgen]
impl Flight {
    /// With bad settings, it has their problems and a ship that stays where it is.
    #[wasm_bindgen(constructor)]
    pub fn new(settings: &JsValue, challenge: Ts<Challenge>) -> Js<Self> {
        let challenge = take(challenge)?;
        Ok(match Ship::new(&loose(settings)?, challenge) {
            Ok(ship) => Self { ship, problems: Vec::new() },
            Err(problems) => Self { ship: Ship::new(&Value::Missing, challenge)?, problems: problems.0 },
        })
    }

    /// What is wrong with the settings.
    pub fn problems(&self) -> Js<Vec<Ts<Problem>>> {
        self.problems.iter().map(give).collect()
    }

    /// Lets some seconds pass, and gives the ship after them.
    pub fn fly(&mut self, seconds: f64, turn: f64, engine: bool) -> Js<Ts<ShipView>> {
        if self.problems.is_empty() {
            self.ship.fly(seconds, Controls { turn, engine });
        }
        give(&self.ship.view())
    }
}
