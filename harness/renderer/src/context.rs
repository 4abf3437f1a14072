//! What one rendering carries along: the release's behaviour, and what it has run into.

use std::cell::{Cell, RefCell};

use planproof_releases::{Behaviour, Difference};

/// A place where the real binary panics instead of printing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crash {
    /// The row of the table that this release has, or lacks, and so crashes.
    pub cause: Difference,
    pub address: String,
}

pub(crate) struct Context {
    pub behaviour: Behaviour,
    /// The cause of a crash in the resource or output at hand.
    pending_crash: Cell<Option<Difference>>,
    first_crash: RefCell<Option<Crash>>,
    too_deep: Cell<bool>,
    /// One bit for each place where the release picks at random.
    tosses: u64,
    tosses_used: Cell<u32>,
}

impl Context {
    pub fn new(behaviour: Behaviour, tosses: u64) -> Self {
        Context {
            behaviour,
            pending_crash: Cell::default(),
            first_crash: RefCell::default(),
            too_deep: Cell::default(),
            tosses,
            tosses_used: Cell::default(),
        }
    }

    pub fn has(&self, difference: Difference) -> bool {
        self.behaviour.has(difference)
    }

    pub fn crash(&self, cause: Difference) {
        self.pending_crash.set(self.pending_crash.get().or(Some(cause)));
    }

    pub fn crash_unless_fixed(&self, fix: Difference) {
        if !self.has(fix) {
            self.crash(fix);
        }
    }

    /// Lays any crash since the last call at the door of `address`.
    pub fn blame(&self, address: &str) {
        if let Some(cause) = self.pending_crash.take() {
            self.first_crash.borrow_mut().get_or_insert_with(|| Crash { cause, address: address.to_owned() });
        }
    }

    pub fn take_crash(&self) -> Option<Crash> {
        self.first_crash.take()
    }

    pub fn refuse_depth(&self) {
        self.too_deep.set(true);
    }

    pub fn is_too_deep(&self) -> bool {
        self.too_deep.get()
    }

    pub fn toss(&self) -> bool {
        let used = self.tosses_used.replace(self.tosses_used.get().saturating_add(1));
        self.tosses.checked_shr(used).is_some_and(|bits| bits & 1 == 1)
    }

    pub fn tosses_used(&self) -> u32 {
        self.tosses_used.get()
    }
}
