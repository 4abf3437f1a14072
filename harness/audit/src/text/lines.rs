//! Reads the lines of a resource's body or an output.
//!
//! Brackets give the structure. Indentation matters only to heredocs, whose lines may hold anything.

use super::quoted::unquote;
use super::{Item, Label, Line, Symbol, Term, Warning};

/// Room for the deepest value that a plan may hold, with the deepest JSON string inside it.
const MAX_DEPTH: usize = 2 * planproof_plan::MAX_DEPTH + 32;

pub struct Reader<'t> {
    pub rest: &'t str,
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
    pub fn new(text: &'t str) -> Self {
        Reader { rest: text, depth: 0, warning: Warning::default() }
    }

    pub fn peek_line(&self) -> &'t str {
        self.rest.split_once('\n').map_or(self.rest, |(line, _)| line)
    }

    pub fn take_line(&mut self) -> &'t str {
        let (line, rest) = self.rest.split_once('\n').unwrap_or((self.rest, ""));
        self.rest = rest;
        line
    }

    pub fn eat(&mut self, prefix: &str) -> bool {
        self.rest.strip_prefix(prefix).map(|rest| self.rest = rest).is_some()
    }

    pub fn skip_spaces(&mut self) {
        self.rest = self.rest.trim_start_matches(' ');
    }

    pub fn quoted(&mut self) -> Option<String> {
        let (text, rest) = unquote(self.rest)?;
        self.rest = rest;
        Some(text)
    }

    /// Reads a line from its start, with the comments above it.
    pub fn line(&mut self, labelled: bool) -> Option<Line<'t>> {
        while self.rest.trim_start_matches(' ').starts_with('#') {
            self.comment();
        }
        let warning = std::mem::take(&mut self.warning);
        let (source, start) = (self.peek_line(), self.rest.len());
        self.skip_spaces();
        let symbol = self.symbol();
        let column = start - self.rest.len();
        let label = if labelled { self.label()? } else { Label::None };
        let line = self.value(column)?;
        self.eat(",");
        (self.eat("\n") || self.rest.is_empty()).then_some(Line { symbol, label, source, warning, ..line })
    }

    /// Reads `value -> becomes`, and stops before the end of the line.
    pub fn value(&mut self, column: usize) -> Option<Line<'t>> {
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
        })
    }

    fn comment(&mut self) -> &'t str {
        let comment = self.take_line().trim_start();
        self.warning.stops_being_sensitive |= comment.ends_with("will no longer be marked as sensitive");
        self.warning.value_is_unchanged |= comment.ends_with("The value is unchanged.");
        comment
    }

    fn symbol(&mut self) -> Symbol {
        let symbols = [("+ ", Symbol::Added), ("- ", Symbol::Removed), ("~ ", Symbol::Changed)];
        symbols.into_iter().find(|(text, _)| self.eat(text)).map_or(Symbol::Unchanged, |(_, symbol)| symbol)
    }

    fn label(&mut self) -> Option<Label> {
        let name = self.quoted().or_else(|| self.word(|letter| !matches!(letter, ' ' | '\n')).map(str::to_owned))?;
        self.skip_spaces();
        if self.eat("= ") {
            return Some(Label::Key(name));
        }
        let key = self.quoted();
        self.skip_spaces();
        Some(Label::Block { name, key })
    }

    fn word(&mut self, belongs: impl Fn(char) -> bool) -> Option<&'t str> {
        let (word, rest) = self.rest.split_at(self.rest.find(|letter| !belongs(letter)).unwrap_or(self.rest.len()));
        self.rest = rest;
        (!word.is_empty()).then_some(word)
    }

    fn remarks(&mut self, context: &mut Context) {
        loop {
            if self.eat(" # forces replacement") || self.eat(" # whitespace changes force replacement") {
                context.forces_replacement = true;
            } else if !self.eat(" # whitespace changes") {
                return;
            }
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
        } else {
            self.scalar()
        };
        self.depth -= 1;
        self.remarks(context);
        term
    }

    fn scalar(&mut self) -> Option<Term<'t>> {
        let words = [
            ("null", Term::Null),
            ("true", Term::Bool(true)),
            ("false", Term::Bool(false)),
            ("(known after apply)", Term::Unknown),
            ("(sensitive value)", Term::Concealed),
            ("(write-only attribute)", Term::WriteOnly),
            ("(sensitive, write-only attribute)", Term::WriteOnly),
        ];
        let word = words.into_iter().find(|(text, _)| self.eat(text)).map(|(_, term)| term);
        word.or_else(|| self.quoted().map(Term::String))
            .or_else(|| self.word(|letter| letter.is_ascii_digit() || "+-.eE".contains(letter)).map(Term::Number))
    }

    fn brackets(&mut self, close: &str, context: &mut Context) -> Option<Term<'t>> {
        let is_object = close == "}";
        let (mut items, mut concealed) = (Vec::new(), false);
        self.remarks(context);
        self.eat("\n");
        loop {
            let text = self.rest.trim_start_matches(' ');
            if let Some(rest) = text.strip_prefix(close) {
                self.rest = rest;
                break;
            } else if text.starts_with(['#', '\n']) {
                let comment = self.comment();
                concealed |= comment.ends_with("its contents will not be displayed.");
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
            let (margin, text) = self.rest.split_at_checked(context.column)?;
            if let Some(rest) = text.strip_prefix("EOT").filter(|_| margin.trim_start().is_empty()) {
                self.rest = rest;
                return Some(Term::Heredoc(lines));
            }
            let (margin, text) = self.take_line().split_at_checked(context.column + 4)?;
            let symbol = match margin.trim_start() {
                "" => Symbol::Unchanged,
                "+ " => Symbol::Added,
                "- " => Symbol::Removed,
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

fn hidden_count(comment: &str) -> Option<usize> {
    comment.strip_prefix("# (")?.split_once(" unchanged ")?.0.parse().ok()
}
