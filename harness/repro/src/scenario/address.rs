//! Gives the addresses of a plan new names, in the order in which they come, and keeps their shape.

use std::collections::HashMap;

use itertools::Itertools;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    None,
    Number,
    Text,
}

/// A call of a module, or a resource, with its one instance.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Part {
    pub name: String,
    pub key: Key,
}

#[derive(Clone)]
pub struct Address {
    pub modules: Vec<Part>,
    /// Such as `terraform_data` or `data.demo_object`.
    pub kind: &'static str,
    pub resource: Part,
}

/// By the private address of an instance of a module or a resource, its number.
#[derive(Default)]
pub struct Names {
    modules: HashMap<String, usize>,
    resources: HashMap<String, usize>,
}

impl Names {
    pub fn address(&mut self, private: &str, kind: &'static str) -> Address {
        let part = |known: &mut HashMap<String, usize>, letter: char, end: usize| {
            let (text, next) = (&private[..end], known.len() + 1);
            let key = if text.ends_with("\"]") {
                Key::Text
            } else if text.ends_with(']') {
                Key::Number
            } else {
                Key::None
            };
            Part { name: format!("{letter}{}", known.entry(text.to_owned()).or_insert(next)), key }
        };
        let (dots, mut modules, mut start) = (dots_outside_keys(private), Vec::new(), 0);
        for (_, end) in dots.into_iter().tuples() {
            if !private[start..].starts_with("module.") {
                break;
            }
            modules.push(part(&mut self.modules, 'm', end));
            start = end + 1;
        }
        Address { modules, kind, resource: part(&mut self.resources, 'r', private.len()) }
    }
}

fn dots_outside_keys(address: &str) -> Vec<usize> {
    let (mut is_quoted, mut is_escaped) = (false, false);
    let is_dot = |&(_, letter): &(usize, char)| {
        is_quoted ^= letter == '"' && !is_escaped;
        is_escaped = letter == '\\' && !is_escaped;
        letter == '.' && !is_quoted
    };
    address.char_indices().filter(is_dot).map(|(at, _)| at).collect()
}

impl Key {
    pub fn in_state(self) -> Option<serde_json::Value> {
        match self {
            Key::None => None,
            Key::Number => Some(0.into()),
            Key::Text => Some("k".into()),
        }
    }

    /// The argument that makes the one instance.
    pub fn repetition(self) -> Option<(&'static str, &'static str)> {
        match self {
            Key::None => None,
            Key::Number => Some(("count", "1")),
            Key::Text => Some(("for_each", "{ k = true }")),
        }
    }

    /// The argument that makes no instance. With `is_wrong` it is of the other kind than the key.
    pub fn no_repetition(self, is_wrong: bool) -> (&'static str, &'static str) {
        // `count` would take over an instance without a key.
        if self != Key::None && (self == Key::Number) != is_wrong { ("count", "0") } else { ("for_each", "{}") }
    }
}

impl Part {
    fn with_key(&self) -> String {
        self.key.in_state().map_or(self.name.clone(), |key| format!("{}[{key}]", self.name))
    }
}

impl Address {
    pub fn module(&self) -> String {
        self.modules.iter().map(|part| format!("module.{}", part.with_key())).join(".")
    }

    pub fn of_instance(&self) -> String {
        format!("{}.{}.{}", self.module(), self.kind, self.resource.with_key()).trim_start_matches('.').to_owned()
    }

    pub fn without_keys(&self) -> String {
        let modules = self.modules.iter().map(|part| format!("module.{}.", part.name)).join("");
        format!("{modules}{}.{}", self.kind, self.resource.name)
    }
}
