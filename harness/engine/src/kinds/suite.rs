//! What a kind of case implements so that `check`, `matrix`, `show` and `--record` work on it.

use std::borrow::Cow;

use anyhow::Result;
use planproof_cases::printer::Answer;
use planproof_corpus::{GoldenState, Provenance};
use planproof_releases::Release;
use planproof_report as report;

use crate::judge::{Judged, Observation, Standard, compare, with_other_variants};

/// The selected cases of one kind, with the files that store their goldens.
pub trait Suite: Sync {
    /// What a printer is given.
    type Input: Judged;
    type Case<'s>: CorpusCase<Input = Self::Input>
    where
        Self: 's;

    fn cases(&self) -> Vec<Self::Case<'_>>;

    /// Stores what binaries did, as [`Recording::decide`] allows, and returns how many recordings were refused.
    fn record(&mut self, recordings: &[Recording<'_>]) -> Result<usize>;

    /// What `check` says of the cases that it cannot compare without a binary.
    fn left_unchecked(&self) -> Option<String> {
        None
    }
}

/// A case of the corpus, with its goldens.
pub trait CorpusCase: Sync {
    type Input: Judged;
    const KIND: report::CaseKind;

    fn input(&self) -> &Self::Input;

    fn heading(&self) -> Heading;

    /// What the goldens say that `release` does. It is [`Answer::UNKNOWN`] if none applies to that release.
    fn golden(&self, release: &Release) -> Result<Answer>;

    fn golden_state(&self) -> GoldenState;

    /// Each golden beside the answer that planproof gives without a binary.
    fn replays(&self) -> Result<Vec<Replay<'_>>> {
        Ok(Vec::new())
    }

    /// The releases whose real binaries wrote a golden.
    fn recorded_releases(&self) -> Vec<Release>;

    /// What the newest Terraform prints, in colour.
    fn reference(&self) -> Result<String>;

    /// The names of the known differences by which `answer`, which is as expected, differs from the reference.
    fn differences(&self, release: &Release, answer: &Answer) -> Result<Vec<String>>;

    /// What the names from [`CorpusCase::differences`] mean, where they are not in the table of differences.
    fn own_differences(&self) -> Result<Vec<report::Difference>> {
        Ok(Vec::new())
    }

    /// What is wrong in `answer` by rules of this kind's own, besides what the audit found.
    fn own_findings(&self, _release: &Release, _answer: &Answer) -> Result<Vec<report::Finding>> {
        Ok(Vec::new())
    }

    /// Whether the case is judged by those rules alone, because it can have neither a golden nor a prediction.
    fn is_judged_by_rules_alone(&self) -> bool {
        false
    }

    /// What the case's `open` mark says is wrong.
    fn open_mark(&self) -> Option<&str> {
        None
    }

    /// Whether the `open` mark excuses a mismatch on `release`, which it does only if a binary recorded the golden.
    fn is_open_on(&self, _release: &Release) -> bool {
        false
    }

    /// Whether the case is marked `open`, though its goldens and the audit show nothing that we cannot explain.
    fn has_obsolete_open_mark(&self) -> Result<bool> {
        Ok(false)
    }
}

/// How a case is presented.
pub struct Heading {
    pub name: String,
    pub title: String,
    /// The case as its files have it.
    pub source: String,
    /// The filter that selects this case alone.
    pub filter: String,
}

/// One comparison of `check`.
pub struct Replay<'c> {
    pub release: &'c Release,
    pub provenance: Provenance,
    pub golden: Cow<'c, Answer>,
    /// [`Answer::UNKNOWN`] makes the comparison a skip.
    pub rendered: Answer,
}

/// What one binary did with one case, offered as its golden.
pub struct Recording<'r> {
    pub case_name: &'r str,
    pub release: &'r Release,
    pub observation: &'r Observation,
    /// Whether `--force` was given.
    pub is_forced: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Write,
    /// The golden already says this.
    Keep,
    /// The answer may come from a broken or modified build, and would replace what the real release printed.
    Refuse,
}

impl Heading {
    /// A file of several cases is a family. A case that has a file to itself is in the family of its folder.
    pub fn family(&self) -> &str {
        self.name.rsplit_once('/').map_or(self.name.as_str(), |(family, _)| family)
    }
}

impl Recording<'_> {
    /// Decides whether `answer` replaces `recorded`, which is what a binary of this release printed earlier.
    ///
    /// `is_explained` says that something besides the binary accounts for the new answer, such as an edit to the case.
    pub fn decide(&self, recorded: Option<&Answer>, answer: &Answer, is_explained: bool) -> Decision {
        let Some(recorded) = recorded else { return Decision::Write };
        let allowed = with_other_variants(recorded, &self.observation.expected);
        if !compare(Standard::Golden, allowed, answer).differs() {
            Decision::Keep
        } else if is_explained || self.is_forced {
            Decision::Write
        } else {
            Decision::Refuse
        }
    }
}
