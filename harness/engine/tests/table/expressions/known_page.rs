//! Keeps the generated part of `docs/reference/expression-faults.md` true to the tables of expressions and the goldens.

use itertools::Itertools;
use planproof_display::{markdown_block, ranges_in_words};
use planproof_expressions::known::{Kind, Known};
use planproof_expressions::{Evaluation, breaches, differ};
use planproof_releases::{Product, Release};

use super::named::{SIGHTINGS, Sighting};
use super::recorded::RECORDED;
use crate::support::assert_page_ends_with;

const CHAPTERS: [&str; 4] = [
    "Faults in the newest releases",
    "Hazards in the newest releases",
    "Faults and hazards of older releases",
    "Differences between releases",
];

#[test]
fn the_page_is_current() {
    let sections = Known::all().iter().into_group_map_by(|known| chapter(known));
    let chapters =
        CHAPTERS.map(|name| format!("\n## {name}\n{}", sections[name].iter().copied().map(section).join("")));
    assert_page_ends_with("docs/reference/expression-faults.md", &chapters.concat());
}

fn chapter(known: &Known) -> &'static str {
    let [live_faults, live_hazards, older, differences] = CHAPTERS;
    let is_live = Product::ALL.into_iter().any(|product| known.includes(&Release::newest(product)));
    match known.kind {
        Kind::Fault if is_live => live_faults,
        Kind::Hazard if is_live => live_hazards,
        Kind::Fault | Kind::Hazard => older,
        Kind::Difference => differences,
    }
}

fn section(known: &Known) -> String {
    let is_own = |seen: &&Sighting| seen.case == known.case && seen.shows(known);
    let Sighting { release, compared_with, .. } = SIGHTINGS.iter().rfind(is_own).expect("its case shows it");
    let recorded = &RECORDED[known.case.as_str()];
    let example = match compared_with {
        None => breach(&recorded[*release]),
        Some(other) => {
            let (query, ours, theirs) = recorded[*release].first_difference(&recorded[*other]).unwrap();
            let side = |release: &Release, outcome| {
                let alike = recorded.iter().map(|(other, its)| (other.to_string(), !differ(its, &recorded[release])));
                format!("{}\n{}", ranges_in_words(alike), indented(outcome))
            };
            let sides = [side(release, ours), side(other, theirs)];
            let [inside, outside] = if known.includes(release) { [0, 1] } else { [1, 0] }.map(|index| &sides[index]);
            format!("> {query}\n{inside}{outside}")
        }
    };
    let report = known.report.as_ref().map(|link| format!(" See [upstream's report]({link})."));
    format!(
        "\n### {}\n\n{}\n\nReleases: {}.{}\n\n{}",
        known.name,
        known.sentence,
        known.releases_in_words(true),
        report.unwrap_or_default(),
        markdown_block("text", &example)
    )
}

/// The evaluation, and those that conflict with it.
fn breach(evaluation: &Evaluation) -> String {
    let conflicting = breaches(evaluation).into_iter().filter_map(|breach| breach.conflicting);
    let others = conflicting.map(|variant| (&variant.query, &variant.outcome));
    let all = [(&evaluation.query, &evaluation.outcome)].into_iter().chain(others);
    all.map(|(query, outcome)| format!("> {query}\n{}", indented(outcome))).unique().join("")
}

fn indented(text: impl ToString) -> String {
    text.to_string().lines().map(|line| format!("  {line}\n")).collect()
}
