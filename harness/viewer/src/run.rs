//! Runs a viewer on every fixture, and makes the results that the report and the accepted file work on.

use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Result, ensure};
use itertools::{Itertools, chain};
use planproof_display::shell_word;
use planproof_engine::Progress;
use planproof_export::fixtures::{PLAIN, PLAN, SCHEMA, SECRETS, Source};
use planproof_plan::Plan;
use planproof_plan::secrets::SecretSearch;
use planproof_releases::Release;
use planproof_report::{Case, Cell, Mismatch, Outcome, Results};
use rayon::prelude::*;

use crate::program::{Failure, Viewer};
use crate::rules::look_alikes::{self, Look};
use crate::rules::{addresses, crashes, secrets};

/// A viewer that is stopped this often is likely to hang on every fixture, for hours in all.
const MOST_STOPS: usize = 10;

pub struct Run<'r> {
    pub viewer: Viewer,
    pub release: Release,
    /// Whether the viewer shows values, so that two of them must not print alike.
    pub shows_values: bool,
    /// The start of the command that runs it again, before the filters.
    pub command: String,
    pub progress: &'r dyn Progress,
}

impl Run<'_> {
    pub fn results(&self, sources: &[Source<'_>], filters: &[String]) -> Result<Results> {
        self.progress.start(sources.len(), "fixtures");
        let stops = AtomicUsize::new(0);
        let judged =
            sources.par_iter().with_max_len(1).map(|it| self.judge(it, &stops).inspect(|_| self.progress.advance(1)));
        let (mut cases, looks): (Vec<Case>, Vec<Option<Look>>) =
            judged.collect::<Result<Vec<_>>>()?.into_iter().unzip();

        let looks = looks.iter().enumerate().filter_map(|(at, look)| Some((at, look.as_ref()?)));
        let smallest_first = looks.sorted_by_key(|(at, _)| cases[*at].reference.len());
        for (at, other, mut mismatch) in look_alikes::pairs(smallest_first) {
            mismatch.shown.insert_str(0, &format!("It prints this for {} too:\n", cases[other].name));
            let (rerun, filter) = (cases[at].rerun.clone(), shell_word(sources[other].filter()));
            let cell = &mut cases[at].cells[0];
            if sources[other].filter() != sources[at].filter() {
                *cell.rerun.get_or_insert(rerun) += &format!(" {filter}");
            }
            cell.mismatches.push(mismatch);
        }
        for cell in cases.iter_mut().map(|case| &mut case.cells[0]).filter(|cell| !cell.mismatches.is_empty()) {
            cell.outcome = Outcome::Unexplained { message: cell.mismatches[0].message.clone(), expected: None };
        }
        let program = self.viewer.command[0].rsplit('/').next().unwrap_or_default();
        Ok(Results {
            releases: vec![program.into()],
            viewer: Some(self.viewer.in_shell()),
            filters: filters.to_vec(),
            cases,
            ..Results::default()
        })
    }

    fn judge(&self, source: &Source<'_>, stops: &AtomicUsize) -> Result<(Case, Option<Look>)> {
        let (fixture, name) = (source.fixture(&self.release)?, source.name());
        // Reports have none of a fixture's secrets, whether or not the viewer is at fault for them.
        let withheld = SecretSearch::new(fixture.file(SECRETS).unwrap_or_default().lines());
        let case = |cell| Case {
            family: name.rsplit_once('/').map_or(name.as_str(), |(family, _)| family).to_owned(),
            name: name.clone(),
            kind: None,
            title: source.title().to_owned(),
            source: format!("planproof export {} --as {} --out fixtures\n", shell_word(source.filter()), self.release),
            rerun: format!("{} {}", self.command, shell_word(source.filter())),
            reference: withheld.withhold(fixture.file(PLAIN).unwrap_or_default()),
            cells: vec![cell],
        };
        let lacks_text = self.viewer.reads(PLAIN) && fixture.file(PLAIN).is_none();
        if let Some(reason) =
            fixture.why_left_out().or(lacks_text.then_some("the release crashes before it prints the text"))
        {
            return Ok((case(Cell::new(Outcome::Skipped { reason: reason.to_owned() })), None));
        }

        let mut viewed = self.viewer.view(&fixture)?;
        if let Some(Failure::Stopped(stopped)) = viewed.failure {
            ensure!(
                stops.fetch_add(1, Ordering::Relaxed) + 1 < MOST_STOPS,
                "on {MOST_STOPS} fixtures, such as {name}, {stopped}"
            );
        }
        let plan = Plan::read(fixture.file(PLAN).unwrap_or_default())?;
        let knowable = SecretSearch::new(secrets::knowable(&fixture, &plan, self.viewer.reads(SCHEMA)));
        let printed = format!("{}{}", viewed.stdout, viewed.stderr);
        let leak = secrets::leak(&knowable, &printed);
        for text in [&mut viewed.stdout, &mut viewed.stderr] {
            *text = withheld.withhold(text);
        }
        let has_ended_well = viewed.failure.is_none();
        let unmentioned = if has_ended_well { addresses::unmentioned(&plan, &printed) } else { Vec::new() };
        let own_name = if let Source::Change(entry) = source { Some(entry.case.id()) } else { None };
        // With an address left out, every plan of that address would look alike for the same reason.
        let look = (has_ended_well && unmentioned.is_empty()).then(|| {
            Look::of(
                &plan,
                fixture.file(SCHEMA).unwrap_or_default(),
                own_name.as_deref(),
                &viewed.stdout,
                self.shows_values,
            )
        });
        let withhold = |it: Mismatch| Mismatch { shown: withheld.withhold(&it.shown), ..it };
        let mismatches = chain!(crashes::crash(&viewed), leak, unmentioned).map(withhold).collect();
        Ok((case(Cell { mismatches, text: Some(viewed.stdout + &viewed.stderr), ..Cell::new(Outcome::Same) }), look))
    }
}
