//! Empties the blocks of an HCL file whose contents do not matter.
//!
//! Parsing a large configuration whole takes longer than auditing its plan, and nearly all of it is the arguments of
//! resources.

use crate::tokens::{Kind, tokens};

/// The blocks whose contents [`crate::declarations`] reads.
const KEPT: [&str; 2] = ["module", "check"];

/// `text` with nothing but line feeds inside its top-level blocks, other than those that are [`KEPT`].
pub fn outline(text: &str) -> String {
    let (mut outline, mut is_kept) = (String::new(), None);
    for token in tokens(text) {
        if token.depth > 0 && is_kept == Some(false) {
            outline.extend(token.text.matches('\n'));
        } else {
            outline.push_str(token.text);
        }
        match token.kind {
            Kind::Word => _ = is_kept.get_or_insert(KEPT.contains(&token.text)),
            Kind::Close if token.depth == 0 => is_kept = None,
            _ => {}
        }
    }
    outline
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_brace_in_a_string_a_comment_or_a_heredoc_ends_a_block() {
        for body in [
            r#"a = "é}\"\\" /* } */ // }"#,
            r#"a = "${f("}", { b = "$${" })} %{ if c }}%{ endif }" # ""#,
            "a = <<-EOT\n  } \" EOT\n  EOT",
        ] {
            let lines = "\n".repeat(body.lines().count() + 1);
            let kept = "module \"m\" { source = \"./m\" }\n";
            let text = format!("# module é {{\nresource \"a\" \"b\" {{\n{body}\n}}\n{kept}locals {{ a = 1 }}");
            assert_eq!(outline(&text), format!("# module é {{\nresource \"a\" \"b\" {{{lines}}}\n{kept}locals {{}}"));
        }
    }

    #[test]
    fn a_file_may_end_anywhere() {
        let text = "output \"é\" { a = \"\\é${<<E\né\nE\n}\" /* é */ }";
        for (end, _) in text.char_indices() {
            assert!(outline(&text[..end]).starts_with(&text[..end.min(6)]));
        }
    }
}
