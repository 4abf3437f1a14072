//! What the instances of one type have at one position, and the type or the kind of block that this suggests.

use std::collections::BTreeMap;

use crate::configuration::{Argument, Body};
use crate::json::Json;
use crate::schema::{Nesting, Type};

#[derive(Default)]
pub(super) struct Samples<'a> {
    pub values: Vec<&'a Json<'a>>,
    /// The trees that say which parts of the values are unknown.
    pub unknowns: Vec<&'a Json<'a>>,
    /// The blocks that the user wrote at this position.
    pub bodies: Vec<&'a Body<'a>>,
    written_as: WrittenAs,
}

#[derive(Clone, Copy, Default)]
enum WrittenAs {
    #[default]
    Nothing,
    Attribute,
    Blocks(Nesting),
}

impl<'a> Samples<'a> {
    /// How the blocks at this position are nested, if they are blocks.
    pub fn block_nesting(&self, guesses_blocks: bool) -> Option<Nesting> {
        let nesting = match self.written_as {
            WrittenAs::Blocks(nesting) => Some(nesting),
            WrittenAs::Nothing if guesses_blocks && self.look_like_blocks() => Some(Nesting::List),
            _ => None,
        };
        nesting.filter(|&nesting| self.fit_nesting(nesting) && !self.elements().have_unrelated_keys())
    }

    /// A list of blocks is never null. One that is unknown stays an attribute, since several releases hide unknown
    /// blocks or crash on them, and a guess is no ground for saying so.
    fn look_like_blocks(&self) -> bool {
        let is_list_of_objects = |value: &&Json<'_>| matches!(value, Json::Array(all) if all.iter().all(is_object));
        let is_unknown = |mark: &&Json<'_>| mark.is_true();
        !self.values.is_empty() && self.values.iter().all(is_list_of_objects) && !self.unknowns.iter().any(is_unknown)
    }

    /// Whether every value could be blocks that are nested in this way.
    pub fn fit_nesting(&self, nesting: Nesting) -> bool {
        let is_block = |value: &Json<'_>| value.is_null() || is_object(value);
        self.known_values().all(|value| match nesting {
            Nesting::Single | Nesting::Group => is_object(value),
            Nesting::List | Nesting::Set => matches!(value, Json::Array(blocks) if blocks.iter().all(is_block)),
            Nesting::Map => is_object(value) && value.members().all(|(_, block)| is_block(block)),
        })
    }

    /// The samples of the single blocks, where these are the samples of blocks that are nested in this way.
    pub fn blocks(self, nesting: Nesting) -> Samples<'a> {
        match nesting {
            Nesting::Single | Nesting::Group => self,
            Nesting::List | Nesting::Set => Samples { bodies: self.bodies.clone(), ..self.elements() },
            Nesting::Map => self.all_members(),
        }
    }

    pub fn value_type(&self) -> Type {
        let Some(first) = self.known_values().next() else { return Type::String };
        if self.are_of_several_kinds() {
            return Type::Dynamic;
        }
        match first {
            Json::Bool(_) => Type::Bool,
            Json::Number(_) => Type::Number,
            Json::Array(_) => Type::List(Box::new(self.elements().element_type())),
            Json::Object(_) => match self.all_members() {
                // The elements of a map are all of one type.
                members if members.are_of_several_kinds() => self.object_type(),
                members => Type::Map(Box::new(members.value_type())),
            },
            _ => Type::String,
        }
    }

    /// The members of objects in a list are nearly always attributes, and not the keys of a map.
    fn element_type(&self) -> Type {
        if self.known_values().next().is_none() || !self.known_values().all(is_object) {
            return self.value_type();
        }
        self.object_type()
    }

    fn object_type(&self) -> Type {
        if self.have_unrelated_keys() {
            return Type::Dynamic;
        }
        Type::Object(self.members().into_iter().map(|(name, member)| (name.to_owned(), member.value_type())).collect())
    }

    /// One type for objects with unrelated keys would make printing each of them cost as much as printing them all.
    fn have_unrelated_keys(&self) -> bool {
        self.known_values().next().is_some_and(|first| self.members().len() > 4 * first.members().len() + 64)
    }

    fn are_of_several_kinds(&self) -> bool {
        let mut kinds = self.known_values().map(std::mem::discriminant);
        kinds.next().is_some_and(|first| kinds.any(|kind| kind != first))
    }

    fn known_values(&self) -> impl Iterator<Item = &'a Json<'a>> {
        self.values.iter().copied().filter(|value| !value.is_null())
    }

    fn elements(&self) -> Samples<'a> {
        let flatten = |trees: &[&'a Json<'a>]| trees.iter().flat_map(|tree| tree.elements()).collect();
        Samples { values: flatten(&self.values), unknowns: flatten(&self.unknowns), ..Samples::default() }
    }

    fn all_members(&self) -> Samples<'a> {
        let flatten =
            |trees: &[&'a Json<'a>]| trees.iter().flat_map(|tree| tree.members()).map(|(_, value)| value).collect();
        Samples { values: flatten(&self.values), unknowns: flatten(&self.unknowns), ..Samples::default() }
    }

    pub fn members(&self) -> BTreeMap<&'a str, Samples<'a>> {
        let mut members: BTreeMap<_, Samples<'a>> = BTreeMap::new();
        for (name, value) in self.values.iter().flat_map(|value| value.members()) {
            members.entry(name).or_default().values.push(value);
        }
        for (name, unknown) in self.unknowns.iter().flat_map(|unknown| unknown.members()) {
            members.entry(name).or_default().unknowns.push(unknown);
        }
        for (name, argument) in self.bodies.iter().copied().flatten() {
            if let Some(member) = members.get_mut(name.as_str()) {
                member.add_argument(argument);
            }
        }
        members
    }

    fn add_argument(&mut self, argument: &'a Argument<'a>) {
        match (argument, self.written_as) {
            (Argument::Blocks { nesting, bodies }, _) => {
                self.written_as = WrittenAs::Blocks(*nesting);
                self.bodies.extend(bodies);
            }
            // An empty single block is written like an attribute, so a block elsewhere counts for more.
            (_, WrittenAs::Blocks(_)) => {}
            _ => self.written_as = WrittenAs::Attribute,
        }
    }
}

fn is_object(value: &Json<'_>) -> bool {
    matches!(value, Json::Object(_))
}
