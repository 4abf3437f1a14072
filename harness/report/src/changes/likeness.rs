//! Says which changes have one cause, although they are not equal: `element` to `item` and `elements` to `items`.

use itertools::Itertools;

use super::change::{Change, SpacePlace, singular};
use super::line::{Role, Word};
use super::wording::{ELLIPSIS, outline, spelled};
use crate::mismatch::{MismatchKind, SiteChange};

/// A shorter part of a word, such as an ending, is replaced alike in words that have nothing to do with each other.
const SHORTEST_PART: usize = 3;
/// Narrower spaces change alike by chance.
const NARROWEST_TELLING_SPACE: usize = 4;
/// The share of their words that two left-out or added lines must have in common to be one line of Terraform's.
const SAME_LINE: f32 = 0.5;

/// Something that can be said of several changes: the name of a rule, and what that rule makes of the change.
pub type Trait = (&'static str, String);

impl Change {
    /// Two changes that share one of these have one cause.
    pub fn telling_traits(&self) -> Vec<Trait> {
        match self {
            Change::Words { old, new } => word_traits(old, new),
            Change::Space { place, old, new } => {
                let mut traits = vec![("in general", self.in_general())];
                // One edit, such as squeezing spaces or writing tabs, can change both indentation and alignment.
                let is_telling = old.len() >= NARROWEST_TELLING_SPACE || new.contains('\t');
                traits
                    .extend((is_telling && *place != SpacePlace::EndOfLine).then(|| ("space", format!("{old}|{new}"))));
                traits
            }
            // Two colours that trade places are one change.
            Change::Colour { old, new } => vec![("colours", [old, new].iter().sorted().join("|"))],
            Change::InScenario(change) => {
                let mut traits =
                    change.likeness.iter().map(|likeness| ("in a scenario", likeness.clone())).collect_vec();
                // A message in an event is reworded together with its line in the text.
                if let (Some(old), Some(new), false) =
                    (change.key.get("old"), change.key.get("new"), change.is_in_behaviour)
                {
                    let [old, new] = [old, new].map(|value| value.trim_matches('"'));
                    let words = super::edits(old, new).into_iter().flat_map(|edit| edit.change.telling_traits());
                    traits
                        .extend(words.filter(|(rule, words)| *rule == "words" && words.contains(char::is_alphabetic)));
                }
                traits
            }
            // The rules for viewers have a sentence for each cause.
            Change::Message { kind: MismatchKind::ChangeHidden | MismatchKind::PlansAlike, .. } => Vec::new(),
            _ => vec![("in general", self.in_general())],
        }
    }

    /// Two changes may share one of these by chance, but when many do, they have one cause.
    pub fn loose_traits(&self) -> Vec<Trait> {
        let kind = |name: &str| vec![("kind", name.to_owned())];
        match self {
            Change::Words { old, new } => {
                let [old_text, new_text] = [old, new].map(|words| spelled(words, |word| word.text.clone()));
                let mut traits =
                    vec![("in general", self.in_general()), ("letters", letters_changed(&old_text, &new_text))];
                traits.extend(old_text.eq_ignore_ascii_case(&new_text).then(|| ("kind", "capitals".to_owned())));
                traits.extend((!new.is_empty() && !old.is_empty()).then_some(("new words", new_text)));
                traits.extend((!new.is_empty() && !old.is_empty()).then_some(("old words", old_text)));
                // What is cut from a line, or put into it, often starts or ends alike and has a value in between.
                if let ([], words @ [first, .., last]) | (words @ [first, .., last], []) = (&old[..], &new[..]) {
                    let edge = |word: &Word| format!("{}|{}", outline(std::slice::from_ref(word)), words == &old[..]);
                    traits.extend([("first word", edge(first)), ("last word", edge(last))]);
                }
                traits
            }
            Change::LineLeftOut(_) => kind("left out"),
            Change::LineAdded(_) => kind("added"),
            Change::Colour { .. } => kind("colour"),
            Change::Message { .. } => {
                vec![("start", self.in_general().splitn(3, ':').take(2).join(":"))]
            }
            Change::InScenario(SiteChange { key, is_in_behaviour, .. }) if !key.contains_key("summary") => {
                Vec::from_iter(key.get("surface").map(|surface| ("surface", format!("{surface} {is_in_behaviour}"))))
            }
            Change::Finding { kind, .. } => vec![("finding", kind.clone())],
            _ => Vec::new(),
        }
    }

    /// The words of a line that is left out or added, and which of the two it is.
    pub fn line_wording(&self) -> Option<LineWording> {
        let (Change::LineLeftOut(words) | Change::LineAdded(words)) = self else { return None };
        let words_of = |role| {
            words.iter().filter(move |word| word.role == role && !word.is_symbol()).map(|word| singular(&word.text))
        };
        Some(LineWording {
            kind: (matches!(self, Change::LineAdded(_)), words.is_empty()),
            own: words_of(Role::Wording).unique().collect(),
            quoted: words_of(Role::Value).collect(),
        })
    }
}

pub struct LineWording {
    /// Whether the line is added, and whether it is blank.
    pub kind: (bool, bool),
    /// Terraform's own words, in order.
    pub own: Vec<String>,
    quoted: Vec<String>,
}

impl LineWording {
    /// Whether `other` is a form of this line, as the counts of hidden attributes and of hidden blocks are.
    pub fn is_like(&self, other: &LineWording) -> bool {
        let shared = self.own.iter().filter(|word| other.own.contains(word)).count();
        let share_most = shared as f32 >= SAME_LINE * (self.own.len() + other.own.len() - shared) as f32;
        let is_within = || self.own.iter().all(|word| other.own.contains(word) || other.quoted.contains(word));
        let start_alike = || self.own[0].starts_with(char::is_uppercase) && self.own.get(..2) == other.own.get(..2);
        self.kind == other.kind && (share_most || self.own.len() > 1 && (is_within() || start_alike()))
    }
}

fn word_traits(old: &[Word], new: &[Word]) -> Vec<Trait> {
    let [old_text, new_text] = [old, new].map(|words| spelled(words, |word| normalised(&word.text)));
    let [old_outline, new_outline] = [old, new].map(outline);
    let mut traits = vec![("words", format!("{old_text}|{new_text}"))];
    if old_text == new_text {
        traits.push(("plural", String::new()));
    }
    if old.is_empty() || new.is_empty() {
        // Where the same symbol stands on both sides of an insertion, a diff may place it on either.
        let in_any_order = old.iter().chain(new).map(|word| normalised(&word.text)).sorted().join(" ");
        traits.push(("in any order", format!("{}|{in_any_order}", old.is_empty())));
    } else {
        // The same words give way to any value, or any value to the same words.
        traits.push(("to a value", format!("{old_text}|{new_outline}")));
        traits.push(("from a value", format!("{old_outline}|{new_text}")));
        traits.extend(part_replaced(&old_text, &new_text).map(|parts| ("part of a word", parts)));
    }
    if [&old_outline, &new_outline].iter().any(|outline| !matches!(outline.as_str(), "" | ELLIPSIS)) {
        traits.push(("outline", format!("{old_outline}|{new_outline}")));
    }
    traits
}

/// A word in the singular. A closing bracket reads as its opening one, since the two change together.
fn normalised(word: &str) -> String {
    match word {
        ")" => "(".to_owned(),
        "]" => "[".to_owned(),
        "}" => "{".to_owned(),
        ">" => "<".to_owned(),
        _ => singular(word),
    }
}

/// What is left of both without the letters that they start and end with alike, if that is enough to go by.
fn part_replaced(old: &str, new: &str) -> Option<String> {
    let (mut old, mut new) = (old.chars().collect_vec(), new.chars().collect_vec());
    for _end in ["last", "first"] {
        while !old.is_empty() && old.last() == new.last() {
            old.pop();
            new.pop();
        }
        old.reverse();
        new.reverse();
    }
    (old.len() >= SHORTEST_PART).then(|| format!("{}|{}", String::from_iter(old), String::from_iter(new)))
}

/// The letters that there are fewer of, and those that there are more of.
fn letters_changed(old: &str, new: &str) -> String {
    let surplus = old.chars().sorted().merge_join_by(new.chars().sorted(), Ord::cmp).filter(|letter| !letter.is_both());
    surplus
        .dedup()
        .map(|letter| format!("{}{}", if letter.is_left() { '-' } else { '+' }, letter.into_left()))
        .collect()
}
