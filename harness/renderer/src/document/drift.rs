//! Writes the changes made outside Terraform, narrowed to those that the plan depends on.

use std::collections::HashMap;

use planproof_plan::{Action, Path, ReadError, ResourceChange, ResourceMode};

use super::draft::{Document, Section};
use super::prose;
use crate::diff::paths::PathTree;
use crate::diff::tree::Edit;
use crate::options::Mode;
use crate::text::writer::Colour;

impl<'d> Document<'d> {
    /// Writes the drift section, and returns whether there is one.
    pub(super) fn drift(&mut self, changes_outputs: bool) -> Result<bool, ReadError> {
        let is_refresh_only = self.settings.mode == Mode::RefreshOnly;
        let entries = if is_refresh_only {
            self.plan.resource_drift.iter().map(|resource| (resource, None)).collect()
        } else {
            self.relevant_drift()?
        };
        if entries.is_empty() || !(is_refresh_only || changes_outputs || self.changes_any_resource()?) {
            return Ok(false);
        }

        let title = self.with_product_name(prose::DRIFT_TITLE);
        self.out.text("\n").start(Colour::Bold).span(Colour::Cyan, "Note:").span(Colour::Bold, &title).text("\n");
        self.paragraph(prose::DRIFT_FOUND);
        for (resource, relevant) in entries {
            if resource.change.action != Action::NoOp || resource.moved_from().is_some() {
                self.out.text("\n");
                self.resource(resource, Section::Drift, relevant.as_ref())?;
                self.out.text("\n");
            }
        }
        self.out.text("\n\n");
        self.paragraph(if is_refresh_only { prose::DRIFT_IN_REFRESH_ONLY } else { prose::DRIFT_MAY_BE_UNDONE });
        Ok(true)
    }

    fn relevant_drift(&self) -> Result<Vec<(&'d ResourceChange<'d>, Option<PathTree>)>, ReadError> {
        let mut paths: HashMap<&str, Vec<&Path>> = HashMap::new();
        for relevant in &self.plan.relevant_attributes {
            paths.entry(&relevant.resource).or_default().push(&relevant.attribute);
        }
        let mut entries = Vec::new();
        for resource in &self.plan.resource_drift {
            // A path without a resource applies to all of them.
            let own: Vec<_> = [resource.address.as_str(), ""].iter().filter_map(|key| paths.get(key)).collect();
            let relevant = PathTree::new(own.iter().copied().flatten().copied());
            if !own.is_empty() && self.edit_of(resource, Some(&relevant))? != Edit::Keep {
                entries.push((resource, Some(relevant)));
            }
        }
        Ok(entries)
    }

    fn changes_any_resource(&self) -> Result<bool, ReadError> {
        for resource in self.plan.resource_changes.iter().filter(|resource| resource.mode != ResourceMode::Ephemeral) {
            if resource.moved_from().is_some() || self.edit_of(resource, None)? != Edit::Keep {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
