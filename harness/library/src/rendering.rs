//! The library's entry: reads the two JSON texts, and hands them to the renderer.

use planproof_plan::Plan;
use planproof_renderer::render_plan;

use crate::{Error, Options, Warning};

/// A plan's text, and what its reader should be told about it.
#[derive(Clone, Debug)]
pub struct Rendered {
    text: String,
    warnings: Vec<Warning>,
}

impl Rendered {
    /// The bytes that `show` prints. Where the release would crash, the text that it should have printed.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Reasons why the real binary may print something else. Each has a [`kind`](Warning::kind) to match on, and
    /// displays as a sentence whose wording may change.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }
}

/// Renders the output of `show -json PLANFILE`, given that of `providers schema -json`.
///
/// A redacted plan of HCP Terraform contains its own schemas. For any other plan without schemas, the structure is
/// inferred from its values and its configuration, and some blocks may print as attributes. A plan from before
/// Terraform 1.4 prints as the nearest release that planproof models, with a warning.
///
/// # Errors
///
/// Fails if an input is not what it should be or is nested too deeply, or if `options` asks for a release older
/// than those that planproof models. [`Error::kind`] says which.
pub fn render(plan_json: &str, schema_json: Option<&str>, options: &Options) -> Result<Rendered, Error> {
    let mut plan = Plan::read_lazily(plan_json).map_err(Error::in_plan)?;
    let schemas = plan.read_schemas(schema_json).map_err(Error::in_schema)?;
    let rendered = render_plan(&plan, schemas.as_ref(), &options.0).map_err(Error::rendering)?;
    Ok(Rendered { text: rendered.text, warnings: rendered.warnings })
}
