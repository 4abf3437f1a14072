//! `planproof matrix`.

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use planproof_accepted::Command;
use planproof_binaries::Tool;
use planproof_display::{counted, visible};
use planproof_engine::matrix::{Matrix, Record, Run};
use planproof_expressions::known::OBSERVED_RELEASES;
use planproof_report::{self as report, Results, Shard, merge};

use super::accepted_input::AcceptedInput;
use super::corpus_input::CorpusInput;
use super::provisioners_input::ProvisionersInput;
use super::tool_input::{JobsInput, is_same_binary, new_functions, resolve_tools};
use super::{Format, Verdict};
use crate::terminal::{self, Progress};

/// Runs the corpus through real binaries, and names every difference between them
#[derive(clap::Args)]
#[command(after_help = "Counts are of cells: one case on one release.\n\nExamples:\n  \
                        planproof matrix unknown-blocks --tool terraform@1.9.2 --tool terraform@1.9.6\n  \
                        planproof matrix --tool ./terraform --out report\n  \
                        planproof matrix --tool ./terraform --baseline terraform@1.15.5 --accepted accepted.toml")]
pub struct Args {
    #[command(flatten)]
    input: CorpusInput,
    /// An installed release such as terraform@1.9.2, or the path of a binary [default: all that are found]
    #[arg(long = "tool", value_name = "TOOL")]
    tools: Vec<String>,
    /// Compare each tool with this one, in place of the goldens and the table of differences
    #[arg(long, value_name = "TOOL", conflicts_with = "record")]
    baseline: Option<String>,
    #[command(flatten)]
    accepted: AcceptedInput,
    #[command(flatten)]
    provisioners: ProvisionersInput,
    /// Write goldens from what the binaries print
    #[arg(long)]
    record: bool,
    /// Let --record replace a recorded golden with text that the renderer does not predict
    #[arg(long, requires = "record")]
    force: bool,
    /// Run only part I of N
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    #[command(flatten)]
    jobs: JobsInput,
    /// Write index.html, results.json, junit.xml and summary.md here
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Run nothing, and join the --out folders of shards
    #[arg(long, value_name = "DIR", num_args = 1.., conflicts_with_all = ["filters", "tools", "baseline", "record", "shard"])]
    merge: Vec<PathBuf>,
    /// List every difference, fault and skip that was expected, and every case of each problem
    #[arg(long, short)]
    verbose: bool,
    /// How the results are printed; JSON is the text of results.json
    #[arg(long, default_value = "text")]
    format: Format,
}

impl Args {
    pub fn run(self) -> Result<Verdict> {
        self.jobs.apply()?;
        let accepted = self.accepted.open(Command::Matrix)?;
        self.out.as_deref().map(report::check_folder).transpose()?;
        let mut results = if self.merge.is_empty() { self.run_binaries()? } else { merge(&self.merge)? };
        let acceptance = accepted.map(|file| results.accept(file));
        terminal::print(&match self.format {
            Format::Json => results.to_json()?,
            Format::Text if self.verbose => results.verbose_summary(),
            Format::Text => results.summary(),
        })?;
        if let Some(folder) = &self.out {
            results.write(folder)?;
        }
        acceptance.transpose()?;
        let verdict = Verdict::of_counts(results.counts())?;
        // A binary that merely lies on this machine was not asked for.
        let (named, found): (Vec<_>, Vec<_>) = results.unjudged_releases().partition(|release| release.named);
        let unjudged = |releases: &[&report::Release]| {
            let names = releases.iter().map(|release| visible(&release.name)).join(", ");
            format!("nothing was compared on {names}, because every case was skipped there")
        };
        if !found.is_empty() {
            terminal::warn(unjudged(&found));
        }
        ensure!(named.is_empty(), unjudged(&named));
        Ok(verdict)
    }

    fn run_binaries(&self) -> Result<Results> {
        let (mut selection, _built_in) = self.input.select(self.record)?;
        self.provisioners.check(selection.scenarios.iter().filter(|it| !it.is_in_corpus()).map(|it| &it.scenario))?;
        let baseline = self.baseline.as_deref().map(Tool::resolve).transpose()?;
        let tools = self.tools(baseline.as_ref())?;
        if baseline.is_none() {
            tools.iter().for_each(|tool| terminal::warn_if_newer(&tool.release));
        }
        if !selection.expressions.is_empty() {
            new_functions(tools.iter().filter(|tool| !OBSERVED_RELEASES.contains(&tool.release)))?;
        }
        let record = match (self.record, self.force) {
            (false, _) => Record::Nothing,
            (true, false) => Record::Safely,
            (true, true) => Record::ByForce,
        };
        let heading = Results {
            releases: tools
                .iter()
                .map(|tool| report::Release { named: !self.tools.is_empty(), ..column(tool) })
                .collect(),
            baseline: baseline.as_ref().map(column),
            filters: self.input.filters.clone(),
            ..Results::default()
        };
        let consent = if self.provisioners.allow_provisioners { " --allow-provisioners" } else { "" };
        let (command, progress) = (self.input.command("matrix") + consent, Progress::new(0, ""));
        let run =
            Run { tools: &tools, baseline: baseline.as_ref(), shard: self.shard, record, command, progress: &progress };
        let mut matrix = Matrix::new(run, heading);
        matrix.add(&mut selection.files)?;
        matrix.add(&mut selection.scenarios)?;
        matrix.add(&mut selection.expressions)?;
        if matrix.refused_recordings() > 0 {
            terminal::warn(format_args!(
                "--record refused to replace {} with text that the renderer does not predict, since that may come \
                 from a broken or modified build; add --force to replace them",
                counted(matrix.refused_recordings(), "recorded golden")
            ));
        }
        matrix.finish()
    }

    fn tools(&self, baseline: Option<&Tool>) -> Result<Vec<Tool>> {
        let is_baseline = |tool: &Tool| baseline.is_some_and(|baseline| is_same_binary(tool, baseline));
        let (itself, tools): (Vec<_>, Vec<_>) = resolve_tools(&self.tools)?.into_iter().partition(is_baseline);
        if let Some(tool) = itself.first().filter(|_| tools.is_empty() || !self.tools.is_empty()) {
            bail!(
                "{tool} is the baseline too, and a binary compared with itself shows nothing; give another with --tool"
            );
        }
        if let Some(twice) = tools.iter().map(|tool| &tool.release).duplicates().next().filter(|_| self.record) {
            bail!("two tools call themselves {twice}, and --record can keep only one golden for a release");
        }
        Ok(tools)
    }
}

fn column(tool: &Tool) -> report::Release {
    report::Release {
        name: tool.to_string(),
        tool: tool.spec(),
        path: Some(tool.path.display().to_string()),
        named: false,
    }
}
