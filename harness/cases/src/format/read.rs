//! Reads a case file: one case, or several in `case "LABEL" { … }` blocks.

use std::collections::HashSet;

use hcl_edit::Span;
use hcl_edit::expr::Expression;
use hcl_edit::structure::{Block, Body};

use super::error::{ParseError, Parsed, Problem};
use super::expression::{Reader, locate, text};
use super::screen::screen;
use crate::{Case, Drift, Output, Resource, Subject, Value};

const COMMON_KEYS: [&str; 5] = ["title", "link", "open", "before", "after"];
const RESOURCE_KEYS: [&str; 9] = [
    "schema",
    "replace",
    "replace_unchanged",
    "import",
    "key",
    "tainted",
    "create_before_destroy",
    "drifted_from",
    "relevant",
];
const OUTPUT_KEYS: [&str; 1] = ["output"];

#[derive(Clone, Debug)]
pub struct ParsedCase {
    pub case: Case,
    /// The part of the file that the case was read from.
    pub source: String,
}

/// Reads and validates the cases of the file at `path`, naming them after `name`.
pub fn parse_cases(source: &str, path: &str, name: &str) -> Result<Vec<ParsedCase>, ParseError> {
    let source = source.replace("\r\n", "\n");
    Reader { source: &source }.file(name).map_err(|problem| problem.shown_in(&source, path))
}

impl Reader<'_> {
    fn file(self, name: &str) -> Parsed<Vec<ParsedCase>> {
        if self.source.trim_start().starts_with(['{', '[']) {
            let message = "this is JSON, not a case file; `planproof repro` turns a plan into a case".into();
            return Err(Problem { span: 0..0, message });
        }
        let body = hcl_edit::parser::parse_body(&screen(self.source)?).map_err(|error| {
            let offset = error.location().offset();
            Problem { span: offset..offset + 1, message: error.message().to_owned() }
        })?;
        if body.attributes().next().is_some() || body.is_empty() {
            return Ok(vec![ParsedCase {
                case: self.case(&body, name.to_owned(), 0)?,
                source: self.source.to_owned(),
            }]);
        }
        let mut labels = HashSet::new();
        let read = |block: &Block| {
            let label = label_of(block)?;
            if !labels.insert(label.to_owned()) {
                return Problem::at(&block.labels[0], "another case in this file has this label");
            }
            let span = block.span().unwrap_or_default();
            let case = self.case(&block.body, format!("{name}/{label}"), span.start)?;
            Ok(ParsedCase { case, source: format!("{}\n", self.source.get(span).unwrap_or_default()) })
        };
        body.blocks().map(read).collect()
    }

    fn case(self, body: &Body, name: String, start: usize) -> Parsed<Case> {
        let get = |key: &str| body.get_attribute(key).map(|attribute| &attribute.value);
        let missing = |key: &str| Problem { span: start..start, message: format!("this case has no `{key}`") };
        let is_output = flag(get("output"))?;
        check_keys(body, if is_output { &OUTPUT_KEYS } else { &RESOURCE_KEYS })?;

        let value = |key| get(key).map_or(Ok(Value::Null), |value| self.value(value));
        let optional_text = |key| get(key).map(text).transpose();
        let paths = |key| get(key).map(|paths| self.paths(paths)).transpose();
        let title = optional_text("title")?.ok_or_else(|| missing("title"))?;
        let subject: Subject = if is_output {
            Output { before: value("before")?, after: value("after")? }.into()
        } else {
            let schema = self.fields(get("schema").ok_or_else(|| missing("schema"))?)?;
            let relevant = paths("relevant")?;
            let has_drift = relevant.is_some() || get("drifted_from").is_some();
            let drift = Drift { stored: value("drifted_from")?, relevant: relevant.unwrap_or(vec![Vec::new()]) };
            Resource {
                replace: paths("replace")?.unwrap_or_default(),
                replace_unchanged: flag(get("replace_unchanged"))?,
                import: optional_text("import")?,
                key: optional_text("key")?,
                tainted: flag(get("tainted"))?,
                create_before_destroy: flag(get("create_before_destroy"))?,
                drift: has_drift.then_some(drift),
                ..Resource::new(schema, value("before")?, value("after")?)
            }
            .into()
        };
        let case = Case { name, title, link: optional_text("link")?, open: optional_text("open")?, subject };
        case.validate().map_err(|mistake| {
            let span = get(mistake.key).and_then(|value| locate(value, &mistake.path).or(value.span()));
            Problem { span: span.unwrap_or(start..start), message: mistake.to_string() }
        })?;
        Ok(case)
    }
}

fn label_of(block: &Block) -> Parsed<&str> {
    let ("case", [label]) = (block.ident.as_str(), &block.labels[..]) else {
        return Problem::at(&block.ident, "expected `title = \"…\"`, or blocks of the form `case \"LABEL\" { … }`");
    };
    if label.is_empty() || !label.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte)) {
        return Problem::at(label, "a label contains only letters, digits, `-`, `_` and `.`");
    }
    Ok(label.as_str())
}

fn check_keys(body: &Body, own_keys: &[&str]) -> Parsed<()> {
    if let Some(block) = body.blocks().next() {
        return Problem::at(&block.ident, format!("a case has no blocks; write `{} = {{ … }}`", block.ident.as_str()));
    }
    let known = [&COMMON_KEYS[..], own_keys].concat();
    match body.attributes().find(|attribute| !known.contains(&attribute.key.as_str())) {
        Some(attribute) => Problem::at(
            &attribute.key,
            format!("unknown key `{}`; expected {}", attribute.key.as_str(), known.join(", ")),
        ),
        None => Ok(()),
    }
}

fn flag(expression: Option<&Expression>) -> Parsed<bool> {
    expression
        .map_or(Ok(false), |value| value.as_bool().map_or_else(|| Problem::at(value, "expected true or false"), Ok))
}
