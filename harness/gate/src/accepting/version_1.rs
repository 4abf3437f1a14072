//! The sentences on which version 1 of the accepted file is matched. They are frozen, whatever the audit says today.

use planproof_audit::Finding;

/// Each line has a rule, and its sentence with the names of facts in braces.
const SENTENCES: &str = include_str!("version_1.txt");

/// Each action, with its words and its symbol.
const ACTIONS: [(&str, &str, &str); 10] = [
    ("create", "created", "+"),
    ("update", "updated in place", "~"),
    ("delete", "destroyed", "-"),
    ("delete-create", "destroyed and then replaced", "-/+"),
    ("create-delete", "replaced and then destroyed", "+/-"),
    ("read", "read", "<="),
    ("forget", "removed from the state", "."),
    ("create-forget", "replaced and removed from the state", "+/."),
    ("move", "moved", ""),
    ("import", "imported", ""),
];

/// There is none for a rule that is newer than version 1.
pub fn sentence(finding: &Finding) -> Option<String> {
    let template = SENTENCES.lines().find_map(|line| line.strip_prefix(finding.rule)?.strip_prefix(' '))?;
    let mut sentence = format!("{} ({}): ", finding.kind, finding.severity);
    for (index, piece) in template.split(['{', '}']).enumerate() {
        sentence += &if index % 2 == 0 { piece.to_owned() } else { words_for(piece, finding)? };
    }
    Some(sentence)
}

fn words_for(name: &str, finding: &Finding) -> Option<String> {
    let fact = |name: &str| finding.facts.iter().find(|(other, _)| *other == name).map(|(_, fact)| fact.as_str());
    let action = || ACTIONS.iter().find(|(action, ..)| Some(*action) == fact("action"));
    let symbol = |symbol: &str| if symbol.is_empty() { "no symbol".to_owned() } else { format!("the symbol {symbol}") };
    Some(match name {
        "change" => match (fact("before"), fact("after")) {
            (None, new) => format!("adds {}", new?),
            (old, None) => format!("removes {}", old?),
            (Some(old), Some(new)) if old == new => format!("changes {old}"),
            (Some(old), Some(new)) => format!("changes {old} to {new}"),
        },
        "whereabouts" => fact("owner").map_or("elsewhere in the resource".to_owned(), |owner| format!("in {owner}")),
        "done" => action()?.1.to_owned(),
        "right-symbol" => symbol(action()?.2),
        "shown-symbol" => symbol(fact("symbol")?),
        _ => fact(name)?.to_owned(),
    })
}
