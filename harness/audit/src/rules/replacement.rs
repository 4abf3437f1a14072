//! `replacement-unexplained`: the text must say why a resource is replaced.

use std::collections::BTreeSet;

use planproof_plan::{Change, Path, Step};

use crate::Kind;
use crate::finding::Problem;
use crate::text::unquote;

/// The reasons that a resource's first comment can give.
const REASONS: [&str; 3] = [" is tainted, so ", " replaced, as requested", " due to changes in replace_triggered_by"];

pub fn needs_markers(change: &Change<'_>, comments: &str) -> bool {
    let after_keys = comments.lines().next().and_then(|line| line.rsplit('"').next()).unwrap_or_default();
    (change.action.is_replace() || change.action.replaces_and_forgets())
        && !REASONS.iter().any(|reason| after_keys.contains(reason))
}

/// `lines` has the path of each line of the text, and whether it is marked.
pub fn check(replace_paths: &[Path], lines: &[(Path, bool)], comments: &str) -> Vec<Problem> {
    let named: Vec<_> = comments.lines().filter_map(named_attribute).collect();
    let shown: BTreeSet<&[Step]> = lines.iter().map(|(path, _)| &path[..]).collect();
    let marked = lines.iter().filter(|(_, marked)| *marked).map(|(path, _)| &path[..]);
    let marked: BTreeSet<&[Step]> = marked.chain(named.iter().map(std::slice::from_ref)).collect();
    let is_unexplained = |path: &&Path| {
        let on_a_parent = (0..path.len()).any(|length| marked.contains(&path[..length]));
        // A path that is concealed, unknown or unchanged has no line to mark. Any other marker then gives a reason.
        !on_a_parent && !reaches(&marked, path) && (reaches(&shown, path) || marked.is_empty())
    };
    let problem = |path: &Path| Problem {
        kind: Kind::ReplacementUnexplained,
        path: path.clone(),
        message: "the plan says that this forces the replacement, but the text has no marker".to_owned(),
    };
    replace_paths.iter().filter(is_unexplained).map(problem).collect()
}

/// A comment can stand in for a marker: `# (a change in "name" forces replacement)`.
fn named_attribute(comment: &str) -> Option<Step> {
    let (name, rest) = unquote(comment.trim_start().strip_prefix("# (a change in ")?)?;
    (rest == " forces replacement)").then_some(Step::Key(name))
}

/// Whether `path` or a child of it is among `paths`.
fn reaches<'p>(paths: &BTreeSet<&'p [Step]>, path: &'p [Step]) -> bool {
    paths.range::<&[Step], _>(path..).next().is_some_and(|next| next.starts_with(path))
}
