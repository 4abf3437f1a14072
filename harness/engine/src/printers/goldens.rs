//! What the golden files say that a release prints, also for a release that has no goldens of its own.

use anyhow::Result;
use planproof_cases::printer::{Answer, Printed, Printer, Receive, print_singly};
use planproof_corpus::{Configuration, Entry, Golden, Recording};
use planproof_releases::{Behaviour, Product, Release};

use crate::printers::model::render_recording;

pub struct Goldens<'r>(pub &'r Release);

impl Goldens<'_> {
    /// If the release has no golden, this is the golden of the newest release with the same known differences.
    pub(crate) fn of_case<'f>(&self, entry: &Entry<'f>) -> Option<&'f Golden> {
        let behaviour = self.0.is_modelled().then(|| Behaviour::of(self.0))?;
        let own = entry.goldens().find(|(release, _)| *release == self.0);
        let alike = || entry.goldens().filter(|(release, _)| Behaviour::of(release) == behaviour).last();
        own.or_else(alike).map(|(_, golden)| golden)
    }

    /// The table of differences does not cover planning, so a release without a recording must plan a configuration
    /// as one of the recorded releases on either side of it does.
    fn of_configuration(&self, configuration: &Configuration) -> Result<Answer> {
        let recordings = &configuration.recordings.by_release;
        if let Some(own) = recordings.get(self.0) {
            return Ok(own.answer.clone());
        }
        let is_comparable = |(other, _): &(&Release, _)| {
            other.product() == self.0.product() && other.is_modelled() && self.0.is_modelled()
        };
        let Some(older) = recordings.range(..self.0).next_back().filter(is_comparable) else {
            return Ok(Answer::UNKNOWN);
        };
        let newer = recordings.range(self.0..).next().filter(is_comparable);
        let newly_plannable = self.newly_plannable(configuration, older)?;

        let mut either = Printed { plain: Vec::new(), coloured: Vec::new(), plan: None };
        for recording in newer.map(|(_, recording)| recording).into_iter().chain([older.1]).chain(newly_plannable) {
            if let Answer::Printed(printed) = render_recording(configuration, recording, Behaviour::of(self.0))? {
                either.plain.extend(printed.plain);
                either.coloured.extend(printed.coloured);
            }
        }
        Ok(Answer::Printed(either))
    }

    /// The newest Terraform's recording, if `older` refuses the configuration and this release has new text for its
    /// plan. A release with text for a feature has that feature, as OpenTofu 1.12 has imports by identity.
    fn newly_plannable<'c>(
        &self,
        configuration: &'c Configuration,
        (older, of_older): (&Release, &Recording),
    ) -> Result<Option<&'c Recording>> {
        let newest = configuration.recordings.by_release.get(&Release::newest(Product::Terraform));
        let Some(newest) = newest.filter(|_| of_older.has_failed()) else { return Ok(None) };
        let text = |release| render_recording(configuration, newest, Behaviour::of(release));
        Ok((!newest.has_failed() && text(self.0)? != text(older)?).then_some(newest))
    }
}

impl Printer<Entry<'_>> for Goldens<'_> {
    fn release(&self) -> &Release {
        self.0
    }

    fn print(&self, entries: &[&Entry<'_>], receive: &mut Receive<'_>) -> Result<()> {
        print_singly(entries, receive, |entry| {
            Ok(self.of_case(entry).map_or(Answer::UNKNOWN, |golden| golden.answer.clone()))
        })
    }
}

impl Printer<Configuration> for Goldens<'_> {
    fn release(&self) -> &Release {
        self.0
    }

    fn print(&self, configurations: &[&Configuration], receive: &mut Receive<'_>) -> Result<()> {
        print_singly(configurations, receive, |configuration| self.of_configuration(configuration))
    }
}
