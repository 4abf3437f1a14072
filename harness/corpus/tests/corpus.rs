//! One test for each case of the corpus, against every release's golden. Needs no binary.

use std::path::Path;
use std::process::ExitCode;

use libtest_mimic::{Arguments, Completion, Failed, Trial};
use planproof_corpus::{CaseCheck, CaseFile, Corpus, check_case, corpus_problems};

const RERUN: &str = "cargo run -- check";

fn main() -> ExitCode {
    let corpus = Corpus::at(Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."));
    let files: &'static [CaseFile] = corpus.select(&[]).unwrap_or_else(|error| panic!("{error:#}")).leak();
    assert!(!files.is_empty(), "the corpus has no cases");

    let mut trials = Vec::new();
    for configuration in corpus.configurations(&[]).unwrap_or_else(|error| panic!("{error:#}")) {
        trials.push(Trial::ignorable_test(configuration.name.clone(), move || verdict(configuration.check(RERUN))));
    }
    for entry in files.iter().flat_map(CaseFile::entries) {
        trials.push(Trial::ignorable_test(&entry.case.name, move || verdict(check_case(entry, RERUN))));
    }
    trials.push(Trial::test("goldens and generated families match the corpus", move || {
        let problems = corpus_problems(&corpus, files, true)?;
        if problems.is_empty() { Ok(()) } else { Err(problems.join("\n").into()) }
    }));
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

/// `PLANPROOF_FAIL_FAST` ends the run at the first failure, which is all that mutation testing needs.
fn verdict(check: CaseCheck) -> Result<Completion, Failed> {
    let Some(failure) = check.failure else {
        return Ok(if check.passed > 0 {
            Completion::Completed
        } else {
            Completion::ignored_with("no text to compare")
        });
    };
    if std::env::var_os("PLANPROOF_FAIL_FAST").is_some() {
        eprintln!("{failure}");
        std::process::exit(1);
    }
    Err(failure.into())
}
