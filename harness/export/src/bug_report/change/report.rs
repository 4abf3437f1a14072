//! Finds the simplest example that shows the symptom of a case, and describes what it showed.

use std::path::Path;

use anyhow::{Result, bail};
use itertools::Itertools;
use planproof_binaries::Tool;
use planproof_cases::Case;
use planproof_display::visible_lines;
use planproof_engine::{NamedFinding, predict};
use planproof_releases::Behaviour;

use super::evidence::{Attempt, Evidence};
use super::{built_in, served};
use crate::bug_report::folder::{Reported, write_report};
use crate::bug_report::issue::{Issue, Section};

const EXPECTED: &str = "A text that is true to the plan, such as this one:";
const PRINTED: &str = "It prints this. Any control character is drawn as a symbol here, such as `␛`.";
const CRASHED: &str = "It crashes. `crash.txt` has the same trace.";

/// Writes the report to `out`, once its script has run on `tool`, which must be a modelled release.
pub fn report_change(case: &Case, tool: &Tool, out: &Path) -> Result<Reported> {
    let served = served::attempt(case, tool)?;
    let original = served.evidence(served.example.run(tool)?, &tool.release)?;
    let (mut attempt, evidence) = without_provider(case, tool, &original)?.unwrap_or((served, original));

    let behaviour = Behaviour::of(&tool.release);
    attempt.example.attach("plan.json", &attempt.plan_json);
    attempt.example.attach("schema.json", &attempt.schema_json);
    let (actual, summary, causes, kinds) = match &evidence {
        Evidence::Failure(errors) => bail!("{tool} fails on this case:\n{}", visible_lines(errors.trim())),
        Evidence::Crash(crash) => {
            let trace = crash.trace.as_deref().unwrap_or(&crash.panic);
            attempt.example.attach("crash.txt", trace);
            let cause = predict(case, behaviour)?.crash().and_then(|predicted| predicted.cause);
            (
                Section::new(CRASHED, "text", trace),
                vec![crash.panic.clone()],
                Vec::from_iter(cause),
                vec!["crash".into()],
            )
        }
        Evidence::Text { text, findings } => {
            let causes = findings.iter().flat_map(|named| named.causes.iter().copied()).unique().collect();
            let kinds = findings.iter().map(|named| named.finding.kind.to_string()).unique().collect();
            (Section::new(PRINTED, "text", text), describe(findings), causes, kinds)
        }
    };
    let issue = Issue {
        title: case.title.clone(),
        release: tool.release.clone(),
        summary,
        expected: Section::new(EXPECTED, "text", &attempt.faithful_text(&tool.release)?),
        configuration: attempt.configuration,
        actual,
        faults: causes.iter().map(|cause| behaviour.side(*cause)).collect(),
        affected: Vec::from_iter(causes.is_empty().then(|| "No other release has been tried.".to_owned())),
        link: case.link.clone(),
    };
    let symptoms = kinds.into_iter().chain(causes.iter().map(|cause| cause.name().to_owned())).collect();
    write_report(out, tool, &attempt.example, &issue, symptoms)
}

fn without_provider(case: &Case, tool: &Tool, original: &Evidence) -> Result<Option<(Attempt, Evidence)>> {
    // Without a symptom, nothing can tell whether `terraform_data` still shows what the case is about.
    if original.symptoms().is_empty() && case.resource().is_some() {
        return Ok(None);
    }
    for edit in built_in::edits(case) {
        let Some(attempt) = edit.attempt(tool)? else { continue };
        let evidence = attempt.evidence(attempt.example.run(tool)?, &tool.release)?;
        if evidence.shows_all_of(original) {
            return Ok(Some((attempt, evidence)));
        }
    }
    Ok(None)
}

fn describe(findings: &[NamedFinding]) -> Vec<String> {
    if findings.is_empty() {
        return vec!["planproof's audit finds nothing wrong with this text.".to_owned()];
    }
    let describe = |NamedFinding { finding, .. }: &NamedFinding| match finding.path.as_str() {
        "" => format!("In {}: {}.", finding.address, finding.message),
        path => format!("In {}, at {path}: {}.", finding.address, finding.message),
    };
    findings.iter().map(describe).collect()
}
