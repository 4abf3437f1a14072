//! The generated scenarios: each feature of the lifecycle with each other one, and with each option of `plan`.
//!
//! A process costs more than a resource, so each scenario holds many situations, a module each. Situations share one
//! only if they need the same of a release and of the whole plan.

mod batch;
mod feature;
mod situation;

use std::collections::BTreeMap;

use itertools::Itertools;

use self::batch::Batch;
use self::feature::{Feature, Mode};
use self::situation::Situation;

pub const FOLDER: &str = "scenarios/generated";

const SITUATIONS_IN_A_SCENARIO: usize = 22;

/// The text of each file, by its path in the corpus.
pub fn generate() -> BTreeMap<String, String> {
    let pairs = Feature::ALL.iter().tuple_combinations().map(|(one, other)| (vec![*one, *other], Mode::Normal));
    let alone = Feature::ALL.iter().map(|feature| vec![*feature]).cartesian_product(Mode::OTHERS);
    let situations =
        pairs.chain(alone).enumerate().map(|(number, (features, mode))| Situation { features, mode, number });

    let mut files = BTreeMap::new();
    for (family, situations) in situations.into_group_map_by(Situation::family) {
        let count = situations.len().div_ceil(SITUATIONS_IN_A_SCENARIO);
        for (number, situations) in (1..).zip(situations.chunks(situations.len().div_ceil(count))) {
            let name = if count == 1 { family.clone() } else { format!("{family}-{number}") };
            // A crash in the middle of an apply would hide the other situations, and leave any of them half done.
            let (crashing, others): (Vec<_>, Vec<_>) = situations.iter().cloned().partition(Situation::has_idle_check);
            for (name, batch) in [(format!("{name}-idle-check"), crashing), (name, others)] {
                let written = Some(&batch).filter(|it| !it.is_empty()).into_iter().flat_map(|it| Batch(it).files());
                files.extend(written.map(|(path, text)| (format!("{FOLDER}/{name}/{path}"), text)));
            }
        }
    }
    files
}
