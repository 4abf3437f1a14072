//! A string taken apart into its shape, which is kept, and its contents, which are replaced.

use planproof_plan::Json;
use serde::de::IgnoredAny;

#[derive(Debug, PartialEq)]
pub enum Piece<'a> {
    /// Whitespace at the edges of lines, JSON's punctuation and literals, and the word `null`.
    Shape(&'a str),
    /// What a line holds between its edges.
    Words(&'a str),
    JsonNumber(&'a str),
    JsonString {
        spelling: &'a str,
        decoded: String,
        is_key: bool,
    },
}

/// The pieces of `text`, in order. Any JSON object or array at its start is one, whatever follows.
pub fn pieces(text: &str) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    let mut rest = text;
    while let Some((json, after)) = leading_json(rest) {
        pieces.extend(json);
        // Some releases overlook text after JSON only if it starts with a closing bracket.
        rest = after.trim_start_matches([' ', '\t', '\r', '\n', '}', ']']);
        pieces.push(Piece::Shape(&after[..after.len() - rest.len()]));
    }
    for line in rest.split_inclusive('\n') {
        let (indent, unindented) = line.split_at(line.len() - line.trim_start().len());
        let (words, ending) = unindented.split_at(unindented.trim_end().len());
        let middle = if matches!(words, "" | "null") { Piece::Shape(words) } else { Piece::Words(words) };
        pieces.extend([Piece::Shape(indent), middle, Piece::Shape(ending)]);
    }
    pieces.retain(|piece| *piece != Piece::Shape(""));
    pieces
}

/// Split by hand, since a parsed value would lose duplicate keys, spacing and spellings.
fn leading_json(text: &str) -> Option<(Vec<Piece<'_>>, &str)> {
    if !text.trim_start().starts_with(['{', '[']) {
        return None;
    }
    let (mut json, after) = text.split_at(first_value::<IgnoredAny>(text)?.1);
    let mut pieces = Vec::new();
    while let Some(start) = json.find(|c: char| c == '"' || c == '-' || c.is_ascii_digit()) {
        pieces.push(Piece::Shape(&json[..start]));
        let value = &json[start..];
        if value.starts_with('"') {
            // Unlike serde, the plan's own reader accepts half of a surrogate pair, as Terraform does.
            let length = first_value::<IgnoredAny>(value)?.1;
            let decoded = Json::parse(&value[..length]).ok()?.as_str()?.to_owned();
            json = &value[length..];
            let is_key = json.trim_start().starts_with(':');
            pieces.push(Piece::JsonString { spelling: &value[..length], decoded, is_key });
        } else {
            json = value.trim_start_matches(|c: char| c.is_ascii_digit() || "+-.eE".contains(c));
            pieces.push(Piece::JsonNumber(&value[..value.len() - json.len()]));
        }
    }
    pieces.push(Piece::Shape(json));
    Some((pieces, after))
}

/// The JSON value at the start of `text`, and its length.
pub fn first_value<T: serde::de::DeserializeOwned>(text: &str) -> Option<(T, usize)> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter();
    Some((values.next()?.ok()?, values.byte_offset()))
}
