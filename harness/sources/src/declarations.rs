//! Finds the line on which a file declares each resource, data source, action, output and module call.

use std::collections::BTreeMap;
use std::path::Path;

use hcl_edit::Span;
use hcl_edit::structure::Block;
use serde_json::value::RawValue;

use crate::files::{is_json, parse_hcl, read_source};
use crate::outline::outline;

/// Each kind of block, with its number of labels.
const KINDS: [(&str, usize); 5] = [("resource", 2), ("data", 2), ("action", 2), ("output", 1), ("module", 1)];

#[derive(Debug, PartialEq, Eq)]
pub struct Declaration {
    /// The block's kind and its labels, joined by dots: `resource.aws_s3_bucket.logs`, `module.network`.
    pub name: String,
    /// Counted from 1.
    pub line: usize,
    /// The `source` argument, if it is a literal string.
    pub source: Option<String>,
}

/// The declarations of a file in either syntax.
pub fn declarations(file: &Path) -> Vec<Declaration> {
    let Some(text) = read_source(file) else { return Vec::new() };
    let text = if is_json(file) { text } else { outline(&text) };
    let line_feeds: Vec<_> = memchr::memchr_iter(b'\n', text.as_bytes()).collect();
    let line_at = |offset| line_feeds.partition_point(|&line_feed| line_feed < offset) + 1;
    if is_json(file) { in_json(&text, line_at) } else { in_hcl(&text, line_at) }
}

fn in_hcl(text: &str, line_at: impl Fn(usize) -> usize) -> Vec<Declaration> {
    let Some(body) = parse_hcl(text) else { return Vec::new() };
    // A `check` block may contain a data source.
    let in_checks = body.get_blocks("check").flat_map(|check| check.body.blocks());
    let declaration = |block: &Block| {
        let kind = block.ident.as_str();
        let words: Vec<_> = [kind].into_iter().chain(block.labels.iter().map(|label| label.as_str())).collect();
        let source = block.body.get_attribute("source").and_then(|source| source.value.as_str()).map(str::to_owned);
        let line = line_at(block.span()?.start);
        KINDS.contains(&(kind, block.labels.len())).then(|| Declaration { name: words.join("."), line, source })
    };
    body.blocks().chain(in_checks).filter_map(declaration).collect()
}

fn in_json(text: &str, line_at: impl Fn(usize) -> usize) -> Vec<Declaration> {
    let top_level = serde_json::from_str(text).map(members).unwrap_or_default();
    let mut declarations = Vec::new();
    for (kind, label_count) in KINDS {
        let mut blocks: Vec<_> = top_level.iter().filter(|(key, _)| key == kind).cloned().collect();
        for _ in 0..label_count {
            blocks = blocks.into_iter().flat_map(labelled_members).collect();
        }
        for (name, body) in blocks {
            let source = members(body).into_iter().find(|(key, _)| key == "source");
            let source = source.and_then(|(_, source)| serde_json::from_str(source.get()).ok());
            // A raw value is a slice of the text that it was read from.
            let offset = body.get().as_ptr().addr() - text.as_ptr().addr();
            declarations.push(Declaration { name, line: line_at(offset), source });
        }
    }
    declarations
}

fn labelled_members((name, value): (String, &RawValue)) -> impl Iterator<Item = (String, &RawValue)> {
    members(value).into_iter().map(move |(label, inner)| (format!("{name}.{label}"), inner))
}

/// The members of an object, or of an array of objects: the JSON syntax allows either at each level.
fn members(value: &RawValue) -> Vec<(String, &RawValue)> {
    let objects: Vec<&RawValue> = serde_json::from_str(value.get()).unwrap_or_else(|_| vec![value]);
    let parsed = objects.into_iter().filter_map(|object| serde_json::from_str::<BTreeMap<_, _>>(object.get()).ok());
    parsed.flatten().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found_in(file_name: &str, text: &str) -> Vec<String> {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join(file_name), text).unwrap();
        let in_words = |Declaration { name, line, source }| format!("{line} {name}{}", source.unwrap_or_default());
        declarations(&folder.path().join(file_name)).into_iter().map(in_words).collect()
    }

    #[test]
    fn blocks_are_found_in_hcl_but_not_in_its_comments_or_strings() {
        let text = "# resource \"a\" \"no\" {}\nresource a \"b\" {\n  v = <<E\noutput \"no\" {}\nE\n}\n\n\
                    module \"m\" { source = \"./m\" }\ncheck \"c\" {\n  data \"d\" \"e\" {}\n}\nlocals {}\n";
        for text in [text.to_owned(), format!("\u{feff}{}", text.replace('\n', "\r\n"))] {
            assert_eq!(found_in("main.tf", &text), ["2 resource.a.b", "8 module.m./m", "10 data.d.e"]);
        }
    }

    #[test]
    fn blocks_are_found_in_json() {
        let text =
            "{\"resource\": [{\"a\": {\n\"b\": {},\n\"c\": [{}]}}],\n\"module\": {\"m\": {\"source\": \"./m\"}}}";
        assert_eq!(found_in("main.tf.json", text), ["2 resource.a.b", "3 resource.a.c", "4 module.m./m"]);
    }

    #[test]
    fn brackets_in_a_string_are_no_nesting() {
        let text = format!("module \"m\" {{ value = \"{}\" }}", "(".repeat(200));
        assert_eq!(found_in("main.tf", &text), ["1 module.m"]);
    }

    #[test]
    fn a_file_that_cannot_be_parsed_declares_nothing() {
        assert_eq!(found_in("main.tf", &format!("module \"m\" {{ value = {}", "[".repeat(100_000))), [""; 0]);
        assert_eq!(found_in("main.tf.json", "{\"output\": "), [""; 0]);
    }
}
