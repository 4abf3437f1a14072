//! Puts the events of `-json` under the addresses that they are about, and leaves out what every event repeats.

use std::collections::BTreeMap;

use planproof_surfaces::noise::{self, Rivals};
use serde_json::{Map, Value, json};

use crate::state::text;

/// Events about no object are under the empty address, and so are lines that are no events.
pub fn by_address(stream: &str, rivals: &Rivals) -> Value {
    let mut events = BTreeMap::<String, Vec<Value>>::new();
    for line in stream.lines() {
        match serde_json::from_str::<Map<String, Value>>(line) {
            Ok(event)
                if event.get("type").is_some_and(|kind| {
                    text(kind).ends_with("_progress") && kind != "provision_progress" && kind != "action_progress"
                }) => {}
            Ok(event) => {
                let (address, event) = shortened(event);
                events.entry(address).or_default().push(event);
            }
            Err(_) => events.entry(String::new()).or_default().push(line.into()),
        }
    }
    for (address, events) in events.iter_mut().filter(|(address, _)| rivals.addresses.contains(*address)) {
        let is_end = |event: &Value| ["apply_complete", "apply_errored"].contains(&text(&event["type"]));
        events.retain(|event| !(is_end(event) && rivals.overlapping.contains(address)));
        events.sort_by_cached_key(ToString::to_string);
    }
    for event in events.get_mut("").into_iter().flatten() {
        let steady = noise::steady_totals(text(&event["@message"]), rivals);
        if steady != text(&event["@message"]) {
            event["@message"] = steady.into();
            let totals = event["changes"].as_object_mut().into_iter().flat_map(Map::values_mut);
            totals.filter(|total| total.is_number()).for_each(|total| *total = 0.into());
        }
    }
    json!(events)
}

/// A member is left out only where it has its usual value, so any other value is still a difference.
fn shortened(mut event: Map<String, Value>) -> (String, Value) {
    let is_version = event.get("type").is_some_and(|kind| kind == "version");
    for (key, usual) in [("@level", &["info"][..]), ("@module", &["terraform.ui", "tofu.ui"])] {
        match event.get(key) {
            Some(value) if usual.contains(&text(value)) => _ = event.remove(key),
            Some(_) => {}
            None => _ = event.insert(key.to_owned(), "(missing)".into()),
        }
    }
    if event.remove("@timestamp").is_none() {
        event.insert("@timestamp".to_owned(), "(missing)".into());
    }
    event.retain(|key, _| !(is_version && ["@message", "terraform", "tofu"].contains(&key.as_str())));

    let mut address = String::new();
    for subject in event.values_mut().filter_map(Value::as_object_mut) {
        if let Some(seconds) = subject.get_mut("elapsed_seconds").filter(|seconds| seconds.is_number()) {
            *seconds = 0.into();
        }
        let about = subject.get("resource").or(subject.get("action")).or(subject.get("action_addr"));
        address += about.map_or("", |about| text(&about["addr"]));
        subject.retain(|key, value| {
            !(key.ends_with("resource") && says_only_its_address(value) && value["addr"] == address)
        });
    }
    if let Some(Value::String(message)) = event.get_mut("@message") {
        let steady = noise::steady_progress(message).unwrap_or_default();
        *message = steady
            .strip_prefix(&address)
            .filter(|_| !address.is_empty())
            .map_or(steady.clone(), |rest| format!("…{rest}"));
    }
    (address, event.into())
}

fn says_only_its_address(resource: &Value) -> bool {
    let [address, module, local, provider, type_name, name] =
        ["addr", "module", "resource", "implied_provider", "resource_type", "resource_name"]
            .map(|key| text(&resource[key]));
    let key = resource.get("resource_key").map(|key| if key.is_null() { String::new() } else { format!("[{key}]") });
    let unmoded = local.strip_prefix("data.").or(local.strip_prefix("ephemeral.")).unwrap_or(local);
    resource.as_object().is_some_and(|members| members.len() == 7)
        && key.is_some_and(|key| unmoded == format!("{type_name}.{name}{key}"))
        && address == format!("{module}.{local}").trim_start_matches('.')
        && type_name.split('_').next() == Some(provider)
}
