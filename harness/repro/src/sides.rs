//! The values of a case: before, after, and what was stored before it drifted.

use planproof_cases::{Drift, Output, Resource, Subject, Value};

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
            key: resource.key.clone(),
            drift: resource
                .drift
                .as_ref()
                .map(|drift| Drift { stored: change(&drift.stored), relevant: drift.relevant.clone() }),
            ..**resource
        }),
    }
}
