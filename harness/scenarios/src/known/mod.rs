//! The named faults of the lifecycle, and the named differences between releases in what scenarios show.
//!
//! An entry is recognised by the words of its symptom. That is a judgement about the cause, not a proof of it.

use std::sync::LazyLock;

use planproof_display::ranges_in_words;
use planproof_releases::{Release, VersionReq, installable_releases};
use serde::Deserialize;

/// Stands for any text in a pattern.
const ANYTHING: &str = "…";

/// One entry of `faults.toml` or `differences.toml`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Known {
    pub name: String,
    pub kind: Kind,
    /// What the releases in its range do.
    pub sentence: String,
    /// What the other releases do.
    pub otherwise: String,
    /// The address of upstream's report or fix.
    pub report: Option<String>,
    /// A range that reaches the newest release is left open, so that it also covers the releases to come.
    #[serde(default)]
    terraform: Vec<VersionReq>,
    #[serde(default)]
    opentofu: Vec<VersionReq>,
    /// Patterns for the laws that it breaks, each matched against `LAW: MESSAGE, in SCENARIO PLACE`.
    #[serde(default)]
    breaks: Vec<String>,
    /// Patterns for how its releases differ from the newest Terraform, each matched against `TITLE, in SCENARIO MODULE`.
    #[serde(default)]
    shows: Vec<String>,
    /// The scenarios whose results it makes vary from run to run, so that no golden holds for them.
    #[serde(default)]
    varies_in: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Fault,
    /// It breaks a law, and upstream would call it intended.
    Hazard,
    /// Releases differ, and no law says which is right.
    Difference,
}

#[derive(Deserialize)]
struct Table {
    #[serde(default)]
    entry: Vec<Known>,
}

/// The first entry that fits names a symptom, so the narrower ones come first.
static TABLE: LazyLock<Vec<Known>> = LazyLock::new(|| {
    let read = |text| toml::from_str::<Table>(text).expect("the tables are valid").entry;
    [include_str!("faults.toml"), include_str!("differences.toml")].into_iter().flat_map(read).collect()
});

impl Known {
    pub fn all() -> &'static [Known] {
        &TABLE
    }

    pub fn behind_breach(release: &Release, scenario: &str, breach: &crate::laws::Breach) -> Option<&'static Known> {
        let symptom = format!("{}: {}, in {scenario} {}", breach.law.name(), breach.message, breach.place);
        TABLE.iter().find(|known| known.includes(release) && known.breaks.iter().any(|it| matches(it, &symptom)))
    }

    /// `symptom` says how `release` differs from `reference`, of which only one may be in the entry's range.
    pub fn behind_difference(release: &Release, reference: &Release, symptom: &str) -> Option<&'static Known> {
        let mut telling = TABLE.iter().filter(|known| known.shows.iter().any(|pattern| matches(pattern, symptom)));
        telling.find(|known| known.includes(release) != known.includes(reference))
    }

    pub fn behind_variation(release: &Release, scenario: &str) -> Option<&'static Known> {
        let is_listed =
            |known: &Known| known.varies_in.iter().any(|name| scenario.strip_prefix("scenarios/") == Some(name));
        TABLE.iter().find(|known| is_listed(known) && known.includes(release))
    }

    pub fn includes(&self, release: &Release) -> bool {
        release.is_within(&self.terraform, &self.opentofu)
    }

    /// The releases that have played scenarios and are in its range, or with `inside` false those that are not.
    pub fn releases_in_words(&self, inside: bool) -> String {
        let played = installable_releases().filter(Release::is_modelled);
        ranges_in_words(played.map(|release| (release.to_string(), self.includes(&release) == inside)))
    }
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Kind::Fault => "fault",
            Kind::Hazard => "hazard",
            Kind::Difference => "difference",
        }
    }
}

/// Whether `text` has the pieces of `pattern`, in their order.
fn matches(pattern: &str, text: &str) -> bool {
    pattern.split(ANYTHING).try_fold(text, |rest, piece| Some(rest.split_once(piece)?.1)).is_some()
}
