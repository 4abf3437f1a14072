//! The grammar of quoted strings and heredocs, and of the expressions inside them.

use super::node::{Kind, Node};
use super::scanner::{Parsed, Scanner};

impl Scanner<'_> {
    /// Reads from after the opening quote.
    pub(super) fn quoted(&mut self) -> Parsed<(Kind, Vec<Node>)> {
        let mut inner = Vec::new();
        loop {
            match self.rest().chars().next() {
                None | Some('\n' | '\r') => return self.fail("a string does not end on its line"),
                Some('"') => break,
                Some('\\') => {
                    self.at += 1;
                    self.at +=
                        self.rest().chars().next().filter(|next| !"\r\n".contains(*next)).map_or(0, char::len_utf8);
                }
                Some(_) => inner.extend(self.template_part()?),
            }
        }
        self.at += 1;
        Ok((if inner.is_empty() { Kind::String } else { Kind::Template }, inner))
    }

    /// Reads from after `<<` to the end of the closing marker.
    pub(super) fn heredoc(&mut self) -> Parsed<Vec<Node>> {
        self.at += usize::from(self.rest().starts_with('-'));
        let start = self.at;
        let marker = self.name()?;
        let is_adjacent = self.at == start + marker.len();
        if !is_adjacent || !(self.rest().starts_with('\n') || self.rest().starts_with("\r\n")) {
            return self.fail("a heredoc starts with `<<`, a name and a line break");
        }
        let mut inner = Vec::new();
        while !self.rest().is_empty() {
            if let Some(following) = self.rest().strip_prefix('\n') {
                let line = following.split('\n').next().unwrap_or_default();
                if line.trim() == marker {
                    self.at += 1 + line.len();
                    return Ok(inner);
                }
            }
            inner.extend(self.template_part()?);
        }
        self.fail(format!("the heredoc does not end with a line `{marker}`"))
    }

    /// Passes one character, one escaped opening, or one whole `${…}` or `%{…}`.
    fn template_part(&mut self) -> Parsed<Option<Node>> {
        let rest = self.rest();
        if rest.starts_with("$${") || rest.starts_with("%%{") {
            self.at += 3;
            return Ok(None);
        }
        if !rest.starts_with("${") && !rest.starts_with("%{") {
            self.at += rest.chars().next().map_or(0, char::len_utf8);
            return Ok(None);
        }
        self.at += 2;
        self.inside(false, |this| {
            this.take("~");
            let inner = if rest.starts_with('$') { Some(this.expression()?) } else { this.directive()? };
            this.take("~");
            this.expect("}").map(|()| inner)
        })
    }

    fn directive(&mut self) -> Parsed<Option<Node>> {
        match self.name()? {
            "if" => self.expression().map(Some),
            "for" => self.for_clause().map(Some),
            "else" | "endif" | "endfor" => Ok(None),
            other => self.fail(format!("`{other}` is not a directive")),
        }
    }
}
