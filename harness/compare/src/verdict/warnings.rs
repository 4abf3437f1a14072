//! Finds the warnings that a later release adds. They are the errors of the upgrade after this one.

use itertools::Itertools;
use planproof_binaries::Diagnostic;

use super::wording::unbranded;

/// A warning, and the command that printed it.
type Warning = (&'static str, Diagnostic);

/// `init` says this of the lock file that it writes in the copy, whenever a provider came from a cache or a mirror.
const ABOUT_OUR_LOCK_FILE: &str = "Incomplete lock file information for providers";

/// A tool prints only the first of several similar warnings, and not always the same one. So a warning is new if there
/// are more with its summary than before, wherever they are.
pub fn new_in<'w>(later: &'w [Warning], baseline: &[Warning]) -> Vec<&'w Warning> {
    let [later_warnings, old_warnings] =
        [later, baseline].map(|warnings| without_repeats(warnings).map(|(_, warning)| warning).collect_vec());
    let is_new = |(_, warning): &&Warning| {
        let is_alike = |other: &&&Diagnostic| unbranded(&other.summary) == unbranded(&warning.summary);
        let count =
            |warnings: &[&Diagnostic]| warnings.iter().filter(is_alike).map(|other| 1 + other.similar).sum::<usize>();
        let is_unchanged =
            |old: &&Diagnostic| (&old.file, old.line, old.similar) == (&warning.file, warning.line, warning.similar);
        count(&later_warnings) > count(&old_warnings) && !old_warnings.iter().filter(is_alike).any(is_unchanged)
    };
    without_repeats(later).filter(|(_, warning)| warning.summary != ABOUT_OUR_LOCK_FILE).filter(is_new).collect()
}

/// `init` and `plan` both load the configuration, and may warn about the same thing.
fn without_repeats(warnings: &[Warning]) -> impl Iterator<Item = &Warning> {
    warnings.iter().unique_by(|(_, warning)| (&warning.summary, &warning.file, warning.line))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn warning(summary: &str, line: u32, similar: usize) -> Warning {
        ("plan", Diagnostic { line: Some(line), similar, ..Diagnostic::from_summary(summary) })
    }

    #[test]
    fn a_warning_is_new_if_there_are_more_of_its_kind() {
        let before = [warning("Moved", 1, 2), warning("Grown", 2, 0), warning("Ask Terraform", 3, 0)];
        let after = [
            warning("Moved", 9, 2),
            warning("Grown", 2, 1),
            warning("Ask OpenTofu", 3, 0),
            warning("Added", 4, 0),
            warning(ABOUT_OUR_LOCK_FILE, 5, 0),
        ];
        let summaries: Vec<_> = new_in(&after, &before).into_iter().map(|(_, warning)| &warning.summary).collect();
        assert_eq!(summaries, ["Grown", "Added"]);
    }
}
