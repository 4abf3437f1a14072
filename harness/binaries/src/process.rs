//! Runs a program within limits of time and output, and leaves none of its processes behind.

use std::io::{self, Read};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use rustix::io::retry_on_intr;
use rustix::process::{Pid, WaitId, WaitIdOptions, waitid};

use crate::cleanup::{kill_group, leftovers};

/// Overrides every time limit, in seconds.
pub const TIMEOUT_VARIABLE: &str = "PLANPROOF_TIMEOUT";

/// What a program that ended by itself printed. Bytes that are not UTF-8 become U+FFFD.
#[derive(Debug)]
pub struct Output {
    pub status: ExitStatus,
    pub stdout: String,
    pub stderr: String,
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub time: Duration,
    /// For each of standard output and standard error.
    pub output_bytes: u64,
}

/// Why we killed a program. Tell it from other errors with `error.downcast_ref::<Stopped>()`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Stopped {
    #[error("it was stopped at the time limit of {} s (set {TIMEOUT_VARIABLE} to allow more seconds)", .0.as_secs_f64())]
    TimeLimit(Duration),
    #[error("it was stopped after printing more than the limit of {} MiB", .0 >> 20)]
    OutputLimit(u64),
}

impl Limits {
    /// `seconds`, unless the environment says otherwise, and 256 MiB of output.
    pub fn seconds(seconds: u64) -> Result<Limits> {
        let time = match std::env::var(TIMEOUT_VARIABLE).ok().filter(|text| !text.is_empty()) {
            None => Duration::from_secs(seconds),
            Some(text) => match text.parse().map(Duration::try_from_secs_f64) {
                Ok(Ok(time)) if !time.is_zero() => time,
                _ => bail!("{TIMEOUT_VARIABLE} must be a number of seconds above zero, not {text:?}"),
            },
        };
        Ok(Limits { time, output_bytes: 256 << 20 })
    }
}

/// Runs `command` with no input, for at most two minutes.
pub fn run(command: &mut Command) -> Result<Output> {
    run_within(command, Limits::seconds(120)?)
}

pub fn run_within(command: &mut Command, limits: Limits) -> Result<Output> {
    let started = Instant::now();
    let mut group = Group::start(command).with_context(|| format!("cannot run {}", command.get_program().display()))?;
    let (sender, events) = mpsc::channel();
    let stdout = group.leader.stdout.take().context("no pipe for standard output")?;
    let stderr = group.leader.stderr.take().context("no pipe for standard error")?;
    let id = group.id;
    watch(&sender, move || read(stdout, limits).map(Event::Stdout))?;
    watch(&sender, move || read(stderr, limits).map(Event::Stderr))?;
    watch(&sender, move || wait_for_exit(id).map(|()| Event::Exited))?;

    let (mut stdout, mut stderr) = (String::new(), String::new());
    for _each_watcher in 0..3 {
        let left = limits.time.saturating_sub(started.elapsed());
        match events.recv_timeout(left).map_err(|_| Stopped::TimeLimit(limits.time))?? {
            Event::Stdout(text) => stdout = text,
            Event::Stderr(text) => stderr = text,
            // Whatever it left running would keep the pipes open.
            Event::Exited => kill_group(id),
        }
    }
    Ok(Output { status: group.end()?, stdout, stderr })
}

enum Event {
    Stdout(String),
    Stderr(String),
    Exited,
}

/// A program in a process group of its own, so that its plugins can be killed with it.
struct Group {
    leader: Child,
    id: Pid,
}

impl Group {
    fn start(command: &mut Command) -> io::Result<Group> {
        let mut leftovers = leftovers();
        let leader =
            command.process_group(0).stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let id = Pid::from_child(&leader);
        leftovers.process_groups.insert(id);
        Ok(Group { leader, id })
    }

    fn end(&mut self) -> io::Result<ExitStatus> {
        let mut leftovers = leftovers();
        if leftovers.process_groups.remove(&self.id) {
            kill_group(self.id);
        }
        drop(leftovers);
        self.leader.wait()
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        let _ = self.end();
    }
}

/// The thread is not joined: a process that left the group may hold a pipe open for ever.
fn watch(events: &Sender<Result<Event>>, wait: impl FnOnce() -> Result<Event> + Send + 'static) -> Result<()> {
    let events = events.clone();
    thread::Builder::new().stack_size(128 << 10).spawn(move || events.send(wait())).context("cannot start a thread")?;
    Ok(())
}

fn read(pipe: impl Read, limits: Limits) -> Result<String> {
    let mut bytes = Vec::new();
    let mut pipe = pipe.take(limits.output_bytes);
    pipe.read_to_end(&mut bytes)?;
    if pipe.into_inner().read(&mut [0])? > 0 {
        bail!(Stopped::OutputLimit(limits.output_bytes));
    }
    Ok(String::from_utf8(bytes).unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned()))
}

/// Leaves the process unreaped, so that its number cannot pass to another group before we kill this one.
fn wait_for_exit(id: Pid) -> Result<()> {
    retry_on_intr(|| waitid(WaitId::Pid(id), WaitIdOptions::EXITED | WaitIdOptions::NOWAIT))?;
    Ok(())
}
