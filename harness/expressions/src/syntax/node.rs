//! The syntax tree of an expression. A node holds no text, only the place where its text is.

use std::ops::Range;

#[derive(Clone, Debug)]
pub struct Node {
    pub kind: Kind,
    pub span: Range<usize>,
    pub children: Vec<Node>,
    /// How many levels of nodes lie below this one.
    pub(super) height: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    Null,
    Bool,
    Number,
    /// A quoted string with no `${…}` or `%{…}` in it.
    String,
    /// A heredoc, or a quoted string with `${…}` or `%{…}` in it.
    Template,
    /// A variable, a keyword of a type, or the bare key of an object.
    Name,
    Call {
        function: String,
        /// Whether `...` follows the last argument.
        expands: bool,
    },
    Tuple,
    /// Its children are [`Kind::Member`]s.
    Object,
    /// A key and a value.
    Member,
    /// The collection, then the key if there is one, the value, and the condition if there is one.
    For,
    Conditional,
    Unary(char),
    Binary(&'static str),
    Index,
    Attribute,
    Splat,
    Parentheses,
}

impl Node {
    /// This node and all below it, each before its children.
    pub fn descendants(&self) -> impl Iterator<Item = &Node> {
        let mut pending = vec![self];
        std::iter::from_fn(move || {
            let node = pending.pop()?;
            pending.extend(node.children.iter().rev());
            Some(node)
        })
    }

    pub fn function(&self) -> Option<&str> {
        match &self.kind {
            Kind::Call { function, .. } => Some(function),
            _ => None,
        }
    }

    /// The argument, if this is a call of `name` with exactly one.
    pub fn argument_of(&self, name: &str) -> Option<&Node> {
        match (&self.kind, &self.children[..]) {
            (Kind::Call { function, expands: false }, [argument]) if function == name => Some(argument),
            _ => None,
        }
    }

    /// Whether this needs parentheses to be an operand, or to have an index after it.
    pub fn binds_loosely(&self) -> bool {
        matches!(self.kind, Kind::Conditional | Kind::Unary(_) | Kind::Binary(_) | Kind::Splat)
    }
}
