//! The steps by which an expression is shrunk.

use itertools::Itertools;

use crate::query::Query;
use crate::syntax::{Expression, Kind, Node, as_term};

const SIMPLEST_VALUES: [&str; 8] = ["0", "1", "[]", "{}", "\"a\"", "true", "false", "[\"a\"]"];

/// Queries with a shorter text than `query`, the shortest first. Some will not evaluate, which does no harm.
pub fn smaller_queries(query: &Query) -> Vec<Query> {
    let expression = &query.expression;
    let mut texts = Vec::new();
    for node in expression.nodes().filter(|node| node.kind != Kind::Member) {
        let inner = node.descendants().skip(1).filter(|inner| inner.kind != Kind::Member);
        for text in inner.map(|inner| expression.text_of(inner)) {
            // Without parentheses the meaning can change, but whatever still shows the symptom will do.
            texts.extend([expression.replaced(node, text), expression.replaced(node, &as_term(text))]);
        }
        // Plain numbers and strings stay as they are, since those from the catalogue say what they are for.
        if !node.children.is_empty() {
            texts.extend(SIMPLEST_VALUES.map(|value| expression.replaced(node, value)));
        }
        texts.extend(without_one_item(expression, node));
    }
    texts.retain(|text| text.len() < expression.text().len());
    texts.into_iter().sorted_by_key(String::len).unique().filter_map(|text| query.with_text(&text)).collect()
}

fn without_one_item(expression: &Expression, node: &Node) -> Vec<String> {
    let (text, items) = (expression.text(), &node.children);
    if !matches!(node.kind, Kind::Tuple | Kind::Object | Kind::Call { .. }) {
        return Vec::new();
    }
    let cuts = items
        .iter()
        .tuple_windows()
        .flat_map(|(first, second)| [first.span.start..second.span.start, first.span.end..second.span.end]);
    cuts.map(|cut| [&text[..cut.start], &text[cut.end..]].concat()).collect()
}
