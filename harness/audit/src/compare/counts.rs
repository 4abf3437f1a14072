//! The counts in comments like `# (3 unchanged attributes hidden)`.
//!
//! Releases differ in what they count, such as an attribute that is `""`. So a count is checked against the least and
//! the most that any release could say. The lengths of lists are exact, and are checked in `elements`.

use super::comparison::Comparison;
use crate::finding::{Kind, Severity};
use crate::flaw::Flaw;
use crate::text::{self, Item, Label, Line, Symbol};
use crate::value::{Counted, Pair, PlanValue};

/// The least and the most that may be hidden.
#[derive(Clone, Copy, Default)]
pub(super) struct Bounds {
    least: usize,
    most: usize,
}

impl Bounds {
    /// Adds a member of a map, object or block, which has these lines.
    pub fn add_member(&mut self, member: Pair<'_>, lines: &[&Line<'_>]) {
        if lines.first().is_none_or(|line| matches!(line.label, Label::Block { .. })) {
            let bounds = Bounds::after_lines(lines.iter().copied(), member, Bounds::of_member);
            self.least += bounds.least;
            self.most += bounds.most;
        }
    }

    pub fn of_elements(items: &[Item<'_>], pair: Pair<'_>) -> Self {
        let all = |side: &PlanValue<'_>| Bounds { least: side.elements().len(), most: side.elements().len() };
        Bounds::after_lines(text::lines(items), pair, all)
    }

    fn of_member(member: &PlanValue<'_>) -> Self {
        let blocks = member.elements().len() + member.members().count();
        let (least, most) = match member.counted {
            Counted::Never => (0, 0),
            Counted::Once => (1, 1),
            Counted::AtMostOnce => (0, 1),
            Counted::PerBlock if blocks > 0 => (blocks, blocks),
            Counted::PerBlock => (0, 0),
            Counted::OnceOrPerBlock => (blocks.min(1), blocks.max(1)),
        };
        Bounds { least, most }
    }

    /// What is left of either side once `lines` are shown.
    fn after_lines<'l>(
        lines: impl Iterator<Item = &'l Line<'l>> + Clone,
        pair: Pair<'_>,
        of_side: impl Fn(&PlanValue<'_>) -> Bounds,
    ) -> Self {
        let [old, new] = [(pair.old, Symbol::Added), (pair.new, Symbol::Removed)].map(|(side, other_side)| {
            let shown = lines.clone().filter(|line| line.symbol != other_side).count();
            let Bounds { least, most } = side.map(&of_side).unwrap_or_default();
            Bounds { least: least.saturating_sub(shown), most: most.saturating_sub(shown) }
        });
        Bounds { least: old.least.min(new.least), most: old.most.max(new.most) }
    }
}

impl Comparison<'_> {
    pub(super) fn hidden_count(&mut self, items: &[Item<'_>], Bounds { least, most }: Bounds) {
        let counts = items.iter().filter_map(|item| if let Item::Hidden(count) = item { Some(*count) } else { None });
        let Some(stated) = counts.reduce(usize::saturating_add) else { return };
        if !(least..=most).contains(&stated) {
            let planned = stated.clamp(least, most);
            let message = format!("the text counts {stated} as unchanged and hidden here, but the plan has {planned}");
            self.note(Flaw::new(Kind::MisleadingValue, message).with_severity(Severity::Low));
        }
    }
}
