//! The values of sensitive variables and outputs, and of `sensitive()`, as far as the files give them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use itertools::Itertools;
use planproof_files::read_text;

use crate::configuration::Module;
use crate::language::Syntax;

/// A larger file is data rather than a credential.
const MAX_SECRET_FILE_BYTES: u64 = 1 << 20;

#[derive(Default)]
pub struct Declared {
    pub texts: BTreeSet<String>,
    /// Whether some of the values are computed, and so may be missing.
    pub is_incomplete: bool,
}

/// For each name, what a variable, a local or a module's argument of that name is given. Names are not told apart by
/// module: to hide a value too many does less harm than to show one.
type Assignments<'m> = BTreeMap<&'m str, Vec<&'m Syntax>>;

/// The first of `modules` is the root module.
pub fn sensitive_values(modules: &[Arc<Module>], variables: &[(String, Syntax)]) -> Declared {
    let is_sensitive = |(_, block): &(&str, &Syntax)| {
        block.named("sensitive").chain(block.named("ephemeral")).any(|flag| flag.as_literal() == Some("true"))
    };
    let mut assigned = Assignments::new();
    let mut assign = |(name, value)| assigned.entry(name).or_default().push(value);
    variables.iter().for_each(|(name, value)| assign((name.as_str(), value)));
    let (mut names, mut sensitive, mut of_root) = (Vec::new(), Vec::new(), Vec::new());
    for (index, module) in modules.iter().enumerate() {
        let arguments = module.blocks("module").flat_map(|(_, call)| call.members());
        module.blocks("locals").chain(arguments).for_each(&mut assign);
        for (name, block) in module.blocks("variable") {
            block.named("default").for_each(|default| assign((name, default)));
        }
        names.extend(module.blocks("variable").filter(is_sensitive).map(|(name, _)| name));
        let outputs = module.blocks("output").filter(is_sensitive).flat_map(|(_, block)| block.named("value"));
        if index == 0 {
            of_root.extend(outputs)
        } else {
            sensitive.extend(outputs)
        }
        sensitive.extend(module.bodies.iter().flat_map(|body| body.calls_of("sensitive")).flatten());
    }
    sensitive.extend(names.iter().filter_map(|name| assigned.get(name)).flatten());

    // A value is secret from the start if it is passed on to something sensitive.
    let passed_on = |values: &[_]| sources(values, &assigned, |value| referred_name(value).into_iter().collect());
    // Nothing uses the outputs of the root module, and a plan has their values.
    let is_incomplete = passed_on(&sensitive).into_iter().any(is_computed)
        || modules.iter().any(|module| module.has_unparsed_file || module.blocks("ephemeral").next().is_some());
    sensitive.extend(of_root);
    let literals = passed_on(&sensitive).into_iter().flat_map(Syntax::literals).map(str::to_owned);
    let mut declared = Declared { texts: literals.collect(), is_incomplete };

    let ingredients = sources(&sensitive, &assigned, |value| value.descendants().filter_map(referred_name).collect());
    let calls = ingredients.iter().flat_map(|value| value.calls_of("file").chain(value.calls_of("filebase64")));
    let arguments = calls.flatten().collect_vec();
    let paths = sources(&arguments, &assigned, |value| value.descendants().filter_map(referred_name).collect());
    for (path, module) in paths.into_iter().flat_map(Syntax::literals).unique().cartesian_product(modules) {
        // What follows `${path.module}` starts with a slash.
        let files = [path, path.trim_start_matches('/')].map(|path| module.folder.join(path));
        let files = files.iter().dedup().filter(|file| file.is_file());
        declared.texts.extend(files.filter_map(|file| read_text(file, MAX_SECRET_FILE_BYTES).ok()));
    }
    declared
}

/// `values`, and whatever is assigned to the names that `names_in` finds in them, at any remove.
fn sources<'m>(
    values: &[&'m Syntax],
    assigned: &Assignments<'m>,
    names_in: impl Fn(&'m Syntax) -> Vec<&'m str>,
) -> Vec<&'m Syntax> {
    let (mut waiting, mut found, mut seen) = (values.to_vec(), Vec::new(), BTreeSet::new());
    while let Some(value) = waiting.pop() {
        let names = names_in(value).into_iter().filter(|name| seen.insert(*name));
        waiting.extend(names.filter_map(|name| assigned.get(name)).flatten());
        found.push(value);
    }
    found
}

/// The name in `var.NAME` or `local.NAME`.
fn referred_name(value: &Syntax) -> Option<&str> {
    let Syntax::Traversal(steps) = value else { return None };
    let [Syntax::Name(scope), Syntax::Name(name)] = &**steps else { return None };
    (scope == "var" || scope == "local").then_some(name)
}

fn is_computed(value: &Syntax) -> bool {
    let is_written_out = |node: &Syntax| match node {
        Syntax::Literal(_) | Syntax::List(_) | Syntax::Object(_) => true,
        // Such as null, and the empty string.
        Syntax::Other(parts) | Syntax::Template(parts) => parts.is_empty(),
        _ => false,
    };
    referred_name(value).is_none() && !value.descendants().all(is_written_out)
}
