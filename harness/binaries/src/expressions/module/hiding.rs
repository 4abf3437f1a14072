//! Takes a module's secrets out of the results, and keeps whether the tools agree on them.

use std::collections::HashMap;

use planproof_expressions::{Message, Outcome, Survey, Type, Value};
use planproof_plan::secrets::{Redactor, SHORTEST_CREDENTIAL, SensitiveValues};

const WITHHELD: &str = "This is withheld, because it may quote a sensitive value.";

/// What is secret for one expression.
#[derive(Default)]
pub struct Secrets {
    values: SensitiveValues<'static>,
    /// Whether the expression uses any secret, whether or not we have its value.
    is_touched: bool,
}

impl Secrets {
    /// Adds the marked parts of `outcome`, that of a sensitive variable or local. Returns whether it has any. If not,
    /// the release has lost the mark or could not evaluate it, and nothing shows what is made from it.
    pub fn add_marked(&mut self, outcome: &Outcome) -> bool {
        self.is_touched = true;
        outcome.value().into_iter().for_each(|value| self.add(value, false, 1));
        outcome.value().is_some_and(Value::has_mark)
    }

    /// Adds the value of something that has the name of a credential.
    pub fn add_named(&mut self, outcome: &Outcome) {
        outcome.value().into_iter().for_each(|value| self.add(value, true, SHORTEST_CREDENTIAL));
    }

    /// For each tool, `keeps_marks` says whether its marks can be relied on.
    pub fn hide_in(&self, survey: &mut Survey, keeps_marks: &[bool]) {
        let mut hider = Hider { redactor: Redactor::of(&self.values), seen: HashMap::new() };
        for (result, keeps_marks) in survey.results.iter_mut().zip(keeps_marks).filter(|_| self.is_touched) {
            let variants = result.broken.iter_mut().filter_map(|broken| broken.conflicting.as_mut());
            // A variant may be the expression without its marks.
            variants.for_each(|variant| hider.outcome(&mut variant.outcome, false));
            hider.outcome(&mut result.outcome, *keeps_marks);
        }
    }

    fn add(&mut self, value: &Value, is_secret: bool, shortest: usize) {
        match value {
            Value::Sensitive(inner) => self.add(inner, true, shortest),
            Value::String(text) | Value::Number(text) if is_secret && text.len() >= shortest => {
                self.is_touched = true;
                self.values.add_value(text);
            }
            _ => value.parts().into_iter().for_each(|part| self.add(part, is_secret, shortest)),
        }
    }
}

struct Hider {
    redactor: Redactor,
    /// For each path into the results, the different values that were hidden there.
    seen: HashMap<String, Vec<(Value, Type)>>,
}

impl Hider {
    fn outcome(&mut self, outcome: &mut Outcome, keeps_marks: bool) {
        match outcome {
            Outcome::Value(value, ty) if keeps_marks => self.value(value, ty, String::new()),
            Outcome::Value(value, ty) => self.hide(value, ty, String::new()),
            Outcome::Errors(errors) => errors.iter_mut().for_each(|error| {
                *error = Message { summary: self.redactor.redact(&error.summary), detail: WITHHELD.to_owned() };
            }),
            Outcome::Panic(message) | Outcome::Death(message) => *message = WITHHELD.to_owned(),
            Outcome::Skipped(_) => {}
        }
    }

    fn value(&mut self, value: &mut Value, ty: &mut Type, path: String) {
        let is_secret = match &*value {
            Value::Sensitive(_) => true,
            Value::String(text) | Value::Number(text) => self.redactor.has_secret(text),
            Value::Mapping(members) => members.keys().any(|key| self.redactor.has_secret(key)),
            _ => false,
        };
        let parts: Vec<(String, &mut Value)> = match value {
            _ if is_secret => return self.hide(value, ty, path),
            Value::Sequence(parts) | Value::Set(parts) => {
                (0..).map(|index: usize| index.to_string()).zip(parts).collect()
            }
            Value::Mapping(members) => members.iter_mut().map(|(key, part)| (key.clone(), part)).collect(),
            _ => return,
        };
        for (index, (key, part)) in parts.into_iter().enumerate() {
            let mut unknown = Type::Dynamic;
            let inner = match ty {
                Type::List(element) | Type::Set(element) | Type::Map(element) => Some(&mut **element),
                Type::Tuple(elements) => elements.get_mut(index),
                Type::Object(members) => members.get_mut(&key),
                _ => None,
            };
            self.value(part, inner.unwrap_or(&mut unknown), format!("{path}.{key}"));
        }
    }

    fn hide(&mut self, value: &mut Value, ty: &mut Type, path: String) {
        let (seen, found) = (self.seen.entry(path).or_default(), (value.clone(), ty.clone()));
        let position = seen.iter().position(|other| *other == found).unwrap_or(seen.len());
        seen.extend((position == seen.len()).then_some(found));
        *value = Value::Hidden(position);
        if !says_nothing(ty) {
            *ty = Type::Dynamic;
        }
    }
}

/// The type of an object has its keys, and that of a tuple its length.
fn says_nothing(ty: &Type) -> bool {
    match ty {
        Type::List(element) | Type::Set(element) | Type::Map(element) => says_nothing(element),
        _ => !matches!(ty, Type::Tuple(_) | Type::Object(_)),
    }
}
