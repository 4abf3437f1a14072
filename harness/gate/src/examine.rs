//! Gets the text of a plan and audits it. A release that crashes prints no text, so the crash is the finding.

use std::borrow::Cow;
use std::path::Path;

use anyhow::{Result, bail};
use planproof_audit::{AuditedLog, Finding, Hints, Kind, Refusal, Severity, WHOLE_PLAN, audit_log, audit_with};
use planproof_display::visible;
use planproof_engine::Auditing;
use planproof_plan::Plan;
use planproof_releases::Difference;
use planproof_renderer::Crash;

/// What every Terraform and OpenTofu prints when it panics.
const PANIC_SIGNS: [&str; 3] = ["! TERRAFORM CRASH !", "! OPENTOFU CRASH !", "\ngoroutine "];

/// The text to audit.
#[derive(Clone, Copy)]
pub enum Text<'a> {
    /// What planproof predicts that the release prints.
    Rendered,
    /// What a real binary printed for this plan, and nothing else.
    Printed(&'a str),
    /// A log that should have this plan's text somewhere in it, and the name of its file.
    Log { log: &'a str, name: &'a str },
    /// A real binary crashed when it was asked for the text.
    Crashed,
}

#[derive(Default)]
pub struct Examined<'a> {
    pub text: Cow<'a, str>,
    pub findings: Vec<Finding>,
    /// If `text` was taken from a log, the number there of each of its lines.
    pub line_numbers: Vec<usize>,
    /// How many other plans that log has.
    pub other_plans: usize,
    /// If the release crashes, the finding that says so, and the known cause if there is one.
    pub crash: Option<(Finding, Option<Difference>)>,
}

pub fn examine<'a>(plan: &Plan<'_>, auditing: &Auditing<'_>, text: Text<'a>, root: &Path) -> Result<Examined<'a>> {
    let audit = |text: Cow<'a, str>| {
        let findings = audit_with(plan, auditing.given_schemas, auditing.secrets, &text);
        Examined { text, findings, ..Examined::default() }
    };
    let render = || auditing.print(plan, auditing.settings.behaviour);
    let crashed = |predicted| Examined { crash: Some(crash_finding(auditing, predicted)), ..Examined::default() };
    let (mut examined, printed, refusal) = match text {
        Text::Crashed => return Ok(crashed(render()?.crash)),
        Text::Rendered => {
            let printed = render()?;
            return Ok(if printed.crash.is_some() { crashed(printed.crash) } else { audit(printed.text.into()) });
        }
        Text::Printed(printed) => (audit(printed.into()), printed, None),
        Text::Log { log, name } => {
            let is_shown_as_empty = || render().is_ok_and(|predicted| predicted.text.contains("\nNo changes. "));
            let AuditedLog { text, line_numbers, findings, other_plans, refusal } = audit_log(
                plan,
                auditing.given_schemas,
                auditing.secrets,
                log,
                Hints { root, is_shown_as_empty: &is_shown_as_empty },
            );
            let examined = Examined { text: text.into(), findings, line_numbers, other_plans, crash: None };
            (examined, log, refusal.map(|refusal| (name, refusal)))
        }
    };
    let lacks_plan = matches!(refusal, Some((_, Refusal::Empty | Refusal::NoPlan | Refusal::Failed { .. })));
    if lacks_plan || examined.findings.iter().any(says_text_is_incomplete) {
        let predicted = render()?;
        if predicted.crash.is_some() || PANIC_SIGNS.iter().any(|sign| printed.contains(sign)) {
            // What the log lacks is explained by the crash. What it leaks has leaked all the same.
            examined.findings.retain(|finding| finding.kind == Kind::SecretShown);
            return Ok(Examined { crash: Some(crash_finding(auditing, predicted.crash)), ..examined });
        }
        // The oldest modelled release prints nothing at all for a plan whose outputs stay as they are.
        if predicted.text.trim().is_empty() {
            return Ok(examined);
        }
    }
    let Some((name, refusal)) = refusal else { return Ok(examined) };
    let leak = examined.line_numbers.first().map(|line| format!(". Its line {line} also shows a secret of this plan"));
    bail!("cannot audit {} as this plan's text: {refusal}{}", visible(name), leak.unwrap_or_default())
}

fn says_text_is_incomplete(finding: &Finding) -> bool {
    (finding.kind, finding.severity, &*finding.address) == (Kind::HiddenChange, Severity::High, WHOLE_PLAN)
}

fn crash_finding(auditing: &Auditing<'_>, predicted: Option<Crash>) -> (Finding, Option<Difference>) {
    let address = predicted.as_ref().map_or(WHOLE_PLAN, |crash| &crash.address);
    let address = visible(&auditing.secrets.redact(address)).into_owned();
    let message = "the release crashes when it prints this, so nobody can have read the plan";
    (
        Finding { rule: "crash", ..Finding::new(Kind::Crash, Severity::High, address, message) },
        predicted.map(|crash| crash.cause),
    )
}
