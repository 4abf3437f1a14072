//! The named faults of the lifecycle, and the named differences between releases in what scenarios show.
//!
//! An entry is recognised by the words of its symptom. That is a judgement about the cause, not a proof of it.

use std::cell::LazyCell;
use std::collections::BTreeSet;
use std::sync::LazyLock;

use planproof_display::ranges_in_words;
pub use planproof_releases::known::Kind;
use planproof_releases::{Release, VersionReq, installable_releases};
use planproof_surfaces::View;
use serde::Deserialize;

use crate::laws::Breach;
use crate::model::Scenario;

/// Stands for any text in a pattern.
const ANYTHING: &str = "…";
/// Stands between the alternatives of a pattern.
const OR: &str = " | ";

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
    /// Patterns that the configurations up to the step of a breach, with the options of that step, must all have.
    #[serde(default)]
    when: Vec<String>,
    /// Patterns that they must not have.
    #[serde(default)]
    unless: Vec<String>,
    /// Whether `when` alone is enough to show it. The fuzzer then seldom draws such a scenario.
    #[serde(default)]
    is_certain: bool,
    /// Patterns for how its releases differ from the newest Terraform, each matched against `TITLE, in SCENARIO MODULE`.
    #[serde(default)]
    shows: Vec<String>,
    /// The scenarios whose results it makes vary from run to run, so that no golden holds for them.
    #[serde(default)]
    varies_in: Vec<String>,
    /// The views that it makes vary in every other scenario that fits `when`.
    #[serde(default)]
    varying_views: Vec<String>,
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

    pub fn named(name: &str) -> Option<&'static Known> {
        TABLE.iter().find(|known| known.name == name)
    }

    pub fn behind_breach(release: &Release, scenario: &Scenario, breach: &Breach) -> Option<&'static Known> {
        let symptom = format!("{}: {}, in {} {}", breach.law.name(), breach.message, scenario.name, breach.place);
        let situation = scenario.situation(breach.step, breach.module());
        let mut fitting = TABLE.iter().filter(|known| known.breaks.iter().any(|it| matches(it, &symptom)));
        fitting.find(|known| known.includes(release) && known.fits(&situation))
    }

    /// Whether `release` is sure to show a known fault on `scenario`.
    pub fn is_certain_in(release: &Release, scenario: &Scenario) -> bool {
        let certain = TABLE.iter().filter(|known| known.is_certain && known.includes(release));
        let situations: Vec<_> = (1..=scenario.steps.len()).map(|step| scenario.situation(step, None)).collect();
        certain.into_iter().any(|known| situations.iter().any(|situation| known.fits(situation)))
    }

    fn fits(&self, situation: &str) -> bool {
        self.when.iter().all(|it| matches(it, situation)) && !self.unless.iter().any(|it| matches(it, situation))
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

    /// The views of `scenario` that vary from run to run on every one of `releases`, by a known race.
    pub fn varying_views(releases: &[&Release], scenario: &Scenario) -> BTreeSet<View> {
        let situation = LazyCell::new(|| scenario.situation(scenario.steps.len(), None));
        let varies = |release: &&Release, view: View| {
            let mut in_part = TABLE.iter().filter(|it| it.varying_views.iter().any(|name| name == view.name()));
            Known::behind_variation(release, &scenario.name).is_some()
                || in_part.any(|known| known.includes(release) && known.fits(&situation))
        };
        View::ALL.iter().copied().filter(|view| releases.iter().all(|release| varies(release, *view))).collect()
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

/// Whether `text` has the pieces of `pattern`, in their order.
fn matches(pattern: &str, text: &str) -> bool {
    let has = |pattern: &str| pattern.split(ANYTHING).try_fold(text, |rest, piece| Some(rest.split_once(piece)?.1));
    pattern.split(OR).any(|alternative| has(alternative).is_some())
}
