//! Empties the blocks of an HCL file whose contents do not matter.
//!
//! Parsing a large configuration whole takes longer than auditing its plan, and nearly all of it is the arguments of
//! resources.

/// The blocks whose contents [`crate::declarations`] reads.
const KEPT: [&str; 2] = ["module", "check"];

/// `text` with nothing but line feeds inside its top-level blocks, other than those that are [`KEPT`].
pub fn outline(text: &str) -> String {
    let (mut outline, mut rest) = (String::new(), text);
    let mut is_kept = None;
    while !rest.is_empty() {
        let (token, after) = rest.split_at(token_length(rest));
        if rest.starts_with(|first: char| first.is_ascii_alphabetic()) {
            is_kept.get_or_insert(KEPT.iter().any(|kind| rest.starts_with(kind)));
        }
        if token.starts_with('{') && is_kept.take() == Some(false) {
            outline.push('{');
            outline.extend(memchr::memchr_iter(b'\n', token.as_bytes()).map(|_| '\n'));
            outline.push('}');
        } else {
            outline.push_str(token);
        }
        rest = after;
    }
    outline
}

/// The length of the comment, string, heredoc or braces that `text` starts with, or else of its first character.
fn token_length(text: &str) -> usize {
    let (bytes, mut at) = (text.as_bytes(), 0);
    let end_of =
        |at: usize, closer: &str| text[at..].find(closer).map_or(text.len(), |found| at + found + closer.len());
    // The braces and quotes that are open. An interpolation is a brace inside a quote.
    let mut open = Vec::new();
    loop {
        at = match (open.last(), &bytes[at.min(bytes.len())..]) {
            (_, []) => return bytes.len(),
            (Some(b'"'), [b'\\', ..]) => at + 2,
            (Some(b'"'), [b'$', b'$', b'{', ..] | [b'%', b'%', b'{', ..]) => at + 3,
            (Some(b'"'), [b'$' | b'%', b'{', ..]) => {
                open.push(b'{');
                at + 2
            }
            (Some(b'"'), [b'"', ..]) | (Some(b'{'), [b'}', ..]) => {
                open.pop();
                at + 1
            }
            (Some(b'"'), _) => at + 1,
            (_, [opener @ (b'"' | b'{'), ..]) => {
                open.push(*opener);
                at + 1
            }
            (_, [b'#', ..] | [b'/', b'/', ..]) => end_of(at, "\n"),
            (_, [b'/', b'*', ..]) => end_of(at + 2, "*/"),
            (_, [b'<', b'<', ..]) => at + heredoc_length(&text[at..]),
            _ => at + 1,
        };
        if open.is_empty() && text.is_char_boundary(at) {
            return at;
        }
    }
}

fn heredoc_length(text: &str) -> usize {
    let mut lines = text.split_inclusive('\n');
    let first = lines.next().unwrap_or_default();
    let marker = first.trim_start_matches(['<', '-']).trim();
    first.len() + lines.take_while(|line| line.trim() != marker).map(str::len).sum::<usize>()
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
