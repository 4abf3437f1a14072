//! The lines under "Changes to Outputs".

use super::Document;
use crate::diff::{Differ, Edit, PathTree, Position};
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
            let diff = Differ { context: self.context }.output(Position::root(&change, &no_paths, None));
            if diff.edit != Edit::Keep {
                lines += &self.printer.capture(|printer| {
                    printer.start_line(diff.edit, Layout::default());
                    printer.assignment(name, column, &diff, Layout::default());
                    printer.out.text("\n");
                });
            }
            self.context.blame(&format!("output.{name}"));
        }
        lines
    }
}
