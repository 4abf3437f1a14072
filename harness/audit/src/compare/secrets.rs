//! `secret-shown`: a sensitive value in clear, in its own place or as a copy. Also the opposite, a value that the text
//! conceals without a reason.

use planproof_plan::secrets::Owner;
use planproof_plan::{Json, Step};

use super::comparison::Comparison;
use crate::finding::Kind;
use crate::flaw::Flaw;
use crate::message::{Message, message};
use crate::text::{Line, Term};
use crate::value::{Pair, PlanValue};

impl Comparison<'_> {
    /// The text shows all of these scalars.
    pub(super) fn shown_in_clear(&mut self, pair: Pair<'_>) {
        for (side, text) in scalars(pair) {
            self.report_leaks(side, &self.secrets.copies(self.keys(), text));
        }
    }

    /// The text shows these strings as the JSON in them, and perhaps only in part.
    pub(super) fn shown_as_json(&mut self, pair: Pair<'_>) {
        for (side, text) in scalars(pair) {
            self.report_leaks(side, self.secrets.whole_copy(self.keys(), text).as_slice());
        }
    }

    /// The text shows this key of a map.
    pub(super) fn key_shown(&mut self, key: &str) {
        if let Some(owner) = self.secrets.copy_within(key) {
            self.report_copy(
                message!("copy-in-key", "the text shows as a key a value that is marked sensitive"),
                owner,
            );
        }
    }

    pub(super) fn concealment(&mut self, line: &Line<'_>, pair: Pair<'_>) {
        let is_concealed = matches!(line.value, Term::Concealed) || matches!(line.becomes, Some(Term::Concealed));
        if is_concealed && self.secrets.is_complete() && !pair.sides().any(|side| self.has_secret(side)) {
            self.report(
                Kind::MisleadingValue,
                message!(
                    "concealed-unmarked",
                    "the text conceals it as sensitive, but nothing in the plan marks it so"
                ),
            );
        }
    }

    fn has_secret(&mut self, planned: &PlanValue<'_>) -> bool {
        if planned.sensitive || planned.elements().iter().any(|element| self.has_secret(element)) {
            return true;
        }
        if let Some(text) = planned.scalar_text() {
            let json = text.starts_with(['{', '[']).then(|| Json::parse_prefix(text).ok()).flatten();
            return self
                .secrets
                .copy(self.keys(), text)
                .or_else(|| self.secrets.whole_copy(self.keys(), text))
                .is_some()
                || json.is_some_and(|json| self.has_secret(&PlanValue::decoded(&json)));
        }
        planned.members().any(|(key, member)| {
            self.secrets.copy_within(key).is_some() || self.under_key(key, |comparison| comparison.has_secret(member))
        })
    }

    fn report_leaks(&mut self, planned: &PlanValue<'_>, copies_of: &[&Owner<'_>]) {
        if planned.sensitive {
            return self.report(
                Kind::SecretShown,
                message!("marked-value", "the value is marked sensitive, but the text shows it in clear"),
            );
        }
        for owner in copies_of {
            self.report_copy(message!("copy", "the text shows in clear a value that is marked sensitive"), owner);
        }
    }

    fn report_copy(&mut self, mut message: Message, owner: &Owner<'_>) {
        if owner.is_suspicion() {
            return self.note(Flaw::unsearched());
        }
        if owner.address == self.address {
            message.text += " elsewhere in the resource";
        } else {
            message.text += &format!(" in {}", owner.address);
            message.facts.push(("owner", owner.address.to_string()));
        }
        self.report(Kind::SecretShown, message);
    }

    fn keys(&self) -> impl Iterator<Item = &str> {
        self.path.iter().filter_map(|step| if let Step::Key(key) = step { Some(key.as_str()) } else { None })
    }
}

/// Each side that is a scalar, with its text. A value that does not change comes once.
fn scalars<'v>(pair: Pair<'v>) -> impl Iterator<Item = (&'v PlanValue<'v>, &'v str)> {
    let is_repeat = pair.old.zip(pair.new).is_some_and(|(old, new)| old.sensitive == new.sensitive && old == new);
    pair.sides().take(if is_repeat { 1 } else { 2 }).filter_map(|side| Some((side, side.scalar_text()?)))
}
