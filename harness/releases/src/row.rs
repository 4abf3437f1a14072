//! The earlier interface to the table. It goes when its last caller has moved to [`crate::Side`].

use crate::table::{Difference, Kind};

pub struct Row {
    pub name: &'static str,
    pub kind: Kind,
    pub sentence: &'static str,
    pub case: &'static str,
    difference: Difference,
}

impl Difference {
    pub fn row(self) -> Row {
        let (name, kind, case) = (self.name(), self.kind(), self.case());
        Row { name, kind, sentence: self.present().sentence(), case, difference: self }
    }
}

impl Row {
    pub fn releases_in_words(&self) -> String {
        self.difference.present().releases_in_words()
    }

    pub fn other_releases_in_words(&self) -> String {
        self.difference.absent().releases_in_words()
    }
}
