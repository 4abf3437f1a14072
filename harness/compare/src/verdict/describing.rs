//! Puts a difference between two plans into words, without its secrets.

use itertools::Itertools;
use planproof_plan::Json;
use planproof_plan::secrets::REDACTED;
use planproof_surfaces::tree::Step;

use super::changes::{Part, Place};
use super::entry::PlanDifference;
use super::node::Node;
use super::noise::Twice;
use super::varying::Varying;
use crate::redaction::Redactor;

const MAX_SHOWN_CHARACTERS: usize = 80;

/// `places` are those at which the first plans of `tools` differ. The second of them is called `name`.
pub fn describe(places: &[Place], tools: [Twice<'_>; 2], name: &str, redactor: &Redactor) -> Vec<PlanDifference> {
    let firsts = tools.map(|[first, _]| first);
    let difference = |place: Place| {
        let is_hidden = redactor.hides_all_values() || firsts.iter().any(|plan| plan.at(&place).is_sensitive());
        let writer = Writer { redactor, is_hidden };
        let brief = firsts.map(|plan| match (&place.part, plan.at(&place)) {
            (Part::Action, action) => redactor.text(action.known().and_then(Json::as_str).unwrap_or_default()),
            (_, node) => writer.brief(node),
        });
        let exact = [0, 1].map(|side| match firsts[side].only_here(firsts[1 - side], &place) {
            Some(_) if place.part == Part::Action => {
                let values = Place { part: Part::Attribute(Vec::new()), ..place.clone() };
                format!("{} {}", brief[side], writer.exact(tools[side].map(|plan| plan.at(&values))))
            }
            None if place.part == Part::Action => brief[side].clone(),
            _ => writer.exact(tools[side].map(|plan| plan.at(&place))),
        });
        let [baseline, planned] = brief.each_ref().map(|value| PlanDifference::shortened(value, MAX_SHOWN_CHARACTERS));
        let (address, path) = (redactor.address(&place.address), place.path().map(|path| redactor.text(&path)));
        PlanDifference { tool: name.to_owned(), address, path, baseline, planned, brief, exact, accepted: false }
    };
    places.iter().map(|place| place.outside_secrets(firsts)).dedup().map(difference).collect()
}

struct Writer<'w> {
    redactor: &'w Redactor,
    is_hidden: bool,
}

impl Writer<'_> {
    /// Leaves out what is inside a collection.
    fn brief(&self, node: Node<'_>) -> String {
        match node.known() {
            _ if node.is_unknown() => "(known after apply)".to_owned(),
            _ if self.is_hidden || node.is_sensitive() => REDACTED.to_owned(),
            None => "(absent)".to_owned(),
            Some(Json::String(text) | Json::Number(text)) if self.redactor.has_secret(text) => REDACTED.to_owned(),
            Some(Json::Array(_)) => "[…]".to_owned(),
            Some(Json::Object(_)) => "{…}".to_owned(),
            Some(other) => other.to_string(),
        }
    }

    /// All of a value that is neither secret nor varies between a tool's two plans.
    fn exact(&self, nodes: [Node<'_>; 2]) -> String {
        let [first, second] = nodes;
        let brief = self.brief(first);
        let inside = |step: &Step| {
            let value = self.exact(nodes.map(|node| node.child(step)));
            let Step::Key(key) = step else { return value };
            format!("{} = {value}", self.brief(Node::plain(&Json::String(key.into()))))
        };
        match first.known() {
            _ if brief == REDACTED => brief,
            Some(Json::Array(_)) => format!("[{}]", first.steps().iter().map(inside).join(", ")),
            Some(Json::Object(_)) => format!("{{{}}}", first.steps().iter().map(inside).join(", ")),
            Some(Json::String(text)) if !first.equals(second) => {
                let again = second.known().and_then(Json::as_str).unwrap_or_default();
                Json::String(Varying::new(text, again).steady_part().into()).to_string()
            }
            _ if !first.equals(second) => "…".to_owned(),
            _ => brief,
        }
    }
}

#[cfg(test)]
mod tests {
    use planproof_plan::Plan;
    use serde_json::{Value, json};

    use super::*;
    use crate::redaction::Known;
    use crate::verdict::changes::Changes;

    fn differences(changes: [Value; 2]) -> Vec<String> {
        let texts = changes.map(|change| {
            json!({"resource_changes": [{"address": "a.b", "type": "a", "name": "b", "change": change}]}).to_string()
        });
        let plans = texts.each_ref().map(|text| Plan::read(text).unwrap());
        let mut known = Known::default();
        plans.iter().for_each(|plan| known.add_plan(plan, None));
        let [ours, theirs] = plans.each_ref().map(|plan| Changes::of(plan, &"terraform@1.15.5".parse().unwrap()));
        let found = describe(&ours.differing_from(&theirs), [[&ours; 2], [&theirs; 2]], "", &Redactor::new(known));
        let line = |found: PlanDifference| format!("{}: {}", found.path.unwrap_or_default(), found.exact.join(" / "));
        found.into_iter().map(line).collect()
    }

    #[test]
    fn null_absent_and_unknown_are_told_apart_below_attributes() {
        let found = differences([
            json!({"actions": ["create"], "after": {"old": null, "m": {"k": null, "a b": 1}, "l": [null]}}),
            json!({"actions": ["update"], "after": {"m": {"a b": "1"}, "l": [null]}, "after_unknown": {"l": [true]}}),
        ]);
        let expected =
            [": create / update", "l[0]: null / (known after apply)", r#"m["a b"]: 1 / "1""#, "m.k: null / (absent)"];
        assert_eq!(found, expected);
    }

    #[test]
    fn a_mark_in_either_plan_hides_values_keys_and_copies() {
        let found = differences([
            json!({"actions": ["create"], "after": {"m": {"key": "first"}, "copy": "is second"}}),
            json!({"actions": ["create"], "after": {"m": {"other": "second"}, "copy": "x"}, "after_sensitive": {"m": true}}),
        ]);
        assert_eq!(found, [r#"copy: (sensitive value) / "x""#, "m: (sensitive value) / (sensitive value)"]);
    }

    #[test]
    fn a_collection_is_written_out_without_its_secrets() {
        let found = differences([
            json!({"actions": ["create"], "after": {"l": null}}),
            json!({"actions": ["create"], "after": {"l": [{"a": "x", "b": "y"}]}, "after_sensitive": {"l": [{"b": true}]}}),
        ]);
        assert_eq!(found, [r#"l: null / [{"a" = "x", "b" = (sensitive value)}]"#]);
    }

    #[test]
    fn the_imported_object_and_its_values_are_compared() {
        let import = |id| json!({"actions": ["no-op"], "importing": {"id": id}, "after": {"size": id}});
        let expected = [r#"(imported object): "a" / "b""#, r#"size: "a" / "b""#];
        assert_eq!(differences([import("a"), import("b")]), expected);
        let identity = |id| json!({"actions": ["no-op"], "importing": {"identity": {"name": id}}, "after": {}});
        assert_eq!(differences([identity("a"), identity("b")]).len(), 1);
    }
}
