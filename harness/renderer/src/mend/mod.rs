//! What `faithful` prints in place of each fault in `release/faults.rs`.
//!
//! A mend must change the text only where the audit would object to it, so each is as narrow as its fault.

mod absent;
mod empty_string;
mod markers;
mod remarks;
mod schema_secrets;
mod secrets;
mod strings;
mod tree;

use planproof_plan::{Block, Change, ResourceChange};

pub(crate) use self::empty_string::Blanking;
pub(crate) use self::remarks::import_id;
pub(crate) use self::secrets::conceal_copies;
pub(crate) use self::strings::{heredoc_misleads, json_misleads};
use crate::diff::Diff;
use crate::text::Printer;

/// Mends a resource's finished diff, and returns the comments to add above it.
pub(crate) fn resource(
    printer: &Printer<'_>,
    body: &mut Diff<'_>,
    resource: &ResourceChange<'_>,
    schema: &Block,
) -> Vec<String> {
    let change = &resource.change;
    conceal_copies(printer, body, change, Some(schema), change.importing.is_some());
    let unmarked = markers::add_missing(printer, body, resource);
    let reasons = unmarked.into_iter().map(|attribute| remarks::forces_replacement(printer, attribute));
    reasons.chain(remarks::empty_update(printer, change, body).map(str::to_owned)).collect()
}

/// Mends an output's finished diff. If it returns a comment, the output is listed as updated below that comment.
pub(crate) fn output(printer: &Printer<'_>, diff: &mut Diff<'_>, change: &Change<'_>) -> Option<&'static str> {
    conceal_copies(printer, diff, change, None, false);
    remarks::hidden_output(printer, change, diff)
}
