//! Internal to planproof: what a plan's text hides, misstates or leaks.
//!
//! The audit reads the text back and compares it with the plan. It does not use the renderer, so that it does not
//! share the renderer's blind spots. The two share only what `planproof-plan` has: the plan, its secrets, and a few
//! conventions.
//!
//! - `log` finds the printed plan in the log of a pipeline;
//! - `text` reads the printed plan into a tree of lines;
//! - `value` joins the plan's values with their marks and their schema;
//! - `subjects` finds the resource, output or action that each part of the text stands for;
//! - `compare` walks both trees, and notes each `flaw`: a place where a line and a value disagree;
//! - `rules` judge headings, counts and whatever else takes more than one value to judge;
//! - `auditor` turns flaws into findings that are safe to print.

mod auditor;
mod compare;
mod finding;
mod flaw;
mod log;
mod message;
mod rules;
mod subjects;
mod text;
mod value;

use planproof_display::without_colour;
use planproof_plan::secrets::{CaseOf, Secrets};
use planproof_plan::{Plan, Schemas, State};

use self::auditor::Auditor;
pub use self::finding::{Finding, Kind, Lines, Severity, WHOLE_PLAN};
pub use self::log::{AuditedLog, Hints, Refusal, audit_log};
pub use self::text::plain_text;

/// Compares `text` with the plan that it stands for. The text is what `show` printed; see also [`audit_log`].
///
/// Without a resource's schema the audit takes its arrays for lists or sets, and its `""` and null members for not set.
pub fn audit(plan: &Plan<'_>, schemas: Option<&Schemas>, text: &str) -> Vec<Finding> {
    audit_with(plan, schemas, &Secrets::of(plan, schemas), text)
}

/// Like [`audit`], for a plan that is a batch of unrelated cases. A secret of one case is no secret in another.
pub fn audit_strangers(plan: &Plan<'_>, schemas: Option<&Schemas>, text: &str, case_of: CaseOf) -> Vec<Finding> {
    audit_with(plan, schemas, &Secrets::of_strangers(plan, schemas, case_of), text)
}

/// Like [`audit`], with secrets that were already indexed. They may be those of a larger plan that `plan` is part of.
pub fn audit_with(plan: &Plan<'_>, schemas: Option<&Schemas>, secrets: &Secrets<'_>, text: &str) -> Vec<Finding> {
    let text = plain_text(text);
    let document = text::read(&text);
    let mut auditor = Auditor::new(plan, schemas, secrets, &text);
    subjects::audit_all(&mut auditor, &document);
    if auditor.text_hides_more && !auditor.withholds_values {
        // Whoever printed the text knew of a secret that the plan does not mark, and any value may be a copy of it.
        auditor = Auditor::new(plan, schemas, secrets, &text);
        auditor.withholds_values = true;
        subjects::audit_all(&mut auditor, &document);
    }
    auditor.into_findings()
}

/// Looks for secrets in `text`, which is what `show` printed for `state`. What cannot be read back is a finding too.
pub fn audit_state(state: &State<'_>, schemas: Option<&Schemas>, text: &str) -> Vec<Finding> {
    audit_for_secrets(state, schemas, text, subjects::state::audit_shown)
}

/// Looks for secrets in `text`, which is what `output` printed for `state`.
pub fn audit_outputs(state: &State<'_>, schemas: Option<&Schemas>, text: &str) -> Vec<Finding> {
    audit_for_secrets(state, schemas, text, subjects::state::audit_listed_outputs)
}

fn audit_for_secrets(
    state: &State<'_>,
    schemas: Option<&Schemas>,
    text: &str,
    audit: fn(&mut Auditor<'_>, &str),
) -> Vec<Finding> {
    let (secrets, text) = (Secrets::of(&state.unchanged, schemas), without_colour(text));
    let mut auditor = Auditor::new(&state.unchanged, schemas, &secrets, &text);
    audit(&mut auditor, &text);
    auditor.into_findings()
}
