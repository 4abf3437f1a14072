//! Answers to questions that a plan leaves open. The audit and the faithful text must answer them alike.

pub use planproof_display::is_control_character;
use planproof_display::is_invisible;

use crate::{Attribute, Block, BlockType, Nesting, Shape, Type};

impl Block {
    /// Whether the legacy provider SDK, for which an attribute that is `""` is not set, could have declared all of
    /// this schema. Nothing says which SDK did.
    pub fn fits_legacy_sdk(&self) -> bool {
        let attribute_fits = |attribute: &Attribute| matches!(&attribute.shape, Shape::Typed(typed) if fits(typed));
        let blocks_fit = |blocks: &BlockType| {
            !matches!(blocks.nesting, Nesting::Map | Nesting::Group) && blocks.block.fits_legacy_sdk()
        };
        self.attributes.values().all(attribute_fits) && self.block_types.values().all(blocks_fit)
    }

    /// Whether the user chooses the attribute's keys or types. A provider can fill such an attribute only by copying.
    pub fn is_free_form(&self, attribute: &str) -> bool {
        let shape = self.attributes.get(attribute).map(|attribute| &attribute.shape);
        matches!(shape, Some(Shape::Typed(Type::Dynamic | Type::Map(_))))
    }
}

fn fits(value_type: &Type) -> bool {
    match value_type.element() {
        Some(Type::Object(members)) => members.values().all(fits),
        Some(element) => fits(element),
        None => value_type.is_primitive(),
    }
}

/// The first character of `text` that a reader cannot see. Two lines that differ only in such characters look equal.
///
/// A joiner between two characters outside ASCII does not count: it visibly shapes an emoji, or a Persian word.
pub fn first_invisible_character(text: &str) -> Option<char> {
    let is_shaped = |neighbour: Option<char>| neighbour.is_some_and(|other| !other.is_ascii() && !is_invisible(other));
    let mut invisible = text.char_indices().filter(|(_, letter)| is_invisible(*letter));
    let found = invisible.find(|&(at, letter)| {
        let (before, after) = (text[..at].chars().next_back(), text[at..].chars().nth(1));
        !(matches!(letter, '\u{200c}' | '\u{200d}') && is_shaped(before) && is_shaped(after))
    });
    found.map(|(_, letter)| letter)
}

/// Whether a heredoc, which trims its string, shows the first line less indented than it is. That misleads only if
/// another line follows, with which the reader compares it.
pub fn heredoc_loses_indentation(text: &str) -> bool {
    let trimmed = &text[..text.len() - text.trim_start().len()];
    !trimmed.is_empty() && !trimmed.ends_with('\n') && text.trim().contains('\n')
}

/// Whether a string of JSON has an escape such as `\ud800` that is half of a surrogate pair. Releases print U+FFFD.
pub fn has_lone_surrogate(json: &str) -> bool {
    let (mut rest, mut expects_low) = (json, false);
    while let Some((before, escape)) = rest.split_once('\\') {
        let unit = escape.strip_prefix('u').and_then(|digits| u16::from_str_radix(digits.get(..4)?, 16).ok());
        let is_low = matches!(unit, Some(0xdc00..=0xdfff));
        // The four digits of the high half are all that may stand before the low half.
        if expects_low != is_low || is_low && before.len() != 4 {
            return true;
        }
        expects_low = matches!(unit, Some(0xd800..=0xdbff));
        rest = escape.get(1..).unwrap_or_default();
    }
    expects_low
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_joiner_is_invisible_unless_it_shapes_its_neighbours() {
        assert_eq!(first_invisible_character("ad\u{200d}min"), Some('\u{200d}'));
        assert_eq!(first_invisible_character("é\u{200b}é"), Some('\u{200b}'));
        assert_eq!(first_invisible_character("👩\u{200d}💻"), None);
    }

    #[test]
    fn only_the_first_line_of_several_can_lose_its_indentation() {
        assert!(heredoc_loses_indentation("  a\n  b\n") && heredoc_loses_indentation("\n\ta\nb"));
        assert!(!["a\n  b", "  \na\nb", "  a\n", " \n "].into_iter().any(heredoc_loses_indentation));
    }

    #[test]
    fn surrogates_must_come_in_pairs() {
        for lone in [r#""\ud800""#, r#""\uDC00""#, r#""\ud800 \udc00""#, r#""\ud800\n""#, r#""\ud800\ud800\udc00""#] {
            assert!(has_lone_surrogate(lone), "{lone}");
        }
        assert!(![r#""\ud83d\ude00""#, r#""\\ud800""#, r#""\u00e9""#].into_iter().any(has_lone_surrogate));
    }
}
