//! Coloured terminal text as lines of spans, each with the CSS classes that draw it.

use itertools::Itertools;
use serde::Serialize;

use planproof_cases::printer::Answer;
use planproof_display::{Piece, pieces, visible};

pub type Line = Vec<Span>;

/// Classes, then text.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Span(pub String, pub String);

/// The SGR codes in force. The class of code 31 is `s31`.
#[derive(Clone, Default)]
struct Pen {
    effects: std::collections::BTreeSet<u8>,
    foreground: Option<u8>,
    background: Option<u8>,
}

impl Pen {
    /// The pen after the sequence `ESC[{parameters}m`, if the page can draw that.
    fn after(&self, parameters: &str) -> Option<Pen> {
        let mut pen = self.clone();
        for parameter in parameters.split(';') {
            match if parameter.is_empty() { 0 } else { parameter.parse().ok()? } {
                0 => pen = Pen::default(),
                code @ (1 | 2 | 4) => drop(pen.effects.insert(code)),
                code @ (30..=37 | 90..=97) => pen.foreground = Some(code),
                code @ 40..=47 => pen.background = Some(code),
                39 => pen.foreground = None,
                49 => pen.background = None,
                _ => return None,
            }
        }
        Some(pen)
    }

    fn classes(&self) -> String {
        self.effects.iter().chain(&self.foreground).chain(&self.background).map(|code| format!("s{code}")).join(" ")
    }
}

/// The lines of `text` as a terminal colours them. A code that the page cannot draw is spelled out.
pub fn coloured(text: &str) -> Vec<Line> {
    let mut pen = Pen::default();
    let mut colour_line = |text| {
        if let Some(remark) = remark(text) {
            return vec![Span("remark".to_owned(), visible(&remark).into_owned())];
        }
        let mut line = Line::new();
        for piece in pieces(text) {
            match piece {
                Piece::Words(words) => push(&mut line, pen.classes(), &visible(words)),
                Piece::Colour(parameters) => match pen.after(parameters) {
                    Some(next) => pen = next,
                    None => push(&mut line, pen.classes(), &format!("␛[{parameters}m")),
                },
            }
        }
        line
    };
    text.split_terminator('\n').map(&mut colour_line).collect()
}

/// What a line says if it is planproof's own, and stands for a text that a binary did not print.
fn remark(line: &str) -> Option<String> {
    let because =
        |prefix, cause: &str| Some(format!("Nothing is printed, because {cause}: {}", line.strip_prefix(prefix)?));
    because(Answer::CRASH_PREFIX, "it crashes")
        .or_else(|| because(Answer::SKIP_PREFIX, "it cannot plan the case"))
        .or_else(|| (line == Answer::NOTHING).then(|| "Nothing is printed.".to_owned()))
}

/// The lines of `text` with every code and line ending spelled out.
pub fn spelled_out(text: &str) -> Vec<Line> {
    text.split_inclusive('\n').map(|line| vec![Span(String::new(), visible(line).into_owned())]).collect()
}

/// Adds `text` to `line`, so that lines which look alike are equal.
pub fn push(line: &mut Line, classes: String, text: &str) {
    match line.last_mut() {
        _ if text.is_empty() => {}
        Some(Span(last_classes, last_text)) if *last_classes == classes => last_text.push_str(text),
        _ => line.push(Span(classes, text.to_owned())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn span(classes: &str, text: &str) -> Span {
        Span(classes.to_owned(), text.to_owned())
    }

    #[test]
    fn a_colour_lasts_across_lines_until_it_is_reset() {
        let lines = coloured("\x1b[1m\x1b[31ma\nb\x1b[0m\x1b[0m c\x1b[m!\n");
        assert_eq!(lines, [vec![span("s1 s31", "a")], vec![span("s1 s31", "b"), span("", " c!")]]);
    }

    #[test]
    fn what_cannot_be_drawn_is_spelled_out() {
        assert_eq!(coloured("\x1b[8ma\x1b[2J\r\x1b[999m"), [vec![span("", "␛[8ma␛[2J␍␛[999m")]]);
    }
}
