//! Keeps `""` apart from null, except in the attributes of a provider that may not tell them apart itself.

use planproof_plan::Block;

use crate::context::Context;
use planproof_releases::Difference;

/// What a position inherits that bears on whether its `""` may print as null.
#[derive(Clone, Copy, Default)]
pub(crate) struct Blanking {
    /// Whether the whole resource could be the legacy SDK's.
    is_legacy: bool,
    /// The fault by which an enclosing value has forgotten that it is not.
    forgotten_by: Option<Difference>,
}

impl Blanking {
    pub fn under(schema: &Block, context: &Context) -> Self {
        // A real release never asks, and a large schema takes time to look through.
        let is_asked = [
            Difference::EMPTY_ATTRIBUTE_AS_NULL,
            Difference::EMPTY_STRING_BEFORE_UNKNOWN,
            Difference::EMPTY_SECRET_AS_NULL,
        ]
        .iter()
        .any(|fault| !context.has(*fault));
        Blanking { is_legacy: is_asked && schema.fits_legacy_sdk(), forgotten_by: None }
    }

    #[must_use]
    pub fn forgotten_by(self, fault: Difference) -> Self {
        Blanking { forgotten_by: self.forgotten_by.or(Some(fault)), ..self }
    }

    /// Whether a `""` that a real release would take for null stays as it is.
    pub fn is_mended(self, is_attribute: bool, context: &Context) -> bool {
        let by_place =
            if is_attribute { Difference::EMPTY_ATTRIBUTE_AS_NULL } else { Difference::EMPTY_ELEMENT_AS_NULL };
        let means_unset = is_attribute && self.is_legacy;
        !means_unset && !context.has(self.forgotten_by.unwrap_or(by_place))
    }
}
