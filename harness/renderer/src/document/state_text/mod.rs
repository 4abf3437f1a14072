//! The texts of a state. `show` prints its values as a plan does, and `output` has a printer of its own.

mod output;
mod show;

use planproof_plan::{ReadError, State};

use super::draft::Document;

/// The commands that print a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StateText {
    /// `show`, without a plan file.
    Show,
    /// `output`, without a name. It needs no schemas.
    Output,
}

impl Document<'_> {
    pub(super) fn write_state(&mut self, state: &State<'_>, text: StateText) -> Result<(), ReadError> {
        match text {
            StateText::Show => self.show(state)?,
            StateText::Output => self.list_outputs(state),
        }
        Ok(())
    }
}
