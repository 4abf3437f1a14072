//! A resource's body and its nested blocks.

use super::{Layout, Printer};
use crate::diff::{BlockGroup, Diff, Edit, Member};

impl Printer<'_> {
    pub(super) fn block(
        &mut self,
        diff: &Diff<'_>,
        attributes: &[Member<'_>],
        groups: &[BlockGroup<'_>],
        layout: Layout,
    ) {
        if attributes.is_empty() && groups.is_empty() {
            self.out.text("{}");
            return self.marker(diff.replaces, layout);
        }
        self.open("{", diff.replaces, layout);
        let inner = layout.child();
        self.attributes(attributes, inner);

        let mut hidden = 0;
        for group in groups {
            let shown: Vec<_> = group.blocks.iter().filter(|(_, block)| !inner.hides(block.edit)).collect();
            hidden += group.blocks.len() - shown.len();
            if !shown.is_empty() && !attributes.is_empty() {
                self.out.text("\n");
            }
            for (key, block) in shown {
                self.nested_block(group.name, *key, block, inner.marked_if(group.replaces));
            }
        }
        if hidden > 0 {
            self.out.text("\n");
            self.hidden_count(hidden, "block", inner);
        }
        self.close("}", Edit::Keep, layout);
    }

    pub(super) fn sensitive_block(&mut self, diff: &Diff<'_>, layout: Layout) {
        self.open("{", diff.replaces, layout);
        for line in [
            "  # At least one attribute in this block is (or was) sensitive,\n",
            "  # so its contents will not be displayed.\n",
            "}",
        ] {
            self.start_line(Edit::Keep, layout);
            self.out.text(line);
        }
    }

    fn nested_block(&mut self, name: &str, key: Option<&str>, block: &Diff<'_>, layout: Layout) {
        self.start_member(block, layout);
        let name = self.name(name);
        self.out.text(&name).text(" ");
        if let Some(key) = key {
            let key = self.quoted(key);
            self.out.text(&key).text(" ");
        }
        self.value(block, layout);
        self.out.text("\n");
    }
}
