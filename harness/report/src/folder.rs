//! Report folders: writing one, reading one back, and joining those of a run's shards.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use planproof_display::{shell_word, visible};
use planproof_files::{MAX_FILE_BYTES, ensure_replaceable, read_text, write_atomically};

use crate::model::{Results, Shard};
use crate::{json, junit, markdown, page};

const RESULTS_FILE: &str = "results.json";

/// How many missing shards an error lists.
const MISSING_NAMED: usize = 20;

impl Results {
    /// Writes `index.html`, `junit.xml`, `summary.md` and `results.json` into `folder`, creating it if need be.
    pub fn write(&self, folder: &Path) -> Result<()> {
        self.validate()?;
        check_folder(folder)?;
        let problems = self.problems();
        // The results come last, so that a folder which can be merged is complete.
        let files = [
            ("index.html", page::write(self, &problems)?),
            ("junit.xml", junit::write(self, &problems.failing)?),
            ("summary.md", markdown::write(self, &problems)),
            (RESULTS_FILE, json::write(self, &problems.failing)?),
        ];
        files.iter().try_for_each(|(name, contents)| write_atomically(&folder.join(name), contents))
    }

    /// Reads what [`Results::write`] left in `folder`.
    pub fn read(folder: &Path) -> Result<Results> {
        let path = folder.join(RESULTS_FILE);
        json::read(&read_text(&path, MAX_FILE_BYTES)?)
            .and_then(|results| results.validate().map(|()| results))
            .with_context(|| format!("cannot read {} as the results of `planproof matrix`", path.display()))
    }

    fn validate(&self) -> Result<()> {
        if let Some(shard) = self.shard {
            ensure!(shard.is_valid(), "there can be no shard {shard}");
        }
        if let Some(case) = self.cases.iter().find(|case| case.cells.len() != self.releases.len()) {
            bail!("{} has {} cells for {} releases", visible(&case.name), case.cells.len(), self.releases.len());
        }
        Ok(())
    }

    /// What every shard of one run has in common, each as a verb and its object.
    fn settings(&self) -> [(&'static str, String); 3] {
        let filters = self.filters.iter().sorted().dedup().map(|filter| shell_word(filter)).join(" ");
        let baseline = self.baseline.as_ref().map(|baseline| format!("the baseline {}", baseline.name));
        [
            ("ran", self.releases.iter().map(|release| &release.name).join(", ")),
            (
                "selected",
                if filters.is_empty() { "every case".to_owned() } else { format!("the cases that match {filters}") },
            ),
            ("compared with", baseline.unwrap_or_else(|| "the goldens".to_owned())),
        ]
    }
}

/// Fails if writing a report into `folder` would replace a file that is not from an earlier report.
pub fn check_folder(folder: &Path) -> Result<()> {
    for (name, before, after) in
        [("index.html", "<title>", ": "), ("junit.xml", " name=\"", "\" "), ("summary.md", "## ", ": ")]
    {
        let has_heading =
            |text: &str| ["matrix", "viewer"].iter().any(|it| text.contains(&format!("{before}planproof {it}{after}")));
        ensure_replaceable(&folder.join(name), has_heading)?;
    }
    ensure_replaceable(&folder.join(RESULTS_FILE), |text| json::read(text).is_ok())
}

/// Joins the folders of all the shards of one run, given in any order. The cases come out sorted by name.
///
/// A shard that is missing, given twice or from another run is an error. A run without shards is its own only shard.
pub fn merge(folders: &[impl AsRef<Path>]) -> Result<Results> {
    let parts: Vec<Part> = folders.iter().map(|folder| Part::read(folder.as_ref())).try_collect()?;
    check_complete(&parts)?;

    let mut merged = Results::default();
    for Part { results, .. } in parts.into_iter().sorted_by_key(|part| part.shard.index) {
        merged.releases = results.releases;
        merged.filters = results.filters;
        merged.baseline = results.baseline;
        merged.viewer = results.viewer;
        merged.differences.extend(results.differences);
        merged.faults.extend(results.faults);
        merged.no_longer_happening.extend(results.no_longer_happening);
        merged.cases.extend(results.cases);
    }
    merged.differences = merged.differences.into_iter().unique_by(|difference| difference.name.clone()).collect();
    merged.faults = merged.faults.into_iter().unique_by(|fault| fault.name.clone()).collect();
    merged.cases.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(merged)
}

struct Part<'a> {
    folder: &'a Path,
    shard: Shard,
    results: Results,
}

impl<'a> Part<'a> {
    fn read(folder: &'a Path) -> Result<Part<'a>> {
        let results = Results::read(folder)?;
        Ok(Part { folder, shard: results.shard.unwrap_or(Shard { index: 1, count: 1 }), results })
    }

    fn label(&self) -> String {
        format!("shard {} in {}", self.shard, self.folder.display())
    }
}

fn check_complete(parts: &[Part]) -> Result<()> {
    let first = parts.first().context("there are no folders to merge")?;
    let count = first.shard.count;
    let mut shards = BTreeMap::new();
    let mut cases = BTreeMap::new();
    for part in parts {
        let mismatch = |other: &Part| format!("{} is not from the same run as {}", part.label(), other.label());
        ensure!(part.shard.count == count, mismatch(first));
        for ((verb, own), (_, expected)) in part.results.settings().iter().zip(&first.results.settings()) {
            ensure!(own == expected, "{}: it {verb} {}, not {}", mismatch(first), visible(own), visible(expected));
        }
        if let Some(other) = shards.insert(part.shard.index, part.folder) {
            bail!("shard {} is given twice: {} and {}", part.shard, other.display(), part.folder.display());
        }
        for case in &part.results.cases {
            if let Some(other) = cases.insert(&case.name, part) {
                bail!("{}: both contain {}", mismatch(other), visible(&case.name));
            }
        }
    }

    let mut missing = (1..=count).filter(|index| !shards.contains_key(index)).map(|index| Shard { index, count });
    match count - shards.len() {
        0 => Ok(()),
        1 => bail!("shard {} is missing", missing.join("")),
        number => bail!("{number} shards are missing, among them {}", missing.take(MISSING_NAMED).join(", ")),
    }
}
