//! Guesses from a plan what its schemas would say: all of it if there are none, and the rest if one does not fit.

mod fit;
mod samples;

use std::collections::BTreeMap;

use self::samples::Samples;
use crate::configuration::ConfiguredResources;
use crate::json::Json;
use crate::plan::{Change, Plan, ResourceMode};
use crate::schema::{Attribute, Block, BlockType, Shape, Type};
use crate::schema_key::{SchemaKey, SchemaKind};
use crate::schemas::{Misfit, Schemas};

impl Schemas {
    /// Guesses every schema that `plan` needs, from its values and its configuration. No attribute is sensitive in
    /// them, and every name in them comes from the plan.
    pub fn infer(plan: &Plan<'_>) -> Schemas {
        let configured = plan.configuration.resources();
        let mut schemas = Schemas::default();
        for (key, samples) in samples_by_type(plan, &configured) {
            let mut block = Block::default();
            if key.type_name == "terraform_data" {
                block.attributes.extend(samples.members().into_keys().map(built_in_attribute));
            }
            complete(&mut block, &samples, guesses_blocks(plan, key));
            schemas.insert(key, block);
        }
        schemas
    }

    /// Records where these schemas do not fit `plan`, and completes them, so that no value is left out of the text.
    pub(crate) fn fit_to(&mut self, plan: &Plan<'_>) {
        let mut misfits = self.misfits_in(plan);
        if misfits.is_empty() {
            return;
        }
        let configured = plan.configuration.resources();
        for (key, samples) in samples_by_type(plan, &configured) {
            if let (Some(attribute), Some(block)) = (misfits.remove(&key), self.get_mut(key)) {
                complete(block, &samples, guesses_blocks(plan, key));
                self.misfits.push(Misfit { type_name: key.type_name.to_owned(), attribute });
            }
        }
    }

    /// Whether these schemas fit as much of `plan` as has been read.
    pub(crate) fn fit(&self, plan: &Plan<'_>) -> bool {
        self.misfits_in(plan).is_empty()
    }

    /// The first attribute of each type that does not fit.
    fn misfits_in<'p>(&self, plan: &'p Plan<'_>) -> BTreeMap<SchemaKey<'p>, String> {
        let mut misfits = BTreeMap::new();
        // The resources of a lazy plan are checked as they are printed.
        let changes = if plan.is_lazy { &[][..] } else { &plan.resource_changes };
        for resource in changes.iter().chain(&plan.resource_drift) {
            let key = resource.schema_key();
            let Some(block) = self.get(key).filter(|_| resource.mode != ResourceMode::Ephemeral) else { continue };
            if let Some(attribute) = fit::misfit_in_change(block, &resource.change) {
                misfits.entry(key).or_insert(attribute);
            }
        }
        for action in &plan.action_invocations {
            let Some(block) = self.get(action.schema_key()) else { continue };
            if let Some(attribute) = fit::misfit_in_block(block, &action.config_values, &action.config_sensitive) {
                misfits.entry(action.schema_key()).or_insert(attribute);
            }
        }
        misfits
    }
}

impl Block {
    /// Whether this schema declares every value of `change`, with the type that the value has.
    pub fn fits(&self, change: &Change<'_>) -> bool {
        fit::misfit_in_change(self, change).is_none()
    }
}

impl Type {
    pub(crate) fn fits(&self, value: &Json<'_>) -> bool {
        fit::fits_type(self, value, &Json::Null)
    }
}

fn samples_by_type<'a>(
    plan: &'a Plan<'a>,
    configured: &'a ConfiguredResources<'a>,
) -> BTreeMap<SchemaKey<'a>, Samples<'a>> {
    let mut by_type: BTreeMap<SchemaKey<'_>, Samples<'_>> = BTreeMap::new();
    for resource in plan.resource_changes.iter().chain(&plan.resource_drift) {
        let samples = by_type.entry(resource.schema_key()).or_default();
        samples.values.extend([&resource.change.before, &resource.change.after]);
        samples.unknowns.push(&resource.change.after_unknown);
        samples.bodies.extend(configured.get(&resource.address));
    }
    for action in &plan.action_invocations {
        let samples = by_type.entry(action.schema_key()).or_default();
        samples.values.push(&action.config_values);
        samples.unknowns.push(&action.config_unknown);
    }
    by_type
}

/// Every attribute of `terraform_data` but its ID takes a value of any type.
fn built_in_attribute(name: &str) -> (String, Attribute) {
    (name.to_owned(), Attribute::new(Shape::Typed(if name == "id" { Type::String } else { Type::Dynamic })))
}

/// Whether a list of objects that the configuration does not mention is taken for blocks. It usually is: a `dynamic`
/// block, a removed block, or one that the provider fills in. The configuration has no bodies of actions.
fn guesses_blocks(plan: &Plan<'_>, key: SchemaKey<'_>) -> bool {
    key.kind != SchemaKind::Action && plan.configuration.root_module.is_some()
}

/// Adds to `block` each member of the samples that it lacks, and replaces each one that does not fit them.
fn complete(block: &mut Block, samples: &Samples<'_>, guesses_blocks: bool) {
    for (name, member) in samples.members() {
        let old_attribute = block.attributes.get(name);
        let fits = |attribute: &Attribute| {
            member.values.iter().all(|value| fit::fits(attribute, value, &Json::Null))
                && member.unknowns.iter().all(|marks| fit::fits_unknowns(attribute, marks))
        };
        if old_attribute.is_some_and(fits) {
            continue;
        }
        let sensitive = block.attributes.remove(name).is_some_and(|attribute| attribute.sensitive);
        let declared = block.block_types.remove(name).filter(|blocks| member.fit_nesting(blocks.nesting));
        let guessed = || Some(BlockType { nesting: member.block_nesting(guesses_blocks)?, block: Block::default() });
        if let Some(mut blocks) = declared.or_else(guessed) {
            complete(&mut blocks.block, &member.blocks(blocks.nesting), guesses_blocks);
            block.block_types.insert(name.to_owned(), blocks);
        } else {
            let attribute = Attribute { sensitive, ..Attribute::new(Shape::Typed(member.value_type())) };
            block.attributes.insert(name.to_owned(), attribute);
        }
    }
}
