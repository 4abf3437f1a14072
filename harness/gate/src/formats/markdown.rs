//! The report as a comment on a pull request, or as a job's summary.

use itertools::Itertools;
use planproof_display::{counted, markdown_block, markdown_code, markdown_text, markdown_within};

use super::places::{Place, clipped, places};
use crate::excerpt::Excerpt;
use crate::report::{Problem, Report};

/// GitHub refuses a comment with more characters. Bytes are counted here, since no way of counting gives more.
const MAX_LENGTH: usize = 65_536;
/// One problem's list of places gives way to the next problem after this many bytes.
const MAX_LIST_LENGTH: usize = 4_000;
const MAX_NOTES: usize = 10;

pub fn markdown(report: &Report) -> String {
    let verdict = if report.fails() { "failed" } else { "passed" };
    let source = if report.is_real_text { "printed by" } else { "that planproof predicts for" };
    let opening = format!(
        "## The audit of the plan's text {verdict}\n\n{} The text is the one {source} {}.\n",
        report.conclusion(),
        markdown_code(&clipped(&report.release)),
    );
    let notes = notes(report);
    let sections = report.problems.iter().map(|problem| section(report, problem)).collect_vec();
    let problems = markdown_within(MAX_LENGTH - opening.len() - notes.len(), &sections, |more| {
        let rest = counted(more, "more problem");
        format!("\n---\n\n{rest} did not fit here, none worse than those above. Run `planproof audit`.\n")
    });
    opening + &problems + &notes
}

fn section(report: &Report, problem: &Problem) -> String {
    let findings = report.findings_of(problem);
    let count = counted(findings.len(), "finding");
    let heading = format!("\n### {}: `{}`, {count}\n", problem.severity.to_string().to_uppercase(), problem.title);

    let remedy = problem.remedy().map(|remedy| format!("**What to do:** {remedy}"));
    let links = problem.cause.iter().flat_map(|cause| cause.links());
    let links = links.map(|link| format!("[{}]({}).", link.label, link.url));
    let advice = problem.fix().into_iter().chain(remedy).chain(links).join(" ") + "\n";
    let paragraphs = [heading, problem.description() + "\n", list(&places(&findings))];
    paragraphs.into_iter().chain(problem.excerpt.as_ref().map(excerpt)).chain([advice]).join("\n")
}

fn list(places: &[Place<'_>]) -> String {
    // In code a value is never made a link, as `www.example.com` is in words.
    let message = |text: &str| if text.contains(['"', '.']) { markdown_code(text) } else { markdown_text(text) };
    let mut items = Vec::new();
    for place in places {
        let location = place.location.map(|location| format!(" in {}", markdown_code(&clipped(&location.to_string()))));
        items.push(format!("- {}{}\n", markdown_code(&place.address), location.unwrap_or_default()));
        items.extend(place.statements().map(|it| format!("  - {}\n", it.written(markdown_code, message))));
    }
    markdown_within(MAX_LIST_LENGTH, &items, |_| "- The list stops here. `--format json` has all of it.\n".into())
}

fn excerpt(excerpt: &Excerpt) -> String {
    let block = |lines: &[String]| markdown_block("text", &lines.iter().map(|line| clipped(line)).join("\n"));
    let printed = match excerpt.first_line {
        Some(line) => format!("As printed, from line {line}:\n\n{}", block(&excerpt.printed)),
        None => "Nothing is printed for it.\n".to_owned(),
    };
    if excerpt.faithful.is_empty() { printed } else { format!("{printed}\nFaithful:\n\n{}", block(&excerpt.faithful)) }
}

/// Whoever reads the comment does not see standard error, where these are warnings.
fn notes(report: &Report) -> String {
    let notes = report.warnings.iter().chain(&report.no_longer_found);
    let mut notes = notes.map(|note| clipped(note).into_owned()).collect_vec();
    if notes.len() > MAX_NOTES {
        let more = notes.drain(MAX_NOTES..).count();
        notes.push(format!("… and {more} more"));
    }
    if notes.is_empty() {
        String::new()
    } else {
        format!("\n### Warnings\n\n{}", markdown_block("text", &notes.join("\n")))
    }
}

#[cfg(test)]
mod tests {
    use planproof_audit::{Finding, Kind, Severity};

    use super::*;
    use crate::report::Reported;

    #[test]
    fn problems_that_do_not_fit_are_counted() {
        let finding = Finding::new(Kind::HiddenChange, Severity::High, "é".repeat(100_000), "`".repeat(100_000));
        let problem = |number| Problem {
            severity: Severity::High,
            title: format!("number-{number}"),
            cause: None,
            findings: vec![0],
            excerpt: None,
        };
        let comment = markdown(&Report {
            warnings: Vec::new(),
            no_longer_found: vec!["𝄞".repeat(100_000); 20],
            release: "faithful".to_owned(),
            other_plans: 0,
            is_real_text: false,
            plan_file: "plan.json".to_owned(),
            fail_on: None,
            findings: vec![Reported { finding, cause: None, location: None, is_accepted: false }],
            problems: (0..100).map(problem).collect(),
        });
        let shown = comment.matches("### HIGH").count();
        assert!((60_000..=MAX_LENGTH).contains(&comment.len()), "{}", comment.len());
        assert!(comment.contains("`number-0`") && comment.contains(&format!("\n{} more problems did", 100 - shown)));
    }
}
