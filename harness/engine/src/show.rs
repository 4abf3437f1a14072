//! Shows a case with each distinct text that releases print for it, from the goldens and the model alone.

use anyhow::Result;
use itertools::Itertools;
use planproof_cases::printer::Answer;
use planproof_display::{ranges_in_words, visible_lines};
use planproof_releases::{Release, listed_releases};

use crate::judge::Judged;
use crate::kinds::CorpusCase;

/// One text, and the releases that print it.
struct Variant {
    text: String,
    releases: Vec<Release>,
}

/// The text is safe for a terminal. Without `chosen` releases, it covers those that are listed or have a golden.
pub fn show<C: CorpusCase>(case: &C, chosen: &[Release]) -> Result<String> {
    let recorded = case.recorded_releases();
    let known = listed_releases().chain(recorded.iter().cloned()).chain(chosen.iter().cloned());
    let known = known.sorted().dedup().collect_vec();

    let mut variants: Vec<Variant> = Vec::new();
    for release in known.iter().filter(|release| chosen.is_empty() || chosen.contains(release)) {
        let Some(text) = text_of(case, release, !chosen.is_empty())? else { continue };
        match variants.iter_mut().find(|variant| variant.text == text) {
            Some(variant) => variant.releases.push(release.clone()),
            None => variants.push(Variant { text, releases: vec![release.clone()] }),
        }
    }

    let in_words = |is_named: &dyn Fn(&Release) -> bool| {
        ranges_in_words(known.iter().map(|release| (release.to_string(), is_named(release))))
    };
    let heading = case.heading();
    let mut shown = format!("=== {}\n{}\n", heading.name, heading.source.trim_end());
    for Variant { text, releases } in variants {
        shown += &format!("\n--- {}", in_words(&|release| releases.contains(release)));
        match releases.iter().filter(|release| !recorded.contains(release)).count() {
            0 => {}
            count if count == releases.len() => shown += " (predicted, not recorded)",
            _ => {
                let predicted = in_words(&|release| releases.contains(release) && !recorded.contains(release));
                shown += &format!(" ({predicted} predicted, not recorded)");
            }
        }
        shown += &format!("\n{text}");
    }
    Ok(visible_lines(&shown))
}

/// A release of which nothing is known is left out, unless it was asked for.
fn text_of<C: CorpusCase>(case: &C, release: &Release, was_asked_for: bool) -> Result<Option<String>> {
    let (golden, predicted) = (case.golden(release)?, case.input().predicted(release)?);
    // Releases word one panic in several ways, so a predicted crash is shown by the name of its cause.
    let is_predicted_crash = golden.crash().is_some() && predicted.crash().is_some();
    let is_undecided = golden.printed().is_some_and(|texts| !texts.plain.iter().all_equal());
    let answer = if golden == Answer::UNKNOWN || is_undecided || is_predicted_crash { predicted } else { golden };
    Ok((was_asked_for || answer != Answer::UNKNOWN).then(|| answer.plain()))
}
