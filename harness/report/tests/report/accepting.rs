//! Accepting the changes of a run, and what still fails afterwards.

use std::fs;
use std::path::PathBuf;

use planproof_accepted::{AcceptedFile, Command};
use planproof_report::{Case, CaseKind, Cell, Counts, Mismatch, MismatchKind, Outcome, Results, Shard, merge};
use tempfile::{TempDir, tempdir};

use crate::samples::binary;
use crate::wrapped::{SECRET, replacing, titles};

const ELEMENT: (&str, &str) = ("element", "item");

struct File {
    folder: TempDir,
}

impl File {
    fn accepting(results: Results) -> File {
        let file = File { folder: tempdir().unwrap() };
        assert_eq!(file.apply(results, true).counts().failed, 0);
        file
    }

    fn path(&self) -> PathBuf {
        self.folder.path().join("accepted.toml")
    }

    fn text(&self) -> String {
        fs::read_to_string(self.path()).unwrap()
    }

    fn apply(&self, mut results: Results, accepts: bool) -> Results {
        results.accept(AcceptedFile::open(&self.path(), Command::Matrix, accepts).unwrap()).unwrap();
        results
    }

    fn judge(&self, results: Results) -> Results {
        self.apply(results, false)
    }
}

#[test]
fn an_accepted_change_passes_and_is_counted() {
    let file = File::accepting(replacing(&[ELEMENT]));
    let results = file.judge(replacing(&[ELEMENT]));
    assert_eq!((results.counts(), results.accepted_cells()), (Counts { passed: 7, failed: 0, skipped: 0 }, 2));
    let summary = results.summary();
    assert!(summary.contains("2 cells accepted") && summary.ends_with("\n7 passed, 0 failed\n"), "{summary}");
    assert!(file.text().contains("what = \"`elements` becomes `items`\""), "{}", file.text());
}

#[test]
fn a_second_change_fails_as_one_problem() {
    let file = File::accepting(replacing(&[ELEMENT]));
    for (second, title) in [
        (("known after apply", "computed"), "`known after apply` becomes `computed`"),
        (("hidden", "omitted"), "`hidden` becomes `omitted`"),
        (("unchanged ", ""), "`unchanged` is left out"),
        (("item hidden", "item not shown"), "`hidden` becomes `not shown`"),
        (("[33m", "[35m"), "the colour code `33m` becomes `35m`"),
        (("\n  ", "\n    "), "the indentation changes"),
    ] {
        let results = file.judge(replacing(&[ELEMENT, second]));
        assert_eq!(titles(&results), [title]);
        assert_eq!(results.no_longer_happening, [""; 0], "{second:?}");
    }
}

#[test]
fn an_entry_covers_no_other_case_and_no_further_occurrence() {
    let file = File::accepting(replacing(&[("12 unchanged elements", "12 unchanged items")]));
    assert_eq!(file.judge(replacing(&[("elements", "items")])).counts().failed, 1);
    let file = File::accepting(replacing(&[("1 unchanged element", "1 same element")]));
    assert_eq!(file.judge(replacing(&[("1 unchanged", "1 same")])).counts().failed, 1);
    let file = File::accepting(replacing(&[("(12 ", "(13 ")]));
    assert_eq!(file.judge(replacing(&[("(12 ", "(14 ")])).counts().failed, 1);
}

#[test]
fn neighbouring_changes_stay_accepted_in_a_run_of_fewer_cases() {
    let both = [ELEMENT, ("hidden", "omitted")];
    let only_lists = || {
        let mut results = Results { filters: vec!["lists/one".into()], ..replacing(&both) };
        results.cases.truncate(1);
        results
    };
    let results = File::accepting(replacing(&both)).judge(only_lists());
    assert_eq!((results.counts().failed, results.no_longer_happening.len()), (0, 0));
    assert_eq!(File::accepting(only_lists()).judge(replacing(&both)).cases[0].cells[0].accepted_changes.len(), 1);
}

#[test]
fn the_file_has_no_sensitive_value() {
    for leak in [
        SECRET.to_owned(),
        format!("{SECRET:?}"),
        format!("(sensitive value)\n  # was {SECRET}"),
        "\"aHVudGVyMg\"".into(),
    ] {
        let text = File::accepting(replacing(&[("(sensitive value)", &leak)])).text();
        assert!(text.contains("secrets/marked") && !text.contains(SECRET) && !text.contains("aHVu"), "{text}");
    }
}

#[test]
fn the_file_depends_on_neither_the_builds_path_nor_a_baseline() {
    let run = |path: &str| {
        let mut results = replacing(&[ELEMENT]);
        results.releases = vec![binary("terraform@1.15.5", path, path)];
        let message = format!("it rejects the case: {path}: cannot open /tmp/{}/main.tf", path.len());
        results.cases[4].cells[0] = Cell::new(Outcome::Unexplained { message, expected: None });
        results
    };
    let elsewhere = Results { baseline: Some("terraform@1.15.5".into()), ..run("/ci/bin/terraform") };
    assert_eq!(File::accepting(run("./terraform")).text(), File::accepting(elsewhere).text());
}

#[test]
fn an_entry_that_no_longer_happens_is_reported_unless_the_run_left_it_out() {
    let file = File::accepting(replacing(&[ELEMENT]));
    let results = file.judge(replacing(&[("elements", "items")]));
    assert!(results.summary().contains("no longer happens at lists/one: `element` becomes `item`"));
    assert_eq!(results.counts().failed, 0);

    let without_lists = || {
        let mut results = replacing(&[]);
        results.cases.drain(..2);
        results
    };
    let filtered = Results { filters: vec!["unknown".into()], ..without_lists() };
    let shard = Results { shard: Some(Shard { index: 1, count: 2 }), ..without_lists() };
    let before = file.text();
    for partial in [without_lists(), filtered, shard] {
        assert_eq!(file.apply(partial, true).no_longer_happening, [""; 0]);
        assert_eq!(file.text(), before);
    }
}

#[test]
fn a_change_around_the_resources_is_one_entry_for_every_case() {
    let run = |case: usize, printed: &str| {
        let mut results = replacing(&[]);
        let texts = Some([format!("Actions:\nPlan: {case} to add.\n"), format!("Actions:\n{printed}")]);
        let mismatches =
            vec![Mismatch { message: "it differs".into(), texts, surrounding: true, ..Mismatch::default() }];
        let outcome = Outcome::Unexplained { message: "it differs".into(), expected: None };
        results.cases[case].cells[0] = Cell { mismatches, ..Cell::new(outcome) };
        results
    };
    assert_eq!(File::accepting(run(1, "Sum: 1 to add.\n")).judge(run(2, "Sum: 2 to add.\n")).accepted_cells(), 1);
    assert_eq!(File::accepting(run(1, "")).judge(run(2, "")).accepted_cells(), 1);
}

#[test]
fn what_shards_accepted_survives_the_merge() {
    let file = File::accepting(replacing(&[ELEMENT]));
    let folders = [1, 2].map(|index| {
        let mut results = replacing(&[ELEMENT, ("attribute hidden", "attribute omitted")]);
        results.shard = Some(Shard { index, count: 2 });
        results.cases = results.cases.into_iter().skip(index - 1).step_by(2).collect();
        let folder = file.folder.path().join(index.to_string());
        file.judge(results).write(&folder).unwrap();
        folder
    });
    let merged = merge(&folders).unwrap();
    assert_eq!((merged.counts().failed, merged.accepted_cells()), (1, 1));
    assert_eq!(titles(&merged), ["`hidden` becomes `omitted`"]);
}

fn failing(kind: MismatchKind, detail: &str, message: &str) -> Cell {
    let mismatches = vec![Mismatch { kind, detail: detail.into(), message: message.into(), ..Mismatch::default() }];
    Cell { mismatches, ..Cell::new(Outcome::Unexplained { message: message.into(), expected: None }) }
}

/// Fourteen cases, of which the first `count` have `cell`.
fn with_failures(count: usize, cell: &Cell) -> Results {
    let mut results = replacing(&[]);
    results.cases.extend(replacing(&[]).cases.into_iter().map(|case| Case { name: case.name + "-2", ..case }));
    results.cases.iter_mut().take(count).for_each(|case| case.cells[0] = cell.clone());
    results
}

#[test]
fn an_entry_outlives_its_wording_and_covers_no_other_failure() {
    let crash = |panic, message| with_failures(1, &failing(MismatchKind::Crash, panic, message));
    let file = File::accepting(crash("nil map", "it crashes: nil map"));
    assert_eq!(file.judge(crash("nil map", "the binary panics: nil map")).counts().failed, 0);
    assert_eq!(file.judge(crash("bad index", "it crashes: bad index")).counts().failed, 1);

    let both = [ELEMENT, ("hidden", "omitted")];
    let file = File::accepting(replacing(&both));
    fs::write(file.path(), file.text().replace("becomes", "turns into")).unwrap();
    assert_eq!(file.judge(replacing(&both)).counts().failed, 0);
}

#[test]
fn a_broken_build_is_not_accepted_and_takes_nothing_from_the_file() {
    let file = File::accepting(replacing(&[ELEMENT]));
    let before = file.text();
    for kind in [MismatchKind::Crash, MismatchKind::Rejection, MismatchKind::NoText, MismatchKind::UnusableJson] {
        let mut results = with_failures(2, &failing(kind, "no", "it fails"));
        // Cases of another kind that pass do not make up for it.
        let expression = Case { kind: Some(CaseKind::Expression), ..results.cases[4].clone() };
        results.cases.extend(vec![expression; 30]);
        let error = results.accept(AcceptedFile::open(&file.path(), Command::Matrix, true).unwrap()).unwrap_err();
        assert!(error.to_string().contains("on 2 of 14 cases") && file.text() == before, "{error}");
    }
    file.apply(with_failures(1, &failing(MismatchKind::Crash, "no", "it fails")), true);
    assert!(file.text().contains("`element` becomes `item`"), "{}", file.text());
}

#[test]
fn a_leak_is_accepted_as_a_leak_of_one_attribute() {
    let leak = |attribute| with_failures(1, &failing(MismatchKind::LeakInOtherOutput, attribute, "a leak"));
    let file = File::accepting(leak("password"));
    assert!(
        file.text().contains("it leaks a secret")
            && file.judge(leak("password")).summary().contains("it leaks a secret")
    );
    assert_eq!(file.judge(leak("token")).counts().failed, 1);
}

#[test]
fn two_wrong_values_are_told_apart_beside_a_secret() {
    let printing = |value| {
        let mut results = replacing(&[("\"i-1\"", value)]);
        results.cases.iter_mut().for_each(|case| case.source += "password = sensitive(string)\n");
        results
    };
    let file = File::accepting(printing("\"i-2\""));
    assert_eq!([file.judge(printing("\"i-2\"")), file.judge(printing("\"i-3\""))].map(|it| it.counts().failed), [0, 1]);
}
