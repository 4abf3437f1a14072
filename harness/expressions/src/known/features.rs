//! The words by which the tables of known faults and differences say which expressions they are about.

use std::collections::BTreeSet;

use crate::query::{Place, Query};
use crate::syntax::{Kind, Node};

/// The functions, operators and constructs in `query`, such as `upper`, `&&`, `for` and `splat`.
pub fn features(query: &Query) -> BTreeSet<String> {
    let place = Some(query.place).filter(|place| *place != Place::Value).map(Place::name);
    query.expression.nodes().flat_map(|node| of_node(query, node)).chain(place).map(str::to_owned).collect()
}

fn of_node<'q>(query: &Query, node: &'q Node) -> Vec<&'q str> {
    match &node.kind {
        Kind::Call { function, expands: true } => vec![function, "expansion"],
        Kind::Call { function, expands: false } => vec![function],
        Kind::Binary(symbol) => vec![symbol],
        Kind::Unary('!') => vec!["not"],
        // A negative number is a literal to the reader.
        Kind::Unary(_) if node.children[0].kind != Kind::Number => vec!["negation"],
        Kind::Template if query.expression.text_of(node).contains("endfor") => vec!["template", "template-for"],
        Kind::Template => vec!["template"],
        Kind::For => vec!["for"],
        Kind::Conditional => vec!["conditional"],
        Kind::Index => vec!["indexing"],
        Kind::Attribute => vec!["attribute"],
        Kind::Splat => vec!["splat"],
        Kind::Member if !node.children[0].children.is_empty() => vec!["computed-key"],
        _ => Vec::new(),
    }
}
