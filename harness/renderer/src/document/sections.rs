//! Writes the sections of a plan, in order.

use planproof_plan::{Action, ReadError, ResourceChange, ResourceMode};
use planproof_releases::Difference;

use super::draft::{Document, Section};
use super::prose;

impl<'d> Document<'d> {
    pub(super) fn write_sections(&mut self) -> Result<(), ReadError> {
        let listed: Vec<_> = self.plan.resource_changes.iter().filter(|resource| self.is_listed(resource)).collect();
        let outputs = self.output_lines();
        let has_drift = self.drift(!outputs.is_empty())?;

        let counts_as_output = !self.context.has(Difference::NO_CHANGES_WITH_OUTPUTS);
        let has_outputs = !outputs.is_empty() || counts_as_output && !self.plan.output_changes.is_empty();
        let has_work = !listed.is_empty() || !self.invocations().is_empty();
        if !has_work && !has_outputs && !self.nothing_to_do(has_drift) {
            return Ok(());
        }
        if has_drift {
            self.rule();
        }

        let changes_resources = listed.iter().any(|resource| resource.change.action != Action::NoOp);
        if changes_resources {
            self.legend(&listed);
        }
        if has_work {
            self.changes(&listed)?;
        }
        self.invoked_actions()?;
        if !outputs.is_empty() {
            self.out.text("\nChanges to Outputs:\n").text(&outputs);
            if !changes_resources {
                self.out.text("\n");
                self.paragraph(prose::ONLY_OUTPUTS);
            }
        }
        Ok(())
    }

    fn changes(&mut self, listed: &[&'d ResourceChange<'d>]) -> Result<(), ReadError> {
        let heading =
            self.with_product_name(if self.is_errored { prose::PLANNED_THEN_FAILED } else { prose::WILL_PERFORM });
        self.out.text("\n").text(&heading).text("\n");
        let triggered = self.triggered_actions();
        for resource in listed {
            self.out.text("\n");
            self.resource(resource, Section::Changes, None)?;
            if let Some(invocations) = triggered.get(resource.address.as_str()) {
                self.actions_around_change(invocations)?;
            }
            self.out.text("\n");
        }
        self.summary(listed);
        Ok(())
    }

    fn is_listed(&self, resource: &ResourceChange<'_>) -> bool {
        match (resource.mode, resource.change.action) {
            (ResourceMode::Ephemeral, _) | (ResourceMode::Data, Action::Delete) => false,
            (_, Action::NoOp) => resource.moved_from().is_some() || self.is_importing(resource),
            _ => true,
        }
    }
}
