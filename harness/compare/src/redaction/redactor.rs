//! Removes a configuration's secrets from values, diagnostics and the text of plans.

use std::collections::BTreeSet;
use std::path::Path;

use itertools::Itertools;
use planproof_binaries::Diagnostic;
use planproof_plan::secrets::{REDACTED, SecretSearch, SensitiveValues, distinctive_parts};
use planproof_plan::{Plan, Schemas};
use planproof_sources::is_source_file;

use super::known::Known;
use crate::language::Source;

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
    pub fn new<'p>(
        known: &Known,
        plans: impl IntoIterator<Item = &'p Plan<'p>>,
        schemas: Option<&'p Schemas>,
    ) -> Redactor {
        let mut values = SensitiveValues::default();
        plans.into_iter().for_each(|plan| values.add_plan(plan, schemas));
        let owners = values.owners();
        let marked = owners.iter().flat_map(|owner| &owner.values).map(|value| &*value.text);
        let mut texts = BTreeSet::new();
        for secret in known.iter().map(String::as_str).chain(marked).unique() {
            // A message may quote only one line of a value, or one credential from inside it.
            texts.extend(secret.lines().map(|line| line.trim().to_owned()));
            texts.extend(distinctive_parts(secret).into_iter().map(|part| part.text.to_string()));
        }
        texts.retain(|text| !["", "true", "false"].contains(&text.as_str()));
        let (long, short): (BTreeSet<_>, _) = texts.into_iter().partition(|text| text.len() >= SHORTEST_SEARCHED);
        let keys = owners.iter().flat_map(|owner| &owner.keys).map(|key| key.to_string()).collect();
        Redactor { search: SecretSearch::new(long.iter().map(String::as_str)), short, keys }
    }

    pub fn has_secret(&self, value: &str) -> bool {
        self.short.contains(value.trim()) || self.search.is_in(value)
    }

    pub fn text(&self, text: &str) -> String {
        let redacted = self.search.redact(text);
        let line = |line: &str| {
            let line = without_words(line, &self.short);
            if line.contains(REDACTED) { without_words(&line, &self.keys) } else { line }
        };
        redacted.split('\n').map(line).join("\n")
    }

    /// The lines below a diagnostic's summary. `root` is the folder that its file is relative to.
    ///
    /// A quoted line is only kept if it is from a configuration file that we could parse. In any other file, we may not
    /// know which values are secret.
    pub fn detail(&self, diagnostic: &Diagnostic, root: &Path) -> String {
        let file = diagnostic.file.as_ref().map(|file| root.join(file));
        let is_understood = file.is_some_and(|file| is_source_file(&file) && Source::read(&file).body.is_some());
        let line = |line: &str| match line.split_once(": ") {
            Some((number, _)) if !is_understood && number.trim_start().parse::<u32>().is_ok() => {
                format!("{number}: (left out, because this line may contain a secret)")
            }
            _ => line.to_owned(),
        };
        self.text(&diagnostic.detail.lines().map(line).join("\n"))
    }
}

/// Hides each of `secrets` where it stands in quotes, or alone as a value.
fn without_words(line: &str, secrets: &BTreeSet<String>) -> String {
    if secrets.is_empty() {
        return line.to_owned();
    }
    let pieces: Vec<_> = line.split('"').collect();
    let is_quoted = |index| 0 < index && index < pieces.len() - 1;
    let mut pieces = pieces
        .iter()
        .enumerate()
        .map(|(index, &piece)| if is_quoted(index) && secrets.contains(piece) { REDACTED } else { piece });
    let line = pieces.join("\"");
    let previous = std::iter::once("").chain(line.split(' '));
    let mut words = line.split(' ').zip(previous).map(|(word, previous)| {
        let value = word.trim_end_matches([',', '.']);
        if BEFORE_A_VALUE.contains(&previous) && secrets.contains(value) {
            word.replacen(value, REDACTED, 1)
        } else {
            word.to_owned()
        }
    });
    words.join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn redactor(secrets: &[&str]) -> Redactor {
        Redactor::new(&secrets.iter().map(|secret| secret.to_string()).collect(), [], None)
    }

    #[test]
    fn secrets_that_overlap_or_are_quoted_or_wrapped_are_removed() {
        let redactor = redactor(&["abcd", "cdef", "x\"y\"z\nsecond line"]);
        let expected = "not (sensitive value), (sensitive value) or (sensitive value)";
        assert_eq!(redactor.text("not abcdef, x\\\"y\\\"z or second\nline"), expected);
    }

    #[test]
    fn a_short_secret_is_hidden_only_as_a_whole_value() {
        let redactor = redactor(&["no", "42"]);
        assert!(redactor.has_secret("no") && !redactor.has_secret("not"));
        assert_eq!(
            redactor.text("line 42: no a[\"no\"] = 42,"),
            "line 42: no a[\"(sensitive value)\"] = (sensitive value),"
        );
    }
}
