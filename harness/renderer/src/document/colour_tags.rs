//! Real binaries colour their comments by scanning them for tags such as `[red]`, users' text included
//! (cases `colour-tags`). This module does the same for them, and leaves the faithful text alone.

use planproof_releases::Difference;

use super::draft::Document;

impl Document<'_> {
    pub(super) fn with_colour_tags(&mut self, text: &str) {
        if !self.context.has(Difference::COLOUR_TAGS_IN_COMMENTS) {
            self.out.text(text);
            return;
        }
        let mut pieces = text.split('[');
        self.out.text(pieces.next().unwrap_or_default());
        for piece in pieces {
            match piece.split_once(']').and_then(|(name, rest)| Some((code_of(name)?, rest))) {
                Some((code, rest)) => self.out.code(code).text(rest),
                None => self.out.text("[").text(piece),
            };
        }
    }
}

fn code_of(name: &str) -> Option<u8> {
    let background = || Some(foreground(name.strip_prefix('_')?.strip_suffix('_')?)? + 10);
    match name {
        "reset" => Some(0),
        "bold" => Some(1),
        "dim" => Some(2),
        "underline" => Some(4),
        "blink_slow" => Some(5),
        "blink_fast" => Some(6),
        "invert" => Some(7),
        "hidden" => Some(8),
        "reset_bold" => Some(21),
        _ => foreground(name).or_else(background),
    }
}

fn foreground(name: &str) -> Option<u8> {
    const DARK: &str = "black red green yellow blue magenta cyan light_gray";
    const LIGHT: &str = "dark_gray light_red light_green light_yellow light_blue light_magenta light_cyan white";
    let mut codes = DARK.split(' ').zip(30..).chain([("default", 39)]).chain(LIGHT.split(' ').zip(90..));
    codes.find_map(|(candidate, code)| (candidate == name).then_some(code))
}
