//! Audits the texts of a state for secrets. Nobody approves them, so a value that they misstate is no finding.

use std::collections::HashSet;

use planproof_plan::{Change, Json, Subject};

use super::pairing::pair_up;
use crate::auditor::Auditor;
use crate::compare::Comparison;
use crate::finding::Kind;
use crate::flaw::Flaw;
use crate::message::message;
use crate::text::{Span, read_listed_outputs, read_shown_state};
use crate::value::{Layout, Pair, PlanValue};

/// The address of a finding that is about no one object or output.
const WHOLE_STATE: &str = "state";

/// `text` is what `show` printed.
pub fn audit_shown(auditor: &mut Auditor<'_>, text: &str) {
    let (plan, shown) = (auditor.plan, read_shown_state(text));
    let mut searched = shown.other_lines;
    let pairs = pair_up(auditor, plan.resource_changes.iter().enumerate(), &shown.objects);
    let paired: HashSet<_> = pairs.iter().filter_map(|(_, _, entry)| Some((*entry)?.span.start)).collect();
    searched.extend(shown.objects.iter().map(|entry| entry.span).filter(|span| !paired.contains(&span.start)));
    for (index, resource, entry) in pairs {
        let address = &resource.address;
        let Some(entry) = entry else {
            auditor.report(Some(Subject::Change(index)), address, None, vec![Flaw::unreadable()]);
            continue;
        };
        let stored = value_of(&resource.change, Layout::of(resource.schema_key(), auditor.schemas));
        let compare = |body| Comparison::new(auditor, address).body(body, Pair::both(Some(&stored)));
        let mut flaws = leaks(auditor, address, text, entry.span, entry.body.as_ref().map(|body| compare(body).flaws));
        if auditor.secrets.at(address).address_without_copies(entry.address) != entry.address {
            flaws.push(
                Flaw::new(Kind::SecretShown, message!("copy-in-address", "its address shows a sensitive value"))
                    .at(entry.head),
            );
        }
        auditor.report(Some(Subject::Change(index)), address, Some(entry.span), flaws);
    }
    for (name, span, line) in &shown.outputs {
        let Some(output) = plan.output_changes.get(*name) else {
            searched.push(*span);
            continue;
        };
        let (address, stored) = (format!("output.{name}"), value_of(output, Layout::DYNAMIC));
        let comparison = Comparison::new(auditor, &address);
        let compared = line.as_ref().map(|line| comparison.output(Some(line), Pair::both(Some(&stored))).flaws);
        let flaws = leaks(auditor, &address, text, *span, compared);
        auditor.report(Some(Subject::Output((*name).to_owned())), &address, Some(*span), flaws);
    }
    for span in searched {
        auditor.report(None, WHOLE_STATE, Some(span), copy_in(auditor, WHOLE_STATE, text, span));
    }
}

/// `text` is what `output` printed.
pub fn audit_listed_outputs(auditor: &mut Auditor<'_>, text: &str) {
    for (name, span) in read_listed_outputs(text) {
        let address = name.map_or(WHOLE_STATE.to_owned(), |name| format!("output.{name}"));
        let output = name.and_then(|name| auditor.plan.output_changes.get_key_value(name));
        let is_concealed = ["<sensitive", "(sensitive"].iter().any(|start| text[span.start..].starts_with(start));
        let flaws = if !is_concealed && output.is_some_and(|(_, output)| output.after_sensitive.is_true()) {
            vec![Flaw::new(
                Kind::SecretShown,
                message!("marked-value", "the output is sensitive, but the text shows it in clear"),
            )]
        } else {
            copy_in(auditor, &address, text, span)
        };
        auditor.report(output.map(|(name, _)| Subject::Output(name.clone())), &address, Some(span), flaws);
    }
}

fn value_of<'a>(unchanged: &'a Change<'a>, layout: Layout<'a>) -> PlanValue<'a> {
    PlanValue::whole(&unchanged.after, &Json::Null, &unchanged.after_sensitive, layout)
}

/// The leaks among the flaws of a comparison. Where that could not follow the text, the text is searched as well.
fn leaks(auditor: &Auditor<'_>, address: &str, text: &str, span: Span, compared: Option<Vec<Flaw>>) -> Vec<Flaw> {
    let Some(mut flaws) = compared else {
        return copy_in(auditor, address, text, span).into_iter().chain([Flaw::unreadable()]).collect();
    };
    let has_mismatch = flaws.iter().any(Flaw::is_mismatch);
    flaws.retain(|flaw| flaw.kind == Kind::SecretShown);
    if has_mismatch && flaws.is_empty() { copy_in(auditor, address, text, span) } else { flaws }
}

fn copy_in(auditor: &Auditor<'_>, address: &str, text: &str, span: Span) -> Vec<Flaw> {
    let Some(owner) = auditor.secrets.at(address).copy_within(&text[span.start..span.end]) else { return Vec::new() };
    let owner = &owner.address;
    vec![Flaw::new(
        Kind::SecretShown,
        message!("copy", "the text shows a value that is marked sensitive in {owner}", owner),
    )]
}
