//! What `matrix` does when a binary is missing or misbehaves. `tests/real.rs` has the rest.

use crate::support::Folder;

fn with_fake(body: &str) -> Folder {
    let folder = Folder::with_case();
    folder.script("fake", &format!("[ \"$1\" = version ] && exec echo Terraform v1.15.5\n{body}"));
    folder
}

#[test]
fn a_missing_binary_comes_with_advice() {
    let folder = Folder::with_case();
    let bare = "export HOME=\"$PWD\" PLANPROOF_RELEASES=\"$PWD\" PATH=\"$PWD\"; planproof matrix";
    folder.shell(bare).expect(2, &["scripts/install-releases"]);
    folder.shell(&format!("{bare} --tool terraform@1.9.2")).expect(2, &["install-releases terraform@1.9.2"]);
}

#[test]
fn a_binary_that_hangs_or_prints_without_end_is_stopped() {
    with_fake("exec sleep 60")
        .shell("export PLANPROOF_TIMEOUT=2; planproof matrix --tool ./fake")
        .expect(2, &["time limit"]);
    with_fake("exec yes").run("matrix --tool ./fake").expect(2, &["limit of 256 MiB"]);
}

#[test]
fn a_crash_that_the_table_does_not_predict_fails() {
    let folder = with_fake("echo 'panic: out of cheese' >&2; exit 11");
    folder.run("matrix --tool ./fake").expect(1, &["panic: out of cheese", "0 passed, 1 failed"]);
}

#[test]
fn a_rejection_is_a_skip_unless_the_golden_has_text() {
    let folder = with_fake("echo 'Error: not today' >&2; exit 1");
    folder.run("matrix --tool ./fake").expect(0, &["not today", "0 passed, 0 failed, 1 skipped"]);
    folder.run("check --bless").expect(0, &[]);
    folder.run("matrix --tool ./fake").expect(1, &["not today", "0 passed, 1 failed"]);
}
