//! Breaks up the commands that CI systems look for in a job's output.
//!
//! The breaks are escapes such as `\u005b`, so a string in JSON or in HCL keeps its value.

use std::borrow::Cow;

use itertools::Itertools;

/// `text` without any command: neither those of [`without_inline_commands`], nor `::` at the start of a line.
pub fn without_log_commands(text: &str) -> Cow<'_, str> {
    let starts_line = |at: &usize| {
        let before = text[..*at].trim_end_matches(|c: char| c.is_whitespace() && !matches!(c, '\n' | '\r'));
        before.is_empty() || before.ends_with(['\n', '\r'])
    };
    let colons = text.match_indices("::").map(|(at, _)| at).filter(starts_line);
    escaped_at(text, colons.merge(brackets_of_commands(text)))
}

/// `text` without `##[`, `##vso[` and the like, which GitHub, Azure Pipelines and TeamCity obey anywhere in a line.
pub fn without_inline_commands(text: &str) -> Cow<'_, str> {
    escaped_at(text, brackets_of_commands(text))
}

fn brackets_of_commands(text: &str) -> impl Iterator<Item = usize> {
    let follows_hashes = |at: &usize| text[..*at].trim_end_matches(|c: char| c.is_ascii_alphabetic()).ends_with("##");
    text.match_indices('[').map(|(at, _)| at).filter(follows_hashes)
}

/// `offsets` are those of ASCII characters, in order.
fn escaped_at(text: &str, offsets: impl Iterator<Item = usize>) -> Cow<'_, str> {
    let (mut escaped, mut done) = (String::new(), 0);
    for at in offsets {
        escaped += &format!("{}\\u{:04x}", &text[done..at], text.as_bytes()[at]);
        done = at + 1;
    }
    if done == 0 { text.into() } else { (escaped + &text[done..]).into() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commands_are_broken_up_and_nothing_else_is() {
        let broken = without_log_commands("::a\n \t:::b\r::c ###[d] ##VSO[e]");
        assert_eq!(broken, "\\u003a:a\n \t\\u003a::b\r\\u003a:c ###\\u005bd] ##VSO\\u005be]");
        let harmless = "## [a](b) #[c] arn:aws:s3:::d \"::/0\"";
        assert_eq!(without_log_commands(harmless), harmless);
        assert_eq!(without_inline_commands("::error::##[a]"), "::error::##\\u005ba]");
    }
}
