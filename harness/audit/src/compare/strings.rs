//! Strings that the text rewrites: as lines in a heredoc, or as the JSON value that they spell.

use std::collections::HashSet;

use planproof_display::without_colour;
use planproof_plan::{Json, has_lone_surrogate, heredoc_loses_indentation};
use serde::de::IgnoredAny;

use super::comparison::Comparison;
use crate::finding::{Kind, Severity};
use crate::message::{Message, message};
use crate::rules::controls;
use crate::text::{Line, Symbol};
use crate::value::{Pair, PlanValue, Value, set};

impl Comparison<'_> {
    pub(super) fn heredoc(&mut self, lines: &[(Symbol, &str)], pair: Pair<'_>) {
        let without = |symbol| lines.iter().filter(move |line| line.0 != symbol).map(|line| line.1);
        for (side, other_side) in [(pair.old, Symbol::Added), (pair.new, Symbol::Removed)] {
            let shown = without(other_side).collect::<Vec<_>>().join("\n");
            // The colour codes of the text are gone, and with them any that the string has.
            if string(side).is_some_and(|planned| !visible_lines(&without_colour(planned)).eq(visible_lines(&shown))) {
                self.report(
                    Kind::MisleadingValue,
                    message!("other-lines", "the text shows other lines than the plan has"),
                );
            }
        }
        self.shown_in_clear(pair);

        let texts = || [pair.old, pair.new].into_iter().filter_map(string);
        let all_lines = || texts().flat_map(|text| Trimmed::new(text).lines).chain(lines.iter().map(|line| line.1));
        // A carriage return before a line break moves nothing that the line break would not.
        let control = all_lines().map(without_return).find_map(controls::find);
        for flaw in control.into_iter().chain(all_lines().find_map(controls::find_invisible)) {
            self.note(flaw);
        }
        let mut hides_change = false;
        if let Some((old, new)) = string(pair.old).zip(string(pair.new)) {
            let [old, new] = [old, new].map(Trimmed::new);
            hides_change = !self.agrees(|comparison| comparison.trimmed_whitespace(&old, &new));
            self.line_endings(&old, &new);
        }
        if !hides_change && texts().any(heredoc_loses_indentation) {
            self.report(
                Kind::MisleadingValue,
                message!("trimmed-indentation", "the string's first line is indented, but the text trims that away"),
            );
        }
    }

    fn trimmed_whitespace(&mut self, old: &Trimmed<'_>, new: &Trimmed<'_>) {
        // Beside a line that changes anyway, nobody is misled.
        if old.start != new.start && old.lines.first() == new.lines.first() {
            self.report(
                Kind::HiddenChange,
                message!("trimmed-start", "the plan changes the whitespace at the start, which the text trims"),
            );
        }
        if old.end != new.end && old.lines.last() == new.lines.last() {
            self.report(
                Kind::HiddenChange,
                message!("trimmed-end", "the plan changes the whitespace at the end, which the text trims"),
            );
        }
    }

    fn line_endings(&mut self, old: &Trimmed<'_>, new: &Trimmed<'_>) {
        if old.has_line_that_gains_a_return(new) || new.has_line_that_gains_a_return(old) {
            self.report(
                Kind::HiddenChange,
                message!("line-endings", "the plan changes line endings, and the old and new lines look alike"),
            );
            self.note(controls::flaw('\r').with_severity(Severity::Medium));
        }
    }

    pub(super) fn json(&mut self, inner: &Line<'_>, pair: Pair<'_>) {
        self.shown_as_json(pair);
        let texts = [pair.old, pair.new].map(string);
        let [old, new] = texts.map(|text| text.and_then(EmbeddedJson::read));
        let is_update = matches!(texts, [Some(old), Some(new)] if old != new);
        for (text, json) in texts.iter().zip([&old, &new]) {
            match json.as_ref().map(|json| &json.lost) {
                None if text.is_some() => {
                    self.report(
                        Kind::MisleadingValue,
                        message!("false-json", "the text shows JSON where the plan has another string"),
                    );
                }
                Some(Some(lost)) => {
                    let kind = if is_update { Kind::HiddenChange } else { Kind::MisleadingValue };
                    self.report(kind, lost.clone());
                }
                _ => {}
            }
        }
        let [old, new] = [&old, &new].map(|json| json.as_ref().map(|json| PlanValue::decoded(&json.value)));
        if old.is_some() || new.is_some() {
            let decoded = Pair { old: old.as_ref(), new: new.as_ref() };
            if self.agrees(|comparison| comparison.halves(inner, decoded)) && old.is_some() && new.is_some() {
                self.symbol_inside_json(inner);
            }
        }
    }

    /// `inner` is the line after `jsonencode(`, in a string that is JSON both before and after.
    fn symbol_inside_json(&mut self, inner: &Line<'_>) {
        let has_own_line = !inner.source.is_empty();
        let is_wrong = match inner.symbol {
            Symbol::Added | Symbol::Removed => true,
            Symbol::Unchanged => has_own_line && inner.encloses_a_change(),
            Symbol::Changed => false,
        };
        if is_wrong && !self.is_filtered() {
            self.report(
                Kind::MisleadingValue,
                message!("json-symbol", "the symbol inside jsonencode does not say that the value changes"),
            );
        }
    }
}

fn string<'h>(side: Option<&'h PlanValue<'h>>) -> Option<&'h str> {
    if let Value::String(text) = set(side)?.value { Some(text) } else { None }
}

/// The lines without the whitespace at their ends, which nobody sees and a log may have lost.
fn visible_lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim().split('\n').map(str::trim_ascii_end)
}

fn without_return(line: &str) -> &str {
    line.strip_suffix('\r').unwrap_or(line)
}

/// A string as the lines that a heredoc shows, and the whitespace around them.
struct Trimmed<'s> {
    start: &'s str,
    lines: Vec<&'s str>,
    end: &'s str,
}

impl<'s> Trimmed<'s> {
    fn new(text: &'s str) -> Self {
        if !text.contains('\n') {
            return Trimmed { start: "", lines: vec![text], end: "" };
        }
        let (rest, end) = text.split_at(text.trim_end().len());
        let (start, middle) = rest.split_at(rest.len() - rest.trim_start().len());
        Trimmed { start, lines: middle.split('\n').collect(), end }
    }

    /// The last line is left aside: its ending is trimmed.
    fn has_line_that_gains_a_return(&self, other: &Self) -> bool {
        let own: HashSet<_> = self.lines.iter().rev().skip(1).copied().collect();
        other.lines.iter().any(|line| !own.contains(line) && own.contains(without_return(line)))
    }
}

/// The JSON value that a string starts with.
struct EmbeddedJson<'s> {
    value: Json<'s>,
    /// What the string has besides. Spacing, escapes and the order of keys mean nothing in JSON.
    lost: Option<Message>,
}

impl<'s> EmbeddedJson<'s> {
    fn read(text: &'s str) -> Option<Self> {
        let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
        values.next()?.ok()?;
        let (source, rest) = text.split_at_checked(values.byte_offset())?;
        let value = Json::parse(source).ok()?;
        let lost = if !rest.trim_ascii().is_empty() {
            Some(message!(
                "text-after-json",
                "the string has more text after its JSON value, which the text leaves out"
            ))
        } else if has_lone_surrogate(source) {
            Some(message!("lone-surrogate", "the string has half of a surrogate pair, which the text leaves out"))
        } else {
            (keys_written(source) != keys_kept(&value)).then(|| {
                message!("duplicate-json-key", "the string has a duplicate JSON key, which the text leaves out")
            })
        };
        Some(EmbeddedJson { value, lost })
    }
}

/// Each key is followed by the only kind of colon that stands outside quotes.
fn keys_written(json: &str) -> usize {
    let (mut in_quotes, mut escaped) = (false, false);
    let is_colon = |byte: &u8| {
        in_quotes ^= *byte == b'"' && !escaped;
        escaped = *byte == b'\\' && !escaped;
        *byte == b':' && !in_quotes
    };
    json.bytes().filter(is_colon).count()
}

fn keys_kept(json: &Json<'_>) -> usize {
    let in_members: usize = json.members().map(|(_, member)| 1 + keys_kept(member)).sum();
    in_members + json.elements().iter().map(keys_kept).sum::<usize>()
}
