//! The arguments and the reading that the commands which take a plan have in common.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use planproof_files::{MAX_FILE_BYTES, display_name, read_text};
use planproof_plan::{Plan, Schemas};
use planproof_releases::Release;
use planproof_renderer::{Options, Target, Warning, WarningKind, render_plan};

use crate::terminal;

#[derive(clap::Args)]
pub struct PlanInput {
    /// The output of `terraform show -json PLANFILE`, or - for standard input
    #[arg(value_name = "PLAN.json", default_value = "-")]
    plan: PathBuf,
    /// The output of `terraform providers schema -json`
    #[arg(long, value_name = "FILE")]
    schema: Option<PathBuf>,
    /// A release such as terraform@1.9.2 or opentofu@1.11.5, or `faithful` [default: the plan's own]
    #[arg(long = "as", value_name = "RELEASE", value_parser = options_for)]
    target: Option<Options>,
}

impl PlanInput {
    /// Default options for the release given with `--as`.
    pub fn options(&self) -> Options {
        self.target.clone().unwrap_or_default()
    }

    /// Renders the plan, prints the renderer's warnings, and hands over the inputs and the text.
    pub fn render<T>(
        &self,
        options: &Options,
        consume: impl FnOnce(&Plan<'_>, Option<&Schemas>, &str) -> Result<T>,
    ) -> Result<T> {
        with_plan(&self.plan, self.schema.as_deref(), |plan, schemas| {
            let rendered = render_plan(plan, schemas, options).with_context(|| display_name(&self.plan))?;
            rendered.warnings.iter().for_each(warn);
            consume(plan, schemas, &rendered.text)
        })
    }
}

/// Reads a plan and the schemas that it needs. The plan borrows from its text, so it is lent to `consume`.
pub fn with_plan<T>(
    plan_path: &Path,
    schema_path: Option<&Path>,
    consume: impl FnOnce(&Plan<'_>, Option<&Schemas>) -> Result<T>,
) -> Result<T> {
    let stdin = Path::new("-");
    ensure!(plan_path != stdin || schema_path != Some(stdin), "only one of plan and schema can be standard input");
    let plan_text = read_text(plan_path, MAX_FILE_BYTES)?;
    let plan = Plan::read(&plan_text).with_context(|| display_name(plan_path))?;
    let read_schemas =
        |path| Schemas::read(&read_text(path, MAX_FILE_BYTES)?, &plan).with_context(|| display_name(path));
    consume(&plan, schema_path.map(read_schemas).transpose()?.as_ref())
}

/// Prints a warning of the renderer, with the flag that settles it if there is one.
fn warn(warning: &Warning) {
    match warning.kind() {
        WarningKind::SeemsFailed => terminal::warn(format_args!("{warning}; see --errored")),
        _ => terminal::warn(warning),
    }
}

fn options_for(target: &str) -> Result<Options> {
    let target = if target == "faithful" { Target::Faithful } else { Target::Release(target.parse::<Release>()?) };
    Ok(Options { target, ..Options::default() })
}
