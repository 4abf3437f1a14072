//! Audits one plan, and makes the report.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use itertools::{Either, Itertools};
use planproof_accepted::AcceptedFile;
use planproof_audit::{Finding, Kind, plain_text};
use planproof_display::counted;
use planproof_engine::Auditing;
use planproof_files::{MAX_FILE_BYTES, read_text};
use planproof_plan::secrets::Secrets;
use planproof_plan::{Plan, Schemas, without_instance_keys};
use planproof_releases::{Behaviour, Release};
use planproof_renderer::{Mode, Options, Prepared, Target, Warning, WarningKind, prepare};
use planproof_sources::{Locator, path_in_repository};

use crate::Severity;
use crate::accepting;
use crate::cause::Cause;
use crate::examine::{Examined, Text, examine};
use crate::excerpt::{Texts, excerpt};
use crate::naming::{Wording, causes_of};
use crate::parts::Parts;
use crate::report::{Problem, Report, Reported};

pub struct Request<'a> {
    pub plan: &'a Plan<'a>,
    pub schemas: Option<&'a Schemas>,
    /// The release that prints the plan, and how the plan was made if that is known.
    pub options: Options,
    pub text: Text<'a>,
    /// The file that the plan was read from.
    pub plan_file: &'a Path,
    /// The folder of the root module. Findings have no file and line if it declares none of their resources.
    pub configuration: &'a Path,
    /// The least severity that fails the audit, or none if nothing does.
    pub fail_on: Option<Severity>,
    pub accepted: Option<AcceptedFile>,
}

pub fn run(request: Request<'_>) -> Result<Report> {
    let Request { plan, schemas: given_schemas, mut options, text, .. } = request;
    if looks_refresh_only(plan) {
        options.mode = Mode::RefreshOnly;
    }
    let Prepared { schemas, settings, warnings } = prepare(plan, given_schemas, &options)?;
    let read_state = |file: &Path| {
        let file = request.configuration.join(file);
        file.is_file().then(|| read_text(&file, MAX_FILE_BYTES).ok())?
    };
    let secrets = Secrets::with_states(plan, given_schemas, read_state);
    let (auditing, parts) =
        (Auditing { schemas: &schemas, given_schemas, secrets: &secrets, settings }, Parts::of(plan));
    let release = if let Target::Release(release) = &options.target { release.clone() } else { plan.origin().release };

    let root = root_folder(request.configuration)?;
    let Examined { text: audited, findings, line_numbers, other_plans, crash } = examine(plan, &auditing, text, &root)?;
    let causes = causes_of(&parts, &auditing, &findings)?;
    let crash = crash.map(|(finding, cause)| (finding, Vec::from_iter(cause)));
    let mut locator = Locator::new(request.configuration);
    let reported = |(finding, causes): (Finding, Vec<_>)| Reported {
        cause: Cause::of(&causes, settings.behaviour, &release),
        location: locator.find(&without_instance_keys(&finding.address)),
        is_accepted: false,
        finding,
    };
    let mut findings = crash.into_iter().chain(findings.into_iter().zip(causes)).map(reported).collect_vec();

    let review = |file| accepting::review(&mut findings, plan, &root, file);
    let remarks = request.accepted.map(review).transpose()?.unwrap_or_default();
    let mut problems = problems_among(&findings);
    add_excerpts(&mut problems, &findings, &audited, &parts, &auditing)?;
    for first_line in problems.iter_mut().filter_map(|problem| problem.excerpt.as_mut()?.first_line.as_mut()) {
        *first_line = line_numbers.get(*first_line - 1).copied().unwrap_or(*first_line);
    }
    let passed_over = (other_plans > 0).then(|| {
        format!("the log has {} besides this one, which the audit does not compare", counted(other_plans, "other plan"))
    });
    let is_real_text = !matches!(text, Text::Rendered);
    Ok(Report {
        warnings: warnings
            .iter()
            .map(|warning| warning_in_words(warning, &release, is_real_text))
            .chain(passed_over)
            .chain(remarks.warnings)
            .collect(),
        no_longer_found: remarks.no_longer_found,
        release: if matches!(options.target, Target::Faithful) { "faithful".to_owned() } else { release.to_string() },
        other_plans,
        is_real_text,
        plan_file: path_in_repository(request.plan_file),
        fail_on: request.fail_on,
        findings,
        problems,
    })
}

/// The full path of the root module. Terragrunt plans a unit in a copy below it, whose name varies.
fn root_folder(configuration: &Path) -> Result<PathBuf> {
    let real = configuration.canonicalize().with_context(|| format!("cannot find {}", configuration.display()))?;
    Ok(real.iter().take_while(|part| *part != ".terragrunt-cache").collect())
}

/// The JSON does not record the mode, but other plans have an entry for each resource that they refreshed.
fn looks_refresh_only(plan: &Plan<'_>) -> bool {
    plan.resource_changes.is_empty() && !plan.resource_drift.is_empty()
}

/// The renderer warns that its text may not be the real one, which is beside the point when the real one is audited.
fn warning_in_words(warning: &Warning, release: &Release, is_real_text: bool) -> String {
    match warning.kind() {
        WarningKind::OlderRelease if is_real_text => format!(
            "{release} is older than the releases that planproof models, so faults are named as for {}",
            release.nearest_modelled()
        ),
        WarningKind::InferredSchema if is_real_text => {
            "without a schema the audit has to guess each resource's structure, and finds less; give --schema"
                .to_owned()
        }
        _ => warning.to_string(),
    }
}

fn problems_among(findings: &[Reported]) -> Vec<Problem> {
    let cause_or_wording = |index: &usize| match &findings[*index] {
        Reported { cause: Some(cause), .. } => Either::Left(cause),
        Reported { finding, .. } => Either::Right(Wording::of(finding)),
    };
    let open = (0..findings.len()).filter(|index| !findings[*index].is_accepted);
    let problem = |mut indexes: Vec<usize>| {
        indexes.sort_by_key(|index| Reverse(findings[*index].finding.severity));
        let Reported { finding, cause, .. } = &findings[indexes[0]];
        let title = cause.as_ref().map_or(finding.kind.to_string(), |cause| cause.names().join(" and "));
        Problem { severity: finding.severity, title, cause: cause.clone(), findings: indexes, excerpt: None }
    };
    let worst_first = |problem: &Problem| {
        let first = problem.findings[0];
        (Reverse(problem.severity), findings[first].finding.kind != Kind::SecretShown, first)
    };
    open.into_group_map_by(cause_or_wording).into_values().map(problem).sorted_by_key(worst_first).collect()
}

fn add_excerpts(
    problems: &mut [Problem],
    findings: &[Reported],
    audited: &str,
    parts: &Parts<'_>,
    auditing: &Auditing<'_>,
) -> Result<()> {
    if problems.is_empty() {
        return Ok(());
    }
    let plain = plain_text(audited);
    let printed = plain.split('\n').collect_vec();
    // Lines that no known fault explains may be anything, such as a secret in a place that the audit did not expect.
    let has_secrets = !auditing.secrets.owners().is_empty();
    let may_leak = |other: &&Reported| other.finding.kind == Kind::SecretShown || other.cause.is_none() && has_secrets;
    let leaky = findings.iter().filter(may_leak).counts_by(|other| &other.finding.address);
    for problem in problems {
        let finding = &findings[problem.findings[0]].finding;
        let faithful = match &finding.subject {
            Some(subject) => auditing.print(&parts.part(Some(subject)), Behaviour::faithful())?.text,
            None => String::new(),
        };
        let texts = Texts { printed: &printed, faithful: &faithful, may_leak: leaky.contains_key(&finding.address) };
        problem.excerpt = excerpt(finding, &texts, auditing.secrets);
    }
    Ok(())
}
