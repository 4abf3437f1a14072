//! Compares two transcripts of a scenario, with one mismatch for each cause.

use std::collections::BTreeMap;

use itertools::Itertools;
use planproof_plan::Json;
use planproof_report::{MismatchKind, Site, SiteChange};
use planproof_scenarios::laws::{Breach, Law, broken_in};
use planproof_surfaces::tree::{Step, path_in_words};
use planproof_surfaces::{Cause, Gap, Transcript, View, causes, digest, gaps, json_lines};

use crate::judge::comparison::{Mismatch, Standard};

/// A longer value is in an accepted entry only by its digest.
const LONGEST_VALUE_IN_KEY: usize = 60;
const MOST_VALUES_SHOWN: usize = 5;

pub(super) fn mismatches(standard: Standard, expected: &Transcript, actual: &Transcript) -> Vec<Mismatch> {
    let mut found = causes(gaps(expected, actual)).iter().map(|cause| of_cause(standard, cause, actual)).collect_vec();
    let has_gaps = !found.is_empty();
    for breach in new_breaches(expected, actual) {
        let module = breach.module();
        let is_behind_it = |site: &&mut Site| {
            let is_near = module.is_none() || site.module.is_none() || site.module.as_deref() == module;
            site.step <= breach.step && is_near && site.law.is_none() && site.change.is_some()
        };
        let cause =
            found.iter_mut().filter_map(|it| it.site.as_mut()).find(is_behind_it).filter(|_| breach.law != Law::NoLeak);
        match cause {
            Some(site) => site.law = Some(breach.law.name().to_owned()),
            // What is printed otherwise may well confuse the law that reads it.
            None if breach.law == Law::ViewsAgree && has_gaps => {}
            None => found.push(of_breach(standard, &breach)),
        }
    }
    found
}

/// Which object loses a race differs, so a breach is new only if its law, step and module are.
fn new_breaches(expected: &Transcript, actual: &Transcript) -> Vec<Breach> {
    if expected.is_partial || expected.unknown_views.contains(&View::BrokenLaws) {
        return Vec::new();
    }
    let [known, mut found] = [expected, actual].map(|transcript| broken_in(transcript).unwrap_or_default());
    found.retain(|breach| {
        !known.iter().any(|old| (old.step, old.law, old.module()) == (breach.step, breach.law, breach.module()))
    });
    found
}

fn of_breach(standard: Standard, breach: &Breach) -> Mismatch {
    let (law, module) = (breach.law.name(), breach.module().map(str::to_owned));
    let title = format!("it breaks the law {law}: {}", breach.message);
    let message = format!("{}, {title}", where_in_words(breach.step, &module));
    let (kind, title) = match breach.law {
        Law::NoLeak => (MismatchKind::LeakInScenario, format!("it leaks a secret: {}", breach.message)),
        _ => (MismatchKind::Law, title),
    };
    let key = BTreeMap::from([("law".to_owned(), law.to_owned())]);
    let change = Some(SiteChange { title, key, likeness: vec![law.to_owned()], is_in_behaviour: true });
    let place = place(breach.step, "law", &module, "");
    let site = Site {
        step: breach.step,
        module,
        surfaces: Vec::new(),
        law: Some(law.to_owned()),
        varying: false,
        place,
        change,
    };
    Mismatch { kind, site: Some(site), ..Mismatch::new(standard, message) }
}

fn of_cause(standard: Standard, cause: &Cause, actual: &Transcript) -> Mismatch {
    let Cause { gap, .. } = cause;
    let has_words =
        gap.path.is_empty() && !gap.view.is_json() && gap.sides.iter().all(Option::is_some) && !cause.is_in_behaviour();
    let has_words = has_words && gap.view != View::ShownColours;
    let place = match has_words {
        // That is the place which an accepted change of a configuration case has always had.
        true if gap.view == View::ShownPlan && actual.get(1, View::Outcome).is_some() => String::new(),
        true => place(gap.step, gap.view.name(), &gap.module, ""),
        false => {
            let all = cause
                .gaps()
                .map(|gap| format!("{}{}{:?}", gap.view.name(), path_in_words(&gap.path), gap.sides))
                .join("\n");
            place(gap.step, gap.view.name(), &gap.module, &format!(", digest {:08x}", digest(&all)))
        }
    };
    let site = Site {
        step: gap.step,
        module: gap.module.clone(),
        surfaces: cause.surfaces().iter().map(ToString::to_string).collect(),
        law: None,
        varying: false,
        place,
        change: (!has_words).then(|| change(cause)),
    };
    let texts = [0, 1].map(|side| match gap.path.is_empty() {
        true => gap.sides[side].clone().unwrap_or_default(),
        false => cause
            .gaps()
            .filter(|it| it.part() == gap.part())
            .take(MOST_VALUES_SHOWN)
            .filter_map(|it| value_in_lines(it, side))
            .collect(),
    });
    let message = format!(
        "{}, it differs from {} in {}",
        where_in_words(gap.step, &gap.module),
        standard.name(),
        gap.view.name()
    );
    Mismatch { kind: kind_of(gap), texts: Some(texts.into()), site: Some(site), ..Mismatch::new(standard, message) }
}

fn value_in_lines(gap: &Gap, side: usize) -> Option<String> {
    Some(format!("{} = {}", path_in_words(&gap.path), json_lines::write(&Json::parse(gap.sides[side].as_ref()?).ok()?)))
}

pub(super) fn change(cause: &Cause) -> SiteChange {
    let gap = &cause.gap;
    let how = match (&gap.sides, gap.path.last()) {
        (_, Some(Step::Order)) => "order",
        ([Some(_), None], _) => "left-out",
        ([None, _], _) => "added",
        _ => "changed",
    };
    let (field, surface) = (gap.field(), gap.view.surface().name());
    let mut key = BTreeMap::from([("surface", surface.to_owned()), ("field", field.clone()), ("how", how.to_owned())]);
    let is_short = gap.sides.iter().flatten().all(|value| value.len() <= LONGEST_VALUE_IN_KEY);
    if how == "changed" && is_short {
        key.extend(["old", "new"].into_iter().zip(gap.sides.iter().flatten().cloned()));
    }
    let likeness = match gap.diagnostic() {
        Some((severity, summary)) if severity == "error" => vec![format!("{how} {summary}")],
        Some((severity, _)) => vec![format!("{how} {severity}")],
        // One member is in several views, as a resource is in a state's file and in its JSON.
        None if how != "changed" => {
            vec![format!("{how} {}", field.rsplit('.').next().filter(|it| !it.is_empty()).unwrap_or(surface))]
        }
        None if gap.view == View::ExitCodes => vec![format!("{:?}", gap.sides)],
        None => vec![format!("{surface} {field}")],
    };
    key.extend(gap.diagnostic().map(|(_, summary)| ("summary", summary)));
    let key =
        key.into_iter().filter(|(_, value)| !value.is_empty()).map(|(name, value)| (name.to_owned(), value)).collect();
    SiteChange { title: gap.title_in_general(), key, likeness, is_in_behaviour: cause.is_in_behaviour() }
}

/// The kinds that stand for a breakdown keep a broken build from being accepted wholesale.
fn kind_of(gap: &Gap) -> MismatchKind {
    let printed = gap.sides[1].as_deref();
    match gap.diagnostic() {
        Some((_, summary)) if printed.is_some() && summary.starts_with("It crashes") => MismatchKind::Crash,
        Some((severity, _)) if printed.is_some() && severity == "error" => MismatchKind::Rejection,
        None if gap.view == View::ExitCodes && printed.is_some_and(|code| code != "0" && code != "2") => {
            MismatchKind::Rejection
        }
        _ if gap.path.is_empty() && gap.module.is_none() && printed.is_none_or(|text| text.trim().is_empty()) => {
            MismatchKind::NoText
        }
        _ if gap.view.is_json() => MismatchKind::Json,
        _ => MismatchKind::Text,
    }
}

fn where_in_words(step: usize, module: &Option<String>) -> String {
    format!("at step {step}{}", module.as_ref().map(|module| format!(", in the module {module}")).unwrap_or_default())
}

fn place(step: usize, view: &str, module: &Option<String>, rest: &str) -> String {
    format!(
        "step {step}, {view}{}{rest}",
        module.as_ref().map(|module| format!(", module {module}")).unwrap_or_default()
    )
}
