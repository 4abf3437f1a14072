//! JSON values that are kept as text, in case they are needed later. Their syntax has been checked.

use std::fmt;

use serde::de::{Deserialize, Deserializer, Visitor};

use super::deserializer::{RAW_TEXT, SHALLOW_TEXT};
use super::value::Json;

/// The text of a value that may be nested to any depth.
#[derive(Clone, Copy, Debug)]
pub struct RawJson<'a>(&'a str);

/// The text of a value that is within the limit of depth, so that parsing it cannot fail.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct UnreadJson<'a>(&'a str);

impl<'a> RawJson<'a> {
    pub fn get(self) -> &'a str {
        self.0
    }
}

impl<'a> UnreadJson<'a> {
    pub(crate) fn get(self) -> &'a str {
        self.0
    }

    pub(crate) fn parse(self) -> Json<'a> {
        Json::parse(self.0).expect("the syntax and the depth have been checked")
    }
}

impl<'de: 'a, 'a> Deserialize<'de> for RawJson<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_newtype_struct(RAW_TEXT, Text).map(RawJson)
    }
}

impl<'de: 'a, 'a> Deserialize<'de> for UnreadJson<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_newtype_struct(SHALLOW_TEXT, Text).map(UnreadJson)
    }
}

struct Text;

impl<'a> Visitor<'a> for Text {
    type Value = &'a str;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("the text of a value, which only planproof's own reader of JSON gives")
    }

    fn visit_borrowed_str<E>(self, text: &'a str) -> Result<&'a str, E> {
        Ok(text)
    }
}
