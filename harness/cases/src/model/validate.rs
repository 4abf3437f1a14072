//! Checks that a provider could declare the schema of a case, and that a plan could contain its values.

use itertools::Itertools;
use planproof_plan::{Path, Step, Type};

use super::{Case, Container, Field, Resource, Shape, Style, Subject, Value};
use crate::format::hcl;
use crate::predict::complete;

const NEEDS_A_VALUE: &str = "a case needs `before`, `after` or both";

/// What is wrong with a case, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("in `{key}`: {message}")]
pub struct Mistake {
    /// The top-level key of the case file.
    pub key: &'static str,
    pub path: Path,
    pub message: String,
}

/// A [`Mistake`] on its way up from where it was found.
struct Found {
    reversed_path: Path,
    message: String,
}

type Checked = Result<(), Found>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Stored,
    Planned,
}

impl Case {
    pub fn validate(&self) -> Result<(), Mistake> {
        match &self.subject {
            Subject::Resource(resource) => resource.validate(),
            Subject::Output(output) => {
                under("after", require(!output.before.is_null() || !output.after.is_null(), NEEDS_A_VALUE))?;
                under("before", check_value(&Shape::Any, &output.before, Side::Stored))?;
                under("after", check_value(&Shape::Any, &output.after, Side::Planned))
            }
        }
    }
}

impl Resource {
    fn validate(&self) -> Result<(), Mistake> {
        under("schema", check_shape(&self.schema, Style::Block, false))?;
        under("before", self.check_root(&self.before, Side::Stored))?;
        under("after", self.check_root(&self.after, Side::Planned))?;
        let (before, after) = (complete(&self.schema, &self.before), complete(&self.schema, &self.after));
        let is_update = !before.is_null() && !after.is_null();
        under("after", require(!before.is_null() || !after.is_null(), NEEDS_A_VALUE))?;
        under("tainted", require(is_update || !self.tainted, "only a resource with `before` and `after` is replaced"))?;
        for (index, path) in self.replace.iter().enumerate() {
            let checked = require(is_update, "only a resource with `before` and `after` is replaced")
                .and_then(|()| check_replace_path(&self.schema, path))
                .and_then(|()| require(before.at(path).or(after.at(path)).is_some(), "neither value has this path"));
            under("replace", within(Step::Index(index), checked))?;
        }
        if self.replace_unchanged {
            under("replace_unchanged", self.check_replace_unchanged())?;
        }
        if let Some(id) = &self.import {
            under("import", self.check_import(id))?;
        }
        let Some(drift) = &self.drift else { return Ok(()) };
        under("drifted_from", require(!drift.stored.is_null(), "only an existing resource can drift"))?;
        under("drifted_from", require(!after.is_null(), "drift is shown only for a resource with `after`"))?;
        under("drifted_from", self.check_root(&drift.stored, Side::Stored))?;
        let is_marked = |value: &Value| value.contains(Value::is_sensitive);
        let message = "a refresh changes no marks: with drift, mark attributes sensitive in the schema";
        under("drifted_from", require(!is_marked(&drift.stored) && !is_marked(&self.before), message))?;
        for (index, path) in drift.relevant.iter().enumerate() {
            let is_declared = path.first().is_none_or(|first| self.schema.child(first).is_some());
            under("relevant", within(Step::Index(index), require(is_declared, "the schema has no such attribute")))?;
        }
        Ok(())
    }

    /// The provider's first plan makes each attribute unknown, which the whole resource or a write-only one cannot be.
    fn check_replace_unchanged(&self) -> Checked {
        require(!self.replace.is_empty(), "it needs paths in `replace`")?;
        let can_be_unknown = |path: &Path| {
            path.first().and_then(|first| self.schema.field(first)).is_some_and(|field| !field.write_only)
        };
        require(self.replace.iter().all(can_be_unknown), "no path in `replace` may be `self` or a write-only attribute")
    }

    fn check_import(&self, id: &str) -> Checked {
        require(!id.is_empty(), "an import's ID cannot be empty")?;
        require(!self.before.is_null() && !self.after.is_null(), "an import needs `before` and `after`")?;
        require(!self.tainted && self.drift.is_none(), "only a resource in the state can be tainted or drift")?;
        let message = "an import finds no marks for `before`: mark attributes sensitive in the schema";
        require(!self.before.contains(Value::is_sensitive), message)
    }

    fn check_root(&self, value: &Value, side: Side) -> Checked {
        require(matches!(value, Value::Null | Value::Mapping(_)), "expected an object, or null")?;
        check_value(&self.schema, value, side)
    }
}

/// `allowed` is the most that may be declared here: a block, a nested attribute, or only a type.
fn check_shape(shape: &Shape, allowed: Style, in_set: bool) -> Checked {
    let style = if shape.is_block() { Style::Block } else { shape.style() };
    require(style <= allowed, "a block can stand only in a block, and `nested` only in a block or `nested`")?;
    match shape {
        Shape::Collection(container, element) => {
            require(element.style() != Style::Group, "a collection of blocks is written with `block`, not `group`")?;
            let is_set = *container == Container::Set;
            let message = "a set of blocks or nested attributes cannot contain `any`";
            require(!is_set || style == Style::Value || !element.contains_any(), message)?;
            check_shape(element, style, in_set || is_set)
        }
        Shape::Tuple(elements) => elements.iter().try_for_each(|element| check_shape(element, Style::Value, in_set)),
        Shape::Object(_, fields) => {
            require(style != Style::Nested || !fields.is_empty(), "a nested attribute needs an attribute")?;
            let check =
                |(name, field): (&String, _)| within(Step::Key(name.clone()), check_field(name, field, style, in_set));
            fields.iter().try_for_each(check)
        }
        _ => Ok(()),
    }
}

fn check_field(name: &str, field: &Field, parent: Style, in_set: bool) -> Checked {
    let is_attribute = parent != Style::Value && !field.shape.is_block();
    let message = "only an attribute of a block or of `nested` can be sensitive or write-only";
    require(is_attribute || !field.sensitive && !field.write_only, message)?;
    require(!field.write_only || !in_set, "a set cannot contain a write-only attribute")?;
    let is_plain = !name.is_empty() && name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_'));
    require(is_plain || parent == Style::Value, "a provider's names contain only lower-case letters, digits and `_`")?;
    check_shape(&field.shape, parent, in_set)
}

fn check_value(shape: &Shape, value: &Value, side: Side) -> Checked {
    let fits = match (shape, value.unmarked()) {
        (_, Value::Unknown(_)) if side == Side::Stored => return fail("only `after` can contain an unknown value"),
        (_, Value::Unknown(declared)) => {
            matches!((shape, declared), (Shape::Any, _) | (_, Shape::Any)) || declared.to_type() == shape.to_type()
        }
        (Shape::Collection(..) | Shape::Object(Style::Group, _), Value::Null) if shape.is_block() => {
            return fail("these blocks cannot be null; leave them out, or write them empty");
        }
        (Shape::Tuple(shapes), Value::Sequence(elements)) => shapes.len() == elements.len(),
        (Shape::Any, _)
        | (_, Value::Null)
        | (Shape::String, Value::String(_))
        | (Shape::Number, Value::Number(_))
        | (Shape::Bool, Value::Bool(_))
        | (Shape::Collection(Container::List | Container::Set, _), Value::Sequence(_))
        | (Shape::Collection(Container::Map, _) | Shape::Object(..), Value::Mapping(_)) => true,
        _ => false,
    };
    if !fits {
        return fail(format!("this does not fit the schema, which says {}", hcl::shape_outline(shape)));
    }
    for (step, child) in value.children() {
        let checked = check_child(shape, &step, child, side);
        within(step, checked)?;
    }
    check_one_element_type(shape, value)
}

fn check_child(parent: &Shape, step: &Step, child: &Value, side: Side) -> Checked {
    let Some(shape) = parent.child(step) else {
        let names = parent.fields().into_iter().flat_map(|fields| fields.keys());
        return fail(format!(
            "the schema has no such attribute; it has {}",
            names.map(|name| hcl::key(name)).join(", ")
        ));
    };
    if let (Some(fields), Step::Key(name)) = (parent.fields(), step) {
        require(!fields[name].write_only || child.is_null(), "a write-only attribute is always null in a plan")?;
    } else {
        require(!parent.is_block() || !child.is_null(), "a block in a collection cannot be null")?;
    }
    check_value(shape, child, side)
}

fn check_one_element_type(shape: &Shape, value: &Value) -> Checked {
    let Shape::Collection(_, element) = shape else { return Ok(()) };
    if !element.contains_any() || shape.is_dynamic_blocks() {
        return Ok(());
    }
    let types = value.children().map(|(_, child)| element.type_of(&complete(element, child)));
    require(types.filter(|found| *found != Type::Dynamic).all_equal(), "a collection's elements must have one type")
}

fn check_replace_path(schema: &Shape, path: &[Step]) -> Checked {
    let mut shape = schema;
    for step in path {
        require(!shape.is_set(), "a replace path cannot lead into a set")?;
        let Some(child) = shape.child(step) else { return fail("the schema has no such path") };
        shape = child;
    }
    Ok(())
}

fn require(condition: bool, message: &str) -> Checked {
    if condition { Ok(()) } else { fail(message) }
}

fn fail(message: impl Into<String>) -> Checked {
    Err(Found { reversed_path: Vec::new(), message: message.into() })
}

fn within(step: Step, checked: Checked) -> Checked {
    checked.map_err(|mut found| {
        found.reversed_path.push(step);
        found
    })
}

fn under(key: &'static str, checked: Checked) -> Result<(), Mistake> {
    checked.map_err(|found| Mistake {
        key,
        path: found.reversed_path.into_iter().rev().collect(),
        message: found.message,
    })
}
