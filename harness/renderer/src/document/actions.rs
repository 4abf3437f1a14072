//! Writes the invocations of `action` blocks: those triggered by a resource's change, and those asked for directly.

use std::collections::HashMap;

use planproof_plan::{ActionInvocation, Change, LifecycleTrigger, ReadError};
use planproof_releases::Difference;

use super::draft::Document;
use crate::text::writer::Colour;

type Triggered<'d> = (&'d LifecycleTrigger, &'d ActionInvocation<'d>);

impl<'d> Document<'d> {
    pub(super) fn invocations(&self) -> &'d [ActionInvocation<'d>] {
        if self.context.has(Difference::ACTIONS) { &self.plan.action_invocations } else { &[] }
    }

    /// The invocations that each resource triggers, in the order that they run.
    pub(super) fn triggered_actions(&self) -> HashMap<&'d str, Vec<Triggered<'d>>> {
        let invocations = self.invocations().iter();
        let mut triggered: Vec<_> =
            invocations.filter_map(|action| Some((action.lifecycle_action_trigger.as_ref()?, action))).collect();
        triggered.sort_by_key(|(trigger, _)| (trigger.action_trigger_block_index, trigger.actions_list_index));
        let mut by_resource: HashMap<_, Vec<_>> = HashMap::new();
        for entry in triggered {
            by_resource.entry(entry.0.triggering_resource_address.as_str()).or_default().push(entry);
        }
        by_resource
    }

    pub(super) fn actions_around_change(&mut self, triggered: &[Triggered<'d>]) -> Result<(), ReadError> {
        for (event, when) in [("Before", "before"), ("After", "after")] {
            let group = triggered.iter().filter(|(trigger, _)| trigger.action_trigger_event.starts_with(event));
            for (index, (_, invocation)) in group.enumerate() {
                if index == 0 {
                    let heading = format!("# Actions to be invoked {when} this change in order:");
                    self.out.text("\n\n    ").span(Colour::Bold, &heading).text("\n").reset();
                }
                self.invocation(invocation)?;
            }
        }
        Ok(())
    }

    pub(super) fn invoked_actions(&mut self) -> Result<(), ReadError> {
        let invoked = self.invocations().iter().filter(|invocation| invocation.invoke_action_trigger.is_some());
        for (index, invocation) in invoked.enumerate() {
            if index == 0 {
                self.out.text("\nTerraform will invoke the following action(s):\n\n");
            }
            self.out.text("  ");
            self.bold_address("# ", &self.without_secret_keys(&invocation.address, &invocation.address));
            self.out.text(" will be invoked").reset();
            if let Some(caller) = invocation.caller().filter(|_| self.context.has(Difference::ACTION_CALLER)) {
                let caller = self.without_secret_keys(caller, caller);
                self.out.text(" (called from ").text(&caller).text(")");
            }
            self.out.text("\n");
            self.invocation(invocation)?;
            self.out.text("\n");
        }
        Ok(())
    }

    fn invocation(&mut self, invocation: &ActionInvocation<'_>) -> Result<(), ReadError> {
        if self.context.has(Difference::ACTION_ADDRESS) {
            let address = self.without_secret_keys(&invocation.address, &invocation.address);
            self.out.text("    # ").text(&address).text("\n");
        }
        let (type_name, name) = (self.context.quoted(&invocation.type_name), self.context.quoted(&invocation.name));
        self.out.text(&format!("    action {type_name} {name} {{\n"));
        // An action without a `config` block has null values, and prints `config {}` too.
        let change = Change {
            before: invocation.config_values.clone(),
            after: invocation.config_values.clone(),
            before_sensitive: invocation.config_sensitive.clone(),
            after_sensitive: invocation.config_sensitive.clone(),
            after_unknown: invocation.config_unknown.clone(),
            ..Change::default()
        };
        let schema = self.schema(invocation.schema_key())?;
        let body = self.written_aside(|document| document.action_config(&invocation.address, &change, schema));
        self.out.text("        config ").text(&body.replace('\n', "\n        ")).text("\n");
        self.out.text("    }\n");
        Ok(())
    }
}
