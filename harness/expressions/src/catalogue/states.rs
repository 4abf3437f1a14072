//! The states that any argument can be in: null, unknown or sensitive, as a whole or in one part.

use crate::syntax::{Expression, Kind, Node, as_term, quote, unquote};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum State {
    Null,
    /// A null that has the value's type.
    TypedNull,
    Unknown,
    /// Not even its type is known, as with the result of `jsondecode`.
    UnknownOfAnyType,
    Sensitive,
    SensitiveAndUnknown,
    SensitiveNull,
}

impl State {
    pub const ALL: [State; 7] = [
        State::SensitiveAndUnknown,
        State::Sensitive,
        State::Unknown,
        State::TypedNull,
        State::Null,
        State::UnknownOfAnyType,
        State::SensitiveNull,
    ];

    pub fn name(self) -> &'static str {
        match self {
            State::Null => "null",
            State::TypedNull => "typed-null",
            State::Unknown => "unknown",
            State::UnknownOfAnyType => "unknown-type",
            State::Sensitive => "sensitive",
            State::SensitiveAndUnknown => "sensitive-unknown",
            State::SensitiveNull => "sensitive-null",
        }
    }

    /// The expression `value` in this state.
    pub fn of(self, value: &str) -> String {
        match self {
            State::Null => "null".to_owned(),
            State::TypedNull => format!("true ? null : {}", as_term(value)),
            State::Unknown => format!("unknown({value})"),
            // The elements of a tuple can have any types, so an element at an unknown index has none.
            State::UnknownOfAnyType => format!("[{value}][unknown(0)]"),
            State::Sensitive => format!("sensitive({value})"),
            State::SensitiveAndUnknown => format!("sensitive(unknown({value}))"),
            State::SensitiveNull => format!("true ? sensitive(null) : {}", as_term(value)),
        }
    }

    /// For each part of `value`, outer parts first, the value with that part in this state.
    pub fn of_parts(self, value: &str) -> Vec<String> {
        let Ok(value) = value.parse::<Expression>() else { return Vec::new() };
        if value.root().kind == Kind::String {
            return Vec::from_iter(self.of_last_character(value.text()));
        }
        let parts = value.nodes().flat_map(|node| match node.kind {
            Kind::Tuple => &node.children[..],
            Kind::Member => &node.children[1..],
            _ => &[],
        });
        parts.map(|part: &Node| value.replaced(part, &self.of(value.text_of(part)))).collect()
    }

    fn of_last_character(self, string: &str) -> Option<String> {
        let mut start = unquote(string).filter(|_| matches!(self, State::Unknown | State::Sensitive))?;
        let last = quote(&start.pop()?.to_string());
        Some(format!("{}${{{}}}\"", quote(&start).strip_suffix('"')?, self.of(&last)))
    }
}
