//! Large steps for large cases. The general shrinker takes one member at a time, and sees JSON as mere text.

use std::collections::{HashSet, VecDeque};

use itertools::Itertools;
use planproof_cases::{Subject, Value};
use planproof_plan::{Path, Step};

use super::trim::trim;
use crate::leaves::{Leaf, map_leaves};
use crate::redact::{Piece, pieces};
use crate::sides::{map_sides, sides};

/// Into how many parts the members of a collection are divided, to try it without each.
const DIVISIONS: [usize; 3] = [2, 4, 8];
/// Smaller collections are left to the general shrinker.
const FEWEST_MEMBERS: usize = 4;

/// What a member is known by on every side: its key, or in a sequence its value.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Identity<'a> {
    Key(String),
    Element(&'a Value),
}

/// Smaller subjects, the outermost cuts first. They may be invalid.
pub fn cuts(subject: &Subject) -> impl Iterator<Item = Subject> {
    let mut pending = VecDeque::from([Path::new()]);
    let places = std::iter::from_fn(move || {
        let path = pending.pop_front()?;
        let children = values_at(subject, &path).into_iter().flat_map(Value::children);
        let steps = children.filter(|(_, child)| child.children().next().is_some()).map(|(step, _)| step).unique();
        pending.extend(steps.map(|step| [&path[..], &[step]].concat()));
        Some(path)
    });
    let member_cuts = places.flat_map(move |path| {
        let parts = parts(&values_at(subject, &path));
        parts.into_iter().map(move |part| trim(&map_sides(subject, |side| without(side, &path, &part))))
    });
    let text_cuts = removable_texts(subject).into_iter().map(move |removed| {
        map_leaves(subject, &|leaf, text| match leaf {
            Leaf::Text(uses) if !uses.as_key => text.replacen(&removed, "", 1),
            _ => text.to_owned(),
        })
    });
    std::iter::once(trim(subject)).chain(member_cuts).chain(text_cuts).filter(move |cut| cut != subject)
}

fn values_at<'a>(subject: &'a Subject, path: &[Step]) -> Vec<&'a Value> {
    sides(subject).into_iter().filter_map(|side| side.at(path)).collect()
}

fn identity<'a>(step: &Step, member: &'a Value) -> Identity<'a> {
    if let Step::Key(key) = step { Identity::Key(key.clone()) } else { Identity::Element(member) }
}

fn parts<'a>(values: &[&'a Value]) -> Vec<HashSet<Identity<'a>>> {
    let members = values.iter().flat_map(|value| value.children().map(|(step, member)| identity(&step, member)));
    let members = members.unique().collect_vec();
    if members.len() < FEWEST_MEMBERS {
        return Vec::new();
    }
    let sizes = DIVISIONS.map(|divisions| members.len().div_ceil(divisions)).into_iter().dedup();
    sizes.flat_map(|size| members.chunks(size)).map(|part| part.iter().cloned().collect()).collect()
}

fn without(value: &Value, path: &[Step], part: &HashSet<Identity>) -> Value {
    value.map_children(|step, child| match path.split_first() {
        None => (!part.contains(&identity(step, child))).then(|| child.clone()),
        Some((first, rest)) if first == step => Some(without(child, rest, part)),
        Some(_) => Some(child.clone()),
    })
}

/// Texts to take out of every string at once, the longest first: runs of lines, and members of JSON.
fn removable_texts(subject: &Subject) -> Vec<String> {
    let (mut removable, mut pending) = (Vec::new(), values_at(subject, &[]));
    while let Some(value) = pending.pop() {
        pending.extend(value.children().map(|(_, child)| child));
        let Value::String(text) = value.unmarked() else { continue };
        let lines = text.split_inclusive('\n').collect_vec();
        if lines.len() > 1 {
            removable.extend(
                DIVISIONS.iter().flat_map(|parts| lines.chunks(lines.len().div_ceil(*parts))).map(<[_]>::concat),
            );
        }
        removable.extend(json_members(text).into_iter().map(str::to_owned));
    }
    removable.into_iter().unique().sorted_by_key(|text| std::cmp::Reverse(text.len())).collect()
}

/// For each array and object in `text`: runs of its members, each with one of the commas beside it.
fn json_members(text: &str) -> Vec<&str> {
    let (mut members, mut open, mut offset) = (Vec::new(), Vec::<Vec<usize>>::new(), 0);
    for piece in pieces(text) {
        let (Piece::Shape(source)
        | Piece::Words(source)
        | Piece::JsonNumber(source)
        | Piece::JsonString { spelling: source, .. }) = piece;
        let punctuation = source.char_indices().filter(|_| matches!(piece, Piece::Shape(_)));
        for (at, character) in punctuation.map(|(at, character)| (offset + at, character)) {
            match character {
                '[' | '{' => open.push(vec![at]),
                ',' => open.last_mut().into_iter().for_each(|edges| edges.push(at)),
                ']' | '}' => {
                    members.extend(open.pop().into_iter().flat_map(|edges| runs(text, &[edges, vec![at]].concat())))
                }
                _ => {}
            }
        }
        offset += source.len();
    }
    members
}

/// `edges` are the offsets of a collection's brackets and commas.
fn runs<'a>(text: &'a str, edges: &[usize]) -> Vec<&'a str> {
    let count = edges.len() - 1;
    let run = |first: usize, size: usize| match (first + size).min(count) {
        last if last < count => Some(&text[edges[first] + 1..=edges[last]]),
        last => (first > 0).then(|| &text[edges[first]..edges[last]]),
    };
    let sizes = DIVISIONS.map(|divisions| count.div_ceil(divisions));
    sizes.into_iter().flat_map(|size| (0..count).step_by(size).filter_map(move |first| run(first, size))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_json_member_is_cut_with_one_comma() {
        let members = json_members(r#"{"a,]": [1, 2], "b": 3}"#).into_iter().unique().collect_vec();
        assert_eq!(members, ["1,", ", 2", r#""a,]": [1, 2],"#, r#", "b": 3"#]);
    }
}
