//! The parts of `show -json` for a state that the texts of `show` and `output` depend on.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::plan::Plan;
use crate::schema::Type;

/// The default is an empty state.
#[derive(Clone, Debug, Default)]
pub struct State<'a> {
    /// A plan that leaves each object and output as it is. Schemas and secrets are found through it, as for any plan.
    pub unchanged: Plan<'a>,
    /// Whether each of the plan's `resource_changes` is tainted.
    pub tainted: Vec<bool>,
    /// Depth first, starting with the root module.
    pub modules: Vec<Module>,
    /// The JSON of older releases gives none.
    pub output_types: BTreeMap<String, Type>,
    /// Whether there is no state file at all, if the caller knows. The JSON is the same as for an empty one.
    pub is_missing: bool,
    /// Whether the values of resources were marked sensitive because the JSON does not tell which are secrets.
    pub has_withheld_values: bool,
}

#[derive(Clone, Debug)]
pub struct Module {
    /// Its own objects, as indexes into the plan's `resource_changes`.
    pub objects: Range<usize>,
    /// Whether any of the modules that contain it has an object of its own.
    pub is_below_objects: bool,
}

impl State<'_> {
    pub fn is_empty(&self) -> bool {
        self.modules.len() <= 1
            && self.unchanged.resource_changes.is_empty()
            && self.unchanged.output_changes.is_empty()
    }

    pub fn output_type(&self, name: &str) -> &Type {
        self.output_types.get(name).unwrap_or(&Type::Dynamic)
    }
}
