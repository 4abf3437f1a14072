//! The values of a case: before, after, and what was stored before it drifted.

use planproof_cases::{Drift, Field, Output, Resource, Shape, Subject, Value};

pub fn sides(subject: &Subject) -> Vec<&Value> {
    match subject {
        Subject::Output(output) => vec![&output.before, &output.after],
        Subject::Resource(resource) => {
            let stored = resource.drift.iter().map(|drift| &drift.stored);
            [&resource.before, &resource.after].into_iter().chain(stored).collect()
        }
    }
}

pub fn map_sides(subject: &Subject, change: impl Fn(&Value) -> Value) -> Subject {
    match subject {
        Subject::Output(output) => Output { before: change(&output.before), after: change(&output.after) }.into(),
        Subject::Resource(resource) => Subject::from(Resource {
            schema: resource.schema.clone(),
            before: change(&resource.before),
            after: change(&resource.after),
            replace: resource.replace.clone(),
            import: resource.import.clone(),
            key: resource.key.clone(),
            drift: resource
                .drift
                .as_ref()
                .map(|drift| Drift { stored: change(&drift.stored), relevant: drift.relevant.clone() }),
            ..**resource
        }),
    }
}

/// `resource` with one more attribute, which is called `name` unless that is taken.
pub fn with_attribute(mut resource: Resource, name: &str, field: Field, before: &Value, after: &Value) -> Resource {
    let Shape::Object(_, fields) = &mut resource.schema else { return resource };
    let mut name = name.to_owned();
    while fields.contains_key(&name) {
        name.push('_');
    }
    fields.insert(name.clone(), field);
    let stored = resource.drift.iter_mut().map(|drift| (&mut drift.stored, before));
    for (side, value) in [(&mut resource.before, before), (&mut resource.after, after)].into_iter().chain(stored) {
        if let Value::Mapping(members) = side {
            members.insert(name.clone(), value.clone());
        }
    }
    resource
}
