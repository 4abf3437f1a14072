//! Reads the lines of a resource's body or an output.
//!
//! Brackets give the structure. Indentation matters only to heredocs, whose lines may contain anything.

use std::borrow::Cow;

use super::quoted::unquote;
use super::tree::{Item, Label, Line, Span, Symbol, Term, VALUES_ALIKE, Warning};

/// Room for the deepest value that a plan may contain, with the deepest JSON string inside it.
const MAX_DEPTH: usize = 2 * planproof_plan::MAX_DEPTH + 32;

pub struct Reader<'t> {
    pub rest: &'t str,
    /// Of the whole text.
    length: usize,
    depth: usize,
    /// From the comments since the last line.
    warning: Warning,
}

/// What is learnt about a line while its value is read.
struct Context {
    /// Where the line's text starts, after its symbol.
    column: usize,
    forces_replacement: bool,
}

impl<'t> Reader<'t> {
    pub fn at(text: &'t str, offset: usize) -> Self {
        Reader { rest: &text[offset..], length: text.len(), depth: 0, warning: Warning::default() }
    }

    pub fn offset(&self) -> usize {
        self.length - self.rest.len()
    }

    pub fn peek_line(&self) -> &'t str {
        &self.rest[..memchr::memchr(b'\n', self.rest.as_bytes()).unwrap_or(self.rest.len())]
    }

    pub fn take_line(&mut self) -> &'t str {
        let line = self.peek_line();
        self.rest = self.rest.get(line.len() + 1..).unwrap_or_default();
        line
    }

    #[inline]
    pub fn eat(&mut self, prefix: &str) -> bool {
        self.rest.strip_prefix(prefix).map(|rest| self.rest = rest).is_some()
    }

    fn skip_spaces(&mut self) {
        self.rest = self.after_spaces();
    }

    fn after_spaces(&self) -> &'t str {
        &self.rest[self.rest.bytes().take_while(|&byte| byte == b' ').count()..]
    }

    /// Reads `"type" "name"`, and the spaces after it.
    pub fn labels(&mut self) -> Option<(String, String)> {
        let mut label = || self.quoted().map(Cow::into_owned).inspect(|_| self.skip_spaces());
        label().zip(label())
    }

    fn quoted(&mut self) -> Option<Cow<'t, str>> {
        let (text, rest) = unquote(self.rest)?;
        self.rest = rest;
        Some(text)
    }

    /// Reads a line from its start, with the comments above it.
    pub fn line(&mut self, labelled: bool) -> Option<Line<'t>> {
        let start = self.offset();
        while self.after_spaces().starts_with('#') {
            self.comment();
        }
        let warning = std::mem::take(&mut self.warning);
        let (source, margin) = (self.peek_line(), self.offset());
        self.skip_spaces();
        let symbol = self.symbol();
        let column = self.offset() - margin;
        let label = if labelled { self.label()? } else { Label::None };
        let line = self.value(column)?;
        self.eat(",");
        self.skip_spaces();
        let span = Span { start, end: self.offset() };
        (self.eat("\n") || self.rest.is_empty()).then_some(Line { symbol, label, source, warning, span, ..line })
    }

    /// Reads `value -> becomes`, and stops before the end of the line.
    pub fn value(&mut self, column: usize) -> Option<Line<'t>> {
        let start = self.offset();
        let mut context = Context { column, forces_replacement: false };
        let value = self.term(&mut context)?;
        let mut becomes = None;
        while self.eat(" -> ") {
            becomes = Some(self.term(&mut context)?);
        }
        Some(Line {
            symbol: Symbol::Unchanged,
            label: Label::None,
            value,
            becomes,
            forces_replacement: context.forces_replacement,
            warning: Warning::default(),
            source: "",
            span: Span { start, end: self.offset() },
        })
    }

    fn comment(&mut self) -> &'t str {
        let comment = self.take_line().trim_start();
        if hidden_count(comment).is_some() {
            return comment;
        }
        self.warning.stops_being_sensitive |= comment.ends_with("will no longer be marked as sensitive");
        self.warning.value_is_unchanged |= comment.ends_with("The value is unchanged.");
        self.warning.values_are_alike |= comment.contains(VALUES_ALIKE);
        comment
    }

    fn symbol(&mut self) -> Symbol {
        let symbol = match self.rest.as_bytes() {
            [b'+', b' ', ..] => Symbol::Added,
            [b'-', b' ', ..] => Symbol::Removed,
            [b'~', b' ', ..] => Symbol::Changed,
            _ => return Symbol::Unchanged,
        };
        self.rest = &self.rest["+ ".len()..];
        symbol
    }

    fn label(&mut self) -> Option<Label<'t>> {
        let name = self.quoted().or_else(|| self.word(|byte| !matches!(byte, b' ' | b'\n')).map(Cow::from))?;
        self.skip_spaces();
        if self.eat("= ") {
            return Some(Label::Key(name));
        }
        let key = self.quoted().map(Box::from);
        self.skip_spaces();
        Some(Label::Block { name, key })
    }

    /// `belongs` must say the same of all bytes outside ASCII.
    fn word(&mut self, belongs: impl Fn(u8) -> bool) -> Option<&'t str> {
        let (word, rest) = self.rest.split_at(self.rest.bytes().take_while(|&byte| belongs(byte)).count());
        self.rest = rest;
        (!word.is_empty()).then_some(word)
    }

    /// Reads comments like `# forces replacement`, which an arrow or a comma may follow.
    fn remarks(&mut self, context: &mut Context) {
        while let Some(words) = self.rest.strip_prefix(" # ") {
            let end = words.find(|letter: char| !letter.is_ascii_alphabetic() && letter != ' ');
            let remark = words[..end.unwrap_or(words.len())].trim_end();
            context.forces_replacement |= remark.contains("replac") || remark.contains("recreat");
            self.rest = &words[remark.len()..];
        }
    }

    fn term(&mut self, context: &mut Context) -> Option<Term<'t>> {
        if self.depth == MAX_DEPTH {
            return None;
        }
        self.depth += 1;
        let term = if self.eat("{") {
            self.brackets("}", context)
        } else if self.eat("[") {
            self.brackets("]", context)
        } else if self.eat("<<-EOT") {
            self.heredoc(context)
        } else if self.eat("jsonencode(") {
            self.json(context)
        } else if self.eat("(") {
            self.placeholder()
        } else {
            self.scalar()
        };
        self.depth -= 1;
        self.remarks(context);
        term
    }

    /// Reads the rest of `(known after apply)`, `(sensitive value)` or `(write-only attribute)`, in any wording.
    fn placeholder(&mut self) -> Option<Term<'t>> {
        let words = self.word(|byte| !matches!(byte, b')' | b'\n'))?;
        self.eat(")").then_some(())?;
        let has = |stems: &[&str]| stems.iter().any(|stem| words.contains(stem));
        if words == "known after apply" {
            Some(Term::Unknown)
        } else if has(&["write-only", "write only"]) {
            Some(Term::WriteOnly)
        } else if has(&["sensitive", "secret", "redacted"]) {
            Some(Term::Concealed)
        } else {
            has(&["known", "computed", "apply"]).then_some(Term::Unknown)
        }
    }

    fn scalar(&mut self) -> Option<Term<'t>> {
        match self.rest.as_bytes().first()? {
            b'"' => self.quoted().map(Term::String),
            b'n' => self.eat("null").then_some(Term::Null),
            b't' => self.eat("true").then_some(Term::Bool(true)),
            b'f' => self.eat("false").then_some(Term::Bool(false)),
            _ => self.word(|byte| byte.is_ascii_digit() || b"+-.eE".contains(&byte)).map(Term::Number),
        }
    }

    fn brackets(&mut self, close: &str, context: &mut Context) -> Option<Term<'t>> {
        let is_object = close == "}";
        let (mut items, mut concealed) = (Vec::new(), false);
        self.remarks(context);
        self.eat("\n");
        loop {
            let text = self.after_spaces();
            if let Some(rest) = text.strip_prefix(close) {
                self.rest = rest;
                break;
            } else if text.starts_with(['#', '\n']) {
                let comment = self.comment();
                concealed |= comment.contains("sensitive");
                items.extend(hidden_count(comment).map(Item::Hidden));
            } else {
                items.push(Item::Line(self.line(is_object)?));
            }
        }
        Some(match (is_object, concealed && items.is_empty()) {
            (true, true) => Term::Concealed,
            (true, false) => Term::Object(items),
            (false, _) => Term::Array(items),
        })
    }

    fn heredoc(&mut self, context: &mut Context) -> Option<Term<'t>> {
        self.remarks(context);
        self.eat("\n").then_some(())?;
        let mut lines = Vec::new();
        loop {
            let line = self.peek_line();
            let indentation = line.len() - line.trim_start_matches(' ').len();
            if indentation == context.column && line[indentation..].starts_with("EOT") {
                self.rest = &self.rest[indentation + "EOT".len()..];
                return Some(Term::Heredoc(lines));
            }
            (!self.rest.is_empty()).then_some(())?;
            self.take_line();
            // A log may have lost the spaces at the end of a line, and so the margin of an empty one.
            let (margin, text) = line.split_at_checked(context.column + 4).unwrap_or((line, ""));
            let symbol = match margin.trim_matches(' ') {
                "" => Symbol::Unchanged,
                "+" => Symbol::Added,
                "-" => Symbol::Removed,
                _ => return None,
            };
            lines.push((symbol, text));
        }
    }

    fn json(&mut self, context: &mut Context) -> Option<Term<'t>> {
        self.remarks(context);
        let inner = if self.eat("\n") { self.line(false)? } else { self.value(context.column)? };
        context.forces_replacement |= inner.forces_replacement;
        self.skip_spaces();
        self.eat(")").then(|| Term::Json(Box::new(inner)))
    }
}

/// Reads `# (2 unchanged elements hidden)`, in any wording.
fn hidden_count(comment: &str) -> Option<usize> {
    comment.strip_prefix("# ")?.trim_start_matches('(').split_once(' ')?.0.parse().ok()
}
