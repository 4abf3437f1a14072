//! What a CI system or a wrapper puts before each line of a program's output, such as a time and the name of a unit.

/// The prefix of one program's lines. Its times may change from line to line, and its other words may not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prefix {
    pieces: Vec<Piece>,
    /// The white space at its end. Any more belongs to the line.
    margin: String,
    /// Its length without the margin, if the margin may be padding that shrinks as the last stamp grows.
    padded_from: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Piece {
    /// A date, a time, a duration or a counter. It has this length on the line that the prefix was taken from.
    Stamp(usize),
    Fixed(String),
}

const CALENDAR: &str = "january february march april may june july august september october november december \
                        monday tuesday wednesday thursday friday saturday sunday";
const UNITS: [&str; 10] = ["t", "z", "d", "h", "m", "s", "ms", "us", "am", "pm"];

impl Prefix {
    pub fn like(example: &str) -> Prefix {
        let head = example.trim_end_matches([' ', '\t']);
        let (mut pieces, mut rest) = (Vec::new(), head.trim_start());
        while let Some(first) = rest.chars().next() {
            let (word, after) = rest.split_at(word_length(rest).max(first.len_utf8()));
            // Terragrunt's name for a unit may be a number.
            let is_unit = ["] terraform", "] tofu"].iter().any(|program| after.starts_with(program));
            pieces.push(if is_stamp(word) && !is_unit { Piece::Stamp(word.len()) } else { Piece::Fixed(word.into()) });
            rest = after.trim_start();
        }
        let margin = example[head.len()..].to_owned();
        let padded_from = (margin.len() > 1 && matches!(pieces.last(), Some(Piece::Stamp(_)))).then_some(head.len());
        Prefix { pieces, margin, padded_from }
    }

    /// The line without this prefix, unless it is another program's line.
    pub fn strip<'l>(&self, line: &'l str) -> Option<&'l str> {
        let mut rest = line;
        for (index, piece) in self.pieces.iter().enumerate() {
            rest = rest.trim_start_matches([' ', '\t']);
            rest = match piece {
                Piece::Fixed(word) => rest.strip_prefix(word.as_str())?,
                // With nothing after it, only its length can tell where it ends.
                Piece::Stamp(length) if index + 1 == self.pieces.len() && self.margin.is_empty() => {
                    rest.get(*length..)?
                }
                Piece::Stamp(_) => Some(rest.split_at(word_length(rest))).filter(|(word, _)| is_stamp(word))?.1,
            };
        }
        let grown = self.padded_from.map_or(0, |length| (line.len() - rest.len()).saturating_sub(length));
        let margin = &self.margin[grown.min(self.margin.len().saturating_sub(1))..];
        // An empty line may have lost the margin, and a log that is only indented has no other program.
        rest.strip_prefix(margin).or((self.pieces.is_empty() || rest.trim().is_empty()).then_some(rest))
    }

    /// Of two prefixes that fit one line, the longer one is its own.
    pub fn length(&self) -> (usize, usize) {
        (self.pieces.len(), self.margin.len())
    }

    /// The last name in square brackets, which is how Terragrunt says which unit printed a line.
    pub fn unit(&self) -> Option<String> {
        let words = self.pieces.iter().map(|piece| if let Piece::Fixed(word) = piece { word.as_str() } else { "" });
        let fixed: String = words.collect();
        let names = fixed.split('[').skip(1).filter_map(|rest| Some(rest.split_once(']')?.0));
        names.filter(|name| !name.is_empty()).last().map(str::to_owned)
    }
}

fn word_length(text: &str) -> usize {
    text.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || b":.,+-/_".contains(byte)).count()
}

fn is_stamp(word: &str) -> bool {
    let is_date = |name: &str| {
        let starts = |whole: &str| whole.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name));
        name.len() >= 3 && CALENDAR.split(' ').any(starts)
    };
    let is_zone = |name: &str| {
        let is_capitals = (3..=4).contains(&name.len()) && name.bytes().all(|byte| byte.is_ascii_uppercase());
        ["UTC", "AM", "PM"].contains(&name) || is_capitals && name.ends_with('T')
    };
    let has_number = word.trim_start_matches(['+', '-']).starts_with(|first: char| first.is_ascii_digit());
    let is_unit = |name: &str| has_number && UNITS.iter().any(|unit| unit.eq_ignore_ascii_case(name));
    let mut names = word.split(|letter: char| !letter.is_ascii_alphabetic()).filter(|name| !name.is_empty()).peekable();
    (has_number || names.peek().is_some()) && names.all(|name| is_unit(name) || is_date(name) || is_zone(name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_may_change_their_shape() {
        for (example, later) in [
            ("Mon Mar  9 23:59:59 CET ", "Tue Mar 10 00:00:00 CEST "),
            ("2026-01-02T03:04:05.5Z ", "2026-01-02T03:04:06Z "),
            ("[ 9.9s] ", "[1m0.1s] "),
            ("9.9s   ", "10.1s  "),
            ("11:59:59 AM | ", "12:00:00 PM | "),
            ("     9\t", "    10\t"),
            ("#12 0.532 ", "#12 10.53 "),
            ("\x1b_bk;t=999\x07", "\x1b_bk;t=1000\x07"),
        ] {
            assert_eq!(Prefix::like(example).strip(&format!("{later}  - 1 a")), Some("  - 1 a"), "{example}");
        }
    }

    #[test]
    fn names_may_not_change() {
        for (own, other) in [("app1", "app2"), ("eu/prod-1", "eu/prod-2"), ("111", "222"), ("app", "app/db")] {
            let prefix = Prefix::like(&format!("12:00:00.000 STDOUT [{own}] tofu: "));
            assert_eq!(prefix.strip(&format!("12:00:00.000 STDOUT [{other}] tofu: a")), None);
            assert_eq!(prefix.unit().as_deref(), Some(own));
        }
    }
}
