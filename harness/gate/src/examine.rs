//! Gets the text of a plan and audits it. A release that crashes prints no text, so the crash is the finding.

use std::borrow::Cow;

use anyhow::Result;
use planproof_audit::{Finding, Kind, Severity, WHOLE_PLAN, audit_with};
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
    /// What a real binary printed, perhaps within a log.
    Printed(&'a str),
    /// A real binary crashed when it was asked for the text.
    Crashed,
}

pub struct Examined<'a> {
    pub text: Cow<'a, str>,
    pub findings: Vec<Finding>,
    /// If the release crashes, the finding that says so, and the known cause if there is one.
    pub crash: Option<(Finding, Option<Difference>)>,
}

pub fn examine<'a>(plan: &Plan<'_>, auditing: &Auditing<'_>, text: Text<'a>) -> Result<Examined<'a>> {
    let audit = |text: Cow<'a, str>| {
        let findings = audit_with(plan, auditing.given_schemas, auditing.secrets, &text);
        Examined { text, findings, crash: None }
    };
    let render = || auditing.print(plan, auditing.settings.behaviour);
    let crashed =
        |predicted| Examined { text: "".into(), findings: Vec::new(), crash: Some(crash_finding(auditing, predicted)) };
    Ok(match text {
        Text::Crashed => crashed(render()?.crash),
        Text::Rendered => {
            let printed = render()?;
            if printed.crash.is_some() { crashed(printed.crash) } else { audit(printed.text.into()) }
        }
        Text::Printed(log) => {
            let mut examined = audit(log.into());
            if examined.findings.iter().any(says_text_is_incomplete) {
                let predicted = render()?.crash;
                if predicted.is_some() || PANIC_SIGNS.iter().any(|sign| log.contains(sign)) {
                    // What the log lacks is explained by the crash. What it leaks has leaked all the same.
                    examined.findings.retain(|finding| finding.kind == Kind::SecretShown);
                    examined.crash = Some(crash_finding(auditing, predicted));
                }
            }
            examined
        }
    })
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
