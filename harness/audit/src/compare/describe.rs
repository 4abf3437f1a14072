//! Values in the words of a message. These words are also in the keys of accepted findings, so they must stay.

use planproof_display::without_colour;

use super::comparison::Comparison;
use crate::finding::Kind;
use crate::message::{Message, message};
use crate::text::Term;
use crate::value::{Pair, PlanValue, Value};

/// The longest string or number that a message quotes.
const MAX_QUOTED: usize = 60;

impl Comparison<'_> {
    pub(super) fn report_hidden(&mut self, pair: Pair<'_>, text_does: Message) {
        let (old, new) = (self.describe(pair.old), self.describe(pair.new));
        let change = match (pair.old, pair.new) {
            (None, _) => format!("adds {new}"),
            (_, None) => format!("removes {old}"),
            _ if old == new => format!("changes {old}"),
            _ => format!("changes {old} to {new}"),
        };
        let text = format!("the plan {change}, but the text {}", text_does.text);
        let sides = [("before", pair.old.and(Some(old))), ("after", pair.new.and(Some(new)))];
        let facts = sides.into_iter().filter_map(|(name, side)| Some((name, side?))).collect();
        self.report(Kind::HiddenChange, Message { text, facts, ..text_does });
    }

    pub(super) fn report_misstated(&mut self, term: &Term<'_>, planned: Option<&PlanValue<'_>>) {
        let (shown, planned) = (self.describe_term(term), self.describe(planned));
        let planned = if shown == planned { "another" } else { &planned };
        self.report(
            Kind::MisleadingValue,
            message!("other-value", "the text shows {shown} where the plan has {planned}", shown, planned),
        );
    }

    pub(super) fn describe(&self, side: Option<&PlanValue<'_>>) -> String {
        let Some(planned) = side else { return "nothing".to_owned() };
        let words = match &planned.value {
            _ if planned.sensitive => "a sensitive value",
            Value::Number(text) => return self.quote(text, (*text).to_owned(), "a number"),
            Value::String("") => "\"\"",
            Value::String(text) => return self.quote(text, format!("{text:?}"), "a string"),
            Value::Bool(flag) => return self.quote("", flag.to_string(), "a bool"),
            Value::Null => "null",
            Value::Unknown | Value::Open => "an unknown value",
            Value::Elements(..) => "a list or set",
            Value::Members(_) => "a map or object",
        };
        words.to_owned()
    }

    fn describe_term(&self, term: &Term<'_>) -> String {
        let words = match term {
            Term::Number(text) => return self.quote(text, (*text).to_owned(), "a number"),
            // A release that quotes a null quotes its colour codes with it.
            Term::String(text) if without_colour(text) == "null" => "\"null\"",
            Term::String(text) => return self.quote(text, format!("{text:?}"), "a string"),
            Term::Bool(flag) => return self.quote("", flag.to_string(), "a bool"),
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

    fn quote(&self, text: &str, literal: String, kind: &str) -> String {
        if self.may_quote(text) && literal.len() <= MAX_QUOTED { literal } else { kind.to_owned() }
    }

    /// In a resource that has a secret nothing is quoted, since any value may be a part of it.
    pub(super) fn may_quote(&self, text: &str) -> bool {
        !self.withholds_values && !self.secrets.has_own() && !self.secrets.is_sensitive_value(text)
    }
}
