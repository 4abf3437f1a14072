//! Lays out a resource's body and the blocks nested in it.

use planproof_plan::Nesting;

use super::surroundings::Surroundings;
use super::tree::{Container, Form, Line, Place, Value};
use super::values::Layout;
use crate::diff::tree::{BlockGroup, Diff, Member};

impl<'a> Layout<'a> {
    pub(super) fn block(
        self,
        diff: &Diff<'a>,
        attributes: &[Member<'a>],
        groups: &[BlockGroup<'a>],
        around: Surroundings,
    ) -> Value<'a> {
        let show = |form| around.omitting_null(true).show(diff, form);
        if attributes.is_empty() && groups.is_empty() {
            return show(Form::Empty(Container::Block));
        }
        let inner = around.child();
        let (column, mut lines) = self.attributes(attributes, inner);

        let mut hidden = 0;
        for group in groups {
            let shown = self.shown_blocks(group, inner.marked_if(group.replaces));
            hidden += group.blocks.len() - shown.len();
            if !shown.is_empty() && !attributes.is_empty() {
                lines.push(Line::Blank);
            }
            lines.extend(shown);
        }
        if hidden > 0 {
            lines.extend([Line::Blank, Line::Hidden { count: hidden, noun: "block" }]);
        }
        show(Form::Lines { container: Container::Block, column, lines })
    }

    fn shown_blocks(self, group: &BlockGroup<'a>, around: Surroundings) -> Vec<Line<'a>> {
        let has_indexes = matches!(group.nesting, Nesting::List | Nesting::Set);
        let mut lines = Vec::new();
        for (position, (key, block)) in group.blocks.iter().enumerate() {
            if !around.hides(block) {
                // The line that says that all the blocks are unknown comes first, and is not one of them.
                let index = position.checked_sub(usize::from(group.is_unknown)).filter(|_| has_indexes);
                let place = Place::Block { name: group.name, key: *key, index, is_key_concealed: false };
                lines.push(Line::Shown(place, self.value(block, around)));
            }
        }
        lines
    }
}
