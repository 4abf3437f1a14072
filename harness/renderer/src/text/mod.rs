//! Prints a diff tree.

mod block;
mod collections;
mod quoting;
mod strings;
mod value;
mod writer;

pub(crate) use self::collections::{ALWAYS_SHOWN, column_of};
pub(crate) use self::writer::{Colour, Writer};
use crate::context::Context;
use crate::diff::Edit;

/// Its methods, spread over this folder by kind of node, each write a diff from the cursor on.
pub(crate) struct Printer<'c> {
    pub context: &'c Context,
    pub out: Writer,
}

/// What a value's surroundings decide about its text.
#[derive(Clone, Copy, Default)]
pub(crate) struct Layout {
    /// The depth of the line that the value starts on.
    pub level: usize,
    /// Whether unchanged members are printed instead of counted.
    pub show_all: bool,
    pub without_symbols: bool,
    /// Whether a deleted value goes without `-> null`.
    pub without_gone: bool,
    pub marker: Marker,
}

/// Whether this one value gets `# forces replacement`. Its children decide afresh.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Marker {
    #[default]
    ByOwnPath,
    Always,
    Never,
}

impl Layout {
    pub fn child(self) -> Layout {
        Layout { level: self.level + 1, marker: Marker::ByOwnPath, ..self }
    }

    fn showing_all(self) -> Layout {
        Layout { show_all: true, ..self }
    }

    fn gone_suppressed(self, without_gone: bool) -> Layout {
        Layout { without_gone, ..self }
    }

    fn marked_if(self, marked: bool) -> Layout {
        Layout { marker: if marked { Marker::Always } else { Marker::ByOwnPath }, ..self }
    }

    fn hides(self, edit: Edit) -> bool {
        edit == Edit::Keep && !self.show_all
    }
}

impl Printer<'_> {
    /// Writes a line's indentation and symbol.
    pub fn start_line(&mut self, edit: Edit, layout: Layout) {
        self.out.spaces(4 * layout.level);
        if layout.without_symbols {
            return;
        }
        let (colour, symbol) = match edit {
            Edit::Keep => return self.out.spaces(4),
            Edit::Create => (Colour::Green, "+"),
            Edit::Update => (Colour::Yellow, "~"),
            Edit::Delete => (Colour::Red, "-"),
        };
        self.out.text("  ").token(colour, symbol).text(" ");
    }

    fn arrow(&mut self) {
        self.out.text(" ").token(Colour::Yellow, "->").text(" ");
    }

    fn gone(&mut self, edit: Edit, layout: Layout) {
        if edit == Edit::Delete && !layout.without_gone {
            self.out.text(" ").token(Colour::Grey, "-> null");
        }
    }

    fn marker(&mut self, replaces: bool, layout: Layout) {
        if layout.marker == Marker::Always || layout.marker == Marker::ByOwnPath && replaces {
            self.out.text(" ").token(Colour::Red, "# forces replacement");
        }
    }

    fn hidden_count(&mut self, count: usize, noun: &str, layout: Layout) {
        if count > 0 {
            let plural = if count == 1 { "" } else { "s" };
            self.start_line(Edit::Keep, layout);
            self.out.token(Colour::Grey, &format!("# ({count} unchanged {noun}{plural} hidden)")).text("\n");
        }
    }
}
