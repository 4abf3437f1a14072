//! What one rendering carries along: the release's behaviour, and what it has run into.

use std::cell::{Cell, OnceCell, RefCell};

use planproof_releases::{Behaviour, Difference, quoted, quoted_by};

/// A place where the real binary panics instead of printing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crash {
    /// The difference that makes this release crash, by its presence or its absence.
    pub cause: Difference,
    pub address: String,
}

pub(crate) struct Context {
    pub behaviour: Behaviour,
    /// The cause of a crash in the resource or output at hand.
    pending_crash: Cell<Option<Difference>>,
    first_crash: RefCell<Option<Crash>>,
    too_deep: Cell<bool>,
    has_misfit: Cell<bool>,
    /// One bit for each random choice that the release makes, in order.
    random_choices: u64,
    choices_made: Cell<u32>,
    /// Whether this build has the newer Unicode tables, once a string has depended on that.
    has_newer_unicode: OnceCell<bool>,
}

impl Context {
    pub fn new(behaviour: Behaviour, random_choices: u64) -> Self {
        Context {
            behaviour,
            pending_crash: Cell::default(),
            first_crash: RefCell::default(),
            too_deep: Cell::default(),
            has_misfit: Cell::default(),
            random_choices,
            choices_made: Cell::default(),
            has_newer_unicode: OnceCell::default(),
        }
    }

    pub fn has(&self, difference: Difference) -> bool {
        self.behaviour.has(difference)
    }

    /// `text` in quotes, with the escapes that this release uses.
    ///
    /// Before Terraform 1.6 they depend on the build, which counts as one random choice (case `strings/unicode-14`).
    pub fn quoted(&self, text: &str) -> String {
        let by_vendor = quoted_by(self.behaviour, text);
        if text.is_ascii() || !self.has(Difference::UNICODE_BY_COMPILER) {
            return by_vendor;
        }
        let newer = quoted(text);
        if newer != by_vendor && *self.has_newer_unicode.get_or_init(|| self.random_choice()) {
            newer
        } else {
            by_vendor
        }
    }

    /// Notes that the real binary would crash here. Rendering goes on.
    pub fn crash(&self, cause: Difference) {
        self.pending_crash.set(self.pending_crash.get().or(Some(cause)));
    }

    pub fn crash_unless_fixed(&self, fix: Difference) {
        if !self.has(fix) {
            self.crash(fix);
        }
    }

    /// If the real binary would have crashed since the last call, records `address` as the place of the crash.
    pub fn locate_crash(&self, address: &str) {
        if let Some(cause) = self.pending_crash.take() {
            self.first_crash.borrow_mut().get_or_insert_with(|| Crash { cause, address: address.to_owned() });
        }
    }

    pub fn take_crash(&self) -> Option<Crash> {
        self.first_crash.take()
    }

    /// Notes that a value is nested too deeply, so that the whole plan is refused.
    pub fn refuse_depth(&self) {
        self.too_deep.set(true);
    }

    pub fn is_too_deep(&self) -> bool {
        self.too_deep.get()
    }

    /// Notes that the values of a lazy plan, which nothing has checked yet, do not fit their schema.
    pub fn note_misfit(&self) {
        self.has_misfit.set(true);
    }

    pub fn has_misfit(&self) -> bool {
        self.has_misfit.get()
    }

    /// The outcome of the next choice that the real binary makes at random.
    pub fn random_choice(&self) -> bool {
        let used = self.choices_made.replace(self.choices_made.get().saturating_add(1));
        self.random_choices.checked_shr(used).is_some_and(|bits| bits & 1 == 1)
    }

    pub fn random_choices_made(&self) -> u32 {
        self.choices_made.get()
    }
}
