//! A printed plan as a tree of lines. It is read from the text alone, without a look at the plan.

mod document;
mod lines;
mod quoted;

pub use document::read;
pub use quoted::unquote;

#[derive(Default)]
pub struct Document<'t> {
    pub drift: Vec<Entry<'t>>,
    pub changes: Vec<Entry<'t>>,
    pub actions: Vec<Invocation<'t>>,
    pub outputs: Vec<Line<'t>>,
    /// Whether the section of outputs held something that is not an output.
    pub outputs_unreadable: bool,
    /// Only a refresh-only plan shows all drift.
    pub is_refresh_only: bool,
}

/// A resource with the comments above it.
pub struct Entry<'t> {
    pub address: &'t str,
    pub deposed: Option<&'t str>,
    pub comments: &'t str,
    /// `None` if the body cannot be read.
    pub body: Option<Line<'t>>,
}

pub struct Invocation<'t> {
    /// The address of the resource that triggers it, or its own if it is invoked directly.
    pub under: &'t str,
    pub type_name: String,
    pub name: String,
    pub config: Option<Line<'t>>,
}

/// `~ label = value -> becomes # forces replacement`, with all that its brackets enclose.
pub struct Line<'t> {
    pub symbol: Symbol,
    pub label: Label,
    pub value: Term<'t>,
    pub becomes: Option<Term<'t>>,
    pub forces_replacement: bool,
    pub warning: Warning,
    /// The line as printed, up to its first line break.
    pub source: &'t str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Unchanged,
    Added,
    Removed,
    Changed,
}

/// What the comments above a line say of a change in its sensitivity.
#[derive(Clone, Copy, Default)]
pub struct Warning {
    pub stops_being_sensitive: bool,
    pub value_is_unchanged: bool,
}

pub enum Label {
    None,
    Key(String),
    Block { name: String, key: Option<String> },
}

pub enum Term<'t> {
    Null,
    Bool(bool),
    Number(&'t str),
    String(String),
    Heredoc(Vec<(Symbol, &'t str)>),
    Json(Box<Line<'t>>),
    Object(Vec<Item<'t>>),
    Array(Vec<Item<'t>>),
    Unknown,
    /// `(sensitive value)`, or a block whose contents are not displayed.
    Concealed,
    WriteOnly,
}

pub enum Item<'t> {
    Line(Line<'t>),
    /// `# (N unchanged elements hidden)`
    Hidden(usize),
}

/// How a faithful text owns up to an update that has nothing to show.
pub const VALUES_ALIKE: &str = "no value differs";

impl<'t> Line<'t> {
    pub fn name(&self) -> Option<&str> {
        match &self.label {
            Label::None => None,
            Label::Key(name) | Label::Block { name, .. } => Some(name),
        }
    }

    /// Whether some line between this one's brackets has a symbol.
    pub fn encloses_a_change(&self) -> bool {
        let (Term::Object(items) | Term::Array(items)) = &self.value else { return false };
        lines(items).any(|line| line.symbol != Symbol::Unchanged || line.encloses_a_change())
    }
}

pub fn lines<'i, 't>(items: &'i [Item<'t>]) -> impl Iterator<Item = &'i Line<'t>> {
    items.iter().filter_map(|item| match item {
        Item::Line(line) => Some(line),
        Item::Hidden(_) => None,
    })
}
