//! Collects the text. This is the one place that writes colour codes.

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

    pub fn text(&mut self, text: &str) -> &mut Self {
        self.buffer.push_str(text);
        self
    }

    pub fn spaces(&mut self, count: usize) {
        const RUN: &str = "                                ";
        for _ in 0..count / RUN.len() {
            self.text(RUN);
        }
        self.text(&RUN[..count % RUN.len()]);
    }

    pub fn start(&mut self, colour: Colour) -> &mut Self {
        self.code(colour as u8)
    }

    pub fn reset(&mut self) -> &mut Self {
        self.code(0)
    }

    pub fn span(&mut self, colour: Colour, text: &str) -> &mut Self {
        self.start(colour).text(text).reset()
    }

    /// A span that stands alone, which every release resets twice.
    pub fn token(&mut self, colour: Colour, text: &str) -> &mut Self {
        self.span(colour, text).reset()
    }

    /// Any Select Graphic Rendition code.
    pub fn code(&mut self, code: u8) -> &mut Self {
        if self.coloured {
            self.text("\x1b[").text(&code.to_string()).text("m");
        }
        self
    }

    pub fn into_string(self) -> String {
        self.buffer
    }
}
