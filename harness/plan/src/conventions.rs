//! Where the line is drawn on questions that a plan leaves open. The audit and the faithful text must draw it alike.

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

    /// Whether the attribute takes keys or types that the provider does not choose, and so can only copy.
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

/// Whether a secret's text is unlikely to turn up by chance. Words and names, which often do, must be longer.
pub fn is_distinctive(text: &str) -> bool {
    let is_word = text.chars().all(char::is_alphabetic);
    let is_name = text.chars().all(|letter| matches!(letter, 'a'..='z' | '0'..='9' | '-' | '_' | '.' | '/'));
    let is_region = matches!(text.as_bytes(), [_, _, b'-', .., b'-', b'0'..=b'9']);
    let shortest = match (is_word, is_name) {
        (true, _) => 14,
        (false, true) if is_region => 16,
        (false, true) => 10,
        (false, false) => 8,
    };
    text.chars().count() >= shortest
}

/// Whether a terminal obeys this character instead of showing it: a control code, or a reversal of direction.
/// A tab only indents.
pub fn is_control_character(letter: char) -> bool {
    letter != '\t' && letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
