//! Writes goldens: from real binaries, or from the renderer where no binary has spoken.

use std::collections::HashSet;

use anyhow::{Context, Result};
use planproof_files::write_atomically;
use planproof_releases::{Behaviour, Release, listed_releases};

use crate::{CaseFile, Expected, Golden, Goldens, Source, predict};

/// Gives the selected cases the renderer's text for every release that no binary has recorded.
pub fn bless(file: &mut CaseFile) -> Result<()> {
    let mut goldens = file.goldens.clone();
    fill_from_renderer(file, &mut goldens, |existing| existing.source == Source::Renderer);
    let cases = case_names(file);
    let is_recorded = |golden: &Golden| golden.source == Source::Binary;
    goldens.0.retain(|name, goldens| cases.contains(name) || goldens.values().any(is_recorded));
    save(file, goldens)
}

/// Stores what binaries did, by case name and release. Releases still without a golden get the renderer's.
pub fn record(file: &mut CaseFile, seen: impl IntoIterator<Item = (String, Release, Expected)>) -> Result<()> {
    let mut goldens = file.goldens.clone();
    for (name, release, expected) in seen {
        goldens.0.entry(name).or_default().insert(release, Golden { source: Source::Binary, expected });
    }
    fill_from_renderer(file, &mut goldens, |_| false);
    let cases = case_names(file);
    goldens.0.retain(|name, _| cases.contains(name));
    save(file, goldens)
}

fn fill_from_renderer(file: &CaseFile, goldens: &mut Goldens, may_replace: fn(&Golden) -> bool) {
    for entry in file.entries() {
        let own = goldens.0.entry(entry.case.name.clone()).or_default();
        let releases: Vec<_> = listed_releases().chain(own.keys().cloned()).collect();
        for release in releases {
            if own.get(&release).is_none_or(may_replace) {
                let expected = Expected::of(&predict(entry.case, Behaviour::of(&release)));
                own.insert(release, Golden { source: Source::Renderer, expected });
            }
        }
    }
}

fn case_names(file: &CaseFile) -> HashSet<&String> {
    file.cases.iter().map(|parsed| &parsed.case.name).collect()
}

fn save(file: &mut CaseFile, goldens: Goldens) -> Result<()> {
    let outside = || format!("{} is outside the corpus; move it into corpus/ to give it a golden", file.name);
    let path = file.golden_path.as_ref().with_context(outside)?;
    if goldens != file.goldens {
        write_atomically(path, goldens.to_string())?;
        file.goldens = goldens;
    }
    Ok(())
}
