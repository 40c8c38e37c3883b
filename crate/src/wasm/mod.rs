//! The only code that knows about JavaScript. It converts and delegates.
//!
//! Tracks and races cross the boundary as their codes, so the core keeps no state for them and the page
//! has nothing to free. Errors become JavaScript `Error`s with the core's own messages.

mod assignment;
mod check;
mod command;
mod draft;
mod lab;
mod plot;
mod race;
mod script;
mod ship;
mod solver;

use glam::DVec2;
use js_sys::{Array, Object};
use serde::{Serialize, de::DeserializeOwned};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use self::command::{Command, Mismatch};
use crate::input::Value;

/// Smaller and quicker than the standard allocator.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

type Js<T> = Result<T, JsError>;

/// A snapshot for the page.
fn give<T: Tsify + Serialize>(value: &T) -> Js<Ts<T>> {
    Ok(Ts::new_unchecked(serde_wasm_bindgen::to_value(value).map_err(|_| Mismatch)?))
}

/// A command from the page, whose shape the type checker has vouched for.
fn take<T: Tsify + DeserializeOwned>(value: Ts<T>) -> Js<T> {
    Ok(T::deserialize(Command(&loose(&value.into())?))?)
}

/// Points that were given as x, y, x, y and so on.
fn pairs(flat: &[f64]) -> Vec<DVec2> {
    flat.chunks_exact(2).map(DVec2::from_slice).collect()
}

/// Anything that a script or a file may hold, copied into Rust.
fn loose(value: &JsValue) -> Js<Value> {
    /// Far more than the largest track has, and few enough that an endless structure is refused at once.
    const MOST_PARTS: u32 = 200_000;
    fn copy(value: &JsValue, depth: u32, parts: &mut u32) -> Option<Value> {
        *parts = parts.checked_sub(1)?;
        Some(if let Some(number) = value.as_f64() {
            Value::Number(number)
        } else if let Some(flag) = value.as_bool() {
            Value::Flag(flag)
        } else if let Some(text) = value.as_string() {
            Value::Text(text)
        } else if value.is_null_or_undefined() {
            Value::Missing
        } else if !value.is_object() || depth == 0 {
            // No reader accepts this, so a function or a symbol is refused where it is used.
            Value::Number(f64::NAN)
        } else if let Some(array) = value.dyn_ref::<Array>() {
            Value::List(array.iter().map(|item| copy(&item, depth - 1, parts)).collect::<Option<_>>()?)
        } else {
            let entry = |entry: JsValue| {
                let entry: Array = entry.unchecked_into();
                Some((entry.get(0).as_string()?, copy(&entry.get(1), depth - 1, parts)?))
            };
            Value::Map(Object::entries(value.unchecked_ref()).iter().map(entry).collect::<Option<_>>()?)
        })
    }
    let too_much = || {
        JsError::new(
            "This is far past the limits: a track has at most 4,000 wall corners, and a race 20,000 turns.",
        )
    };
    copy(value, 6, &mut { MOST_PARTS }).ok_or_else(too_much)
}

/// Sends a panic's place in the source to the console, since the trap that follows says nothing.
#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}

#[wasm_bindgen(typescript_custom_section)]
const VEC3: &str = "export type Vec3 = [number, number, number];";
