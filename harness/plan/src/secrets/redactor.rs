//! Removes every sensitive value from any text, however ordinary the value is.
//!
//! [`Secrets`](super::Secrets) must be sure of a copy, since it raises an alarm. This errs towards hiding.

use std::collections::BTreeSet;

use super::marks::SensitiveValues;
use super::parts::distinctive_parts;
use super::search::{REDACTED, SecretSearch};

/// A shorter secret is found inside too many innocent words, so it is only hidden where it is a whole value.
const SHORTEST_SEARCHED: usize = 4;
/// The words after which a plan or a diagnostic shows a number or a key without quotes.
const BEFORE_A_VALUE: [&str; 6] = ["=", "->", "+", "-", "~", "is"];

#[derive(Default)]
pub struct Redactor {
    search: SecretSearch,
    short: BTreeSet<String>,
    /// The keys of sensitive maps. They are often ordinary words, so they are only hidden beside a secret.
    keys: BTreeSet<String>,
}

impl Redactor {
    pub fn of(values: &SensitiveValues<'_>) -> Redactor {
        let owners = values.owners();
        let secrets: BTreeSet<&str> = owners.iter().flat_map(|owner| &owner.values).map(|value| &*value.text).collect();
        let mut texts = BTreeSet::new();
        for secret in secrets {
            // A message may quote only one line of a value, or one credential from inside it.
            texts.extend(secret.lines().map(|line| line.trim().to_owned()));
            texts.extend(distinctive_parts(secret).into_iter().map(|part| part.text));
        }
        texts.retain(|text| !["", "true", "false"].contains(&text.as_str()));
        let (long, short): (BTreeSet<_>, _) = texts.into_iter().partition(|text| text.len() >= SHORTEST_SEARCHED);
        let keys = owners.iter().flat_map(|owner| &owner.keys).map(|key| key.to_string()).collect();
        Redactor { search: SecretSearch::new(long.iter().map(String::as_str)), short, keys }
    }

    /// Whether `value` is a secret, or contains one in any encoding.
    pub fn has_secret(&self, value: &str) -> bool {
        self.short.contains(value.trim()) || self.search.is_in(value)
    }

    /// `text` with [`REDACTED`] in place of each secret.
    pub fn redact(&self, text: &str) -> String {
        let line = |line: &str| {
            let line = without_words(line, &self.short);
            if line.contains(REDACTED) { without_words(&line, &self.keys) } else { line }
        };
        self.search.redact(text).split('\n').map(line).collect::<Vec<_>>().join("\n")
    }
}

/// Hides each of `secrets` where it stands in quotes, or alone as a value.
fn without_words(line: &str, secrets: &BTreeSet<String>) -> String {
    if secrets.is_empty() {
        return line.to_owned();
    }
    let pieces: Vec<_> = line.split('"').collect();
    let is_quoted = |index| 0 < index && index < pieces.len() - 1;
    let pieces = pieces
        .iter()
        .enumerate()
        .map(|(index, &piece)| if is_quoted(index) && secrets.contains(piece) { REDACTED } else { piece });
    let line = pieces.collect::<Vec<_>>().join("\"");
    let previous = std::iter::once("").chain(line.split(' '));
    let words = line.split(' ').zip(previous).map(|(word, previous)| {
        let value = word.trim_end_matches([',', '.']);
        if BEFORE_A_VALUE.contains(&previous) && secrets.contains(value) {
            word.replacen(value, REDACTED, 1)
        } else {
            word.to_owned()
        }
    });
    words.collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn redactor(secrets: &[&str]) -> Redactor {
        let mut values = SensitiveValues::default();
        secrets.iter().for_each(|secret| values.add_value(secret));
        Redactor::of(&values)
    }

    #[test]
    fn secrets_that_overlap_or_are_quoted_or_wrapped_are_removed() {
        let redactor = redactor(&["abcd", "cdef", "x\"y\"z\nsecond line"]);
        let expected = "not (sensitive value), (sensitive value) or (sensitive value)";
        assert_eq!(redactor.redact("not abcdef, x\\\"y\\\"z or second\nline"), expected);
    }

    #[test]
    fn a_short_secret_is_hidden_only_as_a_whole_value() {
        let redactor = redactor(&["no", "42"]);
        assert!(redactor.has_secret("no") && !redactor.has_secret("not"));
        assert_eq!(
            redactor.redact("line 42: no a[\"no\"] = 42,"),
            "line 42: no a[\"(sensitive value)\"] = (sensitive value),"
        );
    }
}
