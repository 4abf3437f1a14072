//! What the golden files say that a release prints, also for a release that has no goldens of its own.

use anyhow::Result;
use planproof_cases::printer::{Answer, Printer, Receive, print_singly};
use planproof_corpus::{Entry, Golden};
use planproof_releases::{Behaviour, OfRelease, Release};

pub struct Goldens<'r>(pub &'r Release);

impl Goldens<'_> {
    /// If the release has no golden, this is the golden of the newest release with the same known differences.
    pub(crate) fn of_case<'f>(&self, entry: &Entry<'f>) -> Option<&'f Golden> {
        let behaviour = self.0.is_modelled().then(|| Behaviour::of(self.0))?;
        let own = entry.goldens().find(|(release, _)| *release == self.0);
        let alike = || entry.goldens().filter(|(release, _)| Behaviour::of(release) == behaviour).last();
        own.or_else(alike).map(|(_, golden)| golden)
    }
}

impl OfRelease for Goldens<'_> {
    fn release(&self) -> &Release {
        self.0
    }
}

impl Printer<Entry<'_>> for Goldens<'_> {
    fn print(&self, entries: &[&Entry<'_>], receive: &mut Receive<'_>) -> Result<()> {
        print_singly(entries, receive, |entry| {
            Ok(self.of_case(entry).map_or(Answer::UNKNOWN, |golden| golden.answer.clone()))
        })
    }
}
