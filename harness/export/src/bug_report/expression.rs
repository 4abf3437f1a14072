//! The bug report for an expression: a `terraform_data` that shows the broken law with the binary alone.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use planproof_binaries::Tool;
use planproof_display::visible_lines;
use planproof_expressions::known::Known;
use planproof_expressions::{
    Breach, EXAMPLE_FILES, Evaluation, Law, Outcome, Place, Query, Sign, UNKNOWN_ZERO, UNKNOWN_ZERO_DEFINITION,
    WithLocals, breaches, evaluate,
};

use super::example::Example;
use super::folder::{Reported, write_report};
use super::issue::{Issue, Section};

const PLAN: [&str; 3] = ["plan", "-no-color", "-input=false"];
/// The only resource is a `terraform_data`, and the script works in a temporary folder.
const APPLY: [&str; 4] = ["apply", "-no-color", "-input=false", "-auto-approve"];

/// Writes the report to `out`, once its script has shown on `tool` what the evaluation showed.
pub fn report_expression(query: &Query, tool: &Tool, out: &Path) -> Result<Reported> {
    ensure!(tool.release.has_terraform_data(), "{tool} has no resource that can be planned without a provider");
    let evaluation = evaluate(tool, &[query])?.pop().context("the expression has no result")?;
    if let Outcome::Skipped(reason) = &evaluation.outcome {
        bail!("{tool} gave no result for this expression: {reason}");
    }
    let breach = breaches(&evaluation).into_iter().next();
    let sign = breach.map(|breach| breach.sign);
    let main = configuration(query, breach);
    let read_files = EXAMPLE_FILES.into_iter().filter(|_| query.reads_files());
    let inputs = [("main.tf", main.as_str())].into_iter().chain(read_files).collect_vec();
    let example = Example::of_one_plan(&inputs, &[if shows_only_in_apply(sign) { &APPLY } else { &PLAN }], None);
    let output = example.run(tool)?;
    let printed = format!("{}{}", output.stdout, output.stderr);
    ensure!(
        printed.contains(words_that_show(&evaluation.outcome, breach)),
        "{tool} does not do in a configuration of its own what it did in a batch:\n{}",
        visible_lines(printed.trim())
    );

    let known = sign.and_then(|sign| Known::behind_breach(&tool.release, &evaluation, sign));
    let affected = match known {
        Some(known) => format!("{}: {} ({})", known.releases_in_words(true), known.sentence, known.name),
        None => "No other release has been tried.".to_owned(),
    };
    let summary = sign.map_or(vec!["It breaks none of planproof's laws."], |it| vec![it.problem(), it.consequence()]);
    let issue = Issue {
        title: known
            .map_or_else(|| format!("{} ({query})", summary[0].trim_end_matches('.')), |it| it.sentence.clone()),
        release: tool.release.clone(),
        summary: summary.into_iter().map(str::to_owned).collect(),
        configuration: vec![Section::new("`main.tf`:", "hcl", &main)],
        expected: expected(&evaluation, breach),
        actual: Section::new("It prints this:", "text", &printed),
        faults: Vec::new(),
        affected: vec![affected],
        link: known.and_then(|known| known.report.clone()),
    };
    let symptoms = sign.map(|sign| sign.law().name().to_owned()).into_iter().chain(known.map(|it| it.name.clone()));
    write_report(out, tool, &example, &issue, symptoms.collect())
}

fn shows_only_in_apply(sign: Option<Sign>) -> bool {
    matches!(sign, Some(Sign::WrongValue | Sign::WrongType | Sign::LateMark))
}

fn configuration(query: &Query, breach: Option<Breach<'_>>) -> String {
    let sign = breach.map(|breach| breach.sign);
    let example = blocks(query, "example", "", sign == Some(Sign::LateMark));
    // Some laws are broken only in a pair of evaluations, both of which a plan can show.
    let text = match breach.and_then(|breach| breach.conflicting).filter(|_| !shows_only_in_apply(sign)) {
        Some(other) => format!("{example}\n{}", blocks(&other.query, "for_comparison", "other_", false)),
        None => example,
    };
    if text.contains(UNKNOWN_ZERO) { format!("{UNKNOWN_ZERO_DEFINITION}\n{text}") } else { text }
}

fn blocks(query: &Query, name: &str, prefix_of_locals: &str, is_output: bool) -> String {
    let WithLocals { locals, expression } = query.with_locals(prefix_of_locals);
    let argument = if query.place == Place::Value { "input" } else { query.place.name() };
    let block = if is_output {
        format!("output \"{name}\" {{\n  value = {expression}\n}}\n")
    } else {
        format!("resource \"terraform_data\" \"{name}\" {{\n  {argument} = {expression}\n}}\n")
    };
    let lines = locals.iter().map(|(name, value)| format!("  {name} = {value}\n")).join("");
    if locals.is_empty() { block } else { format!("locals {{\n{lines}}}\n\n{block}") }
}

/// What the script's output must contain to count as the same result.
fn words_that_show<'e>(outcome: &'e Outcome, breach: Option<Breach<'e>>) -> &'e str {
    let errors_of_other = breach.and_then(|breach| breach.conflicting).map(|other| other.outcome.errors());
    match breach.map(|breach| breach.sign) {
        Some(Sign::WrongValue | Sign::WrongType) => "Provider produced inconsistent final plan",
        Some(Sign::LateMark) => "Output refers to sensitive values",
        Some(Sign::Panic | Sign::Death) => "goroutine ",
        _ => outcome.errors().iter().chain(errors_of_other.unwrap_or_default()).next().map_or("", |it| &it.summary),
    }
}

fn expected(evaluation: &Evaluation, breach: Option<Breach<'_>>) -> Section {
    let introduction = match breach.map(|breach| breach.sign.law()) {
        None => "planproof knows no other result than the one that the expression has:",
        Some(Law::NoPanic) => "A value, or an error that says what is wrong, in place of this:",
        Some(Law::NoLeak) => "Nothing in clear should depend on the secret. With another one, the same binary gives:",
        Some(Law::MarksChangeNothing) => "The result that the same binary gives without the mark:",
        Some(Law::Sound | Law::MarksStay) => "A plan that agrees with what the same binary gives for known values:",
    };
    let (query, outcome) = match breach.and_then(|breach| breach.conflicting) {
        Some(other) => (&other.query, &other.outcome),
        None => (&evaluation.query, &evaluation.outcome),
    };
    Section::new(introduction, "text", &format!("> {query}\n{outcome}"))
}
