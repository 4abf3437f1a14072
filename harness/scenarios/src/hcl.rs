//! Writes generated configurations as `terraform fmt` would leave them.

use std::fmt;

use crate::model::DEMO_PROVIDER;

/// The arguments of a block or a file, and then its blocks.
#[derive(Clone, Default)]
pub struct Body {
    arguments: Vec<(String, String)>,
    blocks: Vec<(String, Body)>,
}

/// A file that begins by requiring our provider.
pub fn demo_provider() -> Body {
    let required = Body::of([("demo", &*format!("{{ source = \"{DEMO_PROVIDER}\" }}"))]);
    Body::with("terraform", Body::with("required_providers", required))
}

impl Body {
    /// Each value is an expression.
    pub fn of<'a>(arguments: impl IntoIterator<Item = (&'a str, &'a str)>) -> Body {
        Body {
            arguments: arguments.into_iter().map(|(name, value)| (name.to_owned(), value.to_owned())).collect(),
            blocks: Vec::new(),
        }
    }

    pub fn with(heading: &str, block: Body) -> Body {
        Body { arguments: Vec::new(), blocks: vec![(heading.to_owned(), block)] }
    }

    pub fn set(&mut self, name: &str, value: &str) {
        self.arguments.push((name.to_owned(), value.to_owned()));
    }

    pub fn block(&mut self, heading: &str, block: Body) {
        self.blocks.push((heading.to_owned(), block));
    }

    pub fn block_unless_empty(&mut self, heading: &str, block: Body) {
        if !block.is_empty() {
            self.block(heading, block);
        }
    }

    pub fn has_block(&self, heading: &str) -> bool {
        self.blocks.iter().any(|(own, _)| own == heading)
    }

    pub fn extend(&mut self, other: Body) {
        self.arguments.extend(other.arguments);
        self.blocks.extend(other.blocks);
    }

    pub fn is_empty(&self) -> bool {
        self.arguments.is_empty() && self.blocks.is_empty()
    }

    fn write(&self, out: &mut fmt::Formatter<'_>, indent: &str) -> fmt::Result {
        let width = self.arguments.iter().map(|(name, _)| name.len()).max().unwrap_or_default();
        self.arguments.iter().try_for_each(|(name, value)| writeln!(out, "{indent}{name:width$} = {value}"))?;
        for (position, (heading, block)) in self.blocks.iter().enumerate() {
            let gap = if position + self.arguments.len() > 0 { "\n" } else { "" };
            if block.is_empty() {
                writeln!(out, "{gap}{indent}{heading} {{}}")?;
                continue;
            }
            writeln!(out, "{gap}{indent}{heading} {{")?;
            block.write(out, &format!("{indent}  "))?;
            writeln!(out, "{indent}}}")?;
        }
        Ok(())
    }
}

impl fmt::Display for Body {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(out, "")
    }
}
