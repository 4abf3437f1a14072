//! Reads a state, and makes of it a plan that changes nothing.

use super::missing_marks::{mark_block, member};
use super::state_json::{Flattened, StateJson, StoredResource};
use super::wrong_file::Document;
use super::{surrounding_text, wrong_file};
use crate::error::ReadError;
use crate::json::{Json, MAX_DEPTH, RawJson};
use crate::plan::{Change, Plan, ResourceChange};
use crate::schema::Type;
use crate::schemas::Schemas;
use crate::state::State;

impl<'a> State<'a> {
    /// Reads the output of `show -json` for a state. A wrapper's lines around it are ignored, as around a plan.
    pub fn read(text: &'a str) -> Result<Self, ReadError> {
        let (mut state, is_surrounded) = surrounding_text::read(text, Document::State, State::read_alone)?;
        state.unchanged.was_surrounded = is_surrounded;
        Ok(state)
    }

    /// Whether `text` has a state in it, even one that cannot be read, such as a state file.
    pub fn is_in(text: &str) -> bool {
        wrong_file::top_level_keys(text).is_some_and(|keys| keys.contains_key("lineage"))
            || surrounding_text::documents(text, Document::State).is_ok_and(|found| !found.is_empty())
    }

    /// Like [`Plan::read_schemas`]. The state of an old release also gets the marks that its JSON lacks.
    pub fn read_schemas(&mut self, text: Option<&str>) -> Result<Option<Schemas>, ReadError> {
        let release = self.origin().release;
        let is_old = !release.state_json_has_schema_marks();
        let mut schemas = text.map(|text| Schemas::read(text, &self.unchanged)).transpose()?;
        for resource in &mut self.unchanged.resource_changes {
            let schema = schemas.as_ref().and_then(|schemas| schemas.get(resource.schema_key()));
            let Change { after: value, after_sensitive: marks, .. } = &resource.change;
            let may_hide_variables = is_old && marks.is_null() && release.has_sensitive_variables();
            let marks = match schema {
                _ if !is_old && !marks.is_null() => continue,
                Some(schema) if !may_hide_variables => mark_block(schema, value, marks),
                _ => {
                    self.has_withheld_values = true;
                    Json::Object(value.members().map(|(name, _)| (name.to_owned(), Json::Bool(true))).collect())
                }
            };
            (resource.change.before_sensitive, resource.change.after_sensitive) = (marks.clone(), marks);
        }
        schemas.iter_mut().for_each(|schemas| schemas.fit_to(&self.unchanged));
        Ok(schemas)
    }

    fn read_alone(text: &'a str) -> Result<Self, ReadError> {
        let StateJson { format_version, terraform_version, values } = wrong_file::read(text, Document::State)?;
        wrong_file::check_format_version(format_version.as_deref())?;
        if values.is_none() {
            wrong_file::check_kind(text, Document::State)?;
        }
        let values = values.unwrap_or_default();
        let Flattened { resources, modules, lacks_a_module } = values.root_module.flattened();
        let is_named = |stored: &StoredResource<'_>| !stored.address.is_empty() && !stored.type_name.is_empty();
        if lacks_a_module || !resources.iter().all(is_named) {
            let found = format!("JSON with a module that is malformed, or nested more than {MAX_DEPTH} levels deep");
            return Err(Document::State.but(found));
        }
        let tainted = resources.iter().map(|stored| stored.tainted).collect();
        let resource_changes = resources.into_iter().map(unchanged_resource).collect::<Result<_, _>>()?;
        let unchanged = Plan { format_version, terraform_version, resource_changes, ..Plan::default() };
        let mut state = State { unchanged, tainted, modules, ..State::default() };
        for (name, output) in parsed(values.outputs)?.members() {
            let value = member(output, "value");
            // A flag that is neither true nor false errs towards hiding.
            let is_sensitive = !matches!(member(output, "sensitive"), Json::Bool(false) | Json::Null);
            if let Some(declared) = output.get("type") {
                let declared = Type::from_json(declared).filter(|declared| is_sensitive || declared.fits(value));
                let misfit = || Document::State.but(format!("JSON in which the output {name:?} has the wrong type"));
                state.output_types.insert(name.to_owned(), declared.ok_or_else(misfit)?);
            }
            state.unchanged.output_changes.insert(name.to_owned(), kept(value.clone(), Json::Bool(is_sensitive)));
        }
        Ok(state)
    }
}

fn unchanged_resource(stored: StoredResource<'_>) -> Result<ResourceChange<'_>, ReadError> {
    let StoredResource { address, deposed_key, mode, type_name, name, provider_name, .. } = stored;
    let change = kept(parsed(stored.values)?, parsed(stored.sensitive_values)?);
    let deposed = deposed_key.filter(|key| !key.is_empty());
    Ok(ResourceChange { address, deposed, mode, type_name, name, provider_name, change, ..ResourceChange::default() })
}

fn kept<'a>(value: Json<'a>, marks: Json<'a>) -> Change<'a> {
    Change {
        before: value.clone(),
        after: value,
        before_sensitive: marks.clone(),
        after_sensitive: marks,
        ..Change::default()
    }
}

fn parsed(raw: Option<RawJson<'_>>) -> Result<Json<'_>, ReadError> {
    raw.map_or(Ok(Json::Null), |raw| Json::parse(raw.get()).map_err(|_| ReadError::TooDeep))
}
