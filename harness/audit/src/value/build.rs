//! Builds the tree of values from plan JSON and a schema.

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
    let legacy_sdk = layout.fits_legacy_sdk();
    let side = |value, unknown, sensitive| root(Source { value, unknown, sensitive }, layout, legacy_sdk);
    let old = side(&change.before, &NULL, &change.before_sensitive);
    let mut new = side(&change.after, &change.after_unknown, &change.after_sensitive);
    // In a new resource, the legacy SDK makes unknown every block type that it may fill in itself.
    if let (true, Value::Members(members)) = (old.unset && legacy_sdk, &mut new.value) {
        let members = members.iter_mut().map(|(_, member)| member);
        let unknown_blocks = members.filter(|planned| planned.is_repeated_blocks() && planned.value == Value::Unknown);
        unknown_blocks.for_each(|blocks| blocks.unset = true);
    }
    (old, new)
}

impl<'a> PlanValue<'a> {
    /// A whole resource, output or configuration.
    pub fn whole(value: &'a Json<'a>, unknown: &'a Json<'a>, sensitive: &'a Json<'a>, layout: Layout<'a>) -> Self {
        root(Source { value, unknown, sensitive }, layout, layout.fits_legacy_sdk())
    }

    /// The value inside a string of JSON.
    pub fn decoded(value: &'a Json<'a>) -> Self {
        PlanValue::whole(value, &NULL, &NULL, Layout::DYNAMIC)
    }
}

fn root<'a>(source: Source<'a>, layout: Layout<'a>, legacy_sdk: bool) -> PlanValue<'a> {
    let planned = build(source, layout, Inherited { sensitive: false, legacy_sdk });
    let has_schema_names = planned.has_schema_names || planned.is_guessed;
    PlanValue { unset: planned.value == Value::Null, has_schema_names, ..planned }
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
            let element = |(index, value)| {
                let source = source.child(value, |marks| marks.elements().get(index));
                build(source, layout.element(index), inherited)
            };
            Value::Elements(layout.order(), elements.iter().enumerate().map(element).collect())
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

fn members<'a>(source: Source<'a>, layout: Layout<'a>, inherited: Inherited) -> Vec<(&'a str, PlanValue<'a>)> {
    let unknown = source.unknown.members().filter(|(key, mark)| mark.is_true() && source.value.get(key).is_none());
    let member = |(key, value): (&'a str, &'a Json<'a>)| {
        let attribute = layout.attribute(key);
        let is_always_sensitive = attribute.is_some_and(|attribute| attribute.sensitive);
        let sensitive = inherited.sensitive || is_always_sensitive;
        let inner = layout.member(key);
        let mut planned =
            build(source.child(value, |marks| marks.get(key)), inner, Inherited { sensitive, ..inherited });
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
    let mut members: Vec<_> = source.value.members().map(member).collect();
    let known = members.len();
    members.extend(unknown.map(|(key, _)| member((key, &NULL))));
    if members.len() > known {
        members.sort_by_key(|(key, _)| *key);
    }
    members
}

impl<'a> Source<'a> {
    fn child(self, value: &'a Json<'a>, select: impl Fn(&'a Json<'a>) -> Option<&'a Json<'a>>) -> Self {
        let child = |json| select(json).unwrap_or(&NULL);
        Source { value, unknown: child(self.unknown), sensitive: child(self.sensitive) }
    }
}
