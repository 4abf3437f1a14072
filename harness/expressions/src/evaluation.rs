//! An expression's outcome on one binary, with the outcomes of the variants that the laws compare it with.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Result};

use crate::outcome::Outcome;
use crate::query::Query;

const PROMPT: &str = "> ";
const ONCE_KNOWN: &str = "once the unknown values are known";
const WITHOUT_MARKS: &str = "without the sensitive marks";
const OTHER_SECRET: &str = "with another secret: ";
const SAME: &str = "the same";
const INDENT: &str = "  ";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Evaluation {
    pub query: Query,
    pub outcome: Outcome,
    /// With V in the place of each `unknown(V)`.
    pub once_known: Option<Variant>,
    /// With V in the place of each `sensitive(V)`.
    pub without_marks: Option<Variant>,
    /// With a change inside one `sensitive(…)`: the first of those tried that leaks, or else the first of all.
    pub other_secret: Option<Variant>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variant {
    pub query: Query,
    pub outcome: Outcome,
}

impl Evaluation {
    /// Why the expression, or a variant that a law needs, has no result.
    pub fn skip_reason(&self) -> Option<&str> {
        let variants = [&self.once_known, &self.without_marks, &self.other_secret].into_iter().flatten();
        [&self.outcome].into_iter().chain(variants.map(|variant| &variant.outcome)).find_map(|outcome| match outcome {
            Outcome::Skipped(reason) => Some(reason.as_str()),
            _ => None,
        })
    }

    pub fn without_variants(query: Query, outcome: Outcome) -> Evaluation {
        Evaluation { query, outcome, once_known: None, without_marks: None, other_secret: None }
    }

    /// Whether `text`, from a golden, was recorded for `query`.
    pub fn is_text_of(text: &str, query: &Query) -> bool {
        text.lines().next().and_then(|line| line.strip_prefix(PROMPT)) == Some(&query.to_string())
    }

    /// The first query for which the two have different outcomes, with those: their own, or else a variant's.
    pub fn first_difference<'e>(&'e self, other: &'e Evaluation) -> Option<(&'e Query, &'e Outcome, &'e Outcome)> {
        let variants = |of: &'e Evaluation| [&of.once_known, &of.without_marks, &of.other_secret].map(Option::as_ref);
        let pairs = variants(self).into_iter().zip(variants(other)).filter_map(|(ours, theirs)| ours.zip(theirs));
        let shared = pairs.filter(|(ours, theirs)| ours.query == theirs.query);
        let shared = shared.map(|(ours, theirs)| (&ours.query, &ours.outcome, &theirs.outcome));
        [(&self.query, &self.outcome, &other.outcome)]
            .into_iter()
            .chain(shared)
            .find(|(_, ours, theirs)| ours != theirs)
    }
}

/// The text that a golden holds.
impl fmt::Display for Evaluation {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{PROMPT}{}\n{}", self.query, self.outcome)?;
        let other_secret = self.other_secret.as_ref();
        let variants = [
            self.once_known.as_ref().map(|variant| (ONCE_KNOWN.to_owned(), variant)),
            self.without_marks.as_ref().map(|variant| (WITHOUT_MARKS.to_owned(), variant)),
            other_secret.map(|variant| (format!("{OTHER_SECRET}{}", variant.query.expression), variant)),
        ];
        for (heading, variant) in variants.into_iter().flatten() {
            writeln!(out, "{PROMPT}{heading}")?;
            let text = if variant.outcome == self.outcome { SAME.to_owned() } else { variant.outcome.to_string() };
            text.lines().try_for_each(|line| writeln!(out, "{INDENT}{line}"))?;
        }
        Ok(())
    }
}

/// Reads the text of a golden. The expression must be on one line, as it is in a case file.
impl FromStr for Evaluation {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Evaluation> {
        read(text).context("this is not the text of an evaluated expression")
    }
}

fn read(text: &str) -> Option<Evaluation> {
    let lines: Vec<&str> = text.lines().map(|line| line.strip_prefix(INDENT).unwrap_or(line)).collect();
    let mut sections = lines.chunk_by(|_, line| !line.starts_with(PROMPT)).flat_map(<[_]>::split_first);
    let (heading, lines) = sections.next()?;
    let mut evaluation =
        Evaluation::without_variants(heading.strip_prefix(PROMPT)?.parse().ok()?, Outcome::from_lines(lines)?);
    for (heading, lines) in sections {
        let outcome = if lines == [SAME] { evaluation.outcome.clone() } else { Outcome::from_lines(lines)? };
        let heading = heading.strip_prefix(PROMPT)?;
        let query = &evaluation.query;
        let (slot, query) = match heading {
            ONCE_KNOWN => (&mut evaluation.once_known, query.once_known()?),
            WITHOUT_MARKS => (&mut evaluation.without_marks, query.without_marks()?),
            _ => (&mut evaluation.other_secret, query.with_text(heading.strip_prefix(OTHER_SECRET)?)?),
        };
        *slot = Some(Variant { query, outcome });
    }
    Some(evaluation)
}
