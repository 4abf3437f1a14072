//! Changes what is inside `sensitive(…)` and nothing else, to see whether anything in clear changes with it.
//!
//! Each change keeps the secret's type, since a type is not secret.

use itertools::Itertools;

use crate::query::Query;
use crate::syntax::{Kind, Node, as_term, quote, unquote};

/// The most changes that are tried for one expression.
const MAX_CHANGES: usize = 8;

/// Queries that differ from `query` in one literal of one secret, or in all the strings of one.
pub(crate) fn with_other_secrets(query: &Query) -> Vec<Query> {
    let mut options = Vec::new();
    for secret in query.secrets() {
        collect_changes(query, secret, &mut options);
        options.push(vec![query.expression.replaced(secret, &with_all_strings_changed(query, secret))]);
    }
    // Every literal gets its first change before any gets its second.
    let ranked = options.into_iter().flat_map(|texts| texts.into_iter().enumerate()).sorted_by_key(|(rank, _)| *rank);
    let texts = ranked.map(|(_, text)| text).filter(|text| text != query.expression.text()).unique();
    texts.filter_map(|text| query.with_text(&text)).take(MAX_CHANGES).collect()
}

/// Adds, for each literal in `node`, the whole expression with each of that literal's replacements.
fn collect_changes(query: &Query, node: &Node, options: &mut Vec<Vec<String>>) {
    if options.len() >= MAX_CHANGES {
        return;
    }
    let replacements = replacements(query, node);
    if !replacements.is_empty() {
        options.push(replacements.iter().map(|new| query.expression.replaced(node, new)).collect());
    }
    let changeable = match node.kind {
        // The keys of an object belong to its type.
        Kind::Member => &node.children[1..],
        // A plan cannot depend on what an unknown value turns out to be.
        _ if node.argument_of("unknown").is_some() => &[],
        _ => &node.children[..],
    };
    for child in changeable {
        collect_changes(query, child, options);
    }
}

/// Strings that were equal stay equal, so an error about a duplicate stays too.
fn with_all_strings_changed(query: &Query, secret: &Node) -> String {
    let expression = &query.expression;
    expression.rewritten(secret, &|node, parts| match node.kind {
        Kind::String => unquote(expression.text_of(node)).map(|text| quote(&text.chars().map(following).join(""))),
        Kind::Member => Some(format!("{} = {}", expression.text_of(&node.children[0]), parts[1])),
        _ => node.argument_of("unknown").map(|_| expression.text_of(node).to_owned()),
    })
}

fn replacements(query: &Query, node: &Node) -> Vec<String> {
    let text = query.expression.text_of(node);
    match (&node.kind, &node.children[..]) {
        (Kind::Bool, _) => vec![(text != "true").to_string()],
        (Kind::Number, _) => match text.parse::<u32>().map(i64::from) {
            Ok(0) => vec!["1".to_owned()],
            Ok(number) => vec![(number + 1).to_string(), (number - 1).to_string()],
            Err(_) => vec![format!("1{text}"), "1".to_owned()],
        },
        (Kind::String, _) => unquote(text).map(|secret| other_strings(query, &secret)).unwrap_or_default(),
        (Kind::Call { function, .. }, [argument]) => {
            let other = other_argument(query, function, argument);
            other.map(|argument| format!("{function}({argument})")).into_iter().collect()
        }
        _ => Vec::new(),
    }
}

/// Strings of the same form, which are likely to fail the same check; then the expression's own keys and strings,
/// which are likely to select something else.
fn other_strings(query: &Query, secret: &str) -> Vec<String> {
    let last_changed = match secret.char_indices().rfind(|(_, character)| character.is_ascii_alphanumeric()) {
        Some((at, last)) => format!("{}{}{}", &secret[..at], following(last), &secret[at + 1..]),
        None => format!("{secret}x"),
    };
    let all_changed = secret.chars().map(following).collect();
    let expression = &query.expression;
    let neighbours = expression.nodes().filter_map(|node| match node.kind {
        Kind::String => unquote(expression.text_of(node)),
        _ => expression.key_of(node),
    });
    let others = [last_changed, all_changed].into_iter().chain(neighbours).filter(|other| other != secret);
    others.unique().take(MAX_CHANGES).map(|other| quote(&other)).collect()
}

fn following(character: char) -> char {
    match character {
        'z' => 'a',
        'Z' => 'A',
        '9' => '0',
        _ if character.is_ascii_alphanumeric() => char::from(character as u8 + 1),
        _ => character,
    }
}

/// Where a function fixes the type, a null can become a value and a collection can change its length.
fn other_argument(query: &Query, function: &str, argument: &Node) -> Option<String> {
    let first = argument.children.first().map(|first| as_term(query.expression.text_of(first)));
    match (function, &argument.kind, argument.children.len()) {
        ("tostring" | "tonumber", Kind::Null, _) => Some("1".to_owned()),
        ("tobool", Kind::Null, _) => Some("true".to_owned()),
        ("compact" | "sort", Kind::Tuple, 0) => Some("[\"1\"]".to_owned()),
        ("compact" | "sort", Kind::Tuple, _) => Some("[]".to_owned()),
        ("tolist", Kind::Tuple, 1..) => Some(format!("[{}, {}", first?, &query.expression.text_of(argument)[1..])),
        _ => None,
    }
}
