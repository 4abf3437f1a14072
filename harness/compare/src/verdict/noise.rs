//! What differs between two plans by one tool, such as `plantimestamp()`, and so says nothing about releases.

use std::collections::BTreeSet;

use anyhow::Result;

use super::changes::{self, Place};
use super::side::Side;
use crate::configuration::Configuration;
use crate::planning::Planner;

#[derive(Default)]
pub struct Noise {
    pub places: BTreeSet<Place>,
    pub lines: BTreeSet<String>,
}

impl Noise {
    /// Plans once more with each side's tool.
    pub fn measure(planner: &Planner<'_>, configuration: &Configuration, sides: &[Side<'_>]) -> Result<Noise> {
        let mut noise = Noise::default();
        for first in sides {
            let mut again = planner.plan(configuration, first.attempt.candidate)?;
            // If this plan fails, no noise is known, and every difference is reported.
            let Some(second) = Side::of(&again).transpose()? else { continue };
            let varying = changes::between(first, &second);
            if varying.is_empty() {
                continue;
            }
            noise.places.extend(varying.into_iter().map(|gap| gap.place));
            again.show_text()?;
            if let Some((text, repeated)) =
                first.planned.text.as_ref().zip(again.outcome.ok().and_then(|planned| planned.text))
            {
                let repeated: BTreeSet<&str> = repeated.lines().collect();
                noise.lines.extend(text.lines().filter(|line| !repeated.contains(line)).map(str::to_owned));
            }
        }
        Ok(noise)
    }
}
