//! `results.json`, `junit.xml` and merging, through the public interface.

use std::fs;
use std::path::{Path, PathBuf};

use crate::samples::{sample, written};
use planproof_report::{Counts, Results, Shard, merge};
use serde_json::Value;
use tempfile::tempdir;

/// Writes shard `I/N`, which holds the sample's case number I.
fn shard(root: &Path, name: &str, shard: &str, edit: impl FnOnce(&mut Results)) -> PathBuf {
    let shard: Shard = shard.parse().unwrap();
    let mut results = Results { shard: Some(shard), ..sample() };
    results.cases = vec![results.cases.remove(shard.index - 1)];
    edit(&mut results);
    results.write(&root.join(name)).unwrap();
    root.join(name)
}

#[test]
fn skipped_and_shown_cells_never_pass_and_a_new_fault_fails() {
    assert_eq!(sample().counts(), Counts { passed: 4, failed: 2, skipped: 3 });
    assert_eq!(Results::default().summary(), "0 passed, 0 failed\n");
}

#[test]
fn version_1_is_still_read_and_written() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/version-1");
    assert_eq!(Results::read(&folder).unwrap(), sample());
    let pinned: Value = serde_json::from_slice(&fs::read(folder.join("results.json")).unwrap()).unwrap();
    let mut today: Value = serde_json::from_str(&written(&sample(), "results.json")).unwrap();
    assert!(today.as_object_mut().unwrap().remove("problems").is_some());
    assert_eq!(today, pinned);
}

#[test]
fn a_damaged_file_is_refused_with_the_cause() {
    let good = written(&sample(), "results.json");
    for (damaged, cause) in [
        (r#"{"version": 2, "cases": 0}"#.to_owned(), "it has version 2"),
        (good.replace(r#""source":0"#, r#""source":99"#), "it has no text 99"),
        (good.replace(r#""shard":null"#, r#""shard":{"index":0,"count":0}"#), "no shard 0/0"),
        (good.replace(r#""releases":[{"#, r#""releases":[{"name":"a","tool":"a"},{"#), "3 cells for 4 releases"),
        (good[..100].to_owned(), "EOF"),
    ] {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("results.json"), damaged).unwrap();
        let error = format!("{:#}", Results::read(folder.path()).unwrap_err());
        assert!(error.contains("results.json") && error.contains(cause), "{error}");
    }
}

#[test]
fn junit_counts_agree_and_users_text_stays_text() {
    let xml = written(&sample(), "junit.xml");
    assert_eq!(["<testcase ", "<failure ", "<skipped "].map(|tag| xml.matches(tag).count()), [9, 2, 3]);
    // Some readers count the elements, and others add up the attributes of the suites or read those of the whole.
    let attributes = xml.split(" skipped=\"").skip(1).map(|rest| &rest[..1]);
    assert_eq!(attributes.collect::<Vec<_>>(), ["3", "3", "0", "0"]);
    assert!(xml.contains("&lt;/script&gt;") && xml.contains("]]&gt; &amp; ␛[2J␍␀"), "{xml}");
    assert!(!xml.contains(|c: char| c == '\u{ffff}' || c.is_control() && c != '\n'));
}

#[test]
fn no_case_can_end_the_pages_script() {
    let page = written(&sample(), "index.html");
    assert_eq!(["<script", "</script", "<!--", "<img", "\x1b"].map(|text| page.matches(text).count()), [2, 2, 0, 0, 0]);
}

#[test]
fn shards_merge_in_any_order() {
    let root = tempdir().unwrap();
    let folders = [("c", "3/3"), ("a", "1/3"), ("b", "2/3")].map(|(name, part)| shard(root.path(), name, part, |_| ()));
    assert_eq!(merge(&folders).unwrap(), sample());
}

#[test]
fn a_missing_repeated_or_foreign_shard_is_named() {
    let root = tempdir().unwrap();
    let root = root.path();
    let first = shard(root, "first", "1/2", |_| ());
    let refusal = |others: &[PathBuf]| {
        let error = merge(&[std::slice::from_ref(&first), others].concat()).unwrap_err();
        error.to_string().replace(&format!("{}/", root.display()), "")
    };
    let foreign = "is not from the same run as shard 1/2 in first";

    assert_eq!(refusal(&[]), "shard 2/2 is missing");
    assert_eq!(refusal(&[root.join("absent")]), "cannot read absent/results.json");
    assert_eq!(refusal(&[shard(root, "again", "1/2", |_| ())]), "shard 1/2 is given twice: first and again");
    assert_eq!(refusal(&[shard(root, "third", "2/3", |_| ())]), format!("shard 2/3 in third {foreign}"));
    let tofu = shard(root, "tofu", "2/2", |results| results.releases[0] = "opentofu@1.9.1".into());
    assert!(refusal(&[tofu]).starts_with(&format!("shard 2/2 in tofu {foreign}: it ran opentofu@1.9.1, ")));
    let filtered = shard(root, "filtered", "2/2", |results| results.filters = vec!["sets".into()]);
    assert_eq!(
        refusal(&[filtered]),
        format!("shard 2/2 in filtered {foreign}: it selected the cases that match sets, not every case")
    );
    let based = shard(root, "based", "2/2", |results| results.baseline = Some("terraform@1.9.2".into()));
    assert!(refusal(&[based]).ends_with("it compared with the baseline terraform@1.9.2, not the goldens"));
    let overlap = shard(root, "overlap", "2/2", |results| results.cases = sample().cases);
    assert_eq!(refusal(&[overlap]), format!("shard 2/2 in overlap {foreign}: both contain blocks/unknown"));
}

#[test]
fn a_shard_counts_from_one() {
    assert_eq!("2/4".parse(), Ok(Shard { index: 2, count: 4 }));
    assert!(["0/4", "5/4", "1/0", "1", "a/b"].iter().all(|text| text.parse::<Shard>().is_err()));
}
