//! Looks for the secrets of cases in all that a binary printed while it planned them, whatever it is compared with.

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::Result;
use itertools::Itertools;
use planproof_cases::printer::{Answer, Refusal, ShownPlan};
use planproof_cases::{Sections, case_id_in};
use planproof_display::without_colour;
use planproof_releases::Release;
use planproof_report::MismatchKind;

use crate::judge::comparison::{Mismatch, Standard};
use crate::judge::observation::{Judged, Observation};
use crate::judge::secrets::{Detector, Secret, is_telling};

/// Adds the secrets of each case to its observation, and a mismatch for those that `release` is not known to show.
pub(super) fn find_leaks<C: Judged>(
    release: &Release,
    baseline: Option<&Release>,
    together: &mut [(&C, Observation)],
) -> Result<()> {
    // The model and the goldens print nothing besides their answer.
    let is_worth_searching =
        |observation: &Observation| observation.answer.shown_plan().is_some() || !observation.mismatches.is_empty();
    for (case, observation) in together.iter_mut().filter(|(_, observation)| is_worth_searching(observation)) {
        let of_baseline = baseline.map(|baseline| case.secrets(baseline, &observation.expected)).transpose()?;
        let all = case.secrets(release, &observation.answer)?.into_iter().chain(of_baseline.into_iter().flatten());
        // What either release is known to show is known.
        let most_shown_first = all.sorted_by(|one, other| other.known_lines.cmp(&one.known_lines));
        observation.secrets = most_shown_first.unique_by(|secret| secret.text.clone()).collect();
    }

    let changed = together.iter().map(|(_, observation)| observation).filter(|it| !it.mismatches.is_empty());
    let changed = changed.map(|it| (it, it.expected.plain(), it.answer.plain())).collect_vec();
    let (mut outputs, mut leaks) = (HashMap::new(), Vec::new());
    for (position, (case, observation)) in together.iter().enumerate() {
        let Observation { answer, secrets, .. } = observation;
        // A failure that is known, or is not judged, may quote any value.
        let has_failed = !secrets.is_empty() && answer.printed().is_none();
        if secrets.is_empty() || has_failed && (!C::is_judged_on(release) || case.predicted(release)?.crash().is_some())
        {
            continue;
        }
        let mut output =
            answer.shown_plan().map(|plan| outputs.entry(Arc::as_ptr(plan)).or_insert_with(|| SharedOutput::of(plan)));
        for (index, secret) in secrets.iter().enumerate() {
            let detector = Detector::of([secret.text.as_str()]);
            let known_lines = known_lines(secret, &detector, observation);
            let seen = output.as_mut().filter(|_| secret.stands_out()).map(|output| output.search(secret, &detector));
            let seen = seen.unwrap_or_default();
            // A line that a build adds may be taken for part of the case before it.
            let is_in_neighbour = |(other, expected, printed): &(&Observation, String, String)| {
                let is_theirs = other.secrets.iter().any(|theirs| theirs.text == secret.text);
                !is_theirs && detector.is_in(printed) && !detector.is_in(expected)
            };
            let is_astray = seen.around_the_cases && known_lines == 0
                || secret.stands_out() && is_telling(&secret.text) && changed.iter().any(is_in_neighbour);
            let is_in_text = printed_lines(&detector, answer) > known_lines;
            let is_in_failure = !secret.is_public && failure_output(answer).is_some_and(|text| detector.is_in(text));
            if is_in_text || is_astray {
                leaks.push((position, index, leak(MismatchKind::LeakInText, secret, !is_in_text)));
            }
            if is_in_failure || seen.is_in_other_output(case.id_in_batch()) {
                leaks.push((position, index, leak(MismatchKind::LeakInOtherOutput, secret, !is_in_failure)));
            }
        }
    }
    for (position, index, leak) in leaks {
        let (_, observation) = &mut together[position];
        observation.secrets[index].is_leaked = true;
        if !observation.mismatches.contains(&leak) {
            observation.mismatches.push(leak);
        }
    }
    Ok(())
}

fn leak(kind: MismatchKind, secret: &Secret, is_surrounding: bool) -> Mismatch {
    let mismatch = Mismatch::new(Standard::Secrecy, planproof_report::leak_in_words(kind));
    Mismatch { is_surrounding, ..mismatch.of_kind(kind, &secret.attribute) }
}

/// The text of a release that is not modelled is compared with the baseline's, or else is not judged.
fn known_lines(secret: &Secret, detector: &Detector<'_>, observation: &Observation) -> usize {
    let standard = observation.expected.printed().map_or(&observation.answer, |_| &observation.expected);
    secret.known_lines.unwrap_or_else(|| printed_lines(detector, standard))
}

fn printed_lines(detector: &Detector<'_>, answer: &Answer) -> usize {
    let lines = || detector.lines_in(&answer.plain()).max(detector.lines_in(&without_colour(&answer.coloured())));
    answer.printed().map_or(0, |_| lines())
}

fn failure_output(answer: &Answer) -> Option<&str> {
    match answer {
        Answer::Crashed(crash) => Some(crash.trace.as_ref().unwrap_or(&crash.panic)),
        Answer::Refused(Refusal::Rejected(reason)) => Some(reason),
        _ => None,
    }
}

/// What the cases of one plan share of a binary's output. The plan's JSON is left out: it has every secret by design.
struct SharedOutput<'p> {
    text: &'p str,
    around_the_cases: String,
    events: String,
    rest: String,
    /// Many cases have the same secret.
    seen: HashMap<&'p str, Seen>,
}

#[derive(Clone, Default)]
struct Seen {
    around_the_cases: bool,
    /// The case that each event with the secret is about, if any.
    in_events: Vec<Option<String>>,
    in_rest: bool,
}

impl Seen {
    /// An event about another case quotes that case's ID or name, which may be equal to this one's secret.
    fn is_in_other_output(&self, own_id: Option<String>) -> bool {
        self.in_rest || self.in_events.iter().any(|id| id.is_none() || own_id.is_none() || *id == own_id)
    }
}

impl<'p> SharedOutput<'p> {
    fn of(plan: &'p ShownPlan) -> SharedOutput<'p> {
        let (events, rest) = plan.other_output.split_inclusive('\n').partition(|line| line.starts_with("{\"@level\""));
        let around = |text: &String| without_colour(&Sections::of(text).surrounding_text);
        SharedOutput {
            text: &plan.plain,
            around_the_cases: [&plan.plain, &plan.coloured].map(around).join("\n"),
            events,
            rest,
            seen: HashMap::new(),
        }
    }

    fn search(&mut self, secret: &'p Secret, detector: &Detector<'_>) -> Seen {
        let seen = self.seen.entry(&secret.text).or_insert_with(|| {
            // Events repeat the addresses and the IDs of imports that the text has, and there they are judged.
            let is_in_events = is_telling(&secret.text) && detector.is_in(&self.events) && !detector.is_in(self.text);
            let events = if is_in_events { self.events.as_str() } else { "" };
            let events = events.lines().filter(|event| detector.is_in(event));
            Seen {
                around_the_cases: detector.is_in(&self.around_the_cases),
                in_events: events.map(|event| case_id_in(event).map(str::to_owned)).unique().collect(),
                in_rest: detector.is_in(&self.rest),
            }
        });
        seen.clone()
    }
}
