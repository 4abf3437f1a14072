//! The corpus and goldens that the program carries, for use outside a checkout.

use std::collections::HashSet;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result};
use flate2::read::GzDecoder;
use planproof_binaries::Scratch;
use planproof_corpus::SCENARIOS;
use tar::Archive;

const ARCHIVE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/bundled.tar.gz"));

/// Scenarios are most of the files, so only the groups that `filters` can select from are written.
pub fn unpack(filters: &[String]) -> Result<Scratch> {
    let scratch = Scratch::new()?;
    unpack_into(scratch.path(), filters).context("cannot unpack the built-in corpus")?;
    Ok(scratch)
}

fn unpack_into(folder: &Path, filters: &[String]) -> io::Result<()> {
    let mut bytes = Vec::new();
    GzDecoder::new(ARCHIVE).read_to_end(&mut bytes)?;
    // A group is written whole, because `check` compares the generated one with its generator.
    let mut groups = HashSet::new();
    for entry in Archive::new(bytes.as_slice()).entries()? {
        let path = String::from_utf8_lossy(&entry?.path_bytes()).into_owned();
        if filters.is_empty() || filters.iter().any(|filter| path.contains(filter)) {
            groups.extend(group_of_scenarios(&path).map(str::to_owned));
        }
    }
    for entry in Archive::new(bytes.as_slice()).entries()? {
        let mut entry = entry?;
        if group_of_scenarios(&String::from_utf8_lossy(&entry.path_bytes())).is_none_or(|group| groups.contains(group))
        {
            entry.unpack_in(folder)?;
        }
    }
    Ok(())
}

/// The folder below `corpus/scenarios/` or `golden/scenarios/` that `path` is in.
fn group_of_scenarios(path: &str) -> Option<&str> {
    match path.split('/').collect::<Vec<_>>()[..] {
        [_, SCENARIOS, group, ..] => Some(group),
        _ => None,
    }
}
