//! Values in the words of a message.

use super::Comparison;
use crate::held::{Held, Value};
use crate::text::Term;

/// The longest string or number that a message quotes.
const MAX_QUOTED: usize = 60;

impl Comparison<'_> {
    pub(super) fn describe(&self, side: Option<&Held<'_>>) -> String {
        let Some(held) = side else { return "nothing".to_owned() };
        let words = match &held.value {
            _ if held.sensitive => "a sensitive value",
            Value::Number(text) => return self.quote((*text).to_owned(), "a number"),
            Value::String("") => "\"\"",
            Value::String(text) => return self.quote(format!("{text:?}"), "a string"),
            Value::Bool(flag) => return self.quote(flag.to_string(), "a bool"),
            Value::Null => "null",
            Value::Unknown | Value::Open => "an unknown value",
            Value::Elements(..) => "a list or set",
            Value::Members(_) => "a map or object",
        };
        words.to_owned()
    }

    pub(super) fn describe_term(&self, term: &Term<'_>) -> String {
        let words = match term {
            Term::Number(text) => return self.quote((*text).to_owned(), "a number"),
            Term::String(text) => return self.quote(format!("{text:?}"), "a string"),
            Term::Bool(flag) => return self.quote(flag.to_string(), "a bool"),
            Term::Null => "null",
            Term::Unknown => "an unknown value",
            Term::Concealed | Term::WriteOnly => "a sensitive value",
            Term::Heredoc(_) => "lines of text",
            Term::Json(_) => "JSON",
            Term::Array(_) => "a list or set",
            Term::Object(_) => "a map or object",
        };
        words.to_owned()
    }

    /// Beside a secret nothing is quoted, since any value may be a part of it.
    fn quote(&self, literal: String, kind: &str) -> String {
        if self.secrets.is_empty() && literal.len() <= MAX_QUOTED { literal } else { kind.to_owned() }
    }
}
