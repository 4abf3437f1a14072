//! Lists the ways to make a case one step smaller, in its schema and its values together.

use std::collections::HashSet;

use planproof_plan::{Path, Step};

use crate::{Case, Field, Output, Resource, Shape, Subject, Value, write_case};

/// The valid cases one step smaller than `case`, smallest first. They keep its name.
pub fn smaller_cases(case: &Case) -> Vec<Case> {
    let subjects: Vec<Subject> = match &case.subject {
        Subject::Resource(resource) => smaller_resources(resource).into_iter().map(Subject::from).collect(),
        Subject::Output(output) => smaller_outputs(output).into_iter().map(Subject::from).collect(),
    };
    let size = |case: &Case| {
        let text = write_case(case);
        text.split_whitespace().map(str::len).sum::<usize>()
    };
    let (limit, mut seen) = (size(case), HashSet::new());
    let mut sized: Vec<_> = subjects
        .into_iter()
        .filter(|subject| seen.insert(subject.clone()))
        .map(|subject| Case { subject, ..case.clone() })
        .filter(|candidate| candidate.validate().is_ok())
        .map(|candidate| (size(&candidate), candidate))
        .filter(|(size, _)| *size < limit)
        .collect();
    sized.sort_by_key(|(size, _)| *size);
    sized.into_iter().map(|(_, candidate)| candidate).collect()
}

fn smaller_outputs(output: &Output) -> Vec<Output> {
    let sides = smaller_sides(&[&output.before, &output.after]).into_iter();
    sides.map(|sides| Output { before: sides[0].clone(), after: sides[1].clone() }).collect()
}

fn smaller_resources(resource: &Resource) -> Vec<Resource> {
    let mut smaller = vec![
        Resource { key: None, ..resource.clone() },
        Resource { tainted: false, ..resource.clone() },
        Resource { create_before_destroy: false, ..resource.clone() },
        Resource { drift: None, ..resource.clone() },
        Resource { replace_unchanged: false, ..resource.clone() },
        Resource { import: None, ..resource.clone() },
    ];
    let keys = resource.key.iter().flat_map(|key| shorter_strings(key));
    smaller.extend(keys.map(|key| Resource { key: Some(key), ..resource.clone() }));
    let ids = resource.import.iter().flat_map(|id| shorter_strings(id));
    smaller.extend(ids.map(|id| Resource { import: Some(id), ..resource.clone() }));
    let path_lists = |list: usize| paths_mut(&mut resource.clone()).nth(list).map_or(0, |paths| paths.len());
    for (list, index) in (0..2).flat_map(|list| (0..path_lists(list)).map(move |index| (list, index))) {
        let mut fewer = resource.clone();
        paths_mut(&mut fewer).nth(list).map(|paths| paths.remove(index));
        smaller.push(fewer);
    }
    add_schema_edits(resource, &resource.schema, &mut Vec::new(), &mut smaller);

    let stored = resource.drift.iter().map(|drift| &drift.stored);
    let sides: Vec<_> = [&resource.before, &resource.after].into_iter().chain(stored).collect();
    for sides in smaller_sides(&sides) {
        let mut edited = resource.clone();
        sides_mut(&mut edited).zip(sides).for_each(|(side, value)| *side = value);
        smaller.push(edited);
    }
    // An edit often takes away what a replace path led to.
    let without_paths = smaller.iter().filter(|candidate| !candidate.replace.is_empty());
    let without_paths: Vec<_> = without_paths
        .map(|candidate| Resource { replace: Vec::new(), replace_unchanged: false, ..candidate.clone() })
        .collect();
    [smaller, without_paths].concat()
}

fn sides_mut(resource: &mut Resource) -> impl Iterator<Item = &mut Value> {
    let stored = resource.drift.iter_mut().map(|drift| &mut drift.stored);
    [&mut resource.before, &mut resource.after].into_iter().chain(stored)
}

fn paths_mut(resource: &mut Resource) -> impl Iterator<Item = &mut Vec<Path>> {
    [&mut resource.replace].into_iter().chain(resource.drift.iter_mut().map(|drift| &mut drift.relevant))
}

/// A place in a schema. `None` stands for every element of a collection.
type Place = Vec<Option<Step>>;

fn add_schema_edits(resource: &Resource, shape: &Shape, place: &mut Place, smaller: &mut Vec<Resource>) {
    let mut children: Vec<(Option<Step>, &Shape)> = Vec::new();
    match shape {
        Shape::Collection(_, element) => children.push((None, element)),
        Shape::Tuple(elements) => children.extend((0..).map(|index| Some(Step::Index(index))).zip(elements)),
        Shape::Object(style, fields) => {
            for (name, field) in fields {
                let step = Step::Key(name.clone());
                let mut edited = fields.clone();
                edited.insert(name.clone(), Field::from(field.shape.clone()));
                smaller
                    .push(reshaped(resource, place, Shape::Object(*style, edited.clone()), &Value::clone, &|_| true));
                edited.remove(name);
                let without = |value: &Value| value.map_children(|at, child| (*at != step).then(|| child.clone()));
                let avoids = |path: &mut Path| path.get(place.len()) != Some(&step);
                smaller.push(reshaped(resource, place, Shape::Object(*style, edited), &without, &avoids));
                children.push((Some(step), &field.shape));
            }
        }
        _ => {}
    }
    for (step, child) in children {
        // The child takes its parent's place.
        for pick in 0..if step.is_some() { 1 } else { 3 } {
            let inner = |value: &Value| {
                let found =
                    step.as_ref().map_or(value.children().nth(pick).map(|(_, child)| child), |step| value.child(step));
                found.cloned().unwrap_or(if value.is_unknown() { Value::UNKNOWN } else { Value::Null })
            };
            let shorten = |path: &mut Path| {
                let removed = (path.len() > place.len()).then(|| path.remove(place.len()));
                removed.is_none() || step.is_none() || removed == step
            };
            if !place.is_empty() || matches!(child, Shape::Object(crate::Style::Block, _)) {
                smaller.push(reshaped(resource, place, child.clone(), &inner, &shorten));
            }
        }
        place.push(step);
        add_schema_edits(resource, child, place, smaller);
        place.pop();
    }
}

/// `resource` with another shape at `place`, the values there converted, and the paths through it edited or dropped.
fn reshaped(
    resource: &Resource,
    place: &[Option<Step>],
    shape: Shape,
    convert: &dyn Fn(&Value) -> Value,
    keep_path: &dyn Fn(&mut Path) -> bool,
) -> Resource {
    let mut edited = resource.clone();
    let target = place.iter().try_fold(&mut edited.schema, |shape, step| match (shape, step) {
        (Shape::Collection(_, element), _) => Some(&mut **element),
        (Shape::Tuple(elements), Some(Step::Index(index))) => elements.get_mut(*index),
        (Shape::Object(_, fields), Some(Step::Key(name))) => fields.get_mut(name).map(|field| &mut field.shape),
        _ => None,
    });
    if let Some(target) = target {
        *target = shape;
    }
    for side in sides_mut(&mut edited) {
        *side = edit_at(side, place, &|value| Some(convert(value))).unwrap_or_default();
    }
    let leads_there = |path: &Path| place.iter().zip(path).all(|(at, step)| at.as_ref().is_none_or(|at| at == step));
    paths_mut(&mut edited).for_each(|paths| paths.retain_mut(|path| !leads_there(path) || keep_path(path)));
    edited
}

/// `value` with `edit` applied at `place`. An edit that gives `None` removes the element or member.
fn edit_at(value: &Value, place: &[Option<Step>], edit: &dyn Fn(&Value) -> Option<Value>) -> Option<Value> {
    let Some((first, rest)) = place.split_first() else { return edit(value) };
    Some(value.map_children(|step, child| {
        if first.as_ref().is_none_or(|first| first == step) { edit_at(child, rest, edit) } else { Some(child.clone()) }
    }))
}

/// Every way to simplify one place, on one side or on all sides at once.
fn smaller_sides(sides: &[&Value]) -> Vec<Vec<Value>> {
    let mut results = Vec::new();
    for (index, side) in sides.iter().enumerate() {
        let mut pending = vec![(Place::new(), *side)];
        while let Some((place, value)) = pending.pop() {
            let mut apply = |everywhere: bool, edit: &dyn Fn(&Value) -> Option<Value>| {
                let edited = sides.iter().enumerate().map(|(other, side)| {
                    if everywhere || other == index {
                        edit_at(side, &place, edit).unwrap_or_default()
                    } else {
                        (*side).clone()
                    }
                });
                results.push(edited.collect());
            };
            apply(true, &|_| None);
            apply(false, &|_| None);
            for simpler in simpler_values(value) {
                apply(false, &|_| Some(simpler.clone()));
                apply(true, &|found| Some(if found == value { simpler.clone() } else { found.clone() }));
            }
            for (step, child) in value.children() {
                apply(true, &|found| Some(found.child(&step).unwrap_or(found).clone()));
                pending.push(([&place[..], &[Some(step)]].concat(), child));
            }
        }
    }
    results
}

fn simpler_values(value: &Value) -> Vec<Value> {
    match value {
        Value::Null | Value::Bool(_) => Vec::new(),
        Value::Sensitive(marked) => {
            simpler_values(marked).into_iter().map(Value::sensitive).chain([(**marked).clone()]).collect()
        }
        Value::Unknown(_) => vec![Value::Null, Value::UNKNOWN],
        Value::Number(_) => vec![1.into(), 2.into()],
        Value::String(text) => shorter_strings(text).into_iter().map(Value::String).collect(),
        Value::Sequence(_) | Value::Mapping(_) => vec![Value::Null, value.map_children(|_, _| None)],
    }
}

fn shorter_strings(text: &str) -> Vec<String> {
    const MOST_PIECES: usize = 8;
    let without = |pieces: Vec<&str>| -> Vec<String> {
        let size = pieces.len().div_ceil(MOST_PIECES).max(1);
        let cut = |start: usize| pieces[..start].concat() + &pieces[(start + size).min(pieces.len())..].concat();
        (0..pieces.len()).step_by(size).map(cut).filter(|shorter| !shorter.is_empty()).collect()
    };
    let lines = without(text.split_inclusive('\n').collect());
    let characters = without(text.split_inclusive(|_| true).collect());
    let normalised = |text: &String| unicode_normalization::is_nfc(text);
    ["a", "b"].map(str::to_owned).into_iter().chain(lines).chain(characters).filter(normalised).collect()
}
