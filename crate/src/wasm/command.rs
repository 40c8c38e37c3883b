//! Reads the page's own typed commands.
//!
//! The type checker has vouched for their shape, so a mismatch needs no message. Leaving serde's messages out
//! keeps float formatting and the Unicode tables out of the page.

use std::fmt::Display;

use serde::{
    Deserializer,
    de::{
        self, IntoDeserializer, Visitor,
        value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer},
    },
    forward_to_deserialize_any,
};
use thiserror::Error;

use crate::input::Value;

/// A value that serde can read a command from.
pub struct Command<'a>(pub &'a Value);

#[derive(Debug, Error)]
#[error("The page and the core disagree about a type.")]
pub struct Mismatch;

impl de::Error for Mismatch {
    fn custom<T: Display>(_: T) -> Self {
        Self
    }
}

fn entries(
    entries: &[(String, Value)],
) -> MapDeserializer<'_, impl Iterator<Item = (&str, Command<'_>)>, Mismatch> {
    MapDeserializer::new(entries.iter().map(|(key, value)| (key.as_str(), Command(value))))
}

impl<'de> Deserializer<'de> for Command<'de> {
    type Error = Mismatch;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        match self.0 {
            Value::Missing => visitor.visit_unit(),
            Value::Flag(flag) => visitor.visit_bool(*flag),
            Value::Number(number) if f64::from(*number as i32) == *number => {
                visitor.visit_i64(*number as i64)
            }
            Value::Number(number) => visitor.visit_f64(*number),
            Value::Text(text) => visitor.visit_str(text),
            Value::List(items) => visitor.visit_seq(SeqDeserializer::new(items.iter().map(Command))),
            Value::Map(map) => visitor.visit_map(entries(map)),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        match self.0 {
            Value::Text(variant) => visitor.visit_enum(variant.as_str().into_deserializer()),
            Value::Map(map) => visitor.visit_enum(MapAccessDeserializer::new(entries(map))),
            _ => Err(Mismatch),
        }
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit unit_struct
        newtype_struct seq tuple tuple_struct map struct identifier ignored_any
    }
}

impl<'de> IntoDeserializer<'de, Mismatch> for Command<'de> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
