//! `replacement-unexplained`: the text must say why a resource is replaced.

use std::collections::BTreeMap;

use planproof_plan::{Change, Path, Step};

use super::heading::REASONS;
use crate::finding::Kind;
use crate::flaw::Flaw;
use crate::message::message;
use crate::text::{Span, unquote};

/// A line of a resource's body.
pub struct ShownLine {
    pub path: Path,
    pub forces_replacement: bool,
    pub span: Span,
}

pub fn needs_markers(change: &Change<'_>, heading: &str) -> bool {
    (change.action.is_replace() || change.action.replaces_and_forgets())
        && !REASONS.iter().any(|(word, _)| heading.contains(word))
}

pub fn check(replace_paths: &[Path], lines: &[ShownLine], comments: &str) -> Vec<Flaw> {
    let named: Vec<_> = comments.lines().filter_map(named_attribute).collect();
    let shown: BTreeMap<&[Step], Span> = lines.iter().map(|line| (&line.path[..], line.span)).collect();
    let marked = lines.iter().filter(|line| line.forces_replacement).map(|line| &line.path[..]);
    let marked = marked.chain(named.iter().map(std::slice::from_ref));
    let marked: BTreeMap<&[Step], ()> = marked.map(|path| (path, ())).collect();
    let is_unexplained = |path: &&Path| {
        let on_a_parent = (0..path.len()).any(|length| marked.contains_key(&path[..length]));
        // A path that is concealed, unknown or unchanged has no line to mark. Any other marker then gives a reason.
        !on_a_parent && !reaches(&marked, path) && (reaches(&shown, path) || marked.is_empty())
    };
    let flaw = |path: &Path| Flaw {
        path: path.clone(),
        span: (0..=path.len()).rev().find_map(|length| shown.get(&path[..length])).copied(),
        ..Flaw::new(
            Kind::ReplacementUnexplained,
            message!("missing-marker", "the plan says that this forces the replacement, but the text has no marker"),
        )
    };
    replace_paths.iter().filter(is_unexplained).map(flaw).collect()
}

/// A comment can stand in for a marker: `# (a change in "name" forces replacement)`.
fn named_attribute(comment: &str) -> Option<Step> {
    let (name, rest) = unquote(comment.trim_start().strip_prefix("# (a change in ")?)?;
    (rest == " forces replacement)").then_some(Step::Key(name.into_owned()))
}

/// Whether `path` or a child of it is among `paths`.
fn reaches<'p, T>(paths: &BTreeMap<&'p [Step], T>, path: &'p [Step]) -> bool {
    paths.range::<&[Step], _>(path..).next().is_some_and(|(next, _)| next.starts_with(path))
}
