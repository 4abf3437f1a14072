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

#[test]
fn a_named_binary_of_which_nothing_was_judged_is_not_a_pass() {
    let folder = Folder::with_case();
    folder.script("terraform-1.3.9/bin/terraform", "[ \"$1\" = version ] && echo Terraform v1.3.9\nexit 0");
    folder.script("terraform-1.15.5/bin/terraform", "exit 1");
    let matrix = "export HOME=\"$PWD\" PLANPROOF_RELEASES=\"$PWD\" PATH=\"$PWD\"; planproof matrix";
    let unjudged = "nothing was compared on terraform@1.3.9";
    folder
        .shell(&format!("{matrix} --tool terraform@1.15.5 --tool terraform@1.3.9 --out report"))
        .expect(2, &[unjudged]);
    folder.run("matrix --merge report").expect(2, &[unjudged]);
    assert!(folder.shell(matrix).expect(1, &[]).stderr.contains(unjudged));
}

#[test]
fn a_binary_is_not_compared_with_itself() {
    let folder = with_fake("exit 1");
    std::os::unix::fs::symlink("fake", folder.path("link")).unwrap();
    for command in ["matrix --baseline", "eval 1 --tool", "fuzz --expressions --tool"] {
        folder.run(&format!("{command} ./link --tool ./fake")).expect(2, &["compared with itself"]);
    }
}

#[test]
fn a_build_that_fails_cannot_be_accepted() {
    let folder = with_fake("echo 'Error: not today' >&2; exit 1");
    folder.run("matrix --tool ./fake --accepted ok.toml --accept").expect(2, &["nothing was accepted"]);
    assert!(!folder.path("ok.toml").exists());
}

#[test]
fn a_report_replaces_only_an_earlier_report() {
    let folder = with_fake("exit 1");
    for name in ["index.html", "junit.xml", "summary.md", "results.json"] {
        folder.run("matrix --tool ./fake --out report").expect(1, &[]);
        folder.write(&format!("{name}/{name}"), "mine");
        folder.run(&format!("matrix --tool ./fake --out {name}")).expect(2, &[name, "not replaced"]);
        assert_eq!(folder.shell(&format!("cat {name}/*")).stdout, "mine");
    }
}

#[test]
fn the_fuzzer_replaces_only_its_own_unedited_files() {
    let folder = with_fake("exit 1");
    let fuzz = || folder.run("fuzz --tool ./fake --cases 3 --seed 1 --out found");
    let name = "found/new-rejection-terraform-1.15.5-build";
    fuzz().expect(1, &[&format!("{name}.hcl")]);
    fuzz().expect(1, &[&format!("{name}.hcl")]);
    folder.replace(&format!("{name}.hcl"), "rejection on", "my notes on");
    fuzz().expect(1, &[&format!("{name}-2.hcl")]);
    assert!(folder.read(&format!("{name}.hcl")).contains("my notes on"));

    folder.write("found/findings.json", "[]");
    folder.run("fuzz --expressions --tool ./fake --out found").expect(2, &["findings.json", "not replaced"]);
}

#[test]
fn json_on_standard_output_is_what_the_files_have() {
    let folder = with_fake("exit 1");
    for (command, file) in [("matrix", "out/results.json"), ("fuzz --cases 3 --seed 1", "out/findings.json")] {
        let ran =
            folder.run(&format!("{command} --tool ./fake -j 1 --format json --out out")).expect(1, &["rejection"]);
        assert_eq!(ran.stdout, folder.read(file));
    }
}
