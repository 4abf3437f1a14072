//! The job summary that `scripts/nightly` makes of a report.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::wrapped::replacing;

fn job_summary(out: &Path) -> String {
    let status = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../scripts/nightly"))
        .arg("summary")
        .env("PLANPROOF_NIGHTLY", out)
        .env("GITHUB_STEP_SUMMARY", out.join("job.md"))
        .status();
    assert!(status.unwrap().success());
    fs::read_to_string(out.join("job.md")).unwrap()
}

#[test]
#[ignore = "needs Python 3"]
fn the_job_summary_lists_the_problems() {
    let out = tempfile::tempdir().unwrap();
    replacing(&[("element", "item")]).write(&out.path().join("report")).unwrap();
    let summary = job_summary(out.path());
    for part in ["5 passed, 2 failed", "### Problem 1: `element` becomes `item`", "No output.txt was written"] {
        assert!(summary.contains(part), "{part} is not in {summary}");
    }
}

#[test]
#[ignore = "needs Python 3"]
fn without_a_report_the_job_summary_quotes_the_merge_as_text() {
    let out = tempfile::tempdir().unwrap();
    fs::write(out.path().join("matrix.txt"), "error: shard 2/4 is missing <img>\n").unwrap();
    let summary = job_summary(out.path());
    assert!(summary.contains("There is no report") && summary.contains("2/4 is missing &lt;img&gt;"), "{summary}");
}
