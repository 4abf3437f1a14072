//! Works out the simple expressions from which paths are built: templates, locals, variables and a few functions.
//!
//! Whatever needs more than that is unknown, which is `None`. The caller decides what is safe to assume then.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::path::Path;
use std::rc::Rc;

use itertools::Itertools;

use super::syntax::Syntax;

/// No path is longer. Without a limit, a few locals that double each other would fill the memory.
const MAX_TEXT_BYTES: usize = 4096;
/// How many locals may be defined in terms of one another, in a chain.
const MAX_LOCALS_DEEP: usize = 24;

#[derive(Clone, Debug)]
pub enum Value {
    /// A string, number or bool.
    Text(String),
    List(Rc<[Value]>),
    /// Members that are unknown are left out.
    Object(Rc<BTreeMap<String, Value>>),
}

/// Functions beyond the few that every caller needs.
type Functions<'e> = &'e dyn Fn(&str, &[Value]) -> Option<Value>;

pub struct Evaluator<'e> {
    locals: BTreeMap<&'e str, &'e Syntax>,
    /// The objects in scope other than `local`, such as `var`.
    objects: BTreeMap<&'static str, Value>,
    functions: Functions<'e>,
    known_locals: RefCell<BTreeMap<&'e str, Option<Value>>>,
    depth: Cell<usize>,
}

impl Value {
    pub fn object(members: impl IntoIterator<Item = (String, Value)>) -> Value {
        Value::Object(Rc::new(members.into_iter().collect()))
    }

    pub fn as_text(&self) -> Option<&str> {
        if let Value::Text(text) = self { Some(text) } else { None }
    }

    fn member(&self, key: &str) -> Option<Value> {
        match self {
            Value::Text(_) => None,
            Value::List(elements) => elements.get(key.parse::<usize>().ok()?).cloned(),
            Value::Object(members) => members.get(key).cloned(),
        }
    }
}

impl<'e> Evaluator<'e> {
    pub fn new(locals: impl IntoIterator<Item = (&'e str, &'e Syntax)>) -> Self {
        Evaluator {
            locals: locals.into_iter().collect(),
            objects: BTreeMap::new(),
            functions: &|_, _| None,
            known_locals: RefCell::default(),
            depth: Cell::default(),
        }
    }

    pub fn with_object(mut self, name: &'static str, object: Value) -> Self {
        self.objects.insert(name, object);
        self
    }

    pub fn with_functions(self, functions: Functions<'e>) -> Self {
        Evaluator { functions, ..self }
    }

    pub fn text(&self, syntax: &Syntax) -> Option<String> {
        self.value(syntax)?.as_text().map(str::to_owned)
    }

    /// Every local that is known, as one object.
    pub fn locals(&self) -> Value {
        Value::object(self.locals.keys().filter_map(|name| Some((name.to_string(), self.local(name)?))))
    }

    pub fn value(&self, syntax: &Syntax) -> Option<Value> {
        let value = match syntax {
            Syntax::Literal(text) => Value::Text(text.clone()),
            Syntax::List(elements) => Value::List(self.values(elements)?.into()),
            Syntax::Object(members) => {
                Value::object(members.iter().filter_map(|(name, value)| Some((name.clone(), self.value(value)?))))
            }
            Syntax::Template(parts) => Value::Text(parts.iter().map(|part| self.text(part)).collect::<Option<_>>()?),
            Syntax::Name(name) => self.objects.get(name.as_str())?.clone(),
            Syntax::Traversal(steps) => self.traverse(steps)?,
            Syntax::Call(name, arguments) => self.call(name, arguments)?,
            Syntax::Other(_) => return None,
        };
        value.as_text().is_none_or(|text| text.len() <= MAX_TEXT_BYTES).then_some(value)
    }

    fn values(&self, expressions: &[Syntax]) -> Option<Vec<Value>> {
        expressions.iter().map(|expression| self.value(expression)).collect()
    }

    fn traverse(&self, steps: &[Syntax]) -> Option<Value> {
        let key = |step: &Syntax| if let Syntax::Name(name) = step { Some(name.clone()) } else { self.text(step) };
        let (start, steps) = match steps {
            [Syntax::Name(scope), name, rest @ ..] if scope == "local" => (self.local(&key(name)?)?, rest),
            [first, rest @ ..] => (self.value(first)?, rest),
            [] => return None,
        };
        steps.iter().try_fold(start, |value, step| value.member(&key(step)?))
    }

    fn local(&self, name: &str) -> Option<Value> {
        let (&name, syntax) = self.locals.get_key_value(name).filter(|_| self.depth.get() < MAX_LOCALS_DEEP)?;
        if let Some(known) = self.known_locals.borrow().get(name) {
            return known.clone();
        }
        // A local that refers to itself finds this entry, and is unknown.
        self.known_locals.borrow_mut().insert(name, None);
        self.depth.set(self.depth.get() + 1);
        let value = self.value(syntax);
        self.depth.set(self.depth.get() - 1);
        self.known_locals.borrow_mut().insert(name, value.clone());
        value
    }

    fn call(&self, name: &str, arguments: &[Syntax]) -> Option<Value> {
        if let ("?:", [condition, if_true, if_false]) = (name, arguments) {
            return self.value(if self.text(condition)? == "true" { if_true } else { if_false });
        }
        let arguments = self.values(arguments)?;
        let text = match (name, &*arguments) {
            ("==", [Value::Text(left), Value::Text(right)]) => (left == right).to_string(),
            ("lookup", [object, Value::Text(key), ..]) => return object.member(key),
            ("lower", [Value::Text(text)]) => text.to_lowercase(),
            ("dirname", [Value::Text(path)]) => Path::new(path).parent()?.to_str()?.to_owned(),
            ("basename", [Value::Text(path)]) => Path::new(path).file_name()?.to_str()?.to_owned(),
            ("join", [Value::Text(separator), Value::List(parts)]) => texts(parts)?.join(separator),
            ("format", [Value::Text(pattern), values @ ..]) => {
                let has_only_strings =
                    pattern.matches('%').count() == values.len() && !pattern.replace("%s", "").contains('%');
                has_only_strings.then_some(pattern.split("%s").interleave(texts(values)?).collect())?
            }
            _ => return (self.functions)(name, &arguments),
        };
        Some(Value::Text(text))
    }
}

fn texts(values: &[Value]) -> Option<Vec<&str>> {
    values.iter().map(Value::as_text).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Source;

    fn local_named_path(locals: &str) -> Option<String> {
        let body = Source::from_hcl(format!("{locals}\n")).body.unwrap();
        let variables = Value::object([("env".to_owned(), Value::Text("prod".to_owned()))]);
        Evaluator::new(body.members()).with_object("var", variables).local("path")?.as_text().map(str::to_owned)
    }

    #[test]
    fn paths_are_built_from_locals_variables_and_functions() {
        for locals in [
            "up = \"..\"\npath = \"${local.up}/${var.env}\"",
            "all = { prod = \"../prod\", dev = timestamp() }\npath = local.all[var.env]",
            "path = var.env == \"prod\" ? format(\"%s/%s\", \"..\", var.env) : timestamp()",
            "path = join(\"/\", [dirname(\"../a\"), lower(\"PROD\")])",
        ] {
            assert_eq!(local_named_path(locals).as_deref(), Some("../prod"), "{locals}");
        }
    }

    #[test]
    fn cycles_and_endless_growth_are_unknown() {
        assert_eq!(local_named_path("a = local.path\npath = local.a"), None);
        let doubling: String = (0..20).map(|n| format!("l{} = \"${{local.l{n}}}${{local.l{n}}}\"\n", n + 1)).collect();
        assert_eq!(local_named_path(&format!("l0 = \"x\"\n{doubling}path = local.l20")), None);
    }
}
