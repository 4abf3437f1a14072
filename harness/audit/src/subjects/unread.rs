//! Searches for secrets in every line that was not read back as a true part of the plan.
//!
//! `plan` prints each resource's ID as it refreshes it, a provider's warning may quote anything, and a resource that
//! cannot be read may still be read by a person.

use crate::auditor::{Auditor, Passage, Reading};
use crate::finding::{Kind, WHOLE_PLAN};
use crate::flaw::Flaw;
use crate::message::message;
use crate::text::Span;

pub fn search_unread_lines(auditor: &mut Auditor<'_>) {
    if auditor.secrets.owners().is_empty() {
        return;
    }
    let (text, mut passages) = (auditor.text, std::mem::take(&mut auditor.passages));
    passages.sort_by_key(|passage| passage.span.start);
    let mut done = 0;
    for (index, passage) in passages.iter().enumerate() {
        search_around(auditor, Span { start: done, end: passage.span.start.max(done) });
        let mut span = passage.span;
        if passage.reading == Reading::BrokenOff {
            let next = passages.get(index + 1).map_or(text.len(), |next| next.span.start).max(span.end);
            span.end = text[span.end..next].find("\n    }").map_or(next, |length| span.end + length);
        }
        search_within(auditor, passage, span);
        done = done.max(span.end);
    }
    search_around(auditor, Span { start: done, end: text.len() });
}

fn search_around(auditor: &mut Auditor<'_>, span: Span) {
    let (secrets, text) = (auditor.secrets.at(WHOLE_PLAN), auditor.text);
    let Some(anywhere) = secrets.copy_within(&text[span.start..span.end]) else { return };
    let leaks = lines(text, span).filter_map(|(span, line)| Some((span, secrets.copy_within(line)?)));
    let mut leaks: Vec<_> = leaks.collect();
    // A secret may be spread over several lines.
    leaks.extend(leaks.is_empty().then_some((span, anywhere)));
    for (span, owner) in leaks {
        if owner.is_suspicion() {
            auditor.report_on_whole_plan(Flaw::unsearched().at(span));
            continue;
        }
        let owner = &owner.address;
        let message = message!(
            "copy-around-plan",
            "a line around the plan shows a value that is marked sensitive in {owner}",
            owner
        );
        auditor.report_on_whole_plan(Flaw::new(Kind::SecretShown, message).at(span));
    }
}

fn search_within(auditor: &mut Auditor<'_>, passage: &Passage, span: Span) {
    let is_unread = |line: &str| match passage.reading {
        Reading::Elsewhere => false,
        // The comparison passes over comments.
        Reading::True => {
            line.starts_with("      ") && line.trim_start().starts_with("# ") && !line.ends_with("hidden)")
        }
        // The comments above a resource have rules of their own.
        Reading::False | Reading::BrokenOff => passage.subject.is_none() || !line.starts_with("  # "),
    };
    let is_reported = |line: &Span| passage.leaks.iter().any(|leak| leak.start < line.end && line.start < leak.end);
    let secrets = auditor.secrets.at(&passage.address);
    let leak = |(span, line): (Span, &str)| {
        let owner = secrets.copy_within(line).filter(|_| !is_reported(&span))?;
        if owner.is_suspicion() {
            return Some(Flaw::unsearched().at(span));
        }
        let owner = &owner.address;
        let message =
            message!("copy-in-stray-line", "a line in it shows a value that is marked sensitive in {owner}", owner);
        Some(Flaw::new(Kind::SecretShown, message).at(span))
    };
    let flaws: Vec<_> = lines(auditor.text, span).filter(|(_, line)| is_unread(line)).filter_map(leak).collect();
    if !flaws.is_empty() {
        auditor.report(passage.subject.clone(), &passage.address, Some(span), flaws);
    }
}

fn lines(text: &str, span: Span) -> impl Iterator<Item = (Span, &str)> {
    text[span.start..span.end].split('\n').scan(span.start, |start, line| {
        let span = Span { start: *start, end: *start + line.len() };
        *start = span.end + 1;
        Some((span, line))
    })
}
