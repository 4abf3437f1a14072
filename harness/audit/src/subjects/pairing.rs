//! Pairs the resources of a plan with the entries of its text.

use std::borrow::Cow;
use std::collections::{HashMap, VecDeque};

use planproof_plan::ResourceChange;

use crate::auditor::Auditor;
use crate::flaw::Flaw;
use crate::text::Entry;

/// A resource, its index in its list of the plan, and its entry if the text has one.
pub type Paired<'p, 'e> = (usize, &'p ResourceChange<'p>, Option<&'e Entry<'e>>);

/// Gives each resource its entry, and reports the entries that are left over.
pub fn pair_up<'p, 'e>(
    auditor: &mut Auditor<'_>,
    resources: impl Iterator<Item = (usize, &'p ResourceChange<'p>)>,
    entries: &'e [Entry<'e>],
) -> Vec<Paired<'p, 'e>> {
    let mut pairs: Vec<_> = resources.map(|(index, resource)| (index, resource, None)).collect();
    let mut waiting: HashMap<_, VecDeque<usize>> = HashMap::new();
    for (position, (_, resource, _)) in pairs.iter().enumerate() {
        waiting.entry(pairing_key(auditor, &resource.address)).or_default().push_back(position);
    }
    for entry in entries {
        let position = waiting.get_mut(&pairing_key(auditor, entry.address)).and_then(|queue| {
            let same_object = queue.iter().position(|&position| pairs[position].1.deposed.as_deref() == entry.deposed);
            queue.remove(same_object.unwrap_or(0))
        });
        match position {
            Some(position) => pairs[position].2 = Some(entry),
            None if entry.address.is_empty() => auditor.report_on_whole_plan(Flaw::unreadable().at(entry.span)),
            None => auditor.report(None, entry.address, Some(entry.span), vec![Flaw::not_in_plan()]),
        }
    }
    pairs
}

/// What is left of an address even if the text conceals a secret in it, or takes a `[word]` in it for a colour.
pub fn pairing_key<'t>(auditor: &Auditor<'_>, address: &'t str) -> Cow<'t, str> {
    if !address.contains('"') {
        return address.into();
    }
    let mut kept = String::new();
    for letter in auditor.secrets.at(address).address_without_copies(address).chars() {
        let before_word = || kept.trim_end_matches(|letter| matches!(letter, 'a'..='z' | '_')).strip_suffix('[');
        match (letter == ']').then(before_word).flatten().map(str::len) {
            Some(length) => kept.truncate(length),
            None => kept.push(letter),
        }
    }
    kept.into()
}
