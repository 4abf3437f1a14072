//! The file's format: TOML, sorted, with one table for each thing that is accepted. `docs/accepting.md` describes it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use itertools::Itertools;
use planproof_files::{MAX_FILE_BYTES, read_text};
use serde::{Deserialize, Serialize};

use crate::command::Command;

const VERSION: i64 = 1;
const HEADING: &str = "# Differences and findings that planproof no longer fails on.\n\
                       # `--accept` rewrites this file. It keeps each `reason`, but no comment.\n";

/// By command, and by what happens.
pub(crate) type Entries = BTreeMap<(Command, String), Entry>;

#[derive(Debug, Default)]
pub(crate) struct Entry {
    reason: String,
    pub places: BTreeSet<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Document {
    version: i64,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    accepted: Vec<Table>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Table {
    command: Command,
    what: String,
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

pub(crate) fn read(path: &Path) -> Result<Entries> {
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
    ensure!(version == VERSION, "it has version {version}, and this planproof reads version {VERSION}");
    let document: Document = toml::from_str(text).map_err(with_line_number)?;

    // Merging two branches can leave one entry in the file twice.
    let mut entries = Entries::new();
    for Table { command, what, reason, places } in document.accepted {
        let entry = entries.entry((command, what)).or_default();
        let reasons = [std::mem::take(&mut entry.reason), reason];
        entry.reason = reasons.into_iter().filter(|reason| !reason.is_empty()).dedup().join("\n");
        entry.places.extend(places);
    }
    Ok(entries)
}

pub(crate) fn text(entries: &Entries) -> Result<String> {
    let table = |((command, what), entry): (&(Command, String), &Entry)| Table {
        command: *command,
        what: what.clone(),
        reason: entry.reason.clone(),
        places: entry.places.clone(),
    };
    let document = Document { version: VERSION, accepted: entries.iter().map(table).collect() };
    Ok(format!("{HEADING}{}", toml::to_string_pretty(&document)?))
}
