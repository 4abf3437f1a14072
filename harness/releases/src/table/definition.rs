//! What the table records about each difference, and the macro with which its four lists are written.

/// One way in which releases differ. Rendering code asks whether a release has it, and never compares versions.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Difference(pub(crate) usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Some releases print one text, and others another.
    Change,
    /// Releases differ in the plan they make from the same input, or in whether they can make it.
    Planning,
    /// Something is wrong in the newest Terraform's text.
    Fault,
}

/// How a difference is known. Where its two sides are known in different ways, this is the weaker way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evidence {
    ReleasedBinary,
    /// The release's renderer was built from source, and given the plan JSON of another release.
    SourceBuilt,
    Documents,
}

impl Evidence {
    /// Completes the sentence "It is known from …".
    pub fn in_words(self) -> &'static str {
        match self {
            Evidence::ReleasedBinary => "released binaries",
            Evidence::SourceBuilt => "a renderer built from source",
            Evidence::Documents => "documents",
        }
    }
}

/// Which releases are wrong: those with the difference, or those without it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wrong {
    With,
    Without,
}

pub(crate) struct Definition {
    pub name: &'static str,
    pub kind: Kind,
    pub evidence: Evidence,
    /// The releases that have it, as ranges like Rust's: `1.7.4..1.8.1`, `1.9.6..`, `..`; or empty for none.
    pub terraform: &'static str,
    pub opentofu: &'static str,
    /// The name of a corpus case that shows it, or `plans/NAME` for a plan in the table's tests.
    pub case: &'static str,
    /// What the releases that have it do.
    pub with: &'static str,
    /// What the other releases do.
    pub without: &'static str,
    pub wrong: Option<Wrong>,
    /// What a user of a release on the wrong side can do without upgrading.
    pub remedy: Option<&'static str>,
    /// The address of upstream's report of the wrong side.
    pub report: Option<&'static str>,
    /// The address of a report of the same symptom, whose cause may be another.
    pub related: Option<&'static str>,
}

/// Defines `DEFINITIONS`, a constant of [`Difference`] for each of them, and `END`, where the next list starts.
macro_rules! differences {
    (kind $kind:ident, from $first:expr; $(
        $constant:ident $name:literal $evidence:ident
        terraform $terraform:literal opentofu $opentofu:literal case $case:literal
        with $with:literal without $without:literal
        $(wrong $wrong:ident remedy $remedy:literal)? $(report $report:literal)? $(related $related:literal)?;
    )*) => {
        use super::definition::{Definition, Difference, Evidence, Kind};

        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Position { $($constant),* }

        impl Difference {
            $(pub const $constant: Self = Self($first + Position::$constant as usize);)*
        }

        pub(super) const END: usize = $first + DEFINITIONS.len();

        pub(super) const DEFINITIONS: &[Definition] = &[$(Definition {
            name: $name,
            kind: Kind::$kind,
            evidence: Evidence::$evidence,
            terraform: $terraform,
            opentofu: $opentofu,
            case: $case,
            with: $with,
            without: $without,
            wrong: optional!($(super::definition::Wrong::$wrong)?),
            remedy: optional!($($remedy)?),
            report: optional!($($report)?),
            related: optional!($($related)?),
        }),*];
    };
}

macro_rules! optional {
    () => {
        None
    };
    ($value:expr) => {
        Some($value)
    };
}
