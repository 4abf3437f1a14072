//! An expression in the place where it is evaluated, and the meaning of `unknown(…)` and `sensitive(…)` in it.

use std::fmt;
use std::str::FromStr;

use crate::outcome::{Type, example_of, written_type};
use crate::syntax::{Expression, Node, SyntaxError, as_term};

/// What an expression is the argument of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Place {
    /// An argument that takes a value of any type.
    Value,
    /// The result is the list of the resource's instance keys.
    Count,
    ForEach,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Query {
    pub place: Place,
    pub expression: Expression,
}

/// The files that an expression can read, such as with `file`, and their contents.
pub const EXAMPLE_FILES: [(&str, &str); 2] = [("hello.txt", "hello\n"), ("greet.tftpl", "Hello, ${a}!")];

/// The index that every unknown value has. It is a reference, as a real unknown value is, because `try` and `can` of
/// Terraform 1.5 look only at references: see `try-arg1-sensitive-unknown`.
pub const UNKNOWN_ZERO: &str = "local.unknown_zero";
/// What a configuration needs besides the text from [`Query::to_hcl`].
pub const UNKNOWN_ZERO_DEFINITION: &str = "locals {\n  # This is unknown while planning, and 0 in the apply.\n  unknown_zero = timestamp() == \"\" ? 1 : 0\n}\n";

impl Place {
    pub const ALL: [Place; 3] = [Place::Value, Place::Count, Place::ForEach];

    pub fn name(self) -> &'static str {
        match self {
            Place::Value => "value",
            Place::Count => "count",
            Place::ForEach => "for_each",
        }
    }
}

impl Query {
    /// The expression as a binary takes it. Each `unknown(V)` becomes an element of a list, at an index that
    /// depends on the time of the apply. That has V's type, carries no refinement, and works on every release.
    pub fn to_hcl(&self) -> String {
        self.expression.rewritten(self.expression.root(), &|node, arguments| {
            let argument = node.argument_of("unknown")?;
            let value = self.written_type(argument).map_or_else(|| as_term(&arguments[0]), |ty| example_of(&ty));
            Some(format!("tolist([{value}])[{UNKNOWN_ZERO}]"))
        })
    }

    /// The same query with V in the place of each `unknown(V)`. `None` if there is no such call.
    pub fn once_known(&self) -> Option<Query> {
        self.unwrapped(|node| node.argument_of("unknown").is_some_and(|value| self.written_type(value).is_none()))
    }

    /// The same query with V in the place of each `sensitive(V)`. `None` if there is no such call.
    pub fn without_marks(&self) -> Option<Query> {
        self.unwrapped(|node| node.argument_of("sensitive").is_some())
    }

    /// The argument of each `sensitive(…)`.
    pub(crate) fn secrets(&self) -> impl Iterator<Item = &Node> {
        self.expression.nodes().filter_map(|node| node.argument_of("sensitive"))
    }

    /// Whether some `unknown(…)` gives only a type, so that nothing says what it turns out to be.
    pub fn has_unknown_without_value(&self) -> bool {
        let mut arguments = self.expression.nodes().filter_map(|node| node.argument_of("unknown"));
        arguments.any(|argument| self.written_type(argument).is_some())
    }

    /// Whether the value can depend on the time of the plan, or on the temporary folder that it is made in.
    pub fn depends_on_the_run(&self) -> bool {
        self.expression.calls(&["plantimestamp", "abspath", "pathexpand"])
            || self.expression.nodes().any(|node| self.expression.text_of(node) == "path.cwd")
    }

    /// Whether it calls a function that could read one of the [`EXAMPLE_FILES`].
    pub fn reads_files(&self) -> bool {
        self.expression.nodes().filter_map(Node::function).any(|function| function.contains("file"))
    }

    /// Another expression in the same place. `None` if `text` is no expression.
    pub(crate) fn with_text(&self, text: &str) -> Option<Query> {
        Some(Query { place: self.place, expression: text.parse().ok()? })
    }

    fn written_type(&self, node: &Node) -> Option<Type> {
        written_type(&self.expression, node)
    }

    fn unwrapped(&self, is_wrapper: impl Fn(&Node) -> bool) -> Option<Query> {
        self.expression.nodes().find(|node| is_wrapper(node))?;
        let unwrap = |node: &Node, arguments: &[String]| is_wrapper(node).then(|| as_term(&arguments[0]));
        self.with_text(&self.expression.rewritten(self.expression.root(), &unwrap))
    }
}

/// The expression alone, or after `count = ` or `for_each = `.
impl fmt::Display for Query {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place {
            Place::Value => self.expression.fmt(out),
            place => write!(out, "{} = {}", place.name(), self.expression),
        }
    }
}

impl FromStr for Query {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Query, SyntaxError> {
        let after = |place: Place| Some((place, text.strip_prefix(place.name())?.strip_prefix(" = ")?));
        let (place, text) = after(Place::Count).or(after(Place::ForEach)).unwrap_or((Place::Value, text));
        Ok(Query { place, expression: text.parse()? })
    }
}
