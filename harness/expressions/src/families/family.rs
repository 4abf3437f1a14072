//! The cases of one generated file.

use crate::case_file::{ExpressionCase, write_cases};

pub(super) struct Family {
    pub name: String,
    pub text: String,
}

impl Family {
    /// Each case is a name and the text of a query.
    pub fn new(name: &str, comment: &str, cases: impl IntoIterator<Item = (String, String)>) -> Family {
        let case = |(name, text): (String, String)| ExpressionCase {
            name,
            query: text.parse().expect("the catalogue makes only expressions that parse"),
        };
        let comment = format!("{comment}\nWritten by `planproof generate`. Do not edit.");
        Family { name: name.to_owned(), text: write_cases(&comment, &Vec::from_iter(cases.into_iter().map(case))) }
    }
}
