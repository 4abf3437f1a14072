//! `nothing-lost`.

use std::collections::BTreeSet;

use planproof_plan::without_instance_keys;

use super::{Seen, Wrong, actions, wrong};
use crate::model::Step;
use crate::played::Command;
use crate::state::{Object, text};

pub fn losses(seen: &Seen<'_>) -> Vec<Wrong> {
    let done = seen.done;
    if !done.ran.contains_key(&Command::Apply) || !seen.plan.is_object() {
        return Vec::new();
    }
    let in_state: BTreeSet<&str> = seen.after.iter().map(Object::id).collect();
    let deletes = seen.hooks().filter(|hook| hook.is_start && hook.action == "delete");
    let deleted: BTreeSet<&str> = deletes.clone().map(|hook| hook.id).collect();
    let forgets = seen.changes().filter(|change| actions(change).contains(&"forget"));
    let forgotten: BTreeSet<&str> = forgets.map(|change| text(&change["change"]["before"]["id"])).collect();

    let mut found = Vec::new();
    for object in seen
        .before
        .iter()
        .filter(|it| !it.id().is_empty() && !in_state.contains(it.id()) && !forgotten.contains(it.id()))
    {
        // Our provider knows which of its objects exist. Of the built-in one's, only the events tell.
        let exists = if object.type_name.starts_with("demo_") {
            done.live_objects.contains(object.id())
        } else {
            !deleted.contains(object.id())
        };
        found.extend(
            exists.then(|| wrong("an object leaves the state without being destroyed or forgotten", &object.address)),
        );
    }
    let created = seen.hooks().filter(|hook| !hook.is_start && hook.action == "create" && !hook.id.is_empty());
    let created =
        created.map(|hook| (hook.id, hook.address)).chain(done.created_objects.iter().map(|id| (id.as_str(), "")));
    let lost = created.filter(|(id, _)| !in_state.contains(id) && !deleted.contains(id));
    found.extend(lost.take(1).map(|(_, address)| wrong("an object is created, and is not in the state", address)));
    let protected = deletes.filter(|hook| is_kept(seen.step, hook.address));
    found.extend(
        protected.map(|hook| {
            wrong("an object is destroyed, though its `removed` block says `destroy = false`", hook.address)
        }),
    );
    found
}

pub fn is_kept(step: &Step, address: &str) -> bool {
    let address = without_instance_keys(address);
    step.declared
        .kept
        .iter()
        .any(|kept| address.strip_prefix(kept).is_some_and(|rest| rest.is_empty() || rest.starts_with('.')))
}
