//! What went wrong with a case, in a form that is equal for cases with the same cause and holds none of their values.

use itertools::Itertools;
use planproof_audit::Kind;
use planproof_cases::printer::{Answer, Refusal};
use planproof_releases::Difference;

use crate::judge::{NamedFinding, Observation, Standard};

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Symptom {
    pub sign: Sign,
    /// The known differences that account for it. A smaller case must need them too, so that shrinking cannot slip
    /// to another fault with the same sign.
    pub causes: Vec<Difference>,
}

/// What is seen.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Sign {
    /// With the panic's signature, which tells crashes apart where no cause is known.
    Crash(String),
    /// A crash is predicted, and there is none.
    NoCrash,
    Rejection,
    Mismatch {
        standard: Standard,
        is_surrounding: bool,
    },
    Finding(Kind),
}

impl Symptom {
    /// The symptoms of a printer that was compared with our predictions. Findings count only if all else agrees.
    pub fn all_in(observation: &Observation) -> Vec<Symptom> {
        let predicted_crash = observation.expected.crash();
        let sign = match (&observation.answer, observation.mismatches.first()) {
            (Answer::Crashed(crash), _) => {
                let causes = Vec::from_iter(predicted_crash.and_then(|crash| crash.cause));
                return vec![Symptom { sign: Sign::Crash(crash.signature()), causes }];
            }
            (_, None) => return observation.findings.iter().map(Symptom::of_finding).unique().collect(),
            (Answer::Refused(Refusal::Rejected(_)), _) => Sign::Rejection,
            _ if predicted_crash.is_some() => Sign::NoCrash,
            (_, Some(first)) => Sign::Mismatch { standard: first.standard, is_surrounding: first.is_surrounding },
        };
        vec![Symptom { sign, causes: Vec::new() }]
    }

    pub fn of_finding(named: &NamedFinding) -> Symptom {
        Symptom { sign: Sign::Finding(named.finding.kind), causes: named.causes.clone() }
    }

    /// Whether the table of differences accounts for it.
    pub fn is_known(&self) -> bool {
        !self.causes.is_empty()
    }

    /// Whether the model shows it too. A finding is made in a text that agrees with the model's.
    pub(super) fn is_modelled(&self) -> bool {
        self.is_known() || matches!(self.sign, Sign::Finding(_))
    }

    /// Whether a case that needs this symptom's causes shows it. Shrinking may change which line differs.
    pub(super) fn is_shown_by(&self, observation: &Observation) -> bool {
        let Observation { answer, expected, mismatches, .. } = observation;
        match &self.sign {
            Sign::Crash(signature) => {
                answer.crash().is_some_and(|crash| self.is_known() || crash.signature() == *signature)
            }
            Sign::NoCrash => expected.crash().is_some() && answer.printed().is_some(),
            Sign::Rejection => matches!(answer, Answer::Refused(Refusal::Rejected(_))),
            Sign::Mismatch { standard, is_surrounding } => {
                let mut alike = mismatches.iter().filter(|other| other.is_surrounding == *is_surrounding);
                expected.printed().and(answer.printed()).is_some() && alike.any(|other| other.standard == *standard)
            }
            Sign::Finding(_) => answer.printed().is_some() && mismatches.is_empty(),
        }
    }
}
