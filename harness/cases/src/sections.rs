//! Cuts the text of a plan into each case's own lines, and the fixed text around them.

use std::collections::HashMap;

const ID_PREFIX: &str = "case_";
const ID_LENGTH: usize = ID_PREFIX.len() + 8;

#[derive(Debug, Default)]
pub struct Sections {
    by_id: HashMap<String, String>,
    /// Every other line, with a case's id wherever its lines were.
    pub surrounding_text: String,
}

impl Sections {
    /// No line is lost: two texts are equal exactly if their surrounding texts and all their sections are.
    pub fn of(text: &str) -> Sections {
        let mut sections = Sections::default();
        let (mut owner, mut blank_lines) = (None, 0);
        for line in text.split_inclusive('\n') {
            if line == "\n" {
                blank_lines += 1;
                continue;
            }
            let previous = owner;
            owner = owner_of(line, previous);
            let gap = "\n".repeat(std::mem::take(&mut blank_lines));
            let Some(id) = owner else {
                sections.surrounding_text.extend([&gap, line]);
                continue;
            };
            let section = sections.by_id.entry(id.to_owned()).or_default();
            if owner == previous {
                section.push_str(&gap);
            } else {
                sections.surrounding_text.extend([&gap, id, "\n"]);
                section.push_str(if section.is_empty() { "" } else { "\n" });
            }
            section.push_str(line);
        }
        sections.surrounding_text.push_str(&"\n".repeat(blank_lines));
        sections
    }

    /// The lines of the case with this id: its drift, its change and its output, if any.
    pub fn get(&self, id: &str) -> &str {
        self.by_id.get(id).map_or("", String::as_str)
    }
}

/// The first case id that `text` mentions.
pub fn case_id_in(text: &str) -> Option<&str> {
    let candidates = text.match_indices(ID_PREFIX).filter_map(|(at, _)| text.get(at..at + ID_LENGTH));
    candidates.into_iter().find(|id| id[ID_PREFIX.len()..].bytes().all(|byte| byte.is_ascii_hexdigit()))
}

/// A line near the margin starts a case if it names one. Any other indented line continues the current case.
fn owner_of<'t>(line: &'t str, current: Option<&'t str>) -> Option<&'t str> {
    let mut visible = line;
    while let Some((_, rest)) = visible.strip_prefix("\x1b[").and_then(|code| code.split_once('m')) {
        visible = rest;
    }
    if visible.starts_with("    ") {
        return current;
    }
    case_id_in(visible).or(current.filter(|_| visible.starts_with([' ', '}'])))
}
