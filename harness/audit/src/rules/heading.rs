//! A resource's heading, symbol and first line must say what the plan does, and to what.

use planproof_plan::{Action, ResourceChange, ResourceMode};

use super::verbs::{Claims, Verb};
use crate::finding::Kind;
use crate::flaw::Flaw;
use crate::message::message;
use crate::text::Entry;

/// The word by which a heading gives each reason for a replacement.
pub const REASONS: [(&str, &str); 3] =
    [("taint", "replace_because_tainted"), ("request", "replace_by_request"), ("trigger", "replace_by_triggers")];

pub fn check(entry: &Entry<'_>, resource: &ResourceChange<'_>, is_drift: bool) -> Vec<Flaw> {
    let mut flaws = Vec::new();
    let (claims, meaning) = (Claims::of(entry.heading), Meaning::of(resource));
    let action = action_name(resource);
    let has_wrong_tense = if is_drift { claims.is_future } else { claims.is_past && claims.affirmed != [Verb::Move] };
    if !meaning.is_stated_by(&claims) || has_wrong_tense {
        let planned = if is_drift { "the plan found that it was" } else { "in the plan it is" };
        let (heading, done) = (entry.heading, meaning.done);
        let rule = if is_drift { "wrong-drift-heading" } else { "wrong-heading" };
        let message = message!(rule, "the heading says \"{heading}\", but {planned} {done}", heading, action);
        flaws.push(Flaw::misstated_action(message));
    }
    if !has_symbol_of(entry, resource) {
        let [shown, right] = [entry.symbol, meaning.symbols[0]].map(describe_symbol);
        let (symbol, done) = (entry.symbol, meaning.done);
        let message =
            message!("wrong-symbol", "the text gives it {shown}, but what is {done} has {right}", symbol, action);
        flaws.push(Flaw::misstated_action(message));
    }
    let is_data = resource.mode == ResourceMode::Data;
    if (entry.is_data, &entry.type_name, &entry.name) != (is_data, &resource.type_name, &resource.name) {
        flaws.push(Flaw::misstated_action(message!(
            "other-resource",
            "the line under the heading names another resource"
        )));
    }
    if entry.deposed != resource.deposed.as_deref().filter(|key| !key.is_empty()) {
        flaws.push(Flaw::misstated_action(message!(
            "other-object",
            "the heading is wrong about which object it is: the current or a deposed one"
        )));
    }
    let is_false = |(word, reason): &(&str, &str)| {
        entry.heading.contains(word) && resource.action_reason.as_deref() != Some(reason)
    };
    if REASONS.iter().any(is_false) {
        flaws.push(Flaw::new(
            Kind::MisleadingValue,
            message!("false-reason", "the heading gives a reason that the plan does not have"),
        ));
    }
    flaws
}

pub fn has_symbol_of(entry: &Entry<'_>, resource: &ResourceChange<'_>) -> bool {
    Meaning::of(resource).symbols.contains(&entry.symbol)
}

/// A line of the legend, such as `-/+ destroy and then create replacement`, must have a verb for each sign, in order.
pub fn check_legend(symbol: &str, meaning: &str) -> Option<Flaw> {
    let verb = |sign| match sign {
        "+" => Some(Verb::Create),
        "~" => Some(Verb::Update),
        "-" => Some(Verb::Delete),
        "<=" => Some(Verb::Read),
        "." => Some(Verb::Forget),
        _ => None,
    };
    let verbs = Claims::of(meaning).affirmed;
    if symbol.is_empty() && !verbs.is_empty() {
        return Some(Flaw::misstated_action(message!(
            "legend-without-symbol",
            "the legend has no symbol for \"{meaning}\"",
            meaning
        )));
    }
    // A sign that no release has so far cannot be judged.
    let signs: Vec<_> = symbol.split('/').map(verb).collect::<Option<_>>()?;
    let is_right = match verbs.iter().copied().filter(|verb| *verb != Verb::Replace).collect::<Vec<_>>() {
        steps if steps.is_empty() => signs.len() == 2 && !verbs.is_empty(),
        steps => steps == signs,
    };
    (!is_right).then(|| {
        Flaw::misstated_action(message!(
            "wrong-legend",
            "the legend explains the symbol {symbol} as \"{meaning}\"",
            symbol,
            meaning
        ))
    })
}

/// As the keys of accepted findings spell it.
pub fn action_name(resource: &ResourceChange<'_>) -> &'static str {
    match resource.change.action {
        Action::Create => "create",
        Action::Update => "update",
        Action::Delete => "delete",
        Action::DeleteThenCreate => "delete-create",
        Action::CreateThenDelete => "create-delete",
        Action::Read => "read",
        Action::Forget => "forget",
        Action::CreateThenForget | Action::ForgetThenCreate => "create-forget",
        Action::NoOp | Action::Open if resource.moved_from().is_some() => "move",
        Action::NoOp | Action::Open => "import",
    }
}

fn describe_symbol(symbol: &str) -> String {
    if symbol.is_empty() { "no symbol".to_owned() } else { format!("the symbol {symbol}") }
}

/// How the text may state an action.
struct Meaning {
    done: &'static str,
    /// The heading needs one of these.
    verbs: &'static [Verb],
    /// It may name these steps too, or all of them instead.
    steps: &'static [Verb],
    symbols: &'static [&'static str],
}

impl Meaning {
    fn of(resource: &ResourceChange<'_>) -> Self {
        use Verb::*;
        let (done, verbs, steps, symbols): (_, &[_], &[_], &[_]) = match resource.change.action {
            Action::Create => ("created", &[Create], &[], &["+"]),
            Action::Update => ("updated in place", &[Update], &[], &["~"]),
            Action::Delete => ("destroyed", &[Delete], &[], &["-"]),
            Action::DeleteThenCreate => ("destroyed and then replaced", &[Replace], &[Delete, Create], &["-/+"]),
            Action::CreateThenDelete => ("replaced and then destroyed", &[Replace], &[Delete, Create], &["+/-"]),
            Action::Read => ("read", &[Read], &[], &["<="]),
            Action::Forget => ("removed from the state", &[Forget], &[], &["."]),
            // Some releases print one symbol for both orders.
            Action::CreateThenForget | Action::ForgetThenCreate => {
                ("replaced and removed from the state", &[Replace, Forget], &[Forget, Create], &["+/.", "./+"])
            }
            Action::NoOp | Action::Open if resource.moved_from().is_some() => ("moved", &[Move], &[], &[""]),
            Action::NoOp | Action::Open => ("imported", &[Import], &[], &[""]),
        };
        Meaning { done, verbs, steps, symbols }
    }

    fn is_stated_by(&self, claims: &Claims) -> bool {
        let is_true = |verb: &Verb| self.verbs.contains(verb) || self.steps.contains(verb);
        let is_affirmed = |verb: &Verb| claims.affirmed.contains(verb);
        let is_complete =
            self.verbs.iter().any(is_affirmed) || !self.steps.is_empty() && self.steps.iter().all(is_affirmed);
        // The heading of a forgotten resource promises that it is not destroyed, and must not promise less.
        let is_wrongly_denied = |verb: &Verb| is_true(verb) || is_true(&Verb::Forget) && *verb != Verb::Delete;
        is_complete && claims.affirmed.iter().all(is_true) && !claims.denied.iter().any(is_wrongly_denied)
    }
}
