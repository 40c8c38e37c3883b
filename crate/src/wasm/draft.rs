//! Commands and snapshots for the editor. A command takes a draft's code and returns the next one.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Js, give, loose, take};
use crate::race::{
    Corner, Rules, Segment,
    draft::{Advice, Draft, Edit},
};

/// A drawing, ready to draw.
#[derive(Serialize, Tsify)]
pub struct DraftView {
    name: String,
    width: i32,
    height: i32,
    walls: Vec<Vec<Corner>>,
    start: Option<Segment>,
    finish: Option<Segment>,
    rules: Rules,
    /// The code of its course, once it can be raced.
    course: Option<String>,
}

/// An empty sheet.
#[wasm_bindgen(js_name = blankDraft)]
pub fn blank_draft(name: &str, width: i32, height: i32) -> Js<String> {
    Ok(Draft::blank(name, width, height)?.to_code())
}

/// A random track.
#[wasm_bindgen(js_name = surpriseDraft)]
pub fn surprise_draft(seed: u32, difficulty: usize) -> Js<String> {
    Ok(Draft::surprise(seed, difficulty)?.to_code())
}

/// The drawing after an edit.
#[wasm_bindgen(js_name = editDraft)]
pub fn edit_draft(draft: &str, edit: Ts<Edit>) -> Js<String> {
    Ok(Draft::from_code(draft)?.edited(&take(edit)?)?.to_code())
}

/// The same drawing, to be raced under other rules.
#[wasm_bindgen(js_name = draftWithRules)]
pub fn draft_with_rules(
    draft: &str,
    #[wasm_bindgen(unchecked_param_type = "Rules")] rules: &JsValue,
) -> Js<String> {
    Ok(Draft { rules: Rules::read(&loose(rules)?)?, ..Draft::from_code(draft)? }.to_code())
}

/// The drawing in any text that holds a draft's, a course's or a race's code.
#[wasm_bindgen(js_name = viewDraft)]
pub fn view_draft(text: &str) -> Js<Ts<DraftView>> {
    let draft = Draft::from_code(text)?;
    let Draft { sheet, start, finish, rules } = &draft;
    give(&DraftView {
        name: sheet.name().into(),
        width: sheet.width(),
        height: sheet.height(),
        walls: sheet.rings().to_vec(),
        start: *start,
        finish: *finish,
        rules: *rules,
        course: draft.course().ok().map(|course| course.to_code()),
    })
}

/// What is wrong with a drawing, or would be after an edit that is still under way.
#[wasm_bindgen(js_name = adviseDraft)]
pub fn advise_draft(draft: &str, edit: Option<Ts<Edit>>) -> Js<Vec<Ts<Advice>>> {
    let draft = Draft::from_code(draft)?;
    let edited = edit.map(take).transpose()?.and_then(|edit| draft.edited(&edit).ok());
    edited.unwrap_or(draft).advice().iter().map(give).collect()
}
