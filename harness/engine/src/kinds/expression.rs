//! Cases that are expressions. Nothing predicts their results, so real binaries write every golden, and the laws
//! stand in for the audit.

use std::collections::{BTreeMap, HashSet};

use anyhow::{Context, Result};
use itertools::Itertools;
use planproof_cases::printer::{Answer, Printed};
use planproof_corpus::{CaseFile, Golden, GoldenState, Provenance};
use planproof_display::counted;
use planproof_expressions::known::Known;
use planproof_expressions::{Evaluation, ExpressionCase, Query, breaches, differ};
use planproof_releases::{Product, Release};
use planproof_report as report;

use crate::judge::Judged;
use crate::kinds::suite::{CorpusCase, Decision, Heading, Recording, Suite};

/// Stands for a difference that the goldens record and the table of expressions does not name.
pub const UNNAMED_DIFFERENCE: &str = "unnamed-expression-difference";

static NO_GOLDENS: BTreeMap<Release, Golden> = BTreeMap::new();

/// One selected expression.
#[derive(Clone, Copy)]
pub struct ExpressionEntry<'f> {
    pub file: &'f CaseFile<ExpressionCase>,
    pub case: &'f ExpressionCase,
}

impl Judged for Query {
    fn predicted(&self, _: &Release) -> Result<Answer> {
        Ok(Answer::UNKNOWN)
    }

    fn is_judged_on(_: &Release) -> bool {
        true
    }
}

impl Suite for Vec<CaseFile<ExpressionCase>> {
    type Input = Query;
    type Case<'s> = ExpressionEntry<'s>;

    fn cases(&self) -> Vec<ExpressionEntry<'_>> {
        self.iter().flat_map(|file| file.selected_cases().map(move |case| ExpressionEntry { file, case })).collect()
    }

    /// Goldens whose case has left the file are dropped.
    fn record(&mut self, recordings: &[Recording<'_>]) -> Result<usize> {
        let usable = recordings.iter().filter(|recording| recording.observation.answer.printed().is_some());
        let by_case = usable.into_group_map_by(|recording| recording.case_name);
        let mut refused = 0;
        for file in self.iter_mut() {
            file.update_goldens(|cases, goldens| {
                for case in cases {
                    for recording in by_case.get(case.name.as_str()).into_iter().flatten() {
                        let own = goldens.cases.entry(case.name.clone()).or_default();
                        refused += usize::from(record_one(&case.query, recording, own) == Decision::Refuse);
                    }
                }
                let names: HashSet<_> = cases.iter().map(|case| &case.name).collect();
                goldens.cases.retain(|name, _| names.contains(name));
                Ok(())
            })?;
        }
        Ok(refused)
    }

    fn left_unchecked(&self) -> Option<String> {
        let cases = counted(self.cases().len(), "expression case");
        (!self.is_empty()).then(|| {
            format!("Only a binary can evaluate an expression, so {cases} went uncompared; `planproof matrix` compares them.")
        })
    }
}

fn record_one(query: &Query, recording: &Recording<'_>, goldens: &mut BTreeMap<Release, Golden>) -> Decision {
    let answer = &recording.observation.answer;
    let recorded = goldens.get(recording.release).map(|golden| &golden.answer);
    let was_edited = recorded.is_some_and(|recorded| !Evaluation::is_text_of(&recorded.plain(), query));
    let decision = recording.decide(recorded, answer, was_edited);
    if decision == Decision::Write {
        goldens.insert(recording.release.clone(), Golden::new(Provenance::Binary, answer));
    }
    decision
}

impl<'f> ExpressionEntry<'f> {
    pub fn goldens(&self) -> &'f BTreeMap<Release, Golden> {
        self.file.goldens_of(&self.case.name).unwrap_or(&NO_GOLDENS)
    }

    /// The newest Terraform that has a golden, or else the newest OpenTofu.
    fn newest(&self) -> Option<(&'f Release, &'f Golden)> {
        let goldens = self.goldens();
        goldens.iter().rfind(|(release, _)| release.product() == Product::Terraform).or(goldens.last_key_value())
    }

    fn read(&self, answer: &Answer) -> Result<Evaluation> {
        answer.plain().parse().with_context(|| format!("a result of {} cannot be read", self.case.name))
    }
}

impl CorpusCase for ExpressionEntry<'_> {
    type Input = Query;
    const KIND: report::CaseKind = report::CaseKind::Expression;

    fn input(&self) -> &Query {
        &self.case.query
    }

    fn heading(&self) -> Heading {
        let ExpressionCase { name, query } = self.case;
        let filter = self.file.filter_for(name).to_owned();
        Heading { name: name.clone(), title: query.to_string(), source: format!("{query}\n"), filter }
    }

    /// A release without a golden must do what one of the recorded releases on either side of it does.
    fn golden(&self, release: &Release) -> Result<Answer> {
        if let Some(own) = self.goldens().get(release) {
            return Ok(own.answer.clone());
        }
        let of_product = || self.goldens().iter().filter(|(other, _)| other.product() == release.product());
        let version = release.final_version();
        let Some(older) = of_product().rfind(|(other, _)| other.final_version() <= version) else {
            return Ok(Answer::UNKNOWN);
        };
        let sides = [older].into_iter().chain(of_product().find(|(other, _)| other.final_version() >= version));
        let texts = sides.filter_map(|(_, golden)| golden.answer.printed()).dedup();
        let (plain, coloured) = texts.flat_map(|it| it.plain.iter().cloned().zip(it.coloured.iter().cloned())).unzip();
        Ok(Answer::Printed(Printed { plain, coloured, ..Printed::default() }))
    }

    fn golden_state(&self) -> GoldenState {
        self.file.golden_state(&self.case.name, |golden| Evaluation::is_text_of(&golden.answer.plain(), self.input()))
    }

    fn recorded_releases(&self) -> Vec<Release> {
        self.goldens().keys().cloned().collect()
    }

    fn reference(&self) -> Result<String> {
        Ok(self.newest().map(|(_, golden)| golden.answer.plain()).unwrap_or_default())
    }

    /// Follows the goldens from release to release up to the newest, since each step has one cause as a rule.
    fn differences(&self, release: &Release, answer: &Answer) -> Result<Vec<String>> {
        let Some((newest, reference)) = self.newest().filter(|(_, golden)| golden.answer.plain() != answer.plain())
        else {
            return Ok(Vec::new());
        };
        let (own, last) = (self.read(answer)?, self.read(&reference.answer)?);
        if !differ(&own, &last) {
            return Ok(Vec::new());
        }
        let later = self.goldens().range(release..).take_while(|(other, _)| other.product() == release.product());
        let later = later.chain([(newest, reference)]).map(|(other, golden)| (other, &golden.answer));
        let mut found = Vec::new();
        for (one, next) in later.tuple_windows().filter(|((_, one), (_, next)): &(_, _)| one != next) {
            found.extend(Known::behind_difference([(one.0, &self.read(one.1)?), (next.0, &self.read(next.1)?)]));
        }
        // Some came and went between the two, and may have hidden the one that remains.
        found.retain(|known| known.includes(release) != known.includes(newest));
        if found.is_empty() {
            found.extend(Known::behind_difference([(release, &own), (newest, &last)]));
        }
        let names = found.iter().map(|known| known.name.as_str()).unique();
        Ok(names.chain(found.is_empty().then_some(UNNAMED_DIFFERENCE)).map(str::to_owned).collect())
    }

    fn own_findings(&self, release: &Release, answer: &Answer) -> Result<Vec<report::Finding>> {
        if answer.printed().is_none() {
            return Ok(Vec::new());
        }
        let evaluation = self.read(answer)?;
        let findings = breaches(&evaluation).into_iter().map(|breach| report::Finding {
            kind: breach.sign.law().name().to_owned(),
            path: String::new(),
            message: breach.sign.problem().to_owned(),
            faults: Vec::from_iter(Known::behind_breach(release, &evaluation, breach.sign).map(|it| it.name.clone())),
        });
        Ok(findings.collect())
    }

    fn is_judged_by_rules_alone(&self) -> bool {
        self.file.golden_path.is_none()
    }
}
