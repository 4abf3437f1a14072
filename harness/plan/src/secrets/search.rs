//! Looks for many secrets at once, in time that grows only with the text that is searched.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Range;

use aho_corasick::{AhoCorasick, AhoCorasickKind};

use super::encodings::{self, Decoded};

/// What stands in place of a secret, here as in a plan's text.
pub const REDACTED: &str = "(sensitive value)";

/// How many encodings may lie on top of one another, such as JSON in base64 in a quoted string.
const MAX_LAYERS: usize = 4;
/// With fewer bytes than this besides its whitespace, a secret is only found with that whitespace.
const SHORTEST_RESPACED: usize = 8;
/// Fewer bytes than this turn up by chance when words are decoded as base64.
const SHORTEST_IN_BASE64: usize = 4;

/// Finds some given texts: as they are, with other spacing, escaped, URL-encoded or in base64.
#[derive(Default)]
pub struct SecretSearch {
    automaton: Option<AhoCorasick>,
    /// Whether some pattern has kept its whitespace.
    has_spaced_patterns: bool,
}

pub(super) struct Match {
    pub pattern: usize,
    pub range: Range<usize>,
}

impl SecretSearch {
    /// Searches for exactly these texts, however short. Those that are only whitespace are left out.
    pub fn new<'t>(secrets: impl IntoIterator<Item = &'t str>) -> Self {
        Self::numbered(secrets.into_iter().filter(|secret| !secret.trim().is_empty())).0
    }

    /// Also returns the number of each secret's pattern. Secrets that differ only in their spacing share one.
    pub fn numbered<'t>(secrets: impl Iterator<Item = &'t str>) -> (Self, Vec<usize>) {
        let mut number_of: HashMap<Cow<'t, [u8]>, usize> = HashMap::new();
        let number = |secret: &'t str| {
            let next = number_of.len();
            *number_of.entry(pattern(secret)).or_insert(next)
        };
        let numbers = secrets.map(number).collect();
        let mut patterns = vec![&[][..]; number_of.len()];
        number_of.iter().for_each(|(pattern, number)| patterns[*number] = pattern);
        // The other kinds of automaton take longer to build than a plan takes to search.
        let build = || AhoCorasick::builder().kind(Some(AhoCorasickKind::NoncontiguousNFA)).build(&patterns);
        let search = SecretSearch {
            automaton: (!patterns.is_empty()).then(|| build().expect("the secrets are less than 2 GiB in all")),
            has_spaced_patterns: patterns.iter().any(|pattern| pattern.iter().any(u8::is_ascii_whitespace)),
        };
        (search, numbers)
    }

    pub fn is_in(&self, text: &str) -> bool {
        !self.matches(text).is_empty()
    }

    /// The number of the pattern of each copy in `text`, as [`numbered`](Self::numbered) gave it.
    pub fn patterns_in(&self, text: &str) -> Vec<usize> {
        self.matches(text).iter().map(|found| found.pattern).collect()
    }

    /// `text` with [`REDACTED`] in place of each secret.
    pub fn redact<'t>(&self, text: &'t str) -> Cow<'t, str> {
        redacted(text, self.matches(text))
    }

    pub(super) fn matches(&self, text: &str) -> Vec<Match> {
        self.matches_in_layers(text.as_bytes(), MAX_LAYERS)
    }

    fn matches_in_layers(&self, text: &[u8], layers: usize) -> Vec<Match> {
        let Some(automaton) = &self.automaton else { return Vec::new() };
        if text.len() < automaton.min_pattern_len() {
            return Vec::new();
        }
        let literal = |text: &[u8]| {
            let found = automaton.find_overlapping_iter(text);
            found.map(|found| Match { pattern: found.pattern().as_usize(), range: found.range() }).collect::<Vec<_>>()
        };
        let inside = |decoded: Option<Decoded>| match decoded {
            Some(decoded) => traced_back(self.matches_in_layers(&decoded.bytes, layers - 1), &decoded),
            None => Vec::new(),
        };

        let unspaced = encodings::without_whitespace(text);
        let compact = unspaced.as_ref().map_or(text, |unspaced| &unspaced.bytes);
        let mut matches = literal(compact);
        if layers > 0 {
            let shortest = automaton.min_pattern_len().max(SHORTEST_IN_BASE64);
            matches.extend(inside(encodings::from_base64(compact, shortest)));
        }
        if let Some(unspaced) = &unspaced {
            matches = traced_back(matches, unspaced);
            if self.has_spaced_patterns {
                matches.extend(literal(text));
            }
        }
        if layers > 0 {
            for decode in [encodings::from_escapes, encodings::from_url, encodings::from_url_query] {
                matches.extend(inside(decode(text)));
            }
        }
        matches
    }
}

fn pattern(secret: &str) -> Cow<'_, [u8]> {
    let secret = secret.trim().as_bytes();
    match encodings::without_whitespace(secret) {
        Some(unspaced) if unspaced.bytes.len() >= SHORTEST_RESPACED => unspaced.bytes.into(),
        _ => secret.into(),
    }
}

fn traced_back(matches: Vec<Match>, decoded: &Decoded) -> Vec<Match> {
    matches.into_iter().map(|found| Match { range: decoded.source_of(found.range), ..found }).collect()
}

pub(super) fn redacted(text: &str, mut matches: Vec<Match>) -> Cow<'_, str> {
    if matches.is_empty() {
        return text.into();
    }
    matches.sort_by_key(|found| found.range.start);
    let (mut redacted, mut done) = (Vec::new(), 0);
    for Match { range, .. } in matches {
        if range.start >= done {
            redacted.extend_from_slice(&text.as_bytes()[done..range.start]);
            redacted.extend_from_slice(REDACTED.as_bytes());
        }
        done = done.max(range.end);
    }
    redacted.extend_from_slice(&text.as_bytes()[done..]);
    String::from_utf8_lossy(&redacted).into_owned().into()
}
