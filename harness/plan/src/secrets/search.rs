//! Looks for many secrets at once, in time that grows only with the text that is searched.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Range;

use aho_corasick::{AhoCorasick, AhoCorasickKind};

use super::encodings::{self, Decoded};
use super::gzip::{self, Allowance, TooLarge};

/// What stands in place of a secret, here as in a plan's text.
pub const REDACTED: &str = "(sensitive value)";
/// Stands for a secret that somebody else has printed.
pub const WITHHELD: &str = "(secret withheld)";

/// How many encodings may lie on top of one another, such as JSON in base64 in a quoted string.
const MAX_LAYERS: usize = 4;
/// How many times gzip may lie inside gzip. Each has [`MAX_LAYERS`] of its own.
const MAX_PACKINGS: usize = 8;
/// Stands for a pattern where packed text is past the limits, so that any secret may be in it.
pub(super) const UNSEARCHED: usize = usize::MAX;
/// With fewer bytes than this besides its whitespace, a secret is only found with that whitespace.
const SHORTEST_RESPACED: usize = 8;
/// Fewer bytes than this turn up by chance when words are decoded as base64.
const SHORTEST_IN_BASE64: usize = 4;

/// Finds some given texts: as they are, with other spacing, escaped, URL-encoded, in base64 or in gzip.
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
        self.matches(text).iter().map(|found| found.pattern).filter(|pattern| *pattern != UNSEARCHED).collect()
    }

    /// `text` with [`REDACTED`] in place of each secret.
    pub fn redact<'t>(&self, text: &'t str) -> Cow<'t, str> {
        redacted(text, self.matches(text))
    }

    /// Like [`redact`](Self::redact), for a text that leaks. Its own [`REDACTED`] would read as if it did not.
    pub fn withhold(&self, text: &str) -> String {
        let pieces: Vec<_> = text.split(REDACTED).map(|piece| self.redact(piece).replace(REDACTED, WITHHELD)).collect();
        pieces.join(REDACTED)
    }

    pub(super) fn matches(&self, text: &str) -> Vec<Match> {
        let Some(automaton) = &self.automaton else { return Vec::new() };
        let (text, has_spaced_patterns) = (text.as_bytes(), self.has_spaced_patterns);
        let allowance = Allowance::for_text(text);
        Scan { automaton, has_spaced_patterns, allowance, packings: 0, unpacked: HashMap::new() }
            .layers(text, MAX_LAYERS)
    }
}

/// The search of one text.
struct Scan<'s> {
    automaton: &'s AhoCorasick,
    has_spaced_patterns: bool,
    allowance: Allowance,
    packings: usize,
    /// What [`Scan::packed`] gave for each run, since several decodings of a text come upon the same one.
    unpacked: HashMap<Vec<u8>, (usize, Vec<usize>)>,
}

impl Scan<'_> {
    fn layers(&mut self, text: &[u8], layers: usize) -> Vec<Match> {
        let automaton = self.automaton;
        if text.len() < automaton.min_pattern_len().min(gzip::SHORTEST) {
            return Vec::new();
        }
        let literal = |text: &[u8]| {
            let found = automaton.find_overlapping_iter(text);
            found.map(|found| Match { pattern: found.pattern().as_usize(), range: found.range() }).collect::<Vec<_>>()
        };
        let unspaced = encodings::without_whitespace(text);
        let compact = unspaced.as_ref().map_or(text, |unspaced| &unspaced.bytes);
        let mut matches = literal(compact);
        for run in gzip::runs_in(compact) {
            let (digits, patterns) = self.packed(&compact[run.clone()]);
            let end = run.start
                + digits
                + compact[run.start + digits..].iter().take(2).take_while(|byte| **byte == b'=').count();
            matches.extend(patterns.into_iter().map(|pattern| Match { pattern, range: run.start..end }));
        }
        if layers > 0 {
            let shortest = automaton.min_pattern_len().clamp(SHORTEST_IN_BASE64, gzip::SHORTEST);
            matches.extend(self.inside(encodings::from_base64(compact, shortest), layers));
        }
        if let Some(unspaced) = &unspaced {
            matches = traced_back(matches, unspaced);
            if self.has_spaced_patterns {
                matches.extend(literal(text));
            }
        }
        if layers > 0 {
            for decode in [encodings::from_escapes, encodings::from_url, encodings::from_url_query] {
                matches.extend(self.inside(decode(text), layers));
            }
        }
        matches
    }

    fn inside(&mut self, decoded: Option<Decoded>, layers: usize) -> Vec<Match> {
        decoded.map_or(Vec::new(), |decoded| traced_back(self.layers(&decoded.bytes, layers - 1), &decoded))
    }

    /// The length of the gzip at the start of `run`, and the patterns in it.
    fn packed(&mut self, run: &[u8]) -> (usize, Vec<usize>) {
        if self.allowance.is_spent() {
            return (run.len(), vec![UNSEARCHED]);
        }
        if let Some(known) = self.unpacked.get(run) {
            return known.clone();
        }
        let unpacked = if self.packings < MAX_PACKINGS { self.allowance.unpack(run) } else { Err(TooLarge) };
        let Ok(unpacked) = unpacked else { return (run.len(), vec![UNSEARCHED]) };
        self.packings += 1;
        let mut patterns: Vec<_> = self.layers(&unpacked.bytes, MAX_LAYERS).iter().map(|found| found.pattern).collect();
        self.packings -= 1;
        patterns.sort_unstable();
        patterns.dedup();
        self.unpacked.insert(run.to_vec(), (unpacked.digits, patterns.clone()));
        (unpacked.digits, patterns)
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
