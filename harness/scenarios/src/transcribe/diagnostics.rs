//! Takes the warnings and errors out of what a command printed, so that they are compared once, and in any order.

use itertools::Itertools;
use planproof_display::without_frames;
use planproof_surfaces::noise::steady_diagnostic;
use serde_json::{Value, json};

use crate::played::{Command, Ran};
use crate::state::text;

/// What a command prints after its warnings.
const AFTER_WARNINGS: [&str; 4] = ["─────", "-----", "Apply complete!", "Destroy complete!"];

/// The standard output without its diagnostics, and those of both streams.
pub fn take(command: Command, ran: &Ran) -> (String, Vec<Value>) {
    let (rest, mut found) = match command {
        _ if command.prints_events() => from_events(&ran.stdout),
        Command::PlanText | Command::ApplyText | Command::Output => from_text(&ran.stdout),
        _ => (ran.stdout.clone(), Vec::new()),
    };
    match &ran.crash {
        Some(crash) => {
            found.push(json!({"severity": "error", "summary": format!("It crashes: {}", without_pointers(crash))}))
        }
        None => {
            let (other, errors) = from_text(&without_frames(&ran.stderr));
            found.extend(errors);
            found.extend((!other.trim().is_empty()).then(|| json!({"severity": "remark", "summary": other.trim()})));
        }
    }
    // The plans after an apply repeat the warnings of the first.
    found.retain(|it| it["severity"] != "warning" || command < Command::PlanAgain);
    found.iter_mut().for_each(|diagnostic| diagnostic["command"] = command.name().into());
    (rest, found)
}

fn from_events(stream: &str) -> (String, Vec<Value>) {
    let (mut rest, mut found) = (String::new(), Vec::new());
    for line in stream.split_inclusive('\n') {
        let event: Value =
            if line.contains("\"diagnostic\"") { serde_json::from_str(line).unwrap_or_default() } else { Value::Null };
        let Some(mut diagnostic) = event.get("diagnostic").filter(|it| it.is_object()).cloned() else {
            rest += line;
            continue;
        };
        let usual = match text(&diagnostic["severity"]) {
            "error" => ["error".to_owned(), format!("Error: {}", text(&diagnostic["summary"]))],
            _ => ["warn".to_owned(), format!("Warning: {}", text(&diagnostic["summary"]))],
        };
        for (key, usual) in
            ["@level", "@message", "type"].into_iter().zip(usual.into_iter().chain(["diagnostic".to_owned()]))
        {
            if event[key] != usual {
                diagnostic[key] = event[key].clone();
            }
        }
        for key in ["summary", "detail"] {
            diagnostic[key] = steady_diagnostic(text(&diagnostic[key])).into();
        }
        if let Some(range) = diagnostic.get("range").cloned() {
            (diagnostic["file"], diagnostic["line"]) = (range["filename"].clone(), range["start"]["line"].clone());
        }
        found.push(diagnostic);
    }
    (rest, found)
}

/// Each diagnostic is taken with the blank line before it.
fn from_text(printed: &str) -> (String, Vec<Value>) {
    let (mut rest, mut blocks, mut is_inside) = (String::new(), Vec::<String>::new(), false);
    let mut follows_blank = true;
    for line in printed.split_inclusive('\n') {
        if follows_blank && (line.starts_with("Warning: ") || line.starts_with("Error: ")) {
            if !is_inside && (rest == "\n" || rest.ends_with("\n\n")) {
                rest.pop();
            }
            blocks.push(String::new());
            is_inside = true;
        } else if is_inside && AFTER_WARNINGS.iter().any(|start| line.starts_with(start)) {
            rest.extend(follows_blank.then_some('\n'));
            is_inside = false;
        }
        *blocks.last_mut().filter(|_| is_inside).unwrap_or(&mut rest) += line;
        follows_blank = line.trim().is_empty();
    }
    (rest, blocks.iter().map(|block| read_block(block)).collect())
}

fn read_block(block: &str) -> Value {
    let (heading, body) = block.split_once("\n\n").unwrap_or((block, ""));
    let (severity, summary) = heading.split_once(": ").unwrap_or_default();
    // Of several like warnings the binary prints one, and which is a race.
    let stands_for_several = body.contains(" more similar warning");
    let is_of_one = |line: &&str| line.starts_with("  with ") || line.starts_with("    │") || line.starts_with("    ├");
    let body = steady_diagnostic(&body.lines().filter(|line| !(stands_for_several && is_of_one(line))).join("\n"));
    let unwrapped = |paragraph: &str| match paragraph.starts_with(' ') {
        true => paragraph.lines().map(str::to_owned).collect(),
        false => vec![paragraph.split_whitespace().join(" ")],
    };
    let mut diagnostic = json!({
        "severity": severity.to_lowercase(),
        "summary": steady_diagnostic(summary),
        "text": body.split("\n\n").flat_map(unwrapped).collect_vec().join("\n"),
    });
    let after = |start: &str| body.lines().find_map(|line| line.strip_prefix(start));
    if let Some(address) = after("  with ") {
        diagnostic["address"] = address.trim_end_matches(',').into();
    }
    if let Some((file, rest)) = after("  on ").and_then(|place| place.split_once(" line ")) {
        diagnostic["file"] = file.into();
        diagnostic["line"] = rest.split([',', ':']).next().and_then(|line| line.parse::<u64>().ok()).into();
    }
    diagnostic
}

fn without_pointers(panic: &str) -> String {
    panic.split(' ').map(|word| if word.contains("0x") { "…" } else { word }).join(" ")
}
