//! A user's repository in a temporary folder, and shell scripts that stand in for the tools.

use std::collections::BTreeMap;
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub const REAL: [&str; 4] = ["--tool", "terraform@1.5.7", "--tool", "terraform@1.15.5"];
pub const FAKE: [&str; 4] = ["--tool", "../tools/1.5.7", "--tool", "../tools/1.15.5"];
pub const ONE_FAKE: [&str; 2] = ["--tool", "../tools/1.15.5"];

/// Does what the configuration's own `all.sh` and `VERSION.sh` say, and otherwise plans one output.
const FAKE_TOOL: &str = r#"#!/bin/sh
name=VERSION value=1 text=text
[ "$1" = version ] && echo "Terraform v$name" && exit
echo "$name ${PWD##*/} $*" >>"$CALLS"
[ -f all.sh ] && . ./all.sh
[ -f "$name.sh" ] && . "./$name.sh"
case "$1 $2" in
"show -json") echo "{\"terraform_version\":\"$name\",\"planned_values\":{},\"output_changes\":{\"o\":{\"actions\":[\"create\"],\"after\":\"$value\"}}}" ;;
"show -no-color") echo "  $text $value" ;;
esac
"#;
pub const REFUSE: &str =
    r"echo 'Plan: 1 to add'; printf '\nError: Not allowed\n\n  on ../shared/main.tf line 3:\n' >&2; exit 1";

/// The user's files in `work`, beside `tools` and an empty `tmp`.
pub struct Project(TempDir);

pub struct Outcome {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Project {
    pub fn new(files: &[(&str, &str)]) -> Project {
        let project = Project(tempfile::tempdir().unwrap());
        files.iter().for_each(|(path, text)| project.write(path, text));
        ["1.5.7", "1.15.5"].iter().for_each(|version| project.add_tool(&format!("../tools/{version}"), version));
        fs::create_dir(project.path("../tmp")).unwrap();
        project
    }

    pub fn path(&self, relative: &str) -> PathBuf {
        self.0.path().canonicalize().unwrap().join("work").join(relative)
    }

    pub fn write(&self, relative: &str, text: &str) {
        fs::create_dir_all(self.path(relative).parent().unwrap()).unwrap();
        fs::write(self.path(relative), text).unwrap();
    }

    pub fn add_script(&self, relative: &str, text: &str) {
        self.write(relative, text);
        fs::set_permissions(self.path(relative), Permissions::from_mode(0o755)).unwrap();
    }

    pub fn add_tool(&self, relative: &str, version: &str) {
        self.add_script(relative, &FAKE_TOOL.replace("VERSION", version));
    }

    /// Each command that a stand-in was given in the last run, after its version and the name of its folder.
    pub fn calls(&self) -> Vec<String> {
        fs::read_to_string(self.path("../calls")).unwrap().lines().map(str::to_owned).collect()
    }

    /// Runs Git in `folder`, and returns what it printed.
    pub fn git(&self, folder: &str, line: &str) -> String {
        let mut git = Command::new("git");
        git.current_dir(self.path(folder)).env("GIT_CONFIG_GLOBAL", "/dev/null");
        git.args(["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "maintenance.auto=false"]);
        let output = git.args(line.split(' ')).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// Commits all that is in `folder`, which becomes a repository if it is none.
    pub fn commit(&self, folder: &str) {
        ["init -q -b main", "add -A", "commit -q -m change"].iter().for_each(|line| _ = self.git(folder, line));
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_planproof"));
        command.current_dir(self.path("")).env("TMPDIR", self.path("../tmp")).env("CALLS", self.path("../calls"));
        command.arg("compare");
        command
    }

    /// Checks that `run` leaves the user's files as they were, and no temporary file behind.
    pub fn while_unchanged<T>(&self, run: impl FnOnce() -> T) -> T {
        let before = contents(&self.path(""));
        self.write("../calls", "");
        let result = run();
        assert_eq!(contents(&self.path("")), before);
        assert_eq!(contents(&self.path("../tmp")), BTreeMap::new());
        result
    }

    pub fn compare<const N: usize>(
        &self,
        tools: [&str; N],
        arguments: &[&str],
        environment: &[(&str, &str)],
    ) -> Outcome {
        let output = self.while_unchanged(|| {
            self.command().envs(environment.iter().copied()).args(tools).args(arguments).output().unwrap()
        });
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Outcome { code: output.status.code().expect(&stderr), stdout, stderr }
    }
}

impl Outcome {
    pub fn configurations(&self) -> Vec<Value> {
        let document: Value = serde_json::from_str(&self.stdout).expect(&self.stderr);
        document["configurations"].as_array().unwrap().clone()
    }

    /// Checks the exit code, and that standard output, or standard error after exit code 2, has each of `words`.
    #[track_caller]
    pub fn expect(self, code: i32, words: &[&str]) -> Outcome {
        let printed = if code == 2 { &self.stderr } else { &self.stdout };
        let is_as_expected = self.code == code && words.iter().all(|word| printed.contains(word));
        assert!(is_as_expected, "wanted {code} and {words:?}, got {}\n{}{}", self.code, self.stdout, self.stderr);
        self
    }

    pub fn verdicts(&self) -> Vec<String> {
        self.configurations()
            .iter()
            .map(|entry| format!("{} {}", entry["path"], entry["verdict"]).replace('"', ""))
            .collect()
    }
}

fn contents(folder: &Path) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let below = |path: &Path| if path.is_dir() && !path.is_symlink() { contents(path) } else { BTreeMap::new() };
    paths.flat_map(|path| below(&path).into_iter().chain([(path.clone(), fs::read(&path).ok())])).collect()
}
