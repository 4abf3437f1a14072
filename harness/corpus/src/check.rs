//! Holds the renderer against the goldens, and the goldens against the corpus.

use std::collections::HashSet;

use anyhow::Result;
use itertools::Itertools;
use planproof_cases::families;
use planproof_releases::{Behaviour, Release};

use crate::configuration::orphaned_configuration_goldens;
use crate::corpus::{GOLDEN_EXTENSION, names_under};
use crate::diff::{unified, visible};
use crate::generated::stale_families;
use crate::{CaseFile, Corpus, Entry, Expected, Golden, Prediction, Source, predict};

/// One case's result, counted in releases.
#[derive(Debug, Default)]
pub struct CaseCheck {
    pub passed: usize,
    pub failed: usize,
    pub skipped: usize,
    /// What went wrong, for people.
    pub failure: Option<String>,
}

/// `command` is what reruns a case when its filter is appended.
pub fn check_case(entry: Entry<'_>, command: &str) -> CaseCheck {
    let mut check = CaseCheck::default();
    let mut mismatches = Vec::new();
    for (release, golden) in entry.goldens() {
        let prediction = predict(entry.case, Behaviour::of(release));
        match (golden.expected.fits(&prediction), &golden.expected) {
            (true, Expected::Skipped(_)) => check.skipped += 1,
            (true, _) => check.passed += 1,
            // An open case keeps what a binary did, which the renderer need not explain yet.
            (false, _) if entry.case.open.is_some() && golden.source == Source::Binary => check.skipped += 1,
            (false, _) => mismatches.push((release, mismatch(golden, &prediction))),
        }
    }
    let rerun = format!("{command} {}", entry.filter());
    let problem = match (entry.goldens().next(), &entry.file.golden_path) {
        (Some(_), _) if mismatches.is_empty() => return check,
        (Some(_), _) => by_releases(&mismatches),
        (None, Some(_)) => format!(
            "It has no golden. Record one with `planproof matrix --record {}`,\nor without a binary: {rerun} --bless\n",
            entry.filter()
        ),
        (None, None) => return CaseCheck { skipped: 1, ..check },
    };
    let (name, source) = (visible(&entry.case.name), visible(entry.source));
    let failure = format!("FAILED {name}\n{source}\n{problem}\nRerun: {rerun}\n");
    CaseCheck { failed: mismatches.len().max(1), failure: Some(failure), ..check }
}

/// Goldens without a case and, if `files` is the whole corpus, golden files without one and stale families.
pub fn corpus_problems(corpus: &Corpus, files: &[CaseFile], is_whole: bool) -> Result<Vec<String>> {
    let mut problems = Vec::new();
    for file in files {
        let cases: HashSet<_> = file.cases.iter().map(|parsed| &parsed.case.name).collect();
        let orphans = file.goldens.0.keys().filter(|name| !cases.contains(name));
        let path = file.golden_path.clone().unwrap_or_default();
        problems
            .extend(orphans.map(|name| format!("{} has a golden for {name:?}, which is not a case", path.display())));
    }
    let has_families = corpus.cases_folder().join(families::FOLDER).exists();
    if has_families && (is_whole || files.iter().any(|file| file.name.starts_with(families::FOLDER))) {
        let stale = stale_families(corpus)?.into_iter();
        problems.extend(stale.map(|(path, _)| format!("{} is stale; run `planproof generate`", path.display())));
    }
    if is_whole {
        problems.extend(orphaned_configuration_goldens(corpus)?);
        let names: HashSet<_> = files.iter().map(|file| &file.name).collect();
        let goldens = names_under(&corpus.goldens_folder(), GOLDEN_EXTENSION)?;
        let orphans = goldens.iter().filter(|name| !names.contains(name));
        problems.extend(orphans.map(|name| format!("golden/{name}.{GOLDEN_EXTENSION} has no case file in corpus/")));
        let repeated = files.iter().flat_map(|file| &file.cases).map(|parsed| &parsed.case.name).duplicates();
        problems.extend(repeated.map(|name| format!("two cases are named {name:?}")));
    }
    Ok(problems)
}

fn mismatch(golden: &Golden, prediction: &Prediction) -> String {
    let (expected, rendered) = (golden.expected.describe(), Expected::of(prediction).describe());
    let label = match golden.source {
        Source::Binary => "golden, recorded from the real binary",
        Source::Renderer => "golden, from the renderer only",
    };
    match prediction {
        Prediction::Prints(texts) if expected == rendered => {
            format!("Only the colours differ from the {label}. The renderer's are:\n{}", visible(&texts.coloured[0]))
        }
        _ => unified(label, &expected, "renderer", &rendered),
    }
}

/// Each distinct mismatch once, under the releases that have it.
pub(crate) fn by_releases(mismatches: &[(&Release, String)]) -> String {
    let section = |text: &String| {
        let releases = mismatches.iter().filter(|(_, other)| other == text).map(|(release, _)| release);
        format!("As {}:\n{text}", releases.format(", "))
    };
    mismatches.iter().map(|(_, text)| text).unique().map(section).join("\n")
}
