//! Guesses schemas from a plan's values, for when none is given.

use std::collections::BTreeMap;

use planproof_plan::{Attribute, Block, Json, Plan, SchemaKey, Schemas, Shape, Type};

/// The values seen at one position, and the trees that say which of its members are unknown.
#[derive(Default)]
struct Samples<'a> {
    values: Vec<&'a Json<'a>>,
    unknowns: Vec<&'a Json<'a>>,
}

pub(crate) fn infer_schemas(plan: &Plan<'_>) -> Schemas {
    let resources = plan.resource_changes.iter().chain(&plan.resource_drift).map(|resource| {
        let change = &resource.change;
        (resource.schema_key(), [&change.before, &change.after], &change.after_unknown)
    });
    let actions = plan.action_invocations.iter();
    let actions = actions.map(|action| (action.schema_key(), [&action.config_values; 2], &action.config_unknown));

    let mut by_type: BTreeMap<SchemaKey<'_>, Samples<'_>> = BTreeMap::new();
    for (key, values, unknown) in resources.chain(actions) {
        let samples = by_type.entry(key).or_default();
        samples.values.extend(values);
        samples.unknowns.push(unknown);
    }
    let mut schemas = Schemas::default();
    for (key, samples) in by_type {
        let attribute = |(name, member): (&str, Samples<'_>)| {
            let is_dynamic = key.type_name == "terraform_data" && name != "id";
            (name.to_owned(), Attribute::new(Shape::Typed(if is_dynamic { Type::Dynamic } else { member.infer() })))
        };
        let attributes = samples.members().into_iter().map(attribute).collect();
        schemas.insert(key, Block { attributes, ..Block::default() });
    }
    schemas
}

impl<'a> Samples<'a> {
    fn infer(&self) -> Type {
        let mut known = self.values.iter().filter(|value| !value.is_null());
        let Some(first) = known.next() else { return Type::String };
        if known.any(|value| std::mem::discriminant(*value) != std::mem::discriminant(*first)) {
            return Type::Dynamic;
        }
        match first {
            Json::Bool(_) => Type::Bool,
            Json::Number(_) => Type::Number,
            Json::Array(_) => Type::List(Box::new(self.elements().infer_element())),
            Json::Object(_) => Type::Map(Box::new(self.all_members().infer())),
            _ => Type::String,
        }
    }

    /// Objects in a list are nearly always blocks, whose members are attributes and not map keys.
    fn infer_element(&self) -> Type {
        let known = || self.values.iter().filter(|value| !value.is_null());
        let Some(first) = known().next() else { return Type::String };
        if !known().all(|value| matches!(value, Json::Object(_))) {
            return self.infer();
        }
        let members = self.members();
        // Unrelated keys in every element would make each one pay for all the others.
        if members.len() > 4 * first.members().len() + 64 {
            return Type::Dynamic;
        }
        Type::Object(members.into_iter().map(|(name, member)| (name.to_owned(), member.infer())).collect())
    }

    fn elements(&self) -> Samples<'a> {
        let flatten = |trees: &[&'a Json<'a>]| trees.iter().flat_map(|tree| tree.elements()).collect();
        Samples { values: flatten(&self.values), unknowns: flatten(&self.unknowns) }
    }

    fn all_members(&self) -> Samples<'a> {
        let flatten =
            |trees: &[&'a Json<'a>]| trees.iter().flat_map(|tree| tree.members()).map(|(_, value)| value).collect();
        Samples { values: flatten(&self.values), unknowns: flatten(&self.unknowns) }
    }

    fn members(&self) -> BTreeMap<&'a str, Samples<'a>> {
        let mut members: BTreeMap<_, Samples<'a>> = BTreeMap::new();
        for (name, value) in self.values.iter().flat_map(|value| value.members()) {
            members.entry(name).or_default().values.push(value);
        }
        for (name, unknown) in self.unknowns.iter().flat_map(|unknown| unknown.members()) {
            members.entry(name).or_default().unknowns.push(unknown);
        }
        members
    }
}
