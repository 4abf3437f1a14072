//! The one diff of two trees. It finds every difference, and each command leaves out those that it ignores.

use std::collections::HashMap;

use itertools::Itertools;
use planproof_plan::Json;

/// The members that tell one resource, module, instance, check or diagnostic from the others in its array.
const LABELS: [&str; 14] = [
    "address",
    "config_addr",
    "object_addr",
    "module",
    "file",
    "line",
    "command",
    "severity",
    "mode",
    "type",
    "name",
    "index_key",
    "deposed",
    "deposed_key",
];

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Step {
    Key(String),
    Index(usize),
    /// The element of an array that has this address or name, wherever it stands.
    Label(String),
    /// The order of the labelled elements that both sides have.
    Order,
}

/// A node of which two can be compared.
pub trait Tree: Copy {
    /// The nodes below these two, side by side, or `None` if the two are compared as wholes.
    fn branches(sides: [Self; 2]) -> Option<Vec<(Step, [Self; 2])>>;

    fn are_equal(sides: [Self; 2]) -> bool;
}

/// Each pair of nodes that differ and have no branches, with the steps that lead to it.
pub fn differences<T: Tree>(sides: [T; 2]) -> Vec<(Vec<Step>, [T; 2])> {
    let (mut found, mut path) = (Vec::new(), Vec::new());
    walk(sides, &mut path, &mut found);
    found
}

fn walk<T: Tree>(sides: [T; 2], path: &mut Vec<Step>, found: &mut Vec<(Vec<Step>, [T; 2])>) {
    match T::branches(sides) {
        Some(branches) => {
            for (step, below) in branches {
                path.push(step);
                walk(below, path, found);
                path.pop();
            }
        }
        None if T::are_equal(sides) => {}
        None => found.push((path.clone(), sides)),
    }
}

/// A path as HCL would spell it, such as `tags["a b"]` or `resource_changes[aws_instance.web].change`.
pub fn path_in_words(path: &[Step]) -> String {
    let is_name = |key: &str| {
        key.starts_with(char::is_alphabetic) && key.chars().all(|c| c.is_alphanumeric() || "_-".contains(c))
    };
    let words = path.iter().map(|step| match step {
        Step::Key(key) if is_name(key) => format!(".{key}"),
        Step::Key(key) => format!("[{}]", Json::String(key.into())),
        Step::Index(index) => format!("[{index}]"),
        Step::Label(label) => format!("[{label}]"),
        Step::Order => String::new(),
    });
    words.collect::<String>().trim_start_matches('.').to_owned()
}

/// A JSON value, or one that is absent. A list of plain values is compared as a whole.
impl<'j> Tree for Option<&'j Json<'j>> {
    fn branches(sides: [Self; 2]) -> Option<Vec<(Step, [Self; 2])>> {
        let is_plain = |value: &Json<'_>| !matches!(value, Json::Object(_) | Json::Array(_));
        match sides {
            _ if sides[0] == sides[1] => None,
            [Some(first @ Json::Object(_)), Some(second @ Json::Object(_))] => {
                let members = Json::members_side_by_side([first, second]);
                Some(members.map(|(key, members)| (Step::Key(key.to_owned()), members)).collect())
            }
            [Some(Json::Array(first)), Some(Json::Array(second))] if first.iter().chain(second).all(is_plain) => None,
            [Some(Json::Array(first)), Some(Json::Array(second))] => by_label(sides).or_else(|| {
                let indexes = 0..first.len().max(second.len());
                Some(indexes.map(|index| (Step::Index(index), [first.get(index), second.get(index)])).collect())
            }),
            // A list of resources that has become empty is left out, and its elements are still what differs.
            [Some(Json::Array(elements)), None] | [None, Some(Json::Array(elements))] if !elements.is_empty() => {
                by_label(sides)
            }
            _ => None,
        }
    }

    fn are_equal([first, second]: [Self; 2]) -> bool {
        first == second
    }
}

type Sides<'j> = [Option<&'j Json<'j>>; 2];

/// Pairs the elements by their labels, so that one resource more or less does not displace all that follow it.
fn by_label(arrays: Sides<'_>) -> Option<Vec<(Step, Sides<'_>)>> {
    let [first, second] = [labelled(arrays[0])?, labelled(arrays[1])?];
    let [in_first, in_second]: [HashMap<_, _>; 2] = [&first, &second].map(|side| side.iter().cloned().collect());
    let keys = || first.iter().chain(&second).map(|(key, _)| key);
    let pair = |key: &(String, usize)| {
        (Step::Label(key.0.clone()), [&in_first, &in_second].map(|side| side.get(key).copied()))
    };
    let mut branches = keys().unique().map(pair).collect_vec();

    let is_shared = |(key, _): &&((String, usize), _)| in_first.contains_key(key) && in_second.contains_key(key);
    if !first.iter().filter(is_shared).map(|(key, _)| key).eq(second.iter().filter(is_shared).map(|(key, _)| key)) {
        branches.push((Step::Order, [Some(&Json::Bool(true)), Some(&Json::Bool(false))]));
    }
    Some(branches)
}

/// Each element with its label, and with how many before it have the same one.
fn labelled<'j>(array: Option<&'j Json<'j>>) -> Option<Vec<((String, usize), &'j Json<'j>)>> {
    let mut seen: HashMap<String, usize> = HashMap::new();
    let numbered = |element: &'j Json<'j>| {
        let label = label(element)?;
        let earlier = *seen.entry(label.clone()).and_modify(|count| *count += 1).or_default();
        Some(((label, earlier), element))
    };
    array.map_or(&[][..], Json::elements).iter().map(numbered).collect()
}

pub(crate) fn label(element: &Json<'_>) -> Option<String> {
    let text = |key: &str| {
        let value = element.get(key)?;
        // The address of a check is an object.
        value.get("to_display").unwrap_or(value).primitive_text()
    };
    let has_address = text("address").is_some();
    let says_more = |key: &&&str| !(has_address && ["mode", "type", "name"].contains(key));
    // A step of a path in the state has a `type` too, but steps count by their positions.
    let is_step = element.get("value").is_some();
    let label = LABELS.iter().filter(says_more).filter_map(|key| text(key)).join(" ");
    let is_sole_instance = element.get("schema_version").is_some();
    (!is_step && (!label.is_empty() || is_sole_instance)).then_some(label)
}
