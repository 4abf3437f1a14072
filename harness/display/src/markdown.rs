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

/// As many whole `sections` as fit in `max_bytes`, and then what `left_out` says of the number of the others.
pub fn markdown_within(max_bytes: usize, sections: &[String], left_out: impl Fn(usize) -> String) -> String {
    let (mut kept, mut bytes, mut remark) = (sections.len(), sections.iter().map(String::len).sum(), String::new());
    while kept > 0 && max_bytes.saturating_sub(remark.len()) < bytes {
        kept -= 1;
        bytes -= sections[kept].len();
        remark = left_out(sections.len() - kept);
    }
    sections[..kept].concat() + &remark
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
    fn only_whole_sections_are_kept_and_the_remark_fits_too() {
        let within =
            |bytes| markdown_within(bytes, &["aaa", "bbb", "ccc"].map(String::from), |more| format!("+{more}"));
        assert_eq!([9, 8, 7, 0].map(within), ["aaabbbccc", "aaabbb+1", "aaa+2", "+3"]);
    }

    #[test]
    fn code_cannot_close_its_fence() {
        assert_eq!(markdown_code("a"), "`a`");
        assert_eq!(markdown_code("`a``"), "``` `a`` ```");
        assert_eq!(markdown_block("diff", "```\n# b\n"), "````diff\n```\n# b\n````\n");
    }
}
