//! Maps, objects and the blocks inside a block: lines that are found by name.

use std::collections::BTreeMap;

use planproof_plan::Step;

use super::Comparison;
use crate::Kind;
use crate::held::{Order, Pair, Value, set};
use crate::text::{self, Item, Label, Line, Symbol, Term};

type Lines<'l, 't> = [&'l Line<'t>];

impl Comparison<'_> {
    pub(super) fn members(&mut self, items: &[Item<'_>], pair: Pair<'_>) {
        self.by_name(text::lines(items), Line::name, pair, |comparison, lines, member| match lines[0].label {
            Label::Block { .. } => comparison.blocks(lines, member),
            _ => comparison.each(lines, member),
        });
    }

    /// Compares each member with the lines that bear its name.
    fn by_name<'l, 't: 'l>(
        &mut self,
        lines: impl Iterator<Item = &'l Line<'t>>,
        name: impl Fn(&'l Line<'t>) -> Option<&'l str>,
        pair: Pair<'_>,
        compare: impl Fn(&mut Self, &Lines<'l, 't>, Pair<'_>),
    ) {
        let mut named: BTreeMap<&str, Vec<_>> = pair.keys().map(|key| (key, Vec::new())).collect();
        for line in lines {
            named.entry(name(line).unwrap_or_default()).or_default().push(line);
        }
        for (key, lines) in named {
            let member = pair.member(key);
            self.under(Step::Key(key.to_owned()), |comparison| match lines[..] {
                [] => comparison.left_out(member),
                _ => compare(comparison, &lines, member),
            });
        }
    }

    fn each(&mut self, lines: &Lines<'_, '_>, pair: Pair<'_>) {
        lines.iter().for_each(|line| self.line(line, pair));
    }

    /// Compares all blocks of one type.
    fn blocks(&mut self, lines: &Lines<'_, '_>, mut pair: Pair<'_>) {
        let is_keyed = lines.iter().any(|line| block_key(line).is_some());
        let mut lines = lines.to_vec();
        let is_repeated = is_keyed || pair.order().is_some() || pair.sides().any(|side| side.is_repeated_blocks);
        if is_repeated && pair.new.is_some_and(|new| new.value == Value::Unknown) {
            self.unknown_blocks(&mut lines, pair);
            pair.new = None;
        }
        match pair.order() {
            Some(Order::Counted) => self.search(&lines, Order::Indexed, pair),
            Some(order) => self.search(&lines, order, pair),
            None if is_repeated => self.by_name(lines.into_iter(), block_key, pair, Self::each),
            None => self.single_block(&lines, pair),
        }
    }

    fn single_block(&mut self, lines: &Lines<'_, '_>, pair: Pair<'_>) {
        match lines {
            // Its symbol is that of the enclosing block, and claims nothing.
            [line @ Line { value: Term::Unknown, .. }] if set(pair.old).is_none() => {
                self.note_line(line);
                self.term(&line.value, Pair { old: None, ..pair });
            }
            _ => self.each(lines, pair),
        }
    }

    /// Takes the lines which say that a whole collection of blocks is unknown, and leaves the old blocks.
    fn unknown_blocks(&mut self, lines: &mut Vec<&Line<'_>>, pair: Pair<'_>) {
        let says_unknown = |line: &mut &Line<'_>| match line.becomes.as_ref().unwrap_or(&line.value) {
            Term::Concealed => line.symbol != Symbol::Removed,
            term => matches!(term, Term::Unknown),
        };
        let notices: Vec<_> = lines.extract_if(.., says_unknown).collect();
        if notices.is_empty() {
            self.report_hidden(pair, "does not say that blocks are to come");
        }
        for notice in notices {
            self.note_line(notice);
            if matches!(&notice.value, Term::Object(items) if text::lines(items).next().is_some()) {
                let message = "the text shows the attributes of a block that the plan does not hold";
                self.report(Kind::MisleadingValue, message);
            }
        }
    }
}

fn block_key<'l>(line: &'l Line<'_>) -> Option<&'l str> {
    if let Label::Block { key, .. } = &line.label { key.as_deref() } else { None }
}
