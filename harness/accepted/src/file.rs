//! The file's format: TOML, sorted, with one table for each thing that is accepted. `docs/accepting.md` describes it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use itertools::Itertools;
use planproof_files::{MAX_FILE_BYTES, read_text};
use serde::Deserialize;

use crate::command::Command;
use crate::key::Key;
use crate::occurrence::Identity;

const VERSION: i64 = 2;
const HEADING: &str = "# Differences and findings that planproof no longer fails on.\n\
                       # `--accept` rewrites this file. It keeps each `reason`, but no comment.\n";

pub(crate) type Entries = BTreeMap<(Command, Identity), Entry>;

#[derive(Debug, Default)]
pub(crate) struct Entry {
    pub what: String,
    pub reason: String,
    pub places: BTreeSet<String>,
}

impl Entry {
    pub fn add_reason(&mut self, reason: &str) {
        if self.reason.is_empty() {
            self.reason = reason.to_owned();
        } else if !self.reason.contains(reason) {
            self.reason += &format!("\n{reason}");
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Document {
    #[serde(rename = "version")]
    _version: i64,
    #[serde(default)]
    accepted: Vec<Table>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Table {
    command: Command,
    what: String,
    /// Version 1 had no keys. Such an entry stays as it is until a run finds its change and gives it one.
    key: Option<Key>,
    #[serde(default)]
    reason: String,
    #[serde(rename = "where")]
    places: BTreeSet<String>,
}

/// Read first, so that a file of another version is refused for that, and not for its contents.
#[derive(Deserialize)]
struct Versioned {
    version: i64,
}

/// A file that does not exist has no entries.
pub(crate) fn read(path: &Path) -> Result<Entries> {
    if !path.try_exists().with_context(|| format!("cannot read {}", path.display()))? {
        return Ok(Entries::new());
    }
    // A checkout on Windows changes the line endings inside multi-line strings too.
    let text = read_text(path, MAX_FILE_BYTES)?.replace("\r\n", "\n");
    parse(&text).with_context(|| format!("{} is not a file that --accept wrote", path.display()))
}

fn parse(text: &str) -> Result<Entries> {
    if text.trim().is_empty() {
        return Ok(Entries::new());
    }
    // The parser's own message quotes the line, and a file given by mistake may be a plan with secrets in it.
    let with_line_number = |error: toml::de::Error| {
        let before = &text.as_bytes()[..error.span().map_or(0, |span| span.start.min(text.len()))];
        anyhow!("line {}: {}", before.split(|&byte| byte == b'\n').count(), error.message())
    };
    let Versioned { version } = toml::from_str(text).map_err(with_line_number)?;
    ensure!((1..=VERSION).contains(&version), "it has version {version}, and this planproof reads up to {VERSION}");
    let document: Document = toml::from_str(text).map_err(with_line_number)?;

    // Merging two branches can leave one entry in the file twice.
    let mut entries = Entries::new();
    for Table { command, what, key, reason, places } in document.accepted {
        let entry = entries.entry((command, Identity::of(key.as_ref(), &what))).or_default();
        entry.what = what;
        entry.add_reason(&reason);
        entry.places.extend(places);
    }
    Ok(entries)
}

pub(crate) fn text(entries: &Entries) -> String {
    let mut text = format!("{HEADING}version = {VERSION}\n");
    let quoted = |text: &str| toml::Value::from(text);
    for ((command, identity), entry) in entries.iter().sorted_by_key(|((command, _), entry)| (command, &entry.what)) {
        text += &format!("\n[[accepted]]\ncommand = \"{}\"\nwhat = {}\n", command.name(), quoted(&entry.what));
        text.extend(identity.key().map(|key| format!("key = {}\n", key.to_toml())));
        // With a line for each place, two branches that add places seldom conflict.
        let places = entry.places.iter().map(|place| format!("    {},\n", quoted(place))).join("");
        text += &format!("reason = {}\nwhere = [\n{places}]\n", quoted(&entry.reason));
    }
    text
}
