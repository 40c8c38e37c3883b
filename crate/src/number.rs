//! Numbers as people type and read them.
//!
//! Nothing here uses the standard library's conversions between floats and text. They would take an eighth of
//! the page's size budget, and they can neither say how many digits were printed nor read a decimal comma.

use thiserror::Error;

/// Why typed text is not a number.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum NumberError {
    /// Nothing was typed.
    #[error("is empty. Type a number")]
    Empty,
    /// Something else was typed.
    #[error("must be a number, such as 2 or 0.3")]
    NotANumber,
    /// The comma in `1,500` marks decimals in one country and thousands in another.
    #[error("could mean {decimal} or {thousands}. Type one of those")]
    Ambiguous {
        /// The number if the comma marks decimals.
        decimal: String,
        /// The number if the comma marks thousands.
        thousands: String,
    },
}

/// A number as it was written, which says how precise it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Numeral {
    /// The nearest float, for up to 15 digits. With more, the last may be off.
    pub value: f64,
    /// The power of ten of its last digit.
    pub last_place: i32,
    /// How many digits it has, from the first that is not zero.
    pub digits: i32,
    /// How many bytes it takes up.
    pub length: usize,
}

impl Numeral {
    /// The finite numeral that is all of this text. A decimal mark with nothing after it is someone still typing.
    pub fn typed(text: &str) -> Option<Self> {
        let text = text.trim().as_bytes();
        Self::scan(text, true).filter(|numeral| {
            matches!(text[numeral.length..], [] | [b'.' | b',']) && numeral.value.is_finite()
        })
    }

    /// The numeral that this text begins with. Its decimal mark is a point, or also a comma if that is allowed.
    pub fn scan(text: &[u8], comma: bool) -> Option<Self> {
        let digit = |at: usize| text.get(at).filter(|byte| byte.is_ascii_digit()).map(|byte| byte - b'0');
        let (sign, mut at) = scan_sign(text);
        let (mut whole, mut digits, mut last_place, mut decimals, mut any) = (0_u64, 0, 0_i32, false, false);
        loop {
            if let Some(digit) = digit(at) {
                if digits < 18 {
                    whole = whole * 10 + u64::from(digit);
                    digits += i32::from(whole > 0);
                    last_place -= i32::from(decimals);
                } else {
                    last_place += i32::from(!decimals);
                }
                any = true;
            } else if !decimals && digit(at + 1).is_some() && (text[at] == b'.' || comma && text[at] == b',')
            {
                decimals = true;
            } else {
                break;
            }
            at += 1;
        }
        if let Some((b'e' | b'E', rest)) = text[at..].split_first()
            && let (sign, length) = scan_sign(rest)
            && digit(at + 1 + length).is_some()
        {
            at += 1 + length;
            let mut exponent = 0;
            while let Some(digit) = digit(at) {
                (exponent, at) = ((exponent * 10 + i32::from(digit)).min(9999), at + 1);
            }
            last_place += sign * exponent;
        }
        // Both numbers are exact for everyday numerals, so the one operation rounds correctly.
        let power = 10_f64.powi(last_place.abs());
        let size = if last_place < 0 { whole as f64 / power } else { whole as f64 * power };
        any.then_some(Self { value: f64::from(sign) * size, last_place, digits, length: at })
    }
}

/// The sign that text begins with, and its length in bytes. A word processor's dashes count as a minus.
fn scan_sign(text: &[u8]) -> (i32, usize) {
    match text {
        [b'-', ..] => (-1, 1),
        [b'+', ..] => (1, 1),
        [0xE2, 0x88, 0x92, ..] | [0xE2, 0x80, 0x90..=0x94, ..] => (-1, 3),
        _ => (1, 0),
    }
}

/// Reads a finite number with a decimal point or comma, an exponent, and any kind of minus.
///
/// ```
/// # use vector_lab::number::read;
/// assert_eq!(read(" 0,3 "), Ok(0.3));
/// assert_eq!(read("−3e-1"), Ok(-0.3));
/// assert!(read("1,500").is_err());
/// ```
pub fn read(text: &str) -> Result<f64, NumberError> {
    let text = text.trim();
    if text.is_empty() {
        return Err(NumberError::Empty);
    }
    let Numeral { value, .. } = Numeral::typed(text).ok_or(NumberError::NotANumber)?;
    if matches!(text.as_bytes(), [.., b',', _, b'0'..=b'9', b'0'..=b'9'])
        && (1.0..1000.0).contains(&value.abs())
    {
        return Err(NumberError::Ambiguous { decimal: fixed(value, 3), thousands: fixed(value * 1000.0, 0) });
    }
    Ok(value)
}

/// Writes a number with this many decimals and a typographic minus. Zero has no sign.
pub fn fixed(number: f64, decimals: usize) -> String {
    let scaled = (number.abs() * 10_f64.powi(decimals as i32)).round();
    // A float has no digits to tell beyond those that fit in an integer.
    let zeros = (scaled.min(1e300).log10() as usize).saturating_sub(17);
    let mut text =
        format!("{:01$}", (scaled / 10_f64.powi(zeros as i32)) as u64, (decimals + 1).saturating_sub(zeros));
    text.extend(std::iter::repeat_n('0', zeros));
    if decimals > 0 {
        text.insert(text.len() - decimals, '.');
    }
    if number < 0.0 && scaled > 0.0 { format!("−{text}") } else { text }
}

/// Writes a number to this many significant digits, without trailing zeros. Whole digits are never dropped.
///
/// ```
/// # use vector_lab::number::short;
/// assert_eq!(short(-0.058800001, 4), "−0.0588");
/// assert_eq!(short(12345.6, 3), "12346");
/// ```
pub fn short(number: f64, digits: i32) -> String {
    if number.abs() < 1e-13 {
        return "0".into();
    }
    let decimals = (digits - 1 - number.abs().log10().floor() as i32).max(0);
    let text = fixed(number, decimals as usize);
    if decimals == 0 { text } else { text.trim_end_matches('0').trim_end_matches('.').into() }
}

/// The largest of 1, 2 or 5 times a power of ten that is at most this positive number.
pub fn round_down(number: f64) -> f64 {
    let power = 10_f64.powi(number.log10().floor() as i32);
    [5.0, 2.0].into_iter().map(|lead| lead * power).find(|&round| round <= number).unwrap_or(power)
}

/// About `room` evenly spaced round numbers from `low` to `high`, to mark a scale with.
pub fn round_marks(low: f64, high: f64, room: f64) -> Vec<f64> {
    let spacing = round_down(((high - low) / room * 2.0).max(1e-10));
    ((low / spacing).ceil() as i32..=(high / spacing).floor() as i32)
        .map(|mark| f64::from(mark) * spacing)
        .collect()
}

/// The nearest value from `least` to `greatest`. Unlike [`f64::clamp`] it has no panic that prints a float.
pub fn held(value: f64, least: f64, greatest: f64) -> f64 {
    value.max(least).min(greatest)
}
