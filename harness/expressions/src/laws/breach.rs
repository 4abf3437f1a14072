//! The five laws by name, and the ways in which each can be broken.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::evaluation::Variant;
use crate::query::Query;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Law {
    Sound,
    MarksStay,
    NoLeak,
    MarksChangeNothing,
    NoPanic,
}

/// How it shows that a law is broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Sign {
    WrongValue,
    WrongType,
    NeedlessError,
    LateMark,
    SecretInValue,
    SecretInError,
    MarkChangesValue,
    MarkChangesType,
    MarkCausesError,
    MarkHidesError,
    Panic,
    Death,
}

/// One broken law.
#[derive(Clone, Copy, Debug)]
pub struct Breach<'e> {
    pub sign: Sign,
    /// The evaluation that conflicts with the expression's own. A crash needs none.
    pub conflicting: Option<&'e Variant>,
}

impl Law {
    pub fn name(self) -> &'static str {
        match self {
            Law::Sound => "sound",
            Law::MarksStay => "marks-stay",
            Law::NoLeak => "no-leak",
            Law::MarksChangeNothing => "marks-change-nothing",
            Law::NoPanic => "no-panic",
        }
    }

    /// Whether `query` has the unknown values and the marks that the law is about.
    pub fn applies_to(self, query: &Query) -> bool {
        let [has_unknown, has_mark] = ["unknown", "sensitive"].map(|name| query.expression.calls(&[name]));
        match self {
            Law::Sound => has_unknown,
            Law::MarksStay => has_unknown && has_mark,
            Law::NoLeak | Law::MarksChangeNothing => has_mark,
            Law::NoPanic => true,
        }
    }
}

/// Its name in the tables, such as `late-mark`.
impl fmt::Display for Sign {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(out)
    }
}

impl Sign {
    pub fn law(self) -> Law {
        match self {
            Sign::WrongValue | Sign::WrongType | Sign::NeedlessError => Law::Sound,
            Sign::LateMark => Law::MarksStay,
            Sign::SecretInValue | Sign::SecretInError => Law::NoLeak,
            Sign::MarkChangesValue | Sign::MarkChangesType | Sign::MarkCausesError | Sign::MarkHidesError => {
                Law::MarksChangeNothing
            }
            Sign::Panic | Sign::Death => Law::NoPanic,
        }
    }

    /// What is wrong, as a sentence.
    pub fn problem(self) -> &'static str {
        match self {
            Sign::WrongValue => "The plan has a value that is not the one the expression turns out to have.",
            Sign::WrongType => "The plan has a type that is not the one the expression turns out to have.",
            Sign::NeedlessError => "The plan fails, although the expression works once its unknown values are known.",
            Sign::LateMark => "The value is not sensitive in the plan, but turns out to be sensitive.",
            Sign::SecretInValue => "A part of the value that is not marked sensitive depends on a secret.",
            Sign::SecretInError => "The error quotes a secret, or a part of one.",
            Sign::MarkChangesValue => "Marking an input as sensitive changes the value.",
            Sign::MarkChangesType => "Marking an input as sensitive changes the type of the value.",
            Sign::MarkCausesError => "Marking an input as sensitive causes an error that is not about sensitivity.",
            Sign::MarkHidesError => "Marking an input as sensitive makes an error go away.",
            Sign::Panic => "A function panics.",
            Sign::Death => "The binary dies.",
        }
    }

    /// What a user would see, as a sentence.
    pub fn consequence(self) -> &'static str {
        match self {
            Sign::WrongValue | Sign::WrongType => {
                "The apply stops with \"Provider produced inconsistent final plan\", which blames the provider."
            }
            Sign::NeedlessError => {
                "There is no plan to apply until the unknown values have been created some other way."
            }
            Sign::LateMark => {
                "An output with this value plans, and then the apply fails with \"Output refers to sensitive values\"."
            }
            Sign::SecretInValue => "The plan and the apply print that part in clear.",
            Sign::SecretInError => "The plan or the apply prints the secret in clear, on the terminal and in logs.",
            Sign::MarkChangesValue => "The apply uses a different value when a variable is declared sensitive.",
            Sign::MarkChangesType => "What is made from the value can change when a variable is declared sensitive.",
            Sign::MarkCausesError => "A configuration no longer plans when a variable is declared sensitive.",
            Sign::MarkHidesError => "A configuration no longer plans when a variable stops being sensitive.",
            Sign::Panic => "The plan fails with a Go stack trace instead of a message, and nothing is applied.",
            Sign::Death => {
                "The plan ends with a crash report that does not name the expression, and nothing is applied."
            }
        }
    }
}
