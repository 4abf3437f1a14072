//! What a value inherits from the values around it while it is laid out.

use super::tree::{Form, Value};
use crate::diff::tree::{Diff, Edit};

#[derive(Clone, Copy, Default)]
pub(crate) struct Surroundings {
    /// How many brackets are open around the value.
    pub depth: usize,
    /// Whether unchanged members are shown instead of counted.
    pub shows_unchanged: bool,
    /// Whether a deleted value goes without `-> null`.
    pub omits_null: bool,
    pub marker: Marker,
}

/// Whether this one value gets `# forces replacement`. Its children decide afresh.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Marker {
    #[default]
    ByOwnPath,
    Always,
    Never,
}

impl Surroundings {
    pub(super) fn child(self) -> Self {
        Surroundings { depth: self.depth + 1, marker: Marker::ByOwnPath, ..self }
    }

    pub(super) fn showing_unchanged_if(self, condition: bool) -> Self {
        Surroundings { shows_unchanged: self.shows_unchanged || condition, ..self }
    }

    pub(super) fn omitting_null(self, omits_null: bool) -> Self {
        Surroundings { omits_null, ..self }
    }

    pub(super) fn marked_if(self, is_marked: bool) -> Self {
        Surroundings { marker: if is_marked { Marker::Always } else { Marker::ByOwnPath }, ..self }
    }

    pub(super) fn hides(self, diff: &Diff<'_>) -> bool {
        diff.edit == Edit::Keep && !self.shows_unchanged
    }

    /// The value of `diff` in the given form, followed by the marker and the `-> null` that are due here.
    pub(super) fn show<'a>(self, diff: &Diff<'_>, form: Form<'a>) -> Value<'a> {
        Value {
            edit: diff.edit,
            form,
            forces_replacement: diff.replaces,
            has_marker: self.marker == Marker::Always || self.marker == Marker::ByOwnPath && diff.replaces,
            ends_in_null: diff.edit == Edit::Delete && !self.omits_null,
        }
    }
}
