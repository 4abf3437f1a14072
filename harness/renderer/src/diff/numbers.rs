//! Rounds numbers as Terraform before 1.7.4 and OpenTofu 1.6 do, which read them into 64-bit floats.

use planproof_plan::Json;
use planproof_releases::float_text;

/// `json` with every number rounded to a float, or `None` if one is too large for that.
pub(crate) fn rounded<'a>(json: &Json<'a>) -> Option<Json<'a>> {
    map_numbers(json, &|text| text.parse().ok().filter(|float: &f64| float.is_finite()).map(float_text))
}

/// As floats, `-0` and `0` print differently but are equal (case `numbers/negative-zero-in-json`).
pub(crate) fn without_negative_zero<'a>(json: &Json<'a>) -> Json<'a> {
    map_numbers(json, &|text| Some(if text == "-0" { "0" } else { text }.to_owned())).unwrap_or_default()
}

fn map_numbers<'a>(json: &Json<'a>, change: &impl Fn(&str) -> Option<String>) -> Option<Json<'a>> {
    Some(match json {
        Json::Number(text) => Json::Number(change(text)?.into()),
        Json::Array(elements) => {
            Json::Array(elements.iter().map(|element| map_numbers(element, change)).collect::<Option<_>>()?)
        }
        Json::Object(_) => {
            let member = |(key, value): (&str, _)| Some((key.to_owned(), map_numbers(value, change)?));
            Json::Object(json.members().map(member).collect::<Option<_>>()?)
        }
        other => other.clone(),
    })
}
