//! The tables of scenarios name all that the goldens record, and `docs/reference/scenario-faults.md` is true to them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use itertools::Itertools;
use planproof_corpus::{Corpus, StoredScenario};
use planproof_display::markdown_code;
use planproof_engine::{UNNAMED_SCENARIO_DIFFERENCE, named_causes};
use planproof_releases::{Product, Release, installable_releases};
use planproof_scenarios::known::{Kind, Known};
use planproof_scenarios::laws::broken_in;
use rayon::prelude::*;

use crate::support::{assert_page_ends_with, root};

static SCENARIOS: LazyLock<Vec<StoredScenario>> = LazyLock::new(|| Corpus::at(root()).scenarios(&[]).unwrap());

/// By the name of an entry, each symptom that it accounts for, with the releases that have it.
static SIGHTINGS: LazyLock<BTreeMap<String, BTreeMap<String, Vec<&Release>>>> = LazyLock::new(|| {
    let goldens = SCENARIOS.iter().flat_map(|stored| stored.goldens.iter().map(move |golden| (stored, golden)));
    let goldens = goldens.filter(|(_, (release, _))| release.is_modelled()).collect_vec();
    let seen = goldens.par_iter().flat_map_iter(|&(stored, (release, golden))| {
        let name = &stored.scenario.name;
        let breaches = broken_in(golden).unwrap().into_iter().map(move |breach| {
            let known = Known::behind_breach(release, &stored.scenario, &breach)
                .map_or(UNNAMED_SCENARIO_DIFFERENCE, |it| &it.name);
            (known.to_owned(), format!("{}: {}, in {name} {}", breach.law.name(), breach.message, breach.place))
        });
        breaches
            .chain(named_causes(stored, release, golden).unwrap())
            .map(move |(name, symptom)| (name, symptom, release))
    });
    let mut sightings = BTreeMap::<_, BTreeMap<_, Vec<_>>>::new();
    for (name, symptom, release) in seen.collect::<Vec<_>>() {
        sightings.entry(name).or_default().entry(symptom).or_default().push(release);
    }
    sightings
});

#[test]
fn every_release_has_recorded_every_scenario_that_it_can_play() {
    for (stored, release) in
        SCENARIOS.iter().cartesian_product(installable_releases().filter(Release::is_modelled).collect_vec())
    {
        assert!(
            stored.goldens.contains_key(&release) || stored.scenario.beyond(&release).is_some(),
            "{} on {release}",
            stored.scenario.name
        );
    }
}

#[test]
fn every_broken_law_and_every_difference_has_a_name() {
    let unnamed = SIGHTINGS.get(UNNAMED_SCENARIO_DIFFERENCE).into_iter().flatten();
    let lines = unnamed.map(|(symptom, releases)| format!("{symptom} [{}]", releases.iter().join(" "))).join("\n");
    assert!(lines.is_empty(), "name these in harness/scenarios/src/known/:\n{lines}");
}

#[test]
fn every_entry_is_seen_in_a_golden_and_has_a_name_of_its_own() {
    let unseen = Known::all().iter().filter(|known| !SIGHTINGS.contains_key(&known.name)).map(|known| &known.name);
    assert_eq!(unseen.collect_vec(), [""; 0]);
    assert!(Known::all().iter().map(|known| &known.name).all_unique());
}

#[test]
fn a_range_that_reaches_the_newest_release_is_open() {
    for (known, product) in Known::all().iter().cartesian_product(Product::ALL) {
        let later = Release::new(product, "99.0.0").unwrap();
        assert_eq!(known.includes(&Release::newest(product)), known.includes(&later), "{}", known.name);
    }
}

#[test]
fn the_page_is_current() {
    let is_live = |known: &Known| Product::ALL.into_iter().any(|product| known.includes(&Release::newest(product)));
    type Chapter<'c> = (&'c str, &'c dyn Fn(&Known) -> bool);
    let chapters: [Chapter<'_>; 4] = [
        ("Faults in the newest releases", &|known| known.kind == Kind::Fault && is_live(known)),
        ("Hazards in the newest releases", &|known| known.kind == Kind::Hazard && is_live(known)),
        ("Faults and hazards of older releases", &|known| known.kind != Kind::Difference && !is_live(known)),
        ("Differences between releases", &|known| known.kind == Kind::Difference),
    ];
    let chapter = |(name, has): &Chapter<'_>| {
        format!("\n## {name}\n{}", Known::all().iter().filter(|known| has(known)).map(section).join(""))
    };
    assert_page_ends_with("docs/reference/scenario-faults.md", &chapters.iter().map(chapter).join(""));
}

fn section(known: &Known) -> String {
    let symptoms = SIGHTINGS.get(&known.name).into_iter().flat_map(BTreeMap::keys);
    // A race is best shown where a golden has caught it.
    let symptoms = symptoms.min_set_by_key(|symptom| symptom.starts_with("it varies")).into_iter();
    let names: BTreeSet<&str> =
        symptoms.filter_map(|symptom| symptom.rsplit_once(", in ")?.1.split(' ').next()).collect();
    let showing =
        SCENARIOS.iter().map(|stored| &stored.scenario).filter(|scenario| names.contains(scenario.name.as_str()));
    let smallest = showing.min_by_key(|scenario| scenario.source().len());
    let report = known.report.as_ref().map(|link| format!(" See [upstream's report]({link})."));
    let newest = installable_releases()
        .filter(|it| it.is_modelled() && known.includes(it))
        .max_by_key(|it| (it.product() == Product::Terraform, it.clone()));
    let export = smallest.zip(newest).filter(|_| known.kind != Kind::Difference).map(|(it, release)| {
        format!(
            "\n```sh\nplanproof export {} --standalone --fault {} --tool {release} --out report\n```\n",
            it.name, known.name
        )
    });
    format!(
        "\n### {}\n\n{}\n\nReleases: {}. The smallest scenario that shows it is {}.{}\n{}",
        known.name,
        known.sentence,
        known.releases_in_words(true),
        smallest.map(|it| markdown_code(&it.name)).unwrap_or_default(),
        report.unwrap_or_default(),
        export.unwrap_or_default()
    )
}
