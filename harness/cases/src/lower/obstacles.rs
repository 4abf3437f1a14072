//! What keeps a release from making a plan of a case.

use planproof_render::internal::{Behaviour, Difference};

use crate::Case;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Crash(Difference),
    Inexpressible(String),
}

pub(super) fn check(_case: &Case, _behaviour: Behaviour) -> Result<(), Obstacle> {
    Ok(())
}
