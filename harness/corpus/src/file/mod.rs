//! A golden file: for each case of one corpus file, what each release does with it, and who says so.

mod escape;
mod read;
mod write;

use std::collections::BTreeMap;
use std::hash::Hasher;

use planproof_releases::Release;

use crate::Prediction;

const HEADER: &str = "planproof golden ";
const VERSION: &str = "1";
const CASE_PREFIX: &str = "=== ";
const SOURCE_PREFIX: &str = "--- ";
const COLOUR_PREFIX: &str = "; colour ";
const NOTHING: &str = "! prints nothing";
const CRASH_PREFIX: &str = "! crash: ";
const SKIP_PREFIX: &str = "! skipped: ";

/// By case name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Goldens(pub BTreeMap<String, BTreeMap<Release, Golden>>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Golden {
    pub source: Source,
    pub expected: Expected,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Binary,
    Renderer,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expected {
    /// The coloured text is kept as a digest, so that the file reads as plain plan text.
    Text {
        plain: String,
        colour_digest: u32,
    },
    Crash(String),
    Skipped(String),
}

impl Source {
    const ALL: [Source; 2] = [Source::Binary, Source::Renderer];

    fn words(self) -> &'static str {
        match self {
            Source::Binary => "recorded from ",
            Source::Renderer => "renderer only, not confirmed: ",
        }
    }
}

impl Expected {
    pub fn text(plain: &str, coloured: &str) -> Expected {
        Expected::Text { plain: plain.to_owned(), colour_digest: digest(coloured) }
    }

    /// Of several texts it takes the last, which a release that did not print at random could not print.
    pub fn of(prediction: &Prediction) -> Expected {
        match prediction {
            Prediction::Prints(texts) => {
                let [plain, coloured] = texts.last();
                Expected::text(plain, coloured)
            }
            Prediction::Crashes(cause) => Expected::Crash(cause.to_string()),
            Prediction::Inexpressible(reason) => Expected::Skipped(reason.clone()),
        }
    }

    /// Whether this is one of the things that `prediction` allows. A crash's wording is not predicted.
    pub fn fits(&self, prediction: &Prediction) -> bool {
        match (self, prediction) {
            (Expected::Text { plain, colour_digest }, Prediction::Prints(texts)) => {
                texts.plain.contains(plain) && texts.coloured.iter().any(|text| digest(text) == *colour_digest)
            }
            (Expected::Crash(_), Prediction::Crashes(_)) | (Expected::Skipped(_), Prediction::Inexpressible(_)) => true,
            _ => false,
        }
    }

    /// The plain text, or a line that says why there is none.
    pub fn describe(&self) -> String {
        match self {
            Expected::Text { plain, .. } if plain.is_empty() => format!("{NOTHING}\n"),
            Expected::Text { plain, .. } => plain.clone(),
            Expected::Crash(panic) => format!("{CRASH_PREFIX}{panic}\n"),
            Expected::Skipped(reason) => format!("{SKIP_PREFIX}{reason}\n"),
        }
    }
}

pub(crate) fn digest(text: &str) -> u32 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(text.as_bytes());
    (hasher.finish() >> 32) as u32 ^ hasher.finish() as u32
}
