//! Replacements for the lines of strings and keys.
//!
//! A replacement is a letter and a rank, such as `v07`, so it says nothing of the original but its place in order.
//! After the rank come samples of whatever else the plan's text depends on. Ranks differ, so these change no order.

use std::collections::{BTreeSet, HashMap};

use itertools::Itertools;
use planproof_cases::hcl;
use planproof_plan::is_distinctive;
use planproof_releases::is_printable;

use super::Fidelity;
use super::contents::{Contents, Uses};
use super::originals::{Originals, TRIES};

/// Tags that Terraform turns into colours.
const COLOUR_TAGS: [&str; 4] = ["[cyan]", "[magenta]", "[yellow]", "[bold]"];
/// What is escaped in a string, an address or JSON.
const ESCAPED: [&str; 7] = ["\"", "\\", "${", "%{", "<", ">", "&"];
/// The most digits that are tried before giving up.
const WIDEST: usize = 9;

pub fn replacements(contents: &Contents, originals: &Originals, fidelity: Fidelity) -> Option<HashMap<String, String>> {
    let labels = (1..=WIDEST).find_map(|width| labels(contents, originals, width))?;
    let is_secret = |(words, uses): &(&String, &Uses)| uses.as_secret && is_distinctive(words);
    let secrets = contents.words.iter().filter(is_secret).map(|(words, _)| words.as_str()).collect_vec();
    let tag = COLOUR_TAGS.into_iter().find(|tag| !originals.found_in(tag));

    let replace = |(words, uses): (&String, &Uses)| {
        let mut samples: Vec<String> = Vec::new();
        let copied = secrets.iter().filter(|secret| **secret != words && words.contains(**secret));
        samples.extend(copied.map(|secret| distinctive(&labels[secret])));
        let unprintable: BTreeSet<char> = words.chars().filter(|&c| !is_printable(c)).collect();
        samples.extend(unprintable.iter().map(|c| format!("{c}_")));
        if uses.as_key && hcl::key(words) != *words {
            samples.push(".".to_owned());
        }
        if fidelity == Fidelity::Close {
            samples.extend(tag.filter(|_| has_tag(words)).map(str::to_owned));
            samples.extend(ESCAPED.into_iter().filter(|escaped| words.contains(escaped)).map(str::to_owned));
            samples.extend(words.contains(|c: char| !c.is_ascii() && is_printable(c)).then(|| "é".to_owned()));
        }
        let label = &labels[words.as_str()];
        let start = if is_secret(&(words, uses)) { distinctive(label) } else { label.clone() };
        (words.clone(), start + &samples.concat())
    };
    Some(contents.words.iter().map(replace).collect())
}

fn labels<'a>(contents: &'a Contents, originals: &Originals, width: usize) -> Option<HashMap<&'a str, String>> {
    let mut ranks = 1..10_usize.pow(width as u32);
    let label = |words: &'a String| {
        let letter = letter(words, &contents.landmarks);
        let mut labels = ranks.by_ref().take(TRIES).map(|rank| format!("{letter}{rank:0width$}"));
        Some((
            words.as_str(),
            labels.find(|label| !originals.found_in(label) && !originals.found_in(&distinctive(label)))?,
        ))
    };
    contents.words.keys().map(label).collect()
}

/// A letter on the same side of each landmark as `words`.
fn letter(words: &str, landmarks: &BTreeSet<&str>) -> char {
    match words {
        _ if landmarks.contains("[") && words < "[" => 'K',
        _ if landmarks.contains("null") && words < "null" => 'k',
        _ if landmarks.contains("{") && words > "{" => 'ü',
        _ => 'v',
    }
}

/// Long enough for the audit to take a copy of it for a leak, and not for chance.
fn distinctive(label: &str) -> String {
    [label; 4].join("_")
}

fn has_tag(words: &str) -> bool {
    let is_tag = |name: &str| !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_');
    words.split('[').skip(1).any(|rest| rest.split_once(']').is_some_and(|(name, _)| is_tag(name)))
}
