//! Everything besides the plan and its schemas that the text depends on.

use planproof_releases::Behaviour;

use crate::options::{Mode, Options};

/// The width that real binaries use when standard output is not a terminal.
const PIPE_WIDTH: usize = 78;

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub behaviour: Behaviour,
    pub mode: Mode,
    pub colour: bool,
    pub width: usize,
    pub in_automation: bool,
    /// Whether planning failed, if the caller knows.
    pub errored: Option<bool>,
}

impl Options {
    pub(crate) fn settings(&self, behaviour: Behaviour) -> Settings {
        let Options { mode, color: colour, in_automation, errored, .. } = *self;
        Settings { behaviour, mode, colour, width: self.width.unwrap_or(PIPE_WIDTH), in_automation, errored }
    }
}

impl Settings {
    /// A normal plan, printed without colour to a pipe.
    pub fn new(behaviour: Behaviour) -> Self {
        Settings {
            behaviour,
            mode: Mode::Normal,
            colour: false,
            width: PIPE_WIDTH,
            in_automation: false,
            errored: None,
        }
    }

    #[must_use]
    pub fn coloured(self, colour: bool) -> Self {
        Settings { colour, ..self }
    }
}
