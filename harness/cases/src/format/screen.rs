//! A first pass over a case file, for two things that the HCL parser cannot do.
//!
//! It recurses without limit, so deep nesting, operators and templates are refused here. It also reads numbers
//! into 64 bits, so each is replaced by zeros of the same length, and later read from the original text.

use planproof_sources::{Kind, Token, tokens};

use super::error::{Parsed, Problem};

/// The deepest nesting of brackets, braces and parentheses.
const MAX_NESTING: usize = 64;

/// The most members of one object: the parser's time grows with their square.
const MAX_MEMBERS: usize = 2000;

pub(super) fn screen(source: &str) -> Parsed<String> {
    let mut screened = String::with_capacity(source.len());
    let mut members_per_level = [0; MAX_NESTING + 1];
    let mut follows_value = false;
    for Token { kind, start, text, depth } in tokens(source) {
        let refuse = |message: String| Err(Problem { span: start..start + 1, message });
        let after = &source[start + text.len()..];
        match (kind, text) {
            (Kind::OpenTemplate, _) => {
                return refuse("a case has no templates; write `$${` or `%%{` for the text".into());
            }
            (Kind::Open, _) if depth == MAX_NESTING => {
                return refuse(format!("this is nested more than {MAX_NESTING} levels deep, which is the limit"));
            }
            (Kind::Open, _) => members_per_level[depth + 1] = 0,
            (Kind::Sign, "=" | ":") if text == ":" || !after.starts_with('=') => members_per_level[depth] += 1,
            (Kind::Sign, "-") if !follows_value && after.starts_with(|next: char| next.is_ascii_digit()) => {}
            (Kind::Sign, _) if "-+*/%!?<>&|=".contains(text) => {
                return refuse("a case contains plain values, without operators".into());
            }
            _ => {}
        }
        if members_per_level[depth] > MAX_MEMBERS {
            return refuse(format!("this object has more than {MAX_MEMBERS} members, which is the limit"));
        }
        match kind {
            Kind::Number => screened.extend(text.chars().map(|_| '0')),
            _ => screened.push_str(text),
        }
        if kind != Kind::Blank {
            follows_value = kind == Kind::Text || !["=", ":", "[", "(", ","].contains(&text);
        }
    }
    Ok(screened)
}
