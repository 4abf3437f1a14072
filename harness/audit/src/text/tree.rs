//! The parts of a printed plan.

use std::borrow::Cow;

/// A range of bytes in the text.
#[derive(Clone, Copy, Default)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

#[derive(Default)]
pub struct Document<'t> {
    pub drift: Vec<Entry<'t>>,
    /// Only a refresh-only plan shows all drift.
    pub is_refresh_only: bool,
    /// Each symbol with its meaning.
    pub legend: Vec<(Span, &'t str, &'t str)>,
    pub changes: Vec<Entry<'t>>,
    pub actions: Vec<Invocation<'t>>,
    /// Lines like `Plan: 1 to add, 0 to change, 0 to destroy.`
    pub summaries: Vec<(Span, &'t str)>,
    pub outputs: Vec<Line<'t>>,
    /// Where the section of outputs has something that is not an output.
    pub unreadable_output: Option<Span>,
    /// Where the text says "No changes."
    pub no_changes: Option<Span>,
    pub says_planning_failed: bool,
    /// Lines that look like part of a plan, but belong to no resource or output.
    pub unreadable: Vec<Span>,
    /// Sentences, progress lines and warnings.
    pub has_other_lines: bool,
}

/// A resource with the comments above it.
pub struct Entry<'t> {
    /// Empty if there is no heading.
    pub address: &'t str,
    pub deposed: Option<&'t str>,
    /// Such as "will be destroyed".
    pub heading: &'t str,
    /// All of them, the heading included.
    pub comments: &'t str,
    pub symbol: &'t str,
    pub is_data: bool,
    pub type_name: String,
    pub name: String,
    /// `None` if the body cannot be read.
    pub body: Option<Line<'t>>,
    /// The comments and the first line.
    pub head: Span,
    pub span: Span,
}

pub struct Invocation<'t> {
    /// The address of the resource that triggers it, or its own if it is invoked on request.
    pub under: &'t str,
    pub moment: Moment,
    pub type_name: String,
    pub name: String,
    /// `None` if it cannot be read.
    pub config: Option<Line<'t>>,
    pub span: Span,
}

/// When an action runs.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Moment {
    Before,
    After,
    OnRequest,
}

/// `~ label = value -> becomes # forces replacement`, with all that its brackets enclose.
pub struct Line<'t> {
    pub symbol: Symbol,
    pub label: Label<'t>,
    pub value: Term<'t>,
    pub becomes: Option<Term<'t>>,
    pub forces_replacement: bool,
    pub warning: Warning,
    /// The line as printed, up to its first line break.
    pub source: &'t str,
    /// All of it, with the comments above it.
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Unchanged,
    Added,
    Removed,
    Changed,
}

/// What the comments above a line say of a change that its value does not show.
#[derive(Clone, Copy, Default)]
pub struct Warning {
    pub stops_being_sensitive: bool,
    pub value_is_unchanged: bool,
    pub values_are_alike: bool,
}

pub enum Label<'t> {
    None,
    Key(Cow<'t, str>),
    Block { name: Cow<'t, str>, key: Option<Box<str>> },
}

pub enum Term<'t> {
    Null,
    Bool(bool),
    Number(&'t str),
    String(Cow<'t, str>),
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

/// What stands before an import's ID.
pub const IMPORT_ID: &str = "(imported from \"";

/// The words in which the faithful text says that an update has nothing to show.
pub const VALUES_ALIKE: &str = "no value differs";

impl Document<'_> {
    pub fn has_plan(&self) -> bool {
        let has_entries = !self.drift.is_empty() || !self.changes.is_empty() || !self.summaries.is_empty();
        let has_outputs = !self.outputs.is_empty() || self.unreadable_output.is_some();
        has_entries || has_outputs || self.no_changes.is_some() || self.says_planning_failed || self.is_refresh_only
    }

    pub fn is_blank(&self) -> bool {
        !self.has_plan() && !self.has_other_lines
    }
}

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

pub fn lines<'i, 't>(items: &'i [Item<'t>]) -> impl Iterator<Item = &'i Line<'t>> + Clone {
    items.iter().filter_map(|item| match item {
        Item::Line(line) => Some(line),
        Item::Hidden(_) => None,
    })
}
