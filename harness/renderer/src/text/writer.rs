//! Collects the text. This is the one place that writes colour codes.

use std::fmt::Write;

#[derive(Clone, Copy)]
pub(crate) enum Colour {
    Bold = 1,
    Red = 31,
    Green = 32,
    Yellow = 33,
    Cyan = 36,
    Grey = 90,
}

pub(crate) struct Writer {
    buffer: String,
    coloured: bool,
}

impl Writer {
    pub fn new(coloured: bool) -> Self {
        Writer { buffer: String::new(), coloured }
    }

    /// The word null, as a grey [`token`](Self::token).
    pub fn null(&self) -> &'static str {
        if self.coloured { "\x1b[90mnull\x1b[0m\x1b[0m" } else { "null" }
    }

    #[inline]
    pub fn text(&mut self, text: &str) -> &mut Self {
        self.buffer.push_str(text);
        self
    }

    #[inline]
    pub fn spaces(&mut self, count: usize) {
        const RUN: &str = "                                ";
        for _ in 0..count / RUN.len() {
            self.text(RUN);
        }
        self.text(&RUN[..count % RUN.len()]);
    }

    #[inline]
    pub fn start(&mut self, colour: Colour) -> &mut Self {
        self.code(colour as u8)
    }

    #[inline]
    pub fn reset(&mut self) -> &mut Self {
        self.code(0)
    }

    #[inline]
    pub fn span(&mut self, colour: Colour, text: &str) -> &mut Self {
        self.start(colour).text(text).reset()
    }

    /// A span that stands alone, which every release resets twice.
    #[inline]
    pub fn token(&mut self, colour: Colour, text: &str) -> &mut Self {
        self.span(colour, text).reset()
    }

    /// Any Select Graphic Rendition code.
    #[inline]
    pub fn code(&mut self, code: u8) -> &mut Self {
        if self.coloured {
            self.escape_sequence(code);
        }
        self
    }

    fn escape_sequence(&mut self, code: u8) {
        write!(self.buffer, "\x1b[{code}m").expect("writing to a string cannot fail");
    }

    pub fn into_string(self) -> String {
        self.buffer
    }
}
