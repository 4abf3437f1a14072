//! `order`. A missing dependency shows only when the race is lost.

use std::collections::HashMap;

use itertools::Itertools;
use planproof_plan::without_instance_keys;
use serde_json::Value;

use super::{Seen, Wrong, actions, wrong};
use crate::state::{Object, elements, text};

pub fn misorderings(seen: &Seen<'_>) -> Vec<Wrong> {
    let mut times = HashMap::new();
    for (time, hook) in seen.hooks().enumerate() {
        times.entry((hook.address, hook.action == "delete", hook.is_start)).or_insert(time);
    }
    let time = |address: &str, is_delete: bool, is_start: bool| times.get(&(address, is_delete, is_start)).copied();
    let is_before = |one: Option<usize>, other: Option<usize>| one.zip(other).is_some_and(|(one, other)| one < other);
    let has_deposed = |address: &str| seen.before.iter().any(|it| it.address == address && it.deposed_key().is_some());

    let mut found = Vec::new();
    // A reference to one instance waits only for that one, and the state does not say which it is.
    let instances = seen.after.iter().counts_by(|it| (&it.module, &it.type_name, &it.name));
    let is_alone = |(_, it): &(&Object, &Object)| instances[&(&it.module, &it.type_name, &it.name)] == 1;
    for (object, dependency) in dependencies(&seen.after).into_iter().filter(is_alone) {
        if is_before(time(&object.address, false, true), time(&dependency.address, false, false)) {
            found
                .push(wrong("a create or an update starts before that of its dependency is complete", &object.address));
        }
    }
    let is_only_deleted = |object: &Object| {
        let mut own = seen.changes().filter(|change| change["address"] == object.address);
        own.all(|change| actions(change) == ["delete"]) && !has_deposed(&object.address)
    };
    for (object, dependency) in dependencies(&seen.before) {
        let is_early = is_before(time(&dependency.address, true, true), time(&object.address, true, false));
        // For as long as a resource is in the configuration, that decides what it depends on.
        if is_early && !is_configured(&seen.plan, object) && is_only_deleted(object) && is_only_deleted(dependency) {
            found.push(wrong("an object is destroyed before one that depends on it", &dependency.address));
        }
    }
    for change in seen.changes().filter(|change| !has_deposed(text(&change["address"]))) {
        let (address, planned) = (text(&change["address"]), actions(change));
        let deletes_first = planned == ["delete", "create"];
        let is_reversed = is_before(time(address, !deletes_first, true), time(address, deletes_first, false));
        if is_reversed && (deletes_first || planned == ["create", "delete"]) {
            found.push(wrong("a replacement runs in another order than the plan says", address));
        }
    }
    found
}

/// Each object with each that it depends on. The state gives no instance keys, and two instances of one module call
/// do not depend on each other, so only objects of one module instance, or of modules without keys, count.
fn dependencies(objects: &[Object]) -> Vec<(&Object, &Object)> {
    let mut by_resource = HashMap::<_, Vec<&Object>>::new();
    for object in objects.iter().filter(|object| object.deposed_key().is_none()) {
        by_resource.entry(without_instance_keys(&object.address).to_string()).or_default().push(object);
    }
    let mut pairs = Vec::new();
    for object in by_resource.values().flatten().copied() {
        let others = elements(&object.instance["dependencies"]).filter_map(|it| by_resource.get(text(it))).flatten();
        let is_sure = |other: &&&Object| other.module == object.module || !other.module.contains('[');
        pairs.extend(
            others.filter(is_sure).filter(|other| other.address != object.address).map(|other| (object, *other)),
        );
    }
    pairs
}

fn is_configured(plan: &Value, object: &Object) -> bool {
    let path = without_instance_keys(&object.module).to_string();
    let calls = path.split('.').skip(1).step_by(2);
    let module =
        calls.fold(&plan["configuration"]["root_module"], |module, name| &module["module_calls"][name]["module"]);
    elements(&module["resources"]).any(|it| it["address"] == format!("{}.{}", object.type_name, object.name))
}
