//! Cuts a module's files into their variables and locals, and finds what each of those refers to.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use planproof_sources::{Kind, Token, is_json, read_source, tokens};
use serde_json::{Value, json};

/// A variable, a local, or something that only a real plan has the value of.
pub struct Definition {
    /// As an expression refers to it, such as `var.name` or `data.http.status`.
    pub name: String,
    /// The name of the file that it is in.
    pub file: String,
    /// For a variable or a local, a block that defines just that, in the syntax of the file.
    pub text: Option<String>,
    pub references: Vec<String>,
    /// Whether it is a sensitive variable, or calls `sensitive`.
    pub is_sensitive: bool,
}

pub fn definitions(path: &Path) -> Result<Vec<Definition>> {
    let text = read_source(path).with_context(|| format!("cannot read {}", path.display()))?;
    let file = path.file_name().unwrap_or_default().to_string_lossy();
    let found = if is_json(path) { in_json(&text, &file) } else { in_hcl(&text, &file) };
    found.with_context(|| format!("cannot parse {}", path.display()))
}

/// The first two and the first three names of each traversal, since a data source's address has three.
pub fn references(text: &str) -> Vec<String> {
    let words = tokens(text).filter(|token| token.kind != Kind::Blank).collect_vec();
    let starts = (0..words.len()).filter(|at| *at == 0 || words[at - 1].text != ".");
    let names = starts.cartesian_product([3, 5]).filter_map(|(start, length)| words.get(start..start + length));
    let is_traversal = |names: &&[Token<'_>]| {
        names.iter().step_by(2).all(|name| name.kind == Kind::Word)
            && names[1..].iter().step_by(2).all(|dot| dot.text == ".")
    };
    names.filter(is_traversal).map(|names| names.iter().map(|token| token.text).collect()).collect()
}

fn in_hcl(text: &str, file: &str) -> Result<Vec<Definition>> {
    let (mut found, mut header, mut starts, mut is_line_start) = (Vec::new(), None, Vec::new(), true);
    for token in tokens(text) {
        match (token.kind, token.depth) {
            (Kind::Word, 0) => _ = header.get_or_insert(token.start..token.start),
            (Kind::Open, 0) => header = header.map(|header| header.start..token.start),
            (Kind::Word, 1) if is_line_start => starts.push((token.text, token.start)),
            (Kind::Close, 0) => {
                let header = header.take().context("it closes a block that it has not opened")?;
                let labels = tokens(&text[header.clone()]).filter(|label| label.kind != Kind::Blank);
                let labels =
                    labels.map(|label| label.text.trim_matches('"')).filter(|label| !label.is_empty()).collect_vec();
                if labels == ["locals"] {
                    let starts = starts.iter().copied().chain([("", token.start)]).tuple_windows();
                    found.extend(starts.filter_map(|((name, start), (_, end))| {
                        let block = format!("locals {{\n{}\n}}", &text[start..end]);
                        Definition::of(&["locals", name], file, &block, &block)
                    }));
                } else {
                    let block = &text[header.start..=token.start];
                    found.extend(Definition::of(&labels, file, block, block));
                }
                starts.clear();
            }
            _ => {}
        }
        is_line_start =
            token.kind == Kind::Open || token.kind == Kind::Blank && (is_line_start || token.text.contains('\n'));
    }
    ensure!(header.is_none(), "a block, a string or a bracket in it is not closed");
    Ok(found)
}

fn in_json(text: &str, file: &str) -> Result<Vec<Definition>> {
    /// The JSON syntax allows an array of objects wherever it allows an object.
    fn members(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
        value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice).iter().flat_map(Value::as_object).flatten()
    }
    let (top, mut found): (Value, _) = (serde_json::from_str(text)?, Vec::new());
    for (kind, label, body) in
        members(&top).flat_map(|(kind, blocks)| members(blocks).map(move |(label, body)| (kind, label, body)))
    {
        let block = json!({ kind: { label: body } }).to_string();
        found.extend(Definition::of(&[kind, label], file, &block, &as_hcl(body)));
        found.extend(members(body).filter_map(|(name, _)| Definition::of(&[kind, label, name], file, "", "")));
    }
    Ok(found)
}

/// Near enough to be searched: each string is a template.
fn as_hcl(value: &Value) -> String {
    match value {
        Value::String(template) => format!("<<END_OF_TEMPLATE\n{template}\nEND_OF_TEMPLATE\n"),
        Value::Array(elements) => elements.iter().map(as_hcl).join(", "),
        Value::Object(members) => {
            members.iter().map(|(name, member)| format!("{name} = {}", as_hcl(member))).join("\n")
        }
        other => other.to_string(),
    }
}

impl Definition {
    /// `None` for a block that no expression can refer to. `hcl` is `text` in the native syntax.
    fn of(labels: &[&str], file: &str, text: &str, hcl: &str) -> Option<Definition> {
        let (name, is_evaluated) = match labels {
            ["variable", name] => (format!("var.{name}"), true),
            ["locals", name] => (format!("local.{name}"), true),
            ["resource", kind, name] => (format!("{kind}.{name}"), false),
            ["module", _] | ["data" | "ephemeral", _, _] => (labels.join("."), false),
            _ => return None,
        };
        let hcl = if is_evaluated { hcl } else { "" };
        let words = tokens(hcl).filter(|token| token.kind != Kind::Blank).map(|token| token.text);
        let is_sensitive = words.tuple_windows().any(|(word, sign, value)| {
            ["sensitive", "ephemeral"].contains(&word)
                && (sign == "(" || sign == "=" && value != "false" && labels[0] == "variable")
        });
        let (file, text) = (file.to_owned(), is_evaluated.then(|| text.to_owned()));
        Some(Definition { name, file, text, references: references(hcl), is_sensitive })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn in_words(found: Vec<Definition>) -> Vec<String> {
        let line = |found: Definition| format!("{} {} {}", found.name, found.is_sensitive, found.references.join(" "));
        found.into_iter().map(|found| line(found).trim().to_owned()).collect()
    }

    #[test]
    fn each_local_is_a_definition_of_its_own() {
        let text = "variable \"v\" { sensitive = true }\nlocals { one = var.v }\nlocals {\n  # local.no\n  two = <<E\n\
                    three = ${data.a.b}\nE\n  four = {\n five = sensitive(1)\n }\n}\nresource a \"b\" { c = var.v }\n";
        let expected =
            ["var.v true", "local.one false var.v", "local.two false data.a data.a.b", "local.four true", "a.b false"];
        assert_eq!(in_words(in_hcl(text, "").unwrap()), expected);
        assert!(in_hcl("locals { a = \"", "").is_err());
    }

    #[test]
    fn the_json_syntax_has_the_same_definitions() {
        let text = r#"{"locals": [{"one": ["${lookup(var.v, \"k\", local.two)}"]}], "resource": {"a": {"b": {}}},
            "variable": {"v": {"sensitive": true}}}"#;
        assert_eq!(
            in_words(in_json(text, "").unwrap()),
            ["local.one false var.v local.two", "a.b false", "var.v true"]
        );
    }
}
