//! One test for each case of the corpus, against every release's golden. Needs no binary.

use std::path::Path;
use std::process::ExitCode;

use libtest_mimic::{Arguments, Failed, Trial};
use planproof_golden::{CaseCheck, CaseFile, Corpus, Expected, Golden, check_case, corpus_problems};

const RERUN: &str = "cargo run -- check";

fn main() -> ExitCode {
    let corpus = Corpus::at(Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."));
    let files: &'static [CaseFile] = corpus.select(&[]).unwrap_or_else(|error| panic!("{error:#}")).leak();
    assert!(!files.is_empty(), "the corpus has no cases");

    let mut trials = Vec::new();
    for configuration in corpus.configurations(&[]).unwrap_or_else(|error| panic!("{error:#}")) {
        // Without a recorded plan there is nothing to render: only `matrix` can judge it.
        let recordings = &configuration.recordings.by_release;
        let is_skipped = !recordings.is_empty() && recordings.values().all(|recording| recording.inputs.is_none());
        let trial = Trial::test(configuration.name.clone(), move || verdict(configuration.check(RERUN)));
        trials.push(trial.with_ignored_flag(is_skipped));
    }
    for entry in files.iter().flat_map(CaseFile::entries) {
        let is_skipped = |(_, golden): (_, &Golden)| matches!(golden.expected, Expected::Skipped(_));
        let is_skipped = entry.goldens().next().is_some() && entry.goldens().all(is_skipped);
        let trial = Trial::test(&entry.case.name, move || verdict(check_case(entry, RERUN)));
        trials.push(trial.with_ignored_flag(is_skipped));
    }
    trials.push(Trial::test("goldens and generated families match the corpus", move || {
        let problems = corpus_problems(&corpus, files, true)?;
        if problems.is_empty() { Ok(()) } else { Err(problems.join("\n").into()) }
    }));
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

/// `PLANPROOF_FAIL_FAST` ends the run at the first failure, which is all that mutation testing needs.
fn verdict(check: CaseCheck) -> Result<(), Failed> {
    let Some(failure) = check.failure else { return Ok(()) };
    if std::env::var_os("PLANPROOF_FAIL_FAST").is_some() {
        eprintln!("{failure}");
        std::process::exit(1);
    }
    Err(failure.into())
}
