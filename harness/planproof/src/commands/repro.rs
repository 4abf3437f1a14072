//! `planproof repro`.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use planproof_binaries::Tool;
use planproof_cases::Case;
use planproof_cases::printer::Printer;
use planproof_display::visible;
use planproof_files::{ensure_replaceable, is_signed, signed, write_atomically};
use planproof_renderer::{Options, release_of, render_plan};
use planproof_repro::{Outcome, Repro, Request, repro};

use super::Verdict;
use super::plan_input::{Input, Source, read_plan};
use super::saved_plan_input::Reader;
use crate::terminal;

const NO_SCHEMA: &str = "without --schema, the schema is guessed and the names of attributes are replaced; a fault that \
                         depends on the real schema may not show";

/// Turns a private plan into a small case that contains none of its names or values
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  planproof repro plan.out --out my-case.hcl\n  \
                        planproof repro plan.json --schema schema.json --out my-case.hcl")]
pub struct Args {
    /// The output of `terraform show -json PLANFILE`, or the saved plan file itself, or - for standard input
    #[arg(value_name = "PLAN")]
    plan: PathBuf,
    /// The output of `terraform providers schema -json` [default: guessed, and attribute names are replaced too]
    #[arg(long, value_name = "FILE")]
    schema: Option<PathBuf>,
    /// A resource's address, or output.NAME [default: the first with a finding, a difference or a crash]
    #[arg(long)]
    address: Option<String>,
    /// An installed release such as terraform@1.9.2, or the path of a binary; give two to look for a difference
    #[arg(long = "tool", value_name = "TOOL")]
    tools: Vec<String>,
    /// The case file to write; an existing one is replaced only if planproof wrote it
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

impl Args {
    pub fn run(self) -> Result<Verdict> {
        ensure_replaceable(&self.out, is_signed)?;
        let tools: Vec<Tool> = self.tools.iter().map(|spec| Tool::resolve(spec)).try_collect()?;
        let tools = tools.iter().map(|tool| tool as &dyn Printer<Case>).collect_vec();

        let reader = Reader::OwnRelease { also_among: &self.tools };
        let source = Source { plan: &self.plan, schema: self.schema.as_deref(), reader, wants_real_text: false };
        let outcome = read_plan(&source, |Input { plan, schemas, .. }| {
            if let Some(misfit) = schemas.and_then(|schemas| schemas.misfits().first()) {
                bail!(
                    "the values of {:?} do not fit the schema; is that from another provider version?",
                    misfit.type_name
                );
            }
            let mut warnings = Vec::new();
            let release = &release_of(plan, &mut warnings);
            warnings.iter().for_each(terminal::warn);
            if release.is_modelled() {
                // A plan that `render` refuses has no symptom to look for.
                render_plan(plan, schemas, &Options::default())?;
            } else {
                terminal::warn(format!("the text of {release} is not modelled, so only a --tool can show a symptom"));
            }
            if schemas.is_none() {
                terminal::warn(NO_SCHEMA);
            }
            let address = self.address.as_deref();
            repro(&Request { plan, schemas, release, address, tools: &tools }).context("nothing was written")
        })?;
        match outcome {
            Outcome::Made(repro) => self.write(&repro),
            Outcome::Choose { addresses } => self.ask_for_address(&addresses),
        }
    }

    fn write(&self, repro: &Repro) -> Result<Verdict> {
        let text = signed(&repro.text);
        write_atomically(&self.out, &text)?;
        if repro.releases.is_empty() {
            terminal::note("No finding, difference or crash shows here, so the case is not shrunk.");
            repro.losses.iter().for_each(|loss| terminal::warn(format_args!("a case cannot express {loss}")));
        }
        if let Some(copied) = &repro.copied {
            let both = visible(&copied.to_string()).into_owned();
            terminal::note(format_args!(
                "{both}. A case has only one resource or output, so this one has the secret beside its copy."
            ));
        }
        let file = self.out.to_string_lossy();
        let tools = if self.tools.is_empty() { &repro.releases } else { &self.tools };
        let words = ["planproof", "matrix", &file].into_iter().chain(tools.iter().flat_map(|tool| ["--tool", tool]));
        terminal::print(&format!(
            "{}\n# Written to {}. Read it before you share it.\n\
             # Next, see what real binaries print for it:\n#   {}\n\
             # CONTRIBUTING.md shows how to contribute it.\n",
            text,
            file.escape_debug(),
            shlex::try_join(words)?.replace('\n', "\n#"),
        ))?;
        Ok(Verdict::Clean)
    }

    fn ask_for_address(&self, addresses: &[String]) -> Result<Verdict> {
        ensure!(!addresses.is_empty(), "the plan has no changes, so there is no case to write");
        terminal::print(&addresses.iter().map(|address| format!("{}\n", visible(address))).join(""))?;
        let why = if self.address.is_some() {
            "the plan has no such address"
        } else {
            "no finding, difference or crash shows"
        };
        bail!("{why}; give --address with an address from the list")
    }
}
