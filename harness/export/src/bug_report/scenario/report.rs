//! Cuts a scenario down to one broken law, and describes what its script showed.

use std::path::Path;

use anyhow::{Context, Result, bail};
use itertools::{Itertools, chain};
use planproof_binaries::Tool;
use planproof_corpus::StoredScenario;
use planproof_display::{markdown_code, visible_lines};
use planproof_engine::play::{Broken, Sign, Symptom, play};
use planproof_engine::{Silent, named_causes};
use planproof_scenarios::known::Known;
use planproof_scenarios::laws::{Breach, broken_in};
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
    let named = fault.map(|name| Known::named(name).with_context(|| format!("no known fault is called {name}")));
    let wanted = named.transpose()?.or(stored.scenario.name.rsplit('/').next().and_then(Known::named));
    let (scenario, broken) = match wanted {
        Some(known) if is_seen_only_beside_others(known, stored, tool)? => (stored.scenario.clone(), None),
        _ => cut_down(stored, wanted, tool).map(|(scenario, broken)| (scenario, Some(broken)))?,
    };
    let example = example_of(&scenario, broken.as_ref());
    let printed = printed_by(&example, &scenario, broken.as_ref(), tool)?;

    let known = wanted.or(broken.as_ref().and_then(|it| Known::named(it.fault?)));
    let what_happens = broken.as_ref().map(|it| format!("In step {}, {}.", it.step, it.message.replace('`', "")));
    let expected = known.map(|it| it.otherwise.as_str()).or(broken.as_ref().map(|it| it.law.in_words()));
    let files = scenario.files.iter().filter(|(name, _)| example.needs_planproof || *name != MANIFEST_FILE);
    let section = |(name, text): (&String, &String)| {
        Section::new(&format!("{}:", markdown_code(name)), if name.ends_with(".tf") { "hcl" } else { "text" }, text)
    };
    let affected = known.map_or("No other release has been tried.".to_owned(), |known| {
        format!("These releases have it: {}. planproof calls it {}.", known.releases_in_words(true), known.name)
    });
    let issue = Issue {
        title: known.map(|it| it.sentence.clone()).or(what_happens.clone()).unwrap_or_default(),
        release: tool.release.clone(),
        summary: Vec::from_iter(what_happens),
        configuration: files.map(section).collect(),
        expected: Section::new(expected.unwrap_or_default(), "text", ""),
        actual: Section::new("The script prints this:", "text", &printed),
        faults: Vec::new(),
        affected: vec![affected],
        link: known.and_then(|known| known.report.clone()),
    };
    let symptoms =
        chain!(broken.map(|it| it.law.name()), known.map(|it| it.name.as_str())).map(str::to_owned).collect();
    write_report(out, tool, &example, &issue, symptoms)
}

/// Whether the fault breaks no law here, and the goldens show it as a difference between `tool` and other releases.
fn is_seen_only_beside_others(known: &Known, stored: &StoredScenario, tool: &Tool) -> Result<bool> {
    let Some(own) = stored.goldens.get(&tool.release).filter(|_| known.includes(&tool.release)) else {
        return Ok(false);
    };
    let is_behind = |breach: &Breach| {
        Known::behind_breach(&tool.release, &stored.scenario, breach).is_some_and(|it| it.name == known.name)
    };
    if broken_in(own)?.iter().any(is_behind) || Known::behind_variation(&tool.release, &stored.scenario.name).is_some()
    {
        return Ok(false);
    }
    let causes = stored.goldens.iter().map(|(release, golden)| named_causes(stored, release, golden));
    causes.flatten_ok().process_results(|mut causes| causes.any(|(name, _)| name == known.name))
}

/// The part of the scenario that breaks one law, with no provider if that is possible.
fn cut_down(stored: &StoredScenario, wanted: Option<&Known>, tool: &Tool) -> Result<(Scenario, Broken)> {
    let name = wanted.map(|known| known.name.as_str());
    let is_wanted = |sign: &Sign| matches!(sign, Sign::Breach(it) if name.is_none() || it.fault == name);
    let found = Symptom::find(&[tool], &stored.scenario, is_wanted)?;
    let Some(ref symptom @ Symptom { sign: Sign::Breach(ref broken), .. }) = found else {
        let what = name.map_or("breaks no law".to_owned(), |name| format!("does not show {name}"));
        bail!(
            "{tool} {what} on this scenario, so there is nothing to report; for a difference, share the scenario itself"
        );
    };
    let scenario = symptom.in_its_module(&stored.scenario.up_to(broken.step)?)?;
    let scenario = symptom.kept_by(scenario.with_built_in_provider())?.unwrap_or(scenario);
    // The secrets of the corpus are made up.
    Ok((if stored.is_in_corpus() { scenario } else { symptom.without_secrets(&scenario)? }, broken.clone()))
}

/// What the script prints from the step of the breach on, once that has the exit codes and the error of a real play.
fn printed_by(example: &Example, scenario: &Scenario, broken: Option<&Broken>, tool: &Tool) -> Result<String> {
    let (mut wanted, mut printed) = (None, String::new());
    for _ in 0..MOST_RUNS {
        if wanted.is_none() {
            wanted = signs_in_a_play(scenario, broken, tool)?;
        }
        let output = example.run(tool)?;
        let start = output.stdout.find(&format!("{STEP_HEADING}{}\n", broken.map_or(1, |it| it.step)));
        let start = start.with_context(|| format!("the script stopped early:\n{}", visible_lines(&output.stderr)))?;
        printed = output.stdout[start..].to_owned();
        let in_one_line = printed.split_whitespace().join(" ");
        if wanted.as_ref().is_some_and(|signs| signs.iter().all(|sign| in_one_line.contains(sign))) {
            return Ok(printed);
        }
    }
    bail!("{tool} does not do in the script what it did in the scenario:\n{}", visible_lines(printed.trim()))
}

/// The words that the script must print for the last step. `None` if this play did not break the law.
fn signs_in_a_play(scenario: &Scenario, broken: Option<&Broken>, tool: &Tool) -> Result<Option<Vec<String>>> {
    let result = play(&[tool], std::slice::from_ref(scenario), &Silent)?.remove(0).results.remove(0);
    let is_shown =
        broken.is_none_or(|own| result.broken.iter().any(|it| (it.step, &it.message) == (own.step, &own.message)));
    let codes =
        result.transcript.as_ref().and_then(|it| json_lines::read(it.get(scenario.steps.len(), View::ExitCodes)?));
    let code = |command: &str| Some(format!("(exit code {})", codes.as_ref()?.get(command)?.primitive_text()?));
    // A message that has a colon ends with the summary of an error, or with the first words of a panic.
    let error = broken.and_then(|it| it.message.split_once(": ")?.1.split(['(', '"']).next()).map(str::to_owned);
    Ok(is_shown.then(|| [code("plan -json"), code("apply -json"), error].into_iter().flatten().collect()))
}
