//! The library's entries: each reads the two JSON texts, and hands them to the renderer.

use planproof_plan::{Plan, State};
use planproof_renderer::{StateText, render_plan};

use crate::{Error, Options, Warning};

/// The text of a plan or a state, and what its reader should be told about it.
#[derive(Clone, Debug)]
pub struct Rendered {
    text: String,
    warnings: Vec<Warning>,
}

impl Rendered {
    /// The bytes that the command prints. Where the release would crash, the text that it should have printed.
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

/// Prints a state as `show` does, from the output of `show -json` without a plan file.
///
/// The schemas are treated as in [`render`]. The default release is the one that last wrote the state.
///
/// # Errors
///
/// Fails as [`render`] does. The text of a state is modelled from Terraform 1.4.6 on.
pub fn render_state(state_json: &str, schema_json: Option<&str>, options: &Options) -> Result<Rendered, Error> {
    text_of_state(state_json, schema_json, StateText::Show, options)
}

/// Prints the outputs of a state as `output` does, from the same JSON as [`render_state`].
///
/// ```
/// let state = r#"{"format_version": "1.0", "terraform_version": "1.15.5", "values": {"outputs": {
///     "key": {"sensitive": true, "type": "string", "value": "hunter2"},
///     "zones": {"sensitive": false, "type": ["set", "string"], "value": []}}}}"#;
/// let outputs = planproof_render::render_outputs(state, &Default::default())?;
/// assert_eq!(outputs.text(), "key = <sensitive>\nzones = toset([])\n");
/// # Ok::<(), planproof_render::Error>(())
/// ```
///
/// # Errors
///
/// Fails as [`render_state`] does.
pub fn render_outputs(state_json: &str, options: &Options) -> Result<Rendered, Error> {
    text_of_state(state_json, None, StateText::Output, options)
}

fn text_of_state(json: &str, schema_json: Option<&str>, text: StateText, options: &Options) -> Result<Rendered, Error> {
    let mut state = State::read(json).map_err(Error::in_state)?;
    let schemas = state.read_schemas(schema_json).map_err(Error::in_schema)?;
    let rendered = planproof_renderer::render_state(&state, schemas.as_ref(), text, &options.0);
    let planproof_renderer::Rendered { text, warnings } = rendered.map_err(Error::rendering)?;
    Ok(Rendered { text, warnings })
}
