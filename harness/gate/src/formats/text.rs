//! The report for a terminal or a log.

use itertools::Itertools;
use planproof_display::{counted, visible};

use super::places::{Place, clipped, places};
use crate::excerpt::Excerpt;
use crate::report::{Problem, Report};

const MAX_PLACES: usize = 25;
const MAX_STATEMENTS: usize = 25;

pub fn text(report: &Report) -> String {
    let problems = report.problems.iter().map(|problem| paragraphs(report, problem));
    problems.chain([report.conclusion() + "\n"]).join("\n")
}

fn paragraphs(report: &Report, problem: &Problem) -> String {
    let findings = report.findings_of(problem);
    let count = counted(findings.len(), "finding");
    let heading = format!("[{}] {}, {count}\n  {}\n", problem.severity, problem.title, problem.description());

    let places = places(&findings);
    let mut listed = places.iter().take(MAX_PLACES).map(place).join("");
    if places.len() > MAX_PLACES {
        listed += &format!("  … and {} more, which --format json lists\n", places.len() - MAX_PLACES);
    }
    let remedy = problem.remedy().map(|remedy| format!("What to do: {remedy}"));
    let links =
        problem.cause.iter().flat_map(|cause| cause.links()).map(|link| format!("{}: {}", link.label, link.url));
    let advice = problem.fix().into_iter().chain(remedy).chain(links).map(|line| format!("  {line}\n")).join("");
    [Some(heading), Some(listed), problem.excerpt.as_ref().map(excerpt), Some(advice)].into_iter().flatten().join("\n")
}

fn place(place: &Place<'_>) -> String {
    let location = place.location.map(|location| format!(" ({})", visible(&location.to_string())));
    let mut lines = format!("  {}{}\n", place.address, location.unwrap_or_default());
    let mut statements = place.statements();
    lines.extend(statements.by_ref().take(MAX_STATEMENTS).map(|statement| format!("    {}\n", statement.plain())));
    lines.extend(statements.next().map(|_| "    … and more, which --format json lists\n"));
    lines
}

/// The bar keeps a CI system from taking a printed line for a command of its own.
fn excerpt(excerpt: &Excerpt) -> String {
    let quoted = |lines: &[String]| lines.iter().map(|line| format!("    │ {}\n", clipped(line))).join("");
    let printed = match excerpt.first_line {
        Some(line) => format!("  As printed, from line {line}:\n{}", quoted(&excerpt.printed)),
        None => "  Nothing is printed for it.\n".to_owned(),
    };
    if excerpt.faithful.is_empty() { printed } else { format!("{printed}  Faithful:\n{}", quoted(&excerpt.faithful)) }
}
