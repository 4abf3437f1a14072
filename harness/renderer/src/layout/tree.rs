//! What the layout stage produces: a tree of the values that are shown, and of nothing else.

use planproof_plan::Json;

use crate::diff::tree::Edit;

/// A value that is shown.
pub(crate) struct Value<'a> {
    pub edit: Edit,
    pub form: Form<'a>,
    /// Whether the diff found this value's own path among the replace paths.
    pub forces_replacement: bool,
    /// Whether this value is followed by `# forces replacement`, for its own sake or for its parent's.
    pub has_marker: bool,
    /// Whether this value is followed by `-> null`.
    pub ends_in_null: bool,
}

pub(crate) enum Form<'a> {
    /// A string, a number, a bool or a null.
    Primitive {
        before: &'a Json<'a>,
        after: &'a Json<'a>,
        style: Style<'a>,
    },
    /// A pair of brackets with nothing between them.
    Empty(Container),
    /// Lines between a pair of brackets. Their names are padded to `column`.
    Lines {
        container: Container,
        column: usize,
        lines: Vec<Line<'a>>,
    },
    Sensitive(Option<SensitivityChange>),
    SensitiveBlock(Option<SensitivityChange>),
    WriteOnly {
        is_sensitive: bool,
    },
    Unknown {
        old: Option<Box<Value<'a>>>,
    },
    TypeChange {
        old: Box<Value<'a>>,
        new: Box<Value<'a>>,
    },
}

/// How a primitive value is spelt.
pub(crate) enum Style<'a> {
    /// As in JSON.
    Literal,
    Quoted,
    Heredoc(Vec<(Edit, &'a str)>),
    /// As `jsonencode(…)`. A string is reformatted if its text changes while the JSON in it does not.
    Json {
        body: Box<Value<'a>>,
        is_reformatted: bool,
    },
    /// As `old -> new`, because only one of the two strings contains JSON.
    JsonOnOneSide {
        old: Box<Value<'a>>,
        new: Box<Value<'a>>,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Container {
    /// A list, a set or a tuple.
    List,
    Map,
    /// A value of an object type, or an object without a declared type.
    Object,
    /// An object whose members are attributes in the schema.
    NestedObject,
    Block,
}

/// A change of sensitivity, which gets a warning above the value's line.
#[derive(Clone, Copy)]
pub(crate) struct SensitivityChange {
    pub becomes_sensitive: bool,
    pub is_value_unchanged: bool,
}

pub(crate) enum Line<'a> {
    Shown(Place<'a>, Value<'a>),
    /// Stands for unchanged members, as in `# (2 unchanged elements hidden)`.
    Hidden {
        count: usize,
        noun: &'static str,
    },
    Blank,
}

/// Where a value stands in its container.
#[derive(Clone, Copy)]
pub(crate) enum Place<'a> {
    Attribute(&'a str),
    MapKey(&'a str),
    Element(usize),
    /// A block in a map has a key, and one in a list or a set has an index.
    Block {
        name: &'a str,
        key: Option<&'a str>,
        index: Option<usize>,
        /// The key gives away a secret, so it is not printed. Replace paths still lead through it.
        is_key_concealed: bool,
    },
}

impl<'a> Value<'a> {
    /// The values directly inside this one. The two halves of `old -> new` have no place of their own.
    ///
    /// A string has none, even if it contains JSON.
    pub fn children(&mut self) -> Vec<(Option<Place<'a>>, &mut Value<'a>)> {
        match &mut self.form {
            Form::Lines { lines, .. } => lines.iter_mut().filter_map(Line::shown).collect(),
            Form::Unknown { old: Some(old) } => vec![(None, old)],
            Form::TypeChange { old, new } => vec![(None, old), (None, new)],
            _ => Vec::new(),
        }
    }
}

impl<'a> Place<'a> {
    /// The names and keys that lead from the container to the value.
    pub fn keys(self) -> impl Iterator<Item = &'a str> {
        let keys = match self {
            Place::Attribute(key) | Place::MapKey(key) => [Some(key), None],
            Place::Element(_) => [None, None],
            Place::Block { name, key, .. } => [Some(name), key],
        };
        keys.into_iter().flatten()
    }

    pub fn index(self) -> Option<usize> {
        match self {
            Place::Element(index) => Some(index),
            Place::Block { index, .. } => index,
            Place::Attribute(_) | Place::MapKey(_) => None,
        }
    }
}

impl<'a> Line<'a> {
    fn shown(&mut self) -> Option<(Option<Place<'a>>, &mut Value<'a>)> {
        match self {
            Line::Shown(place, value) => Some((Some(*place), value)),
            Line::Hidden { .. } | Line::Blank => None,
        }
    }

    /// The line that counts hidden members, if there are any.
    pub(super) fn hidden(count: usize, noun: &'static str) -> Option<Self> {
        (count > 0).then_some(Line::Hidden { count, noun })
    }
}
