//! `summary.md`: the run in GitHub's Markdown, for a job's summary or a comment.

use itertools::Itertools;
use planproof_display::{counted, markdown_block, markdown_code, markdown_text, markdown_within};

use crate::counts::Kind;
use crate::model::Results;
use crate::problems::{Problem, Problems};

/// GitHub drops a job's summary that is larger than 1 MiB, so every list has an end.
const PROBLEMS_BYTES: usize = 30_000;
const LIST_BYTES: usize = 20_000;
const EXCERPT_LINES: usize = 30;
const COLUMNS: [(Kind, &str); 7] = [
    (Kind::Failed, "Failed"),
    (Kind::Accepted, "Accepted"),
    (Kind::Same, "Same"),
    (Kind::Differs, "Differs"),
    (Kind::Crashes, "Crashes"),
    (Kind::Shown, "Shown"),
    (Kind::Skipped, "Skipped"),
];

pub fn write(results: &Results, problems: &Problems) -> String {
    let mut blocks = vec![format!("## planproof {}: {}", results.command(), results.counts())];
    blocks.extend(results.baseline.iter().map(|baseline| format!("Compared with {}.", markdown_text(&baseline.name))));
    let failing = problems.failing.iter().zip(1..).map(|(problem, number)| problem_block(results, number, problem));
    let more = |count| format!("`index.html` has {} more.\n\n", counted(count, "problem"));
    blocks.push(markdown_within(PROBLEMS_BYTES, &failing.collect_vec(), more) + &release_table(results));

    let accepted = problems
        .accepted
        .iter()
        .map(|problem| format!("{} ({})", problem.title, results.extent_in_words(&problem.extent)));
    blocks.extend(list("Accepted", accepted.collect()));
    blocks.extend(list("Accepted, but no longer happening", results.no_longer_happening.clone()));
    for section in results.explained() {
        let entries = section.entries.iter().map(|entry| [&entry.line].into_iter().chain(&entry.sentence).join(". "));
        blocks.extend(list(section.heading, entries.collect()));
    }
    blocks.join("\n\n") + "\n"
}

fn problem_block(results: &Results, number: usize, problem: &Problem) -> String {
    let Problem { title, extent, example, .. } = problem;
    format!(
        "### Problem {number}: {}\n\nIn {}. The smallest case is {}.\n\n{}\n{}\n",
        sentence(title),
        markdown_text(&results.extent_in_words(extent)),
        markdown_code(&example.case.name),
        markdown_block(
            if example.texts().is_some() { "diff" } else { "text" },
            &example.excerpt(EXCERPT_LINES).join("\n")
        ),
        markdown_block("sh", &results.rerun(example.case, example.column)),
    )
}

/// A sentence that has code between backticks.
fn sentence(text: &str) -> String {
    let part = |(index, part): (usize, &str)| if index % 2 == 0 { markdown_text(part) } else { markdown_code(part) };
    // With a backtick of the user's own, the fences of neighbouring parts could run together.
    let is_plainly_quoted = text.matches('`').count().is_multiple_of(2) && !text.contains("``");
    if is_plainly_quoted { text.split('`').enumerate().map(part).collect() } else { markdown_text(text) }
}

fn release_table(results: &Results) -> String {
    let mut rows = vec![
        format!("| Release | {} |", COLUMNS.map(|(_, heading)| heading).join(" | ")),
        format!("|---|{}", "--:|".repeat(COLUMNS.len())),
    ];
    for (column, release) in results.releases.iter().enumerate() {
        let counts = results.cases.iter().map(|case| case.cells[column].kind()).counts();
        let cells = COLUMNS.map(|(kind, _)| counts.get(&kind).map(usize::to_string).unwrap_or_default());
        rows.push(format!("| {} | {} |", markdown_text(&release.name), cells.join(" | ")));
    }
    rows.join("\n")
}

/// A list that is folded away under its heading, unless it is empty.
fn list(heading: &str, entries: Vec<String>) -> Option<String> {
    let items = entries.iter().map(|entry| format!("- {}\n", sentence(entry))).collect_vec();
    let items = markdown_within(LIST_BYTES, &items, |more| format!("- and {more} more\n"));
    (!entries.is_empty())
        .then(|| format!("<details><summary>{heading} ({})</summary>\n\n{items}\n</details>", entries.len()))
}
