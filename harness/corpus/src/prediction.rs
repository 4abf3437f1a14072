//! What a release should do with a case, worked out without its binary.

use planproof_cases::{Case, Obstacle, PredictedPlan, Sections, predict_plan};
use planproof_releases::{Behaviour, Difference};
use planproof_renderer::{Settings, print_every_variant};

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
    let printed = predict_plan(case, behaviour).and_then(|predicted| {
        let in_colour = |colour| sections(&predicted, &case.id(), Settings::new(behaviour).coloured(colour));
        Ok(Texts { plain: in_colour(false)?, coloured: in_colour(true)? })
    });
    match printed {
        Ok(texts) => Prediction::Prints(texts),
        Err(Obstacle::Crash(cause)) => Prediction::Crashes(cause),
        Err(Obstacle::Inexpressible(reason)) => Prediction::Inexpressible(reason),
    }
}

fn sections(predicted: &PredictedPlan, id: &str, settings: Settings) -> Result<Vec<String>, Obstacle> {
    let variants = print_every_variant(&predicted.plan, &predicted.schemas, &settings);
    let section = |printed: planproof_renderer::Printed| match printed.crash {
        Some(crash) => Err(Obstacle::Crash(crash.cause)),
        None => Ok(Sections::of(&printed.text).get(id).to_owned()),
    };
    variants.map_err(|error| Obstacle::Inexpressible(error.to_string()))?.into_iter().map(section).collect()
}
