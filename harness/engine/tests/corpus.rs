//! One test for each case of the corpus, against every release's golden. Needs no binary.

use std::path::Path;
use std::process::ExitCode;

use libtest_mimic::{Arguments, Completion, Failed, Trial};
use planproof_corpus::{Corpus, Entry, Selection};
use planproof_engine::Suite;
use planproof_engine::check::{Checked, check_case};
use planproof_releases::listed_releases;

const RERUN: &str = "cargo run -- check";

fn main() -> ExitCode {
    let corpus = Corpus::at(Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."));
    let selection = Selection::new(corpus, &[]).unwrap_or_else(|error| panic!("{error:#}"));
    let selection: &'static Selection = Box::leak(Box::new(selection));

    let mut trials = Vec::new();
    for stored in &selection.scenarios {
        trials.push(Trial::ignorable_test(&stored.scenario.name, move || verdict(check_case(&stored, RERUN)?)));
    }
    for entry in selection.files.cases() {
        trials.push(Trial::ignorable_test(&entry.case.name, move || verdict(check_case(&entry, RERUN)?)));
    }
    trials.push(Trial::test("goldens and generated families match the corpus", move || {
        let problems = selection.inconsistencies()?;
        if problems.is_empty() { Ok(()) } else { Err(problems.join("\n").into()) }
    }));
    trials.push(Trial::test("every case has a golden for every listed release", move || {
        let is_complete =
            |entry: &Entry| listed_releases().all(|listed| entry.goldens().any(|(own, _)| *own == listed));
        let first = selection.files.cases().into_iter().find(|entry| !is_complete(entry));
        first.map_or(Ok(()), |entry| Err(format!("{} lacks one; see CONTRIBUTING.md", entry.case.name).into()))
    }));
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

/// `PLANPROOF_FAIL_FAST` ends the run at the first failure, which is all that mutation testing needs.
fn verdict(checked: Checked) -> Result<Completion, Failed> {
    let (counts, report) = (checked.counts, checked.to_string());
    if counts.failed == 0 {
        return Ok(if counts.passed > 0 {
            Completion::Completed
        } else {
            Completion::ignored_with("no text to compare")
        });
    }
    if std::env::var_os("PLANPROOF_FAIL_FAST").is_some() {
        eprintln!("{report}");
        std::process::exit(1);
    }
    Err(report.into())
}
