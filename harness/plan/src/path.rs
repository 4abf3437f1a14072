//! Paths into a value, as `replace_paths` and `relevant_attributes` give them.

use serde::de::{Deserialize, Deserializer};

use crate::json::Json;

pub type Path = Vec<Step>;

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Step {
    /// An attribute name or a map key.
    Key(String),
    Index(usize),
    /// A step that selects nothing, such as a negative index or a whole set member.
    Other,
}

impl Step {
    /// The step into a list that `text` spells, if it is a number. Releases drop any fraction.
    pub fn of_number(text: &str) -> Option<Step> {
        let number = go_float(text)?;
        Some(if number > -1.0 { Step::Index(number as usize) } else { Step::Other })
    }

    pub fn from_json(json: &Json<'_>) -> Step {
        match json {
            Json::String(key) => Step::Key(key.to_string()),
            Json::Number(index) => Step::of_number(index).unwrap_or(Step::Other),
            _ => Step::Other,
        }
    }

    pub fn to_json(&self) -> Json<'static> {
        match self {
            Step::Key(key) => Json::String(key.clone().into()),
            Step::Index(index) => Json::Number(index.to_string().into()),
            Step::Other => Json::Number("-1".into()),
        }
    }
}

impl<'de> Deserialize<'de> for Step {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Step::from_json(&Json::deserialize(deserializer)?))
    }
}

/// Reads a float as Go does, since releases read a string index so. The case `drift/odd-indexes` shows it.
///
/// Unlike Rust, Go takes `_` between digits and hexadecimal floats, and refuses a signed `nan` and an overflow.
fn go_float(text: &str) -> Option<f64> {
    let text = text.to_ascii_lowercase();
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(&text);
    if text == "nan" || matches!(unsigned, "inf" | "infinity") {
        return text.parse().ok();
    }
    let number = match unsigned.strip_prefix("0x") {
        // The prefix counts as a digit that `_` may follow.
        Some(digits) => hexadecimal(&without_separators(digits.strip_prefix('_').unwrap_or(digits), 16)?)?,
        None if unsigned.starts_with(['+', '-']) => return None,
        None => without_separators(unsigned, 10)?.parse().ok()?,
    };
    number.is_finite().then_some(if text.starts_with('-') { -number } else { number })
}

/// `None` if a `_` stands anywhere but between two digits.
fn without_separators(text: &str, radix: u32) -> Option<String> {
    let is_digit = |character: char| character.is_digit(radix);
    let separates = |(at, _)| text[..at].ends_with(is_digit) && text[at + 1..].starts_with(is_digit);
    text.match_indices('_').all(separates).then(|| text.replace('_', ""))
}

/// Reads `1.8p3`, which is 1.5 times 2 to the power of 3.
fn hexadecimal(text: &str) -> Option<f64> {
    let (digits, exponent) = text.split_once('p')?;
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let digits = u128::from_str_radix(&[whole, fraction].concat(), 16).ok().filter(|_| !digits.contains('+'))?;
    Some(digits as f64 * 2f64.powf(f64::from(exponent.parse::<i32>().ok()?) - 4.0 * fraction.len() as f64))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_string_index_is_read_as_go_reads_it() {
        for (text, index) in [("1_0", 10), ("0x1p1", 2), ("0X_1.8P3", 12), ("+1.9", 1), ("-0.5", 0), ("1e0_1", 10)] {
            assert_eq!(Step::of_number(text), Some(Step::Index(index)), "{text}");
        }
        for text in ["nan", "-1", "-Infinity"] {
            assert_eq!(Step::of_number(text), Some(Step::Other), "{text}");
        }
        for text in ["", "1_", "_1", "1__0", "0x2", "1p1", "+nan", "--1", " 1", "1e999"] {
            assert_eq!(Step::of_number(text), None, "{text}");
        }
    }
}
