//! `planproof play`.

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use planproof_binaries::Tool;
use planproof_cases::printer::Printer;
use planproof_corpus::read_scenario;
use planproof_display::visible_lines;
use planproof_engine::play::{Play, play};
use planproof_scenarios::Scenario;
use serde_json::json;

use super::provisioners_input::ProvisionersInput;
use super::tool_input::{JobsInput, resolve_tools};
use super::{Format, Verdict};
use crate::terminal::{self, Progress};

/// Plans and applies scenarios step by step, compares the tools, and checks the laws
#[derive(clap::Args)]
#[command(
    after_help = "A scenario runs in a temporary folder. Each later tool is compared with the first. The exit code \
                        is 1 if the tools differ or a law is broken.\n\nExample:\n  \
                        planproof play my-scenario --tool terraform@1.9.8 --tool terraform@1.15.5"
)]
pub struct Args {
    /// A folder that has scenario.toml
    #[arg(value_name = "FOLDER", required = true)]
    folders: Vec<PathBuf>,
    /// An installed release such as terraform@1.9.2, or the path of a binary [default: all that are found]
    #[arg(long = "tool", value_name = "TOOL")]
    tools: Vec<String>,
    #[command(flatten)]
    provisioners: ProvisionersInput,
    #[command(flatten)]
    jobs: JobsInput,
    /// How the results are printed
    #[arg(long, default_value = "text")]
    format: Format,
    /// Also print all that the first tool showed, without its noise and its secrets
    #[arg(long, short, conflicts_with = "format")]
    verbose: bool,
}

impl Args {
    pub fn run(self) -> Result<Verdict> {
        self.jobs.apply()?;
        let read = |folder: &PathBuf| {
            let name = std::path::absolute(folder)?.file_name().unwrap_or_default().to_string_lossy().into_owned();
            read_scenario(&name, folder)
        };
        let scenarios: Vec<Scenario> = self.folders.iter().map(read).try_collect()?;
        self.provisioners.check(&scenarios)?;
        let tools = self.tools()?;
        let printers = tools.iter().map(|tool| tool as &dyn Printer<Scenario>).collect_vec();
        let plays = play(&printers, &scenarios, &Progress::new(0, ""))?;
        terminal::print(&match self.format {
            Format::Text => plays.iter().map(|play| self.in_words(play)).join("\n"),
            Format::Json => format!("{:#}\n", json!({"version": 1, "scenarios": plays})),
        })?;
        if let Some(play) = plays.iter().find(|play| play.results.iter().all(|result| result.skipped.is_some())) {
            bail!("no tool can play {}", play.name);
        }
        let is_idle = |column: &usize| plays.iter().all(|play| play.results[*column].skipped.is_some());
        if let Some(column) = (0..tools.len()).find(is_idle).filter(|_| !self.tools.is_empty()) {
            bail!("{} can play none of the scenarios, so nothing of it was compared", tools[column]);
        }
        Ok(Verdict::found_if(plays.iter().any(Play::has_findings)))
    }

    /// In the order given, since the first is what the others are compared with.
    fn tools(&self) -> Result<Vec<Tool>> {
        if self.tools.is_empty() {
            return resolve_tools(&[]);
        }
        let tools: Vec<Tool> = self.tools.iter().map(|spec| Tool::resolve(spec)).try_collect()?;
        let binaries: Vec<PathBuf> = tools.iter().map(|tool| tool.path.canonicalize()).try_collect()?;
        ensure!(binaries.iter().all_unique(), "one binary is given twice, and comparing it with itself says nothing");
        Ok(tools)
    }

    fn in_words(&self, play: &Play) -> String {
        let transcript = play.results.iter().find_map(|result| result.transcript.as_ref()).filter(|_| self.verbose);
        let texts = transcript.into_iter().flat_map(|transcript| &transcript.texts);
        let shown: String =
            texts.map(|((step, view), text)| format!("--- step {step}: {}\n{text}\n", view.name())).collect();
        format!("{}{play}", visible_lines(&shown))
    }
}
