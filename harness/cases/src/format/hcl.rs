//! Writes strings, shapes, values and paths as HCL, so that any text stays text.

use itertools::Itertools;
use planproof_plan::Step;
use planproof_releases::is_printable;

use crate::{Field, Fields, Shape, Value};

/// Longer expressions are broken over several lines.
const LINE_WIDTH: usize = 88;

/// A quoted string, with the escapes that Terraform uses in an address.
pub fn quote(text: &str) -> String {
    let mut quoted = String::from('"');
    for (index, character) in text.char_indices() {
        match character {
            '\n' => quoted.push_str("\\n"),
            '\r' => quoted.push_str("\\r"),
            '\t' => quoted.push_str("\\t"),
            '"' | '\\' => quoted.extend(['\\', character]),
            '$' | '%' if text[index + 1..].starts_with('{') => quoted.extend([character, character]),
            _ if is_printable(character) => quoted.push(character),
            ..='\u{ffff}' => quoted.push_str(&format!("\\u{:04x}", character as u32)),
            _ => quoted.push_str(&format!("\\U{:08x}", character as u32)),
        }
    }
    quoted + "\""
}

/// A string literal. Parsers disagree on how to read `$$${`, so a marker before an opening is escaped by number.
pub fn string(text: &str) -> String {
    quote(text).replace("$$${", "$\\u0024\\u007b").replace("%%%{", "%\\u0025\\u007b")
}

/// An object's key, bare where that is safe.
pub fn key(name: &str) -> String {
    if is_bare(name) { name.to_owned() } else { string(name) }
}

/// The steps of a path as they follow a reference: `.rule[0]["a b"]`.
pub fn steps(path: &[Step]) -> String {
    let step = |step: &Step| match step {
        Step::Key(name) if is_bare(name) => format!(".{name}"),
        Step::Key(name) => format!("[{}]", string(name)),
        Step::Index(index) => format!("[{index}]"),
        Step::Other => "[-1]".to_owned(),
    };
    path.iter().map(step).collect()
}

pub fn path(path: &[Step]) -> String {
    let steps = steps(path);
    steps.strip_prefix('.').map_or_else(|| format!("self{steps}"), str::to_owned)
}

/// `value` for a line that is indented by `indent`. `unknown` spells an unknown value.
pub fn value(value: &Value, indent: usize, unknown: fn(&Shape) -> String) -> String {
    let inner = |child| self::value(child, indent + 2, unknown);
    match value {
        Value::Null => "null".to_owned(),
        Value::Unknown(shape) => unknown(shape),
        Value::Sensitive(marked) => format!("sensitive({})", self::value(marked, indent, unknown)),
        Value::Bool(flag) => flag.to_string(),
        Value::Number(text) => text.clone(),
        Value::String(text) => string(text),
        Value::Sequence(elements) => array(elements.iter().map(inner).collect(), indent),
        Value::Mapping(members) => {
            object(members.iter().map(|(name, member)| (key(name), inner(member))).collect(), indent)
        }
    }
}

/// `value` as an expression in a configuration. `uuid()` is unknown while planning, and needs no provider.
pub fn expression(value: &Value) -> String {
    self::value(value, 0, |_| "jsondecode(uuid())".to_owned())
}

/// A block of a configuration, with the lines of `body` indented.
pub fn block(header: &str, body: &str) -> String {
    if body.is_empty() {
        return format!("{header} {{}}\n");
    }
    format!("{header} {{\n  {}\n}}\n", body.lines().join("\n  "))
}

pub fn shape(shape: &Shape, indent: usize) -> String {
    match shape {
        Shape::String => "string".to_owned(),
        Shape::Number => "number".to_owned(),
        Shape::Bool => "bool".to_owned(),
        Shape::Any => "any".to_owned(),
        Shape::Collection(container, element) => format!("{}({})", container.keyword(), self::shape(element, indent)),
        Shape::Tuple(elements) => {
            format!(
                "tuple({})",
                array(elements.iter().map(|element| self::shape(element, indent + 2)).collect(), indent)
            )
        }
        Shape::Object(style, members) => format!("{}({})", style.keyword(), fields(members, indent)),
    }
}

/// A shape without its attributes, for messages.
pub fn shape_outline(shape: &Shape) -> String {
    match shape {
        Shape::Collection(container, element) => format!("{}({})", container.keyword(), shape_outline(element)),
        Shape::Tuple(elements) => format!("tuple([{}])", elements.iter().map(shape_outline).join(", ")),
        Shape::Object(style, _) => format!("{}({{…}})", style.keyword()),
        _ => self::shape(shape, 0),
    }
}

pub(super) fn fields(fields: &Fields, indent: usize) -> String {
    let field = |field: &Field| {
        let flags = [("write_only", field.write_only), ("sensitive", field.sensitive)].into_iter();
        flags
            .filter(|(_, is_set)| *is_set)
            .fold(shape(&field.shape, indent + 2), |text, (flag, _)| format!("{flag}({text})"))
    };
    object(fields.iter().map(|(name, member)| (key(name), field(member))).collect(), indent)
}

/// Lines of `KEY = VALUE`, aligned as `terraform fmt` aligns them.
pub(super) fn assignments(members: &[(String, String)], indent: usize) -> String {
    let runs = members.chunk_by(|(_, left), (_, right)| !left.contains('\n') && !right.contains('\n'));
    let lines = runs.flat_map(|run| {
        let column = run.iter().map(|(key, _)| key.chars().count()).max().unwrap_or(0).min(LINE_WIDTH);
        run.iter().map(move |(key, value)| format!("{:indent$}{key:column$} = {value}\n", ""))
    });
    lines.collect()
}

fn object(members: Vec<(String, String)>, indent: usize) -> String {
    if members.is_empty() {
        return "{}".to_owned();
    }
    let one_line = format!("{{ {} }}", members.iter().map(|(key, value)| format!("{key} = {value}")).join(", "));
    if fits(&one_line, indent) {
        one_line
    } else {
        format!("{{\n{}{:indent$}}}", assignments(&members, indent + 2), "")
    }
}

fn array(elements: Vec<String>, indent: usize) -> String {
    let one_line = format!("[{}]", elements.join(", "));
    if elements.is_empty() || fits(&one_line, indent) {
        return one_line;
    }
    let lines: String = elements.iter().map(|element| format!("{:indent$}  {element},\n", "")).collect();
    format!("[\n{lines}{:indent$}]", "")
}

fn fits(text: &str, indent: usize) -> bool {
    indent + text.len() <= LINE_WIDTH && !text.contains('\n')
}

fn is_bare(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte))
        && !["null", "true", "false", "for", "self"].contains(&name)
}
