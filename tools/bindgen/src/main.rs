//! Writes the JavaScript bindings for a compiled core: `bindgen CORE.wasm OUT_DIR`.
//!
//! This builds in a quarter of the time of `wasm-bindgen-cli`, and its version follows Cargo.lock.

use std::{env, error::Error};

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args_os().skip(1);
    let (Some(wasm), Some(out_dir)) = (arguments.next(), arguments.next()) else {
        return Err("usage: bindgen CORE.wasm OUT_DIR".into());
    };
    Bindgen::new()
        .input_path(wasm)
        .out_name("core")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(out_dir)?;
    Ok(())
}
