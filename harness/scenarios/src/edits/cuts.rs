//! The parts that can be taken out of a written scenario. Each is known by a name, so other cuts leave it the same.

use std::sync::Arc;

use anyhow::Result;
use hcl_edit::structure::{Body, Structure};
use itertools::{Itertools, chain};

use super::{body_of, edit_files, remove_where};
use crate::model::{Scenario, Step};

/// Steps count from 0 here.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Cut {
    Step(usize),
    /// An option, a variable of the environment, or something that happens to an object of the provider.
    Setting(usize, String),
    /// A block or an argument, by its heading and those of the blocks around it, in one step or in all.
    Structure {
        step: Option<usize>,
        file: String,
        path: Vec<String>,
    },
}

impl Scenario {
    /// The large ones first. What comes late in a file tends to refer to what comes before, so it goes first too.
    pub fn cuts(&self) -> Vec<Cut> {
        let steps = || self.steps.iter().enumerate().rev();
        let structures = steps().flat_map(|(index, step)| {
            let bodies = step.files.iter().filter_map(|(name, text)| Some((name, body_of(name, text)?)));
            bodies.flat_map(move |(name, body)| paths_in(&body).into_iter().map(move |path| (index, name, path)))
        });
        let structures = structures.sorted_by_key(|(_, name, path)| (path.len(), name.contains('/'))).collect_vec();
        let cut =
            |step, file: &String, path: &Vec<String>| Cut::Structure { step, file: file.clone(), path: path.clone() };
        let everywhere = structures.iter().map(|(_, file, path)| cut(None, file, path)).unique();
        let times = structures.iter().map(|(_, file, path)| (file, path)).counts();
        let repeated = structures.iter().filter(|(_, file, path)| times[&(file, path)] > 1);
        chain!(
            steps().map(|(index, _)| Cut::Step(index)).filter(|_| self.steps.len() > 1),
            steps().flat_map(|(index, step)| settings(step).map(move |name| Cut::Setting(index, name.to_owned()))),
            everywhere,
            repeated.map(|(index, file, path)| cut(Some(*index), file, path)),
        )
        .collect()
    }

    pub fn without(&self, cut: &Cut) -> Result<Scenario> {
        let mut steps = self.steps.clone();
        match cut {
            Cut::Step(index) => _ = steps.remove(*index),
            Cut::Setting(index, name) => keep_settings(&mut steps[*index], |other| other != name),
            Cut::Structure { step, file, path } => {
                for (_, own) in steps.iter_mut().enumerate().filter(|(index, _)| step.is_none_or(|it| it == *index)) {
                    edit_files(own, |name, body| remove_path(body, if name == file { path } else { &[] }));
                }
            }
        }
        self.with_steps(&steps)?.without_idle_modules()
    }

    /// Without all that the root says of its other modules, which in a scenario of many situations are the others.
    pub fn with_only(&self, module: &str) -> Result<Scenario> {
        let others = self.modules().into_iter().filter(|other| other != module).collect_vec();
        let is_of_other = |text: &str| {
            let named = text.split("module").skip(1).map(|rest| rest.trim_start_matches(['.', ' ', '"']));
            let mut names =
                named.filter_map(|rest| rest.split(|it: char| !it.is_alphanumeric() && !"_-".contains(it)).next());
            names.any(|name| others.iter().any(|other| other == name))
        };
        let mut steps = self.steps.clone();
        for step in &mut steps {
            keep_settings(step, |name| !is_of_other(name));
            edit_files(step, |name, body| {
                remove_where(body, |it| !name.contains('/') && is_of_other(&Body::from_iter([it.clone()]).to_string()));
            });
        }
        self.with_steps(&steps)?.without_idle_modules()
    }

    fn without_idle_modules(&self) -> Result<Scenario> {
        let mut steps = self.steps.clone();
        for Step { files, declared, .. } in &mut steps {
            let is_called = |folder: &str| declared.module_calls.iter().any(|call| call.folder == folder);
            let is_idle = |folder: &str| declared.modules.contains_key(folder) && !is_called(folder);
            Arc::make_mut(files).retain(|name, _| !name.rsplit_once('/').is_some_and(|(folder, _)| is_idle(folder)));
        }
        self.with_steps(&steps)
    }
}

fn settings(step: &Step) -> impl Iterator<Item = &str> {
    let names = chain!(step.env.keys(), step.remote.keys(), &step.gone, step.provider_fails.keys());
    chain!(step.options.words(), step.apply_options.words(), names.map(String::as_str))
}

fn keep_settings(step: &mut Step, keeps: impl Fn(&str) -> bool) {
    for options in [&mut step.options, &mut step.apply_options] {
        *options = options.map(|word| keeps(word).then(|| word.to_owned()));
    }
    step.env.retain(|name, _| keeps(name));
    step.remote.retain(|id, _| keeps(id));
    step.gone.retain(|id| keeps(id));
    step.provider_fails.retain(|name, _| keeps(name));
}

/// A block without labels, such as `moved`, is told from the others by the address in it.
fn heading(structure: &Structure) -> String {
    match structure {
        Structure::Attribute(attribute) => attribute.key.as_str().to_owned(),
        Structure::Block(block) => {
            let addresses = ["from", "to"].into_iter().filter_map(|key| block.body.get_attribute(key));
            let labels = block.labels.iter().map(|label| label.as_str().to_owned());
            chain!([block.ident.as_str().to_owned()], labels, addresses.map(|it| it.value.to_string())).join(" ")
        }
    }
}

fn paths_in(body: &Body) -> Vec<Vec<String>> {
    let of_structure = |structure: &Structure| {
        // Without its provider's source, a module would use a provider of the registry.
        let inner =
            structure.as_block().filter(|block| !block.has_ident("terraform")).map(|block| paths_in(&block.body));
        let below = chain!([Vec::new()], inner.unwrap_or_default());
        below.map(|path| chain!([heading(structure)], path).collect()).collect_vec()
    };
    body.iter().collect_vec().into_iter().rev().flat_map(of_structure).unique().collect()
}

fn remove_path(body: &mut Body, path: &[String]) {
    match path {
        [] => {}
        [last] => remove_where(body, |structure| heading(structure) == *last),
        [first, rest @ ..] => {
            let blocks = body.blocks_mut().filter(|block| heading(&Structure::Block((**block).clone())) == *first);
            blocks.for_each(|block| remove_path(&mut block.body, rest));
        }
    }
}
