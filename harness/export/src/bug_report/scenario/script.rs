//! Writes a scenario as a shell script, whose last step runs the commands that show a broken law.

use itertools::{Itertools, chain};
use planproof_display::shell_word;
use planproof_engine::play::Broken;
use planproof_scenarios::laws::Law;
use planproof_scenarios::{Scenario, Step};

use crate::bug_report::example::Example;

const FUNCTIONS: &str = include_str!("steps.sh");
const SERVED: &str = r#""$planproof" serve "$here" --step "$step" --objects "$work/objects.json" -- "#;
/// The line before the output of each step begins so.
pub const STEP_HEADING: &str = "=== Step ";

pub fn example_of(scenario: &Scenario, broken: Option<&Broken>) -> Example {
    let needs_planproof = scenario.uses_demo_provider();
    let mut script = FUNCTIONS.replace("SERVED", if needs_planproof { SERVED } else { "" });
    let (mut commands, mut folder) = (Vec::new(), 1);
    for (number, step) in (1..).zip(&scenario.steps) {
        if scenario.files.keys().any(|name| name.starts_with(&format!("{number}/"))) {
            folder = number;
        }
        let (plan, apply) = plan_and_apply(step);
        let [after_plan, after_apply] =
            broken.filter(|it| it.step == number).map(|it| evidence(step, it)).unwrap_or_default();
        let exported =
            step.env.iter().map(|(name, value)| format!("export {}", shell_word(&format!("{name}={value}"))));
        let run = |words: &String| format!("tf {words} || true");
        let if_planned =
            chain!(&after_plan, &apply, &after_apply).map(|words| format!("  {}", run(words))).collect_vec();
        let planning = if if_planned.is_empty() {
            vec![run(&plan)]
        } else {
            chain!([format!("if tf {plan}; then")], if_planned, ["fi".to_owned()]).collect()
        };
        let lines = chain!(exported.clone(), planning).map(|line| format!("  {line}\n")).join("");
        script += &format!("\nstep={number}\necho \"{STEP_HEADING}$step\"\nuse {folder}\n(\n{lines})\n");

        commands.push(format!("# Step {number}, with the files of {folder}/"));
        commands.extend(exported.map(|line| format!("# {line}")));
        commands.extend((!step.declared.module_calls.is_empty()).then(|| "get".to_owned()));
        commands.extend(chain!([plan], after_plan, apply, after_apply));
    }
    Example { files: scenario.files.clone(), script, commands, needs_planproof }
}

fn plan_and_apply(step: &Step) -> (String, Option<String>) {
    let apply = chain!(["apply", "-no-color", "-input=false"], step.apply_options.words(), ["tfplan"]);
    (plan(chain!(step.options.words(), ["-out=tfplan"])), step.apply.then(|| apply.map(shell_word).join(" ")))
}

fn plan<'w>(options: impl IntoIterator<Item = &'w str>) -> String {
    chain!(["plan", "-no-color", "-input=false", "-detailed-exitcode"], options).map(shell_word).join(" ")
}

/// The commands that follow the plan, and those that follow the apply.
fn evidence(step: &Step, Broken { law, message, .. }: &Broken) -> [Vec<String>; 2] {
    let says = |words: &str| message.contains(words);
    let is_of_state = says("`show`") || [Law::ApplyKeepsPlan, Law::NothingLost].contains(law) || says("the state");
    let after_plan = [
        (says("JSON") || says("`show` crashes"), "show -json tfplan".to_owned()),
        (says("the events"), plan(chain!(step.options.words(), ["-json"])).replace(" -no-color", "")),
        (*law == Law::Deterministic, plan(step.options.words())),
    ];
    let after_apply = [
        (is_of_state, "show -no-color".to_owned()),
        (says("`output`"), "output -no-color".to_owned()),
        (says("the next plan"), plan(step.options.variables())),
        (says("a refresh-only plan"), plan(chain!(step.options.variables(), ["-refresh-only"]))),
    ];
    let wanted = |commands: Vec<(bool, String)>| commands.into_iter().filter(|it| it.0).map(|it| it.1).collect();
    [wanted(after_plan.into()), wanted(after_apply.into())]
}
