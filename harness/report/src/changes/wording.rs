//! Puts a change into words: exactly, for the file of accepted changes, or in general, for a problem's title.

use std::collections::HashSet;

use itertools::Itertools;
use planproof_display::{counted, visible};

use super::change::{ANY_COUNT, Change, SpacePlace, singular};
use super::line::{Role, Word, lines};
use crate::classes::is_law;
use crate::mismatch::leak_in_words;
use crate::model::{Case, CaseKind};

/// Stands for words that are left out of a sentence.
pub const ELLIPSIS: &str = "…";
/// A case that has none of these in its source or its text has no sensitive value.
const SIGNS_OF_SECRETS: [&str; 4] = ["sensitive", "write_only", "write-only", "ephemeral"];

/// What a sentence about one case must not quote. A build may print a secret in a form that no search finds, so in a
/// case that has one, that is every value but those which replace a value that was shown anyway.
pub struct Secrets {
    /// The words of the values in the case's source, if it has secrets. A binary may print them without quotes.
    source_words: Option<HashSet<String>>,
    /// Whether the expected text is sure to show no secret, since the engine knows them all and has withheld them.
    is_expected_public: bool,
}

static NO_SECRETS: Secrets = Secrets { source_words: None, is_expected_public: true };

impl Secrets {
    pub fn of_case(Case { source, reference, kind, .. }: &Case) -> Secrets {
        let has_secrets = SIGNS_OF_SECRETS.iter().any(|sign| source.contains(sign) || reference.contains(sign));
        let value_words = || {
            // The `n` of an escaped line feed would otherwise be read as the start of the next word.
            let source = ["\\n", "\\t", "\\r"].iter().fold(source.to_owned(), |text, escape| text.replace(escape, " "));
            let lines = lines(&source).into_iter().filter(|line| !matches!(line.texts()[..], ["title" | "#", ..]));
            let values = lines.flat_map(|line| line.words).filter(|word| word.role == Role::Value && !word.is_symbol());
            values.map(|word| word.text).collect()
        };
        // The source of a scenario has had its secrets replaced.
        let source_words = || if *kind == Some(CaseKind::Scenario) { HashSet::new() } else { value_words() };
        Secrets { source_words: has_secrets.then(source_words), is_expected_public: *kind == Some(CaseKind::Change) }
    }

    /// What a sentence about `change` must not quote.
    pub(super) fn as_for(&self, change: &Change) -> &Secrets {
        let replaces_value = matches!(change, Change::Words { old, .. }
            if !old.is_empty() && old.iter().all(|word| word.role == Role::Value));
        if self.is_expected_public && replaces_value { &NO_SECRETS } else { self }
    }

    pub fn quote_message(&self, text: &str) -> String {
        visible(&lines(text).iter().map(|line| self.quote(&line.words, true)).join(" ")).into_owned()
    }

    /// Outside its values, an expected text has only Terraform's own words. A printed text may have anything.
    pub(super) fn quote(&self, words: &[Word], is_printed: bool) -> String {
        let Some(source_words) = &self.source_words else { return spelled(words, |word| word.text.clone()) };
        spelled(words, |word| {
            let is_value = word.role == Role::Value && !matches!(word.text.as_str(), "\"" | "null");
            let is_from_source = is_printed && word.role != Role::Value && source_words.contains(&word.text);
            if is_value || is_from_source { ELLIPSIS.to_owned() } else { word.text.clone() }
        })
    }
}

impl Change {
    /// A sentence that no other change has, as far as `secrets` allow.
    pub fn exactly(&self, secrets: &Secrets) -> String {
        let sentence = match self {
            Change::Finding { kind, message } if is_law(kind) => {
                format!("it breaks the law {kind}: {}", secrets.quote_message(message))
            }
            _ => self.sentence(|words, is_printed| secrets.as_for(self).quote(words, is_printed)),
        };
        let is_unnamed_leak = self.is_leak() && matches!(self, Change::Finding { .. });
        if is_unnamed_leak { format!("it leaks a secret: {sentence}") } else { sentence }
    }

    /// What version 1 of the file of accepted changes matched. A test on a frozen file fails if this is reworded.
    pub fn in_version_1(&self, secrets: &Secrets) -> String {
        self.sentence(|words, is_printed| secrets.quote(words, is_printed))
    }

    /// A sentence without the names, values, counts and plurals of any one case.
    pub fn in_general(&self) -> String {
        self.kind_in_words().unwrap_or_else(|| match self {
            Change::Message { .. } | Change::Finding { .. } => self.sentence(|words, _| {
                spelled(words, |word| if word.role == Role::Wording { word.text.clone() } else { ELLIPSIS.to_owned() })
            }),
            _ => self.sentence(|words, _| outline(words)),
        })
    }

    /// A sentence that quotes nothing, for the kinds of change in which the words do not matter.
    pub fn kind_in_words(&self) -> Option<String> {
        let sentence = match self {
            Change::Words { old, new } if outline(old) != outline(new) => return None,
            Change::Words { old, .. } if old.iter().any(|word| word.role == Role::Count) => "a count changes",
            Change::Words { old, .. } if old.iter().all(|word| word.role == Role::Wording) => {
                "a noun changes between singular and plural"
            }
            Change::Words { .. } => "a name or a value changes",
            Change::LineMoved(_) => "lines change their order",
            Change::Rewrapped(_) => "lines are broken in other places",
            Change::Space { place, .. } => return Some(format!("{} changes", place.in_words())),
            _ => return None,
        };
        Some(sentence.to_owned())
    }

    /// `quote` spells words, and is told whether they are from the printed text.
    fn sentence(&self, quote: impl Fn(&[Word], bool) -> String) -> String {
        let line = |words: &[Word], is_printed| match words {
            [] => "a blank line".to_owned(),
            _ => format!("the line `{}`", quote(words, is_printed)),
        };
        let message = |text: &str| lines(text).iter().map(|line| quote(&line.words, true)).join(" ");
        let sentence = match self {
            Change::Words { old, new } => replacement("", &quote(old, false), &quote(new, true)),
            Change::LineLeftOut(words) => format!("{} is left out", line(words, false)),
            Change::LineAdded(words) => format!("{} is added", line(words, true)),
            Change::LineMoved(words) => format!("{} moves", line(words, false)),
            Change::Rewrapped(words) => format!("{} is broken in another place", line(words, false)),
            Change::Space { place, old, new } => {
                format!("{} changes from {} to {}", place.in_words(), space_in_words(old), space_in_words(new))
            }
            Change::Colour { old, new } => replacement("the colour code ", old, new),
            Change::AllColours { are_added: true } => "text that should have no colours has some".to_owned(),
            Change::AllColours { are_added: false } => "the text has no colours".to_owned(),
            Change::SameWords { has_colours: true } => message("a colour code moves, or an id changes"),
            Change::SameWords { has_colours: false } => message("an id changes"),
            Change::NothingPrinted => "nothing is printed for the case".to_owned(),
            Change::Message { message: text, .. } => message(text),
            Change::InScenario(change) => change.title.clone(),
            Change::Leak(kind) => leak_in_words(*kind).to_owned(),
            Change::Finding { kind, message: text } => {
                format!("the audit finds a new fault, {kind}: {}", message(text))
            }
        };
        visible(&sentence).into_owned()
    }
}

pub(super) fn replacement(noun: &str, old: &str, new: &str) -> String {
    match (old, new) {
        ("", _) => format!("{noun}`{new}` is added"),
        (_, "") => format!("{noun}`{old}` is left out"),
        _ => format!("{noun}`{old}` becomes `{new}`"),
    }
}

/// Terraform's own words in the singular, with `N` for a count and an ellipsis for names and values.
pub(super) fn outline(words: &[Word]) -> String {
    spelled(words, |word| match word.role {
        Role::Wording => singular(&word.text),
        Role::Count => ANY_COUNT.to_owned(),
        Role::Name | Role::Value => ELLIPSIS.to_owned(),
    })
}

/// The words as `spell` gives them, with their spaces. A run of ellipses is written as one.
pub(super) fn spelled(words: &[Word], spell: impl Fn(&Word) -> String) -> String {
    let mut text = String::new();
    let mut follows_ellipsis = false;
    for word in words {
        let spelling = spell(word);
        if !(follows_ellipsis && spelling == ELLIPSIS) {
            text.push_str(if word.follows_space && !text.is_empty() { " " } else { "" });
            text.push_str(&spelling);
        }
        follows_ellipsis = spelling == ELLIPSIS;
    }
    text
}

impl SpacePlace {
    fn in_words(&self) -> String {
        match self {
            SpacePlace::Indentation => "the indentation".to_owned(),
            SpacePlace::Beside(symbol) => format!("the space beside `{symbol}`"),
            SpacePlace::BetweenWords => "the space between words".to_owned(),
            SpacePlace::EndOfLine => "the space at the end of a line".to_owned(),
        }
    }
}

fn space_in_words(space: &str) -> String {
    match space {
        "" => "none".to_owned(),
        _ if space.bytes().all(|byte| byte == b' ') => counted(space.len(), "space"),
        _ => format!("`{}`", visible(space)),
    }
}
