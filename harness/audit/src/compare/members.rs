//! Maps, objects and the blocks inside a block: lines that are found by name.

use std::collections::BTreeMap;
use std::mem;

use itertools::{EitherOrBoth, Itertools};
use planproof_plan::secrets::REDACTED;

use super::comparison::Comparison;
use super::counts::Bounds;
use crate::text::{self, Item, Label, Line, Term};
use crate::value::{Order, Pair, Value, set};

type Lines<'l, 't> = [&'l Line<'t>];

impl Comparison<'_> {
    pub(super) fn members(&mut self, items: &[Item<'_>], pair: Pair<'_>) {
        let mut hidden = Bounds::default();
        let has_users_keys = !pair.sides().any(|side| side.has_schema_names);
        let mut lines = Vec::with_capacity(items.len());
        lines.extend(text::lines(items));
        let agrees = self.agrees(|comparison| {
            for (name, lines, member) in by_name(&mut lines, Line::name, pair) {
                hidden.add_member(member, lines);
                match lines.first().map(|line| &line.label) {
                    Some(Label::Block { .. }) => comparison.under_key(name, |inner| inner.blocks(lines, member, pair)),
                    _ => comparison.member(name, has_users_keys, lines, member),
                }
            }
        });
        if agrees {
            self.hidden_count(items, hidden);
        }
    }

    fn member(&mut self, key: &str, is_users_key: bool, lines: &Lines<'_, '_>, member: Pair<'_>) {
        // Most members of a large resource do not change, and need no path.
        if lines.is_empty() && member.old == member.new {
            return;
        }
        self.under_key(key, |comparison| {
            let Some(first) = lines.first() else { return comparison.left_out(member) };
            if is_users_key {
                let outer = comparison.span.replace(first.span);
                comparison.key_shown(key);
                comparison.span = outer;
            }
            comparison.each(lines, member);
        });
    }

    fn each(&mut self, lines: &Lines<'_, '_>, pair: Pair<'_>) {
        lines.iter().for_each(|line| self.line(line, pair));
    }

    /// Compares all blocks of one type, which are inside `parent`.
    fn blocks(&mut self, lines: &Lines<'_, '_>, mut pair: Pair<'_>, parent: Pair<'_>) {
        let is_keyed = lines.iter().any(|line| block_key(line).is_some());
        let mut lines = lines.to_vec();
        let is_repeated = is_keyed || pair.order().is_some() || pair.sides().any(|side| side.is_repeated_blocks());
        if is_repeated && pair.new.is_some_and(|new| new.value == Value::Unknown) {
            self.unknown_blocks(&mut lines, pair, parent);
            pair.new = None;
        }
        match pair.order() {
            Some(_) => self.as_list_or_set(pair, |comparison, order| {
                comparison.search(
                    &lines,
                    order.filter(|order| *order != Order::Counted).unwrap_or(Order::Indexed),
                    pair,
                )
            }),
            None if is_repeated => self.keyed_blocks(lines, pair),
            None => self.single_block(&lines, pair, parent),
        }
    }

    fn keyed_blocks(&mut self, mut lines: Vec<&Line<'_>>, pair: Pair<'_>) {
        let named = by_name(&mut lines, block_key, pair);
        let mut named: BTreeMap<_, _> = named.map(|(key, lines, _)| (key, lines.to_vec())).collect();
        // The faithful text conceals a secret key. Such blocks come in the order of their real keys.
        if let Some(concealed) = named.get_mut(REDACTED).filter(|_| pair.member(REDACTED).sides().next().is_none()) {
            let mut concealed = mem::take(concealed).into_iter();
            let is_secret = |key| self.secrets.copy_within(key).is_some() || self.secrets.is_sensitive_key(key);
            let unnamed = named.iter().filter(|(key, lines)| lines.is_empty() && is_secret(key));
            let mut unnamed: Vec<_> = unnamed.map(|(key, _)| *key).collect();
            if unnamed.len() > concealed.len() {
                unnamed.retain(|key| !pair.member(key).is_same());
            }
            for (key, line) in unnamed.into_iter().zip(&mut concealed) {
                named.remove(key);
                self.member(key, false, &[line], pair.member(key));
            }
            named.insert(REDACTED, concealed.collect());
        }
        for (key, lines) in named {
            self.member(key, true, &lines, pair.member(key));
        }
    }

    fn single_block(&mut self, lines: &Lines<'_, '_>, pair: Pair<'_>, parent: Pair<'_>) {
        match lines {
            [line @ Line { value: Term::Unknown, .. }] if set(pair.old).is_none() => {
                let outer = self.span.replace(line.span);
                self.note_line(line);
                if self.agrees(|comparison| comparison.term(&line.value, Pair { old: None, ..pair })) {
                    self.symbol_of_unknown_blocks(line, pair, parent);
                }
                self.span = outer;
            }
            _ => self.each(lines, pair),
        }
    }
}

/// Each name in order, with the lines that bear it and its member. It may lack either.
fn by_name<'n, 'l: 'n, 't: 'l>(
    lines: &'n mut Lines<'l, 't>,
    name_of: impl Fn(&'l Line<'t>) -> Option<&'l str> + Copy,
    pair: Pair<'n>,
) -> impl Iterator<Item = (&'n str, &'n Lines<'l, 't>, Pair<'n>)> {
    let name = move |line: &&'l Line<'t>| name_of(line).unwrap_or_default();
    lines.sort_by_key(name);
    let named = lines.chunk_by(move |one, next| name(one) == name(next)).map(move |lines| (name(&lines[0]), lines));
    named.merge_join_by(pair.members(), |shown, planned| shown.0.cmp(planned.0)).map(move |both| match both {
        EitherOrBoth::Both((name, lines), (_, member)) => (name, lines, member),
        EitherOrBoth::Left((name, lines)) => (name, lines, pair.member(name)),
        EitherOrBoth::Right((name, member)) => (name, &[][..], member),
    })
}

fn block_key<'l>(line: &'l Line<'_>) -> Option<&'l str> {
    if let Label::Block { key, .. } = &line.label { key.as_deref() } else { None }
}
