//! The table of differences between releases. It is written as four lists, which are numbered one after another.

#[macro_use]
mod definition;

mod faults;
mod opentofu;
mod planning;
mod terraform;

use std::fmt;

pub(crate) use self::definition::{Definition, Wrong};
pub use self::definition::{Difference, Evidence, Kind};

const LISTS: [&[Definition]; 4] =
    [terraform::DEFINITIONS, planning::DEFINITIONS, opentofu::DEFINITIONS, faults::DEFINITIONS];

impl Difference {
    pub(crate) const COUNT: usize = faults::END;

    pub fn all() -> impl DoubleEndedIterator<Item = Difference> {
        (0..Difference::COUNT).map(Difference)
    }

    /// The difference that has this name in JSON output and in the docs.
    pub fn named(name: &str) -> Option<Difference> {
        Difference::all().find(|difference| difference.name() == name)
    }

    pub fn name(self) -> &'static str {
        self.definition().name
    }

    pub fn kind(self) -> Kind {
        self.definition().kind
    }

    pub fn evidence(self) -> Evidence {
        self.definition().evidence
    }

    /// The name of a corpus case that shows this difference. Where only a release without a binary could make the
    /// plan, it is `plans/NAME`, a plan that is written out in the table's tests.
    pub fn case(self) -> &'static str {
        self.definition().case
    }

    pub(crate) fn definition(self) -> &'static Definition {
        LISTS.into_iter().flatten().nth(self.0).expect("only the table makes a `Difference`")
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name())
    }
}

impl fmt::Debug for Difference {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}
