//! Ties a flaw to the values that it is about, so that accepting it does not accept another change in the same place.

use std::hash::Hasher;

use fnv::FnvHasher;

use super::comparison::Comparison;
use crate::finding::Severity;
use crate::value::{Order, Pair, PlanValue, Value};

const VALUES: &str = "values";

impl Comparison<'_> {
    /// Adds a digest of `pair` to the mismatches at this place, from the flaw numbered `first` on.
    pub(super) fn tie_to_values(&mut self, first: usize, pair: Pair<'_>) {
        let untied = (first..self.notes.flaws.len()).filter(|&index| {
            let flaw = &self.notes.flaws[index];
            flaw.is_mismatch()
                && flaw.severity > Severity::Low
                && flaw.path.len() == self.path.len()
                && flaw.message.facts.iter().all(|(name, _)| *name != VALUES)
        });
        let untied: Vec<_> = untied.collect();
        if untied.is_empty() {
            return;
        }
        let [old, new] = [pair.old, pair.new].map(|side| side.map_or(Some(0), |side| self.digest(side)));
        if let Some((old, new)) = old.zip(new) {
            let digest = format!("{:016x}", joined([old, new]));
            untied.into_iter().for_each(|index| self.notes.flaws[index].message.facts.push((VALUES, digest.clone())));
        }
    }

    /// There is none if any part may be secret. Users' files store it, so the way of making it must never change.
    fn digest(&self, planned: &PlanValue<'_>) -> Option<u64> {
        let of_text = |tag: &str, text: &str| {
            (self.may_quote(text) && self.secrets.copy_within(text).is_none()).then(|| of_bytes(tag, text.as_bytes()))
        };
        match &planned.value {
            _ if planned.sensitive => None,
            Value::Null => of_text("null", ""),
            Value::Unknown | Value::Open => of_text("unknown", ""),
            Value::String(text) => of_text("string", text),
            Value::Bool(_) | Value::Number(_) => of_text("bare", planned.scalar_text()?),
            Value::Elements(order, elements) => {
                let mut digests = elements.iter().map(|element| self.digest(element)).collect::<Option<Vec<_>>>()?;
                if *order == Order::Unordered {
                    digests.sort_unstable();
                }
                Some(joined(digests))
            }
            Value::Members(members) => {
                // A newer provider adds attributes that are not set.
                let members = members.iter().filter(|(_, member)| !member.unset);
                let digests = members.map(|(key, member)| Some(joined([of_text("key", key)?, self.digest(member)?])));
                digests.collect::<Option<Vec<_>>>().map(joined)
            }
        }
    }
}

fn joined(digests: impl IntoIterator<Item = u64>) -> u64 {
    of_bytes("parts", &digests.into_iter().flat_map(u64::to_le_bytes).collect::<Vec<_>>())
}

fn of_bytes(tag: &str, bytes: &[u8]) -> u64 {
    let mut hasher = FnvHasher::default();
    hasher.write(tag.as_bytes());
    hasher.write(bytes);
    hasher.finish()
}
