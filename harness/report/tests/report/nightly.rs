//! The job summary that `scripts/nightly` makes of a report.

use std::fs;
use std::process::Command;

#[test]
#[ignore = "needs Python 3"]
fn the_job_summary_counts_by_release_and_keeps_users_text_as_text() {
    let out = tempfile::tempdir().unwrap();
    let mut results = crate::samples::sample();
    results.releases[0].name = "a|*b*".into();
    results.write(&out.path().join("report")).unwrap();
    fs::write(out.path().join("matrix.txt"), results.summary()).unwrap();

    let status = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../scripts/nightly"))
        .arg("summary")
        .env("PLANPROOF_NIGHTLY", out.path())
        .env("GITHUB_STEP_SUMMARY", out.path().join("job.md"))
        .status();
    assert!(status.unwrap().success());

    let summary = fs::read_to_string(out.path().join("job.md")).unwrap();
    for part in [
        "| a&#124;&#42;b&#42; |  |  |  |  | 2 | 1 |\n",
        "| terraform&#64;1.9.2 | 1 |  | 1 | 1 |  |  |\n",
        "&lt;/script&gt;&lt;img",
        "4 passed, 2 failed, 3 skipped\n</pre>",
        "No output.txt was written",
    ] {
        assert!(summary.contains(part), "{part} is not in {summary}");
    }
    assert!(!summary.contains("<img"));
}
