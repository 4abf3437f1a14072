//! Strings that the text rewrites: as lines in a heredoc, or as the JSON value that they spell.

use std::collections::HashSet;

use planproof_plan::Json;
use serde::de::IgnoredAny;

use super::Comparison;
use crate::Kind;
use crate::held::{Held, Pair, Value, set};
use crate::rules::controls;
use crate::text::{Line, Symbol};

impl Comparison<'_> {
    pub(super) fn heredoc(&mut self, lines: &[(Symbol, &str)], pair: Pair<'_>) {
        let without = |symbol| lines.iter().filter(move |line| line.0 != symbol).map(|line| line.1);
        for (side, other_side) in [(pair.old, Symbol::Added), (pair.new, Symbol::Removed)] {
            let shown = without(other_side).collect::<Vec<_>>().join("\n");
            if string(side).is_some_and(|held| held.trim() != shown.trim()) {
                self.report(Kind::MisleadingValue, "the text shows other lines than the plan holds");
            }
        }
        pair.sides().for_each(|side| self.readable(side));
        // A carriage return before a line break moves nothing that the line break would not.
        if let Some(message) = lines.iter().find_map(|(_, line)| controls::find(without_return(line))) {
            self.report(Kind::ControlCharacters, message);
        }
        if let Some((old, new)) = string(pair.old).zip(string(pair.new)) {
            self.unseen_whitespace(old, new);
        }
    }

    fn unseen_whitespace(&mut self, old: &str, new: &str) {
        let [old, new] = [old, new].map(Trimmed::new);
        // Beside a line that changes anyway, nobody is misled.
        if old.start != new.start && old.lines.first() == new.lines.first() {
            self.report(Kind::HiddenChange, "the plan changes the whitespace at the start, which the text trims");
        }
        if old.end != new.end && old.lines.last() == new.lines.last() {
            self.report(Kind::HiddenChange, "the plan changes the whitespace at the end, which the text trims");
        }
        if old.has_line_that_gains_a_return(&new) || new.has_line_that_gains_a_return(&old) {
            self.report(Kind::HiddenChange, "the plan changes line endings, and the old and new lines look alike");
            self.report(Kind::ControlCharacters, controls::message('\r'));
        }
    }

    pub(super) fn json(&mut self, inner: &Line<'_>, pair: Pair<'_>) {
        for side in pair.sides() {
            if let Some(message) = self.secrets.whole_leak(side, &self.path) {
                self.report(Kind::SecretShown, message);
            }
        }
        let texts = [pair.old, pair.new].map(string);
        let [old, new] = texts.map(|text| text.and_then(Spelt::read));
        let is_update = matches!(texts, [Some(old), Some(new)] if old != new);
        for (text, spelt) in texts.iter().zip([&old, &new]) {
            match spelt.as_ref().map(|spelt| spelt.lost) {
                None if text.is_some() => {
                    self.report(Kind::MisleadingValue, "the text shows JSON where the plan holds another string");
                }
                Some(Some(lost)) => {
                    let kind = if is_update { Kind::HiddenChange } else { Kind::MisleadingValue };
                    self.report(kind, format!("the string holds {lost}, which the text leaves out"));
                }
                _ => {}
            }
        }
        let [old, new] = [&old, &new].map(|spelt| spelt.as_ref().map(|spelt| Held::decoded(&spelt.value)));
        if old.is_some() || new.is_some() {
            self.halves(inner, Pair { old: old.as_ref(), new: new.as_ref() });
        }
    }
}

fn string<'h>(side: Option<&'h Held<'h>>) -> Option<&'h str> {
    if let Value::String(text) = set(side)?.value { Some(text) } else { None }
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
struct Spelt<'s> {
    value: Json<'s>,
    /// What the string holds besides. Spacing, escapes and the order of keys mean nothing in JSON.
    lost: Option<&'static str>,
}

impl<'s> Spelt<'s> {
    fn read(text: &'s str) -> Option<Self> {
        let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
        values.next()?.ok()?;
        let (source, rest) = text.split_at_checked(values.byte_offset())?;
        let value = Json::parse(source).ok()?;
        let lost = if !rest.trim_ascii().is_empty() {
            Some("more text after its JSON value")
        } else {
            (keys_written(source) != keys_kept(&value)).then_some("a duplicate JSON key")
        };
        Some(Spelt { value, lost })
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
