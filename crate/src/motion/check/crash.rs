//! Recognises what a language prints when a program fails, whose line numbers and quoted code are no results.

use super::vocabulary::is_among;

/// The endings of source files.
const SOURCES: &str = "py js mjs ts java c cpp cs rs kt";

/// Whether one of these lines is part of an error report.
pub fn is_report(lines: &[&[u8]], index: usize) -> bool {
    let line = lines[index];
    if !line.iter().any(u8::is_ascii_alphabetic) {
        return false;
    }
    // Quoted code stands indented under its place, or over a row of carets.
    let under_place = index > 0 && line.starts_with(b" ") && is_python_place(lines[index - 1]);
    let over_carets = lines.get(index + 1).is_some_and(|next| next.trim_ascii().starts_with(b"^"));
    under_place || over_carets || is_python_place(line) || names_source(line) || names_error(line)
}

/// `File "box.py", line 12`
fn is_python_place(line: &[u8]) -> bool {
    line.trim_ascii_start().starts_with(b"File \"") && line.windows(7).any(|part| part == b"\", line")
}

/// `at Box.main(Box.java:12)`
fn names_source(line: &[u8]) -> bool {
    let mut parts = line.split(|&byte| byte == b':').rev().skip(1);
    parts.any(|part| {
        part.rsplit(|&byte| byte == b'.')
            .next()
            .is_some_and(|end| end.len() < part.len() && is_among(end, SOURCES))
    })
}

/// `ZeroDivisionError: …`. "Error" alone may be the distance from the exact answer.
fn names_error(line: &[u8]) -> bool {
    let head = line.split(|&byte| byte == b':').next().unwrap_or_default();
    let is_class =
        head.first().is_some_and(u8::is_ascii_uppercase) && head.iter().all(u8::is_ascii_alphabetic);
    is_class && head.len() > 5 && head.ends_with(b"Error") || line.starts_with(b"Exception in thread")
}
