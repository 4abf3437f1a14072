//! Finds the goldens that show a difference, and writes the generated parts of the docs.

use std::path::{Path, PathBuf};

use planproof_cases::printer::{Answer, Coloured, Printed};
use planproof_corpus::Corpus;
use planproof_display::visible_lines;
use planproof_engine::{RecordedPlan, Standard, compare, predict};
use planproof_releases::{Behaviour, Difference, Release};
use planproof_surfaces::View;

use crate::written_plans::WrittenPlan;

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// A golden that fails when a difference is switched off.
pub struct Witness {
    pub release: Release,
    /// Plain and coloured.
    pub with: [String; 2],
    pub without: [String; 2],
}

/// The witnesses among the goldens of the case that the difference names.
pub fn witnesses(difference: Difference) -> Vec<Witness> {
    let (corpus, name) = (Corpus::at(root()), difference.case());
    let mut found = Vec::new();
    let mut try_release = |release: &Release, golden: &Answer, id: &str, answer: &dyn Fn(Behaviour) -> Answer| {
        let behaviour = Behaviour::of(release);
        let (with, without) = (answer(behaviour), answer(behaviour.with(difference, false)));
        let fails = |answer| compare(Standard::Golden, golden, answer).differs();
        if !fails(&with) && fails(&without) {
            let [with, without] = [with, without]
                .map(|answer| [answer.plain(), answer.coloured()].map(|text| text.replace(id, "example")));
            found.push(Witness { release: release.clone(), with, without });
        }
    };
    if name.starts_with("plans/") {
        let plan = WrittenPlan::read(name);
        try_release(&plan.release(), &plan.expected(), "example", &|behaviour| plan.printed_with(behaviour));
        return found;
    }
    if name.starts_with("configurations/") {
        let stored = corpus.scenarios(&[name.to_owned()]).unwrap().remove(0);
        for (release, golden) in stored.goldens.iter().filter(|(release, _)| release.is_modelled()) {
            let outcome = golden.get(1, View::Outcome).unwrap();
            let Some(plan) = RecordedPlan::all_in(&stored.scenario, golden).pop() else { continue };
            let colours = golden.get(1, View::ShownColours).unwrap().trim();
            let recorded = Printed::new(golden.in_brief(), Coloured::Digest(u32::from_str_radix(colours, 16).unwrap()));
            let text = |behaviour, colour| plan.text(behaviour, colour).unwrap() + outcome;
            try_release(release, &Answer::Printed(recorded), "example", &|it| {
                Answer::text(text(it, false), text(it, true))
            });
        }
        return found;
    }
    let file = corpus.cases_folder().join(format!("{}.hcl", name.rsplit_once('/').unwrap().0));
    let files = corpus.select(&[file.to_string_lossy().into_owned()]).unwrap();
    let entry = files[0].entries().find(|entry| entry.case.name == name).unwrap_or_else(|| panic!("no case {name}"));
    for (release, golden) in entry.goldens() {
        try_release(release, &golden.answer, &entry.case.id(), &|behaviour| predict(entry.case, behaviour).unwrap());
    }
    found
}

/// The paragraph that says what a user of a release on the wrong side can do. It is empty if neither side is wrong.
pub fn advice(difference: Difference) -> String {
    let Some(wrong) = difference.wrong_side() else { return String::new() };
    let report = wrong.upstream_report().map(|link| format!(" It is [reported upstream]({link})."));
    let related = wrong.related_report().map(|link| format!(" There is [a report of the same symptom]({link})."));
    let [report, related] = [report, related].map(Option::unwrap_or_default);
    format!("\n**What to do.** {}{report}{related}\n", wrong.remedy().unwrap())
}

/// `text` for a block of a page, with each trailing space as a dot so that editors leave it alone.
pub fn for_page(text: &str) -> String {
    let line = |line: &str| {
        let kept = line.trim_end_matches(' ');
        format!("{kept}{}\n", "·".repeat(line.len() - kept.len()))
    };
    visible_lines(text).split_terminator('\n').map(line).collect()
}

/// Checks the part of a page that follows its marker, or rewrites it if `PLANPROOF_BLESS` is set.
pub fn assert_page_ends_with(page: &str, generated: &str) {
    const MARKER: &str = "<!-- The rest is generated. To rewrite it: PLANPROOF_BLESS=1 cargo test -p planproof-engine --test table -->\n";
    let path = root().join(page);
    let text = std::fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    let (written, found) = text.split_once(MARKER).expect("the page has its marker");
    if std::env::var_os("PLANPROOF_BLESS").is_some() {
        planproof_files::write_atomically(&path, [written, MARKER, generated].concat()).unwrap();
    } else {
        assert!(found == generated, "{page} is out of date; it says how to rewrite it");
    }
}
