//! Builds a [`Json`] from text.

use std::borrow::Cow;
use std::fmt;

use serde::Deserialize;
use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::deserializer::{Reason, SPELT_NUMBERS, from_str};
use super::tokens::Tokens;
use super::value::{Json, JsonError, MAX_DEPTH, Member, Members};

impl<'a> Json<'a> {
    /// Parses `text`, all of which must be one value.
    pub fn parse(text: &'a str) -> Result<Self, JsonError> {
        from_str(text).map_err(|failure| match failure.reason {
            // Text that opens too many brackets is too deep only if it is JSON to its end.
            Reason::Refused(_) if from_str::<IgnoredAny>(text).is_ok() => JsonError::TooDeep,
            _ => JsonError::Invalid,
        })
    }

    /// Parses the value that `text` starts with, and ignores the rest.
    pub fn parse_prefix(text: &'a str) -> Result<Self, JsonError> {
        Json::parse(Tokens::new(text).skip_value().map_err(|_| JsonError::Invalid)?.text)
    }
}

impl<'de: 'a, 'a> Deserialize<'de> for Json<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Builder { depth: 0, elements: Vec::new(), members: Vec::with_capacity(16) }.deserialize(deserializer)
    }
}

/// Collects the elements and members of the containers that are still open. When a container ends, its own are moved
/// into an allocation of exactly their size, which matters in a plan with a million small ones.
struct Builder<'a> {
    depth: usize,
    elements: Vec<Json<'a>>,
    members: Vec<Member<'a>>,
}

#[derive(Deserialize)]
#[serde(transparent)]
struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

impl Builder<'_> {
    fn open<E: Error>(&mut self) -> Result<(), E> {
        self.depth += 1;
        if self.depth > MAX_DEPTH { Err(E::custom(JsonError::TooDeep)) } else { Ok(()) }
    }
}

impl<'a> DeserializeSeed<'a> for &mut Builder<'a> {
    type Value = Json<'a>;

    #[inline(always)]
    fn deserialize<D: Deserializer<'a>>(self, deserializer: D) -> Result<Json<'a>, D::Error> {
        deserializer.deserialize_newtype_struct(SPELT_NUMBERS, self)
    }
}

impl<'a> Visitor<'a> for &mut Builder<'a> {
    type Value = Json<'a>;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a JSON value")
    }

    fn visit_unit<E>(self) -> Result<Json<'a>, E> {
        Ok(Json::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Json<'a>, E> {
        Ok(Json::Bool(flag))
    }

    fn visit_borrowed_bytes<E>(self, spelling: &'a [u8]) -> Result<Json<'a>, E> {
        Ok(Json::Number(String::from_utf8_lossy(spelling)))
    }

    fn visit_borrowed_str<E>(self, text: &'a str) -> Result<Json<'a>, E> {
        Ok(Json::String(text.into()))
    }

    fn visit_str<E>(self, text: &str) -> Result<Json<'a>, E> {
        Ok(Json::String(text.to_owned().into()))
    }

    fn visit_string<E>(self, text: String) -> Result<Json<'a>, E> {
        Ok(Json::String(text.into()))
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut array: A) -> Result<Json<'a>, A::Error> {
        let first = self.elements.len();
        self.open()?;
        while let Some(element) = array.next_element_seed(&mut *self)? {
            self.elements.push(element);
        }
        self.depth -= 1;
        Ok(Json::Array(take_from(&mut self.elements, first)))
    }

    fn visit_map<A: MapAccess<'a>>(self, mut object: A) -> Result<Json<'a>, A::Error> {
        let first = self.members.len();
        self.open()?;
        while let Some(Key(key)) = object.next_key()? {
            let value = object.next_value_seed(&mut *self)?;
            self.members.push((key, value));
        }
        self.depth -= 1;
        Ok(Json::Object(Members::new(take_from(&mut self.members, first))))
    }

    /// This is how serde_json answers, when the value is part of a document that it reads.
    fn visit_newtype_struct<D: Deserializer<'a>>(self, deserializer: D) -> Result<Json<'a>, D::Error> {
        Json::parse(<&RawValue>::deserialize(deserializer)?.get()).map_err(D::Error::custom)
    }
}

/// Removes the items from `first` on. If those are all of a long stack, it is cheaper to shrink it than to copy it.
fn take_from<T>(stack: &mut Vec<T>, first: usize) -> Vec<T> {
    if first > 0 || stack.len() < 1024 {
        return stack.split_off(first);
    }
    stack.shrink_to_fit();
    std::mem::take(stack)
}
