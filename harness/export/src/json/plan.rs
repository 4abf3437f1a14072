//! The whole document of `show -json PLANFILE`.

use std::collections::BTreeMap;

use itertools::Itertools;
use planproof_cases::{Case, predict_plan_regardless};
use planproof_plan::{Action, Change};
use planproof_releases::{Behaviour, Release};
use serde::Serialize;

use super::changes::{ChangeJson, RelevantJson, ResourceChangeJson};
use super::configuration::Configuration;
use super::values::Values;

/// A real plan has the time at which it was made. A fixed time keeps an export the same from run to run.
pub(crate) const TIMESTAMP: &str = "2000-01-01T00:00:00Z";

#[derive(Serialize)]
struct Document {
    format_version: &'static str,
    terraform_version: String,
    planned_values: Values,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    resource_drift: Vec<ResourceChangeJson>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    resource_changes: Vec<ResourceChangeJson>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    output_changes: BTreeMap<String, ChangeJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    prior_state: Option<State>,
    configuration: Configuration,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    relevant_attributes: Vec<RelevantJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    timestamp: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    applyable: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    complete: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    errored: Option<bool>,
}

#[derive(Serialize)]
struct State {
    format_version: &'static str,
    terraform_version: String,
    values: Values,
}

/// The JSON of one plan that contains all of `cases`.
pub fn plan_json(cases: &[&Case], release: &Release) -> serde_json::Result<String> {
    let behaviour = Behaviour::of(release);
    let cases = cases.iter().copied().sorted_by_cached_key(|case| case.id()).collect_vec();
    let plans = cases.iter().map(|case| predict_plan_regardless(case, behaviour).plan).collect_vec();
    let resources = || plans.iter().flat_map(|plan| &plan.resource_changes);
    let outputs = || plans.iter().flat_map(|plan| &plan.output_changes);
    let does_something = |change: &Change<'_>| change.action != Action::NoOp || change.importing.is_some();
    let has_changes =
        resources().map(|entry| &entry.change).chain(outputs().map(|(_, change)| change)).any(does_something);

    let (mut planned_values, mut prior_values) = (Values::default(), Values::default());
    for (case, plan) in cases.iter().zip(&plans) {
        planned_values.add_planned(case, plan, behaviour);
        prior_values.add_prior(case, plan, behaviour);
    }
    let terraform_version = release.version().to_string();
    let prior_state =
        State { format_version: "1.0", terraform_version: terraform_version.clone(), values: prior_values };
    let document = Document {
        format_version: release.plan_json_format_version(),
        terraform_version,
        planned_values,
        resource_drift: plans.iter().flat_map(|plan| &plan.resource_drift).map(ResourceChangeJson::of).collect(),
        resource_changes: resources().map(ResourceChangeJson::of).collect(),
        output_changes: outputs().map(|(name, change)| (name.clone(), ChangeJson::of(change))).collect(),
        prior_state: Some(prior_state).filter(|state| !state.values.is_empty()),
        configuration: Configuration::of(&cases),
        relevant_attributes: cases.iter().flat_map(|case| RelevantJson::all_in(case, behaviour)).collect(),
        timestamp: release.plan_json_has_timestamp().then_some(TIMESTAMP),
        applyable: release.plan_json_has_applyable().then_some(has_changes),
        complete: release.plan_json_has_applyable().then_some(true),
        errored: release.plan_json_has_errored().then_some(false),
    };
    Ok(serde_json::to_string(&document)? + "\n")
}
