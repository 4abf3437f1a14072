//! Lays out a string: quoted, as a heredoc, or as the JSON that it contains.

use memchr::memchr;
use planproof_plan::{Json, JsonError, MAX_DEPTH};
use planproof_releases::Difference;

use super::misleading_strings::{heredoc_misleads, json_misleads};
use super::surroundings::Surroundings;
use super::tree::{Form, Style, Value};
use super::values::Layout;
use crate::diff::differ::Differ;
use crate::diff::numbers::rounded;
use crate::diff::position::Position;
use crate::diff::tree::{Diff, Edit, NULL, Node, Primitive};

/// What one side of a string contains.
#[derive(Clone, Copy)]
enum Content<'a> {
    Null,
    OneLine(&'a str),
    /// Every release trims such a string at both ends (case `faults/heredoc-trims-change`).
    MultiLine(&'a str),
    Json(&'a Json<'a>),
}

impl<'a> Layout<'a> {
    pub(super) fn string(
        self,
        diff: &Diff<'a>,
        before: &'a Json<'a>,
        after: &'a Json<'a>,
        around: Surroundings,
    ) -> Value<'a> {
        let style = match diff.edit {
            Edit::Update => self.updated_string(before, after, around),
            Edit::Delete => self.whole_string(Edit::Delete, before, around),
            edit => self.whole_string(edit, after, around),
        };
        // No release has a marker on such a string (case `faults/marker-lost-beside-json`).
        let loses_marker = matches!(style, Style::JsonOnOneSide { .. });
        let is_bare_null = before.is_null() && self.context.has(Difference::NULL_STRING_UNQUOTED);
        let mut value = around.show(diff, Form::Primitive { before, after, style });
        value.has_marker &= !loses_marker;
        value.ends_in_null &= !is_bare_null;
        value
    }

    /// The style of a string that is created, deleted or unchanged.
    fn whole_string(self, edit: Edit, string: &'a Json<'a>, around: Surroundings) -> Style<'a> {
        match self.content(string, around) {
            Content::Json(json) => {
                let side_unless = |absent_in| (edit != absent_in).then_some(json);
                self.json(edit, side_unless(Edit::Create), side_unless(Edit::Delete), around)
            }
            Content::MultiLine(text) if !heredoc_misleads(self.context, string, string) => {
                Style::Heredoc(text.split('\n').map(|line| (Edit::Keep, line)).collect())
            }
            _ => Style::Quoted,
        }
    }

    fn updated_string(self, before: &'a Json<'a>, after: &'a Json<'a>, around: Surroundings) -> Style<'a> {
        match (self.content(before, around), self.content(after, around)) {
            (Content::Json(old), Content::Json(new)) => self.json(Edit::Update, Some(old), Some(new), around),
            (Content::Json(_), _) | (_, Content::Json(_)) => {
                let half = |edit, before, after| {
                    let node = Node::Primitive { before, after, declared: Primitive::String };
                    Box::new(self.value(&Diff { edit, replaces: false, node }, around.omitting_null(true)))
                };
                Style::JsonOnOneSide { old: half(Edit::Delete, before, &NULL), new: half(Edit::Create, &NULL, after) }
            }
            (old @ Content::MultiLine(_), new) | (old, new @ Content::MultiLine(_))
                if !heredoc_misleads(self.context, before, after) =>
            {
                Style::Heredoc(Differ { context: self.context }.lines(&self.lines_of(old), &self.lines_of(new)))
            }
            _ => Style::Quoted,
        }
    }

    /// The JSON in a string is compared only now, because a string that is hidden is never parsed.
    fn json(self, edit: Edit, old: Option<&'a Json<'a>>, new: Option<&'a Json<'a>>, around: Surroundings) -> Style<'a> {
        let diff = Differ { context: self.context }.dynamic(Position::unmarked(old, new));
        let is_reformatted = edit == Edit::Update && diff.edit == Edit::Keep;
        let inner = around.child().omitting_null(true).showing_unchanged_if(is_reformatted);
        Style::Json { body: Box::new(self.value(&diff, inner)), is_reformatted }
    }

    fn lines_of(self, content: Content<'a>) -> Vec<&'a str> {
        match content {
            Content::OneLine(text) | Content::MultiLine(text) => text.split('\n').collect(),
            Content::Null | Content::Json(_) => vec![self.printed_null],
        }
    }

    fn content(self, string: &'a Json<'a>, around: Surroundings) -> Content<'a> {
        let Some(text) = string.as_str() else { return Content::Null };
        match self.json_in(text, around) {
            Some(json) => Content::Json(self.parsed_strings.alloc(json)),
            None if memchr(b'\n', text.as_bytes()).is_some() => Content::MultiLine(text.trim()),
            None => Content::OneLine(text),
        }
    }

    /// The JSON that this release prints in place of `text`, if any.
    fn json_in(self, text: &'a str, around: Surroundings) -> Option<Json<'a>> {
        if !text.starts_with(['{', '[']) {
            return None;
        }
        let ignores_rest = self.context.has(Difference::JSON_TRAILING_TEXT);
        let parsed = if ignores_rest { Json::parse_prefix(text) } else { Json::parse(text) };
        match parsed {
            Err(JsonError::Invalid) => None,
            Ok(json) if json_misleads(self.context, text, &json) => None,
            Ok(json) if around.depth <= MAX_DEPTH => {
                if self.context.has(Difference::EXACT_NUMBERS) {
                    Some(json)
                } else {
                    rounded(&json)
                }
            }
            Ok(_) | Err(JsonError::TooDeep) => {
                self.context.refuse_depth();
                None
            }
        }
    }
}
