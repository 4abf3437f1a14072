//! A first pass over a case file, for two things that the HCL parser cannot do.
//!
//! It recurses without limit, so deep nesting, operators and templates are refused here. It also reads numbers
//! into 64 bits, so each is replaced by zeros of the same length, and later read from the original text.

use super::error::{Parsed, Problem};

/// The deepest nesting of brackets, braces and parentheses.
const MAX_NESTING: usize = 64;

/// The most members of one object: the parser's time grows with their square.
const MAX_MEMBERS: usize = 2000;

pub(super) fn screen(source: &str) -> Parsed<String> {
    let mut screened = String::with_capacity(source.len());
    let mut members_per_level = vec![0];
    let mut follows_value = false;
    while let Some(first) = source[screened.len()..].chars().next() {
        let start = screened.len();
        let rest = &source[start..];
        let refuse =
            |offset: usize, message: String| Err(Problem { span: start + offset..start + offset + 1, message });
        let length = token_length(rest, first);
        let token = &rest[..length];
        let may_negate = !follows_value;
        let is_blank = first.is_whitespace() || matches!(first, '#' | '/');
        follows_value = if is_blank { follows_value } else { !"=:[(,".contains(first) };
        match first {
            '0'..='9' => {
                screened.push_str(&"0".repeat(length));
                continue;
            }
            '"' | '<' if length > 1 => {
                if let Some(offset) = template_start(token) {
                    return refuse(offset, "a case has no templates; write `$${` or `%%{` for the text".into());
                }
            }
            '[' | '{' | '(' if members_per_level.len() > MAX_NESTING => {
                return refuse(0, format!("this is nested more than {MAX_NESTING} levels deep, which is the limit"));
            }
            '[' | '{' | '(' => members_per_level.push(0),
            ']' | '}' | ')' if members_per_level.len() > 1 => _ = members_per_level.pop(),
            '=' | ':' if !rest.starts_with("==") => {
                let level = members_per_level.len() - 1;
                members_per_level[level] += 1;
                if members_per_level[level] > MAX_MEMBERS {
                    return refuse(0, format!("this object has more than {MAX_MEMBERS} members, which is the limit"));
                }
            }
            '-' if rest[1..].starts_with(|next: char| next.is_ascii_digit()) && may_negate => {}
            '-' | '+' | '*' | '/' | '%' | '!' | '?' | '<' | '>' | '&' | '|' | '=' if length == 1 => {
                return refuse(0, "a case contains plain values, without operators".into());
            }
            _ => {}
        }
        screened.push_str(token);
    }
    Ok(screened)
}

fn token_length(rest: &str, first: char) -> usize {
    let through = |end: &str, from: usize| rest[from..].find(end).map_or(rest.len(), |at| from + at + end.len());
    let run = |is_part: &dyn Fn(char) -> bool| rest.find(|next| !is_part(next)).unwrap_or(rest.len());
    match first {
        '#' => through("\n", 0),
        '/' if rest.starts_with("//") => through("\n", 0),
        '/' if rest.starts_with("/*") => through("*/", 2),
        '"' => quoted_length(rest),
        '<' if rest.starts_with("<<") => heredoc_length(rest),
        '0'..='9' => number_length(rest),
        _ if first == '_' || first.is_alphabetic() => run(&|next| next.is_alphanumeric() || "_-".contains(next)),
        _ => first.len_utf8(),
    }
}

fn quoted_length(rest: &str) -> usize {
    let mut is_escaped = true;
    let closing = rest.bytes().position(|byte| {
        let closes = byte == b'"' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        closes
    });
    closing.map_or(rest.len(), |at| at + 1)
}

/// Ends at the first line that starts with the delimiter, as the parser does.
fn heredoc_length(rest: &str) -> usize {
    let mut lines = rest.split_inclusive('\n');
    let opening = lines.next().unwrap_or_default();
    let delimiter = opening.trim_start_matches(['<', '-']).trim_end();
    let mut length = opening.len();
    for line in lines {
        if let Some(after) = line.trim_start_matches([' ', '\t']).strip_prefix(delimiter) {
            return length + line.len() - after.len();
        }
        length += line.len();
    }
    length
}

fn number_length(rest: &str) -> usize {
    let bytes = rest.as_bytes();
    let is_part = |at: usize| match bytes[at] {
        b'0'..=b'9' | b'e' | b'E' => true,
        b'.' => bytes.get(at + 1).is_some_and(u8::is_ascii_digit),
        b'+' | b'-' => matches!(bytes[at - 1], b'e' | b'E'),
        _ => false,
    };
    (1..bytes.len()).find(|at| !is_part(*at)).unwrap_or(bytes.len())
}

fn template_start(token: &str) -> Option<usize> {
    let opens = |marker: &'static str| {
        token.match_indices(marker).map(|(at, _)| at).find(|at| !token[..*at].ends_with(&marker[..1]))
    };
    opens("${").or_else(|| opens("%{"))
}
