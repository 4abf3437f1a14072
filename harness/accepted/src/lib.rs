//! Internal to planproof: the file of accepted differences and findings, which `matrix`, `audit` and `compare` share.
//!
//! A command describes each thing that would fail its run as an [`Occurrence`]. [`AcceptedFile::review`] then says
//! which of them the file lists, and which of the file's entries no longer happen.

mod command;
mod file;
mod key;
mod occurrence;
mod review;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use planproof_files::{Lock, write_atomically};

pub use crate::command::Command;
use crate::file::Entries;
pub use crate::key::Key;
use crate::occurrence::Identity;
pub use crate::occurrence::{Listed, Occurrence};
pub use crate::review::Review;

/// The file given with `--accepted`.
#[derive(Debug)]
pub struct AcceptedFile {
    path: PathBuf,
    command: Command,
    entries: Entries,
    /// Whether `--accept` was given.
    accepts_this_run: bool,
}

impl AcceptedFile {
    /// Reads the file. Do this before the run, so that a mistake in it is reported at once.
    pub fn open(path: &Path, command: Command, accepts_this_run: bool) -> Result<AcceptedFile> {
        let may_be_used = accepts_this_run || path.try_exists()?;
        ensure!(may_be_used, "there is no file {}; add --accept to create it", path.display());
        Ok(AcceptedFile { path: path.to_owned(), command, entries: file::read(path)?, accepts_this_run })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether `--accept` was given.
    pub fn accepts_this_run(&self) -> bool {
        self.accepts_this_run
    }

    /// Compares the file with what the run `found`. With `--accept`, it adds that to the file and removes what is gone.
    ///
    /// `was_examined` says whether this run looked at a listed place, and would have seen the change there. If it did
    /// not, the entry is neither reported as gone nor removed. Leave what must never be accepted out of `found`.
    pub fn review(self, found: &[Occurrence], was_examined: impl Fn(&Listed) -> bool) -> Result<Review> {
        let happening: BTreeSet<_> =
            found.iter().flat_map(|it| it.identities().map(|identity| (identity, it.place.as_str()))).collect();
        let (still_there, gone): (Vec<_>, Vec<_>) = self
            .listed()
            .filter(was_examined)
            .partition(|listed| happening.contains(&(listed.identity(), listed.place.as_str())));
        if self.accepts_this_run {
            // An entry with a key takes over from each of these.
            let superseded = still_there.iter().filter(|listed| listed.key.is_none());
            self.rewrite(found, gone.iter().chain(superseded))?;
        }
        let accepted = found.iter().filter(|it| self.accepts_this_run || self.lists(it)).cloned().collect();
        Ok(Review { accepted, gone, is_written: self.accepts_this_run })
    }

    /// What the file lists for this command.
    pub fn listed(&self) -> impl Iterator<Item = Listed> {
        let own = self.entries.iter().filter(|((command, _), _)| *command == self.command);
        own.flat_map(|((_, identity), entry)| {
            let at = |place: &String| Listed {
                key: identity.key().cloned(),
                what: entry.what.clone(),
                place: place.clone(),
            };
            entry.places.iter().map(at)
        })
    }

    fn lists(&self, occurrence: &Occurrence) -> bool {
        let mut entries = occurrence.identities().filter_map(|identity| self.entries.get(&(self.command, identity)));
        entries.any(|entry| entry.places.contains(&occurrence.place))
    }

    fn rewrite<'l>(&self, found: &[Occurrence], removed: impl Iterator<Item = &'l Listed>) -> Result<()> {
        // Another run, or a person, may have changed the file since it was opened.
        let _lock = Lock::on(&self.path)?;
        let mut entries = file::read(&self.path)?;
        for Occurrence { key, what, place, in_version_1 } in found {
            let earlier = in_version_1.clone().and_then(|what| entries.get(&(self.command, Identity::Sentence(what))));
            let reason = earlier.filter(|earlier| earlier.places.contains(place)).map(|earlier| earlier.reason.clone());
            let entry = entries.entry((self.command, Identity::Key(key.clone()))).or_default();
            entry.what.clone_from(what);
            if entry.places.insert(place.clone()) {
                entry.add_reason(&reason.unwrap_or_default());
            }
        }
        for listed in removed {
            if let Some(entry) = entries.get_mut(&(self.command, listed.identity())) {
                entry.places.remove(&listed.place);
            }
        }
        entries.retain(|_, entry| !entry.places.is_empty());
        write_atomically(&self.path, file::text(&entries))
    }
}
