use itertools::Itertools;
use planproof_corpus::visible;
use planproof_releases::{Difference, Evidence, Kind};

use crate::support::{assert_page_ends_with, witnesses};

/// Unchanged lines that are kept on each side of those that differ.
const CONTEXT: usize = 3;
const MOST_LINES: usize = 20;

#[test]
fn the_page_is_current() {
    let rows = || Difference::all().filter(|row| row.row().kind != Kind::Fault);
    let index = rows().map(|row| {
        let evidence = if row.row().evidence == Evidence::Confirmed { "confirmed" } else { "documented" };
        format!("| [`{row}`](#{row}) | {} | {evidence} |\n", row.row().releases_in_words())
    });
    let index = format!("\n| Name | Releases that have it | Evidence |\n|---|---|---|\n{}", index.format(""));
    assert_page_ends_with("docs/releases.md", &(index + &rows().map(section).join("")));
}

fn section(difference: Difference) -> String {
    let witness = witnesses(difference).pop().unwrap_or_else(|| panic!("no golden shows {difference}"));
    let in_colour = usize::from(witness.with[0] == witness.without[0]);
    let [without, with] = excerpts(&witness.without[in_colour], &witness.with[in_colour]);
    let row = difference.row();
    let others = Some(row.other_releases_in_words()).filter(|others| !others.is_empty());
    format!(
        "\n### {difference}\n\n{}\n\nCase `{}`, without it ({}):\n\n```text\n{without}```\n\n\
         With it, as {} prints it:\n\n```text\n{with}```\n",
        row.sentence,
        row.case,
        others.unwrap_or("no release yet".into()),
        witness.release,
    )
}

fn excerpts(left: &str, right: &str) -> [String; 2] {
    let [left, right] = [left, right].map(|text| text.lines().collect::<Vec<_>>());
    let same_start = left.iter().zip(&right).take_while(|(a, b)| a == b).count();
    let ends = left[same_start..].iter().rev().zip(right[same_start..].iter().rev());
    let same_end = ends.take_while(|(a, b)| a == b).count();
    [left, right].map(|lines| {
        let kept = &lines[same_start.saturating_sub(CONTEXT)..lines.len() - same_end.saturating_sub(CONTEXT)];
        let more = (kept.len() > MOST_LINES).then_some("…");
        visible(&kept.iter().copied().take(MOST_LINES).chain(more).join("\n"))
    })
}
