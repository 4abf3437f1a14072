//! Strings in the quotes and escapes of Go, which Terraform prints.

use std::borrow::Cow;

/// The string that `text` starts with, and what follows its closing quote.
pub fn unquote(text: &str) -> Option<(Cow<'_, str>, &str)> {
    let mut rest = text.strip_prefix('"')?;
    let mut value = String::new();
    loop {
        let (plain, special) = rest.split_at(memchr::memchr3(b'"', b'\\', b'\n', rest.as_bytes())?);
        if let Some(after) = special.strip_prefix('"') {
            return Some((if value.is_empty() { plain.into() } else { (value + plain).into() }, after));
        }
        let (letter, after) = unescape(special.strip_prefix('\\')?)?;
        value.push_str(plain);
        value.push(letter);
        rest = after;
    }
}

fn unescape(text: &str) -> Option<(char, &str)> {
    let (code, rest) = text.split_at_checked(1)?;
    let hexadecimal = |length| {
        let (digits, rest) = rest.split_at_checked(length)?;
        Some((char::from_u32(u32::from_str_radix(digits, 16).ok()?)?, rest))
    };
    let letter = match code {
        "x" => return hexadecimal(2),
        "u" => return hexadecimal(4),
        "U" => return hexadecimal(8),
        "a" => '\x07',
        "b" => '\x08',
        "f" => '\x0c',
        "n" => '\n',
        "r" => '\r',
        "t" => '\t',
        "v" => '\x0b',
        "\"" => '"',
        "\\" => '\\',
        _ => return None,
    };
    Some((letter, rest))
}
