//! The counts in comments like `# (3 unchanged attributes hidden)`.
//!
//! Releases differ in what they count, such as an attribute that is `""`. So a count is checked against the least and
//! the most that any release could say. The lengths of lists are exact, and are checked in `elements`.

use super::comparison::Comparison;
use crate::finding::{Kind, Severity};
use crate::flaw::Flaw;
use crate::message::message;
use crate::text::{self, Item, Label, Line, Symbol};
use crate::value::{Counted, Pair, PlanValue};

/// The least and the most that may be hidden.
#[derive(Clone, Copy, Default)]
pub(super) struct Bounds {
    least: usize,
    most: usize,
    /// How many more there are if the release counts the attributes that are `""`.
    empty_strings: usize,
}

impl Bounds {
    /// Adds a member of a map, object or block, which has these lines.
    pub fn add_member(&mut self, member: Pair<'_>, lines: &[&Line<'_>]) {
        let is_empty =
            |side: Option<&PlanValue<'_>>| side.is_some_and(|side| side.counted == Counted::WithEmptyStrings);
        if lines.is_empty() && is_empty(member.old) && is_empty(member.new) {
            self.empty_strings += 1;
        } else if lines.first().is_none_or(|line| matches!(line.label, Label::Block { .. })) {
            let bounds = Bounds::after_lines(lines.iter().copied(), member, Bounds::of_member);
            self.least += bounds.least;
            // Filtered drift counts an irrelevant block that came or went as unchanged, so each label may be counted.
            let labels = if member.sides().any(PlanValue::is_repeated_blocks) { member.members().count() } else { 0 };
            self.most += bounds.most.max(labels.saturating_sub(lines.len()));
        }
    }

    pub fn of_elements(items: &[Item<'_>], pair: Pair<'_>) -> Self {
        let all = |side: &PlanValue<'_>| Bounds::between(side.elements().len(), side.elements().len());
        Bounds::after_lines(text::lines(items), pair, all)
    }

    fn of_member(member: &PlanValue<'_>) -> Self {
        let blocks = member.elements().len() + member.members().count();
        let (least, most) = match member.counted {
            Counted::Never => (0, 0),
            Counted::Once => (1, 1),
            Counted::AtMostOnce | Counted::WithEmptyStrings => (0, 1),
            Counted::PerBlock if blocks > 0 => (blocks, blocks),
            Counted::PerBlock => (0, 0),
            Counted::OnceOrPerBlock => (blocks.min(1), blocks.max(1)),
        };
        Bounds::between(least, most)
    }

    fn between(least: usize, most: usize) -> Self {
        Bounds { least, most, empty_strings: 0 }
    }

    /// What is left of either side once `lines` are shown.
    fn after_lines<'l>(
        lines: impl Iterator<Item = &'l Line<'l>> + Clone,
        pair: Pair<'_>,
        of_side: impl Fn(&PlanValue<'_>) -> Bounds,
    ) -> Self {
        let [old, new] = [(pair.old, Symbol::Added), (pair.new, Symbol::Removed)].map(|(side, other_side)| {
            let shown = lines.clone().filter(|line| line.symbol != other_side).count();
            let Bounds { least, most, .. } = side.map(&of_side).unwrap_or_default();
            Bounds::between(least.saturating_sub(shown), most.saturating_sub(shown))
        });
        Bounds::between(old.least.min(new.least), old.most.max(new.most))
    }
}

impl Comparison<'_> {
    pub(super) fn hidden_count(&mut self, items: &[Item<'_>], Bounds { least, most, empty_strings }: Bounds) {
        let counts = items.iter().filter_map(|item| if let Item::Hidden(count) = item { Some(*count) } else { None });
        let Some(stated) = counts.reduce(usize::saturating_add) else { return };
        let [without, with] = [0, empty_strings].map(|more| stated.clamp(least + more, most + more));
        let planned = std::cmp::min_by_key(with, without, |planned| planned.abs_diff(stated));
        if planned != stated {
            let message = message!(
                "hidden-count",
                "the text counts {stated} as unchanged and hidden here, but the plan has {planned}",
                stated,
                planned
            );
            self.note(Flaw::new(Kind::MisleadingValue, message).with_severity(Severity::Low));
        }
    }
}
