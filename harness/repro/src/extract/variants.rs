//! Other ways to write an entry as a case, for a symptom that the plain way loses.

use planproof_cases::{Case, Output, Resource, Shape, Subject, Value};
use planproof_plan::Action;

use crate::entry::Entry;
use crate::sides::with_attribute;

/// `subject` itself comes first, and then whatever departs least from the plan.
pub fn variants(entry: &Entry, subject: &Subject) -> Vec<Subject> {
    let mut variants = vec![subject.clone()];
    let resource = match subject {
        Subject::Resource(resource) => resource,
        Subject::Output(Output { before, after }) => {
            // The JSON does not record a change of type, for which a new mark stands in.
            let marked = Output { before: before.clone(), after: after.clone().sensitive() };
            variants.extend((entry.action() == Action::Update && before == after).then(|| marked.into()));
            return variants;
        }
    };
    // A case has no modules, so a symptom in a module's key must move to the resource's.
    let with_keys = entry.instance_keys().into_iter().map(|key| Resource { key: Some(key), ..*resource.clone() });
    variants.extend(with_keys.map(Subject::from));
    if entry.action() == Action::Update && resource.before.without_any_marks() == resource.after.without_any_marks() {
        variants.extend(unrecorded_updates(resource).into_iter().map(Subject::from));
    }
    variants.retain(|variant| Case::new("", "", variant.clone()).validate().is_ok());
    variants
}

/// The plan's JSON does not say why a resource with equal values is updated. Usually the configuration marks a value
/// that is sensitive already. Any other reason gets a stand-in, which is a null that becomes sensitive.
fn unrecorded_updates(resource: &Resource) -> [Resource; 3] {
    let marking = |mark: fn(&Value) -> Value| {
        let after = resource.after.map_children(|step, value| {
            let is_sensitive = value.is_sensitive() || resource.schema.field(step).is_some_and(|field| field.sensitive);
            Some(if is_sensitive && !value.is_null() { mark(value) } else { value.clone() })
        });
        Resource { after, ..resource.clone() }
    };
    [
        marking(|value| value.clone().sensitive()),
        marking(|value| value.map_children(|_, member| Some(member.clone().sensitive()))),
        with_attribute(resource.clone(), "stand_in", Shape::Any.into(), &Value::Null, &Value::Null.sensitive()),
    ]
}
