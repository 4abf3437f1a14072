//! The named texts of a case's goldens. Releases differ in a few lines of a long text, so each line is kept once.
//!
//! ```text
//! --- parts recorded from terraform 1.5.7 1.9.2 opentofu 1.9.1
//! --- A is terraform 1.5.7
//! --- [step 1: the text of `apply`]
//! |a line that every release has
//! A|a line that only those of A have
//! --- [step 2: the text of `apply`] in A, as [step 1: the text of `apply`]
//! ```

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fmt::Write;
use std::sync::Arc;

use anyhow::{Context, Result};
use indexmap::{IndexMap, IndexSet};
use itertools::Itertools;
use planproof_releases::Release;
use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::escape::{escape, unescape};
use super::model::{Golden, RELEASES_PREFIX};
use super::read::read_releases;
use super::write::releases_in_short;

pub(super) const PARTS_PREFIX: &str = "--- parts recorded from ";
/// Ends a last line that has no line feed.
const NO_NEWLINE: &str = "‹end›";

type Group<'g> = BTreeSet<&'g Release>;
type Parts = BTreeMap<String, Arc<str>>;

pub(super) fn write_parts(goldens: &BTreeMap<Release, Golden>) -> String {
    let all: Group =
        goldens.iter().filter(|(_, golden)| !golden.parts.is_empty()).map(|(release, _)| release).collect();
    let mut groups: IndexSet<Group> = IndexSet::new();
    let mut label = |group: &_, around: &_| {
        if group == around { String::new() } else { letters(groups.insert_full(Group::clone(group)).0) }
    };
    let (mut body, mut earlier) = (String::new(), HashMap::new());
    for name in goldens.values().flat_map(|golden| golden.parts.keys()).sorted().dedup() {
        let texts =
            goldens.iter().filter_map(|(release, golden)| Some((release, &**golden.parts.get(name)?))).collect_vec();
        let having: Group = texts.iter().map(|(release, _)| *release).collect();
        let among = Some(label(&having, &all)).filter(|label| !label.is_empty()).map(|label| format!(" in {label}"));
        _ = write!(body, "{RELEASES_PREFIX}[{}]{}", escape(name), among.unwrap_or_default());
        match *earlier.entry(texts.clone()).or_insert(name) {
            first if first != name => _ = writeln!(body, ", as [{}]", escape(first)),
            _ => {
                body.push('\n');
                for (line, group) in merged(&texts) {
                    let (text, end) = line.strip_suffix('\n').map_or((line, NO_NEWLINE), |text| (text, ""));
                    _ = writeln!(body, "{}|{}{end}", label(&group, &having), escape(text));
                }
            }
        }
    }
    let legend = groups.iter().enumerate().map(|(index, group)| {
        format!("{RELEASES_PREFIX}{} is {}\n", letters(index), releases_in_short(group.iter().copied()))
    });
    let heading = (!all.is_empty()).then(|| format!("{PARTS_PREFIX}{}\n", releases_in_short(all)));
    heading.into_iter().chain(legend).chain([body]).collect()
}

/// The lines of all the texts in one order, each with the releases that have it. Each text is fitted to those before it.
fn merged<'t>(texts: &[(&'t Release, &'t str)]) -> Vec<(&'t str, Group<'t>)> {
    let mut distinct = IndexMap::<&str, Group>::new();
    texts.iter().for_each(|(release, text)| _ = distinct.entry(text).or_default().insert(release));
    let mut lines: Vec<(&str, Group)> = Vec::new();
    for (text, group) in distinct {
        let (old, new) = (lines.iter().map(|(line, _)| *line).collect_vec(), text.split_inclusive('\n').collect_vec());
        let mut kept = std::mem::take(&mut lines).into_iter();
        for (tag, of_old, of_new) in
            capture_diff_slices(Algorithm::Patience, &old, &new).iter().map(|op| op.as_tag_tuple())
        {
            for (line, mut having) in kept.by_ref().take(of_old.len()) {
                having.extend(group.iter().filter(|_| tag == DiffTag::Equal));
                lines.push((line, having));
            }
            lines.extend(new[of_new].iter().filter(|_| tag != DiffTag::Equal).map(|line| (*line, group.clone())));
        }
    }
    lines
}

/// A to Z, then AA.
fn letters(index: usize) -> String {
    let earlier = if index < 26 { String::new() } else { letters(index / 26 - 1) };
    format!("{earlier}{}", char::from(b'A' + (index % 26) as u8))
}

/// `lines` are numbered, and begin with the line that names the releases.
pub(super) fn read_parts(lines: &[(usize, &str)]) -> Result<BTreeMap<Release, Parts>> {
    let malformed = |number: usize| move || format!("line {number}: this entry is malformed");
    let mut groups = HashMap::new();
    let mut parts = BTreeMap::<Release, Parts>::new();
    for section in lines.chunk_by(|_, (_, next)| !next.starts_with(RELEASES_PREFIX)) {
        let (number, heading) = section[0];
        let Some(part) = heading.strip_prefix("--- [") else {
            let named = heading
                .strip_prefix(PARTS_PREFIX)
                .map(|names| ("", names))
                .or(heading[RELEASES_PREFIX.len()..].split_once(" is "));
            let group =
                named.and_then(|(label, names)| Some((label, read_releases(names)?))).filter(|_| section.len() == 1);
            groups.extend([group.with_context(malformed(number))?]);
            continue;
        };
        let (part, same) = part
            .strip_suffix(']')
            .and_then(|it| it.split_once(", as ["))
            .map_or((part, None), |(part, same)| (part, Some(same)));
        let (name, among) = part.rsplit_once(']').with_context(malformed(number))?;
        let having = groups.get(among.trim_start_matches(" in ")).with_context(malformed(number))?;
        let body = section[1..].iter().filter(|(_, line)| !line.is_empty());
        let body: Vec<_> = body
            .map(|(number, line)| {
                line.split_once('|').filter(|(label, _)| groups.contains_key(label)).with_context(malformed(*number))
            })
            .try_collect()?;
        let labels = body.iter().map(|(label, _)| *label).dedup().unique().collect_vec();
        let mut by_labels = HashMap::new();
        for release in having {
            let own_labels = labels.iter().copied().filter(|label| groups[label].contains(release)).collect_vec();
            let own = parts.entry(release.clone()).or_default();
            let text = match same {
                Some(same) => unescape(same).and_then(|same| own.get(&same).cloned()),
                None => by_labels.entry(own_labels).or_insert_with_key(|labels| text_of(&body, labels)).clone(),
            };
            own.extend([unescape(name).zip(text).with_context(malformed(number))?]);
        }
    }
    Ok(parts)
}

fn text_of(body: &[(&str, &str)], labels: &[&str]) -> Option<Arc<str>> {
    let mut text = String::new();
    for (_, line) in body.iter().filter(|(label, _)| label.is_empty() || labels.contains(label)) {
        text.extend(line.strip_suffix(NO_NEWLINE).map_or([line, "\n"], |line| [line, ""]));
    }
    unescape(&text).map(Arc::from)
}
