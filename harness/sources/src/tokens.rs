//! Splits HCL into tokens, without recursion, for what must be known before the parser may see a text.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// White space, or a comment.
    Blank,
    Word,
    Number,
    /// A piece of a string or a heredoc, which may be just its quote.
    Text,
    /// A bracket, a brace or a parenthesis.
    Open,
    /// The `${` or `%{` in a string or a heredoc.
    OpenTemplate,
    Close,
    /// Any other single character.
    Sign,
}

pub struct Token<'s> {
    pub kind: Kind,
    pub start: usize,
    pub text: &'s str,
    /// How many brackets and templates are open around it. A bracket is not inside itself.
    pub depth: usize,
}

/// What ends a piece of text: a quote, or the delimiter of a heredoc. Inside brackets, there is no text to end.
type TextEnd<'s> = Option<&'s str>;

/// The tokens make up all of `source`, however malformed it is.
pub fn tokens(source: &str) -> impl Iterator<Item = Token<'_>> {
    let (mut start, mut text_end, mut outer): (_, TextEnd<'_>, Vec<TextEnd<'_>>) = (0, None, Vec::new());
    std::iter::from_fn(move || {
        let rest = &source[start..];
        let first = rest.chars().next()?;
        let run = |is_part: fn(char) -> bool| rest.find(|next| !is_part(next)).unwrap_or(rest.len());
        let (kind, length) = match (text_end, rest.as_bytes()) {
            (Some(_), [b'$' | b'%', b'{', ..]) => (Kind::OpenTemplate, 2),
            (Some(end), _) => {
                let (length, is_ended) = text_length(rest, end);
                text_end = text_end.filter(|_| !is_ended);
                (Kind::Text, length)
            }
            (None, [b'"', ..] | [b'<', b'<', ..]) => {
                let opening = if first == '"' { "\"" } else { &rest[..run(|next| next != '\n')] };
                text_end = Some(opening.trim_start_matches(['<', '-']).trim_end());
                (Kind::Text, opening.len())
            }
            (None, [b'#', ..] | [b'/', b'/', ..]) => (Kind::Blank, run(|next| next != '\n')),
            (None, [b'/', b'*', ..]) => (Kind::Blank, rest[2..].find("*/").map_or(rest.len(), |at| at + 4)),
            (None, [b'0'..=b'9', ..]) => (Kind::Number, number_length(rest.as_bytes())),
            (None, [b'(' | b'[' | b'{', ..]) => (Kind::Open, 1),
            (None, [b')' | b']' | b'}', ..]) => (Kind::Close, 1),
            _ if first.is_whitespace() => (Kind::Blank, run(char::is_whitespace)),
            _ if first == '_' || first.is_alphabetic() => (Kind::Word, run(is_in_word)),
            _ => (Kind::Sign, first.len_utf8()),
        };
        if kind == Kind::Close {
            text_end = outer.pop().flatten();
        }
        let token = Token { kind, start, text: &rest[..length], depth: outer.len() };
        outer.extend(matches!(kind, Kind::Open | Kind::OpenTemplate).then(|| text_end.take()));
        start += length;
        Some(token)
    })
}

/// The length up to the next template or through `end`, and whether it is the latter.
fn text_length(text: &str, end: &str) -> (usize, bool) {
    let (is_quoted, mut at) = (end == "\"", 0);
    loop {
        at += match text.as_bytes().get(at..).unwrap_or_default() {
            [] => return (text.len(), true),
            [b'$', b'$', b'{', ..] | [b'%', b'%', b'{', ..] => 3,
            [b'$' | b'%', b'{', ..] => return (at, false),
            [b'\\', ..] if is_quoted => 2,
            [b'"', ..] if is_quoted => return (at + 1, true),
            // The parser takes any line whose first word is the delimiter.
            [b'\n', ..] if !is_quoted => match text[at + 1..].trim_start_matches([' ', '\t']).strip_prefix(end) {
                Some(after) if !after.starts_with(is_in_word) => return (text.len() - after.len(), true),
                _ => 1,
            },
            _ => 1,
        };
    }
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || "_-".contains(character)
}

fn number_length(bytes: &[u8]) -> usize {
    let is_part = |at: usize| match bytes[at] {
        b'0'..=b'9' | b'e' | b'E' => true,
        b'.' => bytes.get(at + 1).is_some_and(u8::is_ascii_digit),
        b'+' | b'-' => matches!(bytes[at - 1], b'e' | b'E'),
        _ => false,
    };
    (1..bytes.len()).find(|at| !is_part(*at)).unwrap_or(bytes.len())
}
