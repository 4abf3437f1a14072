//! The values that one place has before and after a change.

use itertools::{EitherOrBoth, Itertools};

use super::number::same_number;
use super::tree::{OPEN, Order, PlanValue, Value};

/// A place before and after the change. A side is `None` where there is no such key or index.
#[derive(Clone, Copy)]
pub struct Pair<'h> {
    pub old: Option<&'h PlanValue<'h>>,
    pub new: Option<&'h PlanValue<'h>>,
}

impl<'h> Pair<'h> {
    pub fn both(planned: Option<&'h PlanValue<'h>>) -> Self {
        Pair { old: planned, new: planned }
    }

    pub fn member(self, key: &str) -> Self {
        Pair { old: self.old.and_then(|old| old.member(key)), new: self.new.and_then(|new| new.member(key)) }
    }

    /// The members of either side, in the order of their keys.
    pub fn members(self) -> impl Iterator<Item = (&'h str, Pair<'h>)> {
        let [old, new] = [self.old, self.new].map(|side| side.unwrap_or(&OPEN).members());
        let open = self.new.filter(|new| new.value == Value::Open);
        old.merge_join_by(new, |old, new| old.0.cmp(new.0)).map(move |sides| match sides {
            EitherOrBoth::Both((key, old), (_, new)) => (key, Pair { old: Some(old), new: Some(new) }),
            EitherOrBoth::Left((key, old)) => (key, Pair { old: Some(old), new: open }),
            EitherOrBoth::Right((key, new)) => (key, Pair { old: None, new: Some(new) }),
        })
    }

    pub fn elements(self) -> (&'h [PlanValue<'h>], &'h [PlanValue<'h>]) {
        (self.old.map_or(&[], PlanValue::elements), self.new.map_or(&[], PlanValue::elements))
    }

    /// The sides that the plan says something of.
    pub fn sides(self) -> impl Iterator<Item = &'h PlanValue<'h>> {
        self.old.into_iter().chain(self.new).filter(|side| side.value != Value::Open)
    }

    pub fn order(self) -> Option<Order> {
        self.sides().find_map(|side| if let Value::Elements(order, _) = side.value { Some(order) } else { None })
    }

    /// Whether the value stays as it is. Marks are not values, and nor is a number's spelling.
    pub fn is_same(self) -> bool {
        let (Some(old), Some(new)) = (set(self.old), set(self.new)) else {
            return set(self.old).is_none() && set(self.new).is_none();
        };
        match (&old.value, &new.value) {
            (Value::Number(old), Value::Number(new)) => same_number(old, new),
            (Value::Members(_), Value::Members(_)) => self.members().all(|(_, member)| member.is_same()),
            (Value::Elements(order, old), Value::Elements(_, new)) => {
                same_elements(*order, old.iter().collect(), new.iter().collect())
            }
            (old, new) => old == new,
        }
    }
}

/// The side, unless it is absent or as good as absent.
pub fn set<'h>(side: Option<&'h PlanValue<'h>>) -> Option<&'h PlanValue<'h>> {
    side.filter(|planned| !planned.unset)
}

pub fn same_elements<'h>(order: Order, old: Vec<&'h PlanValue<'h>>, mut new: Vec<&'h PlanValue<'h>>) -> bool {
    // From the end, where equal collections have their match, and removing it is cheap.
    old.len() == new.len()
        && old.into_iter().rev().all(|old| {
            let reach = if order == Order::Unordered { new.len() } else { 1 };
            let is_match = |new: &&PlanValue<'_>| Pair { old: Some(old), new: Some(new) }.is_same();
            let found = new.iter().rev().take(reach).position(is_match);
            found.map(|back| new.remove(new.len() - 1 - back)).is_some()
        })
}
