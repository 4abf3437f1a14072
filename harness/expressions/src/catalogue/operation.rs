//! The operations that `operations.txt` lists, and how each is given arguments.

use std::sync::LazyLock;

use super::sorts::Sort;
use crate::syntax::as_term;

/// One way to call a function, or to use an operator or a construct.
#[derive(Clone, Debug)]
pub struct Operation {
    pub name: String,
    /// The chapter of the language's manual that has it.
    pub(crate) chapter: &'static str,
    pub(crate) result: &'static Sort,
    pub(crate) arguments: Vec<&'static Sort>,
    /// The text around the arguments: one piece more than there are arguments.
    pieces: Vec<String>,
}

pub(crate) static OPERATIONS: LazyLock<Vec<Operation>> = LazyLock::new(|| {
    let (mut chapter, mut operations) = ("", Vec::new());
    for line in include_str!("operations.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        match line.splitn(3, " | ").collect::<Vec<_>>()[..] {
            [name, result, template] => operations.push(Operation::new(name, chapter, result, template)),
            _ => chapter = line.trim_matches(['[', ']']),
        }
    }
    operations
});

impl Operation {
    /// In `template`, each argument is the name of a sort between `‹` and `›`.
    pub(super) fn new(name: &str, chapter: &'static str, result: &str, template: &str) -> Operation {
        let sort = |name| Sort::named(name).expect("templates name only sorts that exist");
        let parts: Vec<&str> = template.split(['‹', '›']).collect();
        Operation {
            name: name.to_owned(),
            chapter,
            result: sort(result),
            arguments: parts.iter().skip(1).step_by(2).map(|name| sort(name)).collect(),
            pieces: parts.iter().step_by(2).map(|piece| (*piece).to_owned()).collect(),
        }
    }

    pub(crate) fn arity(&self) -> usize {
        self.arguments.len()
    }

    /// An ordinary value for each argument. Arguments of one sort get different values.
    pub(crate) fn usual_arguments(&self) -> Vec<String> {
        let usual = |(position, sort): (usize, &&Sort)| {
            let earlier = self.arguments[..position].iter().filter(|other| other.name == sort.name).count();
            sort.usual[earlier % sort.usual.len()].to_owned()
        };
        self.arguments.iter().enumerate().map(usual).collect()
    }

    pub(crate) fn applied_to(&self, arguments: &[String]) -> String {
        let mut text = self.pieces[0].clone();
        for (argument, after) in arguments.iter().zip(&self.pieces[1..]) {
            let is_enclosed =
                text.trim_end().ends_with(['(', '[', '{', ',']) && after.starts_with([')', ']', '}', ',']);
            text += &if is_enclosed { argument.clone() } else { as_term(argument) };
            text += after;
        }
        text
    }

    /// The operation with usual arguments, but for those in `changes`, by position.
    pub(crate) fn with(&self, changes: &[(usize, &str)]) -> String {
        let mut arguments = self.usual_arguments();
        for &(position, argument) in changes {
            arguments[position] = argument.to_owned();
        }
        self.applied_to(&arguments)
    }
}
