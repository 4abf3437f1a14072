//! Internal to planproof: the file of accepted differences and findings, which `matrix`, `audit` and `compare` share.
//!
//! A command describes each thing that would fail its run as an [`Occurrence`]. [`AcceptedFile::review`] then says
//! which of them the file lists, and which of the file's entries no longer happen.

mod command;
mod file;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use planproof_display::visible;
use planproof_files::write_atomically;

pub use crate::command::Command;
use crate::file::{Entries, Entry};

/// One difference or finding, at one place.
///
/// Both texts go into the file, so neither may contain a sensitive value or a hash of one. Both must be the same in
/// every run that sees the same thing, and must be narrow enough that anything else gives other texts.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Occurrence {
    /// What happens, for a reviewer. Occurrences with the same text are one entry of the file, with one reason.
    pub what: String,
    /// Where it happens: a case, a resource's attribute, or a root configuration.
    pub place: String,
}

/// The file given with `--accepted`.
#[derive(Debug)]
pub struct AcceptedFile {
    path: PathBuf,
    command: Command,
    entries: Entries,
    /// Whether `--accept` was given.
    accepts_this_run: bool,
}

/// What the file says about one run.
#[derive(Debug, Default)]
pub struct Review {
    accepted: BTreeSet<Occurrence>,
    /// What the file lists, the run looked at, and no longer happens.
    pub gone: Vec<Occurrence>,
    /// Whether the file was rewritten, in which case it no longer lists what is gone.
    pub is_written: bool,
}

impl AcceptedFile {
    /// Reads the file. Do this before the run, so that a mistake in it is reported at once.
    pub fn open(path: &Path, command: Command, accepts_this_run: bool) -> Result<AcceptedFile> {
        let exists = path.try_exists()?;
        ensure!(exists || accepts_this_run, "there is no file {}; add --accept to create it", path.display());
        let entries = if exists { file::read(path)? } else { Entries::new() };
        Ok(AcceptedFile { path: path.to_owned(), command, entries, accepts_this_run })
    }

    /// Compares the file with what the run `found`, and with `--accept` rewrites it to list exactly that.
    ///
    /// `was_examined` says whether the run could have seen a listed occurrence. One that it could not, because of a
    /// filter for instance, is neither reported as gone nor removed.
    pub fn review(mut self, found: &[Occurrence], was_examined: impl Fn(&Occurrence) -> bool) -> Result<Review> {
        let found: BTreeSet<Occurrence> = found.iter().cloned().collect();
        let (listed, mut gone): (Vec<_>, Vec<_>) = self.listed().partition(|listed| found.contains(listed));
        gone.retain(was_examined);
        if !self.accepts_this_run {
            return Ok(Review { accepted: listed.into_iter().collect(), gone, is_written: false });
        }
        for Occurrence { what, place } in &gone {
            self.entry(what).places.remove(place);
        }
        for Occurrence { what, place } in &found {
            self.entry(what).places.insert(place.clone());
        }
        self.entries.retain(|_, entry| !entry.places.is_empty());
        write_atomically(&self.path, file::text(&self.entries)?)?;
        Ok(Review { accepted: found, gone, is_written: true })
    }

    /// What the file lists for this command.
    pub fn listed(&self) -> impl Iterator<Item = Occurrence> {
        let own = self.entries.iter().filter(|((command, _), _)| *command == self.command);
        own.flat_map(|((_, what), entry)| {
            entry.places.iter().map(|place| Occurrence { what: what.clone(), place: place.clone() })
        })
    }

    fn entry(&mut self, what: &str) -> &mut Entry {
        self.entries.entry((self.command, what.to_owned())).or_default()
    }
}

impl Review {
    pub fn accepts(&self, occurrence: &Occurrence) -> bool {
        self.accepted.contains(occurrence)
    }

    /// One sentence for each entry that no longer happens at some of its places, safe for a terminal.
    pub fn gone_in_words(&self) -> Vec<String> {
        let mut places: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
        for Occurrence { what, place } in &self.gone {
            places.entry(what).or_default().push(place);
        }
        let remedy = if self.is_written { "it was removed from the file" } else { "--accept removes it from the file" };
        let sentence = |(what, places): (&str, Vec<&str>)| {
            let others = if places.len() > 1 { format!(" and {} more", places.len() - 1) } else { String::new() };
            let title = what.lines().next().unwrap_or_default();
            format!("accepted, but no longer happens at {}{others}: {} ({remedy})", visible(places[0]), visible(title))
        };
        places.into_iter().map(sentence).collect()
    }
}
