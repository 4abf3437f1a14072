//! All that varies between two runs of one binary, or says only which binary ran. Nothing else is left out.
//!
//! | What | Becomes |
//! |---|---|
//! | IDs and deposed keys that a run drew | A name after their object, which the caller gives |
//! | Other UUIDs and times that the scenario does not contain, and the temporary folder | `(uuid)`, `(time)`, `(folder)` |
//! | The binary's version and name, and the state's `serial` and `lineage` | [`NAMED_VALUES`] and [`without_product`] |
//! | How long something took, and the lines that say it is still going on | `0s`, and nothing |
//! | The order of progress lines and events that are about different objects | That of their addresses |
//! | What an apply says when two objects of one address are at work together: see [`Rivals`] | Sorted; no ends, no totals |
//! | The order of calls to the provider about different objects | Sorted |
//! | The order of the blocks in a generated configuration, and of the deposed objects of one instance | Sorted |
//! | The order of diagnostics, of the members of a cycle or a list in one, and of [`UNORDERED`] arrays | Sorted |
//! | Where a diagnostic's paragraphs are wrapped, which the folder's name decides; a stack trace | One line; nothing |

use std::collections::BTreeSet;

use itertools::Itertools;
use planproof_plan::Json;

use crate::tree::label;

const UUID: &str = "xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx";
const TIME: &str = "0000-00-00T00:00:00";

/// Stands for the key of a deposed object.
pub const DRAWN_KEY: &str = "drawnkey";

/// The members at the top of a plan, a state or an event whose values vary. That they are there is still compared.
const NAMED_VALUES: [&str; 5] = ["terraform_version", "timestamp", "serial", "lineage", "elapsed_seconds"];

/// The arrays that binaries fill in the order of a hash table, or of a race.
const UNORDERED: [&str; 9] = [
    "relevant_attributes",
    "child_modules",
    "checks",
    "check_results",
    "objects",
    "sensitive_attributes",
    "action_invocations",
    "depends_on",
    "replace_paths",
];

/// The members that hold users' values, in which no name means anything.
const VALUES: [&str; 7] = ["before", "after", "attributes", "value", "constant_value", "default", "identity"];

/// `text` without the UUIDs, times and deposed keys that are not in `source`.
pub fn without_drawn_values(text: &str, source: &str) -> String {
    let (mut kept, mut from) = (String::with_capacity(text.len()), 0);
    for (dash, _) in text.match_indices('-') {
        let found = [(UUID, "(uuid)"), (TIME, "(time)")].into_iter().find_map(|(shape, name)| {
            let start = dash.checked_sub(shape.find('-')?).filter(|start| *start >= from)?;
            let value = text.get(start..start + shape.len()).filter(|value| has_shape(value, shape))?;
            let rest = &text[start + shape.len()..];
            let zone = if shape == TIME {
                rest.trim_start_matches(|c: char| c.is_ascii_digit() || ".:+-Z".contains(c))
            } else {
                rest
            };
            (!source.contains(value)).then_some((start, text.len() - zone.len(), name))
        });
        if let Some((start, end, name)) = found {
            kept.extend([&text[from..start], name]);
            from = end;
        }
    }
    kept += &text[from..];
    // An object that is deposed and destroyed in one apply has its key in no state.
    let pieces = kept.split_inclusive("deposed ").flat_map(|piece| piece.split_inclusive("object "));
    let pieces = pieces.enumerate().map(|(position, piece)| match piece.split_at_checked(8) {
        Some((key, rest))
            if position > 0 && rest.starts_with(')') && has_shape(key, "xxxxxxxx") && !source.contains(key) =>
        {
            [DRAWN_KEY, rest]
        }
        _ => ["", piece],
    });
    pieces.flatten().collect()
}

pub fn is_uuid(text: &str) -> bool {
    text.len() == UUID.len() && has_shape(text, UUID)
}

fn has_shape(text: &str, shape: &str) -> bool {
    text.bytes().zip(shape.bytes()).all(|(byte, wanted)| match wanted {
        b'x' => byte.is_ascii_hexdigit(),
        b'0' => byte.is_ascii_digit(),
        _ => byte == wanted,
    })
}

/// `text` as Terraform would word it, with its prose unwrapped, since the names are not equally long.
pub fn without_product(text: &str) -> String {
    let text = text.replace("OpenTofu", "Terraform").replace("tofu ", "terraform ");
    let is_prose = |line: &str| {
        line.starts_with(char::is_alphabetic) && address_of_progress(line).is_none() && !line.contains(" = ")
    };
    let lines = text.split_inclusive('\n').map(str::to_owned);
    lines
        .coalesce(|line, next| {
            if is_prose(&line) && is_prose(&next) {
                Ok(format!("{} {next}", line.trim_end()))
            } else {
                Err((line, next))
            }
        })
        .collect()
}

/// The JSON of a plan, a state or outputs, without its noise.
pub fn steady_json(json: &Json<'_>) -> Json<'static> {
    let member = |(key, value): (&str, &Json<'_>)| {
        let steady = match value {
            Json::String(_) if NAMED_VALUES.contains(&key) => Json::String("…".into()),
            Json::Number(_) if NAMED_VALUES.contains(&key) => Json::Number("0".into()),
            // `values` is the root of a state's JSON, and also the attributes of each resource in it.
            _ if VALUES.contains(&key) || key == "values" && json.get("address").is_some() => value.to_static(),
            Json::Array(elements) => {
                let (mut steady, is_whole) =
                    (elements.iter().map(steady_json).collect_vec(), is_unordered(key, elements));
                for run in steady.chunk_by_mut(|one, next| is_whole || are_deposed_of_one_instance(one, next)) {
                    run.sort_by_cached_key(|it| (label(it), it.clone()));
                }
                Json::Array(steady)
            }
            _ => steady_json(value),
        };
        (key.to_owned(), steady)
    };
    match json {
        Json::Object(_) => Json::Object(json.members().map(member).collect()),
        Json::Array(elements) => Json::Array(elements.iter().map(steady_json).collect()),
        _ => json.to_static(),
    }
}

/// The instances of a check come in any order.
fn is_unordered(key: &str, elements: &[Json<'_>]) -> bool {
    let is_check = |element: &Json<'_>| element.get("address").is_some_and(|it| it.get("to_display").is_some());
    UNORDERED.contains(&key) || elements.iter().any(is_check)
}

/// Those come in the order of their drawn keys.
fn are_deposed_of_one_instance(one: &Json<'_>, next: &Json<'_>) -> bool {
    let is_deposed = |object: &Json<'_>| object.get("deposed").or(object.get("deposed_key")).is_some();
    is_deposed(one) && is_deposed(next) && ["address", "index_key"].iter().all(|key| one.get(key) == next.get(key))
}

/// A progress line or an event's message, as if no time had passed. `None` if it only says that time passes.
pub fn steady_progress(line: &str) -> Option<String> {
    if line.contains(": Still ") && line.contains(" elapsed]") {
        return None;
    }
    let Some((before, after)) = line.split_once(" after ") else { return Some(line.to_owned()) };
    let rest = after.trim_start_matches(|c: char| c.is_ascii_digit() || "hms".contains(c));
    let is_duration =
        after.starts_with(|c: char| c.is_ascii_digit()) && after[..after.len() - rest.len()].ends_with('s');
    Some(if is_duration { format!("{before} after 0s{rest}") } else { line.to_owned() })
}

/// The addresses that have a deposed object. Binaries report progress by address, so its objects get in each other's way.
#[derive(Default)]
pub struct Rivals {
    /// What is said about these comes in any order.
    pub addresses: BTreeSet<String>,
    /// Several operations start at these. The first to end may lose the other's last line, and miscount it in the totals.
    pub overlapping: BTreeSet<String>,
}

/// The text of `plan` or `apply`, with each run of progress lines in the order of their addresses.
///
/// The lines about one address keep their order, unless it has rivals.
pub fn steady_text(text: &str, rivals: &Rivals) -> String {
    let may_be_lost = |line: &str| {
        line.contains(" complete after ") && address_of_progress(line).is_some_and(|it| rivals.overlapping.contains(it))
    };
    let order = |line: &String| {
        let address = address_of_progress(line).unwrap_or_default().to_owned();
        let rival = rivals.addresses.contains(&address).then(|| line.clone());
        (address, rival)
    };
    let mut steady = String::new();
    for (is_progress, lines) in &text.split_inclusive('\n').chunk_by(|line| address_of_progress(line).is_some()) {
        if is_progress {
            steady.extend(
                lines.filter(|line| !may_be_lost(line)).filter_map(steady_progress).sorted_by_cached_key(order),
            );
        } else {
            steady.extend(lines.map(|line| steady_totals(line, rivals)));
        }
    }
    steady
}

/// `line` without its numbers, if it has the totals of an apply that may have miscounted.
pub fn steady_totals(line: &str, rivals: &Rivals) -> String {
    let is_totals = ["Apply complete! ", "Destroy complete! "].iter().any(|start| line.starts_with(start));
    if !is_totals || rivals.overlapping.is_empty() {
        return line.to_owned();
    }
    line.split(' ').map(|word| if word.parse::<usize>().is_ok() { "…" } else { word }).join(" ")
}

/// The file that `-generate-config-out` wrote, with its blocks in order.
pub fn steady_configuration(text: &str) -> String {
    const BETWEEN_BLOCKS: &str = "\n\n# __generated__";
    let blocks = text.trim_end_matches('\n');
    let mut pieces = blocks.split(BETWEEN_BLOCKS).collect_vec();
    pieces[1..].sort_unstable();
    pieces.join(BETWEEN_BLOCKS) + &text[blocks.len()..]
}

/// The address in a line such as `a.b: Creating...`, `a.b (local-exec): done` or `Action started: action.a.b`.
fn address_of_progress(line: &str) -> Option<&str> {
    let line = ["Action started: ", "Action complete: ", "Action failed: ", "Action "]
        .iter()
        .find_map(|start| line.strip_prefix(start))
        .unwrap_or(line);
    let mut is_quoted = false;
    let end = line.find(|character| {
        is_quoted ^= character == '"';
        !is_quoted && matches!(character, ':' | ' ' | '\n')
    })?;
    let (address, rest) = line.split_at(end);
    let is_address = address.starts_with(|first: char| first.is_lowercase()) && address.contains('.');
    (is_address && (rest.starts_with(": ") || rest.starts_with(" (") || address.contains("action."))).then_some(address)
}

/// The summary or the detail of a diagnostic, without a stack trace, and with its lists in order.
pub fn steady_diagnostic(text: &str) -> String {
    let text = text.split_once("goroutine ").map_or(text, |(before, _)| before).trim_end();
    if let Some((start, members)) = text.split_once("Cycle: ") {
        return format!("{start}Cycle: {}", members.split([',', '\n']).map(str::trim).sorted().join(", "));
    }
    let mut lines = text.lines().collect_vec();
    let is_item = |line: &&str| line.starts_with(" - ") || line.starts_with("  - ");
    lines.chunk_by_mut(|one, next| is_item(one) && is_item(next)).for_each(<[_]>::sort);
    lines.join("\n")
}
