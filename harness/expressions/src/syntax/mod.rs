//! Expressions as text with a syntax tree, for finding their parts and replacing them. Nothing here evaluates.
//!
//! `hcl-edit` is not used, because it reads numbers into 64 bits, recurses without limit, and ends a heredoc at a
//! different line than the binaries do.

mod grammar;
mod node;
mod scanner;
mod strings;
mod template;

use std::fmt;
use std::str::FromStr;

pub use node::{Kind, Node};
pub use scanner::SyntaxError;
pub(crate) use scanner::{Parsed, Scanner};
pub use strings::{quote, quote_key, unquote};

/// Exactly one expression: every bracket, string and comment that it opens, it closes.
#[derive(Clone, Debug)]
pub struct Expression {
    text: String,
    root: Node,
}

impl Expression {
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn root(&self) -> &Node {
        &self.root
    }

    pub fn text_of(&self, node: &Node) -> &str {
        &self.text[node.span.clone()]
    }

    pub fn nodes(&self) -> impl Iterator<Item = &Node> {
        self.root.descendants()
    }

    /// Whether any of `functions` is called anywhere.
    pub fn calls(&self, functions: &[&str]) -> bool {
        let called = self.nodes().filter_map(Node::function);
        called.map(|name| name.trim_start_matches("core::")).any(|name| functions.contains(&name))
    }

    /// The whole text, with `replacement` in the place of `node`.
    pub fn replaced(&self, node: &Node, replacement: &str) -> String {
        [&self.text[..node.span.start], replacement, &self.text[node.span.end..]].concat()
    }

    /// The text of `node`, rewritten from the inside out. `rewrite` gets each node with the new texts of its
    /// children, and returns `None` to keep the node's own text around them.
    pub fn rewritten(&self, node: &Node, rewrite: &impl Fn(&Node, &[String]) -> Option<String>) -> String {
        let children: Vec<String> = node.children.iter().map(|child| self.rewritten(child, rewrite)).collect();
        rewrite(node, &children).unwrap_or_else(|| {
            let (mut text, mut copied) = (String::new(), node.span.start);
            for (child, new) in node.children.iter().zip(&children) {
                text.extend([&self.text[copied..child.span.start], new]);
                copied = child.span.end;
            }
            text + &self.text[copied..node.span.end]
        })
    }

    /// The name in the key of an object's member, if the key is a bare name or a plain string.
    pub fn key_of(&self, member: &Node) -> Option<String> {
        let key = member.children.first().filter(|_| member.kind == Kind::Member)?;
        match key.kind {
            Kind::String => unquote(self.text_of(key)),
            Kind::Name | Kind::Null | Kind::Bool => Some(self.text_of(key).to_owned()),
            _ => None,
        }
    }
}

/// `text` in a form that can stand wherever a call can.
pub fn as_term(text: &str) -> String {
    // A heredoc ends only with its line.
    if text.contains('\n') {
        return format!("({text}\n)");
    }
    let binds_loosely = Scanner::new(text).expression().is_ok_and(|root| root.binds_loosely());
    if binds_loosely { format!("({text})") } else { text.to_owned() }
}

impl FromStr for Expression {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Parsed<Expression> {
        let mut scanner = Scanner::new(text);
        let root = scanner.expression()?;
        if !scanner.peek().is_empty() {
            return scanner.fail("there is more text after the expression");
        }
        Ok(Expression { text: text.to_owned(), root })
    }
}

impl PartialEq for Expression {
    fn eq(&self, other: &Expression) -> bool {
        self.text == other.text
    }
}

impl Eq for Expression {}

impl std::hash::Hash for Expression {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.text.hash(state);
    }
}

impl fmt::Display for Expression {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.text)
    }
}
