//! The state of one comparison: where it is in the values and in the text, and what it has noted.

use planproof_plan::secrets::SecretsAt;
use planproof_plan::{Path, Step};

use crate::auditor::Auditor;
use crate::finding::Kind;
use crate::flaw::Flaw;
use crate::message::{Message, message};
use crate::rules::controls;
use crate::rules::replacement::ShownLine;
use crate::text::{Line, Span, Term};
use crate::value::Pair;

pub struct Comparison<'c> {
    pub(super) secrets: SecretsAt<'c>,
    pub(super) address: &'c str,
    /// Whether any value may be a secret that nothing marks.
    pub(super) withholds_values: bool,
    /// For filtered drift, the only paths under which the text has to show changes.
    relevant: Option<&'c [&'c [Step]]>,
    allows_markers: bool,
    /// Whether arrays without a schema are being tried as sets.
    pub(super) guesses_sets: bool,
    pub(super) path: Path,
    /// Strings that have left `path`. Using them again saves an allocation for each line.
    spare_keys: Vec<String>,
    /// Of the innermost line that is being compared.
    pub(super) span: Option<Span>,
    pub(super) notes: Notes,
}

#[derive(Default)]
pub struct Notes {
    pub flaws: Vec<Flaw>,
    /// Kept only if asked for.
    pub lines: Option<Vec<ShownLine>>,
}

impl<'c> Comparison<'c> {
    pub fn new(auditor: &Auditor<'c>, address: &'c str) -> Self {
        Comparison {
            secrets: auditor.secrets.at(address),
            address,
            withholds_values: auditor.withholds_values,
            relevant: None,
            allows_markers: false,
            guesses_sets: false,
            path: Path::new(),
            spare_keys: Vec::new(),
            span: None,
            notes: Notes::default(),
        }
    }

    pub fn filtered_by(self, relevant: Option<&'c [&'c [Step]]>) -> Self {
        Comparison { relevant, ..self }
    }

    /// Whether the plan has a reason for any line to say `# forces replacement`.
    pub fn allowing_markers(self, allows_markers: bool) -> Self {
        Comparison { allows_markers, ..self }
    }

    pub fn keeping_lines(mut self, keep: bool) -> Self {
        self.notes.lines = keep.then(Vec::new);
        self
    }

    /// Compares the body of a resource or an action, whose own symbol says nothing of its values.
    pub fn body(mut self, body: &Line<'_>, pair: Pair<'_>) -> Notes {
        self.note_line(body);
        match &body.value {
            Term::Object(items) => self.members(items, pair),
            _ => self.halves(body, pair),
        }
        self.notes
    }

    /// Compares a resource with the lack of an entry for it.
    pub fn without_entry(mut self, pair: Pair<'_>) -> Notes {
        if self.is_filtered_out() {
            self.members(&[], pair)
        } else {
            self.left_out(pair)
        }
        self.notes
    }

    /// Stands in for [`body`](Self::body) where the lines cannot be read.
    pub fn unreadable(mut self, pair: Pair<'_>) -> Notes {
        self.note(Flaw::unreadable());
        self.tie_to_values(0, pair);
        self.notes
    }

    /// Compares an output with its line, or with the lack of one.
    pub fn output(mut self, line: Option<&Line<'_>>, pair: Pair<'_>) -> Notes {
        match line {
            Some(line) => self.line(line, pair),
            None => self.left_out(pair),
        }
        self.notes
    }

    pub(super) fn note_line(&mut self, line: &Line<'_>) {
        if let Some(lines) = &mut self.notes.lines {
            lines.push(ShownLine {
                path: self.path.clone(),
                forces_replacement: line.forces_replacement,
                span: line.span,
            });
        }
        if line.forces_replacement && !self.allows_markers {
            self.report(
                Kind::MisleadingValue,
                message!("false-marker", "the text says that it forces a replacement, but the plan does not"),
            );
        }
        if let Some(flaw) = controls::find(line.source) {
            self.note(flaw);
        }
    }

    pub(super) fn is_filtered(&self) -> bool {
        self.relevant.is_some()
    }

    pub(super) fn is_filtered_out(&self) -> bool {
        self.relevant.is_some_and(|relevant| !relevant.iter().any(|path| self.path.starts_with(path)))
    }

    /// Whether no change can be shown here, nor anywhere inside.
    pub(super) fn is_wholly_filtered_out(&self) -> bool {
        self.is_filtered_out() && !self.relevant.into_iter().flatten().any(|path| path.starts_with(&self.path))
    }

    pub(super) fn under<T>(&mut self, step: Step, compare: impl FnOnce(&mut Self) -> T) -> T {
        self.path.push(step);
        let result = compare(self);
        self.path.pop();
        result
    }

    pub(super) fn under_key<T>(&mut self, key: &str, compare: impl FnOnce(&mut Self) -> T) -> T {
        let mut step = self.spare_keys.pop().unwrap_or_default();
        key.clone_into(&mut step);
        self.path.push(Step::Key(step));
        let result = compare(self);
        if let Some(Step::Key(step)) = self.path.pop() {
            self.spare_keys.push(step);
        }
        result
    }

    pub(super) fn report(&mut self, kind: Kind, message: Message) {
        self.note(Flaw::new(kind, message));
    }

    /// Notes a flaw at the present place.
    pub(super) fn note(&mut self, flaw: Flaw) {
        self.notes.flaws.push(Flaw { path: self.path.clone(), span: self.span, ..flaw });
    }

    /// Runs `compare`, and returns whether the text agreed with the values. A leak is no disagreement.
    pub(super) fn agrees(&mut self, compare: impl FnOnce(&mut Self)) -> bool {
        let earlier = self.notes.flaws.len();
        compare(self);
        !self.notes.flaws[earlier..].iter().any(Flaw::is_mismatch)
    }
}
