//! A printer that does as the model does until a test says otherwise, and a corpus to run it on.

use std::ops::ControlFlow;
use std::sync::Arc;

use anyhow::Result;
use planproof_cases::Case;
use planproof_cases::printer::{Answer, Coloured, Crash, Printed, Printer, Receive, Refusal, ShownPlan};
use planproof_corpus::{Corpus, Selection};
use planproof_engine::matrix::{Matrix, Record, Run};
use planproof_engine::{Silent, bless, predict};
use planproof_releases::{Behaviour, OfRelease, Release};
use planproof_report::{Outcome, Results, Shard};
use tempfile::TempDir;

pub const NEWEST: &str = "terraform@1.15.5";

pub const PORT: &str = "title = \"t\"\nschema = { port = number }\nbefore = { port = 80 }\nafter = { port = 443 }\n";

type Alter = dyn Fn(&Case, Answer) -> Result<Option<Answer>> + Sync;

pub struct Fake {
    release: Release,
    alter: Box<Alter>,
}

impl Fake {
    /// `alter` gets the model's answer. If it returns `None`, the case is left without one.
    pub fn new(release: &str, alter: impl Fn(&Case, Answer) -> Result<Option<Answer>> + Sync + 'static) -> Fake {
        Fake { release: release.parse().unwrap(), alter: Box::new(alter) }
    }

    pub fn honest(release: &str) -> Fake {
        Fake::new(release, |_, answer| Ok(Some(answer)))
    }

    pub fn always(release: &str, answer: Answer) -> Fake {
        Fake::new(release, move |_, _| Ok(Some(answer.clone())))
    }

    pub fn rewording(release: &str, old: &'static str, new: &'static str) -> Fake {
        Fake::new(release, move |_, answer| {
            let reworded = || Answer::text(answer.plain().replace(old, new), answer.coloured().replace(old, new));
            Ok(Some(if answer.plain().contains(old) { reworded() } else { answer }))
        })
    }

    /// Prints each case in a plan of its own, between two sentences.
    pub fn with_prose(release: &str, last_sentence: &'static str) -> Fake {
        Fake::new(release, move |case, answer| {
            let [plain, coloured] = [answer.plain(), answer.coloured()];
            let whole = |text: &str| format!("It will do this:\n\n{text}\n{last_sentence}\n");
            let plan = ShownPlan {
                plain: whole(&plain),
                coloured: whole(&coloured),
                plan_json: "{}".to_owned(),
                case_ids: vec![case.id()],
                ..ShownPlan::default()
            };
            let own = Printed::new(plain, Coloured::Text(coloured));
            Ok(Some(Answer::Printed(Printed { plan: Some(Arc::new(plan)), ..own })))
        })
    }
}

impl OfRelease for Fake {
    fn release(&self) -> &Release {
        &self.release
    }
}

impl Printer<Case> for Fake {
    fn batch_size(&self) -> usize {
        10
    }

    fn print(&self, cases: &[&Case], receive: &mut Receive<'_>) -> Result<()> {
        // Last first, since a printer may answer in any order.
        for (position, case) in cases.iter().enumerate().rev() {
            let answer = (self.alter)(case, predict(case, Behaviour::of(&self.release))?)?;
            if receive(Vec::from_iter(answer.map(|answer| (position, answer))))? == ControlFlow::Break(()) {
                break;
            }
        }
        Ok(())
    }
}

pub fn crash(panic: &str) -> Answer {
    Answer::Crashed(Crash { trace: Some(format!("{panic}\ngoroutine 1\n")), ..Crash::from_panic(panic) })
}

pub fn rejection(reason: &str) -> Answer {
    Answer::Refused(Refusal::Rejected(reason.to_owned()))
}

pub struct Root(TempDir);

#[derive(Clone, Copy)]
pub struct Options<'o> {
    pub baseline: Option<&'o Fake>,
    pub record: Record,
    pub shard: Option<Shard>,
}

pub const PLAIN: Options = Options { baseline: None, record: Record::Nothing, shard: None };

impl Root {
    /// With the case `port`, which has no golden yet.
    pub fn new() -> Root {
        let root = Root(tempfile::tempdir().unwrap());
        root.write("corpus/port.hcl", PORT);
        root
    }

    pub fn path(&self) -> &std::path::Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, text: &str) {
        planproof_files::write_atomically(&self.0.path().join(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    pub fn selection(&self) -> Selection {
        Selection::new(Corpus::at(self.0.path()), &[]).unwrap()
    }

    pub fn bless(&self) {
        self.selection().files.iter_mut().for_each(|file| bless(file).unwrap());
    }

    /// The results, and how many recordings were refused.
    pub fn try_run(&self, selection: &mut Selection, tools: &[Fake], options: Options) -> Result<(Results, usize)> {
        let Options { baseline, record, shard } = options;
        let run = Run { tools, baseline, shard, record, command: "matrix".to_owned(), progress: &Silent };
        let mut matrix = Matrix::new(run, Results::default());
        matrix.add(&mut selection.files)?;
        let refused = matrix.refused_recordings();
        Ok((matrix.finish()?, refused))
    }

    /// The outcome of each cell in a few words.
    pub fn outcomes(&self, tools: &[Fake], options: Options) -> Vec<String> {
        let (results, _) = self.try_run(&mut self.selection(), tools, options).unwrap();
        let in_words = |outcome: &Outcome| match outcome {
            Outcome::Same => "same".to_owned(),
            Outcome::Differs { differences } => format!("differs: {}", differences.join(" ")),
            Outcome::Crashes { difference, .. } => format!("crashes: {difference}"),
            Outcome::Skipped { reason } => format!("skipped: {reason}"),
            Outcome::Shown => "shown".to_owned(),
            Outcome::Unexplained { message, .. } => format!("FAILED: {message}"),
        };
        results.cases.iter().flat_map(|case| &case.cells).map(|cell| in_words(&cell.outcome)).collect()
    }
}
