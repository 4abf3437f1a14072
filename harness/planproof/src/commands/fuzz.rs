//! `planproof fuzz`.

use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use itertools::Itertools;
use planproof_cases::printer::Printer;
use planproof_display::{counted, visible_lines};
use planproof_engine::hunt::{Cause, Changes, Expressions, Finding, Hunt, Outcome, Quarry, Scenarios, Source, fuzz};
use planproof_expressions::Evaluator;
use planproof_files::{
    ensure_folder_replaceable, ensure_replaceable, is_signed, signed, write_atomically, write_folder,
};
use planproof_scenarios::Scenario;
use rand::TryRngCore;
use serde::Serialize;

use super::tool_input::{JobsInput, new_functions, resolve_compared_tools, resolve_tools};
use super::{Format, Verdict};
use crate::terminal::{self, Progress};

const LIST: &str = "findings.json";
/// The text shows this many cases of a known cause. `findings.json` has them all.
const EXAMPLES_OF_KNOWN_CAUSE: usize = 3;

/// Runs random cases through real binaries, and shrinks each distinct finding to a case
#[derive(clap::Args)]
#[command(after_help = "Only a finding whose cause is not yet known gives exit 1.\n\n\
                        Examples:\n  planproof fuzz --tool terraform@1.9.2 --cases 2000 --out findings\n  \
                        planproof fuzz --expressions --tool terraform@1.15.5 --cases 30000\n  \
                        planproof fuzz --scenarios --tool terraform@1.15.5 --cases 2000")]
pub struct Args {
    /// An installed release such as terraform@1.9.2, or the path of a binary
    #[arg(long = "tool", value_name = "TOOL", required = true)]
    tools: Vec<String>,
    /// Hunt with expressions, for broken laws and for tools that disagree, in place of plan text
    #[arg(long)]
    expressions: bool,
    /// Hunt with configurations that are edited, planned and applied over several steps, in place of plan text
    #[arg(long, conflicts_with = "expressions")]
    scenarios: bool,
    /// The same seed gives the same cases on every platform [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many cases each tool gets
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..=1 << 32))]
    cases: u64,
    /// Where the cases and findings.json go
    #[arg(long, value_name = "DIR", default_value = "findings")]
    out: PathBuf,
    #[command(flatten)]
    jobs: JobsInput,
    /// How the findings are printed
    #[arg(long, default_value = "text")]
    format: Format,
}

/// `findings.json`.
#[derive(Serialize)]
struct Document<E> {
    version: u32,
    seed: u64,
    /// One list, named after the kind of case.
    #[serde(flatten)]
    findings: BTreeMap<&'static str, Vec<Finding<E>>>,
}

impl Args {
    pub fn run(self) -> Result<Verdict> {
        self.jobs.apply()?;
        let compares = self.expressions || self.scenarios;
        let tools = if compares { resolve_compared_tools(&self.tools) } else { resolve_tools(&self.tools) }?;
        tools.iter().for_each(|tool| terminal::warn_if_newer(&tool.release));
        ensure_replaceable(&self.out.join(LIST), is_list_of_findings)?;
        if self.expressions {
            let evaluators = tools.iter().map(|tool| tool as &dyn Evaluator).collect_vec();
            return self.hunt(&[Expressions { tools: &evaluators, unlisted: &new_functions(&tools)? }]);
        }
        if self.scenarios {
            let old = tools.iter().find(|tool| !tool.release.is_modelled());
            old.map_or(Ok(()), |tool| Err(anyhow!("{tool} cannot play scenarios, which need Terraform 1.4 or later")))?;
            return self.hunt(&[Scenarios(&tools.iter().map(|tool| tool as &dyn Printer<Scenario>).collect_vec())]);
        }
        self.hunt(&tools.iter().map(|tool| Changes(tool)).collect_vec())
    }

    fn hunt<Q: Quarry>(&self, quarries: &[Q]) -> Result<Verdict> {
        let is_text = matches!(self.format, Format::Text);
        let say = |text: String| if is_text { terminal::print(&visible_lines(&text)) } else { Ok(()) };
        let seed = self.seed.map_or_else(|| rand::rngs::OsRng.try_next_u32().map(u64::from), Ok)?;
        say(format!("seed {seed}\n"))?;
        let (mut findings, mut stopped, mut used) = (Vec::new(), 0, HashSet::new());
        for quarry in quarries {
            let mut hunt = fuzz(quarry, seed, self.cases.try_into()?, &Progress::new(0, ""))?;
            hunt.findings.iter_mut().try_for_each(|finding| self.write::<Q>(finding, &mut used))?;
            say(format!("\n{}: {}", quarry.tool_names(), self.in_words(Q::NAME, &hunt)))?;
            findings.extend(hunt.findings);
            stopped += hunt.stopped.len();
        }
        let causes = findings.iter().map(|finding| &finding.cause).sorted().dedup().collect_vec();
        let (new, list) = (causes.iter().filter(|cause| cause.is_new).count(), self.out.join(LIST));
        let found = counted(findings.len(), "finding");
        let summary = format!("\n{found} in {}\n{new} new, {} known\n", list.display(), causes.len() - new);
        let document = Document { version: 1, seed, findings: [(Q::NAME, findings)].into() };
        let json = serde_json::to_string_pretty(&document)? + "\n";
        write_atomically(&list, &json)?;
        if is_text { say(summary) } else { terminal::print(&json) }?;
        ensure!(stopped == 0, "a tool gave no result for {stopped} of the {}", Q::NAME);
        Ok(Verdict::found_if(new > 0))
    }

    /// Passes over the names that this run has used, and those of files that the user wrote or edited.
    fn write<Q: Quarry>(&self, finding: &mut Finding<Q::Entry>, used: &mut HashSet<String>) -> Result<()> {
        let extension = if matches!(finding.source, Source::File(_)) { ".hcl" } else { "" };
        let is_free = |path: PathBuf| match finding.source {
            Source::File(_) => ensure_replaceable(&path, is_signed).is_ok(),
            Source::Folder(_) => ensure_folder_replaceable(&path).is_ok(),
        };
        let numbers = [String::new()].into_iter().chain((2..=u16::MAX).map(|number| format!("-{number}")));
        let mut names = numbers.map(|number| format!("{}{number}{extension}", finding.file));
        let name = names.find(|it| is_free(self.out.join(it)) && used.insert(it.clone()));
        finding.file = name.with_context(|| format!("cannot write to {}", self.out.display()))?;
        Q::note_name(&mut finding.entry, &finding.file);
        match &finding.source {
            Source::File(text) => write_atomically(&self.out.join(&finding.file), signed(text)),
            Source::Folder(files) => write_folder(&self.out.join(&finding.file), files),
        }
    }

    fn in_words<E>(&self, name: &str, hunt: &Hunt<E>) -> String {
        let count = |(outcome, count): (&Outcome, &usize)| match outcome {
            Outcome::Compared => format!("{count} {name} compared"),
            Outcome::Mismatched => format!("{count} with a mismatch"),
            Outcome::Rejected => format!("{count} rejected by the binary"),
            Outcome::Skipped => format!("{count} skipped, as the release cannot plan them"),
            Outcome::Stopped => format!("{count} stopped at a limit of time or memory:"),
        };
        let indented = |cases: &[String]| cases.iter().map(|case| format!("  {case}\n")).join("");
        let mut text = format!("{}\n{}", hunt.counts.iter().map(count).join("; "), indented(&hunt.stopped));
        for group in hunt.findings.chunk_by(|one, next| one.cause == next.cause) {
            let Cause { is_new, kind, name, sentence } = &group[0].cause;
            let (age, shown) = if *is_new { ("New", usize::MAX) } else { ("Known", EXAMPLES_OF_KNOWN_CAUSE) };
            let times = counted(group.iter().map(|finding| finding.times).sum(), "time");
            text += &format!("\n{age} {} {name} ({times}): {sentence}\n", kind.name());
            for finding in group.iter().take(shown) {
                text += &format!("  {}\n    {}\n", finding.title, self.out.join(&finding.file).display());
            }
            text.extend((group.len() > shown).then(|| format!("  and {} more\n", group.len() - shown)));
        }
        if !hunt.unconfirmed.is_empty() {
            text += "\nNot reported, because a plan or an apply of the case alone did not confirm it:\n";
        }
        text + &indented(&hunt.unconfirmed)
    }
}

/// What `eval` or `play` prints has the same form, but its entries name no file.
fn is_list_of_findings(text: &str) -> bool {
    let list: serde_json::Value = serde_json::from_str(text).unwrap_or_default();
    let entries = [Changes::NAME, Expressions::NAME, Scenarios::NAME].iter().find_map(|name| list[name].as_array());
    list["version"] == 1 && entries.is_some_and(|entries| entries.iter().all(|entry| entry["file"].is_string()))
}
