//! Builds the tree of values from plan JSON and a schema.

use std::collections::BTreeMap;

use planproof_plan::{Change, Json};

use super::layout::Layout;
use super::tree::{Counted, PlanValue, Value};

/// A value with its marks, as plan JSON has them.
#[derive(Clone, Copy)]
struct Source<'a> {
    value: &'a Json<'a>,
    unknown: &'a Json<'a>,
    sensitive: &'a Json<'a>,
}

/// What a value inherits from the resource and its parents.
#[derive(Clone, Copy)]
struct Inherited {
    sensitive: bool,
    /// The legacy provider SDK cannot tell an attribute that is `""` from one that is not set.
    legacy_sdk: bool,
}

static NULL: Json<'static> = Json::Null;

/// The value before and after.
pub fn sides<'a>(change: &'a Change<'a>, layout: Layout<'a>) -> (PlanValue<'a>, PlanValue<'a>) {
    let old = PlanValue::whole(&change.before, &NULL, &change.before_sensitive, layout);
    let mut new = PlanValue::whole(&change.after, &change.after_unknown, &change.after_sensitive, layout);
    // In a new resource, the legacy SDK makes unknown every block type that it may fill in itself.
    if let (true, Value::Members(members)) = (old.unset && layout.fits_legacy_sdk(), &mut new.value) {
        let unknown_blocks =
            members.values_mut().filter(|planned| planned.is_repeated_blocks() && planned.value == Value::Unknown);
        unknown_blocks.for_each(|blocks| blocks.unset = true);
    }
    (old, new)
}

impl<'a> PlanValue<'a> {
    /// A whole resource, output or configuration.
    pub fn whole(value: &'a Json<'a>, unknown: &'a Json<'a>, sensitive: &'a Json<'a>, layout: Layout<'a>) -> Self {
        let inherited = Inherited { sensitive: false, legacy_sdk: layout.fits_legacy_sdk() };
        let planned = build(Source { value, unknown, sensitive }, layout, inherited);
        let has_schema_names = planned.has_schema_names || planned.is_guessed;
        PlanValue { unset: planned.value == Value::Null, has_schema_names, ..planned }
    }

    /// The value inside a string of JSON.
    pub fn decoded(value: &'a Json<'a>) -> Self {
        PlanValue::whole(value, &NULL, &NULL, Layout::DYNAMIC)
    }
}

fn build<'a>(source: Source<'a>, layout: Layout<'a>, inherited: Inherited) -> PlanValue<'a> {
    let inherited = Inherited { sensitive: inherited.sensitive || source.sensitive.is_true(), ..inherited };
    let value = match source.value {
        _ if source.unknown.is_true() => Value::Unknown,
        Json::Null => Value::Null,
        Json::Bool(flag) => Value::Bool(*flag),
        Json::Number(text) => Value::Number(text),
        Json::String(text) => Value::String(text),
        Json::Array(elements) => {
            let element = |index| {
                let source = source.child(|json| json.elements().get(index));
                build(source, layout.element(index), inherited)
            };
            Value::Elements(layout.order(), (0..elements.len()).map(element).collect())
        }
        Json::Object(_) => Value::Members(members(source, layout, inherited)),
    };
    PlanValue {
        value,
        sensitive: inherited.sensitive,
        is_always_sensitive: false,
        unset: false,
        is_guessed: matches!(layout, Layout::Unknown),
        has_schema_names: matches!(layout, Layout::Block(_) | Layout::Object(_)),
        counted: Counted::Once,
    }
}

fn members<'a>(source: Source<'a>, layout: Layout<'a>, inherited: Inherited) -> BTreeMap<&'a str, PlanValue<'a>> {
    let unknown = source.unknown.members().filter(|(key, mark)| mark.is_true() && source.value.get(key).is_none());
    let member = |(key, _): (&'a str, _)| {
        let attribute = layout.attribute(key);
        let is_always_sensitive = attribute.is_some_and(|attribute| attribute.sensitive);
        let sensitive = inherited.sensitive || is_always_sensitive;
        let inner = layout.member(key);
        let mut planned = build(source.child(|json| json.get(key)), inner, Inherited { sensitive, ..inherited });
        planned.unset = match &planned.value {
            Value::Null => layout.has_attributes(),
            Value::String("") => layout.has_attributes() && inherited.legacy_sdk,
            // No blocks are written the same way as no collection of blocks: not at all.
            Value::Elements(_, blocks) => blocks.is_empty() && matches!(inner, Layout::Blocks(_) | Layout::Unknown),
            Value::Members(blocks) => blocks.is_empty() && matches!(inner, Layout::Blocks(_)),
            _ => false,
        };
        let is_plain_attribute =
            matches!(layout, Layout::Block(_)) && attribute.is_some_and(|attribute| !attribute.write_only);
        let counted = match (&planned.value, inner) {
            (_, Layout::Blocks(_)) => Counted::PerBlock,
            (Value::Elements(..) | Value::Members(_), Layout::Unknown) => Counted::OnceOrPerBlock,
            (Value::Null, _) if is_plain_attribute => Counted::Never,
            (Value::String(""), _) if is_plain_attribute && !planned.sensitive => Counted::WithEmptyStrings,
            (Value::Null | Value::Unknown | Value::String(""), _) => Counted::AtMostOnce,
            _ => Counted::Once,
        };
        (key, PlanValue { is_always_sensitive, counted, ..planned })
    };
    source.value.members().chain(unknown).map(member).collect()
}

impl<'a> Source<'a> {
    fn child(self, select: impl Fn(&'a Json<'a>) -> Option<&'a Json<'a>>) -> Self {
        let child = |json| select(json).unwrap_or(&NULL);
        Source { value: child(self.value), unknown: child(self.unknown), sensitive: child(self.sensitive) }
    }
}
