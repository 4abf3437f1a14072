//! The whole way, from the plans of random cases back to cases.

use planproof_audit::audit;
use planproof_cases::random::random_case;
use planproof_cases::{PredictedPlan, parse_cases, predict_plan};
use planproof_releases::{Behaviour, Release};
use planproof_renderer::{Settings, print};
use planproof_repro::{Outcome, Request, repro};

/// `crash`, or the kinds of the findings.
fn symptoms(PredictedPlan { plan, schemas }: &PredictedPlan, behaviour: Behaviour) -> Vec<String> {
    let printed = print(plan, schemas, &Settings::new(behaviour)).unwrap();
    match printed.crash {
        Some(_) => vec!["crash".to_owned()],
        None => audit(plan, Some(schemas), &printed.text).iter().map(|finding| finding.kind.to_string()).collect(),
    }
}

#[test]
fn a_symptom_survives_in_a_short_case() {
    let releases =
        ["terraform@1.5.7", "terraform@1.15.5", "opentofu@1.11.5"].map(|name| name.parse::<Release>().unwrap());
    let mut made = 0;
    for (index, release) in (0..75).zip(releases.iter().cycle()) {
        let behaviour = Behaviour::of(release);
        let case = random_case(11, index);
        let Ok(predicted) = predict_plan(&case, behaviour) else { continue };
        let Some(wanted) = symptoms(&predicted, behaviour).into_iter().next() else { continue };
        let request = Request {
            plan: &predicted.plan,
            schemas: Some(&predicted.schemas),
            release,
            address: None,
            tools: &[],
            prefers_file: true,
        };
        let Outcome::Made(repro) = repro(&request).unwrap() else { panic!("case {index} has {wanted}") };
        let small = &parse_cases(&repro.text, "", "").unwrap()[0].case;
        let kept = symptoms(&predict_plan(small, behaviour).unwrap(), behaviour);
        assert!(kept.contains(&wanted) && repro.text.lines().count() <= 30, "case {index}: {}", repro.text);
        made += 1;
    }
    assert!(made >= 5, "only {made} cases had a symptom");
}
