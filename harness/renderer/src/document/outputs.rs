//! The lines under "Changes to Outputs".

use super::Document;
use crate::diff::{Differ, Edit, PathTree, Position};
use crate::mend;
use crate::text::{Layout, column_of};

impl Document<'_> {
    /// Empty if no output changes. Unchanged outputs still widen the column.
    pub(super) fn output_lines(&mut self) -> String {
        let outputs = &self.plan.output_changes;
        let names: Vec<_> = outputs.keys().map(|name| self.printer.name(name)).collect();
        let column = column_of(&names);
        let no_paths = PathTree::default();
        let mut lines = String::new();
        for (name, change) in names.iter().zip(outputs.values()) {
            let change = self.as_read(change);
            let mut diff = Differ { context: self.context }.output(Position::root(&change, &no_paths, None));
            let remark = mend::output(&self.printer, &mut diff, &change);
            if diff.edit != Edit::Keep || remark.is_some() {
                lines.extend(remark.map(|remark| format!("  # {remark}\n")));
                lines += &self.printer.capture(|printer| {
                    printer.start_line(if remark.is_some() { Edit::Update } else { diff.edit }, Layout::default());
                    printer.assignment(name, column, &diff, Layout::default());
                    printer.out.text("\n");
                });
            }
            self.context.blame(&format!("output.{name}"));
        }
        lines
    }
}
