//! The summary for a terminal: which binaries ran, what was expected of them, the problems, and the counts.

use itertools::Itertools;
use planproof_display::{counted, visible};

use crate::explained::Section;
use crate::model::{Release, Results};
use crate::problems::{Problem, Problems};

/// What is expected is listed only as far as the summary still fits this many lines.
const SCREEN_LINES: usize = 23;
/// Later problems get one line each.
const PROBLEMS_WITH_EXAMPLE: usize = 5;
const PROBLEMS_NAMED: usize = 20;
/// How many accepted changes are named, and how many entries that no longer happen.
const ACCEPTED_NAMED: usize = 3;
const MODULES_NAMED: usize = 5;
const EXCERPT_LINES: usize = 10;
const VERBOSE_EXCERPT_LINES: usize = 60;

/// Lines that belong together. A blank line separates two paragraphs.
type Paragraph = Vec<String>;

impl Results {
    /// Plain text that is safe for a terminal, and fits a screen if nothing fails. It ends with the [`Counts`](crate::Counts).
    pub fn summary(&self) -> String {
        let problems = self.problems();
        let with_example = problems.failing.iter().take(PROBLEMS_WITH_EXAMPLE).enumerate();
        let mut verdict = vec![self.accepted_lines(&problems, ACCEPTED_NAMED)];
        verdict
            .extend(with_example.map(|(index, problem)| self.problem_lines(index, problem, &problems, EXCERPT_LINES)));
        verdict.push(self.further_problem_lines(&problems.failing));

        let binaries = self.binary_lines();
        let used: usize =
            verdict.iter().chain([&binaries]).filter(|lines| !lines.is_empty()).map(|lines| lines.len() + 1).sum();
        // Beside a problem, what was expected is only counted.
        let room = if problems.failing.is_empty() { SCREEN_LINES.saturating_sub(used) } else { 0 };
        let explained = fitted(&self.explained(), room);
        self.joined([vec![binaries], explained, verdict].concat())
    }

    /// Like [`Results::summary`], with nothing left out.
    pub fn verbose_summary(&self) -> String {
        let problems = self.problems();
        let mut paragraphs = vec![self.binary_lines()];
        paragraphs.extend(self.explained().iter().map(|section| section_lines(section, true)));
        paragraphs.push(self.accepted_lines(&problems, usize::MAX));
        for (index, problem) in problems.failing.iter().enumerate() {
            let mut lines = self.problem_lines(index, problem, &problems, VERBOSE_EXCERPT_LINES);
            lines.push("  cases:".to_owned());
            lines.extend(problem.extent.cases.iter().map(|&case| format!("    {}", self.cases[case].name)));
            paragraphs.push(lines);
        }
        self.joined(paragraphs)
    }

    fn joined(&self, paragraphs: Vec<Paragraph>) -> String {
        let text = |lines: &Paragraph| lines.iter().map(|line| visible(line.trim_end_matches(' '))).join("\n") + "\n\n";
        format!("{}{}\n", paragraphs.iter().filter(|lines| !lines.is_empty()).map(text).join(""), self.counts())
    }

    /// Each binary with the file that was picked for it. Results that were stored without paths have none.
    fn binary_lines(&self) -> Paragraph {
        let baseline = self.baseline.iter().map(|baseline| (baseline, "  (the baseline)"));
        let binaries = baseline.chain(self.releases.iter().map(|release| (release, ""))).collect_vec();
        let width = binaries.iter().map(|(binary, _)| binary.name.chars().count()).max().unwrap_or(0);
        let line = |(binary, note): &(&Release, &str)| {
            Some(format!("{:width$}  {}{note}", binary.name, binary.path.as_ref()?))
        };
        binaries.iter().filter_map(line).collect()
    }

    fn accepted_lines(&self, problems: &Problems, limit: usize) -> Paragraph {
        let mut lines = Vec::new();
        if !problems.accepted.is_empty() {
            lines.push(format!("{} accepted, and counted as passed:", counted(self.accepted_cells(), "cell")));
            let named = problems
                .accepted
                .iter()
                .map(|problem| format!("  {} ({})", problem.title, self.extent_in_words(&problem.extent)));
            let leaks = problems.accepted.iter().filter(|problem| problem.is_leak).count();
            lines.extend(first_of(named.collect(), limit.max(leaks)));
        }
        lines.extend(first_of(self.no_longer_happening.clone(), limit));
        lines
    }

    fn problem_lines(&self, index: usize, problem: &Problem, all: &Problems, excerpt_lines: usize) -> Paragraph {
        let Problem { title, extent, example, findings, .. } = problem;
        let mut lines = vec![
            format!("Problem {} of {}: {title}", index + 1, all.failing.len()),
            format!("  in {}", self.extent_in_words(extent)),
        ];
        // Plan text is what a problem is about unless it says otherwise.
        if problem.surfaces.iter().any(|surface| *surface != "plan") {
            lines.push(format!("  surfaces: {}", problem.surfaces.join(", ")));
        }
        if !problem.modules.is_empty() {
            let more = problem.modules.len().saturating_sub(MODULES_NAMED);
            let others = if more > 0 { format!(", and {more} more") } else { String::new() };
            lines.push(format!("  modules: {}{others}", problem.modules.iter().take(MODULES_NAMED).join(", ")));
        }
        lines.extend(problem.law.filter(|law| !title.contains(law)).map(|law| format!("  it breaks the law {law}")));
        if !findings.is_empty() {
            lines.push(format!("  in the changed text, the audit finds: {}", findings.iter().join(", ")));
        }
        let expected = if self.baseline.is_some() { "baseline" } else { "expected" };
        lines.push(format!("  smallest case: {}", example.case.name));
        lines.extend(example.diff_message().map(|message| format!("  {message} (- {expected}, + printed):")));
        lines.extend(example.excerpt(excerpt_lines).iter().map(|line| format!("    {line}")));
        lines.push(format!("  rerun: {}", self.rerun(example.case, example.column)));
        lines
    }

    fn further_problem_lines(&self, problems: &[Problem]) -> Paragraph {
        let line = |(index, problem): (usize, &Problem)| {
            format!(
                "Problem {} of {}: {} ({})",
                index + 1,
                problems.len(),
                problem.title,
                self.extent_in_words(&problem.extent)
            )
        };
        let lines = problems.iter().enumerate().skip(PROBLEMS_WITH_EXAMPLE).map(line).collect_vec();
        let hint = (!lines.is_empty()).then(|| "--verbose shows an example of every problem.".to_owned());
        first_of(lines, PROBLEMS_NAMED - PROBLEMS_WITH_EXAMPLE).into_iter().chain(hint).collect()
    }
}

fn first_of(mut lines: Vec<String>, limit: usize) -> Vec<String> {
    if lines.len() > limit {
        let rest = lines.split_off(limit);
        lines.push(format!("  and {} more, which --verbose lists", rest.len()));
    }
    lines
}

/// As much of the sections as fits in `room` lines. One sentence counts the entries of those that do not fit.
fn fitted(sections: &[Section], room: usize) -> Vec<Paragraph> {
    let fits = |paragraphs: &Vec<Paragraph>| paragraphs.iter().map(|lines| lines.len() + 1).sum::<usize>() <= room;
    let listing = |listed: usize, with_sentences: bool| {
        let mut paragraphs =
            sections[..listed].iter().map(|section| section_lines(section, with_sentences)).collect_vec();
        let rest = sections[listed..].iter().map(Section::count_in_words).join(", ");
        paragraphs.extend((!rest.is_empty()).then(|| vec![format!("As expected: {rest}. --verbose lists them.")]));
        paragraphs
    };
    let shorter = (1..=sections.len()).rev().map(|listed| listing(listed, false));
    std::iter::once(listing(sections.len(), true)).chain(shorter).find(fits).unwrap_or_else(|| listing(0, false))
}

fn section_lines(section: &Section, with_sentences: bool) -> Paragraph {
    let mut lines = vec![format!("{}:", section.heading)];
    for entry in &section.entries {
        lines.push(format!("  {}", entry.line));
        lines.extend(entry.sentence.iter().filter(|_| with_sentences).map(|sentence| format!("    {sentence}")));
    }
    lines
}
