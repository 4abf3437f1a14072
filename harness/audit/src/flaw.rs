//! A finding as a rule first notes it: without an address, and not yet cleared of secrets.

use planproof_plan::Path;

use crate::finding::{Kind, Severity};
use crate::message::{Message, message};
use crate::text::Span;

pub struct Flaw {
    pub kind: Kind,
    pub severity: Severity,
    pub path: Path,
    pub message: Message,
    pub span: Option<Span>,
}

impl Flaw {
    /// A flaw of a whole resource or output, with the usual severity of its kind.
    pub fn new(kind: Kind, message: Message) -> Self {
        let severity = match kind {
            Kind::SecretShown | Kind::ControlCharacters | Kind::Crash => Severity::High,
            Kind::HiddenChange | Kind::MisleadingValue => Severity::Medium,
            Kind::ReplacementUnexplained => Severity::Low,
        };
        Flaw { kind, severity, path: Path::new(), message, span: None }
    }

    /// The text is wrong about what the plan does, or about what it does it to.
    pub fn misstated_action(message: Message) -> Self {
        Flaw::new(Kind::MisleadingValue, message).with_severity(Severity::High)
    }

    /// The text leaves out something that the plan does.
    pub fn hidden_action(message: Message) -> Self {
        Flaw::new(Kind::HiddenChange, message).with_severity(Severity::High)
    }

    pub fn not_in_plan() -> Self {
        Flaw::misstated_action(message!("not-in-plan", "the text shows it, but the plan does not have it"))
    }

    /// Unreadable text may hide anything, and may be forged.
    pub fn unreadable() -> Self {
        Flaw::hidden_action(message!("unreadable", "the text cannot be read back, so what it shows was not checked"))
    }

    pub fn unsearched() -> Self {
        let message = message!("unsearched", "the text shows gzip that unpacks to too much to be searched for secrets");
        Flaw::new(Kind::SecretShown, message).with_severity(Severity::Medium)
    }

    /// Whether the text and the plan disagree, as they do not over a secret or a control character.
    pub fn is_mismatch(&self) -> bool {
        matches!(self.kind, Kind::HiddenChange | Kind::MisleadingValue)
    }

    pub fn with_severity(self, severity: Severity) -> Self {
        Flaw { severity, ..self }
    }

    pub fn at(self, span: Span) -> Self {
        Flaw { span: Some(span), ..self }
    }
}
