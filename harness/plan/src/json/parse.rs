//! Builds a [`Json`] from text that serde_json has validated.
//!
//! serde_json's own values cannot keep a number's spelling (`1E3`), so the valid text is sliced here.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserialize, Deserializer, Error as _, Visitor};
use serde_json::value::RawValue;

use super::Json;

/// The deepest nesting of arrays and objects within one value.
pub const MAX_DEPTH: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum JsonError {
    #[error("it is not JSON")]
    Invalid,
    #[error("a value is nested more than {MAX_DEPTH} levels deep, which is the limit")]
    TooDeep,
}

impl<'a> Json<'a> {
    /// Parses `text`, all of which must be one value.
    pub fn parse(text: &'a str) -> Result<Self, JsonError> {
        Self::from_raw(serde_json::from_str(text).map_err(|_| JsonError::Invalid)?)
    }

    /// Parses the value that `text` starts with, and ignores the rest.
    pub fn parse_prefix(text: &'a str) -> Result<Self, JsonError> {
        let raw = <&RawValue>::deserialize(&mut serde_json::Deserializer::from_str(text));
        Self::from_raw(raw.map_err(|_| JsonError::Invalid)?)
    }

    fn from_raw(raw: &'a RawValue) -> Result<Self, JsonError> {
        Slicer { rest: raw.get() }.value(0)
    }
}

impl<'de: 'a, 'a> Deserialize<'de> for Json<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Json::from_raw(<&RawValue>::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

struct Slicer<'a> {
    rest: &'a str,
}

impl<'a> Slicer<'a> {
    fn value(&mut self, depth: usize) -> Result<Json<'a>, JsonError> {
        Ok(match self.peek() {
            b'[' | b'{' if depth == MAX_DEPTH => return Err(JsonError::TooDeep),
            b'[' => Json::Array(self.items(|slicer| slicer.value(depth + 1))?),
            b'{' => {
                let members = self.items(|slicer| Ok((slicer.string()?, slicer.value(depth + 1)?)))?;
                Json::Object(members.into_iter().collect())
            }
            b'"' => Json::String(self.string()?),
            _ => match self.word() {
                "null" => Json::Null,
                "true" => Json::Bool(true),
                "false" => Json::Bool(false),
                number => Json::Number(number.into()),
            },
        })
    }

    fn items<T>(&mut self, item: impl Fn(&mut Self) -> Result<T, JsonError>) -> Result<Vec<T>, JsonError> {
        self.take(1);
        let mut items = Vec::new();
        while !matches!(self.peek(), b']' | b'}') {
            items.push(item(self)?);
        }
        self.take(1);
        Ok(items)
    }

    fn string(&mut self) -> Result<Cow<'a, str>, JsonError> {
        let bytes = self.rest.as_bytes();
        let (mut end, mut escaped) = (1, false);
        loop {
            end += memchr::memchr2(b'"', b'\\', &bytes[end..]).ok_or(JsonError::Invalid)?;
            if bytes[end] == b'"' {
                break;
            }
            escaped = true;
            end += 2;
        }
        let literal = self.take(end + 1);
        if !escaped {
            return Ok(literal[1..end].into());
        }
        let text = serde_json::Deserializer::from_str(literal).deserialize_bytes(Unescaped);
        text.map(Cow::Owned).map_err(|_| JsonError::Invalid)
    }

    fn word(&mut self) -> &'a str {
        let end = self.rest.bytes().position(|byte| is_separator(byte) || matches!(byte, b']' | b'}'));
        self.take(end.unwrap_or(self.rest.len()))
    }

    /// The first byte of the next token. In valid JSON, commas and colons say nothing.
    fn peek(&mut self) -> u8 {
        self.take(self.rest.bytes().take_while(|byte| is_separator(*byte)).count());
        self.rest.as_bytes()[0]
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }
}

fn is_separator(byte: u8) -> bool {
    matches!(byte, b',' | b':') || byte.is_ascii_whitespace()
}

/// Reads a string as Terraform does: half of a surrogate pair becomes one U+FFFD.
struct Unescaped;

impl Visitor<'_> for Unescaped {
    type Value = String;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a string")
    }

    fn visit_bytes<E>(self, bytes: &[u8]) -> Result<String, E> {
        const SURROGATE_LEAD: u8 = 0xed;
        let mut text = String::with_capacity(bytes.len());
        for chunk in bytes.utf8_chunks() {
            text.push_str(chunk.valid());
            if chunk.invalid().first() == Some(&SURROGATE_LEAD) {
                text.push(char::REPLACEMENT_CHARACTER);
            }
        }
        Ok(text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_keep_their_spelling_and_the_last_duplicate_wins() {
        let json = Json::parse(r#" {"b": 1, "a": [1E3, -0, 1.0, 1e999], "b": "\u00e9\ud800"} "#).unwrap();
        assert_eq!(json.to_string(), "{\"a\":[1E3,-0,1.0,1e999],\"b\":\"é\u{fffd}\"}");
    }

    #[test]
    fn only_the_prefix_form_allows_trailing_text() {
        assert_eq!(Json::parse("[] x"), Err(JsonError::Invalid));
        assert_eq!(Json::parse_prefix("[] x"), Ok(Json::Array(Vec::new())));
    }

    #[test]
    fn nesting_is_limited() {
        let nested = |depth| "[".repeat(depth) + &"]".repeat(depth);
        assert!(Json::parse(&nested(MAX_DEPTH)).is_ok());
        assert_eq!(Json::parse(&nested(MAX_DEPTH + 1)), Err(JsonError::TooDeep));
        assert_eq!(Json::parse(&nested(1_000_000)), Err(JsonError::TooDeep));
    }
}
