//! Results go to standard output; progress, warnings and errors to standard error.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};
use planproof_display::{without_inline_commands, without_log_commands};
use planproof_releases::Release;

/// Writes `text` to standard output, where nothing in it can start a command in a CI log.
pub fn print(text: &str) -> Result<()> {
    write(&without_log_commands(text))
}

/// Like [`print`], for lines that planproof means as commands to GitHub.
pub fn print_workflow_commands(text: &str) -> Result<()> {
    write(&without_inline_commands(text))
}

/// Like [`print`], for a text whose every byte counts. It is changed only if a CI system may be reading it.
pub fn print_exactly(text: &str) -> Result<()> {
    let is_in_ci =
        ["GITHUB_ACTIONS", "TF_BUILD", "TEAMCITY_VERSION"].iter().any(|name| std::env::var_os(name).is_some());
    let may_be_log = is_in_ci && !std::fs::metadata("/dev/stdout").is_ok_and(|stdout| stdout.is_file());
    let safe = if may_be_log { without_log_commands(text) } else { text.into() };
    if safe.len() != text.len() {
        warn("what a CI system would take for a command is escaped; redirect the text to a file to get it exactly");
    }
    write(&safe)
}

/// A closed pipe is no error: the reader has seen enough.
fn write(text: &str) -> Result<()> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write to standard output"),
    }
}

pub fn note(message: impl Display) {
    note_after("", message);
}

fn note_after(label: &str, message: impl Display) {
    // Escape sequences go first, since taking them out could join the parts of a command.
    let message = anstream::adapter::strip_str(&message.to_string()).to_string();
    // With standard error gone there is nowhere left to report that.
    let _ = writeln!(anstream::stderr(), "{label}{}", without_log_commands(&message));
}

pub fn warn(message: impl Display) {
    labelled("warning", AnsiColor::Yellow, message);
}

pub fn error(message: impl Display) {
    labelled("error", AnsiColor::Red, message);
}

/// A progress bar that shows only when standard error is a terminal.
pub fn progress(length: usize, unit: &str) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {msg}, {eta} left");
    ProgressBar::new(length as u64)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_message(unit.to_owned())
}

pub fn warn_if_newer(release: &Release) {
    if release.is_newer_than_table() {
        let newest = release.nearest_modelled();
        warn(format_args!("{release} is newer than any release known here, and is treated as {newest}"));
    }
}

/// A progress bar on a terminal, and a line now and then in a log. It is cleared when dropped.
pub struct Progress {
    bar: ProgressBar,
    last_line: Mutex<Instant>,
}

impl Progress {
    pub fn new(length: usize, unit: &str) -> Progress {
        Progress { bar: progress(length, unit), last_line: Mutex::new(Instant::now()) }
    }

    pub fn advance(&self, count: usize) {
        self.bar.inc(count as u64);
        let Ok(mut last_line) = self.last_line.try_lock() else { return };
        if self.bar.is_hidden() && last_line.elapsed() > Duration::from_secs(15) {
            *last_line = Instant::now();
            note(format_args!("{}/{} {}", self.bar.position(), self.bar.length().unwrap_or(0), self.bar.message()));
        }
    }
}

impl planproof_engine::Progress for Progress {
    fn start(&self, total: usize, unit: &str) {
        self.bar.reset();
        self.bar.set_length(total as u64);
        self.bar.set_message(unit.to_owned());
        if let Ok(mut last_line) = self.last_line.lock() {
            *last_line = Instant::now();
        }
    }

    fn advance(&self, steps: usize) {
        Progress::advance(self, steps);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

fn labelled(label: &str, colour: AnsiColor, message: impl Display) {
    let style = Style::new().bold().fg_color(Some(colour.into()));
    note_after(&format!("{style}{label}:{style:#} "), message);
}
