//! What the whole plan says about each of its entries: their schemas, and the secrets that they may have copies of.

use std::borrow::Cow;

use planproof_plan::secrets::Secrets;
use planproof_plan::{Plan, Schemas};

use crate::redact::Names;

pub struct PlanContext<'p> {
    /// Those that the user gave, if any.
    pub given: Option<&'p Schemas>,
    /// Those that the user gave, or else the ones that `render` guesses.
    pub schemas: Cow<'p, Schemas>,
    pub secrets: Secrets<'p>,
}

impl<'p> PlanContext<'p> {
    pub fn of(plan: &'p Plan<'p>, given: Option<&'p Schemas>) -> Self {
        let schemas = given.map_or_else(|| Cow::Owned(Schemas::infer(plan)), Cow::Borrowed);
        PlanContext { given, schemas, secrets: Secrets::of(plan, given) }
    }

    pub fn names(&self) -> Names {
        if self.given.is_some() { Names::FromProvider } else { Names::FromPlan }
    }
}
