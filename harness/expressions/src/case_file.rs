//! Files of expression cases. A block says where its expressions are evaluated, and each line in it is a case:
//!
//! ```hcl
//! value {
//!   upper-of-null = upper(null)
//! }
//! count {
//!   null-check = unknown("a") == null ? 0 : 1
//! }
//! ```

use std::collections::HashSet;

use anyhow::{Result, anyhow};
use itertools::Itertools;

use crate::query::{Place, Query};
use crate::syntax::{Parsed, Scanner};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExpressionCase {
    pub name: String,
    pub query: Query,
}

/// Whether a case file has expressions. No file of another kind of case starts with such a block.
pub fn has_expression_cases(text: &str) -> bool {
    read_block_start(&mut Scanner::new(text)).is_ok()
}

/// `path` is for messages.
pub fn read_cases(text: &str, path: &str) -> Result<Vec<ExpressionCase>> {
    read_blocks(&mut Scanner::new(text)).map_err(|error| {
        let line = text[..error.offset].matches('\n').count() + 1;
        anyhow!("{path}, line {line}: {error}")
    })
}

/// The text of a file that starts with `comment`.
pub fn write_cases(comment: &str, cases: &[ExpressionCase]) -> String {
    let mut text: String = comment.lines().map(|line| format!("# {line}\n")).collect();
    for (place, cases) in &cases.iter().chunk_by(|case| case.query.place) {
        let lines = cases.map(|case| format!("  {} = {}\n", case.name, case.query.expression));
        text += &format!("\n{} {{\n{}}}\n", place.name(), lines.format(""));
    }
    text
}

fn read_blocks(scanner: &mut Scanner<'_>) -> Parsed<Vec<ExpressionCase>> {
    let (mut cases, mut names) = (Vec::new(), HashSet::new());
    while !scanner.peek().is_empty() {
        let place = read_block_start(scanner)?;
        while !scanner.take("}") {
            let name = scanner.name().or_else(|_| scanner.fail("expected the name of a case, or `}`"))?;
            if !names.insert(name) {
                return scanner.fail(format!("there are two cases named `{name}`"));
            }
            scanner.expect("=")?;
            let expression = scanner.inside(true, read_line)?.parse()?;
            cases.push(ExpressionCase { name: name.to_owned(), query: Query { place, expression } });
        }
    }
    Ok(cases)
}

fn read_block_start(scanner: &mut Scanner<'_>) -> Parsed<Place> {
    let block = scanner.name().unwrap_or_default();
    let Some(place) = Place::ALL.into_iter().find(|place| place.name() == block) else {
        return scanner.fail("expected a block named `value`, `count` or `for_each`");
    };
    scanner.expect("{").map(|()| place)
}

fn read_line<'s>(scanner: &mut Scanner<'s>) -> Parsed<&'s str> {
    let text = &scanner.source[scanner.expression()?.span];
    if text.contains('\n') {
        return scanner.fail("the expression of a case must be on one line");
    }
    if scanner.peek().starts_with(['\n', '}']) { Ok(text) } else { scanner.fail("expected the end of the line") }
}
