//! The comparisons that failed in a cell, whether it lists them or has only its outcome.

use itertools::Itertools;
use planproof_display::without_colour;

use crate::mismatch::{MismatchKind, Site};
use crate::model::{Cell, Outcome};

/// A view of one [`Mismatch`](crate::Mismatch), or of the outcome of a cell that lists none.
#[derive(Clone, Copy, PartialEq)]
pub struct Comparison<'r> {
    pub kind: MismatchKind,
    pub message: &'r str,
    pub detail: &'r str,
    /// What was expected and what was printed, if they differ.
    pub texts: Option<[&'r str; 2]>,
    /// What a viewer printed, as far as it shows the mismatch.
    pub shown: &'r str,
    pub is_surrounding: bool,
    pub site: Option<&'r Site>,
}

impl Cell {
    /// Each comparison that failed, once.
    pub(crate) fn comparisons(&self) -> Vec<Comparison<'_>> {
        let comparison = |message, texts: Option<[_; 2]>, is_surrounding| Comparison {
            kind: MismatchKind::Other,
            detail: "",
            shown: "",
            message,
            texts: texts.filter(|[expected, printed]| expected != printed),
            is_surrounding,
            site: None,
        };
        match &self.outcome {
            Outcome::Unexplained { message, expected } if self.mismatches.is_empty() => {
                vec![comparison(message, expected.as_deref().zip(self.text.as_deref()).map(Into::into), false)]
            }
            Outcome::Unexplained { .. } => {
                let all = self.mismatches.iter().map(|mismatch| {
                    let texts = mismatch.texts.as_ref().map(|texts| texts.each_ref().map(String::as_str));
                    let (kind, detail) = (mismatch.kind, &mismatch.detail);
                    Comparison {
                        kind,
                        detail,
                        shown: &mismatch.shown,
                        site: mismatch.site.as_ref(),
                        ..comparison(&mismatch.message, texts, mismatch.surrounding)
                    }
                });
                all.unique_by(|it| (it.texts.ok_or((it.message, it.detail)), it.site)).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The comparisons that are worth reading: a plain text is left out if its coloured text shows the same.
    pub(crate) fn distinct_comparisons(&self) -> Vec<Comparison<'_>> {
        let all = self.comparisons();
        let is_repeated = |plain: [&str; 2]| {
            let mut others = all.iter().filter_map(|other| other.texts).filter(|&other| other != plain);
            others.any(|coloured| coloured.map(without_colour) == plain)
        };
        all.iter().filter(|comparison| !comparison.texts.is_some_and(is_repeated)).copied().collect()
    }
}
