//! Terragrunt's functions that give paths, so that we can tell which files it will read before it runs.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use crate::language::{Evaluator, Source, Syntax, Value};

/// Terragrunt reads this beside each file that it parses, though nothing names it.
pub const VALUES_FILE: &str = "terragrunt.values.hcl";
/// Starts each path that a function gives. When Terragrunt runs, such a path is in the copy, whereas an absolute path
/// that the user wrote out leads to their own files.
const IN_THE_COPY: &str = "/(copy)";
/// How many files may take their locals from one another, in a chain.
const MAX_FILES_DEEP: usize = 4;

/// Parses each file once, however many units read it.
#[derive(Default)]
pub struct Files(RefCell<BTreeMap<PathBuf, Rc<Source>>>);

impl Files {
    pub fn read(&self, file: &Path) -> Rc<Source> {
        self.0.borrow_mut().entry(file.to_owned()).or_insert_with(|| Rc::new(Source::read(file))).clone()
    }
}

/// Where a file is read from, which is what the functions go by.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Reading {
    pub file: PathBuf,
    /// The folder that relative paths start at. For an included file, it is the folder of the file that includes it.
    pub folder: PathBuf,
    /// The folder of the unit that Terragrunt was asked about.
    pub unit: PathBuf,
}

pub enum Resolved {
    InTheCopy(PathBuf),
    Absolute,
}

impl Reading {
    /// How `read_terragrunt_config` reads `file`.
    pub fn of_other(&self, file: PathBuf) -> Reading {
        Reading { folder: file.parent().unwrap_or(&file).to_owned(), file, unit: self.unit.clone() }
    }

    pub fn resolve(&self, path: &str) -> Resolved {
        match path.strip_prefix(IN_THE_COPY) {
            Some(path) => Resolved::InTheCopy(path.into()),
            None if path.starts_with(['/', '~']) => Resolved::Absolute,
            None => Resolved::InTheCopy(self.folder.join(path)),
        }
    }

    /// Calls `work` with an evaluator for the expressions in this file, whose contents are `body`.
    pub fn evaluate<T>(&self, files: &Files, body: &Syntax, work: impl FnOnce(&Evaluator<'_>) -> T) -> T {
        Scope { reading: self, files, included: BTreeMap::new(), depth: 0 }.evaluate(body, work)
    }
}

/// The label and the body of each `include` block. The label may be left out.
pub fn includes(body: &Syntax) -> Vec<(&str, &Syntax)> {
    let blocks = body.named("include");
    blocks
        .flat_map(
            |block| if block.named("path").next().is_some() { vec![("", block)] } else { block.members().collect() },
        )
        .collect()
}

struct Scope<'s> {
    reading: &'s Reading,
    files: &'s Files,
    /// The files that this one includes, by label.
    included: BTreeMap<String, PathBuf>,
    depth: usize,
}

impl Scope<'_> {
    fn evaluate<T>(mut self, body: &Syntax, work: impl FnOnce(&Evaluator<'_>) -> T) -> T {
        let path_of = |(label, block): (&str, &Syntax)| {
            let functions = |name: &str, arguments: &[Value]| self.call(name, arguments);
            let path = Evaluator::new([]).with_functions(&functions).text(block.named("path").next()?)?;
            Some((label.to_owned(), self.in_the_copy(&path)?))
        };
        self.included = includes(body).into_iter().filter_map(path_of).collect();
        let exposed = self.included.iter().filter_map(|(label, file)| {
            Some((label.clone(), self.locals_of(&Reading { file: file.clone(), ..self.reading.clone() })?))
        });
        let functions = |name: &str, arguments: &[Value]| self.call(name, arguments);
        let evaluator = Evaluator::new(body.named("locals").flat_map(Syntax::members));
        let values = self.files.read(&self.reading.folder.join(VALUES_FILE));
        let values = values.body.as_ref().and_then(|values| Evaluator::new([]).value(values));
        let evaluator = evaluator.with_object("values", values.unwrap_or(Value::object([])));
        work(&evaluator.with_object("include", Value::object(exposed)).with_functions(&functions))
    }

    fn call(&self, name: &str, arguments: &[Value]) -> Option<Value> {
        let Reading { folder, unit, .. } = self.reading;
        let first = arguments.first().and_then(Value::as_text);
        let fallback = arguments.get(1).cloned();
        let repository = || folder.ancestors().find(|folder| folder.join(".git").exists());
        let absolute = |path: &Path| format!("{IN_THE_COPY}{}", path.display());
        let down_from = |top: &Path| Some(folder.strip_prefix(top).ok()?.display().to_string());
        let up_to = |top: &Path| Some(vec![".."; folder.strip_prefix(top).ok()?.iter().count()].join("/"));
        Some(Value::Text(match name {
            "get_terragrunt_dir" => absolute(folder),
            "get_original_terragrunt_dir" => absolute(unit),
            "get_parent_terragrunt_dir" => absolute(self.parent_folder(first)?),
            "get_repo_root" => absolute(repository()?),
            "get_path_from_repo_root" => down_from(repository()?)?,
            "get_path_to_repo_root" => up_to(repository()?)?,
            "path_relative_to_include" => down_from(self.parent_folder(first)?)?,
            "path_relative_from_include" => up_to(self.parent_folder(first)?)?,
            "get_env" => return std::env::var(first?).ok().map(Value::Text).or(fallback),
            "find_in_parent_folders" => {
                let name = first.unwrap_or("terragrunt.hcl");
                match folder.ancestors().skip(1).map(|folder| folder.join(name)).find(|path| path.exists()) {
                    Some(path) => absolute(&path),
                    // Without a fallback, Terragrunt stops with an error of its own.
                    None => return fallback.or(Some(Value::Text(absolute(&Path::new("/").join(name))))),
                }
            }
            "read_terragrunt_config" => {
                let file = self.in_the_copy(first?)?;
                return if file.exists() { self.locals_of(&self.reading.of_other(file)) } else { fallback };
            }
            _ => return None,
        }))
    }

    /// The folder of the included file, whether that is this file or one that this file includes.
    fn parent_folder(&self, label: Option<&str>) -> Option<&Path> {
        let included = label.map_or(self.included.values().next(), |label| self.included.get(label));
        included.unwrap_or(&self.reading.file).parent()
    }

    fn locals_of(&self, reading: &Reading) -> Option<Value> {
        let source = (self.depth < MAX_FILES_DEEP && reading.file.is_file()).then(|| self.files.read(&reading.file))?;
        let scope = Scope { reading, files: self.files, included: BTreeMap::new(), depth: self.depth + 1 };
        let locals = scope.evaluate(source.body.as_ref()?, |evaluator| evaluator.locals());
        Some(Value::object([("locals".to_owned(), locals)]))
    }

    fn in_the_copy(&self, path: &str) -> Option<PathBuf> {
        if let Resolved::InTheCopy(path) = self.reading.resolve(path) { Some(path) } else { None }
    }
}
