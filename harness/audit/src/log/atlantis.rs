//! Undoes what Atlantis does to a plan so that GitHub colours it as a diff.
//!
//! It takes the two spaces from before the symbols of resources and outputs. With `--enable-diff-markdown-format` it
//! also moves inner symbols to the start of their lines, and writes `!` for `~`. It cuts a long comment into several.

use std::cell::OnceCell;
use std::collections::HashSet;

use planproof_plan::{Json, Plan};

pub fn has_moved_symbol(line: &str) -> bool {
    matches!(line.as_bytes(), [b'+' | b'-' | b'~' | b'!', b' ', ..])
}

/// Whether the line shows that the plan is in this form. A shell's trace starts with `+ ` too.
pub fn is_moved_resource(line: &str) -> bool {
    has_moved_symbol(line)
        && (["resource \"", "data \"", "  "].iter().any(|start| line[2..].starts_with(start))
            || ["create", "destroy", "update in-place"].contains(&&line[2..]))
}

/// Takes out what stands between the end of one comment and the start of the next. The cut may be inside a line.
///
/// Also returns the indexes of the lines that were joined to an earlier one.
pub fn joined(lines: &[(usize, &str)]) -> (Vec<(usize, String)>, Vec<usize>) {
    const MAX_LINES_BETWEEN: usize = 20;
    let (mut kept, mut continuations, mut rest) = (Vec::<(usize, String)>::new(), Vec::new(), lines);
    while let [(index, line), later @ ..] = rest {
        let is_next_start = |(_, line): &(usize, &str)| line.trim_end() == "```diff";
        let gap = (line.trim_end() == "```").then(|| later.iter().take(MAX_LINES_BETWEEN).position(is_next_start));
        match (gap.flatten().and_then(|gap| later[gap + 1..].split_first()), kept.last_mut()) {
            (Some(((continuation, continued), later)), Some((_, cut))) => {
                *cut = format!("{}{continued}", cut.trim_end_matches('\r'));
                continuations.push(*continuation);
                rest = later;
            }
            _ => {
                kept.push((*index, (*line).to_owned()));
                rest = later;
            }
        }
    }
    (kept, continuations)
}

/// The lines of a plan's strings, which are gathered when a heredoc first needs them.
pub struct PlannedLines<'p> {
    plan: &'p Plan<'p>,
    lines: OnceCell<HashSet<&'p str>>,
}

impl<'p> PlannedLines<'p> {
    pub fn of(plan: &'p Plan<'p>) -> Self {
        PlannedLines { plan, lines: OnceCell::new() }
    }

    fn has(&self, line: &str) -> bool {
        let gather = || {
            let resources = self.plan.resource_changes.iter().chain(&self.plan.resource_drift);
            let changes = resources.map(|resource| &resource.change).chain(self.plan.output_changes.values());
            let mut unvisited: Vec<&Json<'_>> = changes.flat_map(|change| [&change.before, &change.after]).collect();
            let mut lines = HashSet::new();
            while let Some(value) = unvisited.pop() {
                lines.extend(value.as_str().into_iter().flat_map(|text| text.trim().lines()).map(str::trim_end));
                unvisited.extend(value.elements().iter().chain(value.members().map(|(_, member)| member)));
            }
            lines
        };
        self.lines.get_or_init(gather).contains(line.trim_end())
    }
}

/// Puts each symbol back in its column.
pub fn restore_symbols(lines: &mut [(usize, String)], planned: &PlannedLines<'_>) {
    // The column at which the open heredoc's `EOT` stands, and whether its lines have symbols.
    let mut heredoc: Option<(usize, bool)> = None;
    for (_, line) in lines {
        if has_moved_symbol(line) {
            let symbol = if line.starts_with('!') { "~" } else { &line[..1] };
            let words = line[2..].trim_start_matches(' ');
            let spaces = line.len() - 2 - words.len();
            let column = match heredoc {
                // An item of a YAML list is moved as a removed line is, so only the plan can tell the two apart.
                Some((end, true)) if spaces > end + 2 && symbol != "~" => {
                    let own = spaces.checked_sub(end + 4).map(|own| format!("{:own$}{symbol} {words}", ""));
                    if own.is_some_and(|own| planned.has(&own)) { spaces } else { end + 2 }
                }
                _ if spaces == 0 => 2,
                _ => spaces,
            };
            *line = format!("{:column$}{symbol} {:after$}{words}", "", "", after = spaces.saturating_sub(column));
        }
        let words = line.trim_start_matches(' ');
        let indentation = line.len() - words.len();
        heredoc = match heredoc {
            Some((end, _)) if indentation == end && words.starts_with("EOT") => None,
            None if words.trim_end().trim_end_matches(" # forces replacement").ends_with("<<-EOT") => {
                Some((indentation + if has_moved_symbol(words) { 2 } else { 0 }, words.starts_with('~')))
            }
            open => open,
        };
    }
}
