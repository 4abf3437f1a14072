//! The library's entry: reads the two JSON texts, and hands them to the renderer.

use planproof_plan::{Plan, Schemas};
use planproof_renderer::render_plan;

use crate::{Error, Options};

/// A plan's text, and what its reader should be told about it.
#[derive(Clone, Debug)]
pub struct Rendered(planproof_renderer::Rendered);

impl Rendered {
    /// The bytes that `show` prints. Where the release would crash, the text that it should have printed.
    pub fn text(&self) -> &str {
        &self.0.text
    }

    /// Reasons why the real binary may print something else. Their wording may change.
    pub fn warnings(&self) -> &[String] {
        &self.0.warnings
    }
}

/// Renders the output of `show -json PLANFILE`, given that of `providers schema -json`.
///
/// Without schemas the structure is inferred from the values, and blocks may print as attributes.
///
/// # Errors
///
/// If an input is not what it should be or is nested too deeply, or the release is older than those modelled.
pub fn render(plan_json: &str, schema_json: Option<&str>, options: &Options) -> Result<Rendered, Error> {
    let plan = Plan::read(plan_json).map_err(Error::rendering)?;
    let schemas = schema_json.map(|text| Schemas::read(text, &plan)).transpose().map_err(Error::rendering)?;
    render_plan(&plan, schemas.as_ref(), &options.0).map(Rendered).map_err(Error::rendering)
}
