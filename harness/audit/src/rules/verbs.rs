//! What a sentence says will happen to a resource. It goes by the stems of verbs, so that a release may reword it.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Create,
    Update,
    Delete,
    Replace,
    Read,
    Import,
    Move,
    Forget,
    Invoke,
}

const STEMS: [(Verb, &[&str]); 9] = [
    (Verb::Create, &["creat", "add", "provision"]),
    (Verb::Update, &["updat", "chang", "modif", "alter", "edit"]),
    (Verb::Delete, &["destroy", "delet", "remov"]),
    (Verb::Replace, &["replac", "recreat", "re-creat", "rebuil"]),
    (Verb::Read, &["read", "fetch"]),
    (Verb::Import, &["import"]),
    (Verb::Move, &["move", "renam"]),
    (Verb::Forget, &["forget", "forgot"]),
    (Verb::Invoke, &["invok"]),
];

#[derive(Default)]
pub struct Claims {
    /// In the order of the sentence.
    pub affirmed: Vec<Verb>,
    pub denied: Vec<Verb>,
    pub is_past: bool,
    pub is_future: bool,
}

impl Claims {
    pub fn of(sentence: &str) -> Self {
        // A reason has verbs of its own: "due to changes in replace_triggered_by".
        let reasons = [" due to ", " because ", "("].into_iter().filter_map(|start| sentence.find(start));
        let (sentence, reason) = sentence.split_at(reasons.min().unwrap_or(sentence.len()));
        // OpenTofu 1.12 goes on after the reason: " - older instance will not be destroyed".
        let rest = reason.split_once(" - ").and_then(|(_, rest)| rest.split('(').next()).unwrap_or_default();
        let (mut claims, mut is_denial) = (Claims::default(), false);
        for word in [sentence, rest].into_iter().flat_map(|part| part.split([' ', ',', '.', ':'])) {
            match word {
                "not" | "no" | "never" | "won't" | "cannot" => is_denial = true,
                "but" | "so" | "and" => is_denial = false,
                "has" | "have" | "was" => claims.is_past = true,
                "will" | "must" => claims.is_future = true,
                // "will no longer be managed"
                "managed" | "tracked" if is_denial => claims.affirmed.push(Verb::Forget),
                "kept" | "preserved" | "retained" if is_denial => claims.affirmed.push(Verb::Delete),
                // "will be removed from the state"
                "state" if claims.affirmed == [Verb::Delete] && sentence.contains("removed from") => {
                    claims.affirmed = vec![Verb::Forget];
                }
                _ if is_denial => claims.denied.extend(verb_of(word)),
                _ => claims.affirmed.extend(verb_of(word)),
            }
        }
        claims
    }
}

fn verb_of(word: &str) -> Option<Verb> {
    STEMS.iter().find(|(_, stems)| stems.iter().any(|stem| word.starts_with(stem))).map(|(verb, _)| *verb)
}
