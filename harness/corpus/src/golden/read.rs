//! Reads a golden file.

use std::collections::BTreeMap;
use std::iter::Peekable;
use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use planproof_cases::printer::{Answer, Coloured, Crash, Printed};
use planproof_releases::{Product, Release};

use super::escape::unescape;
use super::model::{
    CASE_PREFIX, COLOUR_PREFIX, Golden, GoldenFile, HEADER, HEADER_RELEASES, Provenance, RELEASES_PREFIX, VERSION,
};
use super::parts::{PARTS_PREFIX, read_parts};

/// Far more than have ever been released. Each gets a copy of its text.
const MAX_RELEASES: usize = 1000;

type Line<'t> = (usize, &'t str);

impl FromStr for GoldenFile {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<GoldenFile> {
        let mut lines = (1..).zip(text.lines()).peekable();
        let header = lines.next().and_then(|(_, line)| line.strip_prefix(HEADER));
        let header = header.map(str::trim_end).filter(|version| version.parse::<u32>().is_ok());
        let version = header.with_context(|| format!("a golden file starts with the line `{HEADER}{VERSION}`"))?;
        let mut goldens = GoldenFile::default();
        match version {
            "1" => {}
            VERSION => {
                let names = lines.next().and_then(|(_, line)| line.strip_prefix(HEADER_RELEASES));
                let names = names.with_context(|| format!("line 2: expected `{HEADER_RELEASES}`"))?;
                goldens.releases = names.split_whitespace().map(str::parse).try_collect().context("line 2")?;
                ensure!(goldens.releases.len() <= MAX_RELEASES, "line 2: more than {MAX_RELEASES} releases");
            }
            _ => bail!("this golden file is of a newer format; upgrade planproof"),
        }
        while let Some((number, line)) = lines.find(|(_, line)| !line.is_empty()) {
            let name = line.strip_prefix(CASE_PREFIX).and_then(unescape);
            let name = name.with_context(|| format!("line {number}: expected `{CASE_PREFIX}CASE`"))?;
            let case = read_case(&mut lines)?;
            ensure!(goldens.cases.insert(name, case).is_none(), "line {number}: this case is here twice");
        }
        if version == "1" {
            goldens.migrate_from_version_1();
        }
        Ok(goldens)
    }
}

fn read_case<'t>(lines: &mut Peekable<impl Iterator<Item = Line<'t>>>) -> Result<BTreeMap<Release, Golden>> {
    let names_releases = |(_, line): &Line<'_>| line.starts_with(RELEASES_PREFIX);
    let is_body = |line: &Line<'_>| !names_releases(line) && !line.1.starts_with(CASE_PREFIX);
    let mut goldens = BTreeMap::new();
    while lines.peek().is_some_and(|line| names_releases(line) && !line.1.starts_with(PARTS_PREFIX)) {
        let headings: Vec<_> = std::iter::from_fn(|| lines.next_if(names_releases)).collect();
        let body: Vec<_> = std::iter::from_fn(|| lines.next_if(is_body)).map(|(_, line)| line).collect();
        let body = body.join("\n");
        for (number, line) in headings {
            let entry = read_entry(&line[RELEASES_PREFIX.len()..], body.trim_end_matches('\n'));
            let (releases, golden) = entry.with_context(|| format!("line {number}: this entry is malformed"))?;
            for release in releases {
                ensure!(goldens.insert(release, golden.clone()).is_none(), "line {number}: a release is here twice");
                ensure!(goldens.len() <= MAX_RELEASES, "line {number}: more than {MAX_RELEASES} releases");
            }
        }
    }
    if lines.peek().is_some_and(names_releases) {
        let rest: Vec<_> = std::iter::from_fn(|| lines.next_if(|(_, line)| !line.starts_with(CASE_PREFIX))).collect();
        for (release, parts) in read_parts(&rest)? {
            goldens.entry(release).or_insert_with(|| Golden::new(Provenance::Binary, &Answer::UNKNOWN)).parts = parts;
        }
    }
    Ok(goldens)
}

/// `heading` is such as `recorded from terraform 1.9.2 1.9.6; colour 0a1b2c3d`.
fn read_entry(heading: &str, body: &str) -> Option<(Vec<Release>, Golden)> {
    let (provenance, rest) =
        Provenance::ALL.into_iter().find_map(|known| Some((known, heading.strip_prefix(known.words())?)))?;
    let (names, colour) = rest.split_once(COLOUR_PREFIX).unwrap_or((rest, ""));
    Some((read_releases(names)?, Golden::new(provenance, &read_answer(body, colour)?)))
}

fn read_answer(body: &str, colour: &str) -> Option<Answer> {
    Some(if let Some(panic) = body.strip_prefix(Answer::CRASH_PREFIX) {
        Answer::Crashed(Crash::from_panic(&unescape(panic)?))
    } else if let Some(reason) = body.strip_prefix(Answer::SKIP_PREFIX) {
        Answer::cannot_be_planned(unescape(reason)?)
    } else {
        let plain = if body == Answer::NOTHING { String::new() } else { unescape(body)? + "\n" };
        Answer::Printed(Printed::new(plain, Coloured::Digest(u32::from_str_radix(colour, 16).ok()?)))
    })
}

pub(super) fn read_releases(names: &str) -> Option<Vec<Release>> {
    let (mut product, mut releases) = (None, Vec::new());
    for word in names.split(' ') {
        match Product::ALL.into_iter().find(|product| product.id() == word) {
            Some(named) => product = Some(named),
            None => releases.push(Release::new(product?, word)?),
        }
    }
    (releases.len() <= MAX_RELEASES).then_some(releases)
}
