//! Changes to resources and outputs as a corpus stores them: in case files, with a golden file for each.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet, btree_map};

use anyhow::Result;
use itertools::Itertools;
use planproof_cases::printer::{Answer, Printer, Refusal};
use planproof_cases::{Case, ParsedCase};
use planproof_corpus::{CaseFile, Entry, Golden, GoldenFile, GoldenState, Provenance};
use planproof_releases::{Behaviour, Product, Release, listed_releases};
use planproof_report::CaseKind;

use crate::judge::{Standard, compare, name_predicted_findings, try_explain};
use crate::kinds::suite::{CorpusCase, Decision, Heading, Recording, Replay, Suite};
use crate::printers::{Goldens, Model, predict};

pub(crate) const OBSOLETE_OPEN_MARK: &str = "the case's `open` mark is no longer needed, because planproof now explains \
                                             all that it shows; remove the mark, or record a release that needs it";

impl Suite for Vec<CaseFile> {
    type Input = Case;
    type Case<'s> = Entry<'s>;

    fn cases(&self) -> Vec<Entry<'_>> {
        self.iter().flat_map(CaseFile::entries).collect()
    }

    /// Listed releases that still have no golden get the renderer's. Goldens whose case has left the file are dropped.
    fn record(&mut self, recordings: &[Recording<'_>]) -> Result<usize> {
        let by_case = recordings.iter().into_group_map_by(|recording| recording.case_name);
        let mut refused = 0;
        for file in self.iter_mut() {
            if file.entries().any(|entry| by_case.contains_key(entry.case.name.as_str())) {
                file.update_goldens(|cases, goldens| {
                    refused += record_file(cases, goldens, &by_case)?;
                    Ok(())
                })?;
            }
        }
        Ok(refused)
    }
}

impl CorpusCase for Entry<'_> {
    type Input = Case;
    const KIND: CaseKind = CaseKind::Change;

    fn input(&self) -> &Case {
        self.case
    }

    fn heading(&self) -> Heading {
        let (name, title) = (self.case.name.clone(), self.case.title.clone());
        Heading { name, title, source: self.source.to_owned(), filter: self.filter().to_owned() }
    }

    fn golden(&self, release: &Release) -> Result<Answer> {
        Goldens(release).answer(self)
    }

    fn golden_state(&self) -> GoldenState {
        self.file.golden_state(&self.case.name, |_| true)
    }

    fn replays(&self) -> Result<Vec<Replay<'_>>> {
        let replays = self.goldens().map(|(release, Golden { provenance, answer, .. })| {
            let rendered = Model(release).answer(self.case)?;
            Ok(Replay { release, provenance: *provenance, golden: Cow::Borrowed(answer), rendered })
        });
        replays.collect()
    }

    fn recorded_releases(&self) -> Vec<Release> {
        self.goldens().filter(|(_, golden)| golden.is_recorded()).map(|(release, _)| release.clone()).collect()
    }

    fn reference(&self) -> Result<String> {
        Ok(predict(self.case, newest_terraform())?.coloured())
    }

    fn differences(&self, release: &Release, answer: &Answer) -> Result<Vec<String>> {
        // A release that may print any of several texts may well have printed that of the newest.
        if answer.printed().is_some() && answer.coloured() == self.reference()? {
            return Ok(Vec::new());
        }
        let causes =
            try_explain(Behaviour::of(release), newest_terraform(), |behaviour| predict(self.case, behaviour))?;
        Ok(causes.iter().map(ToString::to_string).collect())
    }

    fn open_mark(&self) -> Option<&str> {
        self.case.open.as_deref()
    }

    fn is_open_on(&self, release: &Release) -> bool {
        self.case.open.is_some() && Goldens(release).of_case(self).is_some_and(Golden::is_recorded)
    }

    fn has_obsolete_open_mark(&self) -> Result<bool> {
        let is_unexplained = |replay: &Replay<'_>| {
            replay.provenance == Provenance::Binary
                && compare(Standard::Golden, &replay.golden, &replay.rendered).differs()
        };
        if self.case.open.is_none() || self.replays()?.iter().any(is_unexplained) {
            return Ok(false);
        }
        for behaviour in listed_releases().map(|release| Behaviour::of(&release)).unique() {
            if name_predicted_findings(self.case, behaviour)?.iter().any(|named| named.causes.is_empty()) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// Gives the selected cases of `file` the renderer's text, for every release that no binary has recorded.
pub fn bless(file: &mut CaseFile) -> Result<()> {
    let selected: HashSet<String> = file.entries().map(|entry| entry.case.name.clone()).collect();
    file.update_goldens(|cases, goldens| {
        for ParsedCase { case, .. } in cases.iter().filter(|parsed| selected.contains(&parsed.case.name)) {
            let missing = goldens.missing_releases(&case.name);
            let own = goldens.cases.entry(case.name.clone()).or_default();
            let releases = own.keys().cloned().chain(missing).chain(listed_releases()).collect_vec();
            own.retain(|_, golden| golden.is_recorded());
            fill_from_renderer(case, releases, goldens)?;
        }
        add_newly_listed(cases, goldens)?;
        let names = names_of(cases);
        goldens.cases.retain(|name, own| names.contains(name) || own.values().any(Golden::is_recorded));
        Ok(())
    })
}

fn record_file(
    cases: &[ParsedCase],
    goldens: &mut GoldenFile,
    by_case: &HashMap<&str, Vec<&Recording<'_>>>,
) -> Result<usize> {
    let mut refused = 0;
    for ParsedCase { case, .. } in cases {
        let Some(recordings) = by_case.get(case.name.as_str()) else { continue };
        let own = goldens.cases.entry(case.name.clone()).or_default();
        for recording in recordings.iter().filter(|recording| is_worth_recording(case, recording)) {
            let (answer, predicted) = (&recording.observation.answer, &recording.observation.expected);
            let recorded = own.get(recording.release).filter(|golden| golden.is_recorded());
            let is_predicted = compare(Standard::Prediction, predicted, answer).agrees();
            match recording.decide(recorded.map(|golden| &golden.answer), answer, is_predicted) {
                Decision::Write => _ = own.insert(recording.release.clone(), Golden::new(Provenance::Binary, answer)),
                Decision::Keep => {}
                Decision::Refuse => refused += 1,
            }
        }
        fill_from_renderer(case, listed_releases(), goldens)?;
    }
    add_newly_listed(cases, goldens)?;
    let names = names_of(cases);
    goldens.cases.retain(|name, _| names.contains(name));
    Ok(refused)
}

/// A rejection says that the binary is broken, unless the case is marked as open for it.
fn is_worth_recording(case: &Case, recording: &Recording<'_>) -> bool {
    recording.release.is_modelled()
        && match &recording.observation.answer {
            Answer::Printed(_) | Answer::Crashed(_) => true,
            Answer::Refused(refusal) => matches!(refusal, Refusal::Rejected(_)) && case.open.is_some(),
        }
}

/// All the cases of a golden file have the same listed releases, so those that its header lacks go to each of them.
fn add_newly_listed(cases: &[ParsedCase], goldens: &mut GoldenFile) -> Result<()> {
    let newly_listed = listed_releases().filter(|release| !goldens.releases().contains(release)).collect_vec();
    for ParsedCase { case, .. } in cases {
        if goldens.cases.contains_key(&case.name) {
            fill_from_renderer(case, newly_listed.iter().cloned(), goldens)?;
        }
    }
    Ok(())
}

fn fill_from_renderer(
    case: &Case,
    releases: impl IntoIterator<Item = Release>,
    goldens: &mut GoldenFile,
) -> Result<()> {
    let own = goldens.cases.entry(case.name.clone()).or_default();
    for release in releases {
        let behaviour = Behaviour::of(&release);
        if let btree_map::Entry::Vacant(slot) = own.entry(release) {
            slot.insert(Golden::new(Provenance::Renderer, &predict(case, behaviour)?));
        }
    }
    Ok(())
}

fn names_of(cases: &[ParsedCase]) -> HashSet<&String> {
    cases.iter().map(|parsed| &parsed.case.name).collect()
}

pub(super) fn newest_terraform() -> Behaviour {
    Behaviour::of(&Release::newest(Product::Terraform))
}
