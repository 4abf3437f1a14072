//! Two plans that differ in a way that matters do not print alike.
//!
//! The pairs are found among the fixtures themselves, so the rule costs no further run of the viewer.

use itertools::Itertools;
use planproof_plan::{Json, Plan};
use planproof_report::{Mismatch, MismatchKind};
use planproof_surfaces::noise;

use super::{action_in_words, mismatch};

const NULL: &str = "null";

/// A fixture and what the viewer printed for it, with the name of the case's resource type taken out of both.
pub struct Look {
    printed: String,
    addresses: Vec<String>,
    actions: Vec<Option<&'static str>>,
    /// Of a plan of one resource whose values may be shown: all that comes before the change, and the planned value.
    values: Option<(String, Planned)>,
}

/// A value after the change, and where it is unknown.
type Planned = [Json<'static>; 2];

impl Look {
    /// `own_name` is what tells this fixture's resource type from that of another.
    pub fn of(plan: &Plan<'_>, schema: &str, own_name: Option<&str>, printed: &str, with_values: bool) -> Look {
        let general = |text: &str| match own_name.and_then(|name| name.rsplit('_').next()) {
            Some(digits) => text.replace(digits, "x"),
            None => text.to_owned(),
        };
        let changes = &plan.resource_changes;
        let values = changes.iter().map(|it| &it.change).exactly_one().ok().filter(|change| {
            let marks = [&change.before_sensitive, &change.after_sensitive].map(ToString::to_string).concat();
            with_values && own_name.is_some() && !marks.contains("true") && !schema.contains("\"sensitive\":true")
        });
        Look {
            printed: general(&noise::without_drawn_values(printed, "")),
            addresses: changes.iter().map(|it| general(&it.address)).collect(),
            actions: changes.iter().map(|it| action_in_words(it.change.action)).collect(),
            values: values.map(|it| {
                (general(schema) + &it.before.to_string(), [it.after.to_static(), it.after_unknown.to_static()])
            }),
        }
    }
}

/// Each mismatch, with the position of its fixture and that of the other one of the pair.
pub fn pairs<'l>(looks: impl Iterator<Item = (usize, &'l Look)>) -> Vec<(usize, usize, Mismatch)> {
    let mut found = Vec::new();
    let alike = looks.into_group_map_by(|&(_, look)| (&look.printed, &look.addresses));
    for ((printed, _), members) in alike {
        let examples = members.iter().unique_by(|(_, look)| &look.actions).collect_vec();
        let by_start =
            members.iter().filter_map(|(at, look)| Some(((&look.actions, &look.values.as_ref()?.0), (*at, *look))));
        let by_start = by_start.into_group_map();
        for (at, look) in &members {
            let in_action =
                examples.iter().filter_map(|(other_at, other)| Some((*other_at, unlike_actions(look, other)?)));
            let same_start = look.values.iter().flat_map(|(start, _)| &by_start[&(&look.actions, start)]);
            let in_value = same_start.filter_map(|(other_at, other)| {
                let ([value, unknown], [other_value, other_unknown]) =
                    (&look.values.as_ref()?.1, &other.values.as_ref()?.1);
                Some((*other_at, unlike_values([value, unknown], [other_value, other_unknown])?))
            });
            let sorted =
                in_action.chain(in_value).map(|(other, kinds)| (other, kinds.into_iter().sorted().collect_vec()));
            for (other, kinds) in sorted.unique_by(|(_, kinds)| kinds.clone()) {
                let second = if kinds[0] == kinds[1] { "another" } else { kinds[1] };
                let sentence = format!("it prints {} like {second}", kinds[0]);
                found.push((*at, other, mismatch(MismatchKind::PlansAlike, sentence, printed.clone())));
            }
        }
    }
    found
}

/// A change that prints like no change is for the rule about addresses.
fn unlike_actions(one: &Look, other: &Look) -> Option<[&'static str; 2]> {
    one.actions.iter().zip(&other.actions).find_map(|(one, other)| Some([(*one)?, (*other)?]).filter(|[a, b]| a != b))
}

/// The kinds of the two values at the first place where they differ. A member that is absent counts as null.
fn unlike_values<'j>(one: [&'j Json<'static>; 2], other: [&'j Json<'static>; 2]) -> Option<[&'static str; 2]> {
    let kinds = [kind(one), kind(other)];
    let inside = |child: &dyn Fn(&'j Json<'static>) -> Option<&'j Json<'static>>| {
        let [one, other] = [one, other].map(|side| side.map(|json| child(json).unwrap_or(&Json::Null)));
        unlike_values(one, other)
    };
    match (one[0], other[0]) {
        _ if one[1].is_true() || other[1].is_true() => Some(kinds).filter(|[one, other]| one != other),
        (Json::Object(_), Json::Object(_)) => {
            let keys = one.iter().chain(&other).flat_map(|json| json.members()).map(|(key, _)| key);
            keys.unique().find_map(|key| inside(&|json| json.get(key)))
        }
        (Json::Array(elements), Json::Array(others)) if elements.len() == others.len() => {
            (0..elements.len()).find_map(|index| inside(&|json| json.elements().get(index)))
        }
        (Json::String(text), Json::String(other)) if is_same_document(text, other) => None,
        (value, other) => (value != other && kinds != [NULL; 2]).then_some(kinds),
    }
}

/// Viewers lay out JSON anew, as Terraform does, so its spacing does not matter.
fn is_same_document(one: &str, other: &str) -> bool {
    let document = |text| Json::parse(text).ok().filter(|json| matches!(json, Json::Array(_) | Json::Object(_)));
    document(one).is_some_and(|json| document(other) == Some(json))
}

fn kind([value, unknown]: [&Json<'_>; 2]) -> &'static str {
    match value {
        _ if unknown.is_true() => "an unknown value",
        Json::Null => NULL,
        Json::String(text) if text == "null" => "the word null",
        // Many providers cannot tell the two apart, so Terraform's own text does not.
        Json::String(text) if text.is_empty() => NULL,
        Json::Array(_) | Json::Object(_) => "a collection",
        Json::String(_) | Json::Number(_) | Json::Bool(_) => "a value",
    }
}
