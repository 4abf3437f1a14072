//! What our renderer prints for the JSON in a transcript, and what a release without a transcript should show.

use anyhow::{Context, Result};
use planproof_audit::{Finding, Kind, audit_outputs, audit_state};
use planproof_cases::printer::Answer;
use planproof_corpus::StoredScenario;
use planproof_plan::{Plan, Schemas, State};
use planproof_releases::{Behaviour, Product, Release};
use planproof_renderer::{Mode, Settings, StateText, print, print_state};
use planproof_scenarios::known::Known;
use planproof_scenarios::{Scenario, colour_digest};
use planproof_surfaces::{Transcript, View, gaps, json_lines};

/// The plan JSON of one step, with all that its text depends on.
pub struct RecordedPlan {
    pub step: usize,
    pub plan_json: String,
    pub schema_json: String,
    pub mode: Mode,
    errored: Option<bool>,
}

impl RecordedPlan {
    pub fn all_in(scenario: &Scenario, transcript: &Transcript) -> Vec<RecordedPlan> {
        let of_step = |(step, described): (usize, &planproof_scenarios::Step)| {
            // A plan's JSON does not record its mode, and that of an old release does not say whether it failed.
            let modes =
                [("destroy", Mode::Destroy), ("refresh-only", Mode::RefreshOnly), ("invoke", Mode::RefreshOnly)];
            let mode = modes.into_iter().find(|(option, _)| described.options.has(option));
            let codes = transcript.get(step, View::ExitCodes).and_then(json_lines::read);
            let has_failed = codes.map(|codes| codes.get("plan -json").and_then(|it| it.primitive_text()) == Some("1"));
            // A cycle in the graph of the apply is found after the plan was saved as a good one.
            let is_cycle = transcript.get(step, View::PlanDiagnostics).is_some_and(|it| it.contains("\"Cycle: "));
            let plan_json = json_lines::compact(transcript.get(step, View::PlanJson)?);
            Some(RecordedPlan {
                step,
                schema_json: json_lines::compact(transcript.get(1, View::Schemas).unwrap_or_default()),
                mode: mode.map_or(Mode::Normal, |(_, mode)| mode),
                errored: has_failed.filter(|_| !is_cycle && !plan_json.contains("\"errored\":")),
                plan_json,
            })
        };
        (1..).zip(&scenario.steps).filter_map(of_step).collect()
    }

    pub fn read(&self) -> Result<(Plan<'_>, Schemas)> {
        let plan = Plan::read(&self.plan_json)?;
        let schemas = Schemas::read(&self.schema_json, &plan)?;
        Ok((plan, schemas))
    }

    pub fn settings(&self, behaviour: Behaviour) -> Settings {
        Settings { mode: self.mode, errored: self.errored, ..Settings::new(behaviour) }
    }

    pub fn text(&self, behaviour: Behaviour, colour: bool) -> Result<String> {
        let (plan, schemas) = self.read()?;
        let printed = print(&plan, &schemas, &self.settings(behaviour).coloured(colour))?;
        Ok(printed.crash.map_or(printed.text, |crash| Answer::predicted_crash(crash.cause).plain()))
    }
}

/// The state JSON of one step, and one of the two texts that a binary printed for it.
pub(crate) struct RecordedState<'t> {
    pub step: usize,
    pub view: View,
    pub printed: &'t str,
    state_json: String,
    schema_json: String,
    has_file: bool,
}

impl<'t> RecordedState<'t> {
    /// Without outputs, `output` prints only a warning, which is among the diagnostics.
    pub fn all_in(transcript: &'t Transcript) -> Vec<RecordedState<'t>> {
        let of_view = |(step, view)| {
            Some(RecordedState {
                step,
                view,
                printed: transcript
                    .get(step, view)
                    .filter(|text| view == View::StateText || !text.trim().is_empty())?,
                state_json: json_lines::compact(transcript.get(step, View::StateJson)?),
                schema_json: json_lines::compact(transcript.get(1, View::Schemas)?),
                // A binary that crashes may leave an empty file.
                has_file: transcript.get(step, View::StateFile).is_some_and(|text| !text.trim().is_empty()),
            })
        };
        itertools::iproduct!(transcript.steps(), [View::StateText, View::OutputText]).filter_map(of_view).collect()
    }

    /// Of the texts that a release may print, the one that was printed.
    pub fn text(&self, behaviour: Behaviour) -> Result<String> {
        let (state, schemas) = self.read()?;
        let kind = if self.view == View::StateText { StateText::Show } else { StateText::Output };
        let mut texts = print_state(&state, schemas.as_ref(), kind, &Settings::new(behaviour))?;
        Ok(texts.swap_remove(texts.iter().position(|it| it.text == self.printed).unwrap_or_default()).text)
    }

    /// The secrets that `text` shows.
    pub fn leaks_in(&self, text: &str) -> Result<Vec<Finding>> {
        let (state, schemas) = self.read()?;
        let audit = if self.view == View::StateText { audit_state } else { audit_outputs };
        Ok(audit(&state, schemas.as_ref(), text).into_iter().filter(|it| it.kind == Kind::SecretShown).collect())
    }

    fn read(&self) -> Result<(State<'_>, Option<Schemas>)> {
        let mut state = State::read(&self.state_json)?;
        state.is_missing = !self.has_file;
        let schemas = state.read_schemas(Some(&self.schema_json))?;
        Ok((state, schemas))
    }
}

/// The texts of `transcript` that follow from its JSON, as a release with `behaviour` prints them. It knows no others.
pub fn render_transcript(scenario: &Scenario, transcript: &Transcript, behaviour: Behaviour) -> Result<Transcript> {
    let Transcript { modules, is_opentofu, .. } = transcript;
    let mut rendered =
        Transcript { modules: modules.clone(), is_opentofu: *is_opentofu, is_partial: true, ..Transcript::default() };
    // Where `show` crashed there is no text to compare, and the crash is among the diagnostics.
    for plan in RecordedPlan::all_in(scenario, transcript)
        .iter()
        .filter(|it| transcript.get(it.step, View::ShownPlan).is_some())
    {
        let text = |colour| plan.text(behaviour, colour).with_context(|| format!("the plan of step {}", plan.step));
        rendered.texts.insert((plan.step, View::ShownPlan), text(false)?.into());
        if transcript.get(plan.step, View::ShownColours).is_some() {
            let digest = colour_digest(&text(true)?, transcript.get(plan.step, View::Outcome));
            rendered.texts.insert((plan.step, View::ShownColours), digest.into());
        }
    }
    for state in RecordedState::all_in(transcript) {
        let text = state.text(behaviour).with_context(|| format!("the state of step {}", state.step))?;
        rendered.texts.insert((state.step, state.view), text.into());
    }
    Ok(rendered)
}

/// `transcript` with the texts of a release that has `behaviour`, and all else as it is.
pub fn with_texts_of(scenario: &Scenario, transcript: &Transcript, behaviour: Behaviour) -> Result<Transcript> {
    let mut changed = transcript.clone();
    for ((step, view), text) in render_transcript(scenario, transcript, behaviour)?.texts {
        let old = changed.texts.insert((step, view), text.clone()).unwrap_or_default();
        // `plan` prints the same between its progress and its closing note.
        if let Some(printed) =
            changed.texts.get_mut(&(step, View::PlanText)).filter(|_| view == View::ShownPlan && !old.trim().is_empty())
        {
            *printed = printed.replacen(old.trim_matches('\n'), text.trim_matches('\n'), 1).into();
        }
    }
    Ok(changed)
}

/// A release that was not recorded must do as the recorded one before it does, wherever the one after it agrees.
pub fn expected_transcript(stored: &StoredScenario, release: &Release) -> Result<Option<Transcript>> {
    let StoredScenario { scenario, goldens, .. } = stored;
    if let Some(own) = goldens.get(release) {
        let mut own = Transcript::clone(own);
        own.unknown_views.extend(Known::varying_views(&[release], scenario));
        return Ok(Some(own));
    }
    let is_comparable = |(other, _): &(&Release, _)| {
        other.product() == release.product() && other.is_modelled() && release.is_modelled()
    };
    let version = release.final_version();
    let Some((older, of_older)) =
        goldens.iter().filter(is_comparable).rfind(|(other, _)| other.final_version() <= version)
    else {
        return Ok(None);
    };
    let mut expected = with_texts_of(scenario, of_older, Behaviour::of(release))?;
    let newer = goldens.iter().filter(is_comparable).find(|(other, _)| other.final_version() >= version);
    let newest = goldens.get(&Release::newest(Product::Terraform));
    // A release with new text for a feature has that feature, as OpenTofu 1.12 has imports by identity.
    let gains_feature = |newest: &&std::sync::Arc<Transcript>| {
        let text = |release| render_transcript(scenario, newest, Behaviour::of(release)).ok();
        of_older.steps().all(|step| of_older.get(step, View::PlanJson).is_none())
            && newer.is_none()
            && text(release) != text(older)
    };
    if let Some(other) = newer.map(|(_, of_newer)| of_newer).or(newest.filter(gains_feature)) {
        let other = with_texts_of(scenario, other, Behaviour::of(release))?;
        let open = gaps(&expected, &other);
        expected.unknown_parts.extend(open.iter().map(|gap| gap.part()));
        expected.unknown_views.extend(
            (other.get(1, View::BrokenLaws) != expected.get(1, View::BrokenLaws) || !open.is_empty())
                .then_some(View::BrokenLaws),
        );
    }
    expected.unknown_views.extend([release, older].into_iter().flat_map(|it| Known::varying_views(&[it], scenario)));
    Ok(Some(expected))
}
