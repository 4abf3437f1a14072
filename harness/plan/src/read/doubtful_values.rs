//! Withholds what may be secret in a plan from before Terraform 0.15, whose JSON has no marks at all.

use std::collections::HashSet;

use super::missing_marks::{may_lack_marks, member, with_members};
use crate::secrets::{Redactor, SensitiveValues};
use crate::{Assumption, ConfiguredResources, Json, Origin, Plan, ResourceChange, Schemas};

impl<'a> Plan<'a> {
    /// Whether some of its values may be secrets that neither the plan nor `schemas` mark.
    pub fn may_have_unmarked_secrets(&self, schemas: Option<&Schemas>) -> bool {
        has_no_marks(self) && (schemas.is_none() || may_have_sensitive_variables(self))
    }

    /// A copy to print, with a mark on each attribute that may be such a secret. There is none if nothing may be.
    pub fn with_doubtful_values_marked(&self, schemas: Option<&Schemas>) -> Option<Plan<'a>> {
        let mut plan = self.may_have_unmarked_secrets(schemas).then(|| self.clone())?;
        plan.read_values();
        let variables = schemas.map(|_| DoubtfulVariables::of(self));
        for ResourceChange { address, change, .. } in plan.resource_changes.iter_mut().chain(&mut plan.resource_drift) {
            let attributes = change.before.members().chain(change.after.members());
            let doubtful = attributes.filter(|(name, value)| {
                has_scalar(value, &|_| true)
                    && variables.as_ref().is_none_or(|variables| variables.reach(address, name, value))
            });
            let marks: Vec<_> = doubtful.map(|(name, _)| (name.to_owned(), Json::Bool(true))).collect();
            change.before_sensitive = with_members(&change.before, &change.before_sensitive, marks.iter().cloned());
            change.after_sensitive = with_members(&change.after, &change.after_sensitive, marks.into_iter());
        }
        Some(plan)
    }
}

/// The variables that may be sensitive in a plan of Terraform 0.14, which hides them but does not say so in its JSON.
struct DoubtfulVariables<'a> {
    configured: ConfiguredResources<'a>,
    /// Each as `var.NAME`, if it is known not to be sensitive.
    open: HashSet<String>,
    values: Redactor,
}

impl<'a> DoubtfulVariables<'a> {
    fn of(plan: &Plan<'a>) -> Self {
        let root = plan.configuration.parse_root_module();
        let declared = member(&root, "variables");
        let is_flagged = |variable: &Json<'_>| member(variable, "sensitive").is_true();
        let has_flags = declared.members().any(|(_, variable)| is_flagged(variable));
        let (mut open, mut values) = (HashSet::new(), SensitiveValues::default());
        for (name, given) in plan.variables.members() {
            if has_flags && !is_flagged(member(declared, name)) {
                open.insert(format!("var.{name}"));
            } else {
                values.add_json(member(given, "value"));
            }
        }
        DoubtfulVariables { configured: plan.configuration.resources(), open, values: Redactor::of(&values) }
    }

    fn reach(&self, address: &str, attribute: &str, value: &Json<'_>) -> bool {
        let argument = self.configured.get(address).and_then(|body| body.get(attribute));
        let is_doubtful =
            |name: &str| name.starts_with("var.") && (address.starts_with("module.") || !self.open.contains(name));
        argument.is_some_and(|argument| argument.refers_to(&is_doubtful))
            || has_scalar(value, &|text| self.values.has_secret(text))
    }
}

fn has_scalar(value: &Json<'_>, is_wanted: &dyn Fn(&str) -> bool) -> bool {
    let mut inner = value.elements().iter().chain(value.members().map(|(_, member)| member));
    value.primitive_text().is_some_and(is_wanted) || inner.any(|inner| has_scalar(inner, is_wanted))
}

fn has_no_marks(plan: &Plan<'_>) -> bool {
    let Origin { release, assumption } = plan.origin();
    match assumption {
        // Every release that wrote no marks wrote this format.
        Some(Assumption::Version) => plan.format_version.as_deref() == Some("0.1") && may_lack_marks(plan),
        _ => !release.plan_json_marks_sensitive_values(),
    }
}

fn may_have_sensitive_variables(plan: &Plan<'_>) -> bool {
    let declares_variables = plan.configuration.root_module.is_some_and(|root| root.get().contains("\"variables\""));
    plan.origin().release.has_sensitive_variables() && (declares_variables || plan.variables.members().len() > 0)
}
