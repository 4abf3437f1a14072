//! Says which gaps follow from others, so that one cause which shows on several surfaces is one problem.

use crate::gaps::Gap;
use crate::tree::Step;
use crate::view::{Surface, View};

/// A gap, and those that it accounts for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cause {
    pub gap: Gap,
    pub effects: Vec<Gap>,
}

/// How far the effects of a gap can go, in its own step and in later ones.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reach {
    /// It is only in how something is shown.
    Nothing,
    /// The binary did something else in this module. That also changes the totals around the modules.
    Module,
    /// A command failed on one side only.
    Everything,
}

/// Every gap is in exactly one cause. Those in what a binary did come before those in how it shows it.
pub fn causes(mut gaps: Vec<Gap>) -> Vec<Cause> {
    gaps.sort_by_cached_key(|gap| {
        let reach = reach(gap);
        (reach == Reach::Nothing, gap.step, gap.view, reach != Reach::Everything, !is_action(gap))
    });
    let mut deciding: Vec<(Reach, Cause)> = Vec::new();
    let mut shown: Vec<Cause> = Vec::new();
    for gap in gaps {
        let accounts_for_it = |(reach, cause): &&mut (Reach, Cause)| {
            let is_within = *reach == Reach::Everything || gap.module.is_none() || gap.module == cause.gap.module;
            is_within && cause.gap.step <= gap.step
        };
        match (deciding.iter_mut().find(accounts_for_it), reach(&gap)) {
            (Some((_, cause)), _) => cause.effects.push(gap),
            (None, Reach::Nothing) => {
                match shown.iter_mut().rev().take_while(|it| it.gap.step == gap.step).find(|it| repeats(&gap, &it.gap))
                {
                    Some(cause) => cause.effects.push(gap),
                    None => shown.push(Cause { gap, effects: Vec::new() }),
                }
            }
            (None, reach) => deciding.push((reach, Cause { gap, effects: Vec::new() })),
        }
    }
    deciding.into_iter().map(|(_, cause)| cause).chain(shown).collect()
}

impl Cause {
    /// Each once, beginning with that of the first gap.
    pub fn surfaces(&self) -> Vec<Surface> {
        itertools::Itertools::unique(self.gaps().map(|gap| gap.view.surface())).collect()
    }

    /// Whether the binary did something else, and did not only show the same thing otherwise.
    pub fn is_in_behaviour(&self) -> bool {
        reach(&self.gap) != Reach::Nothing
    }

    pub fn gaps(&self) -> impl Iterator<Item = &Gap> {
        [&self.gap].into_iter().chain(&self.effects)
    }
}

/// Whether a gap is an earlier one of its step over again: `plan` prints what `show` does, and colours go with words.
fn repeats(gap: &Gap, earlier: &Gap) -> bool {
    match (gap.view, earlier.view) {
        (View::PlanText, View::ShownPlan) => {
            gap.module == earlier.module && gap.changed_lines() == earlier.changed_lines()
        }
        (View::ShownColours, View::ShownPlan) => true,
        // The same member of another resource.
        (view, other) if view == other && !gap.path.is_empty() && gap.module == earlier.module => {
            gap.title_in_general() == earlier.title_in_general()
        }
        _ => false,
    }
}

fn reach(gap: &Gap) -> Reach {
    let keys = || gap.path.iter().filter_map(|step| if let Step::Key(key) = step { Some(key.as_str()) } else { None });
    let is_under = |names: &[&str]| keys().any(|key| names.contains(&key));
    let is_whole_element = matches!(gap.path.last(), Some(Step::Label(_)));
    let has = |text: &str| gap.sides.iter().flatten().any(|side| side.contains(text));
    match gap.view {
        View::PlanDiagnostics | View::ApplyDiagnostics if gap.is_diagnostic() && has(r#""severity":"error""#) => {
            Reach::Everything
        }
        View::ExitCodes if gap.sides.iter().flatten().all(|code| code == "0" || code == "2") => Reach::Nothing,
        View::ExitCodes => Reach::Everything,
        View::PlanJson
            if is_under(&["resource_changes", "resource_drift", "output_changes"])
                && (is_whole_element || is_under(&VALUES_OF_A_CHANGE)) =>
        {
            Reach::Module
        }
        View::GeneratedConfig | View::ProviderCalls => Reach::Module,
        View::ApplyEvents if is_whole_element && (has("\"apply_start\"") || has("\"provision_start\"")) => {
            Reach::Module
        }
        View::StateFile if is_under(&["resources"]) && is_whole_element || is_under(&FACTS_OF_AN_OBJECT) => {
            Reach::Module
        }
        _ => Reach::Nothing,
    }
}

const VALUES_OF_A_CHANGE: [&str; 9] = [
    "actions",
    "action_reason",
    "previous_address",
    "replace_paths",
    "before",
    "after",
    "after_unknown",
    "before_sensitive",
    "after_sensitive",
];

const FACTS_OF_AN_OBJECT: [&str; 6] =
    ["attributes", "sensitive_attributes", "status", "dependencies", "create_before_destroy", "outputs"];

/// Of the gaps in one change, the one that says most about it.
fn is_action(gap: &Gap) -> bool {
    matches!(gap.path.last(), Some(Step::Label(_))) || gap.path.last() == Some(&Step::Key("actions".to_owned()))
}
