//! The pages of several sorts of run: with several problems, accepted changes, a baseline, shards and scenarios.

use planproof_accepted::{AcceptedFile, Command};
use planproof_report::{Case, CaseKind, Cell, Mismatch, Outcome, Results, Shard, Site, merge};

use super::with_page;
use crate::samples::{case, cell, written};
use crate::wrapped::replacing;

const TWO_CHANGES: [(&str, &str); 2] = [("element", "item"), ("known after apply", "computed")];

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn each_of_several_problems_has_its_own_cases() {
    with_page(&replacing(&TWO_CHANGES), |browser, _| {
        assert_eq!(browser.texts(".problem h2"), ["element becomes item", "known after apply becomes computed"]);
        assert_eq!(browser.texts(".group td"), ["✗ 2", "✗ 2"]);
        browser.click("#views [value=problems]");
        browser.press(&["/", "computed"]);
        assert_eq!(browser.texts(".problem .chip"), ["Problem 2"]);
    });
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn an_accepted_change_is_kept_apart_from_a_failure_against_a_baseline() {
    let folder = tempfile::tempdir().unwrap();
    let file = |accepts| AcceptedFile::open(&folder.path().join("accepted.toml"), Command::Matrix, accepts).unwrap();
    replacing(&TWO_CHANGES[..1]).accept(file(true)).unwrap();
    let mut results = Results { baseline: Some("terraform@1.15.5".into()), ..replacing(&TWO_CHANGES) };
    results.accept(file(false)).unwrap();
    with_page(&results, |browser, url| {
        assert_eq!(browser.texts(".problem .chip"), ["Problem 1", "Accepted"]);
        assert!(browser.texts("#counts").concat().contains("2 of them accepted"));
        assert_eq!(browser.texts(".problem th.left"), ["✓ Expected, as the baseline prints it"]);
        assert!(browser.texts(".command code")[0].ends_with("--tool ./terraform --baseline terraform@1.15.5"));
        browser.open(&format!("{url}#view=problems&show=accepted"));
        assert_eq!(browser.texts(".toggle b"), ["Accepted: element becomes item"]);
    });
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn merged_shards_are_one_page_that_needs_no_other_file() {
    let folder = tempfile::tempdir().unwrap();
    let shards = [1, 2].map(|index| {
        let mut results = Results { shard: Some(Shard { index, count: 2 }), ..replacing(&TWO_CHANGES[..1]) };
        results.cases = results.cases.into_iter().skip(index - 1).step_by(2).collect();
        let shard = folder.path().join(index.to_string());
        results.write(&shard).map(|()| shard).unwrap()
    });
    let merged = merge(&shards).unwrap();
    std::fs::write(folder.path().join("saved page.html"), written(&merged, "index.html")).unwrap();
    with_page(&merged, |browser, _| {
        browser.open(&format!("file://{}/saved%20page.html", folder.path().display()));
        assert_eq!(browser.texts("#run"), ["7 cases on terraform@1.15.5 (./terraform)"]);
        assert_eq!(browser.texts(".group td"), ["✗ 2"]);
    });
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_scenario_opens_at_the_step_and_the_surface_that_differ() {
    let brief = |apply: &str| {
        let plan = "a line\n".repeat(80);
        format!("=> Step 1: the plan\n{plan}\n=> Step 2: the plan\n{plan}\n=> Step 2: the text of apply\n{apply}\n\n")
    };
    let (message, texts) =
        ("at step 2, the state file differs".to_owned(), Some(["size = 1".into(), "size = 2".into()]));
    let site = Some(Site { step: 2, ..Site::default() });
    let mismatches = vec![Mismatch { message: message.clone(), texts, site, ..Mismatch::default() }];
    let cells = vec![
        cell(Outcome::Differs { differences: vec!["wording".into()] }, Some(brief("Finished."))),
        Cell { mismatches, ..cell(Outcome::Unexplained { message, expected: None }, Some(brief("Done."))) },
        cell(Outcome::Differs { differences: vec!["in-json".into()] }, Some(brief("Done."))),
    ];
    let cases =
        vec![Case { kind: Some(CaseKind::Scenario), reference: brief("Done."), ..case("scenarios/a", "1", cells) }];
    with_page(
        &Results { releases: ["old", "build", "other"].map(Into::into).into(), cases, ..Results::default() },
        |browser, url| {
            for (release, lines) in [("old", ["Done.", "Finished."]), ("build", ["size = 1", "size = 2"])] {
                browser.open(&format!("{url}#case=scenarios/a&release={release}"));
                assert_eq!(browser.texts("dialog .step > summary b"), ["Step 1", "Step 2"]);
                assert_eq!(browser.texts("dialog .step[open] > summary b"), ["Step 2"]);
                assert!(browser.texts("dialog .change td") == lines && browser.is_in_view("dialog .change"));
            }
            browser.open(&format!("{url}#case=scenarios/a&release=other"));
            assert!(browser.texts("dialog .notice").concat().contains("These texts are the same"));
        },
    );
}
