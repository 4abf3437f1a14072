//! The lines which say that the blocks of one type are not known yet.

use super::comparison::Comparison;
use crate::finding::Kind;
use crate::message::message;
use crate::text::{self, Line, Symbol, Term};
use crate::value::{Pair, Value, set};

impl Comparison<'_> {
    /// Takes the lines which say that a whole collection of blocks is unknown, and leaves the old blocks.
    pub(super) fn unknown_blocks(&mut self, lines: &mut Vec<&Line<'_>>, pair: Pair<'_>, parent: Pair<'_>) {
        let says_unknown = |line: &mut &Line<'_>| match line.becomes.as_ref().unwrap_or(&line.value) {
            Term::Concealed => line.symbol != Symbol::Removed,
            term => matches!(term, Term::Unknown),
        };
        let notices: Vec<_> = lines.extract_if(.., says_unknown).collect();
        if notices.is_empty() {
            self.report_hidden(pair, message!("hidden-unknown-blocks", "does not say that blocks are to come"));
        }
        for notice in notices {
            let outer = self.span.replace(notice.span);
            self.note_line(notice);
            self.concealment(notice, pair);
            if matches!(notice.value, Term::Unknown) {
                self.symbol_of_unknown_blocks(notice, pair, parent);
            }
            if matches!(&notice.value, Term::Object(items) if text::lines(items).next().is_some()) {
                let message =
                    message!("false-block", "the text shows the attributes of a block that the plan does not have");
                self.report(Kind::MisleadingValue, message);
            }
            if states_a_value(&notice.value) {
                self.report(
                    Kind::MisleadingValue,
                    message!("value-in-unknown-blocks", "the text states a value in blocks that are not known yet"),
                );
            }
            self.span = outer;
        }
    }

    /// Releases put the symbol of the enclosing block before `NAME (known after apply)`. A `+` is true as well if there
    /// were no such blocks before.
    pub(super) fn symbol_of_unknown_blocks(&mut self, line: &Line<'_>, blocks: Pair<'_>, parent: Pair<'_>) {
        let fits = match line.symbol {
            Symbol::Added => blocks.old.is_none_or(|old| old.elements().is_empty() && old.members().next().is_none()),
            Symbol::Changed => set(parent.old).is_some(),
            // A null that becomes unknown leaves the enclosing block unchanged, and an import shows it all the same.
            Symbol::Unchanged => blocks.old.is_some_and(|old| old.value == Value::Null),
            Symbol::Removed => false,
        };
        if !fits {
            self.report(
                Kind::MisleadingValue,
                message!("unknown-blocks-symbol", "the text has the wrong symbol before blocks that are not known yet"),
            );
        }
    }
}

/// Whether a block has any line other than an addition of something unknown.
fn states_a_value(block: &Term<'_>) -> bool {
    let Term::Object(items) = block else { return false };
    text::lines(items).any(|line| match &line.value {
        Term::Unknown | Term::Concealed | Term::WriteOnly => line.symbol != Symbol::Added,
        Term::Object(_) => states_a_value(&line.value),
        _ => true,
    })
}
