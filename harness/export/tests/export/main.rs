//! Tests of the exported JSON. The command, with its bug reports, is tested in the `planproof` crate.

mod read_back;
mod real_json;

use std::path::Path;

use planproof_cases::Case;
use planproof_corpus::{CaseFile, Corpus};
use planproof_releases::Release;

fn releases() -> [Release; 3] {
    ["terraform@1.5.7", "terraform@1.15.5", "opentofu@1.11.5"].map(|name| name.parse().unwrap())
}

fn corpus() -> Vec<Case> {
    let files = Corpus::at(Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).select(&[]).unwrap();
    files.iter().flat_map(CaseFile::entries).map(|entry| entry.case.clone()).collect()
}

/// Every written case and some of the generated ones, or all of them if `PLANPROOF_WHOLE_CORPUS` is set.
fn sample(corpus: &[Case]) -> Vec<&Case> {
    let step = if std::env::var_os("PLANPROOF_WHOLE_CORPUS").is_some() { 1 } else { 29 };
    let (generated, written): (Vec<_>, Vec<_>) = corpus.iter().partition(|case| case.name.starts_with("generated/"));
    written.into_iter().chain(generated.into_iter().step_by(step)).collect()
}
