//! The example that works for every case: planproof serves a provider that answers from the case.

use anyhow::{Result, bail};
use planproof_binaries::Tool;
use planproof_binaries::scripted::{configuration, state_file};
use planproof_cases::printer::{Answer, Printer};
use planproof_cases::{Case, NoPlan, predict_plan, write_case};
use planproof_releases::Behaviour;

use super::evidence::Attempt;
use crate::bug_report::example::Example;
use crate::bug_report::issue::Section;
use crate::json::{plan_json, schema_json};

/// The name of a served case, whatever its file is called. Its resource type is derived from the name.
pub const SERVED_NAME: &str = "case";

const CASE: &str = "A test provider has the `schema` in `case.hcl`. It reads the values in `before`, plans those in \
                    `after`, and requires replacement for the paths in `replace`:";
const MAIN: &str = "`main.tf` sets only what must be sensitive, and `terraform.tfstate` says only what exists. For a \
                    unit test, `plan.json` and `schema.json` are the renderer's input.";

pub(super) fn attempt(case: &Case, tool: &Tool) -> Result<Attempt> {
    let case = Case { name: SERVED_NAME.to_owned(), ..case.clone() };
    let behaviour = Behaviour::of(&tool.release);
    if let Err(NoPlan::CannotBePlanned(reason)) = predict_plan(&case, behaviour) {
        bail!("{tool} cannot plan this case: {reason}");
    }
    // A binary that crashes may write no JSON, so the predicted JSON stands in for it.
    let (plan_json, schema_json) = match Answer::shown_plan(&tool.answer(&case)?) {
        Some(shown) => (shown.plan_json.clone(), shown.schema_json.clone()),
        None => (plan_json(&[&case], &tool.release)?, schema_json(&[&case], &tool.release)?),
    };
    let (main, source) = (configuration(&[&case]), write_case(&case));
    let refresh = if case.has_drift() { "-refresh=true" } else { "-refresh=false" };
    Ok(Attempt {
        configuration: vec![Section::new(CASE, "hcl", &source), Section::new(MAIN, "hcl", &main)],
        example: Example::of_one_plan(
            &[("main.tf", &main), ("terraform.tfstate", &state_file(&[&case], behaviour)?)],
            &[&["plan", "-no-color", refresh, "-out=tfplan"], &["show", "-no-color", "tfplan"]],
            Some(&source),
        ),
        plan_json,
        schema_json,
    })
}
