//! One line: its symbol, its warnings, and the one or two values that it shows.

use super::comparison::Comparison;
use crate::finding::{Kind, Severity};
use crate::flaw::Flaw;
use crate::message::{Message, message};
use crate::text::{Label, Line, Symbol, Term, Warning};
use crate::value::{OPEN, Order, Pair, PlanValue, Value, same_number, set};

impl Comparison<'_> {
    pub(super) fn line(&mut self, line: &Line<'_>, pair: Pair<'_>) {
        let outer = self.span.replace(line.span);
        self.note_line(line);
        let earlier = self.notes.flaws.len();
        if !matches!(line.value, Term::WriteOnly) {
            self.warning(line.warning, pair);
            let agrees = self.agrees(|comparison| match line.symbol {
                Symbol::Added => comparison.added(line, pair),
                Symbol::Removed => comparison.removed(line, pair),
                Symbol::Changed => comparison.changed(line, pair),
                Symbol::Unchanged => comparison.unchanged(line, pair),
            });
            if agrees {
                self.symbol_fits(line, pair);
            }
            if agrees || pair.sides().any(|side| set(Some(side)).is_some()) {
                self.concealment(line, pair);
            }
        }
        if !matches!(line.value, Term::Concealed) && !matches!(line.becomes, Some(Term::Concealed)) {
            self.tie_to_values(earlier, pair);
        }
        self.span = outer;
    }

    fn warning(&mut self, warning: Warning, pair: Pair<'_>) {
        if warning.stops_being_sensitive && pair.old.is_some_and(|old| old.is_always_sensitive) {
            let message = message!(
                "false-sensitivity-warning",
                "the text warns that it stops being sensitive, but the schema keeps it so"
            );
            self.note(Flaw::new(Kind::MisleadingValue, message).with_severity(Severity::Low));
        }
        if warning.value_is_unchanged && !pair.is_same() && !self.is_filtered_out() {
            self.report_hidden(pair, message!("called-unchanged", "says that the value is unchanged"));
        }
    }

    fn added(&mut self, line: &Line<'_>, pair: Pair<'_>) {
        if set(pair.old).is_some() {
            let planned = self.describe(pair.old);
            let message =
                message!("false-addition", "the text shows it as added, but the plan has {planned} before", planned);
            self.report(Kind::MisleadingValue, message);
        }
        self.term(&line.value, Pair { old: None, ..pair });
    }

    fn removed(&mut self, line: &Line<'_>, pair: Pair<'_>) {
        if set(pair.new).is_some() {
            let planned = self.describe(pair.new);
            let message =
                message!("false-removal", "the text shows it as removed, but the plan has {planned} after", planned);
            self.report(Kind::MisleadingValue, message);
        }
        self.term(&line.value, Pair { new: None, ..pair });
    }

    fn changed(&mut self, line: &Line<'_>, pair: Pair<'_>) {
        if matches!((&line.value, &line.becomes), (Term::Concealed, None))
            && is_one_sided(pair)
            && !self.is_filtered_out()
        {
            self.report(Kind::MisleadingValue, changed_but_one_sided());
        }
        self.halves(line, pair);
    }

    fn unchanged(&mut self, line: &Line<'_>, pair: Pair<'_>) {
        let pair = if self.is_filtered_out() { Pair::both(pair.old) } else { pair };
        // Between brackets, the inner lines point to the place.
        let has_inner_lines = matches!(line.value, Term::Object(_) | Term::Array(_))
            && set(pair.old).is_some() == set(pair.new).is_some();
        if !has_inner_lines && !pair.is_same() {
            self.report_hidden(pair, message!("shown-unchanged", "shows it as unchanged"));
        }
        self.term(&line.value, pair);
    }

    /// The values are right, but the symbol before them may still not be.
    fn symbol_fits(&mut self, line: &Line<'_>, pair: Pair<'_>) {
        let message = match (line.symbol, &line.becomes) {
            (Symbol::Added | Symbol::Unchanged, Some(_)) => {
                message!("false-new-value", "the text shows a new value that the plan does not have")
            }
            (Symbol::Removed, Some(becomes)) if !matches!(becomes, Term::Null) => {
                message!("false-new-value", "the text shows a new value that the plan does not have")
            }
            _ if self.is_filtered_out() || line.warning.values_are_alike => return,
            (Symbol::Unchanged, None) if line.encloses_a_change() && !pair.is_same() => {
                message!("inner-change", "the text shows it as unchanged, but the plan changes something in it")
            }
            (Symbol::Changed, None | Some(Term::Null)) if is_one_sided(pair) && !is_guessed(pair) => {
                changed_but_one_sided()
            }
            (Symbol::Changed, None) if needs_arrow(line) && pair.new.is_some_and(|new| new.value == Value::Open) => {
                message!("missing-new-value", "the text shows it as changed, but not what it becomes")
            }
            (Symbol::Changed, None) if !self.is_filtered() && is_untouched(line, pair) => {
                message!("false-change", "the text shows it as changed, but the plan leaves it as it is")
            }
            _ => return,
        };
        self.report(Kind::MisleadingValue, message);
    }

    /// Compares `value -> becomes`, or a single value that stands for both sides.
    pub(super) fn halves(&mut self, line: &Line<'_>, pair: Pair<'_>) {
        let Some(becomes) = &line.becomes else { return self.term(&line.value, pair) };
        self.term(&line.value, Pair { new: matches!(becomes, Term::Unknown).then_some(&OPEN), ..pair });
        self.term(becomes, Pair { old: None, ..pair });
    }

    pub(super) fn term(&mut self, term: &Term<'_>, pair: Pair<'_>) {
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
            Term::Bool(_) | Term::Number(_) | Term::String(_) => self.shown_in_clear(pair),
            Term::Null | Term::Unknown | Term::Concealed | Term::WriteOnly => {}
        }
    }

    /// The text has no line for this place.
    pub(super) fn left_out(&mut self, pair: Pair<'_>) {
        let has_members = |side| matches!(set(side), Some(PlanValue { value: Value::Members(_), .. }));
        if has_members(pair.old) && has_members(pair.new) {
            self.members(&[], pair);
        } else if self.is_filtered_out() {
            // A relevant path may still lead to one of its elements.
            if pair.order().is_some_and(|order| order != Order::Unordered) {
                self.elements_left_out(pair);
            }
        } else if !pair.is_same() {
            let earlier = self.notes.flaws.len();
            self.report_hidden(pair, message!("left-out", "does not show it"));
            self.tie_to_values(earlier, pair);
        }
    }
}

fn changed_but_one_sided() -> Message {
    message!("one-sided-change", "the text shows it as changed, but the plan adds or removes it")
}

fn is_one_sided(pair: Pair<'_>) -> bool {
    set(pair.old).is_some() != set(pair.new).is_some() && pair.new.is_none_or(|new| new.value != Value::Open)
}

/// Whether a release would write `->` after this value if it became unknown.
fn needs_arrow(line: &Line<'_>) -> bool {
    let is_element = matches!((&line.label, &line.value), (Label::None, Term::Object(_) | Term::Array(_)));
    is_element || matches!(line.value, Term::Bool(_) | Term::Number(_) | Term::String(_))
}

fn is_guessed(pair: Pair<'_>) -> bool {
    pair.sides().any(|side| side.unset && side.is_guessed)
}

/// Whether nothing about a value changes: not its marks, and nothing between its brackets.
fn is_untouched(line: &Line<'_>, pair: Pair<'_>) -> bool {
    let is_identical = pair.old.zip(pair.new).is_some_and(|(old, new)| old == new && old.is_marked_like(new));
    // A concealed value may have an unknown part, which is the same on no two sides.
    is_identical && !line.encloses_a_change() && !matches!(line.value, Term::Concealed)
}

/// Whether a scalar term is this value, or a longer one is of its kind.
fn could_be(term: &Term<'_>, planned: &PlanValue<'_>) -> bool {
    match (term, &planned.value) {
        (Term::Concealed | Term::WriteOnly, _) => true,
        (Term::Null, value) => planned.unset || *value == Value::Null,
        (Term::Bool(shown), Value::Bool(planned)) => shown == planned,
        (Term::Number(shown), Value::Number(planned)) => same_number(shown, planned),
        (Term::String(shown), Value::String(planned)) => shown == planned,
        (Term::Unknown, Value::Unknown)
        | (Term::Heredoc(_) | Term::Json(_), Value::String(_))
        | (Term::Object(_), Value::Members(_))
        | (Term::Array(_), Value::Elements(..)) => true,
        _ => false,
    }
}
