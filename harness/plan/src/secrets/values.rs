//! Lists the sensitive values of one resource, output or variable: those that it marks, and those that a schema marks.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::names::Label;
use super::purpose::Purpose;
use crate::{Attributes, Block, BlockType, Json, Nesting, SchemaKey, Schemas, Shape, Subject};

static UNMARKED: Json<'static> = Json::Null;
pub(super) static MARKED: Json<'static> = Json::Bool(true);

/// A resource, action, output or variable that has sensitive values.
pub struct Owner<'p> {
    /// There is none if the values are not in an entry of the plan, but in a state or a module.
    pub subject: Option<Subject>,
    /// As findings give it: an output's is `output.NAME`, and a variable's is `var.NAME`.
    pub address: String,
    pub values: Vec<SensitiveValue<'p>>,
    /// The keys inside values that are marked as a whole, other than the names that a schema gives.
    pub keys: Vec<Cow<'p, str>>,
    pub(super) holder: Holder<'p>,
    /// What a resource's own attributes say of the values that its schema marks.
    pub(super) stated: Purpose,
}

/// What kind of thing has the values. An action counts as a resource.
#[derive(Clone, Copy)]
pub(super) enum Holder<'p> {
    Resource(&'p Block),
    /// `terraform_data`, of which enough is known without its schema.
    BuiltInResource,
    ResourceWithoutSchema,
    Output(Label),
    Variable(Label),
}

impl<'p> Holder<'p> {
    pub fn of_resource(key: SchemaKey<'_>, schemas: Option<&'p Schemas>) -> Self {
        match schemas.and_then(|schemas| schemas.get(key)) {
            Some(schema) => Holder::Resource(schema),
            None if key.type_name == "terraform_data" => Holder::BuiltInResource,
            None => Holder::ResourceWithoutSchema,
        }
    }

    pub fn has_sensitive_attribute(self) -> bool {
        matches!(self, Holder::Resource(schema) if Fields::from(schema).has_sensitive_attribute())
    }
}

/// One string, number or bool.
pub struct SensitiveValue<'p> {
    /// Without the whitespace around it, and never empty.
    pub text: Cow<'p, str>,
    /// The attribute names and map keys that lead to it. The indexes of lists are left out.
    pub keys: Vec<Cow<'p, str>>,
    pub marked: Marked,
    pub(super) is_in_list: bool,
    /// Whether anything in its place would be sensitive, as in an attribute that the schema marks.
    pub(super) is_marked_by_place: bool,
}

/// Why a value is sensitive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marked {
    /// The mark is on this very value.
    Itself,
    /// The mark is on a map, object or list around it, which may contain public values too.
    WithParent,
    /// The schema marks another attribute in the same set. A set cannot have a mark inside, so all of it is marked.
    WithSet,
}

impl<'p> Owner<'p> {
    /// Each side is a value with its marks. Gives nothing if they have no sensitive value.
    pub(super) fn of(address: &str, holder: Holder<'p>, sides: &[(&'p Json<'p>, &'p Json<'p>)]) -> Option<Self> {
        let mut owner = Owner::without_values(holder);
        let layout = match holder {
            Holder::Resource(block) => Layout::One(block.into()),
            _ => Layout::Free,
        };
        // Without a schema, nothing says who marked a value.
        let is_marked_by_place = matches!(holder, Holder::ResourceWithoutSchema | Holder::Output(_));
        for &(value, marks) in sides {
            let place = Place { value, marks, layout, marked: None, is_in_list: false, is_marked_by_place };
            owner.collect(place, &mut Vec::new());
        }
        let has_secrets = !owner.values.is_empty() || !owner.keys.is_empty();
        let newest = &sides.iter().rfind(|(value, _)| !value.is_null())?.0;
        has_secrets.then(|| Owner { address: address.to_owned(), stated: Purpose::stated_in(address, newest), ..owner })
    }

    pub(super) fn without_values(holder: Holder<'p>) -> Self {
        let (address, values, keys) = Default::default();
        Owner { subject: None, address, values, keys, holder, stated: Purpose::Unknown }
    }

    /// Whether this only stands for whichever secret may be in packed text that is too large to search.
    pub fn is_suspicion(&self) -> bool {
        self.values.is_empty() && self.keys.is_empty()
    }

    /// For a value that is marked as a whole and that the plan does not keep, so that its text is copied.
    pub(super) fn of_whole(address: &str, holder: Holder<'p>, value: &Json<'_>) -> Option<Self> {
        Owner::of_copied(address, holder, value, &MARKED)
    }

    pub(super) fn of_copied(address: &str, holder: Holder<'p>, value: &Json<'_>, marks: &Json<'_>) -> Option<Self> {
        let Owner { address, values, keys, stated, .. } = Owner::of(address, holder, &[(value, marks)])?;
        let copied = |text: Cow<'_, str>| Cow::Owned(text.into_owned());
        let values = values.into_iter().map(|SensitiveValue { text, keys, marked, is_in_list, is_marked_by_place }| {
            let (text, keys) = (copied(text), keys.into_iter().map(copied).collect());
            SensitiveValue { text, keys, marked, is_in_list, is_marked_by_place }
        });
        let keys = keys.into_iter().map(copied).collect();
        Some(Owner { subject: None, address, values: values.collect(), keys, holder, stated })
    }

    /// What the name of an output or a variable says of its value.
    pub(super) fn label(&self) -> Label {
        match self.holder {
            Holder::Output(label) | Holder::Variable(label) => label,
            _ => Label::Neutral,
        }
    }

    /// `None` if there is no schema to say.
    pub(super) fn is_free_form(&self, attribute: &str) -> Option<bool> {
        match self.holder {
            Holder::Resource(schema) => Some(schema.is_free_form(attribute)),
            Holder::BuiltInResource => Some(attribute != "id"),
            Holder::ResourceWithoutSchema => None,
            Holder::Output(_) | Holder::Variable(_) => Some(false),
        }
    }

    fn collect(&mut self, place: Place<'p>, keys: &mut Vec<&'p str>) {
        let Place { value, marks, layout, is_in_list, is_marked_by_place, .. } = place;
        let marked = match layout {
            _ if !marks.is_true() => place.marked,
            Layout::Many(Nesting::Set, fields) if fields.has_sensitive_attribute() => Some(Marked::WithSet),
            _ => Some(Marked::Itself),
        };
        if marked.is_none() && matches!((layout, marks), (Layout::Free, Json::Null | Json::Bool(_))) {
            return;
        }
        if let Some((text, marked)) = scalar_text(value).zip(marked) {
            let keys = keys.iter().copied().map(Cow::from).collect();
            self.values.push(SensitiveValue { text: text.into(), keys, marked, is_in_list, is_marked_by_place });
        }

        let inherited = marked.map(|marked| if marked == Marked::Itself { Marked::WithParent } else { marked });
        for (index, element) in value.elements().iter().enumerate() {
            let marks = marks.elements().get(index).unwrap_or(&UNMARKED);
            let layout = layout.element();
            self.collect(Place { value: element, marks, layout, marked: inherited, is_in_list: true, ..place }, keys);
        }
        for (key, member) in value.members() {
            if inherited == Some(Marked::WithParent) && !matches!(layout, Layout::One(_)) {
                self.keys.push(key.into());
            }
            let (layout, is_sensitive) = layout.member(key);
            let marked = if is_sensitive { Some(Marked::Itself) } else { inherited };
            let marks = marks.get(key).filter(|_| !is_sensitive).unwrap_or(&UNMARKED);
            keys.push(key);
            let is_marked_by_place = is_marked_by_place || is_sensitive;
            self.collect(Place { value: member, marks, layout, marked, is_in_list, is_marked_by_place }, keys);
            keys.pop();
        }
    }
}

pub(super) fn scalar_text<'j>(value: &'j Json<'_>) -> Option<&'j str> {
    match value {
        Json::String(text) | Json::Number(text) => Some(text.trim()).filter(|text| !text.is_empty()),
        Json::Bool(true) => Some("true"),
        Json::Bool(false) => Some("false"),
        _ => None,
    }
}

struct Place<'p> {
    value: &'p Json<'p>,
    marks: &'p Json<'p>,
    layout: Layout<'p>,
    /// By the schema, or by a mark further out.
    marked: Option<Marked>,
    is_in_list: bool,
    is_marked_by_place: bool,
}

/// What the schema says of a value, as far as it can mark anything inside it.
#[derive(Clone, Copy)]
enum Layout<'s> {
    /// A block or a nested object.
    One(Fields<'s>),
    /// A list, set or map of them.
    Many(Nesting, Fields<'s>),
    Free,
}

#[derive(Clone, Copy)]
struct Fields<'s> {
    attributes: &'s Attributes,
    block_types: &'s BTreeMap<String, BlockType>,
}

impl<'s> Layout<'s> {
    fn nested(nesting: Nesting, fields: Fields<'s>) -> Self {
        match nesting {
            Nesting::Single | Nesting::Group => Layout::One(fields),
            _ => Layout::Many(nesting, fields),
        }
    }

    fn element(self) -> Self {
        if let Layout::Many(_, fields) = self { Layout::One(fields) } else { Layout::Free }
    }

    /// Also returns whether the schema marks that member.
    fn member(self, key: &str) -> (Self, bool) {
        let Layout::One(fields) = self else { return (self.element(), false) };
        if let Some(attribute) = fields.attributes.get(key) {
            let layout = match &attribute.shape {
                Shape::Nested(nested) => Layout::nested(nested.nesting, (&nested.attributes).into()),
                Shape::Typed(_) => Layout::Free,
            };
            return (layout, attribute.sensitive);
        }
        let blocks = fields.block_types.get(key);
        (blocks.map_or(Layout::Free, |blocks| Layout::nested(blocks.nesting, (&blocks.block).into())), false)
    }
}

impl Fields<'_> {
    fn has_sensitive_attribute(self) -> bool {
        let in_attributes = self.attributes.values().any(|attribute| match &attribute.shape {
            Shape::Nested(nested) if !attribute.sensitive => Fields::from(&nested.attributes).has_sensitive_attribute(),
            _ => attribute.sensitive,
        });
        in_attributes || self.block_types.values().any(|blocks| Fields::from(&blocks.block).has_sensitive_attribute())
    }
}

impl<'s> From<&'s Block> for Fields<'s> {
    fn from(block: &'s Block) -> Self {
        Fields { attributes: &block.attributes, block_types: &block.block_types }
    }
}

impl<'s> From<&'s Attributes> for Fields<'s> {
    fn from(attributes: &'s Attributes) -> Self {
        static NO_BLOCKS: BTreeMap<String, BlockType> = BTreeMap::new();
        Fields { attributes, block_types: &NO_BLOCKS }
    }
}
