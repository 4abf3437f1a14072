//! Replacements for the lines of strings and keys.
//!
//! A replacement is a letter and a rank, such as `v07`, so it says nothing of the original but its place in order.
//! After the rank come samples of whatever else the plan's text depends on. Ranks differ, so these change no order.

use std::collections::{BTreeSet, HashMap};

use itertools::Itertools;
use planproof_cases::hcl;
use planproof_plan::secrets::{SecretSearch, distinctive_parts, is_distinctive};
use planproof_releases::is_printable;

use super::contents::Contents;
use crate::leaves::Uses;

/// One of the tags that Terraform turns into colours.
const COLOUR_TAG: &str = "[cyan]";
/// What is escaped in a string, an address or JSON.
const ESCAPED: [&str; 7] = ["\"", "\\", "${", "%{", "<", ">", "&"];
/// Those that [`letter`] chooses from.
const LETTERS: [char; 4] = ['K', 'k', 'v', 'ü'];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fidelity {
    /// Keeps equality, order, lines, edge whitespace, JSON, unprintable characters, and copies of secrets.
    Plain,
    /// Also keeps a sample of colour tags and escaped characters, and the keys and names that are public.
    Close,
}

/// `numbers` has the replacement of each number.
pub fn replacements(
    contents: &Contents,
    numbers: &HashMap<String, String>,
    fidelity: Fidelity,
) -> HashMap<String, String> {
    let labels = labels(contents);
    let is_secret = |words: &str, uses: &Uses| uses.as_secret && is_distinctive(words);
    let secrets = contents.words.iter().filter(|(words, uses)| is_secret(words, uses));
    let copies = Copies::of(secrets.map(|(words, _)| words).chain(&contents.secret_numbers).map(String::as_str));
    let copy_of = |secret: &str| match contents.secret_numbers.contains(secret) {
        true => format!("_{}", numbers[secret]),
        false => distinctive(&labels[secret]),
    };

    let replace = |(words, uses): (&String, &Uses)| {
        let label = &labels[words.as_str()];
        let mut replaced = if is_secret(words, uses) {
            distinctive(label)
        } else {
            label.clone() + &copies.within(words).map(copy_of).join("")
        };
        let unprintable: BTreeSet<char> = words.chars().filter(|&c| !is_printable(c)).collect();
        replaced.extend(unprintable.into_iter().flat_map(|c| [c, '_']));
        replaced.extend((uses.as_key && hcl::key(words) != *words).then_some('.'));
        if fidelity == Fidelity::Close {
            replaced.extend(has_tag(words).then_some(COLOUR_TAG));
            replaced.extend(ESCAPED.into_iter().filter(|escaped| words.contains(escaped)));
            replaced.extend(words.contains(|c: char| !c.is_ascii() && is_printable(c)).then_some('é'));
        }
        (words.clone(), replaced)
    };
    contents.words.iter().map(replace).collect()
}

/// Whether `words` is a label with nothing after it but more labels and samples.
pub fn is_replacement(words: &str) -> bool {
    let is_sample =
        |c: char| !is_printable(c) || "_.-é\u{fffd}".contains(c) || ESCAPED.iter().any(|text| text.contains(c));
    words.strip_prefix(LETTERS).is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
        && words.replace(COLOUR_TAG, "").chars().all(|c| LETTERS.contains(&c) || c.is_ascii_digit() || is_sample(c))
}

/// Finds copies of secrets as the audit does: encoded ones too, and the credentials inside a longer secret.
struct Copies<'c> {
    search: SecretSearch,
    by_pattern: HashMap<usize, &'c str>,
}

impl<'c> Copies<'c> {
    fn of(secrets: impl Iterator<Item = &'c str>) -> Self {
        let clues_to = |secret: &'c str| {
            let parts = distinctive_parts(secret).into_iter().map(|part| part.text);
            parts.chain([secret.to_owned()]).map(move |clue| (clue, secret))
        };
        let (clues, secrets): (Vec<String>, Vec<&str>) = secrets.flat_map(clues_to).unzip();
        let (search, patterns) = SecretSearch::numbered(clues.iter().map(String::as_str));
        Copies { search, by_pattern: patterns.into_iter().zip(secrets).collect() }
    }

    fn within(&self, words: &str) -> impl Iterator<Item = &'c str> {
        self.search.patterns_in(words).into_iter().map(|pattern| self.by_pattern[&pattern]).sorted().dedup()
    }
}

fn labels(contents: &Contents) -> HashMap<&str, String> {
    let width = contents.words.len().to_string().len();
    let label = |(words, rank): (&String, usize)| format!("{}{rank:0width$}", letter(words, &contents.landmarks));
    contents.words.keys().map(String::as_str).zip(contents.words.keys().zip(1..).map(label)).collect()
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
