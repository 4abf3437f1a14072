//! Moves an expression's unknown values and secrets into local values, as a configuration that people read has them.
//!
//! An error quotes the line of its expression. With the secrets on other lines, a secret in the error is a real leak.

use crate::query::Query;
use crate::syntax::{Kind, Node};

/// Both parts are as a binary takes them.
pub struct WithLocals {
    /// The name and the expression of each local value.
    pub locals: Vec<(String, String)>,
    pub expression: String,
}

impl Query {
    /// The name of each local value starts with `prefix`.
    pub fn with_locals(&self, prefix: &str) -> WithLocals {
        let (source, mut locals) = (self.expression.text(), Vec::new());
        let (mut text, mut copied) = (String::new(), 0);
        for node in self.expression.nodes().filter(|node| !uses_a_variable(node)) {
            let kind = ["sensitive", "unknown"].into_iter().find(|name| node.argument_of(name).is_some());
            let Some(kind) = kind.filter(|_| node.span.start >= copied) else { continue };
            let Some(value) = self.with_text(self.expression.text_of(node)) else { continue };
            let name = format!("{prefix}{kind}_{}", locals.len() + 1);
            // A reference that is the key of an object needs parentheses.
            let is_key = self.expression.nodes().any(|it| it.kind == Kind::Member && it.children[0].span == node.span);
            text += &source[copied..node.span.start];
            text += &if is_key { format!("(local.{name})") } else { format!("local.{name}") };
            copied = node.span.end;
            locals.push((name, value.to_hcl()));
        }
        let moved = self.with_text(&(text + &source[copied..]));
        WithLocals { locals, expression: moved.as_ref().unwrap_or(self).to_hcl() }
    }
}

/// The bare key of an object is a name too, but no variable.
fn uses_a_variable(node: &Node) -> bool {
    let has_bare_key = node.kind == Kind::Member && node.children[0].kind == Kind::Name;
    node.kind == Kind::Name || node.children.iter().skip(usize::from(has_bare_key)).any(uses_a_variable)
}
