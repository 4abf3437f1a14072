//! `planproof audit`.

use anyhow::Result;
use itertools::Itertools;
use planproof_audit::{Finding, audit};
use planproof_plan::Plan;
use planproof_renderer::{Mode, Options};

use super::plan_input::PlanInput;
use super::{Format, Verdict};
use crate::terminal;

/// Says what a release's text of a plan hides, misstates or leaks
#[derive(clap::Args)]
#[command(after_help = "Example:\n  terraform show -json plan.out > plan.json\n  \
                        terraform providers schema -json > schema.json\n  \
                        planproof audit plan.json --schema schema.json --format json")]
pub struct Args {
    #[command(flatten)]
    input: PlanInput,
    /// How to print the findings
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
}

impl Args {
    pub fn run(self) -> Result<Verdict> {
        let findings = self.input.read(false, |input| {
            let mode = if is_refresh_only(input.plan) { Mode::RefreshOnly } else { input.options.mode };
            let text = self.input.render(&input, &Options { mode, ..input.options.clone() })?;
            Ok(audit(input.plan, input.schemas, &text))
        })?;
        terminal::print(&match self.format {
            Format::Text => text(&findings),
            Format::Json => format!("{:#}\n", serde_json::json!({ "findings": findings })),
        })?;
        Ok(Verdict::found_if(!findings.is_empty()))
    }
}

/// The JSON does not record the mode, but other plans have an entry for each resource that they refreshed.
fn is_refresh_only(plan: &Plan<'_>) -> bool {
    plan.resource_changes.is_empty() && !plan.resource_drift.is_empty()
}

fn text(findings: &[Finding]) -> String {
    let line = |Finding { kind, path, message, .. }: &Finding| match path.as_str() {
        "" => format!("  {kind}: {message}\n"),
        _ => format!("  {kind} at {path}: {message}\n"),
    };
    let group = |group: &[Finding]| format!("{}\n{}\n", group[0].address, group.iter().map(line).join(""));
    let groups = findings.chunk_by(|left, right| left.address == right.address).map(group).join("");
    match findings.len() {
        0 => "No findings.\n".to_owned(),
        1 => format!("{groups}1 finding.\n"),
        count => format!("{groups}{count} findings.\n"),
    }
}
