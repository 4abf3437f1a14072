//! Turns the texts that people have into a plan or a state, and its schemas.
//! Every command and the library read through here.

mod doubtful_values;
mod lazy;
mod missing_marks;
mod schema_file;
mod state;
pub(crate) mod state_json;
mod surrounding_text;
mod wrong_file;

use self::schema_file::SchemaFile;
use self::wrong_file::Document;
use crate::error::ReadError;
use crate::plan::{Change, Plan};
use crate::schemas::Schemas;

impl<'a> Plan<'a> {
    /// Reads the output of `show -json PLANFILE`. Unknown fields are ignored, and so are a wrapper's lines around it.
    pub fn read(text: &'a str) -> Result<Self, ReadError> {
        let mut plan = Plan::read_lazily(text)?;
        plan.read_values();
        Ok(plan)
    }

    /// Like [`Plan::read`], but the values of `resource_changes` stay text. Only `render_plan` can take such a plan.
    pub fn read_lazily(text: &'a str) -> Result<Self, ReadError> {
        let (mut plan, is_surrounded) = surrounding_text::read(text, Document::Plan, Plan::read_alone)?;
        plan.was_surrounded = is_surrounded;
        plan.is_lazy = true;
        let drift = plan.resource_drift.iter_mut().map(|resource| &mut resource.change);
        drift.chain(plan.output_changes.values_mut()).for_each(Change::read_values);
        missing_marks::add_to_outputs(&mut plan);
        Ok(plan)
    }

    /// Reads the schemas that the user gave, or else those inside the plan, if there are any.
    ///
    /// This also brings the two into line. An old plan gets the sensitivity marks that the schemas imply, and a schema
    /// that does not fit the plan is completed: see [`Schemas::misfits`].
    pub fn read_schemas(&mut self, text: Option<&str>) -> Result<Option<Schemas>, ReadError> {
        let mut schemas = match (text, self.provider_schemas) {
            (Some(text), _) => Schemas::read(text, self)?,
            (None, Some(embedded)) => SchemaFile::embedded(embedded)?.schemas_for(self)?,
            (None, None) => {
                // The schemas will be inferred from the values.
                self.read_values();
                return Ok(None);
            }
        };
        missing_marks::add_to_resources(self, &schemas);
        if !schemas.fit(self) {
            self.read_values();
            schemas.fit_to(self);
        }
        Ok(Some(schemas))
    }

    fn read_alone(text: &'a str) -> Result<Self, ReadError> {
        let plan: Self = wrong_file::read(text, Document::Plan)?;
        wrong_file::check_format_version(plan.format_version.as_deref().or(plan.plan_format_version.as_deref()))?;
        if plan.planned_values.is_none() && plan.resource_changes.is_empty() {
            wrong_file::check_kind(text, Document::Plan)?;
        }
        Ok(plan)
    }
}

impl Schemas {
    /// Reads the schemas that `plan` needs, exactly as they are written, and fails if one is missing.
    /// For a user's files, use [`Plan::read_schemas`].
    pub fn read(text: &str, plan: &Plan<'_>) -> Result<Self, ReadError> {
        surrounding_text::read(text, Document::Schema, SchemaFile::read)?.0.schemas_for(plan)
    }
}
