//! What one audit works on, and the findings that it has so far. Here a flaw gets its address and loses any secret.

use std::cell::OnceCell;
use std::collections::HashMap;

use planproof_plan::secrets::{Secrets, SecretsAt};
use planproof_plan::{Plan, Schemas, Step, Subject};

use crate::finding::{Finding, Kind, Lines, WHOLE_PLAN};
use crate::flaw::Flaw;
use crate::rules::controls;
use crate::text::Span;

pub struct Auditor<'a> {
    pub plan: &'a Plan<'a>,
    pub schemas: Option<&'a Schemas>,
    pub secrets: &'a Secrets<'a>,
    /// Whether any value may be a secret that nothing marks, so that findings quote none.
    pub withholds_values: bool,
    /// Whether the text may have hidden a value that nothing marks.
    pub text_hides_more: bool,
    pub text: &'a str,
    /// The parts of the text that stand for something. They are kept only if there are secrets to search them for.
    pub passages: Vec<Passage>,
    line_ends: OnceCell<Vec<usize>>,
    findings: Vec<Finding>,
}

/// The lines of one resource, action or output.
pub struct Passage {
    pub span: Span,
    pub subject: Option<Subject>,
    pub address: String,
    pub reading: Reading,
    /// Where in it a secret is already reported.
    pub leaks: Vec<Span>,
}

/// How the reading of a passage went.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reading {
    True,
    /// It disagrees with the plan, so it may show values that the comparison did not look at.
    False,
    /// It cannot be read, and may go on after its span.
    BrokenOff,
    /// It is audited by itself.
    Elsewhere,
}

impl<'a> Auditor<'a> {
    pub fn new(plan: &'a Plan<'a>, schemas: Option<&'a Schemas>, secrets: &'a Secrets<'a>, text: &'a str) -> Self {
        Auditor {
            plan,
            schemas,
            secrets,
            withholds_values: !secrets.is_complete(),
            text_hides_more: false,
            text,
            passages: Vec::new(),
            line_ends: OnceCell::new(),
            findings: Vec::new(),
        }
    }

    /// Reports the flaws of one resource, action or output. `entry` is where the text has it.
    pub fn report(&mut self, subject: Option<Subject>, address: &str, entry: Option<Span>, flaws: Vec<Flaw>) {
        if let Some(span) = entry.filter(|_| address != WHOLE_PLAN && !self.secrets.owners().is_empty()) {
            let reading = match flaws.iter().any(Flaw::is_mismatch) {
                _ if flaws.iter().any(|flaw| flaw.message.rule == "unreadable") => Reading::BrokenOff,
                true => Reading::False,
                false => Reading::True,
            };
            let leaks =
                flaws.iter().filter(|flaw| flaw.kind == Kind::SecretShown).filter_map(|flaw| flaw.span).collect();
            self.passages.push(Passage { span, subject: subject.clone(), address: address.to_owned(), reading, leaks });
        }
        if flaws.is_empty() {
            return;
        }
        self.text_hides_more |= flaws.iter().any(|flaw| self.may_be_about_hidden_value(flaw, entry));
        let (secrets, withholds_values) = (self.secrets.at(address), self.withholds_values);
        let safe = |text: &str| controls::escape(&secrets.redact(text));
        let address = safe(&secrets.address_without_copies(address));
        let has_copies = flaws.iter().any(|flaw| flaw.kind == Kind::SecretShown);
        let is_secret_key = |key: &str| {
            withholds_values
                || secrets.is_own_sensitive_key(key)
                || secrets.is_own_sensitive_value(key)
                || has_copies && secrets.is_sensitive_key(key)
        };
        // The first step of a resource's path is an attribute, which its schema names.
        let public_steps = usize::from(!matches!(subject, Some(Subject::Output(_))));
        for Flaw { kind, severity, path, message, span } in flaws {
            let inner = path.iter().skip(public_steps);
            let safe_steps = inner.take_while(|step| !matches!(step, Step::Key(key) if is_secret_key(key))).count();
            let path = &path[..path.len().min(public_steps + safe_steps)];
            self.findings.push(Finding {
                kind,
                address: address.clone(),
                path: controls::escape(&path_text(path, secrets)),
                message: safe(&message.text),
                rule: message.rule,
                facts: message.facts.iter().map(|(name, fact)| (*name, safe(fact))).collect(),
                further_leaks: 0,
                withholds_values,
                severity,
                subject: subject.clone(),
                lines: span.or(entry).map(|span| self.lines_of(span)),
                entry_lines: entry.map(|span| self.lines_of(span)),
            });
        }
    }

    /// Keeps the search for secrets away from lines that another audit covers.
    pub fn pass_over(&mut self, span: Span) {
        match self.passages.last_mut().filter(|last| last.span.end == span.start) {
            Some(last) => last.span.end = span.end,
            None => {
                let (address, leaks) = (String::new(), Vec::new());
                self.passages.push(Passage { span, subject: None, address, reading: Reading::Elsewhere, leaks });
            }
        }
    }

    pub fn report_on_whole_plan(&mut self, flaw: Flaw) {
        self.report(None, WHOLE_PLAN, flaw.span, vec![flaw]);
    }

    /// Of findings that read alike, only the first is kept.
    pub fn into_findings(self) -> Vec<Finding> {
        let mut kept: Vec<Finding> = Vec::new();
        let mut seen = HashMap::new();
        for found in self.findings {
            let wording = (found.kind, found.address.clone(), found.path.clone(), found.message.clone());
            let (index, latest_lines) = seen.entry(wording).or_insert((kept.len(), found.lines));
            let Some(first) = kept.get_mut(*index) else {
                kept.push(found);
                continue;
            };
            let is_another_line = std::mem::replace(latest_lines, found.lines) != found.lines;
            let is_same_subject = found.subject.is_some() && found.subject == first.subject;
            first.further_leaks += usize::from(found.kind == Kind::SecretShown && is_same_subject && is_another_line);
        }
        kept
    }

    fn may_be_about_hidden_value(&self, flaw: &Flaw, entry: Option<Span>) -> bool {
        let text = entry.and_then(|span| self.text.get(span.start..span.end)).unwrap_or(self.text);
        match flaw.message.rule {
            "concealed-unmarked" => true,
            // These lines were compared with no value.
            "unreadable" | "not-in-plan" | "no-plan" => text.contains("sensitive"),
            _ => false,
        }
    }

    fn lines_of(&self, span: Span) -> Lines {
        let ends = self.line_ends.get_or_init(|| memchr::memchr_iter(b'\n', self.text.as_bytes()).collect());
        let line_at = |offset| 1 + ends.partition_point(|&end| end < offset);
        Lines { first: line_at(span.start), last: line_at(span.end.saturating_sub(1).max(span.start)) }
    }
}

fn path_text(path: &[Step], secrets: SecretsAt<'_>) -> String {
    let is_name = |key: &str| {
        key.starts_with(|first: char| first.is_alphabetic() || first == '_')
            && key.chars().all(|letter| letter.is_alphanumeric() || matches!(letter, '_' | '-'))
    };
    let steps = path.iter().enumerate().map(|(depth, step)| match step {
        Step::Key(key) => match secrets.redact(key) {
            key if is_name(&key) && depth == 0 => key.into_owned(),
            key if is_name(&key) => format!(".{key}"),
            key => format!("[{key:?}]"),
        },
        Step::Index(index) => format!("[{index}]"),
        Step::Other => "[*]".to_owned(),
    });
    steps.collect()
}
