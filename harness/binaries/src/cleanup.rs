//! What must not outlive us, and the signal handler that removes it.

use std::collections::HashSet;
use std::fs;
use std::path::PathBuf;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process_group};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;

const INTERRUPTED: i32 = 130;
const REMOVAL_ATTEMPTS: usize = 50;

#[derive(Default)]
pub struct Leftovers {
    pub process_groups: HashSet<Pid>,
    pub folders: HashSet<PathBuf>,
}

/// Keep this locked while starting a process or making a folder, so that a signal cannot come before it is listed.
pub fn leftovers() -> MutexGuard<'static, Leftovers> {
    static LEFTOVERS: LazyLock<Mutex<Leftovers>> = LazyLock::new(|| {
        // Without the handler everything still works, but a signal leaves its leftovers behind.
        if let Ok(mut signals) = Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT]) {
            thread::spawn(move || signals.forever().for_each(|_| clean_up_and_exit()));
        }
        Mutex::default()
    });
    LEFTOVERS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn kill_group(group: Pid) {
    // An error means that the group has already gone.
    let _ = kill_process_group(group, Signal::KILL);
}

fn clean_up_and_exit() {
    // Never released: other threads stop at their next process or folder, and report nothing about the killed ones.
    let leftovers = leftovers();
    leftovers.process_groups.iter().copied().for_each(kill_group);
    for folder in &leftovers.folders {
        // A dying process may still be adding files.
        for _ in 0..REMOVAL_ATTEMPTS {
            if fs::remove_dir_all(folder).is_ok() || !folder.exists() {
                break;
            }
            thread::sleep(Duration::from_millis(10));
        }
    }
    std::process::exit(INTERRUPTED);
}
