//! Reads the lines of a plan's text as words and symbols, and tells Terraform's own wording from the case's data.

use planproof_display::{Piece, pieces};

const CASE_ID_PREFIX: &str = "case_";
const CASE_ID_DIGITS: usize = 8;
/// Stands for every case's id, so that the same line of two cases reads the same.
const ANY_CASE_ID: &str = "case_…";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// Terraform's own words and symbols.
    Wording,
    /// The number in `2 unchanged elements`.
    Count,
    /// Part of an address, or of the name of an attribute or a block.
    Name,
    /// Part of a string with its quotes, a number, a boolean or `null`.
    Value,
}

/// A run of letters and digits, an arrow, or one symbol.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Word {
    pub text: String,
    pub role: Role,
    pub follows_space: bool,
}

/// What stands between two words.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Gap<'t> {
    pub space: String,
    /// The parameters of each colour code.
    pub colours: Vec<&'t str>,
}

pub struct Line<'t> {
    pub raw: &'t str,
    pub words: Vec<Word>,
    /// One before each word, and one after the last.
    pub gaps: Vec<Gap<'t>>,
}

pub fn lines(text: &str) -> Vec<Line<'_>> {
    let mut lines: Vec<Line> = text.split('\n').map(Line::read).collect();
    let mut heredoc_end: Option<String> = None;
    for line in &mut lines {
        match heredoc_end.take() {
            Some(end) if line.texts().first() != Some(&end.as_str()) => {
                line.mark_as_heredoc();
                heredoc_end = Some(end);
            }
            _ => heredoc_end = line.assign_roles(),
        }
    }
    lines
}

impl Word {
    pub fn is_symbol(&self) -> bool {
        !self.text.starts_with(char::is_alphanumeric)
    }

    fn is_number(&self) -> bool {
        self.text.starts_with(|letter: char| letter.is_ascii_digit())
    }

    fn is_lowercase(&self) -> bool {
        self.text.starts_with(char::is_lowercase)
    }

    fn is_action(&self) -> bool {
        self.is_symbol() && self.text != "\""
    }
}

impl<'t> Line<'t> {
    fn read(raw: &'t str) -> Line<'t> {
        let mut line = Line { raw, words: Vec::new(), gaps: Vec::new() };
        let mut plain = String::new();
        let mut colours = Vec::new();
        for piece in pieces(raw) {
            match piece {
                Piece::Words(words) => plain.push_str(words),
                Piece::Colour(code) => colours.push((plain.len(), code)),
            }
        }
        let mut colours = colours.into_iter().peekable();
        let mut rest = plain.as_str();
        loop {
            let after_space = rest.trim_start();
            let start = plain.len() - after_space.len();
            let before_word = std::iter::from_fn(|| colours.next_if(|(offset, _)| *offset <= start));
            let space = rest[..rest.len() - after_space.len()].to_owned();
            let follows_space = !space.is_empty();
            line.gaps.push(Gap { space, colours: before_word.map(|(_, code)| code).collect() });
            let Some((text, length)) = first_word(after_space) else { return line };
            line.words.push(Word { text: text.to_owned(), role: Role::Wording, follows_space });
            rest = &after_space[length..];
        }
    }

    pub fn texts(&self) -> Vec<&str> {
        self.words.iter().map(|word| word.text.as_str()).collect()
    }

    /// Whether this line goes on with a sentence that `previous` left unfinished.
    pub fn continues(&self, previous: &Line) -> bool {
        let is_prose = |word: &Word| word.role == Role::Wording && !word.is_symbol();
        let first = self.words.iter().find(|word| word.text != "#");
        previous.words.last().is_some_and(is_prose) && first.is_some_and(|word| is_prose(word) && word.is_lowercase())
    }

    fn mark_as_heredoc(&mut self) {
        let has_action =
            matches!(self.texts()[..], ["+" | "-", ..]) && self.words.get(1).is_none_or(|second| second.follows_space);
        self.words.iter_mut().skip(has_action.into()).for_each(|word| word.role = Role::Value);
    }

    /// Returns the word that ends the heredoc which this line opens, if it opens one.
    fn assign_roles(&mut self) -> Option<String> {
        self.mark_values();
        self.mark_names();
        let own: Vec<&Word> = self.words.iter().filter(|word| word.role == Role::Wording).collect();
        let opener = own.windows(4).find(|words| words[..3].iter().map(|word| &word.text).eq(["<", "<", "-"]));
        opener.map(|words| words[3].text.clone())
    }

    fn mark_values(&mut self) {
        let (mut is_quoted, mut is_escaped) = (false, false);
        for index in 0..self.words.len() {
            let counts_something =
                self.words.get(index + 1).is_some_and(|next| next.follows_space && next.is_lowercase());
            let word = &mut self.words[index];
            let is_quote = word.text == "\"" && !is_escaped;
            word.role = match word.text.as_str() {
                _ if is_quoted || is_quote => Role::Value,
                _ if word.is_number() && counts_something => Role::Count,
                _ if word.is_number() => Role::Value,
                "true" | "false" | "null" => Role::Value,
                _ => Role::Wording,
            };
            is_escaped = is_quoted && !is_escaped && word.text == "\\";
            is_quoted ^= is_quote;
        }
    }

    /// Names are the first thing on a line that goes on with `=` or `{`, and addresses anywhere.
    fn mark_names(&mut self) {
        let first = self.words.iter().position(|word| !word.is_action());
        let mut start = 0;
        while start < self.words.len() {
            let end = start + 1 + self.words[start + 1..].iter().take_while(|word| !word.follows_space).count();
            let is_declared =
                first == Some(start) && self.words.get(end).is_some_and(|next| next.text == "=" || next.text == "{");
            let run = &mut self.words[start..end];
            let is_address = run.iter().any(|word| word.text == ANY_CASE_ID)
                || run.windows(2).any(|pair| pair[0].text == "." && pair[1].is_lowercase());
            if is_declared || is_address {
                let names =
                    run.iter_mut().filter(|word| word.role == Role::Wording && !matches!(&*word.text, "(" | ")"));
                names.for_each(|word| word.role = Role::Name);
            }
            start = end;
        }
    }
}

/// The word that `text` starts with, and how many bytes it takes.
fn first_word(text: &str) -> Option<(&str, usize)> {
    let digits = text.strip_prefix(CASE_ID_PREFIX).and_then(|rest| rest.get(..CASE_ID_DIGITS));
    if digits.is_some_and(|digits| digits.bytes().all(|byte| byte.is_ascii_hexdigit())) {
        return Some((ANY_CASE_ID, CASE_ID_PREFIX.len() + CASE_ID_DIGITS));
    }
    let first = text.chars().next()?;
    let length = match first {
        _ if text.starts_with("->") => 2,
        _ if first.is_alphanumeric() => text.len() - text.trim_start_matches(char::is_alphanumeric).len(),
        _ => first.len_utf8(),
    };
    Some((&text[..length], length))
}
