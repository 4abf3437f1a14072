//! Our own readers on damaged input: any answer will do, but a panic or a hang will not.
//!
//! `PLANPROOF_ROUNDS` makes the run longer.

use planproof_audit::audit;
use planproof_cases::random::random_case;
use planproof_cases::{parse_cases, predict_plan_regardless, write_case};
use planproof_corpus::GoldenFile;
use planproof_engine::predict;
use planproof_plan::{Plan, Schemas};
use planproof_releases::{Behaviour, Release};
use planproof_renderer::{Options, Settings, Target, print, render_plan};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::inputs::{PLAN, SCHEMA};

const PIECES: &[&str] = &[
    "null",
    "true",
    "[",
    "]",
    "{",
    "}",
    "[]",
    "{}",
    "\"",
    "\\",
    "\n",
    "\r",
    ",",
    "=",
    "-",
    "1e999",
    "-0",
    "é",
    "‹",
    "(",
    ")",
    "<<EOT\n",
    "${",
    "\"set\"",
    "\"map\"",
    "\"delete\"",
    "unknown()",
    "--- ",
    "=== ",
    " -> ",
    "    ",
    "#",
    "\x1b[",
];

fn behaviour(release: &str) -> Behaviour {
    Behaviour::of(&release.parse::<Release>().unwrap())
}

/// Runs `read` on many damaged texts, and checks that it accepted some and refused some.
fn survives(original: impl Fn(u64) -> String, read: impl Fn(u64, &str) -> bool) {
    let rounds = std::env::var("PLANPROOF_ROUNDS").map_or(2000, |rounds| rounds.parse().unwrap());
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut accepted = 0;
    for round in 0..rounds {
        let text = original(round);
        let mut tokens: Vec<&str> = text.split_inclusive(|next: char| !next.is_alphanumeric()).collect();
        for _ in 0..random.random_range(1..4) {
            let at = random.random_range(0..=tokens.len());
            let end = tokens.len().min(at + random.random_range(0..4));
            let source = if random.random() { PIECES } else { &tokens[..] };
            let piece = source.choose(&mut random).copied();
            tokens.splice(at..end, piece);
        }
        accepted += u64::from(read(round, &tokens.concat()));
    }
    assert!(accepted > 0 && accepted < rounds, "{accepted} of {rounds} were accepted");
}

fn render_and_audit(plan: &str, schema: &str) -> Option<()> {
    let plan = Plan::read(plan).ok()?;
    let schemas = Schemas::read(schema, &plan).ok();
    let as_release = |release: &str| Target::Release(release.parse().unwrap());
    for target in [as_release("terraform@1.4.5"), as_release("opentofu@1.11.5"), Target::Faithful] {
        let options = Options { target, ..Options::default() };
        audit(&plan, schemas.as_ref(), &render_plan(&plan, schemas.as_ref(), &options).ok()?.text);
    }
    schemas.map(|_| ())
}

#[test]
fn plans() {
    survives(|_| PLAN.to_owned(), |_, plan| render_and_audit(plan, SCHEMA).is_some());
}

#[test]
fn schemas() {
    survives(|_| SCHEMA.to_owned(), |_, schema| render_and_audit(PLAN, schema).is_some());
}

#[test]
fn values_under_another_cases_schema() {
    let behaviours = [behaviour("terraform@1.4.5"), behaviour("opentofu@1.11.5"), Behaviour::faithful()];
    for index in 0..1000 {
        let case = random_case(3, index);
        let other = planproof_cases::Case { name: case.name.clone(), ..random_case(4, index) };
        for behaviour in behaviours.into_iter().filter(|_| other.resource().is_some()) {
            let (plan, schemas) =
                (predict_plan_regardless(&case, behaviour).plan, predict_plan_regardless(&other, behaviour).schemas);
            audit(&plan, Some(&schemas), &print(&plan, &schemas, &Settings::new(behaviour)).unwrap().text);
        }
    }
}

#[test]
fn cases() {
    let newest = behaviour("terraform@1.15.5");
    let read = |_, text: &str| {
        let cases = parse_cases(text, "a.hcl", "a");
        cases.map(|cases| cases.iter().for_each(|parsed| _ = predict(&parsed.case, newest))).is_ok()
    };
    survives(|round| write_case(&random_case(5, round)), read);
}

#[test]
fn goldens() {
    let read = |_, text: &str| text.parse::<GoldenFile>().map(|goldens| goldens.to_string()).is_ok();
    survives(|_| include_str!("../formats/v1/golden/every-form.txt").to_owned(), read);
}

#[test]
fn the_text_that_the_audit_reads() {
    let settings = Settings::new(behaviour("terraform@1.15.5"));
    let predicted = |round| predict_plan_regardless(&random_case(6, round), settings.behaviour);
    let text = |round| print(&predicted(round).plan, &predicted(round).schemas, &settings).unwrap().text;
    survives(text, |round, text| audit(&predicted(round).plan, Some(&predicted(round).schemas), text).is_empty());
}
