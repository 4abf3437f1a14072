//! One test for each case of the corpus, against every release's golden. Needs no binary.

use std::path::Path;
use std::process::ExitCode;

use libtest_mimic::{Arguments, Trial};
use planproof_golden::{CaseFile, Corpus, check_case, corpus_problems};

fn main() -> ExitCode {
    let corpus = Corpus::at(Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."));
    let files: &'static [CaseFile] = corpus.select(&[]).unwrap_or_else(|error| panic!("{error:#}")).leak();
    assert!(!files.is_empty(), "the corpus has no cases");

    let mut trials: Vec<_> = files
        .iter()
        .flat_map(CaseFile::entries)
        .map(|entry| {
            Trial::test(&entry.case.name, move || {
                check_case(entry, "cargo run -- check").failure.map_or(Ok(()), |failure| Err(failure.into()))
            })
        })
        .collect();
    for configuration in corpus.configurations(&[]).unwrap_or_else(|error| panic!("{error:#}")) {
        let check = configuration.check("cargo run -- check");
        // Without a recorded plan there is nothing to render: only `matrix` can judge it.
        let is_skipped = check.passed + check.failed == 0;
        let trial = Trial::test(&configuration.name, || check.failure.map_or(Ok(()), |failure| Err(failure.into())));
        trials.push(trial.with_ignored_flag(is_skipped));
    }
    trials.push(Trial::test("goldens and generated families match the corpus", move || {
        let problems = corpus_problems(&corpus, files, true)?;
        if problems.is_empty() { Ok(()) } else { Err(problems.join("\n").into()) }
    }));
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}
