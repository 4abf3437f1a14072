//! `planproof repro`.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use itertools::{Itertools, chain};
use planproof_binaries::Tool;
use planproof_cases::Case;
use planproof_cases::printer::Printer;
use planproof_corpus::read_scenario;
use planproof_display::{visible, visible_lines};
use planproof_engine::play::Symptom;
use planproof_files::{
    ensure_folder_replaceable, ensure_replaceable, is_signed, signed, write_atomically, write_folder,
};
use planproof_renderer::{Options, release_of, render_plan};
use planproof_repro::{Outcome, Repro, Request, repro};
use planproof_scenarios::Scenario;

use super::Verdict;
use super::plan_input::{Input, Source, read_plan};
use super::provisioners_input::ProvisionersInput;
use super::saved_plan_input::Reader;
use crate::terminal;

const NO_SCHEMA: &str = "without --schema, the schema is guessed and the names of attributes are replaced; a fault that \
                         depends on the real schema may not show";

/// Turns a private plan into a small case that contains none of its names or values, or shrinks a scenario
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  planproof repro plan.out --out my-case.hcl\n  \
                        planproof repro plan.json --schema schema.json --out my-case.hcl\n  \
                        planproof repro my-scenario --tool terraform@1.15.5 --out smaller")]
pub struct Args {
    /// The output of `terraform show -json PLANFILE`, the saved plan file, - for standard input, or a scenario's folder
    #[arg(value_name = "PLAN")]
    plan: PathBuf,
    /// The output of `terraform providers schema -json` [default: guessed, and attribute names are replaced too]
    #[arg(long, value_name = "FILE")]
    schema: Option<PathBuf>,
    /// A resource's address, or output.NAME [default: the first with a symptom, or else the whole plan]
    #[arg(long)]
    address: Option<String>,
    /// An installed release such as terraform@1.9.2, or the path of a binary; give two to look for a difference
    #[arg(long = "tool", value_name = "TOOL")]
    tools: Vec<String>,
    #[command(flatten)]
    provisioners: ProvisionersInput,
    /// The case file or the scenario's folder to write; an existing one is replaced only if planproof wrote it
    #[arg(long, value_name = "PATH")]
    out: PathBuf,
}

impl Args {
    pub fn run(self) -> Result<Verdict> {
        if self.out.is_dir() {
            ensure_folder_replaceable(&self.out)
        } else {
            ensure_replaceable(&self.out, is_signed)
        }?;
        let tools: Vec<Tool> = self.tools.iter().map(|spec| Tool::resolve(spec)).try_collect()?;
        if self.plan.is_dir() {
            return self.shrink_scenario(&tools);
        }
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
            let prefers_file = self.out.extension().is_some_and(|extension| extension == "hcl");
            repro(&Request { plan, schemas, release, address, tools: &tools, prefers_file })
                .context("nothing was written")
        })?;
        match outcome {
            Outcome::Made(repro) => self.write(&repro),
            Outcome::Shaped { scenario, losses, lost_symptom } => {
                let why = lost_symptom.unwrap_or_else(|| "no resource's values show a symptom".to_owned());
                terminal::note(format_args!("This is a scenario that has the plan's shape, because {why}."));
                losses.iter().for_each(|loss| terminal::warn(format_args!("the scenario cannot express {loss}")));
                self.write_scenario(&scenario)
            }
            Outcome::Choose { addresses } => self.ask_for_address(&addresses),
        }
    }

    fn shrink_scenario(&self, tools: &[Tool]) -> Result<Verdict> {
        let scenario = read_scenario("the scenario", &self.plan)?;
        self.provisioners.check([&scenario])?;
        ensure!(!tools.is_empty(), "only a binary can play a scenario; give --tool, or two of them for a difference");
        ensure!(self.address.is_none() && self.schema.is_none(), "--address and --schema are only for a plan");
        let tools = tools.iter().map(|tool| tool as &dyn Printer<Scenario>).collect_vec();
        let symptom = Symptom::all_in(&tools, &scenario)?.into_iter().next();
        let symptom = symptom.context("no law is broken and no two tools differ, so there is nothing to shrink to")?;
        terminal::note(format_args!("Shrinking for as long as {}.", visible(&symptom.to_string())));
        self.write_scenario(&symptom.without_secrets(&symptom.shrink(&scenario)?)?)
    }

    fn write_scenario(&self, scenario: &Scenario) -> Result<Verdict> {
        if self.out.is_file() {
            fs::remove_file(&self.out).with_context(|| format!("cannot replace {}", self.out.display()))?;
        }
        write_folder(&self.out, &scenario.files)?;
        let consent = scenario.has_provisioner().then_some("--allow-provisioners");
        self.print_with_next_step(
            &visible_lines(&scenario.source()),
            &Vec::from_iter(["play"].into_iter().chain(consent)),
            &self.tools,
        )
    }

    fn write(&self, repro: &Repro) -> Result<Verdict> {
        let text = signed(&repro.text);
        if self.out.is_dir() {
            fs::remove_dir_all(&self.out).with_context(|| format!("cannot replace {}", self.out.display()))?;
        }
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
        self.print_with_next_step(&text, &["matrix"], if self.tools.is_empty() { &repro.releases } else { &self.tools })
    }

    fn print_with_next_step(&self, text: &str, command: &[&str], tools: &[String]) -> Result<Verdict> {
        let file = self.out.to_string_lossy();
        let words =
            chain!(["planproof"], command.iter().copied(), [&*file], tools.iter().flat_map(|tool| ["--tool", tool]));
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
        terminal::print(&addresses.iter().map(|address| format!("{}\n", visible(address))).join(""))?;
        bail!("the plan has no such address; give --address with an address from the list")
    }
}
