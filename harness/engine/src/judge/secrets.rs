//! The secrets of one case, and how often a text shows each.
//!
//! The audit asks whether a plan's text is true to its JSON. This asks less of the text, so that it holds for a build
//! that prints anything anywhere: does a secret turn up more often than the release's known faults account for?

use std::collections::BTreeMap;
use std::ops::Range;

use anyhow::Result;
use itertools::chain;
use planproof_plan::secrets::{SecretSearch, SensitiveValues, WITHHELD, distinctive_parts, is_distinctive};
use planproof_plan::{Plan, Schemas, Subject};
use planproof_releases::{Behaviour, Release};
use planproof_renderer::{Settings, print, print_every_variant};

/// A text of this length that is more than a word does not turn up by chance.
const SHORTEST_TELLING: usize = 6;
/// A shorter secret is equal to too many public values of other cases.
const SHORTEST_AMONG_STRANGERS: usize = 4;

#[derive(Clone, Debug)]
pub struct Secret {
    pub text: String,
    /// The attribute of a resource that has it.
    pub attribute: String,
    /// In how many lines the release is known to show it. That is not known of a release that is not modelled.
    pub known_lines: Option<usize>,
    /// Whether even a faultless text shows it, because the case also has it in a place that is not marked.
    pub is_public: bool,
    pub is_leaked: bool,
}

/// Finds some secrets in any text.
pub(crate) struct Detector<'s> {
    /// Those that are telling are looked for inside other text, and in other encodings.
    telling: SecretSearch,
    others: Vec<&'s str>,
}

impl Secret {
    /// The secrets of a plan of one case.
    pub fn all_in(plan: &Plan<'_>, schemas: &Schemas, release: &Release) -> Result<Vec<Secret>> {
        let mut attributes = BTreeMap::new();
        for owner in SensitiveValues::of(plan, Some(schemas)).owners() {
            let is_resource = matches!(owner.subject, Some(Subject::Change(_) | Subject::Drift(_)));
            for value in &owner.values {
                let attribute = value.keys.first().filter(|_| is_resource).map(ToString::to_string).unwrap_or_default();
                let lines = value.text.lines().map(|line| line.trim().to_owned());
                let parts = distinctive_parts(&value.text).into_iter().map(|part| part.text);
                attributes.extend(chain!(lines, parts).map(|text| (text, attribute.clone())));
            }
            attributes.extend(
                owner.keys.iter().filter(|key| is_distinctive(key)).map(|key| (key.to_string(), String::new())),
            );
        }
        attributes.retain(|text, _| text.contains(char::is_alphanumeric) && text != "null");
        if attributes.is_empty() {
            return Ok(Vec::new());
        }
        let faithful = print(plan, schemas, &Settings::new(Behaviour::faithful()))?.text;
        let settings = release.is_modelled().then(|| Settings::new(Behaviour::of(release)));
        let known = settings.map(|settings| print_every_variant(plan, schemas, &settings)).transpose()?;
        let secret = |(text, attribute): (String, String)| {
            let detector = Detector::of([text.as_str()]);
            let known_lines = known.iter().flatten().map(|variant| detector.lines_in(&variant.text)).max();
            Secret { known_lines, is_public: detector.is_in(&faithful), is_leaked: false, attribute, text }
        };
        Ok(attributes.into_iter().map(secret).collect())
    }

    /// Whether it can be told from what other cases print.
    pub(crate) fn stands_out(&self) -> bool {
        !self.is_public && self.text.len() >= SHORTEST_AMONG_STRANGERS && !["true", "false"].contains(&&*self.text)
    }
}

impl<'s> Detector<'s> {
    pub fn of(secrets: impl IntoIterator<Item = &'s str>) -> Detector<'s> {
        let (telling, others): (Vec<_>, _) = secrets.into_iter().partition(|secret| is_telling(secret));
        Detector { telling: SecretSearch::new(telling), others }
    }

    pub fn is_in(&self, text: &str) -> bool {
        self.telling.is_in(text) || self.others.iter().any(|secret| !as_whole_value(secret, text).is_empty())
    }

    /// A secret that is broken over several lines counts as one.
    pub fn lines_in(&self, text: &str) -> usize {
        if self.is_in(text) { text.lines().filter(|line| self.is_in(line)).count().max(1) } else { 0 }
    }

    pub fn withhold_from(&self, text: &mut String) {
        if self.telling.is_in(text) {
            *text = self.telling.withhold(text);
        }
        for secret in &self.others {
            as_whole_value(secret, text).into_iter().rev().for_each(|range| text.replace_range(range, WITHHELD));
        }
    }
}

pub(super) fn is_telling(secret: &str) -> bool {
    is_distinctive(secret) || secret.len() >= SHORTEST_TELLING && !secret.chars().all(char::is_alphabetic)
}

/// Where `secret` is in quotes, or stands as a value does in a plan or a log.
fn as_whole_value(secret: &str, text: &str) -> Vec<Range<usize>> {
    let is_whole = |range: &Range<usize>| {
        let (before, after) = (&text[..range.start], &text[range.end..]);
        let ends_line = after.is_empty() || after.starts_with(['\r', '\n']);
        match before.chars().next_back() {
            Some(quote @ ('"' | '\'')) => after.trim_start_matches('\\').starts_with(quote),
            _ if ["=", "= ", "> ", "+ ", "- "].iter().any(|start| before.ends_with(start)) => {
                ends_line || after.starts_with([',', ' ', '\x1b'])
            }
            None | Some(' ' | '\n') => ends_line && (secret.len() >= SHORTEST_TELLING || before.ends_with(": ")),
            Some(_) => false,
        }
    };
    text.match_indices(secret).map(|(start, _)| start..start + secret.len()).filter(is_whole).collect()
}
