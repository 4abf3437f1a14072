//! Cuts the text of a plan into each case's own lines, and the fixed text around them.
//!
//! A build under test may indent or reword any line. Its cases must keep their lines even so, because a line that
//! strays into the surrounding text would be reported as left out in one place and added in another.

use std::collections::HashMap;
use std::sync::LazyLock;

use memchr::memchr_iter;
use memchr::memmem::Finder;

const ID_PREFIX: &str = "case_";
const ID_LENGTH: usize = ID_PREFIX.len() + 8;
/// Terraform indents the lines that name a resource or an output by at most this much, and their contents by more.
const HEADER_INDENT: usize = 3;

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
        let lines = lines(text);
        // The sentences of a plan start at its margin, and a plan opens with one.
        let opening = lines.iter().find(|line| !line.words.is_empty());
        let margin = opening.filter(|line| case_id_in(line.words).is_none()).map_or(0, |line| line.indent);
        let mut owner: Option<Owner> = None;
        for (index, line) in lines.iter().enumerate() {
            let previous = owner.map(|owner| owner.id);
            owner = owner_of(line, lines.get(index + 1), owner, margin);
            let Some(Owner { id, .. }) = owner else {
                sections.surrounding_text.extend([line.gap, line.text]);
                continue;
            };
            let section = sections.by_id.entry(id.to_owned()).or_default();
            if previous == Some(id) {
                section.push_str(line.gap);
            } else {
                sections.surrounding_text.extend([line.gap, id, "\n"]);
                section.push_str(if section.is_empty() { "" } else { "\n" });
            }
            section.push_str(line.text);
        }
        sections
    }

    /// The lines of the case with this id: its drift, its change and its output, if any.
    pub fn get(&self, id: &str) -> &str {
        self.by_id.get(id).map_or("", String::as_str)
    }
}

/// The first case id that `text` mentions.
pub fn case_id_in(text: &str) -> Option<&str> {
    static PREFIX: LazyLock<Finder> = LazyLock::new(|| Finder::new(ID_PREFIX));
    let mut candidates = PREFIX.find_iter(text.as_bytes()).filter_map(|at| text.get(at..at + ID_LENGTH));
    candidates.find(|id| id[ID_PREFIX.len()..].bytes().all(|byte| byte.is_ascii_hexdigit()))
}

/// A line that is not blank, or the end of the text.
struct Line<'t> {
    /// The blank lines before it.
    gap: &'t str,
    text: &'t str,
    indent: usize,
    /// What follows the indentation and the colour codes within it.
    words: &'t str,
}

#[derive(Clone, Copy)]
struct Owner<'t> {
    id: &'t str,
    /// That of the line which named the case.
    indent: usize,
}

fn lines(text: &str) -> Vec<Line<'_>> {
    let mut lines = Vec::with_capacity(32);
    let (mut gap_start, mut start) = (0, 0);
    for end in memchr_iter(b'\n', text.as_bytes()).map(|at| at + 1).chain([text.len()]) {
        let line = &text[start..end];
        if !line.trim_ascii().is_empty() {
            lines.push(Line::new(&text[gap_start..start], line));
            gap_start = end;
        }
        start = end;
    }
    lines.push(Line::new(&text[gap_start..], ""));
    lines
}

impl<'t> Line<'t> {
    fn new(gap: &'t str, text: &'t str) -> Line<'t> {
        let (mut indent, mut rest) = (0, text);
        loop {
            let words = rest.trim_start_matches([' ', '\t']);
            indent += rest.len() - words.len();
            match words.strip_prefix("\x1b[").and_then(|code| code.split_once('m')) {
                Some((_, after_code)) => rest = after_code,
                None => return Line { gap, text, indent, words: words.trim_ascii_end() },
            }
        }
    }

    /// The case that this line starts. Deep inside a case, what looks like an id is only part of a value.
    fn starts(&self, current: Option<Owner>) -> Option<Owner<'t>> {
        let is_inside = |current: Owner| self.gap.is_empty() && self.indent > current.indent.max(HEADER_INDENT);
        let id = if current.is_some_and(is_inside) { None } else { case_id_in(self.words) };
        id.map(|id| Owner { id, indent: self.indent })
    }
}

fn owner_of<'t>(
    line: &Line<'t>,
    next: Option<&Line<'t>>,
    current: Option<Owner<'t>>,
    margin: usize,
) -> Option<Owner<'t>> {
    if let Some(started) = line.starts(current) {
        return Some(started);
    }
    let next = next.filter(|next| next.gap.is_empty());
    let is_sentence = line.indent <= margin && !line.words.starts_with(|first: char| first.is_ascii_punctuation());
    if !is_sentence {
        // A paragraph may open with a line that does not name its case.
        let header = next.filter(|_| !line.gap.is_empty() && line.indent <= HEADER_INDENT + margin);
        return header.and_then(|header| header.starts(current)).or(current);
    }
    // A line at the margin stays in a case only if it is in the middle of one.
    let goes_on = |current: &Owner| {
        let is_own = |next: &Line| next.starts(Some(*current)).map_or(next.indent > margin, |it| it.id == current.id);
        line.words.starts_with(char::is_lowercase) || next.is_some_and(is_own)
    };
    current.filter(|_| line.gap.is_empty() && !line.words.is_empty()).filter(goes_on)
}

#[cfg(test)]
mod tests {
    use super::*;

    const CASES: [(&str, &str); 3] = [
        (
            "case_0000000a",
            "  # case_0000000a.x will be created\n  + resource \"case_0000000a\" \"x\" {\n      \
             + name = \"case_0000000b\"\n\n      + block {\n          on = true\n        }\n    }\n",
        ),
        ("case_0000000b", "  # case_0000000b.x must be replaced\n-/+ resource \"case_0000000b\" \"x\" {}\n"),
        ("case_0000000c", "  + case_0000000c = [\n      + 1,\n    ]\n"),
    ];

    fn assert_cases_keep_their_lines(edit: impl Fn(&str) -> String) {
        let [first, second, output] = CASES.map(|(_, lines)| lines);
        let text = format!("\nActions:\n\n{first}\n{second}\nPlan: 2 to add.\n\nChanges to Outputs:\n{output}");
        let edited = |text: &str| text.split_inclusive('\n').map(&edit).collect::<String>();
        let sections = Sections::of(&edited(&text));
        for (id, lines) in CASES {
            assert_eq!(sections.get(id), edited(lines));
        }
    }

    #[test]
    fn cases_keep_their_lines_however_they_are_indented() {
        assert_cases_keep_their_lines(str::to_owned);
        assert_cases_keep_their_lines(|line| format!("    {line}"));
        assert_cases_keep_their_lines(|line| line.replace("  # ", "        # "));
        assert_cases_keep_their_lines(|line| line.replace("  ", "\t\t"));
        assert_cases_keep_their_lines(|line| line.strip_prefix("  ").unwrap_or(line).to_owned());
    }

    #[test]
    fn cases_keep_their_lines_when_lines_are_reworded_added_or_left_out() {
        assert_cases_keep_their_lines(|line| line.replace("# case_0000000b.x", "# This"));
        assert_cases_keep_their_lines(|line| line.replace("created\n", "created\nMind this.\n"));
        assert_cases_keep_their_lines(|line| line.replace('\n', "\r\n"));
        assert_cases_keep_their_lines(|line| line.trim_start_matches('\n').to_owned());
    }
}
