//! The library's entry for a state: chooses the release, prints, and gathers warnings.

use planproof_plan::{Schemas, State};
use planproof_releases::{Behaviour, Release};

use crate::document::print::{Printed, conceals_copies, print_state};
use crate::document::state_text::StateText;
use crate::error::Error;
use crate::options::{Options, Target};
use crate::rendering::{Rendered, assumed_release, behaviour_of};
use crate::warning::Warning;

pub fn render_state(
    state: &State<'_>,
    schemas: Option<&Schemas>,
    text: StateText,
    options: &Options,
) -> Result<Rendered, Error> {
    let mut warnings = Vec::new();
    let behaviour = match &options.target {
        Target::Faithful => Behaviour::faithful(),
        Target::Release(release) if release.nearest_for_states() != *release => {
            return Err(Error::StateNotModelled(release.clone()));
        }
        Target::Release(release) => behaviour_of(release, &mut warnings)?,
        // The JSON of an empty state names no release, and they all print the same.
        Target::FromPlan if state.is_empty() && text == StateText::Show => Behaviour::of(&state.origin().release),
        Target::FromPlan => behaviour_of(&own_release(state, &mut warnings), &mut warnings)?,
    };
    let settings = options.settings(behaviour);
    warnings.extend(state.unchanged.was_surrounded.then(|| Warning::surrounding_text("state")));
    if state.has_withheld_values && (text == StateText::Show || conceals_copies(&settings)) {
        warnings.push(Warning::withheld_from_state());
    }
    if text == StateText::Show && !state.unchanged.resource_changes.is_empty() {
        warnings.extend(match schemas {
            Some(schemas) => Warning::schema_misfit("state", schemas.misfits()),
            None => Some(Warning::inferred_schema()),
        });
    }
    let Printed { text, crash } = print_state(state, schemas, text, &settings)?.swap_remove(0);
    warnings.extend(crash.as_ref().map(Warning::crash));
    Ok(Rendered { text, warnings })
}

fn own_release(state: &State<'_>, warnings: &mut Vec<Warning>) -> Release {
    let release = assumed_release("state", state.origin(), warnings);
    let nearest = release.nearest_for_states();
    warnings.extend((nearest != release).then(|| Warning::older_state(&release, &nearest)));
    nearest
}
