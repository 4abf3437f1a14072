//! Leaves the values of resources as text until they are printed.
//!
//! Parsed values take more memory than the whole file, and most of the time of rendering a large plan went into filling
//! that memory and fetching from it. The text of a plan needs the values of only one resource at a time.

use std::borrow::Cow;

use crate::json::{Json, UnreadJson};
use crate::plan::{Change, Plan};
use crate::schemas::Schemas;

impl<'a> Plan<'a> {
    /// A copy of a lazy plan and its schemas, as [`Plan::read`] and [`Plan::read_schemas`] would have given them.
    pub fn in_full(&self, schemas: &Schemas) -> (Plan<'a>, Schemas) {
        let (mut plan, mut schemas) = (self.clone(), schemas.clone());
        plan.read_values();
        schemas.fit_to(&plan);
        (plan, schemas)
    }

    pub(super) fn read_values(&mut self) {
        self.resource_changes.iter_mut().for_each(|resource| resource.change.read_values());
        self.is_lazy = false;
    }
}

impl<'a> Change<'a> {
    /// This change with its `before` and `after`, even if it is from a lazy plan.
    pub fn with_values(&self) -> Cow<'_, Change<'a>> {
        let mut change = Cow::Borrowed(self);
        if self.unread_before.is_some() || self.unread_after.is_some() {
            change.to_mut().read_values();
        }
        change
    }

    pub(super) fn read_values(&mut self) {
        let read = |unread: &mut Option<UnreadJson<'a>>, value: &mut Json<'a>| {
            if let Some(unread) = unread.take() {
                *value = unread.parse();
            }
        };
        read(&mut self.unread_before, &mut self.before);
        read(&mut self.unread_after, &mut self.after);
    }
}
