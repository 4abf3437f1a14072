//! Follows a root's calls of local modules, including sources that are built from locals and variables.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use planproof_sources::is_local_source;

use super::module::Module;
use crate::language::{Evaluator, Syntax, Value};

/// Other arguments may make a module call other modules, so it is followed again for each call, up to this many times.
const MAX_VISITS: usize = 16;

/// Reads each folder once, however many roots call it.
#[derive(Default)]
pub struct Modules(BTreeMap<PathBuf, Arc<Module>>);

/// The modules of one root.
#[derive(Default)]
pub struct Called {
    /// The root module, then every local module that it calls at any depth.
    pub modules: Vec<Arc<Module>>,
    /// For each call, the caller's folder and the source. The way between them may lead through symbolic links.
    pub sources: Vec<(PathBuf, String)>,
}

impl Modules {
    /// `variables` are the values of the root's variables; of two for one name, the later one counts.
    pub fn called_by(&mut self, root: &Path, variables: &[(String, Syntax)]) -> Called {
        let constants = Evaluator::new([]);
        let given = variables.iter().map(|(name, value)| (name.clone(), constants.value(value))).collect();
        let mut waiting: Vec<(PathBuf, BTreeMap<String, Option<Value>>)> = vec![(root.to_owned(), given)];
        let mut visits = BTreeMap::new();
        let mut called = Called::default();
        while let Some((folder, mut arguments)) = waiting.pop() {
            let module = self.0.entry(folder).or_insert_with_key(|folder| Arc::new(Module::read(folder))).clone();
            let visit = *visits.entry(module.folder.clone()).and_modify(|count| *count += 1).or_insert(1);
            if visit == 1 {
                called.modules.push(module.clone());
            } else if visit > MAX_VISITS {
                continue;
            }

            for (name, block) in module.blocks("variable") {
                let default = || block.named("default").next().and_then(|default| constants.value(default));
                arguments.entry(name.to_owned()).or_insert_with(default);
            }
            let known = arguments.into_iter().filter_map(|(name, value)| Some((name, value?)));
            let evaluator = Evaluator::new(module.blocks("locals")).with_object("var", Value::object(known));
            let calls = module.blocks("module").filter_map(|(_, call)| {
                let passed = call.members().map(|(name, value)| (name.to_owned(), evaluator.value(value)));
                Some((evaluator.text(call.named("source").next()?)?, passed.collect()))
            });
            let guessed = module.guessed_sources.iter().map(|source| (source.clone(), BTreeMap::new()));
            for (source, passed) in calls.chain(guessed).filter(|(source, _)| is_local_source(source)) {
                waiting.extend(module.folder.join(&source).canonicalize().map(|child| (child, passed)));
                called.sources.push((module.folder.clone(), source));
            }
        }
        called
    }
}
