//! Conceals the copies of a resource's sensitive values.

use std::collections::{HashMap, HashSet};

use aho_corasick::{AhoCorasick, AhoCorasickKind};
use planproof_plan::{Block, Change, Json, is_distinctive};
use planproof_releases::Difference;

use super::schema_secrets::marked_by_schema;
use crate::context::Context;
use crate::diff::tree::NULL;
use crate::layout::tree::{Form, Place, Style, Value};

/// The keys that lead to a value, starting with the resource's attribute.
type Keys = Vec<String>;

static MARKED: Json<'static> = Json::Bool(true);

pub(crate) fn conceal_copies(context: &Context, value: &mut Value<'_>, change: &Change<'_>, schema: Option<&Block>) {
    if let Some(secrets) = Secrets::of(context, change, schema) {
        secrets.conceal(value, &mut Keys::new());
    }
}

pub(super) struct Secrets<'s> {
    /// `None` for an output.
    schema: Option<&'s Block>,
    distinctive: HashSet<&'s str>,
    searcher: Option<AhoCorasick>,
    /// For a secret's text and inner keys, the free-form attributes that contain it.
    parents: HashMap<(String, Keys), HashSet<String>>,
}

impl<'s> Secrets<'s> {
    /// `None` if there are none, or the release shows their copies.
    pub fn of(context: &Context, change: &'s Change<'s>, schema: Option<&'s Block>) -> Option<Self> {
        if context.has(Difference::SECRET_COPIES) {
            return None;
        }
        let mut secrets = Secrets { schema, distinctive: HashSet::new(), searcher: None, parents: HashMap::new() };
        secrets.collect(&change.before, &change.before_sensitive, &mut Keys::new());
        secrets.collect(&change.after, &change.after_sensitive, &mut Keys::new());
        for side in [&change.before, &change.after] {
            for (place, value) in schema.map(|schema| marked_by_schema(schema, side)).unwrap_or_default() {
                secrets.collect(value, &MARKED, &mut vec![place.to_owned()]);
            }
        }
        if secrets.distinctive.is_empty() && secrets.parents.is_empty() {
            return None;
        }
        let searcher = AhoCorasick::builder().kind(Some(AhoCorasickKind::NoncontiguousNFA)).build(&secrets.distinctive);
        Some(Secrets { searcher: searcher.ok(), ..secrets })
    }

    fn collect(&mut self, value: &'s Json<'s>, marks: &'s Json<'s>, keys: &mut Keys) {
        let inner_marks = |own: Option<&'s Json<'s>>| if marks.is_true() { marks } else { own.unwrap_or(&NULL) };
        if let Some(text) = scalar_text(value).filter(|text| marks.is_true() && !text.is_empty()) {
            self.distinctive.extend(is_distinctive(text).then_some(text));
            if let Some((attribute, inner)) = self.split_free_form(keys) {
                self.parents.entry((text.to_owned(), inner.to_vec())).or_default().insert(attribute.clone());
            }
        }
        for (index, element) in value.elements().iter().enumerate() {
            self.collect(element, inner_marks(marks.elements().get(index)), keys);
        }
        for (key, member) in value.members() {
            keys.push(key.to_owned());
            self.collect(member, inner_marks(marks.get(key)), keys);
            keys.pop();
        }
    }

    pub fn is_within(&self, text: &str) -> bool {
        self.searcher.as_ref().is_some_and(|searcher| searcher.is_match(text))
    }

    /// Returns whether there was anything to conceal.
    fn conceal(&self, value: &mut Value<'_>, keys: &mut Keys) -> bool {
        let Form::Primitive { before, after, style } = &mut value.form else {
            let mut has_concealed = false;
            for (place, child) in value.children() {
                let depth = keys.len();
                match place {
                    Some(Place::Attribute(key) | Place::MapKey(key)) => keys.push(key.to_owned()),
                    Some(Place::Block { name, key, .. }) => {
                        keys.extend([name].into_iter().chain(key).map(str::to_owned))
                    }
                    Some(Place::Element(_)) | None => {}
                }
                has_concealed |= self.conceal(child, keys);
                keys.truncate(depth);
            }
            return has_concealed;
        };
        let mut sides = [*before, *after].into_iter().filter_map(scalar_text);
        // Of a string that contains JSON, only the parts that are shown count.
        let leaks = sides.clone().any(|text| self.is_copy(text, keys))
            || match style {
                Style::Json { body, .. } => self.conceal(body, keys),
                Style::JsonOnOneSide { old, new } => self.conceal(old, keys) || self.conceal(new, keys),
                _ => sides.any(|text| self.is_within(text)),
            };
        if leaks {
            value.has_marker |= value.forces_replacement && matches!(style, Style::JsonOnOneSide { .. });
            value.form = Form::Sensitive(None);
        }
        leaks
    }

    fn is_copy(&self, text: &str, keys: &[String]) -> bool {
        let is_mirrored = |(attribute, inner): (&String, &[String])| {
            let parents = self.parents.get(&(text.to_owned(), inner.to_vec()));
            parents.is_some_and(|parents| parents.iter().any(|parent| parent != attribute))
        };
        self.distinctive.contains(text) || self.split_free_form(keys).is_some_and(is_mirrored)
    }

    fn split_free_form<'k>(&self, keys: &'k [String]) -> Option<(&'k String, &'k [String])> {
        keys.split_first().filter(|(attribute, _)| self.schema.is_some_and(|schema| schema.is_free_form(attribute)))
    }
}

fn scalar_text<'j>(value: &'j Json<'_>) -> Option<&'j str> {
    match value {
        Json::String(text) | Json::Number(text) => Some(text.trim()),
        Json::Bool(true) => Some("true"),
        Json::Bool(false) => Some("false"),
        _ => None,
    }
}
