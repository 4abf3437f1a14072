//! Cuts the text of a scenario into what each of its steps shows, so that the page can unfold them one by one.

use itertools::Itertools;

/// Begins a line such as `=> Step 2: the text of apply`.
const HEADING: &str = "=> Step ";

/// One thing that a step shows, in each of two texts. It is empty in a text that lacks it.
pub struct Part<'t> {
    pub step: usize,
    pub title: &'t str,
    pub texts: [&'t str; 2],
}

/// There are none if the texts are not those of a scenario.
pub fn parts(texts: [&str; 2]) -> Vec<Part<'_>> {
    let sides = texts.map(sections);
    let headings = sides.iter().flatten().map(|(heading, _)| *heading).unique().sorted_by_key(|(step, _)| *step);
    let part = |heading @ (step, title)| {
        let texts = sides.each_ref().map(|side| side.iter().find(|(own, _)| *own == heading).map_or("", |it| it.1));
        Part { step, title, texts }
    };
    headings.map(part).collect()
}

fn sections(text: &str) -> Vec<((usize, &str), &str)> {
    let starts = text.match_indices(HEADING).map(|(at, _)| at).filter(|&at| at == 0 || text[..at].ends_with("\n\n"));
    let section = |(start, end): (usize, usize)| {
        let (heading, body) = text[start + HEADING.len()..end].split_once('\n')?;
        let (step, title) = heading.split_once(": ")?;
        Some(((step.parse().ok()?, title), body.strip_suffix('\n').unwrap_or(body)))
    };
    starts.chain([text.len()]).tuple_windows().filter_map(section).collect()
}
