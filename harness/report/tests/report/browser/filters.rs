//! What the filters and the search leave, for every kind of case.

use std::collections::BTreeSet;

use planproof_report::{Case, CaseKind, Cell, Finding, Mismatch, MismatchKind, Outcome, Results};
use serde_json::Value;

use super::webdriver::Browser;
use super::with_page;
use crate::samples::{case, cell, plan, written};

const RELEASES: [&str; 3] = ["terraform@1.5.7", "terraform@1.9.2", "terraform@1.15.5"];

fn finding(kind: &str, fault: &str) -> Finding {
    Finding { kind: kind.into(), path: String::new(), message: "it is wrong".into(), faults: vec![fault.into()] }
}

/// Each case is the same on every release but one.
fn every_kind() -> Results {
    let same = || cell(Outcome::Same, Some(plan("1")));
    let found = |findings: &[(&str, &str)]| Cell {
        findings: findings.iter().map(|it| finding(it.0, it.1)).collect(),
        ..same()
    };
    let failing = |kind| {
        let mismatches = vec![Mismatch { kind, message: "it fails".into(), ..Mismatch::default() }];
        Cell { mismatches, ..Cell::new(Outcome::Unexplained { message: "it fails".into(), expected: None }) }
    };
    let crashes = Cell::new(Outcome::Crashes { difference: "nil-block".into(), panic: "nil".into() });
    let differs = cell(Outcome::Differs { differences: vec!["quoted".into()] }, Some(plan("2")));
    let cases = [
        ("change/copy", CaseKind::Change, 2, found(&[("secret-shown", "copies"), ("hidden-change", "hides")])),
        ("change/hides", CaseKind::Change, 2, found(&[("misleading-value", "misleads")])),
        ("change/crash", CaseKind::Change, 1, crashes),
        ("change/new-crash", CaseKind::Change, 0, failing(MismatchKind::Crash)),
        ("change/new-leak", CaseKind::Change, 0, failing(MismatchKind::LeakInOtherOutput)),
        ("change/other", CaseKind::Change, 0, differs),
        ("expression/leak", CaseKind::Expression, 2, found(&[("no-leak", "key-in-error")])),
        ("expression/panic", CaseKind::Expression, 1, found(&[("no-panic", "log-panics")])),
        ("scenario/crash", CaseKind::Scenario, 2, found(&[("no-crash", "cycle"), ("converges", "loops")])),
        ("scenario/leak", CaseKind::Scenario, 1, found(&[("no-leak", "in-state")])),
    ];
    let case = |(name, kind, column, odd): (&str, CaseKind, usize, Cell)| {
        let mut cells = vec![same(); 3];
        cells[column] = odd;
        Case { kind: Some(kind), ..case(name, "1", cells) }
    };
    Results { releases: RELEASES.map(Into::into).into(), cases: cases.map(case).into(), ..Results::default() }
}

fn listed_cases(browser: &Browser) -> BTreeSet<String> {
    serde_json::from_value(browser.eval("[...document.querySelectorAll('.name')].map(it => it.firstChild.data)"))
        .unwrap()
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn each_filter_lists_the_cases_that_results_json_gives() {
    let results = every_kind();
    let json: Value = serde_json::from_str(&written(&results, "results.json")).unwrap();
    let has_kind = |cell: &Value, kinds: &[&str]| {
        let all = ["findings", "mismatches"].iter().filter_map(|list| cell[list].as_array()).flatten();
        all.map(|it| &it["kind"]).chain([&cell["outcome"]]).any(|kind| kinds.iter().any(|wanted| kind == wanted))
    };
    let filters: [(&str, &[&str], usize); 4] = [
        ("leak", &["secret-shown", "no-leak", "leak-in-other-output"], 4),
        ("crashes", &["crashes", "crash", "no-panic", "no-crash"], 4),
        ("failed", &["unexplained"], 2),
        ("differs", &["differs"], 1),
    ];
    with_page(&results, |browser, url| {
        for (show, kinds, count) in filters {
            for (narrowing, columns, kind) in [
                (String::new(), &[0, 1, 2][..], ""),
                (format!("on={}", RELEASES[2]), &[2], ""),
                (format!("on={}&beside={}&kind=change", RELEASES[0], RELEASES[1]), &[0, 1], "change"),
            ] {
                let passes = |case: &&Value| {
                    (kind.is_empty() || case["kind"] == kind)
                        && columns.iter().any(|&it| has_kind(&case["cells"][it], kinds))
                };
                let names =
                    json["cases"].as_array().unwrap().iter().filter(passes).map(|case| case["name"].as_str().unwrap());
                let expected: BTreeSet<String> = names.map(str::to_owned).collect();
                assert!(!narrowing.is_empty() || expected.len() == count);
                browser.open(&format!("{url}#view=cases&show={show}&{narrowing}"));
                assert_eq!(listed_cases(browser), expected, "{show} {narrowing}");
            }
        }
    });
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn the_faults_are_those_that_the_filter_or_the_search_asks_for() {
    with_page(&every_kind(), |browser, url| {
        for (place, faults) in [
            ("show=leak", &["(new)", "copies", "key-in-error", "in-state"][..]),
            ("show=crashes", &["(new)", "nil-block", "log-panics", "cycle"]),
            ("show=leak&on=terraform@1.15.5", &["copies", "key-in-error"]),
            ("search=hides", &["hides"]),
            ("search=converges", &["loops"]),
            ("kind=expression", &["key-in-error", "log-panics"]),
        ] {
            browser.open(&format!("{url}#view=faults&{place}"));
            assert_eq!(browser.texts(".toggle b"), faults, "{place}");
        }
        browser.open(&format!("{url}#case=expression/leak"));
        assert_eq!(browser.texts(".finding b"), ["breaks the law no-leak"]);
    });
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn the_boxes_narrow_the_page_to_two_releases_and_back_undoes_each_step() {
    with_page(&every_kind(), |browser, _| {
        browser.click("#views [value=cases]");
        browser.click("#on [value='terraform@1.15.5']");
        assert_eq!(browser.texts("thead th")[1..], ["terraform1.15.5"]);
        assert!(browser.texts("#hidden").concat().contains("hides 2 failing cases"));
        browser.click("#beside [value='terraform@1.9.2']");
        browser.click("#show [value=apart]");
        assert_eq!(listed_cases(browser), ["change/crash".to_owned()].into());
        browser.click(".name");
        assert_eq!(browser.texts(".releases button").len(), 2);
        for columns in [3, 3, 2, 4] {
            browser.back();
            browser.wait_until(&format!("document.querySelectorAll('main thead th').length === {columns}"));
        }
    });
}
