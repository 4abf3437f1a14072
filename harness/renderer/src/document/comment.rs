//! Writes the comment lines above a resource, which say what happens to it and why.

use planproof_plan::{Action, ResourceChange};
use planproof_releases::Difference;

use super::draft::{Document, Section};
use crate::text::writer::Colour;

const DESTROY_FALSE: &str = "lifecycle.destroy = false";
const LEFT_OVER: &str = "(left over from a partially-failed replacement of this instance)";

impl Document<'_> {
    pub(super) fn comment(&mut self, resource: &ResourceChange<'_>, section: Section) {
        let mut address = self.without_secret_keys(&resource.address, &resource.address);
        if let Some(key) = deposed_key(resource) {
            address = format!("{address} (deposed object {key})").into();
        }
        let moved_from = resource.moved_from().map(|previous| self.without_secret_keys(&resource.address, previous));
        let action = resource.change.action;
        match (action, &moved_from) {
            (Action::NoOp, Some(previous)) => {
                self.bold_address("  # ", previous);
                self.out.text(" has moved to ");
                self.bold_address("", &address);
            }
            (Action::ForgetThenCreate, _) if self.context.has(Difference::FORGET_THEN_CREATE) => {
                self.bold_address("  # ", &address);
                self.what_happens(resource, section);
                self.out.text(" - ").start(Colour::Yellow).text("older instance will ").span(Colour::Bold, "not");
                self.out.span(Colour::Yellow, " be destroyed ").text("(").span(Colour::Bold, DESTROY_FALSE).text(")");
            }
            (Action::Forget | Action::CreateThenForget | Action::ForgetThenCreate, _) => {
                self.forget_comment(resource, &address);
            }
            _ => {
                self.bold_address("  # ", &address);
                self.what_happens(resource, section);
            }
        }
        self.out.text("\n");

        if let Some(reason) = self.reason(resource) {
            let reason = self.without_secret_keys(&resource.address, &reason);
            self.with_colour_tags(&format!("  # ({reason})\n"));
        }
        if action == Action::Delete && deposed_key(resource).is_some() {
            self.out.text(&format!("  # {LEFT_OVER}\n"));
        }
        if let Some(previous) = moved_from.filter(|_| action != Action::NoOp) {
            self.remark(&format!("(moved from {previous})"));
        }
        if self.is_importing(resource) {
            self.import_remarks(resource);
        }
    }

    pub(super) fn bold_address(&mut self, prefix: &str, address: &str) {
        self.out.start(Colour::Bold).text(prefix);
        self.with_colour_tags(address);
        self.out.reset();
    }

    fn what_happens(&mut self, resource: &ResourceChange<'_>, section: Section) {
        let tainted = if self.context.has(Difference::TAINTED_WORDING) {
            " is tainted, so it must be "
        } else {
            " is tainted, so must be "
        };
        let (start, emphasised, end) = match (resource.change.action, section) {
            (Action::Create, _) => (" will be created", None, ""),
            (Action::Read, _) => (" will be read during apply", None, ""),
            (Action::Update, Section::Changes) => (" will be updated in-place", None, ""),
            (Action::Update, Section::Drift) => (" has changed", None, ""),
            (Action::Delete, Section::Changes) => (" will be ", Some("destroyed"), ""),
            (Action::Delete, Section::Drift) => (" has been deleted", None, ""),
            (action, _) if action.is_replace() || action.replaces_and_forgets() => {
                match resource.action_reason.as_deref() {
                    Some("replace_because_tainted") => (tainted, Some("replaced"), ""),
                    Some("replace_by_request") => (" will be ", Some("replaced"), ", as requested"),
                    Some("replace_by_triggers") => {
                        (" will be ", Some("replaced"), " due to changes in replace_triggered_by")
                    }
                    _ => (" must be ", Some("replaced"), ""),
                }
            }
            _ => (" will be imported", None, ""),
        };
        self.out.text(start);
        if let Some(word) = emphasised {
            self.in_bold_red(word);
        }
        self.out.text(end);
    }

    fn forget_comment(&mut self, resource: &ResourceChange<'_>, address: &str) {
        let is_deposed = deposed_key(resource).is_some();
        if self.context.has(Difference::TOFU_FORGET) {
            return self.tofu_forget_comment(resource, address);
        }
        self.bold_address(" # ", address);
        if resource.change.action.replaces_and_forgets() {
            self.out.text(" must be replaced, but the existing object will not be destroyed");
        } else if is_deposed {
            self.out.text(" will be removed from Terraform state, but ");
            self.in_bold_red("will not be destroyed");
            self.out.text("\n").start(Colour::Bold).text(" # ").text(LEFT_OVER);
        } else {
            self.out.text(" will no longer be managed by Terraform, but ");
            self.in_bold_red("will not be destroyed");
        }
        self.out.text("\n # (destroy = false is set in the configuration)");
    }

    fn tofu_forget_comment(&mut self, resource: &ResourceChange<'_>, address: &str) {
        self.bold_address("  # ", address);
        self.out.text(" will be removed from the OpenTofu state ");
        self.in_bold_red("but will not be destroyed");
        let ending = match resource.action_reason.as_deref() {
            Some("forgot_because_lifecycle_destroy_in_config") => Some(" is set in the configuration)"),
            Some("forgot_because_lifecycle_destroy_in_state") => {
                Some(" was configured before this resource was removed from the configuration)")
            }
            _ => None,
        };
        // OpenTofu 1.12 puts a space before this line break, and no `#` after it (plan `forget-reason`).
        if let Some(ending) = ending.filter(|_| self.context.has(Difference::FORGET_REASON)) {
            self.out.text(" \n (because ").span(Colour::Bold, DESTROY_FALSE).text(ending);
        }
        if deposed_key(resource).is_some() {
            self.out.text("\n  # ").text(LEFT_OVER);
        }
    }

    fn reason(&self, resource: &ResourceChange<'_>) -> Option<String> {
        let ResourceChange { address, type_name, name, .. } = resource;
        let index = resource.index.as_deref().unwrap_or_default();
        Some(match (resource.change.action, resource.action_reason.as_deref()?) {
            (Action::Read, "read_because_config_unknown") => "config refers to values not yet known".into(),
            (Action::Read, "read_because_dependency_pending") => {
                "depends on a resource or a module with changes pending".into()
            }
            (Action::Read, "read_because_check_nested") if self.context.has(Difference::CHECK_READ_REASON) => {
                "config will be reloaded to verify a check block".into()
            }
            (Action::Delete, reason) => match reason.strip_prefix("delete_because_")? {
                "no_resource_config" => format!("because {type_name}.{name} is not in configuration"),
                "no_module" => {
                    format!(
                        "because {} is not in configuration",
                        resource.module_address.as_deref().unwrap_or_default()
                    )
                }
                "no_move_target" => {
                    let previous = resource.previous_address.as_deref().unwrap_or_default();
                    format!("because {previous} was moved to {address}, which is not in configuration")
                }
                "wrong_repetition" if index.is_empty() => "because resource uses count or for_each".into(),
                "wrong_repetition" if index.starts_with('"') => "because resource does not use for_each".into(),
                "wrong_repetition" => "because resource does not use count".into(),
                "count_index" => format!("because index [{index}] is out of range for count"),
                "each_key" => format!("because key [{index}] is not in for_each map"),
                "enabled_false" if self.context.has(Difference::ENABLED_FALSE_REASON) => {
                    "because enabled is false".into()
                }
                _ => return None,
            },
            _ => return None,
        })
    }

    pub(super) fn remark(&mut self, text: &str) {
        self.out.text("  # ").reset();
        self.with_colour_tags(text);
        self.out.text("\n");
    }

    fn in_bold_red(&mut self, words: &str) {
        self.out.start(Colour::Bold).span(Colour::Red, words);
    }
}

fn deposed_key<'r>(resource: &'r ResourceChange<'_>) -> Option<&'r str> {
    resource.deposed.as_deref().filter(|key| !key.is_empty())
}
