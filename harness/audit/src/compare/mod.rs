//! Holds each line of the text against the values that it stands for.
//!
//! A line makes claims: `+` that there was nothing before, no symbol that nothing changes, a value that the plan
//! holds it. Leaving a value out claims that it does not change.

mod describe;
mod elements;
mod members;
mod pool;
mod strings;

use planproof_plan::{Path, Step};

use crate::Kind;
use crate::finding::Problem;
use crate::held::{Held, OPEN, Order, Pair, Value, same_number, set};
use crate::rules::controls;
use crate::rules::secrets::Secrets;
use crate::text::{Line, Symbol, Term, Warning};

pub struct Comparison<'c> {
    secrets: &'c Secrets<'c>,
    /// For filtered drift, the only paths under which the text has to show changes.
    relevant: Option<&'c [&'c [Step]]>,
    path: Path,
    notes: Notes,
}

#[derive(Default)]
pub struct Notes {
    pub problems: Vec<Problem>,
    /// The path of each line, and whether it says `# forces replacement`. Kept only if asked for.
    pub lines: Option<Vec<(Path, bool)>>,
}

impl<'c> Comparison<'c> {
    pub fn new(secrets: &'c Secrets<'c>) -> Self {
        Comparison { secrets, relevant: None, path: Path::new(), notes: Notes::default() }
    }

    pub fn filtered_by(self, relevant: Option<&'c [&'c [Step]]>) -> Self {
        Comparison { relevant, ..self }
    }

    pub fn keeping_lines(mut self, keep: bool) -> Self {
        self.notes.lines = keep.then(Vec::new);
        self
    }

    /// Compares the body of a resource or an action, whose own symbol says nothing of its values.
    pub fn body(mut self, body: &Line<'_>, pair: Pair<'_>) -> Notes {
        self.note_line(body);
        match &body.value {
            Term::Object(items) => self.members(items, pair),
            _ => self.halves(body, pair),
        }
        self.notes
    }

    /// Compares an output with its line, or any value with the lack of one.
    pub fn whole(mut self, line: Option<&Line<'_>>, pair: Pair<'_>) -> Notes {
        match line {
            Some(line) => self.line(line, pair),
            None => self.left_out(pair),
        }
        self.notes
    }

    fn line(&mut self, line: &Line<'_>, pair: Pair<'_>) {
        self.note_line(line);
        if matches!(line.value, Term::WriteOnly) {
            return;
        }
        self.warning(line.warning, pair);
        match line.symbol {
            Symbol::Added => {
                self.expect_unset(pair.old, "as added", "before");
                self.term(&line.value, Pair { old: None, ..pair });
            }
            Symbol::Removed => {
                self.expect_unset(pair.new, "as removed", "after");
                self.term(&line.value, Pair { new: None, ..pair });
            }
            Symbol::Changed => self.changed(line, pair),
            Symbol::Unchanged => self.unchanged(line, pair),
        }
    }

    fn warning(&mut self, warning: Warning, pair: Pair<'_>) {
        if warning.stops_being_sensitive && pair.old.is_some_and(|old| old.is_always_sensitive) {
            let message = "the text warns that it stops being sensitive, but the schema keeps it so";
            self.report(Kind::MisleadingValue, message);
        }
        if warning.value_is_unchanged && !pair.is_same() && !self.is_filtered_out() {
            self.report_hidden(pair, "says that the value is unchanged");
        }
    }

    fn changed(&mut self, line: &Line<'_>, pair: Pair<'_>) {
        let is_open = pair.new.is_some_and(|new| new.value == Value::Open);
        let is_one_sided = set(pair.old).is_some() != set(pair.new).is_some() && !is_open;
        if matches!((&line.value, &line.becomes), (Term::Concealed, None)) && is_one_sided && !self.is_filtered_out() {
            self.report(Kind::MisleadingValue, "the text shows it as changed, but the plan adds or removes it");
        }
        self.halves(line, pair);
    }

    fn unchanged(&mut self, line: &Line<'_>, pair: Pair<'_>) {
        let pair = if self.is_filtered_out() { Pair::both(pair.old) } else { pair };
        // Between brackets, the inner lines point to the place.
        let has_inner_lines = matches!(line.value, Term::Object(_) | Term::Array(_))
            && set(pair.old).is_some() == set(pair.new).is_some();
        if !has_inner_lines && !pair.is_same() {
            self.report_hidden(pair, "shows it as unchanged");
        }
        self.term(&line.value, pair);
    }

    /// Compares `value -> becomes`, or a single value that stands for both sides.
    fn halves(&mut self, line: &Line<'_>, pair: Pair<'_>) {
        let Some(becomes) = &line.becomes else { return self.term(&line.value, pair) };
        self.term(&line.value, Pair { new: matches!(becomes, Term::Unknown).then_some(&OPEN), ..pair });
        self.term(becomes, Pair { old: None, ..pair });
    }

    fn term(&mut self, term: &Term<'_>, pair: Pair<'_>) {
        // Beside a side that is set, one that is not makes the value an addition or a removal.
        let any_set = pair.sides().any(|side| !side.unset);
        let mut stated = pair.sides().filter(|side| !any_set || !side.unset);
        if let Some(other) = stated.find(|side| !could_be(term, side)) {
            self.report_misstated(term, Some(other));
        } else if pair.old.or(pair.new).is_none() && !matches!(term, Term::Null) && !self.is_filtered_out() {
            self.report_misstated(term, None);
        }
        match term {
            Term::Object(items) => self.members(items, pair),
            Term::Array(items) => self.elements(items, pair),
            Term::Heredoc(lines) => self.heredoc(lines, pair),
            Term::Json(inner) => self.json(inner, pair),
            Term::Bool(_) | Term::Number(_) | Term::String(_) => pair.sides().for_each(|side| self.readable(side)),
            Term::Null | Term::Unknown | Term::Concealed | Term::WriteOnly => {}
        }
    }

    /// The text has no line for this place.
    fn left_out(&mut self, pair: Pair<'_>) {
        let has_members = |side| matches!(set(side), Some(Held { value: Value::Members(_), .. }));
        if has_members(pair.old) && has_members(pair.new) {
            self.members(&[], pair);
        } else if self.is_filtered_out() {
            // A relevant path may still lead to one of its elements.
            if pair.order().is_some_and(|order| order != Order::Unordered) {
                self.elements_left_out(pair);
            }
        } else if !pair.is_same() {
            self.report_hidden(pair, "does not show it");
        }
    }

    /// The text shows this scalar in clear.
    fn readable(&mut self, held: &Held<'_>) {
        if let Some(message) = self.secrets.leak(held, &self.path) {
            self.report(Kind::SecretShown, message);
        }
    }

    fn expect_unset(&mut self, side: Option<&Held<'_>>, claim: &str, when: &str) {
        if set(side).is_some() {
            let held = self.describe(side);
            self.report(Kind::MisleadingValue, format!("the text shows it {claim}, but the plan holds {held} {when}"));
        }
    }

    fn note_line(&mut self, line: &Line<'_>) {
        if let Some(lines) = &mut self.notes.lines {
            lines.push((self.path.clone(), line.forces_replacement));
        }
        if let Some(message) = controls::find(line.source) {
            self.report(Kind::ControlCharacters, message);
        }
    }

    fn is_filtered_out(&self) -> bool {
        self.relevant.is_some_and(|relevant| !relevant.iter().any(|path| self.path.starts_with(path)))
    }

    /// Whether no change can be shown here, nor anywhere inside.
    fn is_wholly_filtered_out(&self) -> bool {
        self.is_filtered_out() && !self.relevant.into_iter().flatten().any(|path| path.starts_with(&self.path))
    }

    fn under(&mut self, step: Step, compare: impl FnOnce(&mut Self)) {
        self.path.push(step);
        compare(self);
        self.path.pop();
    }

    fn report(&mut self, kind: Kind, message: impl Into<String>) {
        self.notes.problems.push(Problem { kind, path: self.path.clone(), message: message.into() });
    }

    fn report_hidden(&mut self, pair: Pair<'_>, text_does: &str) {
        let (old, new) = (self.describe(pair.old), self.describe(pair.new));
        let change = match (pair.old, pair.new) {
            (None, _) => format!("adds {new}"),
            (_, None) => format!("removes {old}"),
            _ if old == new => format!("changes {old}"),
            _ => format!("changes {old} to {new}"),
        };
        self.report(Kind::HiddenChange, format!("the plan {change}, but the text {text_does}"));
    }

    fn report_misstated(&mut self, term: &Term<'_>, held: Option<&Held<'_>>) {
        let (shown, held) = (self.describe_term(term), self.describe(held));
        let held = if shown == held { "another" } else { &held };
        self.report(Kind::MisleadingValue, format!("the text shows {shown} where the plan holds {held}"));
    }
}

/// Whether a scalar term is this value, or a longer one is of its kind.
fn could_be(term: &Term<'_>, held: &Held<'_>) -> bool {
    match (term, &held.value) {
        (Term::Concealed | Term::WriteOnly, _) => true,
        (Term::Null, value) => held.unset || *value == Value::Null,
        (Term::Bool(shown), Value::Bool(held)) => shown == held,
        (Term::Number(shown), Value::Number(held)) => same_number(shown, held),
        (Term::String(shown), Value::String(held)) => shown == held,
        (Term::Unknown, Value::Unknown)
        | (Term::Heredoc(_) | Term::Json(_), Value::String(_))
        | (Term::Object(_), Value::Members(_))
        | (Term::Array(_), Value::Elements(..)) => true,
        _ => false,
    }
}
