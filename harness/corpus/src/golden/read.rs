//! Reads a golden file.

use std::collections::BTreeMap;
use std::iter::Peekable;
use std::str::FromStr;

use anyhow::{Context, Result, anyhow, bail, ensure};
use planproof_cases::printer::{Answer, Coloured, Crash, Printed};
use planproof_releases::{Product, Release};

use super::escape::unescape;
use super::model::{CASE_PREFIX, COLOUR_PREFIX, Golden, GoldenFile, HEADER, Provenance, RELEASES_PREFIX, VERSION};

/// Far more than have ever been released. Each gets a copy of its text.
const MAX_RELEASES: usize = 1000;

type Line<'t> = (usize, &'t str);

impl FromStr for GoldenFile {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<GoldenFile> {
        let mut lines = (1..).zip(text.lines()).peekable();
        match lines.next().and_then(|(_, line)| line.strip_prefix(HEADER)) {
            Some(VERSION) => {}
            Some(_) => bail!("this golden file is of a newer format; upgrade planproof"),
            None => bail!("a golden file starts with `{HEADER}{VERSION}`"),
        }
        let mut goldens = GoldenFile::default();
        while let Some((number, line)) = lines.find(|(_, line)| !line.is_empty()) {
            let name = line.strip_prefix(CASE_PREFIX).and_then(unescape);
            let name = name.with_context(|| format!("line {number}: expected `{CASE_PREFIX}CASE`"))?;
            let case = read_case(&mut lines)?;
            ensure!(goldens.0.insert(name, case).is_none(), "line {number}: this case is here twice");
        }
        Ok(goldens)
    }
}

fn read_case<'t>(lines: &mut Peekable<impl Iterator<Item = Line<'t>>>) -> Result<BTreeMap<Release, Golden>> {
    let names_releases = |(_, line): &Line<'_>| line.starts_with(RELEASES_PREFIX);
    let is_body = |line: &Line<'_>| !names_releases(line) && !line.1.starts_with(CASE_PREFIX);
    let mut goldens = BTreeMap::new();
    while lines.peek().is_some_and(names_releases) {
        let headings: Vec<_> = std::iter::from_fn(|| lines.next_if(names_releases)).collect();
        let body: Vec<_> = std::iter::from_fn(|| lines.next_if(is_body)).map(|(_, line)| line).collect();
        let body = body.join("\n");
        for (number, line) in headings {
            let read = read_entry(&line[RELEASES_PREFIX.len()..], body.trim_end_matches('\n'));
            let (releases, golden) = read.ok_or_else(|| anyhow!("line {number}: this entry is malformed"))?;
            ensure!(goldens.len() + releases.len() <= MAX_RELEASES, "line {number}: more than {MAX_RELEASES} releases");
            for release in releases {
                ensure!(goldens.insert(release, golden.clone()).is_none(), "line {number}: a release is here twice");
            }
        }
    }
    Ok(goldens)
}

fn read_entry(line: &str, body: &str) -> Option<(Vec<Release>, Golden)> {
    let (provenance, rest) =
        Provenance::ALL.into_iter().find_map(|known| Some((known, line.strip_prefix(known.words())?)))?;
    let (names, digest) = rest.split_once(COLOUR_PREFIX).unwrap_or((rest, ""));
    let answer = if let Some(panic) = body.strip_prefix(Answer::CRASH_PREFIX) {
        Answer::Crashed(Crash::from_panic(&unescape(panic)?))
    } else if let Some(reason) = body.strip_prefix(Answer::SKIP_PREFIX) {
        Answer::cannot_be_planned(unescape(reason)?)
    } else {
        let plain = if body == Answer::NOTHING { String::new() } else { unescape(body)? + "\n" };
        Answer::Printed(Printed::new(plain, Coloured::Digest(u32::from_str_radix(digest, 16).ok()?)))
    };
    let (mut product, mut releases) = (None, Vec::new());
    for word in names.split(' ') {
        match Product::ALL.into_iter().find(|product| product.id() == word) {
            Some(named) => product = Some(named),
            None => releases.push(Release::new(product?, word)?),
        }
    }
    Some((releases, Golden { provenance, answer }))
}
