//! Cuts a scenario down to one broken law, and describes what its script showed.

use std::path::Path;

use anyhow::{Context, Result, bail};
use itertools::Itertools;
use planproof_binaries::Tool;
use planproof_corpus::StoredScenario;
use planproof_display::{markdown_code, visible_lines};
use planproof_engine::Silent;
use planproof_engine::play::{Broken, Sign, Symptom, play};
use planproof_scenarios::known::Known;
use planproof_scenarios::{MANIFEST_FILE, Scenario};
use planproof_surfaces::{View, json_lines};

use super::script::{STEP_HEADING, example_of};
use crate::bug_report::example::Example;
use crate::bug_report::folder::{Reported, write_report};
use crate::bug_report::issue::{Issue, Section};

/// How often the script is run before it is given up. The symptom may come from a race.
const MOST_RUNS: usize = 12;

/// Without `fault`, the report is about the fault that the scenario is named for, or else about its first broken law.
pub fn report_scenario(stored: &StoredScenario, fault: Option<&str>, tool: &Tool, out: &Path) -> Result<Reported> {
    let own_name = stored.scenario.name.rsplit('/').next().filter(|name| Known::named(name).is_some());
    let fault = fault.or(own_name);
    let is_wanted = |sign: &Sign| matches!(sign, Sign::Breach(it) if fault.is_none_or(|name| it.fault == Some(name)));
    let found = Symptom::find(&[tool], &stored.scenario, is_wanted)?;
    let Some(ref symptom @ Symptom { sign: Sign::Breach(ref broken), .. }) = found else {
        let what = fault.map_or("breaks no law".to_owned(), |name| format!("does not show {name}"));
        bail!(
            "{tool} {what} on this scenario, so there is nothing to report; for a difference, share the scenario itself"
        );
    };
    let mut scenario = symptom.in_its_module(&stored.scenario.up_to(broken.step)?)?;
    scenario = symptom.kept_by(scenario.with_built_in_provider())?.unwrap_or(scenario);
    // The secrets of the corpus are made up.
    if !stored.is_in_corpus() {
        scenario = symptom.without_secrets(&scenario)?;
    }
    let example = example_of(&scenario, broken);
    let printed = last_step_of(&example, &scenario, broken, tool)?;

    let known = broken.fault.and_then(Known::named);
    let what_happens = format!("In step {}, {}.", broken.step, broken.message);
    let files = scenario.files.iter().filter(|(name, _)| example.needs_planproof || *name != MANIFEST_FILE);
    let section = |(name, text): (&String, &String)| {
        Section::new(&format!("{}:", markdown_code(name)), if name.ends_with(".tf") { "hcl" } else { "text" }, text)
    };
    let affected = known.map_or("No other release has been tried.".to_owned(), |known| {
        format!("These releases have it: {}. planproof calls it {}.", known.releases_in_words(true), known.name)
    });
    let issue = Issue {
        title: known.map_or_else(|| what_happens.clone(), |known| known.sentence.clone()),
        release: tool.release.clone(),
        summary: vec![what_happens.replace('`', "")],
        configuration: files.map(section).collect(),
        expected: Section::new(known.map_or(broken.law.in_words(), |known| &known.otherwise), "text", ""),
        actual: Section::new(&format!("Step {} prints this:", broken.step), "text", &printed),
        faults: Vec::new(),
        affected: vec![affected],
        link: known.and_then(|known| known.report.clone()),
    };
    let symptoms = [broken.law.name()].into_iter().chain(broken.fault).map(str::to_owned).collect();
    write_report(out, tool, &example, &issue, symptoms)
}

/// What the script prints for its last step, once that has the errors and exit codes of a play that broke the law.
fn last_step_of(example: &Example, scenario: &Scenario, broken: &Broken, tool: &Tool) -> Result<String> {
    let (mut wanted, mut printed) = (None, String::new());
    for _ in 0..MOST_RUNS {
        if wanted.is_none() {
            wanted = signs_in_a_play(scenario, broken, tool)?;
        }
        let output = example.run(tool)?;
        let last = output.stdout.rsplit_once(&format!("{STEP_HEADING}{}\n", broken.step)).map(|(_, last)| last);
        printed =
            last.with_context(|| format!("the script stopped early:\n{}", visible_lines(&output.stderr)))?.to_owned();
        let in_one_line = printed.split_whitespace().join(" ");
        if wanted.as_ref().is_some_and(|signs| signs.iter().all(|sign| in_one_line.contains(sign))) {
            return Ok(printed);
        }
    }
    bail!("{tool} does not do in the script what it did in the scenario:\n{}", visible_lines(printed.trim()))
}

/// The words that the script must print. `None` if this play did not break the law.
fn signs_in_a_play(scenario: &Scenario, broken: &Broken, tool: &Tool) -> Result<Option<Vec<String>>> {
    let result = play(&[tool], std::slice::from_ref(scenario), &Silent)?.remove(0).results.remove(0);
    let is_shown = result.broken.iter().any(|it| (it.step, &it.message) == (broken.step, &broken.message));
    let codes = result.transcript.as_ref().and_then(|it| json_lines::read(it.get(broken.step, View::ExitCodes)?));
    let code = |command: &str| Some(format!("(exit code {})", codes.as_ref()?.get(command)?.primitive_text()?));
    // A message that has a colon ends with the summary of an error, or with the first words of a panic.
    let error =
        broken.message.split_once(": ").map(|(_, words)| words.split(['(', '"']).next().unwrap_or(words).to_owned());
    Ok(is_shown.then(|| [code("plan -json"), code("apply -json"), error].into_iter().flatten().collect()))
}
