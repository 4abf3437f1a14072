//! Configuration cases can fail: each test spoils one part of a copy of `configurations/no-changes`.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

const MAIN: &str = "corpus/configurations/no-changes/main.tf";
const STATE: &str = "corpus/configurations/no-changes/terraform.tfstate";
const TEXTS: &str = "golden/configurations/no-changes.txt";

/// A binary that refuses every plan.
const REFUSER: &str = "#!/bin/sh\n[ $1 = version ] && exec echo Terraform v${0##*/}\necho 'Error: No' >&2; exit 1\n";

struct Root(TempDir);

impl Root {
    fn new() -> Root {
        let root = Root(tempfile::tempdir().unwrap());
        for file in [MAIN, STATE, TEXTS] {
            fs::create_dir_all(root.0.path().join(file).parent().unwrap()).unwrap();
            fs::copy(Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(file), root.0.path().join(file)).unwrap();
        }
        root
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.0.path().join(file)).unwrap()
    }

    fn replace(&self, file: &str, old: &str, new: &str) {
        assert!(self.read(file).contains(old));
        fs::write(self.0.path().join(file), self.read(file).replace(old, new)).unwrap();
    }

    fn add_refuser(&self, version: &str) {
        fs::write(self.0.path().join(version), REFUSER).unwrap();
        fs::set_permissions(self.0.path().join(version), Permissions::from_mode(0o755)).unwrap();
    }

    fn expect(&self, arguments: &str, code: i32, words: &str) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_planproof"));
        let output = command.current_dir(self.0.path()).args(arguments.split(' ')).output().unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(output.status.code() == Some(code) && printed.contains(words), "{arguments}: {printed}");
    }
}

#[test]
fn a_checkout_with_windows_line_endings_passes() {
    let root = Root::new();
    [MAIN, STATE, TEXTS].iter().for_each(|file| root.replace(file, "\n", "\r\n"));
    root.expect("check corpus/configurations/no-changes/", 0, " 0 failed");
}

#[test]
fn an_altered_golden_fails_and_is_not_blessed() {
    for (file, old, new) in [(TEXTS, "No changes.", "No change."), (TEXTS, "\"errored\":false", "\"errored\":true")] {
        let root = Root::new();
        root.replace(file, old, new);
        root.expect("check --bless", 1, "FAILED configurations/no-changes");
        assert!(root.read(file).contains(new));
    }
}

#[test]
fn a_case_and_its_golden_need_each_other() {
    let root = Root::new();
    root.replace(MAIN, "north", "south");
    root.expect("check", 1, "changed since its golden was recorded");
    let folder = root.0.path().join("corpus/configurations");
    fs::rename(folder.join("no-changes"), folder.join("renamed")).unwrap();
    root.expect("check", 1, "It has no golden");
    root.expect("check", 1, "no-changes.txt has no scenario");
}

#[test]
fn a_binary_with_another_outcome_fails_until_it_is_recorded() {
    let root = Root::new();
    ["1.15.5", "1.12.0", "1.99.0"].iter().for_each(|version| root.add_refuser(version));
    root.expect("matrix --tool ./1.15.5 --tool ./1.12.0 --tool ./1.99.0", 1, "0 passed, 3 failed");
    root.expect("matrix --tool ./1.12.0 --record", 0, "1 passed");
    assert!(root.read(TEXTS).contains("=> Error: No\n"));
    root.expect("check", 0, " 0 failed");
    root.replace(TEXTS, " 1.12.0", " 1.12.1");
    root.expect("check", 1, "Its golden lacks terraform@1.12.0");
}

#[test]
fn a_recording_is_replaced_only_by_force() {
    let root = Root::new();
    root.add_refuser("1.15.5");
    let before = root.read(TEXTS);
    root.expect("matrix --tool ./1.15.5 --record", 1, "add --force");
    assert_eq!(root.read(TEXTS), before);
    root.expect("matrix --tool ./1.15.5 --record --force", 0, "1 passed");
    assert!(root.read(TEXTS).contains("=> Error: No\n"));
}

#[test]
#[ignore = "needs terraform@1.15.5"]
fn recording_again_changes_nothing() {
    let root = Root::new();
    let before = root.read(TEXTS);
    root.expect("matrix --tool terraform@1.15.5 --record", 0, "1 passed, 0 failed");
    assert_eq!(root.read(TEXTS), before);
}
