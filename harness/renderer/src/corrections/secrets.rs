//! Conceals the copies of a plan's secrets. `planproof_plan::secrets` decides what counts as a copy.

use planproof_plan::Json;
use planproof_plan::secrets::SecretsAt;

use super::markers::contains_marker;
use crate::diff::tree::Edit;
use crate::layout::tree::{Container, Form, Line, Place, Style, Value};

/// Prints `(sensitive value)` in place of each part of `value` that would give away one of `secrets`.
pub(crate) fn conceal_copies(secrets: Option<SecretsAt<'_>>, value: &mut Value<'_>) {
    if let Some(secrets) = secrets.filter(|secrets| !secrets.is_empty()) {
        Search { secrets, keys: Vec::new() }.conceal(value);
    }
}

struct Search<'s, 'a> {
    secrets: SecretsAt<'s>,
    /// The attribute names and map keys that lead to the value at hand.
    keys: Vec<&'a str>,
}

impl<'a> Search<'_, 'a> {
    /// Returns whether there was a copy in `value`.
    fn conceal(&mut self, value: &mut Value<'a>) -> bool {
        if let Some(halves) = self.with_old_half_concealed(value) {
            (value.form, value.has_marker) = (halves, false);
            return true;
        }
        let (has_copy, conceals_whole) = match &mut value.form {
            Form::Primitive { before, after, style } => {
                let is_copy = self.is_copy([before, after], style);
                (is_copy, is_copy)
            }
            Form::Lines { container, lines, .. } => self.conceal_in_lines(*container, lines),
            _ => {
                let halves = value.children().into_iter();
                (halves.fold(false, |has_copy, (_, half)| self.conceal(half) | has_copy), false)
            }
        };
        if conceals_whole {
            let had_lost_marker = matches!(value.form, Form::Primitive { style: Style::JsonOnOneSide { .. }, .. });
            value.has_marker = contains_marker(value) || had_lost_marker && value.forces_replacement;
            value.form = Form::Sensitive(None);
        }
        has_copy
    }

    /// A string that loses its copy of another resource's secret still shows what it becomes. One that gains a copy
    /// does not show what it was, which may be the secret before it was rotated.
    fn with_old_half_concealed(&self, value: &Value<'a>) -> Option<Form<'a>> {
        let Form::Primitive { before, after, style: Style::Quoted } = value.form else { return None };
        let is_copy = |text| self.secrets.copy_within(text).is_some();
        let (old, new) = before.as_str().zip(after.as_str()).filter(|_| value.edit == Edit::Update)?;
        if self.secrets.has_own() || !is_copy(old) || is_copy(new) || self.secrets.is_sensitive_value(new) {
            return None;
        }
        let half = |edit, form, has_marker| {
            Box::new(Value {
                edit,
                form,
                forces_replacement: value.forces_replacement,
                has_marker,
                ends_in_null: false,
            })
        };
        let new = half(Edit::Create, Form::Primitive { before: after, after, style: Style::Quoted }, value.has_marker);
        Some(Form::TypeChange { old: half(Edit::Delete, Form::Sensitive(None), false), new })
    }

    /// Returns whether there was a copy in the lines, and whether one of their keys gives away a secret.
    fn conceal_in_lines(&mut self, container: Container, lines: &mut [Line<'a>]) -> (bool, bool) {
        let has_users_keys = matches!(container, Container::Map | Container::Object);
        let (mut any_copy, mut any_secret_key) = (false, false);
        for line in lines {
            let Line::Shown(place, member) = line else { continue };
            let depth = self.keys.len();
            self.keys.extend(place.keys());
            let has_copy = self.conceal(member);
            self.keys.truncate(depth);
            any_copy |= has_copy;

            // The keys of a map that is sensitive as a whole are secret in its copies too.
            let is_secret = |key| has_copy && self.secrets.is_sensitive_key(key) || self.contains_secret(key);
            match place {
                Place::Attribute(key) | Place::MapKey(key) => any_secret_key |= has_users_keys && is_secret(key),
                // A map of blocks has no line of its own that could be concealed.
                Place::Block { key, is_key_concealed, .. } => *is_key_concealed = key.is_some_and(is_secret),
                Place::Element(_) => {}
            }
        }
        (any_copy || any_secret_key, any_secret_key)
    }

    fn is_copy(&mut self, sides: [&Json<'_>; 2], style: &mut Style<'a>) -> bool {
        let keys = || self.keys.iter().copied();
        let mut texts = sides.into_iter().filter_map(Json::primitive_text);
        match style {
            // Of a string that contains JSON, only the members that are shown count, unless all of it is a secret.
            Style::Json { body, .. } => {
                texts.any(|text| self.secrets.whole_copy(keys(), text).is_some()) || self.conceal(body)
            }
            Style::JsonOnOneSide { old, new } => self.conceal(old) || self.conceal(new),
            _ => texts.any(|text| self.secrets.copy(keys(), text).is_some()),
        }
    }

    fn contains_secret(&self, key: &str) -> bool {
        self.secrets.copy_within(key).is_some()
    }
}
