//! Hands JSON tokens to serde, so that the plan's types can derive `Deserialize`.

use std::borrow::Cow;
use std::fmt::Display;

use serde::de::value::{BorrowedStrDeserializer, StringDeserializer};
use serde::de::{self, Deserialize, DeserializeSeed, IntoDeserializer, MapAccess, SeqAccess, Visitor};

use super::tokens::{Invalid, Tokens};
use super::value::{JsonError, MAX_DEPTH};

/// A type that asks for a newtype of this name is given the next value, with a number as the bytes that spell it.
pub(super) const SPELT_NUMBERS: &str = "JSON with spelt numbers";
/// A type that asks for a newtype of this name is given the text of the next value.
pub(super) const RAW_TEXT: &str = "JSON as text";
/// The same, but a value that is nested past the limit is refused.
pub(super) const SHALLOW_TEXT: &str = "shallow JSON as text";

/// Why and where reading stopped.
#[derive(Debug)]
pub(crate) struct Failure {
    pub reason: Reason,
    pub offset: usize,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Reason {
    #[error("it is not JSON")]
    Syntax,
    /// The type that was being read has refused a value. Its message may quote that value.
    #[error("{0}")]
    Refused(String),
}

/// Reads all of `text`. A `T` that can contain itself must limit its own depth.
pub(crate) fn from_str<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Failure> {
    let mut deserializer = Deserializer(Tokens::new(text));
    let reason = match T::deserialize(&mut deserializer) {
        Ok(value) if deserializer.0.peek().is_none() => return Ok(value),
        Ok(_) => Reason::Syntax,
        Err(reason) => reason,
    };
    Err(Failure { reason, offset: deserializer.0.offset() })
}

struct Deserializer<'a>(Tokens<'a>);

impl<'a> Deserializer<'a> {
    #[inline(always)]
    fn value<V: Visitor<'a>>(
        &mut self,
        visitor: V,
        visit_number: impl FnOnce(V, &'a str) -> Result<V::Value, Reason>,
    ) -> Result<V::Value, Reason> {
        match self.0.peek() {
            Some(b'"') => match self.0.string()? {
                Cow::Borrowed(text) => visitor.visit_borrowed_str(text),
                Cow::Owned(text) => visitor.visit_string(text),
            },
            Some(b'[') => self.between(b'[', b']', |items| visitor.visit_seq(items)),
            Some(b'{') => self.between(b'{', b'}', |items| visitor.visit_map(items)),
            _ => match self.0.word()? {
                "null" => visitor.visit_unit(),
                "true" => visitor.visit_bool(true),
                "false" => visitor.visit_bool(false),
                number => visit_number(visitor, number),
            },
        }
    }

    fn between<T>(
        &mut self,
        opening: u8,
        closing: u8,
        visit: impl FnOnce(Items<'_, 'a>) -> Result<T, Reason>,
    ) -> Result<T, Reason> {
        self.0.expect(opening)?;
        let value = visit(Items { deserializer: self, is_first: true })?;
        self.0.expect(closing)?;
        Ok(value)
    }
}

impl<'a> de::Deserializer<'a> for &mut Deserializer<'a> {
    type Error = Reason;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Reason> {
        self.value(visitor, |visitor, number| match number.parse() {
            Ok(whole) => visitor.visit_i64(whole),
            Err(_) => visitor.visit_f64(number.parse().map_err(|_| Reason::Syntax)?),
        })
    }

    #[inline(always)]
    fn deserialize_newtype_struct<V: Visitor<'a>>(self, name: &'static str, visitor: V) -> Result<V::Value, Reason> {
        match name {
            SPELT_NUMBERS => self.value(visitor, |visitor, number| visitor.visit_borrowed_bytes(number.as_bytes())),
            RAW_TEXT => visitor.visit_borrowed_str(self.0.skip_value()?.text),
            SHALLOW_TEXT => match self.0.skip_value()? {
                value if value.depth > MAX_DEPTH => Err(de::Error::custom(JsonError::TooDeep)),
                value => visitor.visit_borrowed_str(value.text),
            },
            _ => visitor.visit_newtype_struct(self),
        }
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Reason> {
        if self.0.peek() != Some(b'n') {
            return visitor.visit_some(self);
        }
        self.0.word()?;
        visitor.visit_none()
    }

    /// The enums of a plan are all written as strings.
    fn deserialize_enum<V: Visitor<'a>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Reason> {
        if self.0.peek() != Some(b'"') {
            return self.deserialize_any(visitor);
        }
        visitor.visit_enum(self.0.string()?.into_deserializer())
    }

    fn deserialize_ignored_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Reason> {
        self.0.skip_value()?;
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        <V: Visitor<'a>>
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf
        unit unit_struct seq tuple tuple_struct map struct identifier
    }
}

/// The elements of an array, or the members of an object.
struct Items<'d, 'a> {
    deserializer: &'d mut Deserializer<'a>,
    is_first: bool,
}

impl Items<'_, '_> {
    #[inline]
    fn has_another(&mut self, closing: u8) -> Result<bool, Invalid> {
        self.deserializer.0.has_item(closing, std::mem::take(&mut self.is_first))
    }
}

impl<'a> SeqAccess<'a> for Items<'_, 'a> {
    type Error = Reason;

    fn next_element_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<Option<S::Value>, Reason> {
        self.has_another(b']')?.then(|| seed.deserialize(&mut *self.deserializer)).transpose()
    }
}

impl<'a> MapAccess<'a> for Items<'_, 'a> {
    type Error = Reason;

    #[inline(always)]
    fn next_key_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<Option<S::Value>, Reason> {
        if !self.has_another(b'}')? {
            return Ok(None);
        }
        match self.deserializer.0.string()? {
            Cow::Borrowed(key) => seed.deserialize(BorrowedStrDeserializer::new(key)).map(Some),
            Cow::Owned(key) => seed.deserialize(StringDeserializer::new(key)).map(Some),
        }
    }

    #[inline(always)]
    fn next_value_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<S::Value, Reason> {
        self.deserializer.0.expect(b':')?;
        seed.deserialize(&mut *self.deserializer)
    }
}

impl From<Invalid> for Reason {
    fn from(_: Invalid) -> Self {
        Reason::Syntax
    }
}

impl de::Error for Reason {
    fn custom<T: Display>(message: T) -> Self {
        Reason::Refused(message.to_string())
    }
}
