//! Reads what a step's configuration declares, and refuses what would reach outside its temporary folder.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use hcl_edit::expr::{Expression, ObjectKey};
use hcl_edit::structure::{Block, Body};
use planproof_sources::{is_json, is_local_source, is_source_file, parse_hcl};

use crate::model::{DEMO_PROVIDER, Files};

const BUILT_IN_PROVIDER: &str = "terraform.io/builtin/terraform";
/// Each of these keeps the state elsewhere, or can run a program.
const REFUSED_SETTINGS: [&str; 4] = ["backend", "cloud", "state_store", "encryption"];
const MAX_MODULE_CALLS: usize = 1000;

#[derive(Debug, Default)]
pub struct Declared {
    /// Every call that the root leads to. With these, no `init` is needed.
    pub module_calls: Vec<ModuleCall>,
    pub has_provisioner: bool,
    /// The addresses that `removed` blocks protect with `destroy = false`, from the root and without instance keys.
    pub(crate) kept: Vec<String>,
    /// The parsed files of each module, by its folder. That of the root is empty.
    pub(crate) modules: BTreeMap<String, Vec<Body>>,
}

#[derive(Debug)]
pub struct ModuleCall {
    /// Such as `network.subnet`.
    pub key: String,
    pub source: String,
    pub folder: String,
}

impl Declared {
    /// With `refuses` false, nothing in a file is refused.
    pub fn read(step_folder: &str, files: &Files, refuses: bool) -> Result<Declared> {
        let mut declared = Declared::default();
        for (name, text) in files.iter().filter(|(name, _)| is_source_file(Path::new(name))) {
            let folder = name.rsplit_once('/').map_or("", |(folder, _)| folder);
            let checked = match parse_hcl(text).filter(|_| !is_json(Path::new(name))) {
                Some(body) => {
                    let checked = body.blocks().try_for_each(|block| check(block, folder));
                    declared.has_provisioner |= has_provisioner(&body);
                    declared.modules.entry(folder.to_owned()).or_default().push(body);
                    checked
                }
                None => {
                    declared.has_provisioner |= text.contains("provisioner");
                    check_unread(text)
                }
            };
            if refuses {
                checked.with_context(|| format!("{step_folder}/{name}"))?;
            }
        }
        declared.follow_calls().with_context(|| step_folder.to_owned())?;
        Ok(declared)
    }

    pub(crate) fn blocks<'d>(&'d self, folder: &str, kind: &'d str) -> impl Iterator<Item = &'d Block> + use<'d> {
        self.modules.get(folder).into_iter().flatten().flat_map(move |body| body.get_blocks(kind))
    }

    fn follow_calls(&mut self) -> Result<()> {
        let (mut calls, mut kept) = (Vec::new(), Vec::new());
        let mut pending = vec![(String::new(), String::new(), String::new())];
        while let Some((folder, key, address)) = pending.pop() {
            for block in self.blocks(&folder, "module") {
                let (name, Some(source)) =
                    (label(block, 0), literal(&block.body, "source").filter(|it| is_local_source(it)))
                else {
                    continue;
                };
                let call = ModuleCall {
                    key: format!("{key}{name}"),
                    source: source.to_owned(),
                    folder: joined(&folder, source)?,
                };
                pending.push((call.folder.clone(), format!("{}.", call.key), format!("{address}module.{name}.")));
                calls.push(call);
                ensure!(
                    calls.len() <= MAX_MODULE_CALLS,
                    "there are more than {MAX_MODULE_CALLS} module calls, or a module calls itself"
                );
            }
            let keeps =
                |block: &&Block| block.body.get_blocks("lifecycle").any(|it| flag(&it.body, "destroy") == Some(false));
            let from =
                self.blocks(&folder, "removed").filter(keeps).filter_map(|block| block.body.get_attribute("from"));
            kept.extend(from.map(|from| format!("{address}{}", from.value.to_string().trim())));
        }
        (self.module_calls, self.kept) = (calls, kept);
        Ok(())
    }
}

fn check(block: &Block, folder: &str) -> Result<()> {
    match block.ident.as_str() {
        "terraform" => {
            for setting in block.body.blocks() {
                let kind = setting.ident.as_str();
                ensure!(
                    !REFUSED_SETTINGS.contains(&kind),
                    "`{kind}` is refused: a scenario keeps a plain, local state"
                );
            }
            let required = block.body.get_blocks("required_providers").flat_map(|it| it.body.attributes());
            for provider in required {
                let is_ours = member(&provider.value, "source")
                    .is_some_and(|it| [DEMO_PROVIDER, BUILT_IN_PROVIDER].contains(&it));
                ensure!(
                    is_ours,
                    "the provider `{}` is refused: a scenario has only the built-in one and {DEMO_PROVIDER}",
                    provider.key.as_str()
                );
            }
        }
        "module" if block.body.has_attribute("source") => {
            let source = literal(&block.body, "source").filter(|source| is_local_source(source));
            let place = source
                .context("a scenario has only local modules, such as \"./network\"")
                .and_then(|it| joined(folder, it));
            place.with_context(|| format!("the `source` of the module `{}` is refused", label(block, 0)))?;
        }
        "check" => return block.body.get_blocks("data").try_for_each(|data| check(data, folder)),
        "data" if label(block, 0) == "terraform_remote_state" => {
            // Another backend is on the network, and another workspace is a folder that gets made.
            let is_local = literal(&block.body, "backend") == Some("local") && !block.body.has_attribute("workspace");
            ensure!(
                is_local,
                "`terraform_remote_state` is refused, unless its `backend` is \"local\" and it has no `workspace`"
            );
        }
        "resource" | "data" | "ephemeral" | "action" | "provider" => {
            let provider = label(block, 0).split('_').next().unwrap_or_default();
            let is_ours = ["terraform", "demo"].contains(&provider) || block.ident.as_str() == "provider";
            ensure!(
                is_ours,
                "`{}` is refused: a scenario has only the built-in provider and {DEMO_PROVIDER}",
                label(block, 0)
            );
        }
        _ => {}
    }
    Ok(())
}

/// A file in JSON, or one that we cannot parse, goes to the binary only if it cannot be hiding something refused.
fn check_unread(text: &str) -> Result<()> {
    let others = ["terraform_remote_state", "required_providers", "source", "\\u", "\\U"];
    let text = text.replace("resource", " ");
    match REFUSED_SETTINGS.iter().chain(&others).find(|word| text.contains(**word)) {
        Some(word) => bail!(
            "`{word}` is refused in a file that is not valid HCL in the native syntax, since it cannot be checked"
        ),
        None => Ok(()),
    }
}

fn has_provisioner(body: &Body) -> bool {
    body.blocks()
        .any(|block| block.has_ident("provisioner") || label(block, 0) == "provisioner" || has_provisioner(&block.body))
}

fn joined(folder: &str, source: &str) -> Result<String> {
    let mut parts: Vec<&str> = Vec::new();
    for part in folder.split('/').chain(source.split(['/', '\\'])) {
        match part {
            "" | "." => {}
            ".." => _ = parts.pop().context("it leaves the step's folder")?,
            name => parts.push(name),
        }
    }
    Ok(parts.join("/"))
}

pub(crate) fn label(block: &Block, position: usize) -> &str {
    block.labels.get(position).map_or("", |label| label.as_str())
}

pub(crate) fn flag(body: &Body, name: &str) -> Option<bool> {
    body.get_attribute(name)?.value.as_bool()
}

pub(crate) fn literal<'b>(body: &'b Body, name: &str) -> Option<&'b str> {
    body.get_attribute(name)?.value.as_str()
}

fn member<'e>(object: &'e Expression, name: &str) -> Option<&'e str> {
    let is_named = |key: &ObjectKey| match key {
        ObjectKey::Ident(key) => key.as_str() == name,
        ObjectKey::Expression(key) => key.as_str() == Some(name),
    };
    object.as_object()?.iter().find(|(key, _)| is_named(key))?.1.expr().as_str()
}
