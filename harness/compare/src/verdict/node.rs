//! A planned value with its marks.

use std::collections::BTreeSet;

use planproof_plan::{Change, Json};
use planproof_surfaces::tree::{Step, Tree, differences};

const NULL: &Json<'static> = &Json::Null;

#[derive(Clone, Copy)]
pub struct Node<'a> {
    value: Option<&'a Json<'a>>,
    unknown: &'a Json<'a>,
    sensitive: &'a Json<'a>,
}

impl<'a> Node<'a> {
    pub const ABSENT: Node<'static> = Node { value: None, unknown: NULL, sensitive: NULL };

    pub fn new(value: &'a Json<'a>, unknown: &'a Json<'a>, sensitive: &'a Json<'a>) -> Self {
        Node { value: Some(value), unknown, sensitive }
    }

    pub fn plain(value: &'a Json<'a>) -> Self {
        Node::new(value, NULL, NULL)
    }

    pub fn after(change: &'a Change<'a>) -> Self {
        Node::new(&change.after, &change.after_unknown, &change.after_sensitive)
    }

    /// `None` if the value is absent or unknown.
    pub fn known(self) -> Option<&'a Json<'a>> {
        self.value.filter(|_| !self.is_unknown())
    }

    pub fn is_absent(self) -> bool {
        self.value.is_none() && !self.is_unknown()
    }

    pub fn is_null(self) -> bool {
        self.known().is_some_and(Json::is_null)
    }

    pub fn is_unknown(self) -> bool {
        self.unknown.is_true()
    }

    pub fn has_unknown(self) -> bool {
        has_mark(self.unknown)
    }

    pub fn is_sensitive(self) -> bool {
        self.sensitive.is_true()
    }

    pub fn or_null(self) -> Self {
        Node { value: self.value.or(Some(NULL)), ..self }
    }

    pub fn below(self, steps: &[Step]) -> Self {
        steps.iter().fold(self, Node::child)
    }

    pub fn child(self, step: &Step) -> Self {
        let inside = |parent: &'a Json<'a>| match step {
            Step::Key(key) => parent.get(key),
            Step::Index(index) => parent.elements().get(*index),
            Step::Label(_) | Step::Order => None,
        };
        let sensitive = if self.is_sensitive() { self.sensitive } else { inside(self.sensitive).unwrap_or(NULL) };
        Node { value: self.value.and_then(inside), unknown: inside(self.unknown).unwrap_or(NULL), sensitive }
    }

    /// The steps to its members or elements. An unknown member is named only by its mark.
    pub fn steps(self) -> BTreeSet<Step> {
        let Some(value) = self.known() else { return BTreeSet::new() };
        let keys = value.members().chain(self.unknown.members()).map(|(key, _)| Step::Key(key.to_owned()));
        keys.chain((0..value.elements().len()).map(Step::Index)).collect()
    }

    pub fn equals(self, other: Node<'a>) -> bool {
        differences([self, other]).is_empty()
    }
}

impl Tree for Node<'_> {
    fn branches(sides: [Self; 2]) -> Option<Vec<(Step, [Self; 2])>> {
        let are_alike = matches!(
            sides.map(Node::known),
            [Some(Json::Object(_)), Some(Json::Object(_))] | [Some(Json::Array(_)), Some(Json::Array(_))]
        );
        let branch = |step: &Step| (step.clone(), sides.map(|side| side.child(step)));
        are_alike.then(|| sides[0].steps().union(&sides[1].steps()).map(branch).collect())
    }

    fn are_equal([first, second]: [Self; 2]) -> bool {
        first.known() == second.known() && first.is_unknown() == second.is_unknown()
    }
}

pub fn has_mark(marks: &Json<'_>) -> bool {
    marks.is_true() || marks.elements().iter().chain(marks.members().map(|(_, member)| member)).any(has_mark)
}
