//! Turns a case into the plan that a release makes of it, without running the release.

mod complete;
mod drift;
mod json;
mod marks;
mod no_plan;
mod output;
mod plan_file;
mod references;
mod resource;
mod set_order;
mod state_values;

use planproof_plan::{Plan, Schemas};
use planproof_releases::Behaviour;

pub use self::complete::complete;
pub use self::json::plain_json;
pub use self::marks::stored_marks;
pub use self::no_plan::NoPlan;
pub use self::references::relevant_path;
pub use self::resource::{PROVIDER, knows_write_only};
use self::resource::{Sides, resource_change};
pub use self::state_values::{StateValues, planned_values, prior_values};
use crate::{Case, Subject};

#[derive(Clone, Debug, Default)]
pub struct PredictedPlan {
    pub plan: Plan<'static>,
    pub schemas: Schemas,
}

/// The plan for `case` alone, if a release with `behaviour` can make one. The case must be valid.
pub fn predict_plan(case: &Case, behaviour: Behaviour) -> Result<PredictedPlan, NoPlan> {
    if let Some(resource) = case.resource() {
        no_plan::check(resource, behaviour)?;
    }
    Ok(predict_plan_regardless(case, behaviour))
}

/// The plan that the release would make if nothing stood in its way.
pub fn predict_plan_regardless(case: &Case, behaviour: Behaviour) -> PredictedPlan {
    let mut predicted = PredictedPlan::default();
    let id = case.id();
    match &case.subject {
        Subject::Output(output) => {
            _ = predicted.plan.output_changes.insert(id, output::output_change(output, behaviour))
        }
        Subject::Resource(resource) => {
            let sides = Sides::of(resource, behaviour);
            let change = resource_change(&id, resource, &sides);
            if let Some(drift) = &resource.drift {
                drift::add_drift(&mut predicted.plan, &change, &sides, drift);
            }
            predicted.schemas.insert(change.schema_key(), resource.schema.to_block(knows_write_only(behaviour)));
            predicted.plan.resource_changes.push(change);
        }
    }
    predicted
}
