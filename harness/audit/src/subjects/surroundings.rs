//! Audits the text around the resources: the verdict, the legend and the summary.

use super::resources::is_listed;
use crate::auditor::Auditor;
use crate::flaw::Flaw;
use crate::message::message;
use crate::rules::{heading, summary};
use crate::text::Document;

pub fn audit(auditor: &mut Auditor<'_>, document: &Document<'_>) {
    let plan = auditor.plan;
    let listed = plan.resource_changes.iter().filter(|resource| is_listed(resource));
    let changes: Vec<_> = listed.map(|resource| &resource.change).collect();
    let mut flaws: Vec<_> = document.unreadable.iter().map(|span| Flaw::unreadable().at(*span)).collect();

    // The oldest modelled release prints nothing at all for a plan whose outputs stay as they are.
    let may_be_blank = !plan.output_changes.is_empty() && document.is_blank();
    if !document.has_plan() && !may_be_blank {
        flaws.push(Flaw::hidden_action(message!("no-plan", "the text has no plan in it")));
    } else if document.summaries.is_empty() && !document.changes.is_empty() {
        flaws.push(Flaw::hidden_action(message!(
            "no-summary",
            "the text has no summary of the plan, so it may be cut short"
        )));
    }
    // With no entry to contradict it, each missing resource is reported by itself.
    if let Some(span) = document.no_changes.filter(|_| !document.changes.is_empty() || !document.outputs.is_empty()) {
        flaws.push(
            Flaw::misstated_action(message!(
                "false-no-changes",
                "the text says that there are no changes, but it lists some"
            ))
            .at(span),
        );
    }
    for (span, symbol, meaning) in &document.legend {
        flaws.extend(heading::check_legend(symbol, meaning).map(|flaw| flaw.at(*span)));
    }
    for (span, line) in &document.summaries {
        let wrong_counts = summary::check(line, &changes, plan.action_invocations.len());
        flaws.extend(wrong_counts.into_iter().map(|flaw| flaw.at(*span)));
    }
    flaws.into_iter().for_each(|flaw| auditor.report_on_whole_plan(flaw));
}
