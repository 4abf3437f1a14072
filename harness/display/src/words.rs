//! Small pieces of sentences and commands.

use std::borrow::Cow;

use itertools::Itertools;

/// Such as `1 case` and `2 cases`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Names the chosen ones among releases that are in order, such as `terraform@1.5.7 to 1.9.2, opentofu@1.9.1`.
///
/// Three or more neighbours of one product read as a range. A build, whose name has its path, is always named.
pub fn ranges_in_words(releases: impl IntoIterator<Item = (String, bool)>) -> String {
    let releases = Vec::from_iter(releases);
    let product =
        |name: &str| name.split_once('@').filter(|_| !name.contains(' ')).map(|(product, _)| product.to_owned());
    let runs = releases.chunk_by(|one, next| (one.1, product(&one.0)) == (next.1, product(&next.0)));
    let in_words = |run: &[(String, bool)]| match (product(&run[0].0), run) {
        (Some(product), [(first, _), _, .., (last, _)]) => format!("{first} to {}", &last[product.len() + 1..]),
        _ => run.iter().map(|(name, _)| name).join(", "),
    };
    runs.filter(|run| run[0].1).map(in_words).join(", ")
}

/// `text` as one word of a command that is shown to the user, quoted if a shell needs that.
pub fn shell_word(text: &str) -> Cow<'_, str> {
    shlex::Quoter::new().allow_nul(true).quote(text).expect("quoting fails only on a NUL, which is allowed")
}
