//! A temporary folder to run the program in.
#![allow(dead_code, reason = "each test program uses a part")]

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};

pub const CASE: &str = r#"title  = "A port changes"
schema = { name = string, port = number }
before = { name = "web", port = 80 }
after  = { name = "web", port = 443 }
"#;

pub struct Folder(tempfile::TempDir);

#[derive(Debug, PartialEq)]
pub struct Ran {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Folder {
    pub fn new() -> Folder {
        Folder(tempfile::tempdir().unwrap())
    }

    /// With a corpus of one case, `port`.
    pub fn with_case() -> Folder {
        let folder = Folder::new();
        folder.write("corpus/port.hcl", CASE);
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn replace(&self, name: &str, old: &str, new: &str) {
        let text = self.read(name);
        assert!(text.contains(old), "{name} lacks {old:?}:\n{text}");
        self.write(name, text.replace(old, new));
    }

    pub fn script(&self, name: &str, body: &str) {
        self.write(name, format!("#!/bin/sh\n{body}\n"));
        fs::set_permissions(self.path(name), Permissions::from_mode(0o755)).unwrap();
    }

    /// Runs a shell command in which `planproof` is the program under test.
    pub fn shell(&self, line: &str) -> Ran {
        let script = format!("planproof() {{ \"$PLANPROOF\" \"$@\"; }}\n{line}");
        let mut command = Command::new("sh");
        command.args(["-c", &script]).env("PLANPROOF", env!("CARGO_BIN_EXE_planproof")).current_dir(self.0.path());
        let output = command.env_remove("CLICOLOR_FORCE").stdin(Stdio::null()).output().unwrap();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Ran { code: output.status.code(), stdout: text(&output.stdout), stderr: text(&output.stderr) }
    }

    pub fn run(&self, arguments: &str) -> Ran {
        self.shell(&format!("planproof {arguments}"))
    }
}

impl Ran {
    /// Results are looked for on standard output, and errors on standard error.
    #[track_caller]
    pub fn expect(self, code: i32, words: &[&str]) -> Ran {
        let printed = if code == 2 { &self.stderr } else { &self.stdout };
        let is_as_expected = self.code == Some(code) && words.iter().all(|word| printed.contains(word));
        assert!(
            is_as_expected,
            "wanted exit {code} and {words:?}, got {:?}\n{}{}",
            self.code, self.stdout, self.stderr
        );
        self
    }
}
