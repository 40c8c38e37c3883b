//! Data as a person or a script hands it over, before anything is known about its shape.

use crate::number;

/// The most bytes that a file or a paste may hold.
pub const MAX_TEXT_BYTES: usize = 5 * 1024 * 1024;

/// A JSON-like value. Each checked type reads itself from one, so that its errors can name the part at fault.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Value {
    /// Left out, or null.
    #[default]
    Missing,
    /// True or false.
    Flag(bool),
    /// Any number, finite or not.
    Number(f64),
    /// Text, which may spell a number or a flag.
    Text(String),
    /// An array.
    List(Vec<Value>),
    /// An object.
    Map(Vec<(String, Value)>),
}

impl Value {
    /// An object with these entries.
    pub fn map<'a>(entries: impl IntoIterator<Item = (&'a str, Self)>) -> Self {
        Self::Map(entries.into_iter().map(|(key, value)| (key.into(), value)).collect())
    }

    /// The entry with this key in any letter case, unless it is missing or null.
    pub fn get(&self, key: &str) -> Option<&Self> {
        let Self::Map(entries) = self else { return None };
        let (_, value) = entries.iter().find(|(name, _)| name.eq_ignore_ascii_case(key))?;
        (*value != Self::Missing).then_some(value)
    }

    /// A finite number, given as one or typed as text.
    pub fn number(&self) -> Option<f64> {
        match self {
            Self::Number(number) => number.is_finite().then_some(*number),
            Self::Text(text) => number::read(text).ok(),
            _ => None,
        }
    }

    /// A whole number. One too large for an `i32` becomes the nearest that fits.
    pub fn whole(&self) -> Option<i32> {
        self.number().filter(|number| number.fract() == 0.0).map(|number| number as i32)
    }

    /// True or false, given as such or as a link would spell it.
    pub fn flag(&self) -> Option<bool> {
        match self {
            Self::Flag(flag) => Some(*flag),
            Self::Text(text) => match text.trim().to_ascii_lowercase().as_str() {
                "true" | "1" | "yes" | "on" => Some(true),
                "false" | "0" | "no" | "off" => Some(false),
                _ => None,
            },
            _ => None,
        }
    }

    /// The items of an array.
    pub fn list(&self) -> Option<&[Self]> {
        match self {
            Self::List(items) => Some(items),
            _ => None,
        }
    }

    /// An array of exactly two numbers.
    pub fn pair(&self) -> Option<[f64; 2]> {
        let [x, y] = self.list()? else { return None };
        Some([x.number()?, y.number()?])
    }

    /// Whether this can be read as named settings. Nothing at all counts: everything takes its default.
    pub fn is_settings(&self) -> bool {
        matches!(self, Self::Map(_) | Self::Missing)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}
