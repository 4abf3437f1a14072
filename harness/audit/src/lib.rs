//! Internal to planproof: what a plan's text hides, misstates or leaks.
//!
//! The audit shares no logic with the renderer, so that it does not share its blind spots:
//!
//! - `text` reads the printed plan back into a tree of lines;
//! - `held` joins the plan's values with their marks and schema;
//! - `subject` finds the resource, output or action that each part of the text stands for;
//! - `compare` walks both trees, and notes where a line and a value disagree;
//! - `rules` judge what takes more than one value to judge.

mod compare;
mod finding;
mod held;
mod rules;
mod subject;
mod text;

use planproof_plan::{Plan, Schemas};

pub use finding::{Finding, Kind};

/// Holds `plain_text`, which is what `show -no-color` printed, against the plan that it stands for.
///
/// Without a resource's schema the audit takes its arrays for lists, and its `""` and null members for not set.
pub fn audit(plan: &Plan<'_>, schemas: Option<&Schemas>, plain_text: &str) -> Vec<Finding> {
    let mut findings = subject::audit_document(plan, schemas, &text::read(plain_text));
    rules::secrets::scrub(&mut findings, plan, schemas);
    findings
}
