//! A state as `show -json` writes it, alone or inside a plan. Its values stay text until they are needed.

use serde::Deserialize;

use crate::json::{self, MAX_DEPTH, RawJson};
use crate::plan::ResourceMode;
use crate::schema_key::SchemaKey;
use crate::state::Module;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct StateJson<'a> {
    pub format_version: Option<String>,
    pub terraform_version: Option<String>,
    #[serde(borrow)]
    pub values: Option<Values<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Values<'a> {
    /// Each as `{"sensitive": …, "type": …, "value": …}`.
    #[serde(borrow)]
    pub outputs: Option<RawJson<'a>>,
    #[serde(borrow)]
    pub root_module: ModuleJson<'a>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct ModuleJson<'a> {
    #[serde(borrow)]
    resources: Option<Vec<StoredResource<'a>>>,
    /// They stay text, so that reading them takes no recursion.
    #[serde(borrow)]
    child_modules: Option<Vec<RawJson<'a>>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct StoredResource<'a> {
    pub address: String,
    pub deposed_key: Option<String>,
    pub mode: ResourceMode,
    #[serde(rename = "type")]
    pub type_name: String,
    pub name: String,
    pub provider_name: String,
    pub tainted: bool,
    #[serde(borrow)]
    pub values: Option<RawJson<'a>>,
    #[serde(borrow)]
    pub sensitive_values: Option<RawJson<'a>>,
}

/// The resources of a module and of all the modules in it, depth first.
#[derive(Default)]
pub(crate) struct Flattened<'a> {
    pub resources: Vec<StoredResource<'a>>,
    pub modules: Vec<Module>,
    /// Whether a module was left out, because it is malformed or nested past the limit.
    pub lacks_a_module: bool,
}

impl<'a> ModuleJson<'a> {
    pub fn flattened(self) -> Flattened<'a> {
        let (mut all, mut waiting) = (Flattened::default(), vec![(self, 0, false)]);
        while let Some((module, depth, is_below_objects)) = waiting.pop() {
            let first = all.resources.len();
            all.resources.extend(module.resources.into_iter().flatten());
            let objects = first..all.resources.len();
            for child in module.child_modules.into_iter().flatten().rev() {
                match json::from_str(child.get()).ok().filter(|_| depth < MAX_DEPTH) {
                    Some(child) => waiting.push((child, depth + 1, is_below_objects || !objects.is_empty())),
                    None => all.lacks_a_module = true,
                }
            }
            all.modules.push(Module { objects, is_below_objects });
        }
        all
    }
}

impl<'a> StoredResource<'a> {
    pub fn schema_key(&self) -> SchemaKey<'_> {
        SchemaKey { provider: &self.provider_name, kind: self.mode.schema_kind(), type_name: &self.type_name }
    }
}
