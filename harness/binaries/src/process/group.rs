//! Runs a program in a Unix process group of its own, so that its plugins end with it.

use std::io::{self, Read};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Instant;

use anyhow::{Context, Result, bail};
use rustix::io::retry_on_intr;
use rustix::process::{Pid, WaitId, WaitIdOptions, waitid};

use super::limits::{Limits, Output, Stopped};
use crate::cleanup::{kill_group, leftovers};

pub fn run_with_input(command: &mut Command, input: Stdio, limits: Limits) -> Result<Output> {
    command.stdin(input);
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

struct Group {
    leader: Child,
    id: Pid,
}

impl Group {
    fn start(command: &mut Command) -> io::Result<Group> {
        let mut leftovers = leftovers();
        let leader = command.process_group(0).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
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
