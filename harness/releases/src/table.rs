//! The shape of the table of differences. Its rows are in `changes.rs` and `faults.rs`.

use std::fmt;
use std::ops::Range;

use semver::Version;

use crate::changes::CHANGES;
use crate::faults::FAULTS;
use crate::{Product, Release};

/// A row of the table, by position. Rendering code asks whether a release has it, and never compares versions.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Difference(pub(crate) usize);

pub struct Row {
    pub name: &'static str,
    pub kind: Kind,
    /// What the releases that have this row do.
    pub sentence: &'static str,
    /// The releases that have it, as ranges like Rust's: `1.7.4..1.8.1`, `1.9.6..`, `..`; or empty for none.
    pub terraform: &'static str,
    pub opentofu: &'static str,
    pub evidence: Evidence,
    /// The name of a corpus case that shows it.
    pub case: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Some releases print one text, and others another.
    Change,
    /// Releases differ in the plan they make from the same input, or in whether they can make it.
    Planning,
    /// Something wrong in the newest Terraform's text, which `faithful` lacks.
    Fault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evidence {
    /// Real binaries showed every behaviour that the row tells apart.
    Confirmed,
    /// No binary on one side of the difference has been run.
    Documented,
}

/// Defines the list `$list`, and a constant of [`Difference`] for each of its rows.
macro_rules! rows {
    ($list:ident from $first:expr; $($constant:ident $name:literal $kind:ident $evidence:ident
        terraform $terraform:literal opentofu $opentofu:literal case $case:literal $sentence:literal;)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Position { $($constant),* }

        impl $crate::Difference {
            $(pub const $constant: Self = Self($first + Position::$constant as usize);)*
        }

        pub(crate) const $list: &[$crate::Row] = &[$($crate::Row {
            name: $name,
            kind: $crate::Kind::$kind,
            sentence: $sentence,
            terraform: $terraform,
            opentofu: $opentofu,
            evidence: $crate::Evidence::$evidence,
            case: $case,
        }),*];
    };
}

const OPEN_END: Version = Version::new(u64::MAX, 0, 0);

impl Difference {
    pub fn all() -> impl DoubleEndedIterator<Item = Difference> {
        (0..CHANGES.len() + FAULTS.len()).map(Difference)
    }

    pub fn row(self) -> &'static Row {
        CHANGES.get(self.0).unwrap_or_else(|| &FAULTS[self.0 - CHANGES.len()])
    }
}

impl Row {
    pub fn applies_to(&self, release: &Release) -> bool {
        let version = release.final_version().min(Release::newest(release.product()).final_version());
        self.ranges(release.product()).any(|range| range.contains(&version))
    }

    /// The releases that have this row, in words: `1.9.0–1.9.5, OpenTofu 1.9.0+`.
    pub fn releases_in_words(&self) -> String {
        let in_words = |product| self.ranges(product).map(move |range| range_in_words(product, &range));
        in_words(Product::Terraform).chain(in_words(Product::OpenTofu)).collect::<Vec<_>>().join(", ")
    }

    /// The releases that lack this row, in the same form.
    pub fn other_releases_in_words(&self) -> String {
        let gaps = |product: Product| {
            let starts = [product.first_modelled()].into_iter().chain(self.ranges(product).map(|range| range.end));
            let ends = self.ranges(product).map(|range| range.start).chain([OPEN_END]);
            starts
                .zip(ends)
                .filter(|(start, end)| start < end)
                .map(move |(start, end)| range_in_words(product, &(start..end)))
        };
        gaps(Product::Terraform).chain(gaps(Product::OpenTofu)).collect::<Vec<_>>().join(", ")
    }

    fn ranges(&self, product: Product) -> impl Iterator<Item = Range<Version>> {
        let ranges = if product == Product::Terraform { self.terraform } else { self.opentofu };
        ranges.split_whitespace().map(move |range| {
            let (start, end) = range.split_once("..").expect("the table's ranges hold `..`");
            let bound = |text: &str| (!text.is_empty()).then(|| text.parse().expect("the table holds valid versions"));
            bound(start).unwrap_or(product.first_modelled())..bound(end).unwrap_or(OPEN_END)
        })
    }
}

fn range_in_words(product: Product, Range { start, end }: &Range<Version>) -> String {
    let prefix = if product == Product::OpenTofu { "OpenTofu " } else { "" };
    match end.patch {
        _ if *end == OPEN_END => format!("{prefix}{start}+"),
        0 => format!("{prefix}{start}–{}.{}.x", end.major, end.minor - 1),
        patch => format!("{prefix}{start}–{}.{}.{}", end.major, end.minor, patch - 1),
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.row().name)
    }
}

impl fmt::Debug for Difference {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}
