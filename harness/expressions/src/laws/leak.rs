//! No leak: changing only a secret changes nothing that is printed in clear.

use itertools::Itertools;

use super::breach::Sign;
use super::marks::SEE_MARKS;
use crate::evaluation::Variant;
use crate::outcome::{Message, Outcome};
use crate::query::{Place, Query};

/// Whether an expression fails, and which check it fails, is no leak.
pub(super) fn check(query: &Query, outcome: &Outcome, other: &Variant) -> Option<Sign> {
    if query.expression.calls(&SEE_MARKS) {
        return None;
    }
    match (outcome, &other.outcome) {
        (Outcome::Value(ours, _), Outcome::Value(theirs, _)) => {
            // `can` and `try` tell whether something fails, and `count` accepts a sensitive number on purpose.
            let is_exempt =
                query.expression.calls(&["can", "try"]) || query.place == Place::Count || query.depends_on_the_run();
            (!is_exempt && ours.in_clear() != theirs.in_clear()).then_some(Sign::SecretInValue)
        }
        (Outcome::Errors(ours), Outcome::Errors(theirs)) => {
            let secrets = [secret_text(query), secret_text(&other.query)];
            let quotes = |(ours, theirs)| differ_by_the_secret([ours, theirs], &secrets);
            ours.iter().zip(theirs).any(quotes).then_some(Sign::SecretInError)
        }
        _ => None,
    }
}

/// Whether the two errors are the same sentence, but for words that each has from its own secret.
fn differ_by_the_secret(errors: [&Message; 2], secrets: &[String; 2]) -> bool {
    let [ours, theirs] = errors.map(|error| words(&format!("{} {}", error.summary, error.detail)));
    let comes_from = |word: &str, secret: &str| secret.contains(word) || word.chars().all(|c| c.is_ascii_digit());
    let mut differing = ours.iter().zip(&theirs).filter(|(one, other)| one != other).peekable();
    ours.len() == theirs.len()
        && differing.peek().is_some()
        && differing.all(|(one, other)| comes_from(one, &secrets[0]) && comes_from(other, &secrets[1]))
}

fn secret_text(query: &Query) -> String {
    query.secrets().map(|secret| query.expression.text_of(secret)).join(" ").to_lowercase()
}

fn words(text: &str) -> Vec<String> {
    let words = text.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}
