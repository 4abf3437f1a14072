//! Undoes the ways in which a copy of a secret may be written: spacing, escapes, URL encoding and base64.
//!
//! Each function returns `None` if it would change nothing, so that the same text is not searched twice.

use std::ops::Range;

use base64::Engine;
use base64::alphabet::STANDARD;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use base64::prelude::BASE64_STANDARD;

pub const LENIENT_BASE64: GeneralPurpose = GeneralPurpose::new(&STANDARD, NO_PAD.with_decode_allow_trailing_bits(true));

/// Decoded text that knows where each of its pieces came from.
#[derive(Default)]
pub struct Decoded {
    pub bytes: Vec<u8>,
    /// Each piece's range in `bytes`, and its range in the source.
    pieces: Vec<(Range<usize>, Range<usize>)>,
}

impl Decoded {
    /// The part of the source that was decoded to `range`, which is not empty.
    pub fn source_of(&self, range: Range<usize>) -> Range<usize> {
        let piece_at = |offset| &self.pieces[self.pieces.partition_point(|(piece, _)| piece.end <= offset)];
        let (first, source) = piece_at(range.start);
        let start = source.start + (range.start - first.start) * source.len() / first.len();
        let (last, source) = piece_at(range.end - 1);
        start..source.start + ((range.end - last.start) * source.len()).div_ceil(last.len())
    }

    fn push(&mut self, bytes: &[u8], source: Range<usize>) {
        if !bytes.is_empty() {
            let start = self.bytes.len();
            self.bytes.extend_from_slice(bytes);
            self.pieces.push((start..self.bytes.len(), source));
        }
    }
}

/// What a sequence stands for.
enum Meaning {
    Nothing,
    Byte(u8),
    Letter(char),
}

/// Replaces each sequence that `read` recognises. It is given the rest of the text, and returns the sequence's length.
fn replace(text: &[u8], read: impl Fn(&[u8]) -> Option<(Meaning, usize)>) -> Option<Decoded> {
    let mut decoded = Decoded::default();
    let (mut copied, mut at) = (0, 0);
    while at < text.len() {
        let Some((meaning, length)) = read(&text[at..]) else {
            at += 1;
            continue;
        };
        decoded.push(&text[copied..at], copied..at);
        match meaning {
            Meaning::Nothing => {}
            Meaning::Byte(byte) => decoded.push(&[byte], at..at + length),
            Meaning::Letter(letter) => decoded.push(letter.encode_utf8(&mut [0; 4]).as_bytes(), at..at + length),
        }
        at += length;
        copied = at;
    }
    (copied > 0).then(|| {
        decoded.push(&text[copied..], copied..text.len());
        decoded
    })
}

/// A zero byte counts too, so that ASCII is found in UTF-16, which is what PowerShell takes in base64.
pub fn without_whitespace(text: &[u8]) -> Option<Decoded> {
    replace(text, |rest| (rest[0].is_ascii_whitespace() || rest[0] == 0).then_some((Meaning::Nothing, 1)))
}

/// Decodes `%2F`, as in the path of a URL.
pub fn from_url(text: &[u8]) -> Option<Decoded> {
    replace(text, percent_escape)
}

/// Decodes `%2F` and `+`, as in the query of a URL and in Terraform's `urlencode`.
pub fn from_url_query(text: &[u8]) -> Option<Decoded> {
    text.contains(&b'+').then_some(())?;
    replace(text, |rest| if rest[0] == b'+' { Some((Meaning::Byte(b' '), 1)) } else { percent_escape(rest) })
}

fn percent_escape(text: &[u8]) -> Option<(Meaning, usize)> {
    let byte = number(text.strip_prefix(b"%")?.get(..2)?, 16)?;
    Some((Meaning::Byte(u8::try_from(byte).ok()?), 3))
}

/// Decodes one level of the escapes of Go, Rust, JSON, HCL, Markdown, HTML and the shell, and the symbols that
/// planproof draws for control characters.
pub fn from_escapes(text: &[u8]) -> Option<Decoded> {
    replace(text, |rest| {
        let (letter, length) = match rest {
            [b'\\', escape @ ..] => backslash_escape(escape).map(|(letter, length)| (letter, length + 1))?,
            [b'&', ..] => entity(rest)?,
            [b'\'', b'\\', b'\'', b'\'', ..] => ('\'', 4),
            [b'$', b'$', b'{', ..] => ('$', 2),
            [b'%', b'%', b'{', ..] => ('%', 2),
            // U+2400 to U+241F, such as `␛`.
            [0xe2, 0x90, code @ 0x80..=0x9f, ..] => (char::from(code - 0x80), 3),
            _ => return None,
        };
        Some((Meaning::Letter(letter), length))
    })
}

/// Reads what follows a backslash.
fn backslash_escape(text: &[u8]) -> Option<(char, usize)> {
    let code = |digits: Range<usize>| number(text.get(digits)?, 16);
    let letter = match text {
        [b'u', b'{', ..] => {
            let close = text.iter().take("u{10ffff}".len()).position(|&byte| byte == b'}')?;
            return Some((char::from_u32(code(2..close)?)?, close + 1));
        }
        [b'u', ..] => {
            let low_surrogate = code(7..11).filter(|_| text[5..7] == *b"\\u");
            let units = [code(1..5)?, low_surrogate.unwrap_or(0)].map(|unit| unit as u16);
            let letter = char::decode_utf16(units).next()?.ok()?;
            return Some((letter, 6 * letter.len_utf16() - 1));
        }
        [b'U', ..] => return Some((char::from_u32(code(1..9)?)?, 9)),
        [b'x', ..] => return Some((char::from_u32(code(1..3)?)?, 3)),
        [b'0', ..] => '\0',
        [b'a', ..] => '\x07',
        [b'b', ..] => '\x08',
        [b'f', ..] => '\x0c',
        [b'n', ..] => '\n',
        [b'r', ..] => '\r',
        [b't', ..] => '\t',
        [b'v', ..] => '\x0b',
        [punctuation, ..] if punctuation.is_ascii_punctuation() => char::from(*punctuation),
        _ => return None,
    };
    Some((letter, 1))
}

fn entity(text: &[u8]) -> Option<(char, usize)> {
    let end = text.iter().take("&#x10ffff;".len()).position(|&byte| byte == b';')?;
    let letter = match &text[1..end] {
        b"amp" => '&',
        b"lt" => '<',
        b"gt" => '>',
        b"quot" => '"',
        b"apos" => '\'',
        [b'#', b'x', digits @ ..] => char::from_u32(number(digits, 16)?)?,
        [b'#', digits @ ..] => char::from_u32(number(digits, 10)?)?,
        _ => return None,
    };
    Some((letter, end + 1))
}

fn number(digits: &[u8], radix: u32) -> Option<u32> {
    u32::from_str_radix(str::from_utf8(digits).ok()?, radix).ok()
}

/// Every piece of text of at least `shortest` bytes that base64 anywhere in `text` stands for, in either alphabet.
///
/// Nothing says where the base64 starts, since the words before it use the same letters. So all four offsets are tried.
pub fn from_base64(text: &[u8], shortest: usize) -> Option<Decoded> {
    let (mut decoded, mut bytes, mut next_run) = (Decoded::default(), Vec::new(), 0);
    for run in text.split(|byte| !is_base64_digit(byte)) {
        let start = next_run;
        next_run += run.len() + 1;
        if run.len() * 3 / 4 < shortest {
            continue;
        }
        let run = standard_base64_digits(run);
        for offset in 0..4 {
            let digits = &run[offset..];
            // One digit that is left over is less than a byte.
            let digits = &digits[..digits.len() - usize::from(digits.len() % 4 == 1)];
            bytes.clear();
            LENIENT_BASE64.decode_vec(digits, &mut bytes).expect("these are whole bytes of base64");
            let mut at = 0;
            for chunk in bytes.utf8_chunks() {
                let end = at + chunk.valid().len();
                if end - at >= shortest {
                    decoded.push(&bytes[at..end], start + offset + at * 4 / 3..start + offset + (end * 4).div_ceil(3));
                    // No secret contains this byte, so none is found across two pieces.
                    decoded.push(&[0xff], start..start);
                }
                at = end + chunk.invalid().len();
            }
        }
    }
    (!decoded.bytes.is_empty()).then_some(decoded)
}

pub fn is_base64_digit(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'/' | b'-' | b'_')
}

pub fn standard_base64_digits(digits: &[u8]) -> Vec<u8> {
    let standard = |&byte: &u8| match byte {
        b'-' => b'+',
        b'_' => b'/',
        byte => byte,
    };
    digits.iter().map(standard).collect()
}

/// What `text` stands for, if all of it is the base64 of some text.
pub fn text_in_base64(text: &str) -> Option<String> {
    let decoded = String::from_utf8(BASE64_STANDARD.decode(text).ok()?).ok()?;
    (!decoded.contains(|letter: char| letter.is_control() && !letter.is_whitespace())).then_some(decoded)
}
