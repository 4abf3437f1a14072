//! Steps through source text: white space, comments, names and numbers.

use std::ops::Range;

use super::node::{Kind, Node};

/// The deepest nesting that is read. It keeps every walk of a tree within the stack.
pub const MAX_DEPTH: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{problem}")]
pub struct SyntaxError {
    /// In bytes from the start of the text.
    pub offset: usize,
    pub problem: String,
}

pub type Parsed<T> = Result<T, SyntaxError>;

pub struct Scanner<'s> {
    pub source: &'s str,
    pub at: usize,
    /// Between the braces of an object a line break ends a member. Elsewhere it is white space.
    pub lines_matter: bool,
    pub(super) depth: usize,
}

impl<'s> Scanner<'s> {
    pub fn new(source: &'s str) -> Scanner<'s> {
        Scanner { source, at: 0, lines_matter: false, depth: 0 }
    }

    pub(super) fn rest(&self) -> &'s str {
        &self.source[self.at..]
    }

    /// Passes white space and comments, and returns the text that follows.
    pub fn peek(&mut self) -> &'s str {
        loop {
            let rest = self.rest();
            self.at += if rest.starts_with([' ', '\t', '\r']) || rest.starts_with('\n') && !self.lines_matter {
                1
            } else if rest.starts_with('#') || rest.starts_with("//") {
                rest.find('\n').unwrap_or(rest.len())
            } else if let Some(length) = rest.strip_prefix("/*").and_then(|comment| comment.find("*/")) {
                length + "/**/".len()
            } else {
                return rest;
            };
        }
    }

    /// Passes `symbol` if it comes next. If it does not, the position stays, so that a node ends at its last token.
    pub fn take(&mut self, symbol: &str) -> bool {
        let before = self.at;
        let found = self.peek().starts_with(symbol);
        self.at = if found { self.at + symbol.len() } else { before };
        found
    }

    pub fn expect(&mut self, symbol: &str) -> Parsed<()> {
        if self.take(symbol) { Ok(()) } else { self.fail(format!("expected `{symbol}`")) }
    }

    pub fn name(&mut self) -> Parsed<&'s str> {
        let rest = self.peek();
        if !rest.starts_with(|first: char| first.is_alphabetic() || first == '_') {
            return self.fail("expected a name");
        }
        let length = rest.find(|next: char| !next.is_alphanumeric() && !"_-".contains(next)).unwrap_or(rest.len());
        self.at += length;
        Ok(&rest[..length])
    }

    pub(super) fn take_keyword(&mut self, keyword: &str) -> bool {
        let before = self.at;
        let found = self.name().is_ok_and(|name| name == keyword);
        if !found {
            self.at = before;
        }
        found
    }

    pub(super) fn digits(&mut self) -> bool {
        let count = self.rest().bytes().take_while(u8::is_ascii_digit).count();
        self.at += count;
        count > 0
    }

    pub(super) fn number(&mut self) {
        self.digits();
        for marks in [&["."][..], &["e+", "e-", "E+", "E-", "e", "E"]] {
            let before = self.at;
            let mark = marks.iter().find(|mark| self.rest().starts_with(**mark));
            self.at += mark.map_or(0, |mark| mark.len());
            if !self.digits() {
                self.at = before;
            }
        }
    }

    /// Runs `read` for what lies inside brackets, where line breaks matter or not.
    pub fn inside<T>(&mut self, lines_matter: bool, read: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        self.check_depth(self.depth)?;
        let outer = std::mem::replace(&mut self.lines_matter, lines_matter);
        self.depth += 1;
        let result = read(self);
        self.depth -= 1;
        self.lines_matter = outer;
        result
    }

    /// The node that reaches from `start` to the present position.
    pub(super) fn node(&self, kind: Kind, start: usize, children: Vec<Node>) -> Parsed<Node> {
        let span: Range<usize> = start..self.at;
        let height = children.iter().map(|child| child.height + 1).max().unwrap_or(0);
        self.check_depth(height)?;
        Ok(Node { kind, span, children, height })
    }

    pub fn fail<T>(&self, problem: impl Into<String>) -> Parsed<T> {
        Err(SyntaxError { offset: self.at, problem: problem.into() })
    }

    fn check_depth(&self, depth: usize) -> Parsed<()> {
        if depth < MAX_DEPTH { Ok(()) } else { self.fail(format!("it is nested more than {MAX_DEPTH} levels deep")) }
    }
}
