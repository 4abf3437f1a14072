//! Puts text into GitHub's Markdown, where it can start no markup, link, mention or table cell of its own.

use crate::{visible, visible_lines};

/// `text` as words in a sentence, a heading or a table cell.
pub fn markdown_text(text: &str) -> String {
    let mut escaped = String::new();
    for character in visible(text).chars() {
        match character {
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '&' => escaped.push_str("&amp;"),
            // GitHub finds mentions and references after it has undone escapes, but not across an HTML comment.
            '@' | '#' => escaped.extend(['\\', character].into_iter().chain("<!-- -->".chars())),
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '$' | '!' | ':' => escaped.extend(['\\', character]),
            _ => escaped.push(character),
        }
    }
    escaped
}

/// `text` as inline code, on one line. In a table cell use [`markdown_text`], because a `|` ends the cell.
pub fn markdown_code(text: &str) -> String {
    let fence = "`".repeat(longest_run_of_backticks(text) + 1);
    let padding = if fence.len() > 1 || text.is_empty() { " " } else { "" };
    format!("{fence}{padding}{}{padding}{fence}", visible(text))
}

/// `text` as a fenced block of code, which ends with a line feed.
pub fn markdown_block(language: &str, text: &str) -> String {
    let fence = "`".repeat(longest_run_of_backticks(text).max(2) + 1);
    format!("{fence}{language}\n{}\n{fence}\n", visible_lines(text.strip_suffix('\n').unwrap_or(text)))
}

fn longest_run_of_backticks(text: &str) -> usize {
    text.split(|character| character != '`').map(str::len).max().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_starts_no_markup() {
        assert_eq!(markdown_text("<b>[a](b)|*\n@x"), r"&lt;b&gt;\[a\](b)\|\*␊\@<!-- -->x");
    }

    #[test]
    fn code_cannot_close_its_fence() {
        assert_eq!(markdown_code("a"), "`a`");
        assert_eq!(markdown_code("`a``"), "``` `a`` ```");
        assert_eq!(markdown_block("diff", "```\n# b\n"), "````diff\n```\n# b\n````\n");
    }
}
