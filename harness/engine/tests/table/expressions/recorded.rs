//! The expressions of the corpus, with what each observed release made of them.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use planproof_corpus::{CaseFile, Corpus};
use planproof_engine::Suite;
use planproof_expressions::{Evaluation, ExpressionCase};
use planproof_releases::Release;
use rayon::prelude::*;

use crate::support::root;

pub type Recorded = BTreeMap<Release, Arc<Evaluation>>;

pub static FILES: LazyLock<Vec<CaseFile<ExpressionCase>>> =
    LazyLock::new(|| Corpus::at(root()).select_kind(&[]).unwrap());

/// By the name of the case, without `expressions/`. Neighbouring releases with one text share its evaluation.
pub static RECORDED: LazyLock<BTreeMap<&str, Recorded>> = LazyLock::new(|| {
    let cases = FILES.cases().into_par_iter().map(|entry| {
        let (goldens, mut recorded) = (Vec::from_iter(entry.goldens()), Recorded::new());
        for alike in goldens.chunk_by(|(_, one), (_, next)| one == next) {
            let evaluation: Arc<Evaluation> = Arc::new(alike[0].1.answer.plain().parse().unwrap());
            recorded.extend(alike.iter().map(|(release, _)| ((*release).clone(), evaluation.clone())));
        }
        (entry.case.name.strip_prefix("expressions/").unwrap(), recorded)
    });
    cases.collect()
});
