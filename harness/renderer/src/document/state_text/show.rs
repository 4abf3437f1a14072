//! Writes what `show` prints for a state: each object whole and without symbols, and then the outputs.

use std::borrow::Cow;

use planproof_plan::{Module, ReadError, ResourceChange, State};

use crate::diff::paths::PathTree;
use crate::diff::position::Position;
use crate::document::draft::Document;

impl Document<'_> {
    pub(super) fn show(&mut self, state: &State<'_>) -> Result<(), ReadError> {
        if state.is_missing {
            self.out.text("No state.\n");
        } else if state.is_empty() {
            self.out.text("The state file is empty. No resources are represented.\n");
        }
        for Module { objects, is_below_objects } in &state.modules {
            for index in objects.clone() {
                // So no release leaves a gap between modules unless one around them has an object.
                let gap = if index > objects.start { 1 } else { 2 * usize::from(*is_below_objects) };
                self.out.text(&"\n".repeat(gap));
                self.object(&state.unchanged.resource_changes[index], state.tainted[index])?;
            }
        }
        for (index, (name, output)) in state.unchanged.output_changes.iter().enumerate() {
            self.out.text(if index == 0 { "\n\nOutputs:\n\n" } else { "" }).text(name).text(" = ");
            // A plan goes by the shape of an output's value, and a state by its type.
            let (output, no_paths) = (self.as_read(Cow::Borrowed(output)), PathTree::default());
            let diff = self.differ().typed(Position::root(&output, &no_paths, None), state.output_type(name));
            self.whole_value(&format!("output.{name}"), &diff);
            self.out.text("\n");
        }
        Ok(())
    }

    fn object(&mut self, resource: &ResourceChange<'_>, is_tainted: bool) -> Result<(), ReadError> {
        let address = self.without_secret_keys(&resource.address, &resource.address);
        self.out.text("# ").text(&address).text(":");
        match &resource.deposed {
            Some(key) => self.out.text(" (deposed object ").text(key).text(")\n"),
            None => self.out.text(if is_tainted { " (tainted)\n" } else { "\n" }),
        };
        self.keyword_and_labels(resource);
        let (change, no_paths) = (self.as_read(Cow::Borrowed(&resource.change)), PathTree::default());
        let diff = self.differ().block(Position::root(&change, &no_paths, None), self.schema(resource.schema_key())?);
        self.whole_value(&resource.address, &diff);
        self.out.text("\n");
        Ok(())
    }
}
