//! Keeps the generated part of `docs/reference/releases.md` true to the table of differences and the goldens.

use itertools::Itertools;
use planproof_releases::{Difference, Kind, Product, Release, Side};

use crate::support::{advice, assert_page_ends_with, for_page, witnesses};

/// Unchanged lines that are kept on each side of those that differ.
const CONTEXT: usize = 3;
const MOST_LINES: usize = 20;

#[test]
fn the_page_is_current() {
    let differences = || Difference::all().filter(|difference| difference.kind() != Kind::Fault);
    let index = differences().map(|difference| {
        let (releases, evidence) = (difference.present().releases_in_words(), difference.evidence().in_words());
        format!("| [`{difference}`](#{difference}) | {releases} | {evidence} |\n")
    });
    let [modelled, run] =
        [Release::newest_modelled, Release::newest].map(|newest| Product::ALL.map(newest).iter().join(" and "));
    let index = format!(
        "\nThe table reaches {modelled}. The newest binaries that have been run are {run}.\n\n\
         | Name | Releases that have it | Known from |\n|---|---|---|\n{}",
        index.format("")
    );
    assert_page_ends_with("docs/reference/releases.md", &(index + &differences().map(section).join("")));
}

fn section(difference: Difference) -> String {
    let witness = witnesses(difference).pop().unwrap_or_else(|| panic!("no golden shows {difference}"));
    let in_colour = usize::from(witness.with[0] == witness.without[0]);
    let [without, with] = excerpts(&witness.without[in_colour], &witness.with[in_colour]);
    format!(
        "\n### {difference}\n\nThe example is `{}` on {}, first with the difference switched off.\n{}{}{}",
        difference.case(),
        witness.release,
        describe(difference.absent(), &without),
        describe(difference.present(), &with),
        advice(difference),
    )
}

fn describe(side: Side, text: &str) -> String {
    let heading = if side.is_present { "With it" } else { "Without it" };
    let releases = Some(side.releases_in_words()).filter(|releases| !releases.is_empty());
    let releases = releases.unwrap_or("no release yet".into());
    let verdict = if side.is_wrong() { " This is wrong." } else { "" };
    format!("\n**{heading}** ({releases}): {}{verdict}\n\n```text\n{text}```\n", side.sentence())
}

fn excerpts(left: &str, right: &str) -> [String; 2] {
    let [left, right] = [left, right].map(|text| text.lines().collect::<Vec<_>>());
    let same_start = left.iter().zip(&right).take_while(|(a, b)| a == b).count();
    let ends = left[same_start..].iter().rev().zip(right[same_start..].iter().rev());
    let same_end = ends.take_while(|(a, b)| a == b).count();
    [left, right].map(|lines| {
        let kept = &lines[same_start.saturating_sub(CONTEXT)..lines.len() - same_end.saturating_sub(CONTEXT)];
        let more = (kept.len() > MOST_LINES).then_some("…");
        for_page(&kept.iter().copied().take(MOST_LINES).chain(more).join("\n"))
    })
}
