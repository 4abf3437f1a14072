//! Recognises a failed plan in the JSON of releases that have no `errored` field.
//!
//! Only positive signs count. A resource that is merely missing may have been left out with `-target`.

use std::collections::HashSet;

use planproof_plan::{Json, Plan, ResourceChange, without_instance_keys};

pub(crate) fn looks_failed(plan: &Plan<'_>) -> bool {
    let checks = plan.checks.and_then(|raw| Json::parse(raw.get()).ok()).unwrap_or_default();
    if checks.elements().iter().any(is_failed_condition) {
        return true;
    }
    let root = plan.configuration.root_module.map(|raw| raw.get());
    let root = root.filter(|text| REPETITIONS.iter().any(|key| text.contains(key)));
    root.and_then(|text| Json::parse(text).ok())
        .is_some_and(|root| Planned::of(plan).fails_to_expand(&root, "", &HashSet::new()))
}

const REPETITIONS: [&str; 2] = ["count_expression", "for_each_expression"];

/// A failed `check` block is only a warning; any other failed condition stops the plan.
fn is_failed_condition(check: &Json<'_>) -> bool {
    let kind = check.get("address").and_then(|address| address.get("kind")?.as_str());
    kind != Some("check") && matches!(check.get("status").and_then(Json::as_str), Some("fail" | "error"))
}

/// Addresses as a configuration spells them: without instance keys.
#[derive(Default)]
struct Planned {
    resources_and_modules: HashSet<String>,
    unknown_attributes: HashSet<String>,
}

impl Planned {
    fn of(plan: &Plan<'_>) -> Self {
        let mut planned = Planned::default();
        for ResourceChange { address, change, .. } in &plan.resource_changes {
            let address = without_instance_keys(address);
            let unknown = change.after_unknown.members().filter(|(_, mark)| mark.is_true());
            planned.unknown_attributes.extend(unknown.map(|(name, _)| format!("{address}.{name}")));
            let prefixes = address.match_indices('.').map(|(end, _)| address[..end].to_owned());
            planned.resources_and_modules.extend(prefixes.chain([address.clone()]));
        }
        planned
    }

    /// Whether something in `module` has no instances, and a `count` or `for_each` that uses an unknown value.
    fn fails_to_expand(&self, module: &Json<'_>, prefix: &str, unknown_variables: &HashSet<String>) -> bool {
        let is_unknown = |expression: &Json<'_>| {
            let references = expression.get("references").map_or(&[][..], Json::elements);
            references.iter().filter_map(Json::as_str).any(|reference| {
                unknown_variables.contains(reference)
                    || self.unknown_attributes.contains(&format!("{prefix}{}", without_instance_keys(reference)))
            })
        };
        let cannot_expand = |address: &str, block: &Json<'_>| {
            REPETITIONS.iter().filter_map(|key| block.get(key)).any(is_unknown)
                && !self.resources_and_modules.contains(&format!("{prefix}{address}"))
        };
        let resources = module.get("resources").map_or(&[][..], Json::elements);
        let mut managed = resources.iter().filter(|block| block.get("mode").and_then(Json::as_str) == Some("managed"));
        let mut calls = module.get("module_calls").into_iter().flat_map(Json::members);
        managed.any(|block| block.get("address").and_then(Json::as_str).is_some_and(|name| cannot_expand(name, block)))
            || calls.any(|(name, call)| {
                let arguments = call.get("expressions").into_iter().flat_map(Json::members);
                let unknown = arguments.filter(|(_, value)| is_unknown(value)).map(|(name, _)| format!("var.{name}"));
                let (address, unknown) = (format!("module.{name}"), unknown.collect());
                let is_repeated = REPETITIONS.iter().any(|key| call.get(key).is_some());
                let has_instances = !is_repeated || self.resources_and_modules.contains(&format!("{prefix}{address}"));
                let inner = call.get("module").filter(|_| has_instances);
                cannot_expand(&address, call)
                    || inner.is_some_and(|inner| self.fails_to_expand(inner, &format!("{prefix}{address}."), &unknown))
            })
    }
}
