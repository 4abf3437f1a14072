//! Hunts with random changes to resources and outputs, for what a binary does otherwise than we predict.

use anyhow::{Result, ensure};
use itertools::Itertools;
use planproof_cases::printer::{Answer, Printer, Refusal};
use planproof_cases::random::random_case;
use planproof_cases::{Case, write_case};
use planproof_releases::known::Kind;

use crate::hunt::Source;
use planproof_releases::Behaviour;

use crate::hunt::{Cause, Features, Finding, Outcome, Quarry, Search, Sign, SmallerCases, Suspect, Symptom, Trial};
use crate::judge::{Observation, name_predicted_findings, observe};
use crate::progress::{Progress, Silent};

pub struct Changes<'p>(pub &'p dyn Printer<Case>);

impl Quarry for Changes<'_> {
    type Case = Case;
    type Symptom = Symptom;
    type Entry = ();
    const NAME: &'static str = "cases";
    const MOST_GROUPS: usize = 12;

    fn tool_names(&self) -> String {
        self.0.name()
    }

    fn generate(&self, seed: u64) -> impl Iterator<Item = Case> {
        (0..).map(move |index| random_case(seed, index))
    }

    fn run(&self, cases: &[Case], progress: &dyn Progress) -> Result<Vec<Trial<Self>>> {
        ensure!(self.0.release().is_modelled(), "planproof does not model the renderer of {}", self.0.name());
        let trial = |observation: Observation| Trial {
            outcome: match &observation.answer {
                Answer::Refused(Refusal::Rejected(_)) => Outcome::Rejected,
                Answer::Refused(_) => Outcome::Skipped,
                _ if observation.mismatches.is_empty() => Outcome::Compared,
                _ => Outcome::Mismatched,
            },
            symptoms: Symptom::all_in(&observation).into_iter().map(|it| (it, changes(&observation))).collect(),
        };
        Ok(observe(self.0, &cases.iter().collect_vec(), progress)?.into_iter().map(trial).collect())
    }

    /// A search shrinks offline where it can, and otherwise stops a batch at its first crash.
    fn shrink_alone(&self, Suspect { mut symptom, case, count, .. }: Suspect<Self>) -> Result<Suspect<Self>> {
        let search = Search { symptoms: std::slice::from_ref(&symptom), printer: self.0, baseline: None };
        let case = search.shrink(case, &SmallerCases)?;
        // A finding that had several causes may need fewer in the smaller case.
        if matches!(symptom.sign, Sign::Finding(_)) && symptom.causes.len() > 1 {
            let findings = name_predicted_findings(&case, Behaviour::of(self.0.release()))?;
            let mut left = findings.iter().map(Symptom::of_finding).filter(Symptom::is_known);
            symptom = left.find(|other| other.sign == symptom.sign).unwrap_or(symptom);
        }
        // Mismatches are one finding only if they shrink to one case.
        let subject = matches!(symptom.sign, Sign::Mismatch { .. }).then(|| format!("{:?}", case.subject));
        Ok(Suspect { features: subject.into_iter().collect(), symptom, case, count })
    }

    /// What a binary does only in a batch is still unlike the prediction, so nothing is a false alarm.
    fn confirm(&self, Suspect { symptom, case, count, .. }: &Suspect<Self>) -> Result<Option<Finding<()>>> {
        let (what, kind) = match &symptom.sign {
            Sign::Crash(_) => ("crash".to_owned(), Kind::Fault),
            Sign::Finding(kind) => (kind.to_string(), Kind::Fault),
            Sign::Rejection => ("rejection".to_owned(), Kind::Difference),
            Sign::NoCrash | Sign::Mismatch { .. } => ("mismatch".to_owned(), Kind::Difference),
        };
        let (causes, release, tool) = (symptom.causes.iter(), self.0.release(), self.0.name());
        let (name, sentence) = if symptom.is_known() {
            let sentences = causes.clone().map(|&cause| Behaviour::of(release).side(cause).sentence()).join(" ");
            (format!("{what}-{}", causes.format("-and-")), sentences)
        } else {
            let Observation { mismatches, findings, .. } = observe(self.0, &[case], &Silent)?.remove(0);
            let new = findings.into_iter().filter(|named| named.causes.is_empty()).map(|named| named.finding.message);
            let mut messages = mismatches.into_iter().map(|mismatch| mismatch.message).chain(new);
            (what, messages.next().unwrap_or_else(|| "it happened only in a batch".to_owned()))
        };
        let title = format!("{name} on {tool}");
        let source = write_case(&Case { title: format!("{title}: {sentence}"), ..case.clone() });
        let cause = Cause { is_new: !symptom.is_known(), kind, name, sentence };
        let build = if tool == release.to_string() { "" } else { "-build" };
        let file = cause.file_name(&format!("-{release}{build}").replace('@', "-"));
        Ok(Some(Finding { cause, title, file, source: Source::File(source), times: *count, entry: () }))
    }

    fn in_words(case: &Case) -> String {
        write_case(case)
    }
}

/// What changed in the first text that differs, in the words by which `matrix` tells its problems apart.
fn changes(observation: &Observation) -> Features {
    let texts = observation.mismatches.first().and_then(|first| first.texts.as_ref());
    texts.iter().flat_map(|(expected, printed)| planproof_report::causes(expected, printed)).collect()
}
