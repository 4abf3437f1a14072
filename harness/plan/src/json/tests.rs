//! serde_json is the reference for what is JSON, and for what it means.

use serde::de::IgnoredAny;
use serde_json::Value;

use super::{Json, JsonError, MAX_DEPTH, RawJson, from_str};

#[track_caller]
fn assert_read_as_by_serde_json(text: &str) {
    let is_valid = serde_json::from_str::<IgnoredAny>(text).is_ok();
    assert_eq!(from_str::<RawJson<'_>>(text).ok().map(RawJson::get), is_valid.then(|| text.trim()), "{text:?}");
    assert_eq!(Json::parse(text).is_ok(), is_valid, "{text:?}");
    // serde_json gives no value for a lone surrogate or a huge number.
    if let Ok(expected) = serde_json::from_str::<Value>(text) {
        let written = Json::parse(text).unwrap().to_string();
        assert_eq!(serde_json::from_str::<Value>(&written).unwrap(), expected, "{text:?}");
    }
}

#[test]
fn every_change_of_one_character_is_read_as_serde_json_reads_it() {
    let document = r#" {"a": [0, -10.25e+3, true, false, null, {}, [ ]], "é\u00e9\"": {"b": "a longer ¢ string\n"}} "#;
    let replacements: Vec<String> = ('\0'..='\u{7f}').chain(['¢', '\u{71c}']).map(String::from).collect();
    for (at, character) in document.char_indices() {
        let (start, end) = (&document[..at], &document[at + character.len_utf8()..]);
        assert_read_as_by_serde_json(start);
        assert_read_as_by_serde_json(&format!("{start}{end}"));
        for replacement in &replacements {
            assert_read_as_by_serde_json(&format!("{start}{replacement}{end}"));
            assert_read_as_by_serde_json(&format!("{start}{replacement}{character}{end}"));
        }
    }
}

#[test]
fn every_short_run_of_tokens_is_read_as_serde_json_reads_it() {
    let tokens = ["[", "]", "{", "}", ",", ":", "\"k\"", "1"];
    let mut texts = vec![String::new()];
    for _ in 0..5 {
        texts = texts.iter().flat_map(|text| tokens.map(|token| format!("{text}{token}"))).collect();
        texts.iter().for_each(|text| assert_read_as_by_serde_json(text));
    }
}

#[test]
fn strings_are_read_wherever_they_lie_in_the_searched_window() {
    for before in 0..140 {
        for special in ["", "\\\"", "\\\\", "\\u00e9", "é", "\\x", "\"", "\n"] {
            for after in [0, 1, 62, 63, 64, 130] {
                let (before, after) = ("a".repeat(before), "b".repeat(after));
                assert_read_as_by_serde_json(&format!("\"{before}{special}{after}\""));
                assert_read_as_by_serde_json(&format!("[\"{before}\",\n\"{special}\",\t{{\"{after}\":\"c\"}}]"));
            }
        }
    }
}

#[test]
fn numbers_keep_their_spelling_and_the_last_duplicate_wins() {
    let text = r#" {"b": 1, "a": [1E3, -0, 1.0, 1e999], "b": "\u00e9\ud800"} "#;
    let json = Json::parse(text).unwrap();
    assert_eq!(json.to_string(), "{\"a\":[1E3,-0,1.0,1e999],\"b\":\"é\u{fffd}\"}");
    assert_eq!(serde_json::from_str::<Json<'_>>(text).unwrap(), json);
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
    assert_eq!(Json::parse(&"[".repeat(1_000_000)), Err(JsonError::Invalid));
}
