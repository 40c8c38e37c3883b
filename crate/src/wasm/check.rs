//! The program checker's call. The page makes it in a worker.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Js, give, loose, take};
use crate::motion::{
    LabName,
    check::{Judgement, Role, check},
};

/// Judges a printout. `columns` is empty unless the student has said what they are.
#[wasm_bindgen(js_name = checkPrintout)]
pub fn check_printout(
    lab: Ts<LabName>,
    text: &str,
    settings: &JsValue,
    columns: Vec<Ts<Role>>,
) -> Js<Ts<Judgement>> {
    let lab = take(lab).map_err(|_| JsError::new("The lab must be box or rocket."))?;
    let columns: Vec<Role> = columns.into_iter().map(take).collect::<Js<_>>()?;
    give(&check(lab, text, &loose(settings)?, &columns)?)
}
