//! Conceals the copies of a resource's sensitive values.

use std::collections::{HashMap, HashSet};

use aho_corasick::{AhoCorasick, AhoCorasickKind};
use planproof_plan::{Block, Change, Json, is_distinctive};

use super::schema_secrets::{conceal_scalar, marked_by_schema};
use super::tree::{Child, Step};
use crate::diff::{Diff, Differ, Edit, NULL, Node, Position};
use crate::text::Printer;
use planproof_releases::Difference;

/// The keys that lead to a value, starting with the resource's attribute.
type Keys = Vec<String>;

static MARKED: Json<'static> = Json::Bool(true);

pub(crate) fn conceal_copies(
    printer: &Printer<'_>,
    diff: &mut Diff<'_>,
    change: &Change<'_>,
    schema: Option<&Block>,
    show_all: bool,
) {
    if let Some(secrets) = Secrets::of(printer, change, schema) {
        secrets.conceal(&mut Child::root(diff, show_all), &mut Keys::new());
    }
}

pub(super) struct Secrets<'s> {
    printer: &'s Printer<'s>,
    /// `None` for an output.
    schema: Option<&'s Block>,
    distinctive: HashSet<&'s str>,
    searcher: Option<AhoCorasick>,
    /// For a secret's text and inner keys, the free-form attributes that hold it.
    holders: HashMap<(String, Keys), HashSet<String>>,
}

impl<'s> Secrets<'s> {
    /// `None` if there are none, or the release shows their copies.
    pub fn of(printer: &'s Printer<'s>, change: &'s Change<'s>, schema: Option<&'s Block>) -> Option<Self> {
        if printer.context.has(Difference::SECRET_COPIES) {
            return None;
        }
        let mut secrets =
            Secrets { printer, schema, distinctive: HashSet::new(), searcher: None, holders: HashMap::new() };
        secrets.collect(&change.before, &change.before_sensitive, &mut Keys::new());
        secrets.collect(&change.after, &change.after_sensitive, &mut Keys::new());
        for side in [&change.before, &change.after] {
            for (place, value) in schema.map(|schema| marked_by_schema(schema, side)).unwrap_or_default() {
                secrets.collect(value, &MARKED, &mut vec![place.to_owned()]);
            }
        }
        if secrets.distinctive.is_empty() && secrets.holders.is_empty() {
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
                self.holders.entry((text.to_owned(), inner.to_vec())).or_default().insert(attribute.clone());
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
    fn conceal(&self, line: &mut Child<'_, '_>, keys: &mut Keys) -> bool {
        let Node::Primitive { before, after, .. } = line.diff.node else {
            let conceal_child = |mut child: Child<'_, '_>| {
                let depth = keys.len();
                let key = |step| if let Some(Step::Key(key)) = step { Some(key.to_owned()) } else { None };
                keys.extend(child.steps.into_iter().filter_map(key));
                let concealed = self.conceal(&mut child, keys);
                keys.truncate(depth);
                concealed
            };
            return line.children().into_iter().map(conceal_child).fold(false, |any, concealed| any | concealed);
        };
        let leaks = self.leaks(before, after, line, keys);
        if leaks {
            conceal_scalar(line.diff);
        }
        leaks
    }

    fn leaks(&self, before: &Json<'_>, after: &Json<'_>, line: &Child<'_, '_>, keys: &mut Keys) -> bool {
        let (old, new) = (self.printer.json_in(before), self.printer.json_in(after));
        let is_shown_whole = |value, json: &Option<Json<'_>>| {
            scalar_text(value).is_some_and(|text| self.is_copy(text, keys) || json.is_none() && self.is_within(text))
        };
        if is_shown_whole(before, &old) || is_shown_whole(after, &new) {
            return true;
        }
        if old.is_none() && new.is_none() {
            return false;
        }
        // Of a JSON string, only the parts that are printed count.
        let mut inner =
            Differ { context: self.printer.context }.dynamic(Position::unmarked(old.as_ref(), new.as_ref()));
        let show_all = line.show_all || line.diff.edit == Edit::Update && inner.edit == Edit::Keep;
        self.conceal(&mut Child::root(&mut inner, show_all), keys)
    }

    fn is_copy(&self, text: &str, keys: &[String]) -> bool {
        let is_mirrored = |(attribute, inner): (&String, &[String])| {
            let holders = self.holders.get(&(text.to_owned(), inner.to_vec()));
            holders.is_some_and(|holders| holders.iter().any(|holder| holder != attribute))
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
