//! Moves through JSON text token by token, and checks its syntax.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserializer, Visitor};
use wide::u8x16;

/// The text is not JSON. The tokens have stopped at the first byte that shows it, or at the end.
pub(super) struct Invalid;

pub(super) struct Skipped<'a> {
    pub text: &'a str,
    /// How deeply arrays and objects are nested in the value.
    pub depth: usize,
}

pub(super) struct Tokens<'a> {
    text: &'a str,
    /// The offset of the next byte to read.
    at: usize,
    /// The offset of the 64 bytes that were last searched for special bytes: quotes, backslashes and control characters.
    window: usize,
    /// A bit for each special byte in the window. Most strings in a plan are short, so one search serves several.
    specials: u64,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Tokens { text, at: 0, window: 0, specials: 0 }
    }

    pub fn offset(&self) -> usize {
        self.at
    }

    /// Moves to the next token, and returns its first byte.
    #[inline]
    pub fn peek(&mut self) -> Option<u8> {
        loop {
            match self.byte() {
                Some(byte) if byte > b' ' => return Some(byte),
                Some(b' ' | b'\n' | b'\r' | b'\t') => self.at += 1,
                other => return other,
            }
        }
    }

    #[inline]
    pub fn expect(&mut self, mark: u8) -> Result<(), Invalid> {
        if self.byte() != Some(mark) && self.peek() != Some(mark) {
            return Err(Invalid);
        }
        self.at += 1;
        Ok(())
    }

    /// Whether the array or object that ends with `closing` has another item. Moves past the comma before it.
    #[inline]
    pub fn has_item(&mut self, closing: u8, is_first: bool) -> Result<bool, Invalid> {
        match self.peek() {
            Some(b',') if !is_first => self.at += 1,
            Some(next) if next == closing => return Ok(false),
            _ if is_first => {}
            _ => return Err(Invalid),
        }
        Ok(true)
    }

    #[inline(always)]
    pub fn string(&mut self) -> Result<Cow<'a, str>, Invalid> {
        self.expect(b'"')?;
        let start = self.at;
        if self.skip_rest_of_string()? {
            return unescaped(&self.text[start - 1..self.at]).map(Cow::Owned);
        }
        Ok(self.text[start..self.at - 1].into())
    }

    /// Reads `null`, `true`, `false` or a number, and returns it as it is spelt.
    #[inline(always)]
    pub fn word(&mut self) -> Result<&'a str, Invalid> {
        let (first, start) = (self.peek(), self.at);
        match first {
            Some(b'n') => self.skip_letters("null")?,
            Some(b't') => self.skip_letters("true")?,
            Some(b'f') => self.skip_letters("false")?,
            _ => self.skip_number()?,
        }
        Ok(&self.text[start..self.at])
    }

    /// Moves past one value, however deeply it is nested.
    pub fn skip_value(&mut self) -> Result<Skipped<'a>, Invalid> {
        // The compiler keeps a local copy in registers, which it cannot do with `self`.
        let mut local = Tokens { ..*self };
        let skipped = local.skip_nested();
        *self = local;
        skipped
    }

    #[inline(always)]
    fn skip_nested(&mut self) -> Result<Skipped<'a>, Invalid> {
        self.peek();
        let start = self.at;
        let (mut closings, mut depth) = (Vec::new(), 0);
        loop {
            let mut is_first = false;
            match self.peek() {
                Some(b'"') => self.skip_string()?,
                Some(opening @ (b'[' | b'{')) => {
                    closings.push(if opening == b'[' { b']' } else { b'}' });
                    depth = depth.max(closings.len());
                    self.at += 1;
                    is_first = true;
                }
                _ => _ = self.word()?,
            }
            let closing = loop {
                let Some(&closing) = closings.last() else {
                    return Ok(Skipped { text: &self.text[start..self.at], depth });
                };
                if self.has_item(closing, is_first)? {
                    break closing;
                }
                closings.pop();
                self.at += 1;
                is_first = false;
            };
            if closing == b'}' {
                self.skip_string()?;
                self.expect(b':')?;
            }
        }
    }

    #[inline(always)]
    fn skip_string(&mut self) -> Result<(), Invalid> {
        self.expect(b'"')?;
        self.skip_rest_of_string().map(drop)
    }

    /// Moves past the closing quote, and returns whether there was an escape on the way.
    #[inline(always)]
    fn skip_rest_of_string(&mut self) -> Result<bool, Invalid> {
        let mut has_escape = false;
        loop {
            self.skip_ordinary();
            if self.skip_if(|byte| byte == b'"') {
                return Ok(has_escape);
            }
            self.skip_escape()?;
            has_escape = true;
        }
    }

    /// Moves to the next special byte, or to the end of the text.
    #[inline(always)]
    fn skip_ordinary(&mut self) {
        let ahead = self.specials.unbounded_shr((self.at - self.window).min(64) as u32);
        if ahead != 0 {
            self.at += ahead.trailing_zeros() as usize;
            return;
        }
        let bytes = self.text.as_bytes();
        while let Some(window) = bytes[self.at..].first_chunk::<64>() {
            (self.window, self.specials) = (self.at, special_bits(window));
            self.at += self.specials.trailing_zeros() as usize;
            if self.specials != 0 {
                return;
            }
        }
        self.at += bytes[self.at..].iter().take_while(|byte| !matches!(byte, b'"' | b'\\' | ..b' ')).count();
    }

    #[inline(always)]
    fn skip_escape(&mut self) -> Result<(), Invalid> {
        self.skip_one(|byte| byte == b'\\')?;
        if self.skip_if(|byte| byte == b'u') {
            return (0..4).try_for_each(|_| self.skip_one(|byte| byte.is_ascii_hexdigit()));
        }
        self.skip_one(|byte| matches!(byte, b'"' | b'\\' | b'/' | b'b' | b'f' | b'n' | b'r' | b't'))
    }

    fn skip_letters(&mut self, word: &str) -> Result<(), Invalid> {
        word.bytes().try_for_each(|letter| self.skip_one(|byte| byte == letter))
    }

    #[inline(always)]
    fn skip_number(&mut self) -> Result<(), Invalid> {
        self.skip_if(|byte| byte == b'-');
        if !self.skip_if(|byte| byte == b'0') {
            self.skip_digits()?;
        } else if self.byte().is_some_and(|byte| byte.is_ascii_digit()) {
            return Err(Invalid);
        }
        if self.skip_if(|byte| byte == b'.') {
            self.skip_digits()?;
        }
        if self.skip_if(|byte| matches!(byte, b'e' | b'E')) {
            self.skip_if(|byte| matches!(byte, b'+' | b'-'));
            self.skip_digits()?;
        }
        Ok(())
    }

    fn skip_digits(&mut self) -> Result<(), Invalid> {
        self.skip_one(|byte| byte.is_ascii_digit())?;
        while self.skip_if(|byte| byte.is_ascii_digit()) {}
        Ok(())
    }

    fn skip_one(&mut self, is_allowed: impl Fn(u8) -> bool) -> Result<(), Invalid> {
        if self.skip_if(is_allowed) { Ok(()) } else { Err(Invalid) }
    }

    fn skip_if(&mut self, is_wanted: impl Fn(u8) -> bool) -> bool {
        let is_found = self.byte().is_some_and(is_wanted);
        if is_found {
            self.at += 1;
        }
        is_found
    }

    #[inline]
    fn byte(&self) -> Option<u8> {
        self.text.as_bytes().get(self.at).copied()
    }
}

/// A bit for each quote, backslash and control character, with the lowest bit for the first byte.
#[inline(always)]
fn special_bits(window: &[u8; 64]) -> u64 {
    window.as_chunks().0.iter().enumerate().fold(0, |bits, (index, chunk)| {
        let chunk = u8x16::from_array(*chunk);
        let found = chunk.simd_eq(b'"') | chunk.simd_eq(b'\\') | chunk.simd_lt(b' ');
        bits | u64::from(found.to_bitmask()) << (16 * index)
    })
}

/// Reads a string, given with its quotes, as releases do: half of a surrogate pair becomes one U+FFFD.
fn unescaped(literal: &str) -> Result<String, Invalid> {
    serde_json::Deserializer::from_str(literal).deserialize_bytes(Unescaped).map_err(|_| Invalid)
}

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
