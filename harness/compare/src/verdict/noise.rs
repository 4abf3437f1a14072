//! What differs between two plans by one tool, such as `plantimestamp()`, and so says nothing about the tools.

use std::mem::discriminant;

use planproof_plan::Json;

use super::changes::{Changes, Part, Place};
use super::node::Node;
use super::varying::Varying;

/// A tool's first plan and its second. If it gave no second one, the first stands for that too.
pub type Twice<'c> = [&'c Changes<'c>; 2];

pub struct Sorted {
    pub real: Vec<Place>,
    pub noise: Vec<Place>,
}

/// Sorts the places at which the first plans of two tools differ.
pub fn sort(tools: [Twice<'_>; 2]) -> Sorted {
    let [[ours, _], [theirs, _]] = tools;
    let comings = tools.map(|[first, second]| [only_in(first, second), only_in(second, first)]);
    let are_comings_alike = are_alike(comings.each_ref().map(|texts| texts.each_ref().map(String::as_str)));
    let is_noise = |place: &Place| {
        let owner = [(tools[0], theirs), (tools[1], ours)]
            .into_iter()
            .find_map(|([first, second], other)| first.only_here(other, place).map(|_| (first, second)));
        match owner {
            Some((first, second)) => are_comings_alike && first.only_here(second, place).is_some(),
            None => is_varying_value(place, tools.map(|plans| plans.map(|plan| plan.at(place)))),
        }
    };
    let (noise, real) = ours.differing_from(theirs).into_iter().partition(is_noise);
    Sorted { real, noise }
}

/// Whether something varies at `place` with just one of the tools. The other may have planned twice within a second.
pub fn is_one_sided(tools: [Twice<'_>; 2], place: &Place) -> bool {
    let [ours, theirs] = tools.map(|[first, second]| first.at(place).equals(second.at(place)));
    ours != theirs
}

/// Whether the texts of two tools differ only where each varies between the tool's two plans.
pub fn are_alike(texts: [[&str; 2]; 2]) -> bool {
    let [ours, theirs] = texts.map(|[first, second]| Varying::new(first, second));
    ours.is_alike(&theirs)
}

fn is_varying_value(place: &Place, [ours, theirs]: [[Node<'_>; 2]; 2]) -> bool {
    // The world changed between the first plans, as a date does at midnight.
    let have_agreed = ours.iter().any(|ours| theirs.iter().any(|theirs| ours.equals(*theirs)));
    let values = [ours, theirs].map(|nodes| nodes.map(Node::known));
    let [[Some(a), Some(b)], [Some(c), Some(d)]] = values else { return have_agreed };
    let is_text = |value: &&Json<'_>| matches!(value, Json::String(_) | Json::Number(_));
    let is_comparable = [a, b, c, d].iter().all(|value| is_text(value) && discriminant(*value) == discriminant(a));
    let texts = [[a, b], [c, d]].map(|values| values.map(|value| value.primitive_text().unwrap_or_default()));
    have_agreed || is_comparable && place.part != Part::Action && are_alike(texts)
}

/// The members and resources that `plan` has and `other` lacks, as when a key contains a time, in one text.
fn only_in(plan: &Changes<'_>, other: &Changes<'_>) -> String {
    let line = |place: Place| {
        let value = plan.only_here(other, &place)?.known().map(Json::to_string).unwrap_or_default();
        Some(format!("{} {} {value}\n", place.address, place.path().unwrap_or_default()))
    };
    plan.differing_from(other).into_iter().filter_map(line).collect()
}
