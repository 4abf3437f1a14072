//! One place in a change: both sides of the value there, with its marks and paths.

use planproof_plan::{Change, Json};

use super::differ::Differ;
use super::legacy_sdk::LegacySdk;
use super::paths::{PathTree, Paths, Relevance};
use super::tree::{Diff, Edit, Member, NULL, Node};

#[derive(Clone)]
pub(crate) struct Position<'a> {
    /// `None` is absent, which is not the same as a present null.
    pub before: Option<&'a Json<'a>>,
    pub after: Option<&'a Json<'a>>,
    pub unknown: Unknown<'a>,
    pub before_sensitive: &'a Json<'a>,
    pub after_sensitive: &'a Json<'a>,
    pub replace_paths: Paths<'a>,
    pub relevance: Relevance<'a>,
    /// Whether the schema so far rules out a legacy provider, for which `""` and null are one.
    pub rules_out_legacy_sdk: bool,
    pub legacy_sdk: LegacySdk,
    /// Whether null means absent here.
    pub is_attribute: bool,
    /// Whether this is a value without a declared type, or inside one.
    pub is_dynamic: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum Unknown<'a> {
    Tree(&'a Json<'a>),
    /// In the old value of an unknown object, each member with one of these names is itself unknown.
    Members(&'a planproof_plan::Attributes),
}

impl Unknown<'_> {
    pub const NOTHING: Unknown<'static> = Unknown::Tree(&NULL);
}

impl<'a> Position<'a> {
    pub fn root(change: &'a Change<'a>, replace_paths: &'a PathTree, relevant: Option<&'a PathTree>) -> Self {
        Position {
            unknown: Unknown::Tree(&change.after_unknown),
            before_sensitive: &change.before_sensitive,
            after_sensitive: &change.after_sensitive,
            replace_paths: Paths::root(replace_paths),
            relevance: relevant.map_or(Relevance::Everything, Relevance::root),
            ..Position::unmarked(Some(&change.before), Some(&change.after)).null_as_absent()
        }
    }

    pub fn unmarked(before: Option<&'a Json<'a>>, after: Option<&'a Json<'a>>) -> Self {
        Position {
            before,
            after,
            unknown: Unknown::NOTHING,
            before_sensitive: &NULL,
            after_sensitive: &NULL,
            replace_paths: Paths::default(),
            relevance: Relevance::Everything,
            rules_out_legacy_sdk: false,
            legacy_sdk: LegacySdk::default(),
            is_dynamic: false,
            is_attribute: false,
        }
    }

    /// The old value, with absent read as null.
    pub fn old(&self) -> &'a Json<'a> {
        self.before.unwrap_or(&NULL)
    }

    pub fn planned(&self) -> &'a Json<'a> {
        self.after.unwrap_or(&NULL)
    }

    pub fn is_unknown(&self) -> bool {
        matches!(self.unknown, Unknown::Tree(tree) if tree.is_true())
    }

    pub fn is_null_on_both_sides(&self) -> bool {
        self.old().is_null() && self.planned().is_null()
    }

    /// A container's edit before its children are looked at.
    pub fn container_edit(&self) -> Edit {
        Edit::between(!self.old().is_null(), !self.planned().is_null())
    }

    pub fn diff(&self, edit: Edit, node: Node<'a>) -> Diff<'a> {
        Diff { edit, replaces: self.replace_paths.ends_here() && !self.is_dynamic, node }
    }

    pub fn null_as_absent(self) -> Self {
        let present = |side: Option<&'a Json<'a>>| side.filter(|value| !value.is_null());
        Position { before: present(self.before), after: present(self.after), is_attribute: true, ..self }
    }

    /// The old side compared with itself, which is how a part that must not show a change is compared.
    pub fn unchanged(self) -> Self {
        let (after, after_sensitive) = (self.before, self.before_sensitive);
        Position { after, after_sensitive, unknown: Unknown::NOTHING, rules_out_legacy_sdk: false, ..self }
    }

    pub fn unchanged_unless_relevant(self) -> Self {
        if self.relevance.is_relevant() { self } else { self.unchanged() }
    }

    pub fn wholly_relevant(self) -> Self {
        Position { relevance: Relevance::Everything, ..self }
    }

    pub fn only_before(&self) -> Self {
        Position {
            after: None,
            after_sensitive: &NULL,
            unknown: Unknown::NOTHING,
            rules_out_legacy_sdk: false,
            ..self.clone()
        }
    }

    pub fn only_after(&self) -> Self {
        Position { before: None, before_sensitive: &NULL, ..self.clone() }
    }

    /// The trees whose members make up the members of this position: both sides, and the three kinds of marks.
    fn trees(&self) -> [&'a Json<'a>; 5] {
        let unknown = if let Unknown::Tree(tree) = self.unknown { tree } else { &NULL };
        [self.old(), self.planned(), unknown, self.before_sensitive, self.after_sensitive]
    }
}

/// Which keys a map or an object is taken to have. An unknown member has a mark, but no value to bring its key.
#[derive(Clone, Copy)]
pub(super) enum KeysFrom {
    ValuesOnly,
    UnknownsToo,
    AnyMarksToo,
}

impl Differ<'_> {
    /// Compares each member of `parent`, in the order of their keys.
    pub(super) fn entries<'a>(
        self,
        parent: &Position<'a>,
        keys: KeysFrom,
        compare: impl Fn(Position<'a>) -> Diff<'a>,
    ) -> Vec<Member<'a>> {
        let mut entries = Vec::with_capacity(parent.old().members().len().max(parent.planned().members().len()));
        for (key, found @ [before, after, unknown, ..]) in Json::members_side_by_side(parent.trees()) {
            let has_value = before.is_some() || after.is_some();
            let is_member = match keys {
                KeysFrom::ValuesOnly => has_value,
                KeysFrom::UnknownsToo => has_value || unknown.is_some_and(Json::is_true),
                KeysFrom::AnyMarksToo => true,
            };
            if is_member {
                entries.push((key, compare(self.member_from(parent, key, found))));
            }
        }
        entries
    }

    pub(super) fn member<'a>(self, parent: &Position<'a>, key: &str) -> Position<'a> {
        self.member_from(parent, key, parent.trees().map(|tree| tree.get(key)))
    }

    /// `found` is what each of the parent's [`trees`](Position::trees) has under `key`.
    #[inline(always)]
    fn member_from<'a>(self, parent: &Position<'a>, key: &str, found: [Option<&'a Json<'a>>; 5]) -> Position<'a> {
        static TRUE: Json<'static> = Json::Bool(true);
        let [before, after, unknown, before_sensitive, after_sensitive] = found;
        let position = Position {
            before,
            after,
            unknown: Unknown::Tree(match parent.unknown {
                Unknown::Members(names) if names.contains_key(key) => &TRUE,
                _ => unknown.unwrap_or(&NULL),
            }),
            before_sensitive: before_sensitive.unwrap_or(&NULL),
            after_sensitive: after_sensitive.unwrap_or(&NULL),
            replace_paths: parent.replace_paths.member(key, self.context),
            relevance: parent.relevance.child(|paths| paths.member(key, self.context)),
            rules_out_legacy_sdk: parent.rules_out_legacy_sdk,
            is_dynamic: parent.is_dynamic,
            legacy_sdk: parent.legacy_sdk,
            is_attribute: false,
        };
        position.unchanged_unless_relevant()
    }

    /// The pair of the old element at `old` and the new one at `new`. Either may be missing or out of range.
    pub(super) fn element<'a>(self, parent: &Position<'a>, old: Option<usize>, new: Option<usize>) -> Position<'a> {
        let at = |tree: &'a Json<'a>, index: Option<usize>| tree.elements().get(index?);
        let before = at(parent.old(), old);
        let index = if before.is_some() { old } else { new }.unwrap_or(usize::MAX);
        Position {
            before,
            after: at(parent.planned(), new),
            unknown: match parent.unknown {
                Unknown::Tree(tree) => Unknown::Tree(at(tree, new).unwrap_or(&NULL)),
                Unknown::Members(_) => Unknown::NOTHING,
            },
            before_sensitive: at(parent.before_sensitive, old).unwrap_or(&NULL),
            after_sensitive: at(parent.after_sensitive, new).unwrap_or(&NULL),
            replace_paths: parent.replace_paths.element(index, self.context),
            relevance: parent.relevance.child(|paths| paths.element(index, self.context)),
            rules_out_legacy_sdk: false,
            is_dynamic: parent.is_dynamic,
            legacy_sdk: parent.legacy_sdk,
            is_attribute: false,
        }
    }
}
