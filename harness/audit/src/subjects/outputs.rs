//! Audits the lines under "Changes to Outputs".

use std::collections::HashMap;

use planproof_plan::Subject;

use super::resources::expect_update_shown;
use crate::auditor::Auditor;
use crate::compare::Comparison;
use crate::flaw::Flaw;
use crate::text::Document;
use crate::value::{self, Layout, Pair};

pub fn audit(auditor: &mut Auditor<'_>, document: &Document<'_>) {
    if let Some(span) = document.unreadable_output {
        return auditor.report(None, "output", Some(span), vec![Flaw::unreadable()]);
    }
    let changes = &auditor.plan.output_changes;
    let mut lines = HashMap::new();
    for line in &document.outputs {
        let name = line.name().unwrap_or_default();
        if !changes.contains_key(name) || lines.insert(name, line).is_some() {
            auditor.report(None, &format!("output.{name}"), Some(line.span), vec![Flaw::not_in_plan()]);
        }
    }
    for (name, change) in changes {
        let (address, line) = (format!("output.{name}"), lines.get(name.as_str()).copied());
        let (old, new) = value::sides(change, Layout::DYNAMIC);
        let comparison = Comparison::new(auditor, &address);
        let flaws = comparison.output(line, Pair { old: Some(&old), new: Some(&new) }).flaws;
        let flaws = expect_update_shown(change, line.is_some(), flaws);
        auditor.report(Some(Subject::Output(name.clone())), &address, line.map(|line| line.span), flaws);
    }
}
