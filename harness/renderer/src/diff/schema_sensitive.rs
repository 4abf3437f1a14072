//! Honours a schema's `sensitive` where the plan's marks have lost it. Only the faithful text does so.

use planproof_plan::Attribute;
use planproof_releases::Difference;

use super::differ::Differ;
use super::tree::{Diff, Node, SensitiveEdit};

impl Differ<'_> {
    /// Makes the diff of an attribute as sensitive as the schema says that it is.
    pub(super) fn still_sensitive<'a>(self, mut diff: Diff<'a>, attribute: &Attribute) -> Diff<'a> {
        let corrects = |fault| attribute.sensitive && !self.context.has(fault);
        match diff.node {
            Node::Sensitive(sensitive @ SensitiveEdit { was_sensitive: true, is_sensitive: false, .. })
                if corrects(Difference::FALSE_UNMARKING_WARNING) =>
            {
                diff.edit = sensitive.edit;
                diff.node = Node::Sensitive(SensitiveEdit { is_sensitive: true, ..sensitive });
            }
            _ if corrects(Difference::SCHEMA_SECRET_UNMARKED) => conceal_primitives(&mut diff),
            _ => {}
        }
        diff
    }
}

fn conceal_primitives(diff: &mut Diff<'_>) {
    match &mut diff.node {
        Node::Primitive { before, after, .. } if !before.is_null() || !after.is_null() => {
            diff.node = Node::Sensitive(SensitiveEdit { edit: diff.edit, was_sensitive: true, is_sensitive: true });
        }
        Node::List { elements, .. } | Node::Set { elements, .. } => elements.iter_mut().for_each(conceal_primitives),
        Node::Map { entries: members, .. } | Node::Object { members, .. } => {
            members.iter_mut().for_each(|(_, member)| conceal_primitives(member));
        }
        Node::Unknown { old: Some(old) } => conceal_primitives(old),
        Node::TypeChange { old, new } => {
            conceal_primitives(old);
            conceal_primitives(new);
        }
        // The rest show no value, and an attribute contains no blocks.
        _ => {}
    }
}
