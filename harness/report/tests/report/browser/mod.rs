//! `index.html`, opened from a file in headless Chromium:
//! `cargo test --test report browser -- --ignored`.

mod cells;
mod filters;
mod moving;
mod runs;
mod views;
mod webdriver;

use planproof_report::{Finding, Outcome, Results};
use serde_json::json;

use self::webdriver::Browser;
use crate::samples::{binary, cell, sample};
use crate::wrapped::replacing;

/// Runs `test` on the report of `results`, with its address, and fails if the console has anything to say.
fn with_page(results: &Results, test: impl FnOnce(&Browser, &str)) {
    let folder = tempfile::tempdir().unwrap();
    results.write(folder.path()).unwrap();
    let url = format!("file://{}/index.html", folder.path().display());
    let browser = Browser::start();
    browser.open(&url);
    test(&browser, &url);
    assert_eq!(browser.complaints(), json!([]));
}

/// A build that changes one word, between two releases that do not. `lists/one` has a known fault on all three.
fn changed_word() -> Results {
    let mut results = Results { faults: sample().faults, ..replacing(&[("element", "item")]) };
    let [older, tofu] = ["terraform@1.9.2", "opentofu@1.11.5"].map(|name| binary(name, name, "/bin/tool"));
    results.releases = vec![older, results.releases.remove(0), tofu];
    for case in &mut results.cases {
        let same = cell(Outcome::Same, Some(case.reference.clone()));
        case.cells = vec![same.clone(), case.cells.remove(0), same];
    }
    results.cases[0].cells.iter_mut().for_each(|cell| cell.findings.push(known("misleading-value")));
    results
}

fn known(kind: &str) -> Finding {
    Finding { kind: kind.into(), path: "x".into(), message: "it is wrong".into(), faults: vec!["empty-as-null".into()] }
}

/// The name of the release that the open cell is of.
fn open_release(browser: &Browser) -> String {
    let verdict = browser.texts("dialog[open] #verdict").concat();
    verdict.split_once(" on ").map_or("", |(_, rest)| rest.split(" · ").next().unwrap()).to_owned()
}
