//! The lines under "Changes to Outputs".

use super::draft::Document;
use crate::layout::names;

impl Document<'_> {
    /// Returns no text if no output changes. In every release, unchanged outputs still widen the column.
    pub(super) fn output_lines(&mut self) -> String {
        let outputs = &self.plan.output_changes;
        let column = names::column(outputs.keys().map(|name| names::written(self.context, name)));
        self.written_aside(|document| {
            for (name, change) in outputs {
                document.output(name, column, change);
                document.context.locate_crash(&format!("output.{}", names::written(document.context, name)));
            }
        })
    }
}
