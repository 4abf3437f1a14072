//! The secrets that can be known without a plan.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use planproof_files::{MAX_FILE_BYTES, read_text};
use serde_json::Value as Json;
use walkdir::WalkDir;

use crate::arguments::{Arguments, Environment};
use crate::configuration::{Module, Modules, root_variables, variables_files_in};
use crate::language::{Source, Syntax};

/// How the name of a credential ends. Only a provider's schema knows which attributes are sensitive, and we may not
/// get as far as to have one.
const CREDENTIAL_ENDINGS: [&str; 7] =
    ["password", "secret", "token", "private_key", "access_key", "secret_key", "api_key"];
const CREDENTIAL_WORDS_IN_ENVIRONMENT: [&str; 3] = ["TOKEN", "SECRET", "PASSWORD"];
/// A shorter value under such a name is more likely to be a switch or an ordinary word.
const SHORTEST_CREDENTIAL: usize = 8;

pub type Known = BTreeSet<String>;

/// `root` is the folder in which the tool runs, and `installed` has the folders of the modules that `init` installed.
pub fn known_without_plan(
    root: &Path,
    installed: &[PathBuf],
    arguments: &Arguments,
    environment: &Environment,
) -> Known {
    let mut variables = root_variables(root, arguments, environment);
    let mut modules = Modules::default().called_by(root, &variables).modules;
    let mut seen: BTreeSet<_> = modules.iter().map(|module| module.folder.clone()).collect();
    let downloaded =
        installed.iter().filter_map(|folder| folder.canonicalize().ok()).filter(|folder| seen.insert(folder.clone()));
    modules.extend(downloaded.map(|folder| Module::read(&folder).into()));
    let modules: Vec<&Module> = modules.iter().map(|module| &**module).collect();
    variables.extend(variables_files_in(root).iter().flat_map(|file| Source::read(file).into_assignments()));

    let mut known = Known::new();
    add_sensitive_values(&mut known, &modules, &variables);
    add_credentials(&mut known, &modules, &variables, arguments, environment);
    let states = WalkDir::new(root).max_depth(3).into_iter().flatten().map(|entry| entry.into_path());
    for file in states.filter(|path| path.extension().is_some_and(|extension| extension == "tfstate") && path.is_file())
    {
        // If the state cannot be read, the tool cannot quote its values either.
        let state = read_text(&file, MAX_FILE_BYTES).ok().and_then(|text| serde_json::from_str(&text).ok());
        add_from_state(&mut known, &state.unwrap_or_default());
    }
    known
}

/// Names are not told apart by module: to hide a value too many does less harm than to show one.
fn add_sensitive_values(known: &mut Known, modules: &[&Module], variables: &[(String, Syntax)]) {
    let is_sensitive = |block: &Syntax| {
        block.named("sensitive").chain(block.named("ephemeral")).any(|flag| flag.as_literal() == Some("true"))
    };
    let mut values_of: BTreeMap<&str, Vec<&Syntax>> = BTreeMap::new();
    let mut assign = |(name, value)| values_of.entry(name).or_default().push(value);
    variables.iter().for_each(|(name, value)| assign((name.as_str(), value)));
    let (mut sensitive_names, mut waiting) = (Vec::new(), Vec::new());
    for module in modules {
        module
            .blocks("locals")
            .chain(module.blocks("module").flat_map(|(_, call)| call.members()))
            .for_each(&mut assign);
        for (name, block) in module.blocks("variable") {
            block.named("default").for_each(|default| assign((name, default)));
            sensitive_names.extend(is_sensitive(block).then_some(name));
        }
        let outputs = module.blocks("output").filter(|(_, block)| is_sensitive(block));
        waiting.extend(outputs.flat_map(|(_, block)| block.named("value")));
        waiting.extend(module.bodies.iter().flat_map(|body| body.calls_of("sensitive")).flatten());
    }

    waiting.extend(sensitive_names.into_iter().filter_map(|name| values_of.remove(name)).flatten());
    while let Some(value) = waiting.pop() {
        known.extend(value.literals().map(str::to_owned));
        // A value is secret from the start if it is passed on to something sensitive.
        if let Syntax::Traversal(steps) = value
            && let [Syntax::Name(scope), Syntax::Name(name)] = &**steps
            && (scope == "var" || scope == "local")
        {
            waiting.extend(values_of.remove(name.as_str()).into_iter().flatten());
        }
    }
}

fn add_credentials(
    known: &mut Known,
    modules: &[&Module],
    variables: &[(String, Syntax)],
    arguments: &Arguments,
    environment: &Environment,
) {
    let trees = modules.iter().flat_map(|module| &module.bodies).chain(variables.iter().map(|(_, value)| value));
    let in_trees = trees.flat_map(Syntax::descendants).flat_map(Syntax::members);
    let attributes = variables.iter().map(|(name, value)| (name.as_str(), value)).chain(in_trees);
    let literals = attributes.filter_map(|(name, value)| Some((name, value.as_literal()?)));
    let in_options = arguments.options().filter_map(|(_, value)| value.split_once('='));
    let named =
        literals.chain(in_options).filter(|(name, _)| CREDENTIAL_ENDINGS.iter().any(|ending| name.ends_with(ending)));

    let in_environment = environment.iter().filter_map(|(name, value)| name.to_str().zip(value.to_str()));
    let in_environment =
        in_environment.filter(|(name, _)| CREDENTIAL_WORDS_IN_ENVIRONMENT.iter().any(|word| name.contains(word)));
    let values = named.chain(in_environment).map(|(_, value)| value);
    known.extend(values.filter(|value| value.len() >= SHORTEST_CREDENTIAL).map(str::to_owned));
}

fn add_from_state(known: &mut Known, state: &Json) {
    fn each(list: &Json) -> impl Iterator<Item = &Json> {
        list.as_array().into_iter().flatten()
    }
    let outputs = state["outputs"].as_object().into_iter().flat_map(|outputs| outputs.values());
    let mut values: Vec<_> =
        outputs.filter(|output| output["sensitive"] == true).map(|output| &output["value"]).collect();
    for instance in each(&state["resources"]).flat_map(|resource| each(&resource["instances"])) {
        for path in each(&instance["sensitive_attributes"]) {
            values.push(each(path).fold(&instance["attributes"], follow_step));
        }
    }
    for value in values {
        known.extend(Syntax::from_json(value, false).literals().map(str::to_owned));
    }
}

/// Where a step cannot be followed, as into a value that is stored with its type, all of `value` counts.
fn follow_step<'j>(value: &'j Json, step: &Json) -> &'j Json {
    let key = step["value"].get("value").unwrap_or(&step["value"]);
    let by_index = || value.get(usize::try_from(key.as_u64()?).ok()?);
    key.as_str().and_then(|name| value.get(name)).or_else(by_index).unwrap_or(value)
}
