//! What `matrix` does when a binary is missing or misbehaves. `tests/real.rs` has the rest.

use crate::support::{CASE, Folder};

fn with_fake(body: &str) -> Folder {
    let folder = Folder::with_case();
    folder.script("fake", &format!("[ \"$1\" = version ] && exec echo Terraform v1.15.5\n{body}"));
    folder
}

#[test]
fn a_missing_binary_comes_with_advice() {
    let folder = Folder::with_case();
    let bare = "export HOME=\"$PWD\" PLANPROOF_RELEASES=\"$PWD\" PATH=\"$PWD\"; planproof matrix";
    folder.shell(bare).expect(2, &["planproof install"]);
    folder.shell(&format!("{bare} --tool terraform@1.9.2")).expect(2, &["planproof install terraform@1.9.2"]);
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
fn a_binary_that_rejects_every_plan_fails_under_any_version() {
    let folder = Folder::with_case();
    folder.write("corpus/copy.hcl", CASE);
    for (version, code) in [("1.15.5", 1), ("1.6.3", 1), ("1.99.0", 1), ("0.0.0-dev", 1), ("1.2.0", 2)] {
        for body in ["", "[ \"$1\" = plan ] && exit 0"] {
            let script = format!("[ \"$1\" = version ] && exec echo Terraform v{version}\n{body}");
            folder.script("fake", &format!("{script}\necho 'Error: not today' >&2; exit 1"));
            folder.run("matrix --tool ./fake").expect(code, &["not today"]);
        }
    }
}

#[test]
fn a_binary_that_a_signal_kills_fails() {
    with_fake("kill -9 $$").run("matrix --tool ./fake").expect(1, &["killed by signal: 9", "0 passed, 1 failed"]);
    with_fake("kill -9 $$").run("fuzz --tool ./fake --cases 5 --seed 1").expect(1, &["new-rejection", "signal: 9"]);
}

#[test]
fn a_kill_that_no_single_case_repeats_stops_the_run() {
    let folder = with_fake("[ \"$(grep -c '^resource' main.tf)\" -gt 1 ] && kill -9 $$\nexit 0");
    folder.write("corpus/copy.hcl", CASE);
    folder.run("matrix --tool ./fake").expect(2, &["on none of them alone", "signal: 9"]);
}

#[test]
fn a_run_that_only_shows_an_old_release_has_compared_nothing() {
    let folder = Folder::with_case();
    folder.script("old", "[ \"$1\" = version ] && echo Terraform v1.3.9\nexit 0");
    folder.run("matrix --tool ./old").expect(2, &["nothing was compared"]);
}

#[test]
fn two_builds_of_one_version_are_told_apart_and_cannot_both_be_recorded() {
    let folder = with_fake("echo 'Error: not today' >&2; exit 1");
    folder.script("other", "exec \"$(dirname \"$0\")/fake\" \"$@\"");
    let labels = ["terraform@1.15.5 (./fake)", "terraform@1.15.5 (./other)"];
    folder.run("matrix --tool ./fake --tool ./other --out report").expect(1, &labels);
    for file in ["report/results.json", "report/junit.xml"] {
        assert!(labels.iter().all(|label| folder.read(file).contains(label)), "{file}");
    }
    folder.run("matrix --tool ./fake --tool ./other --record").expect(2, &["two tools call themselves"]);
}

#[test]
fn shards_that_ran_different_filters_do_not_merge() {
    let folder = with_fake("exit 1");
    for name in ["port-2", "other", "other-2"] {
        folder.write(&format!("corpus/{name}.hcl"), CASE);
    }
    folder.run("matrix por --tool ./fake --shard 1/2 --out first").expect(1, &[]);
    folder.run("matrix oth --tool ./fake --shard 2/2 --out second").expect(1, &[]);
    folder.run("matrix --merge first second").expect(2, &["not from the same run", "oth"]);
}
