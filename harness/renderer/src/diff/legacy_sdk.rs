//! Keeps `""` apart from null in the faithful text, except in the attributes of a provider that may be built on the
//! legacy SDK, and so may not tell them apart itself.

use planproof_plan::Block;
use planproof_releases::Difference;

use crate::context::Context;

/// What a value inherits that decides whether its `""` may print as null.
#[derive(Clone, Copy, Default)]
pub(crate) struct LegacySdk {
    /// Whether the legacy SDK could have declared the whole resource.
    is_possible: bool,
    /// The fault by which a release has lost track of the schema in an enclosing value, and so suspects the legacy SDK.
    forgotten_by: Option<Difference>,
}

impl LegacySdk {
    pub fn of(schema: &Block, context: &Context) -> Self {
        // A real release never asks, and a large schema takes time to look through.
        let is_asked = [
            Difference::EMPTY_ATTRIBUTE_AS_NULL,
            Difference::EMPTY_STRING_BEFORE_UNKNOWN,
            Difference::EMPTY_SECRET_AS_NULL,
        ]
        .iter()
        .any(|fault| !context.has(*fault));
        LegacySdk { is_possible: is_asked && schema.fits_legacy_sdk(), forgotten_by: None }
    }

    #[must_use]
    pub fn forgotten_by(self, fault: Difference) -> Self {
        LegacySdk { forgotten_by: self.forgotten_by.or(Some(fault)), ..self }
    }

    /// Whether a `""` that a real release would take for null stays as it is.
    pub fn keeps_empty_string(self, is_attribute: bool, context: &Context) -> bool {
        let by_place =
            if is_attribute { Difference::EMPTY_ATTRIBUTE_AS_NULL } else { Difference::EMPTY_ELEMENT_AS_NULL };
        let means_unset = is_attribute && self.is_possible;
        !means_unset && !context.has(self.forgotten_by.unwrap_or(by_place))
    }
}
