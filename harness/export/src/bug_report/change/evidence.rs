//! What a binary did with one configuration, and what is wrong with that.

use anyhow::Result;
use itertools::Itertools;
use planproof_audit::audit;
use planproof_binaries::panic_line;
use planproof_binaries::process::Output;
use planproof_cases::printer::Crash;
use planproof_engine::hunt::{Sign, Symptom};
use planproof_engine::{NamedFinding, name_findings};
use planproof_plan::{Plan, Schemas};
use planproof_releases::{Behaviour, Release};
use planproof_renderer::{Options, Settings, Target, render_plan};

use crate::bug_report::example::Example;
use crate::bug_report::issue::Section;

/// An example that may show the symptom, with the JSON of its plan.
pub(super) struct Attempt {
    pub example: Example,
    pub configuration: Vec<Section>,
    pub plan_json: String,
    pub schema_json: String,
}

/// What the script of an attempt printed.
pub(super) enum Evidence {
    Text {
        text: String,
        findings: Vec<NamedFinding>,
    },
    Crash(Crash),
    /// With all that it wrote to standard error.
    Failure(String),
}

impl Attempt {
    pub fn evidence(&self, output: Output, release: &Release) -> Result<Evidence> {
        if let Some(panic) = panic_line(&output.stderr) {
            return Ok(Evidence::Crash(Crash { trace: Some(output.stderr.clone()), ..Crash::from_panic(panic) }));
        }
        if !output.status.success() || output.stdout.is_empty() {
            return Ok(Evidence::Failure(output.stderr));
        }
        let (plan, schemas) = self.read(release)?;
        let findings = audit(&plan, Some(&schemas), &output.stdout);
        let findings = name_findings(&plan, &schemas, Settings::new(Behaviour::of(release)), findings)?;
        Ok(Evidence::Text { text: output.stdout, findings })
    }

    pub fn faithful_text(&self, release: &Release) -> Result<String> {
        let (plan, schemas) = self.read(release)?;
        Ok(render_plan(&plan, Some(&schemas), &Options { target: Target::Faithful, ..Options::default() })?.text)
    }

    fn read(&self, release: &Release) -> Result<(Plan<'_>, Schemas)> {
        let mut plan = Plan::read(&self.plan_json)?;
        plan.made_by = Some(release.product());
        let schemas = Schemas::read(&self.schema_json, &plan)?;
        Ok((plan, schemas))
    }
}

impl Evidence {
    pub fn symptoms(&self) -> Vec<Symptom> {
        match self {
            Evidence::Text { findings, .. } => findings.iter().map(Symptom::of_finding).unique().collect(),
            Evidence::Crash(crash) => vec![Symptom { sign: Sign::Crash(crash.signature()), causes: Vec::new() }],
            Evidence::Failure(_) => Vec::new(),
        }
    }

    /// Whether this has each symptom of `original`, by the same known faults.
    pub fn shows_all_of(&self, original: &Evidence) -> bool {
        let own = self.symptoms();
        !matches!(self, Evidence::Failure(_)) && original.symptoms().iter().all(|symptom| own.contains(symptom))
    }
}
