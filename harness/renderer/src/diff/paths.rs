//! Follows replace paths and relevant attributes down a value.

use std::collections::{BTreeSet, HashMap};

use planproof_plan::{MAX_DEPTH, Path, Step};
use planproof_releases::Difference;

use crate::context::Context;

/// A set of paths, merged by their common beginnings.
#[derive(Default)]
pub(crate) struct PathTree {
    ends_here: bool,
    keys: HashMap<String, PathTree>,
    indexes: HashMap<usize, PathTree>,
    /// The keys that also select an index, such as `"0"`.
    keys_by_index: HashMap<usize, BTreeSet<String>>,
    has_number_step: bool,
    has_word_step: bool,
}

/// The parts of a [`PathTree`] that lead to one position. There are two when `[0]` and `["0"]` both do.
#[derive(Clone, Default)]
pub(crate) struct Paths<'a>(Vec<&'a PathTree>);

/// Which parts of a drifted value the plan depends on.
#[derive(Clone)]
pub(crate) enum Relevance<'a> {
    Everything,
    Along(Paths<'a>),
}

impl PathTree {
    pub fn new<'p>(paths: impl IntoIterator<Item = &'p Path>) -> Self {
        let mut tree = PathTree::default();
        for path in paths {
            // No value is deeper, so longer paths match alike.
            tree.insert(&path[..path.len().min(MAX_DEPTH + 1)]);
        }
        tree
    }

    fn insert(&mut self, path: &[Step]) {
        let Some((step, rest)) = path.split_first() else {
            self.ends_here = true;
            return;
        };
        match step {
            Step::Key(key) => {
                match Step::of_number(key) {
                    Some(Step::Index(index)) => _ = self.keys_by_index.entry(index).or_default().insert(key.clone()),
                    Some(_) => {}
                    None => self.has_word_step = true,
                }
                self.keys.entry(key.clone()).or_default().insert(rest);
            }
            Step::Index(index) => {
                self.has_number_step = true;
                self.indexes.entry(*index).or_default().insert(rest);
            }
            Step::Other => self.has_number_step = true,
        }
    }
}

impl<'a> Paths<'a> {
    pub fn root(tree: &'a PathTree) -> Self {
        // Most changes have no paths, and then no member has to look for its own.
        let is_empty = !tree.ends_here && !tree.has_number_step && tree.keys.is_empty();
        Paths(if is_empty { Vec::new() } else { vec![tree] })
    }

    pub fn ends_here(&self) -> bool {
        self.0.iter().any(|tree| tree.ends_here)
    }

    #[inline(always)]
    pub fn member(&self, key: &str, context: &Context) -> Self {
        if self.0.is_empty() { Paths::default() } else { self.follow_key(key, context) }
    }

    fn follow_key(&self, key: &str, context: &Context) -> Self {
        if self.0.iter().any(|tree| tree.has_number_step) {
            context.crash_unless_fixed(Difference::MISMATCHED_PATH_STEP);
        }
        Paths(self.0.iter().filter_map(|tree| tree.keys.get(key)).collect())
    }

    pub fn element(&self, index: usize, context: &Context) -> Self {
        let mut children = Vec::new();
        for tree in &self.0 {
            if !tree.keys.is_empty() {
                context.crash_unless_fixed(Difference::STRING_INDEX_IN_PATH);
            }
            if tree.has_word_step {
                context.crash_unless_fixed(Difference::MISMATCHED_PATH_STEP);
            }
            children.extend(tree.indexes.get(&index));
            children.extend(tree.keys_by_index.get(&index).into_iter().flatten().map(|key| &tree.keys[key]));
        }
        Paths(children)
    }
}

impl<'a> Relevance<'a> {
    pub fn root(tree: &'a PathTree) -> Self {
        Relevance::Along(Paths(vec![tree]))
    }

    pub fn is_relevant(&self) -> bool {
        !matches!(self, Relevance::Along(paths) if paths.0.is_empty())
    }

    /// A path that ends at a value makes all of it relevant, while longer ones are still followed.
    #[inline]
    pub fn child(&self, step: impl FnOnce(&Paths<'a>) -> Paths<'a>) -> Self {
        let Relevance::Along(paths) = self else { return Relevance::Everything };
        let mut child = step(paths);
        if paths.ends_here() {
            child.0.push(&WHOLE_VALUE);
        }
        Relevance::Along(child)
    }
}

static WHOLE_VALUE: std::sync::LazyLock<PathTree> = std::sync::LazyLock::new(|| PathTree::new([&Path::new()]));
