//! What a release should do with a case, worked out without its binary.

use std::collections::HashMap;
use std::sync::LazyLock;

use planproof_cases::{Case, Lowered, Obstacle, Sections, lower};
use planproof_render::Release;
use planproof_render::internal::{Behaviour, Difference, Settings, print_every_variant};

use crate::listed_releases;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prediction {
    Prints(Texts),
    Crashes(Difference),
    /// No configuration makes this release plan the case.
    Inexpressible(String),
}

/// The case's own lines. There are several texts only where a release prints at random.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Texts {
    pub plain: Vec<String>,
    pub coloured: Vec<String>,
}

impl Texts {
    /// Plain and coloured.
    pub fn last(&self) -> [&str; 2] {
        [&self.plain, &self.coloured].map(|texts| texts.last().map_or("", String::as_str))
    }
}

pub fn predict(case: &Case, behaviour: Behaviour) -> Prediction {
    let printed = lower(case, behaviour).and_then(|lowered| {
        let in_colour = |colour| sections(&lowered, &case.id(), Settings::new(behaviour).coloured(colour));
        Ok(Texts { plain: in_colour(false)?, coloured: in_colour(true)? })
    });
    match printed {
        Ok(texts) => Prediction::Prints(texts),
        Err(Obstacle::Crash(cause)) => Prediction::Crashes(cause),
        Err(Obstacle::Inexpressible(reason)) => Prediction::Inexpressible(reason),
    }
}

/// [`Behaviour::of`], remembered for the listed releases.
pub fn behaviour_of(release: &Release) -> Behaviour {
    static LISTED: LazyLock<HashMap<Release, Behaviour>> =
        LazyLock::new(|| listed_releases().map(|release| (release.clone(), Behaviour::of(&release))).collect());
    LISTED.get(release).copied().unwrap_or_else(|| Behaviour::of(release))
}

fn sections(lowered: &Lowered, id: &str, settings: Settings) -> Result<Vec<String>, Obstacle> {
    let variants = print_every_variant(&lowered.plan, &lowered.schemas, &settings);
    let section = |printed: planproof_render::internal::Printed| match printed.crash {
        Some(crash) => Err(Obstacle::Crash(crash.cause)),
        None => Ok(Sections::of(&printed.text).get(id).to_owned()),
    };
    variants.map_err(|error| Obstacle::Inexpressible(error.to_string()))?.into_iter().map(section).collect()
}
