//! The verdict on one cell: passed, failed, or skipped for a reason that was known beforehand.

use anyhow::Result;
use planproof_cases::printer::{Answer, Refusal};
use planproof_releases::Release;
use planproof_report::{self as report, Cell, MismatchKind, Outcome};

use crate::judge::{Comparison, Judged, Mismatch, NamedFinding, Observation, Standard, compare, with_other_variants};
use crate::kinds::{CorpusCase, OBSOLETE_OPEN_MARK};
use crate::matrix::legend::OPEN;

/// The cells of one case, one for each release.
pub(super) fn against_goldens<C: CorpusCase>(
    case: &C,
    releases: &[&Release],
    observations: &[&Observation],
) -> Result<Vec<Cell>> {
    let is_unexplained = |observation: &&Observation| {
        !observation.mismatches.is_empty() || observation.findings.iter().any(|named| named.causes.is_empty())
    };
    let is_mark_obsolete = !observations.iter().any(is_unexplained) && case.has_obsolete_open_mark()?;
    let cell = |(release, observation): (&&Release, &&Observation)| {
        let audited = observation.findings.iter().map(|named| reported(named, case));
        let mut findings: Vec<_> = audited.chain(case.own_findings(release, &observation.answer)?).collect();
        let cell = judge(case, release, observation, is_mark_obsolete)?;
        // The comparison of a scenario with its golden has the laws that are newly broken, each with its cause.
        findings.retain(|finding| !finding.is_new() || cell.mismatches.iter().all(|mismatch| mismatch.site.is_none()));
        Ok(Cell { findings, ..cell })
    };
    releases.iter().zip(observations).map(cell).collect()
}

/// `releases` are those of the tool and of the baseline. A leak that the two share is no less a leak.
pub(super) fn against_baseline<C: CorpusCase>(
    case: &C,
    releases: [&Release; 2],
    observation: &Observation,
) -> Result<Cell> {
    let [own, as_baseline] = releases.map(|release| case.own_findings(release, &observation.answer));
    let (mut findings, as_baseline) = (own?, as_baseline?);
    findings.retain(|finding| finding.is_leak() && finding.is_new() && as_baseline.contains(finding));
    findings.retain(|_| observation.mismatches.iter().all(|mismatch| mismatch.kind != MismatchKind::LeakInScenario));
    let cell = match &observation.answer {
        _ if !observation.mismatches.is_empty() => failed(observation, observation.mismatches.clone()),
        Answer::Refused(_) => cell(observation, not_compared(observation)),
        Answer::Printed(_) | Answer::Crashed(_) => cell(observation, Outcome::Same),
    };
    Ok(Cell { findings, ..cell })
}

fn judge<C: CorpusCase>(
    case: &C,
    release: &Release,
    observation: &Observation,
    is_mark_obsolete: bool,
) -> Result<Cell> {
    let Observation { answer, expected, .. } = observation;
    if let Answer::Refused(Refusal::CannotBePlanned(_)) = answer {
        return Ok(cell(observation, not_compared(observation)));
    }
    let golden = case.golden(release)?;
    let with_golden = compare(Standard::Golden, with_other_variants(&golden, expected), answer);
    let was_compared = with_golden.agrees() || *expected != Answer::UNKNOWN || case.is_judged_by_rules_alone();
    let leaks_beside_text = observation.mismatches.iter().any(|it| it.kind == MismatchKind::LeakInOtherOutput);
    let is_still_open = case.is_open_on(release) && !with_golden.differs() && !leaks_beside_text;
    let is_judged = C::Input::is_judged_on(release);

    let mut mismatches = observation.mismatches.clone();
    // A scenario's golden has both the JSON and the text, so it says which of the two is wrong.
    if answer.transcript().is_some() && with_golden.differs() {
        mismatches.clear();
    }
    add_golden_mismatches(with_golden, golden.printed().and(answer.printed()).is_some(), &mut mismatches);
    if is_mark_obsolete {
        mismatches
            .push(Mismatch::new(Standard::Golden, OBSOLETE_OPEN_MARK).of_kind(MismatchKind::ObsoleteOpenMark, ""));
    }
    let is_recorded_later = || case.recorded_releases().iter().any(|other| other.product() == release.product());
    if mismatches.is_empty() && is_judged && !was_compared && !is_recorded_later() {
        let message = "it has no golden to be compared with; `matrix --record` writes one";
        mismatches.push(Mismatch::new(Standard::Golden, message).of_kind(MismatchKind::NoGolden, ""));
    }
    let outcome = match case.open_mark() {
        _ if mismatches.is_empty() && was_compared && is_judged => explained(case, release, observation)?,
        _ if mismatches.is_empty() && is_judged => {
            Outcome::Skipped { reason: "too old to judge: every release that recorded the case is newer".to_owned() }
        }
        _ if mismatches.is_empty() => not_compared(observation),
        Some(why) if is_still_open && !is_mark_obsolete => Outcome::Skipped { reason: format!("still open: {why}") },
        _ => return Ok(failed(observation, mismatches)),
    };
    Ok(cell(observation, outcome))
}

/// A golden has only a digest of its colours, and says less about a crash, so other mismatches may say it better.
fn add_golden_mismatches(with_golden: Comparison, are_texts: bool, mismatches: &mut Vec<Mismatch>) {
    let says_it_better = |other: &Mismatch| match other.standard {
        Standard::Rendering => are_texts && other.texts.is_some() && !other.is_surrounding,
        standard => standard == Standard::Prediction,
    };
    let is_said_better = mismatches.iter().any(says_it_better);
    for mismatch in with_golden.into_mismatches() {
        if mismatch.texts.is_some() || !is_said_better {
            mismatch.add_to(mismatches);
        }
    }
}

/// The outcome of an answer that is as expected.
fn explained<C: CorpusCase>(case: &C, release: &Release, observation: &Observation) -> Result<Outcome> {
    let Observation { answer, expected, .. } = observation;
    if let Some((crash, cause)) = answer.crash().zip(expected.crash().and_then(|crash| crash.cause)) {
        return Ok(Outcome::Crashes { difference: cause.to_string(), panic: crash.panic.clone() });
    }
    let differences = case.differences(release, answer)?;
    Ok(match (answer.crash(), differences.first()) {
        (Some(crash), Some(name)) => Outcome::Crashes { difference: name.clone(), panic: crash.panic.clone() },
        (None, Some(_)) => Outcome::Differs { differences },
        (_, None) => Outcome::Same,
    })
}

/// The outcome of a case that cannot be planned, or of a release that is too old to judge.
fn not_compared(observation: &Observation) -> Outcome {
    let reason = match &observation.answer {
        Answer::Printed(_) | Answer::Refused(Refusal::Unknown) => return Outcome::Shown,
        Answer::Refused(Refusal::CannotBePlanned(reason)) => reason.clone(),
        Answer::Refused(Refusal::Rejected(reason)) => format!("too old to judge, and it rejects the case: {reason}"),
        Answer::Crashed(crash) => format!("too old to judge, and it crashes: {}", crash.panic),
    };
    Outcome::Skipped { reason }
}

fn cell(observation: &Observation, outcome: Outcome) -> Cell {
    let answer = &observation.answer;
    let trace = answer.crash().and_then(|crash| crash.trace.clone());
    Cell { text: answer.printed().map(|_| answer.coloured()), trace, ..Cell::new(outcome) }
}

/// The cell shows the first mismatch and lists them all, so that accepting one cannot hide another.
fn failed(observation: &Observation, mut mismatches: Vec<Mismatch>) -> Cell {
    mismatches.sort_by_key(|mismatch| mismatch.is_surrounding);
    let Mismatch { message, texts, site, .. } = mismatches[0].clone();
    let (expected, printed) = texts.filter(|_| site.is_none()).unzip();
    let listed = mismatches.into_iter().map(|mismatch| report::Mismatch {
        shown: String::new(),
        kind: mismatch.kind,
        message: mismatch.message,
        detail: mismatch.detail,
        texts: mismatch.texts.map(<[String; 2]>::from),
        surrounding: mismatch.is_surrounding && !mismatch.kind.is_leak(),
        site: mismatch.site,
    });
    let cell = cell(observation, Outcome::Unexplained { message, expected });
    Cell { text: printed.or(cell.text), mismatches: listed.collect(), ..cell }
}

fn reported(named: &NamedFinding, case: &impl CorpusCase) -> report::Finding {
    let NamedFinding { finding, causes } = named;
    let mut faults: Vec<_> = causes.iter().map(ToString::to_string).collect();
    if faults.is_empty() && case.open_mark().is_some() {
        faults.push(OPEN.to_owned());
    }
    // The address of a change is made up from its case's name, and says nothing. That in a scenario does.
    let address = Some(&finding.address).filter(|address| planproof_cases::case_id_in(address).is_none());
    let path = itertools::join(address.into_iter().chain([&finding.path]).filter(|part| !part.is_empty()), ", ");
    report::Finding { kind: finding.kind.to_string(), path, message: finding.message.clone(), faults }
}
