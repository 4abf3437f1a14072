//! `planproof fuzz --expressions`.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Result, ensure};
use itertools::Itertools;
use planproof_binaries::Tool;
use planproof_display::{counted, visible_lines};
use planproof_engine::hunt::expressions::{Cause, Finding, Hunt, fuzz};
use planproof_expressions::{Evaluator, ExpressionCase, surveys_as_json, write_cases};
use planproof_files::{ensure_replaceable, write_atomically};
use serde::Serialize;

use super::Verdict;
use super::fuzz::write_finding;
use super::tool_input::new_functions;
use crate::terminal::{self, Progress};

/// The text shows this many expressions of a known cause. `findings.json` has them all.
const EXAMPLES_OF_KNOWN_CAUSE: usize = 3;

/// What `findings.json` says of an expression, besides what `eval` says.
#[derive(Serialize)]
struct Listing<'f> {
    cause: &'f str,
    kind: &'static str,
    new: bool,
    times: usize,
    file: &'f str,
    #[serde(skip_serializing_if = "Option::is_none")]
    apply_error: Option<&'f str>,
}

pub(super) fn run(tools: &[Tool], seed: u64, cases: usize, out: &Path) -> Result<Verdict> {
    ensure_replaceable(&out.join("findings.json"), is_list_of_findings)?;
    let evaluators = tools.iter().map(|tool| tool as &dyn Evaluator).collect_vec();
    let hunt = fuzz(&evaluators, &new_functions(tools)?, seed, cases, &Progress::new(0, ""))?;
    let (mut files, mut used) = (Vec::new(), HashSet::new());
    for finding in &hunt.findings {
        let Cause { kind, name, sentence, .. } = &finding.cause;
        let comment = format!("The {} {name}, found with {}.\n{sentence}", kind.name(), tools.iter().join(", "));
        let case = ExpressionCase { name: "finding".to_owned(), query: finding.query.clone() };
        let path = write_finding(out, &finding.name(), &write_cases(&comment, &[case]), &mut used)?;
        files.push(path.strip_prefix(out)?.display().to_string());
    }
    let listed = hunt.findings.iter().zip(&files).collect_vec();
    let entries = listed.iter().map(|(finding, file)| (&finding.survey, Listing::of(finding, file)));
    write_atomically(&out.join("findings.json"), surveys_as_json(entries)?)?;

    terminal::print(&visible_lines(&report(&hunt, &listed, out)))?;
    ensure!(hunt.skipped.is_empty(), "a tool gave no result for {}", counted(hunt.skipped.len(), "expression"));
    Ok(Verdict::found_if(hunt.findings.iter().any(|finding| !finding.cause.is_known)))
}

/// What `eval` prints has the same form, but its entries name no file.
fn is_list_of_findings(text: &str) -> bool {
    let list: serde_json::Value = serde_json::from_str(text).unwrap_or_default();
    let entries = list["expressions"].as_array().filter(|_| list["version"] == 1);
    entries.is_some_and(|entries| entries.iter().all(|entry| entry["file"].is_string()))
}

fn report(hunt: &Hunt, listed: &[(&Finding, &String)], out: &Path) -> String {
    let mut text = format!("\n{} evaluated", counted(hunt.evaluated, "expression"));
    text += &format!("; {} skipped at a limit of time or memory\n", hunt.skipped.len());
    text.extend(hunt.skipped.iter().map(|expression| format!("  {expression}\n")));
    let (mut new, mut known) = (0, 0);
    for group in listed.chunk_by(|(one, _), (next, _)| one.cause == next.cause) {
        let Cause { is_known, kind, name, sentence } = &group[0].0.cause;
        *(if *is_known { &mut known } else { &mut new }) += 1;
        let (age, shown) = if *is_known { ("Known", EXAMPLES_OF_KNOWN_CAUSE) } else { ("New", usize::MAX) };
        let times = counted(group.iter().map(|(finding, _)| finding.count).sum(), "time");
        text += &format!("\n{age} {} {name} ({times}): {sentence}\n", kind.name());
        for (finding, file) in group.iter().take(shown) {
            text += &format!("  {}\n    {}\n", finding.query, out.join(file).display());
        }
        text.extend((group.len() > shown).then(|| format!("  and {} more\n", group.len() - shown)));
    }
    if !hunt.unconfirmed.is_empty() {
        text += "\nNot reported, because a plan or an apply of the expression alone did not confirm it:\n";
        text.extend(hunt.unconfirmed.iter().map(|expression| format!("  {expression}\n")));
    }
    let json = out.join("findings.json");
    text + &format!("\n{} in {}\n{new} new, {known} known\n", counted(listed.len(), "finding"), json.display())
}

impl<'f> Listing<'f> {
    fn of(finding: &'f Finding, file: &'f str) -> Listing<'f> {
        let Finding { cause, count, apply_error, .. } = finding;
        let apply_error = apply_error.as_deref();
        Listing { cause: &cause.name, kind: cause.kind.name(), new: !cause.is_known, times: *count, file, apply_error }
    }
}
