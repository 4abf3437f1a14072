//! Takes one resource, action or output through the stages: diff, layout, corrections and text.

use std::borrow::Cow;

use planproof_plan::{Action, Block, Change, Json, ReadError, ResourceChange};
use planproof_releases::Difference;
use typed_arena::Arena;

use super::draft::{Document, Section};
use crate::corrections::{markers, remarks, secrets};
use crate::diff::legacy_sdk::LegacySdk;
use crate::diff::numbers::rounded;
use crate::diff::paths::PathTree;
use crate::diff::position::Position;
use crate::diff::tree::{Diff, Edit};
use crate::layout::names;
use crate::layout::surroundings::Surroundings;
use crate::layout::values::Layout;

impl<'d> Document<'d> {
    /// Writes a resource. In drift, `relevant` has the paths that the plan depends on.
    pub(super) fn resource(
        &mut self,
        resource: &ResourceChange<'_>,
        section: Section,
        relevant: Option<&PathTree>,
    ) -> Result<(), ReadError> {
        let (context, schema) = (self.context, self.schema(resource.schema_key())?);
        let change = self.change_of(resource, schema);
        let (replace_paths, parsed_strings) = (PathTree::new(&change.replace_paths), Arena::new());
        let diff = self.diff_body(&change, schema, &replace_paths, relevant);

        let is_bare = change.action == Action::Forget && context.has(Difference::TOFU_FORGET);
        let shows_unchanged = self.is_importing(resource);
        let around = Surroundings { shows_unchanged, omits_null: is_bare, ..Surroundings::default() };
        let mut body = self.layout(&parsed_strings).value(&diff, around);
        context.locate_crash(&resource.address);

        secrets::conceal_copies(self.secrets_at(&resource.address), &mut body);
        let unmarked = markers::add_missing(context, &mut body, resource);
        let mut comments: Vec<_> = unmarked.iter().map(|name| remarks::forces_replacement(context, name)).collect();
        comments.extend(remarks::empty_update(context, &change, &mut body).map(str::to_owned));

        self.resource_heading(resource, section, &comments);
        self.printer(!is_bare).value(&body, 0);
        Ok(())
    }

    /// What the diff says happens to a resource, whatever its action is.
    pub(super) fn edit_of(
        &self,
        resource: &ResourceChange<'_>,
        relevant: Option<&PathTree>,
    ) -> Result<Edit, ReadError> {
        let schema = self.schema(resource.schema_key())?;
        let change = self.change_of(resource, schema);
        let edit = self.diff_body(&change, schema, &PathTree::new(&change.replace_paths), relevant).edit;
        self.context.locate_crash(&resource.address);
        Ok(edit)
    }

    /// Writes the whole of an action's `config` block, given as a change from its values to the same values.
    pub(super) fn action_config(&mut self, address: &str, config: &Change<'_>, schema: &Block) {
        self.whole_value(address, &self.diff_body(config, schema, &PathTree::default(), None));
    }

    /// Writes all of a value that does not change, without symbols.
    pub(super) fn whole_value(&mut self, address: &str, diff: &Diff<'_>) {
        let parsed_strings = Arena::new();
        let around = Surroundings { shows_unchanged: true, ..Surroundings::default() };
        let mut body = self.layout(&parsed_strings).value(diff, around);
        self.context.locate_crash(address);
        secrets::conceal_copies(self.secrets_at(address), &mut body);
        self.printer(false).value(&body, 0);
    }

    /// Writes an output's lines, if it changes. Its name is padded to `column`.
    pub(super) fn output(&mut self, name: &str, column: usize, change: &Change<'_>) {
        let change = self.as_read(Cow::Borrowed(change));
        let (no_paths, parsed_strings) = (PathTree::default(), Arena::new());
        let diff = self.differ().output(Position::root(&change, &no_paths, None));
        let comment = remarks::hidden_output(self.context, &change, diff.edit);
        if diff.edit == Edit::Keep && comment.is_none() {
            return;
        }
        let mut value = self.layout(&parsed_strings).value(&diff, Surroundings::default());
        secrets::conceal_copies(self.secrets_at(&format!("output.{name}")), &mut value);

        if let Some(comment) = comment {
            self.out.text("  # ").text(comment).text("\n");
        }
        let name = names::written(self.context, name);
        let mut printer = self.printer(true);
        printer.start_line(if comment.is_some() { Edit::Update } else { diff.edit }, 0);
        printer.assignment(&name, column, &value, 0);
        self.out.text("\n");
    }

    fn diff_body<'a>(
        &self,
        change: &'a Change<'a>,
        schema: &'a Block,
        replace_paths: &'a PathTree,
        relevant: Option<&'a PathTree>,
    ) -> Diff<'a> {
        let mut position = Position::root(change, replace_paths, relevant);
        position.legacy_sdk = LegacySdk::of(schema, self.context);
        if change.action == Action::Forget {
            self.context.crash_unless_fixed(Difference::FORGET);
            if !self.context.has(Difference::TOFU_FORGET) {
                position = position.unchanged();
            }
        }
        self.differ().block(position, schema)
    }

    fn layout<'a>(&self, parsed_strings: &'a Arena<Json<'a>>) -> Layout<'a>
    where
        'd: 'a,
    {
        Layout { context: self.context, parsed_strings, printed_null: self.out.null() }
    }

    fn change_of<'c, 'a>(&self, resource: &'c ResourceChange<'a>, schema: &Block) -> Cow<'c, Change<'a>> {
        let change = resource.change.with_values();
        if self.plan.is_lazy && !schema.fits(&change) {
            self.context.note_misfit();
        }
        self.as_read(change)
    }

    /// The change with its numbers as this release reads them.
    pub(super) fn as_read<'c, 'a>(&self, change: Cow<'c, Change<'a>>) -> Cow<'c, Change<'a>> {
        if self.context.has(Difference::EXACT_NUMBERS) {
            return change;
        }
        let Some((before, after)) = rounded(&change.before).zip(rounded(&change.after)) else {
            self.context.crash(Difference::EXACT_NUMBERS);
            return change;
        };
        Cow::Owned(Change { before, after, ..change.into_owned() })
    }
}
