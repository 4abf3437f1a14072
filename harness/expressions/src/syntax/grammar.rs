//! The grammar of HCL's expressions.
//!
//! It must agree with the binaries on where each string, comment and bracket ends, because that is what keeps an
//! expression in its place in a batch. It may accept more than they do in other ways: they report that themselves.

use super::node::{Kind, Node};
use super::scanner::{Parsed, Scanner};

/// From the loosest to the tightest. Within a level, a symbol comes before any that it starts with.
const OPERATORS: [&[&str]; 6] =
    [&["||"], &["&&"], &["==", "!="], &["<=", ">=", "<", ">"], &["+", "-"], &["*", "/", "%"]];

impl Scanner<'_> {
    pub fn expression(&mut self) -> Parsed<Node> {
        let condition = self.operation(0)?;
        if !self.take("?") {
            return Ok(condition);
        }
        let if_true = self.inside(self.lines_matter, Self::expression)?;
        self.expect(":")?;
        let if_false = self.inside(self.lines_matter, Self::expression)?;
        self.node(Kind::Conditional, condition.span.start, vec![condition, if_true, if_false])
    }

    /// Operands, joined by operators of the level `loosest` or tighter.
    fn operation(&mut self, loosest: usize) -> Parsed<Node> {
        let mut left = self.operand()?;
        while let Some((level, symbol)) = self.operator(loosest) {
            let right = self.operation(level + 1)?;
            left = self.node(Kind::Binary(symbol), left.span.start, vec![left, right])?;
        }
        Ok(left)
    }

    fn operator(&mut self, loosest: usize) -> Option<(usize, &'static str)> {
        let levels = OPERATORS.iter().enumerate().skip(loosest);
        let mut symbols = levels.flat_map(|(level, symbols)| symbols.iter().map(move |symbol| (level, *symbol)));
        symbols.find(|(_, symbol)| self.take(symbol))
    }

    fn operand(&mut self) -> Parsed<Node> {
        let Some(sign) = self.peek().chars().next().filter(|first| "-!".contains(*first)) else {
            let term = self.term()?;
            return self.accesses(term);
        };
        let start = self.at;
        self.at += 1;
        let operand = self.inside(self.lines_matter, Self::operand)?;
        self.node(Kind::Unary(sign), start, vec![operand])
    }

    /// The attributes, indexes and splats that follow `base`.
    fn accesses(&mut self, mut base: Node) -> Parsed<Node> {
        loop {
            let (start, end) = (base.span.start, self.at);
            let (kind, key) = if self.take("...") {
                self.at = end;
                return Ok(base);
            } else if self.take(".") {
                (self.after_dot()?, None)
            } else if self.take("[") {
                let key = self.inside(false, |this| {
                    let key = if this.take("*") { None } else { Some(this.expression()?) };
                    this.expect("]").map(|()| key)
                })?;
                (if key.is_some() { Kind::Index } else { Kind::Splat }, key)
            } else {
                return Ok(base);
            };
            base = self.node(kind, start, [base].into_iter().chain(key).collect())?;
        }
    }

    fn after_dot(&mut self) -> Parsed<Kind> {
        if self.take("*") {
            return Ok(Kind::Splat);
        }
        self.peek();
        if !self.digits() {
            self.name()?;
        }
        Ok(Kind::Attribute)
    }

    fn term(&mut self) -> Parsed<Node> {
        let rest = self.peek();
        let start = self.at;
        let (kind, children) = if self.take("(") {
            let inner = self.inside(false, |this| this.expression().and_then(|inner| this.expect(")").map(|()| inner)));
            (Kind::Parentheses, vec![inner?])
        } else if self.take("[") {
            self.inside(false, Self::tuple)?
        } else if self.take("{") {
            self.inside(false, Self::object)?
        } else if self.take("\"") {
            self.quoted()?
        } else if self.take("<<") {
            (Kind::Template, self.heredoc()?)
        } else if rest.starts_with(|first: char| first.is_ascii_digit()) {
            self.number();
            (Kind::Number, Vec::new())
        } else {
            self.name_or_call()?
        };
        self.node(kind, start, children)
    }

    fn name_or_call(&mut self) -> Parsed<(Kind, Vec<Node>)> {
        let mut function = self.name().or_else(|_| self.fail("expected an expression"))?.to_owned();
        while self.take("::") {
            function = format!("{function}::{}", self.name()?);
        }
        if !self.take("(") {
            let kind = match function.as_str() {
                "null" => Kind::Null,
                "true" | "false" => Kind::Bool,
                _ => Kind::Name,
            };
            return Ok((kind, Vec::new()));
        }
        self.inside(false, |this| {
            let arguments = this.list(')')?;
            let expands = this.take("...");
            this.expect(")")?;
            Ok((Kind::Call { function, expands }, arguments))
        })
    }

    /// Expressions with commas between them, up to but not including `closing`.
    fn list(&mut self, closing: char) -> Parsed<Vec<Node>> {
        let mut items = Vec::new();
        while !self.peek().starts_with(closing) {
            items.push(self.expression()?);
            if !self.take(",") {
                break;
            }
        }
        Ok(items)
    }

    fn tuple(&mut self) -> Parsed<(Kind, Vec<Node>)> {
        if self.take_keyword("for") {
            return self.for_expression("]");
        }
        let elements = self.list(']')?;
        self.expect("]")?;
        Ok((Kind::Tuple, elements))
    }

    fn object(&mut self) -> Parsed<(Kind, Vec<Node>)> {
        if self.take_keyword("for") {
            return self.for_expression("}");
        }
        self.lines_matter = true;
        let mut members = Vec::new();
        loop {
            while self.take("\n") || self.take(",") {}
            if self.take("}") {
                return Ok((Kind::Object, members));
            }
            let key = self.expression()?;
            if !self.take(":") {
                self.expect("=")?;
            }
            let value = self.expression()?;
            members.push(self.node(Kind::Member, key.span.start, vec![key, value])?);
            if !self.peek().starts_with(['\n', ',', '}']) {
                return self.fail("expected `,` or `}`");
            }
        }
    }

    fn for_expression(&mut self, closing: &str) -> Parsed<(Kind, Vec<Node>)> {
        let mut parts = vec![self.for_clause()?];
        self.expect(":")?;
        parts.push(self.expression()?);
        if self.take("=>") {
            parts.push(self.expression()?);
        }
        self.take("...");
        if self.take_keyword("if") {
            parts.push(self.expression()?);
        }
        self.expect(closing)?;
        Ok((Kind::For, parts))
    }

    /// Reads `key, value in COLLECTION`, and returns the collection.
    pub(super) fn for_clause(&mut self) -> Parsed<Node> {
        self.name()?;
        if self.take(",") {
            self.name()?;
        }
        if self.take_keyword("in") { self.expression() } else { self.fail("expected `in`") }
    }
}
