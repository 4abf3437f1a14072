//! What the file says about one run.

use std::collections::{BTreeMap, BTreeSet};

use planproof_display::visible;

use crate::occurrence::{Listed, Occurrence};

#[derive(Debug, Default)]
pub struct Review {
    pub(crate) accepted: BTreeSet<Occurrence>,
    /// What the file lists, the run looked at, and no longer happens.
    pub gone: Vec<Listed>,
    /// Whether the file was rewritten, in which case it no longer lists what is gone.
    pub is_written: bool,
}

impl Review {
    /// Whether the file accepts this one of the occurrences that the run found.
    pub fn accepts(&self, occurrence: &Occurrence) -> bool {
        self.accepted.contains(occurrence)
    }

    /// One sentence for each entry that no longer happens at some of its places, safe for a terminal.
    pub fn gone_in_words(&self) -> Vec<String> {
        let mut places: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
        for Listed { what, place, .. } in &self.gone {
            places.entry(what).or_default().push(place);
        }
        let remedy = if self.is_written { "it was removed from the file" } else { "--accept removes it from the file" };
        let sentence = |(what, places): (&str, Vec<&str>)| {
            let others = if places.len() > 1 { format!(" and {} more", places.len() - 1) } else { String::new() };
            let title = what.lines().next().unwrap_or_default();
            format!("accepted, but no longer happens at {}{others}: {} ({remedy})", visible(places[0]), visible(title))
        };
        places.into_iter().map(sentence).collect()
    }
}
