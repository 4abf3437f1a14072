//! `no-leak`.

use serde_json::Value;

use super::{Seen, Wrong, wrong};
use crate::model::Scenario;
use crate::played::Command;
use crate::state::{Object, text};
use crate::transcribe::{Masks, spellings};

/// Starts each sensitive value that our provider makes up.
pub const PROVIDER_TOKEN: &str = "demo-token-";
/// Starts each ephemeral one.
pub const EPHEMERAL_PROVIDER_TOKEN: &str = "demo-session-";

pub fn leaks(scenario: &Scenario, seen: &Seen<'_>, masks: &Masks) -> Vec<Wrong> {
    if scenario.mentions("nonsensitive(") {
        return Vec::new();
    }
    let done = seen.done;
    let of_provider = [(PROVIDER_TOKEN, false), (EPHEMERAL_PROVIDER_TOKEN, true)]
        .into_iter()
        .filter(|_| scenario.uses_demo_provider());
    let secrets =
        masks.traceable.iter().map(|(secret, is_ephemeral)| (secret.as_str(), *is_ephemeral)).chain(of_provider);
    let printed: Vec<_> = done
        .ran
        .iter()
        .map(|(&command, ran)| (command, without_source(&ran.stdout), without_source(&ran.stderr)))
        .collect();

    let mut found = Vec::new();
    for (secret, is_ephemeral) in secrets {
        let spellings = spellings(secret);
        let is_in = |text: &str| spellings.iter().any(|spelling| text.contains(spelling));
        // `terraform_data` copies `input` to `output` without its mark, and from then on the value is no secret.
        let is_copied =
            |objects: &[Object]| objects.iter().any(|it| is_in(&it.instance["attributes"]["output"].to_string()));
        let (was_copied, is_copied) = (is_copied(&seen.before), is_copied(&seen.after));
        let shown_by = printed.iter().find(|(command, stdout, stderr)| {
            let is_for_programs =
                matches!(command, Command::ShowPlanJson | Command::ShowStateJson | Command::OutputJson);
            let is_public = !is_ephemeral && (was_copied || is_copied && *command >= Command::ApplyText);
            // The plan JSON repeats the configuration's constants.
            let may_have_it = is_for_programs && (!is_ephemeral || seen.step.files.values().any(|text| is_in(text)));
            !is_public && (is_in(stderr) || !may_have_it && is_in(stdout))
        });
        if let Some((command, stdout, stderr)) = shown_by {
            let printer = match command {
                _ if *command <= Command::ShowPlanJson => "the plan",
                Command::ApplyText | Command::Apply => "the apply",
                Command::ShowState | Command::ShowStateJson => "`show`",
                Command::Output | Command::OutputJson => "`output`",
                _ => "the next plan",
            };
            let (around, place) = surroundings(&format!("{stdout}\n{stderr}"), &spellings);
            found.push(wrong(format!("{printer} prints a secret{around}"), &place));
        }
        let is_written = seen.step.files.values().any(|text| is_in(text));
        for (file, text) in
            [("state", done.state_after.as_deref().unwrap_or_default()), ("saved plan", &done.plan_file)]
        {
            let is_stored = is_ephemeral && is_in(text) && (file == "state" || !is_written);
            found.extend(is_stored.then(|| wrong(format!("the {file} holds an ephemeral value"), "")));
        }
    }
    found
}

/// A diagnostic quotes the line of the configuration that it is about, and a secret that is written there is not hidden.
fn without_source(printed: &str) -> String {
    let kept = printed.lines().filter_map(|line| {
        let is_quoted = line.trim_start().split_once(": ").is_some_and(|(number, _)| number.parse::<u32>().is_ok());
        let event = line.contains("\"snippet\"").then(|| serde_json::from_str::<Value>(line).ok()).flatten();
        let without_code = event.map(|mut event| {
            event.pointer_mut("/diagnostic/snippet/code").map(Value::take);
            event.to_string()
        });
        without_code.or((!is_quoted).then(|| line.to_owned()))
    });
    kept.collect::<Vec<_>>().join("\n")
}

/// In what kind of text a secret first shows, and at which address.
fn surroundings(printed: &str, spellings: &[String]) -> (String, String) {
    let first = spellings.iter().filter_map(|spelling| printed.find(spelling)).min().unwrap_or_default();
    let mut lines = printed[..first].rsplit('\n');
    let start = printed[..first].rfind('\n').map_or(0, |end| end + 1);
    if let Some(Ok(event)) = printed[start..].lines().next().map(serde_json::from_str::<Value>)
        && event["@message"].is_string()
    {
        // An event is described as its text would be.
        let diagnostic = &event["diagnostic"];
        let subject = diagnostic["address"].as_str().or(diagnostic["range"]["filename"].as_str()).unwrap_or_default();
        let rest = if diagnostic.is_object() { format!("\n  with {subject},\n") } else { String::new() };
        let as_text = format!("{}{rest}{}", text(&event["@message"]), spellings[0]);
        return surroundings(&as_text, spellings);
    }
    let own = lines.clone().next().unwrap_or_default();
    let progress = own.split_once(": ").map(|(start, words)| (start.trim_end_matches(" (local-exec)"), words));
    if let Some((address, words)) =
        progress.filter(|(address, _)| address.contains('.') && !address.contains([' ', '{']))
    {
        return (format!(" after `{}`", words.split(['[', '"']).next().unwrap_or_default().trim()), address.to_owned());
    }
    let mut subject = "";
    let found = lines.find_map(|line| match line.split_once(": ") {
        Some((kind @ ("Error" | "Warning"), summary)) => {
            Some((format!(" in the {} `{summary}`", kind.to_lowercase()), subject.to_owned()))
        }
        _ if line.starts_with("  with ") || line.starts_with("  on ") => {
            subject = line.split_whitespace().nth(1).unwrap_or_default().trim_end_matches(',');
            None
        }
        _ => {
            let heading = line.strip_prefix("  # ").or(line.strip_prefix("# ")).filter(|it| !it.starts_with('('))?;
            Some((" among the values of a resource".to_owned(), heading.split([' ', ':']).next()?.to_owned()))
        }
    });
    found.unwrap_or_default()
}
