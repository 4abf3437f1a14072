//! Runs a viewer on one fixture.

use std::fs::{self, File};
use std::process::{Command, Stdio};

use anyhow::{Context, Result};
use itertools::Itertools;
use planproof_binaries::Scratch;
use planproof_binaries::process::{self, Limits, Stopped};
use planproof_display::{shell_word, without_colour};
use planproof_export::fixtures::{Fixture, PLAIN, PLAN, SCHEMA};

const PLACEHOLDERS: [(&str, &str); 3] = [("{plan}", PLAN), ("{schema}", SCHEMA), ("{text}", PLAIN)];
const SECONDS: u64 = 20;
const OUTPUT_BYTES: u64 = 16 << 20;
/// A viewer that fits its output to the terminal would otherwise cut addresses short, or break them in two.
const COLUMNS: &str = "400";

pub struct Viewer {
    /// The program and its arguments.
    pub command: Vec<String>,
    /// Those besides 0 that are no failure.
    pub allowed_exit_codes: Vec<i32>,
}

/// What a viewer printed, without colours and without the path of the fixture.
#[derive(Default)]
pub(crate) struct Viewed {
    pub stdout: String,
    pub stderr: String,
    pub failure: Option<Failure>,
}

pub(crate) enum Failure {
    /// With the exit status, in words.
    Ended(String),
    Stopped(Stopped),
}

impl Viewer {
    /// Whether the command has the placeholder of the fixture's file `name`.
    pub(crate) fn reads(&self, name: &str) -> bool {
        PLACEHOLDERS.iter().any(|(mark, file)| *file == name && self.command.iter().any(|word| word.contains(mark)))
    }

    pub(crate) fn in_shell(&self) -> String {
        self.command.iter().map(|word| shell_word(word)).join(" ")
    }

    /// The viewer is the user's own program, so it keeps their folder and their environment.
    pub(crate) fn view(&self, fixture: &Fixture) -> Result<Viewed> {
        let (scratch, mut words) = (Scratch::new()?, self.command.clone());
        let has_placeholder = PLACEHOLDERS.iter().any(|(_, name)| self.reads(name));
        for (mark, name) in PLACEHOLDERS.into_iter().filter(|(_, name)| *name == PLAN || self.reads(name)) {
            let path = scratch.path().join(name);
            fs::write(&path, fixture.file(name).unwrap_or_default()).context("cannot write a fixture")?;
            words.iter_mut().for_each(|word| *word = word.replace(mark, &path.to_string_lossy()));
        }
        let (program, arguments) = words.split_first().context("no command was given")?;
        // Some programs read their standard input only if it is a pipe.
        let (reader, mut writer) = std::io::pipe()?;
        let input = if has_placeholder { Stdio::null() } else { reader.into() };
        let limits = Limits { output_bytes: OUTPUT_BYTES, ..Limits::seconds(SECONDS)? };
        let mut plan = File::open(scratch.path().join(PLAN))?;
        if !has_placeholder {
            // A viewer that reads only a part closes the pipe, and is judged by what it prints.
            std::thread::Builder::new().spawn(move || std::io::copy(&mut plan, &mut writer))?;
        }
        match process::run_with_input(Command::new(program).args(arguments).env("COLUMNS", COLUMNS), input, limits) {
            Ok(output) => {
                let is_allowed = |code| code == 0 || self.allowed_exit_codes.contains(&code);
                let plain = |text: &str| without_colour(text).replace(&*scratch.path().to_string_lossy(), "FIXTURE");
                let failure =
                    (!output.status.code().is_some_and(is_allowed)).then(|| Failure::Ended(output.status.to_string()));
                Ok(Viewed { stdout: plain(&output.stdout), stderr: plain(&output.stderr), failure })
            }
            Err(error) => Ok(Viewed { failure: Some(Failure::Stopped(error.downcast()?)), ..Viewed::default() }),
        }
    }
}
