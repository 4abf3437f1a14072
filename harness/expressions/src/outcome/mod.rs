//! What a binary makes of one expression, and the lines of text that say so.

mod types;
mod value;

use std::fmt;

use itertools::Itertools;
pub use planproof_plan::Type;
pub(crate) use types::{admits, example_of, type_in_words, written_type};
pub use value::Value;

use crate::syntax::Expression;

/// Every text in an outcome is on one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Value(Value, Type),
    /// At least one, in the order that the binary gave them.
    Errors(Vec<Message>),
    /// A function panicked, and the binary reported that as an error. With the panic's message.
    Panic(String),
    /// The process died. With the panic's message.
    Death(String),
    /// There is no result, for this reason.
    Skipped(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Message {
    pub summary: String,
    /// With the values of variables that the binary quotes beside it.
    pub detail: String,
}

impl Outcome {
    pub fn value(&self) -> Option<&Value> {
        match self {
            Outcome::Value(value, _) => Some(value),
            _ => None,
        }
    }

    pub fn errors(&self) -> &[Message] {
        match self {
            Outcome::Errors(errors) => errors,
            _ => &[],
        }
    }

    /// The message of the panic, whether or not the process survived it.
    pub fn crash(&self) -> Option<&str> {
        match self {
            Outcome::Panic(message) | Outcome::Death(message) => Some(message),
            _ => None,
        }
    }

    /// Whether the expression calls a function that the release does not have.
    pub fn lacks_function(&self) -> bool {
        self.says("Call to unknown function")
    }

    pub fn is_skipped(&self) -> bool {
        matches!(self, Outcome::Skipped(_))
    }

    /// Whether the two are the same but for the wording of an error's detail or of a panic.
    pub fn agrees_with(&self, other: &Outcome) -> bool {
        match (self, other) {
            (Outcome::Errors(ours), Outcome::Errors(theirs)) => {
                ours.first().map(|error| &error.summary) == theirs.first().map(|error| &error.summary)
            }
            (Outcome::Panic(_), Outcome::Panic(_)) | (Outcome::Death(_), Outcome::Death(_)) => true,
            _ => self == other,
        }
    }

    /// Whether an error's summary or detail, or a panic's message, contains `words`.
    pub(crate) fn says(&self, words: &str) -> bool {
        self.crash().is_some_and(|message| message.contains(words))
            || self.errors().iter().any(|error| error.summary.contains(words) || error.detail.contains(words))
    }

    /// Reads the lines that `Display` wrote.
    pub(crate) fn from_lines(lines: &[&str]) -> Option<Outcome> {
        let fields: Vec<(&str, &str)> = lines.iter().map(|line| line.split_once(": ")).collect::<Option<_>>()?;
        match fields[..] {
            [("value", value), ("type", ty)] => {
                let (value, ty): (Expression, Expression) = (value.parse().ok()?, ty.parse().ok()?);
                Some(Outcome::Value(Value::written(&value, value.root())?, written_type(&ty, ty.root())?))
            }
            [("a function panics", message)] => Some(Outcome::Panic(message.to_owned())),
            [("the binary dies", message)] => Some(Outcome::Death(message.to_owned())),
            [("skipped", reason)] => Some(Outcome::Skipped(reason.to_owned())),
            [] => None,
            _ => {
                let mut errors = Vec::new();
                for (label, text) in fields {
                    match label {
                        "error" => errors.push(Message { summary: text.to_owned(), detail: String::new() }),
                        "detail" => errors.last_mut()?.detail = text.to_owned(),
                        _ => return None,
                    }
                }
                Some(Outcome::Errors(errors))
            }
        }
    }
}

/// One or more lines, each of the form `label: text`, with no line break after the last.
impl fmt::Display for Outcome {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Outcome::Value(value, ty) => write!(out, "value: {value}\ntype: {}", type_in_words(ty)),
            Outcome::Errors(errors) => errors.iter().format("\n").fmt(out),
            Outcome::Panic(message) => write!(out, "a function panics: {message}"),
            Outcome::Death(message) => write!(out, "the binary dies: {message}"),
            Outcome::Skipped(reason) => write!(out, "skipped: {reason}"),
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "error: {}", self.summary)?;
        if self.detail.is_empty() { Ok(()) } else { write!(out, "\ndetail: {}", self.detail) }
    }
}
