//! The files in `tests/formats/` were written by a released planproof and are never edited. Every later one reads them.

use itertools::Itertools;
use planproof_cases::printer::Answer;
use planproof_corpus::{Golden, GoldenFile, Provenance};

use crate::support::Folder;

const CHANGES: &str = include_str!("../formats/v1/golden/every-form.txt");

fn root(name: &str) -> String {
    format!("--root '{}/tests/formats/{name}'", env!("CARGO_MANIFEST_DIR"))
}

/// A copy of the frozen changes, without the `open` mark that planproof has since learnt to explain.
fn stored_changes() -> Folder {
    let (folder, cases) = (Folder::new(), include_str!("../formats/v1/corpus/every-form.hcl").lines());
    folder.write("corpus/every-form.hcl", cases.filter(|line| !line.trim().starts_with("open")).join("\n"));
    folder.write("golden/every-form.txt", CHANGES);
    folder
}

#[test]
fn version_1_of_changes_and_their_goldens_opens_whole() {
    let words = ["70 passed, 1 failed, 14 skipped", "`open` mark is no longer needed"];
    Folder::new().run(&format!("check {}", root("v1"))).expect(1, &words);
    stored_changes().run("check").expect(0, &["70 passed, 0 failed, 14 skipped"]);
}

#[test]
fn migrating_a_golden_changes_only_its_header() {
    let stored = [
        (CHANGES, 14),
        (include_str!("../formats/expressions-v1/golden/expressions/every-form.txt"), 4),
        (include_str!("../formats/configurations-v1/golden/configurations/every-file.txt"), 4),
    ];
    for (old, releases) in stored {
        let file: GoldenFile = old.parse().unwrap();
        let new = file.to_string();
        assert!(
            new.starts_with("planproof golden 2\nreleases: terraform@") && new.lines().skip(2).eq(old.lines().skip(1))
        );
        assert_eq!(file.releases().len(), releases);
        assert_eq!(new.parse::<GoldenFile>().unwrap(), file);
    }
}

#[test]
fn a_release_that_one_case_of_a_version_1_golden_lost_is_missed() {
    let folder = stored_changes();
    folder.write("golden/every-form.txt", CHANGES.replacen(" 1.7.5", "", 1));
    folder.run("check").expect(1, &["FAILED every-form/crash", "Its golden lacks terraform@1.7.5"]);
    folder.run("check --bless").expect(0, &[]);
    assert!(folder.read("golden/every-form.txt").starts_with("planproof golden 2\n"));
}

#[test]
fn the_parts_of_a_golden_keep_every_byte_and_each_text_is_written_once() {
    let texts = ["", "\n", "\n\n", "a", "a\n", "a\n\n", "\na\r\n", "! crash: a\n--- b\n=== c\n", "‹end›", "shared\n"];
    let mut file = GoldenFile::default();
    for (shift, release) in ["terraform@1.5.7", "opentofu@1.11.5"].into_iter().enumerate() {
        let parts = texts.iter().enumerate().map(|(step, text)| (format!("{}/a] b", step + shift), (*text).into()));
        let parts = parts.chain([("in both".to_owned(), format!("common\n{shift}\n").into())]);
        let answer = if shift == 0 { Answer::UNKNOWN } else { Answer::text("a\n", "a\n") };
        let golden = Golden { parts: parts.collect(), ..Golden::new(Provenance::Binary, &answer) };
        file.cases.entry("case".to_owned()).or_default().insert(release.parse().unwrap(), golden);
    }
    let written = file.to_string();
    assert_eq!(written.matches("common").count(), 1);
    assert_eq!(written.parse::<GoldenFile>().unwrap(), file, "{written}");
}

#[test]
fn version_1_of_expression_cases_and_their_goldens_opens_whole() {
    let (folder, root) = (Folder::new(), root("expressions-v1"));
    let checked = folder.run(&format!("check {root}")).expect(2, &["nothing was compared"]);
    assert!(checked.stdout.contains("9 expression cases") && checked.stdout.contains("0 failed"), "{checked:?}");
    let results = [
        ("known", "value: \"A\""),
        ("unknown", "once the unknown values are known\n  value: true"),
        ("secret", "hunter2"),
        ("error", "cannot convert \"x\" to number"),
        ("differs", "value: unknown"),
        ("differs", "value: false\ntype: bool\n> once the unknown values are known\n  the same"),
        ("panic", "panic"),
        ("instances", "0, 1"),
        ("keys", "\"a\", \"b\""),
        ("refused", "Invalid for_each argument"),
    ];
    for (case, result) in results {
        folder.run(&format!("show {root} expressions/every-form/{case}")).expect(0, &[result, "opentofu@1.11.5"]);
    }
}

#[test]
fn version_1_of_a_configuration_and_its_recording_opens_whole() {
    let (folder, root) = (Folder::new(), root("configurations-v1"));
    folder.run(&format!("check {root}")).expect(0, &["3 passed, 0 failed, 1 skipped"]);
    let parts = [
        "Error: Invalid resource type (queue/main.tf:1)",
        "demo_server.web will be replaced, as requested",
        "~ size     = 3 -> 2",
        "module.queue.terraform_data.jobs will be created",
        "sensitive_values of demo_server.web: {\"password\":true}",
        "OpenTofu will perform",
    ];
    folder.run(&format!("show {root} configurations/every-file")).expect(0, &parts);
}
