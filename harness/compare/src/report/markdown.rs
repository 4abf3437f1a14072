//! The results as the body of the upgrade's pull request.

use itertools::Itertools;
use planproof_display::{markdown_block, markdown_code, markdown_text, markdown_within};

use super::groups::{Group, Member};
use super::sections::{Heading, Section, Summary};

/// GitHub refuses a body of more than 65,536 characters. The rest is room for what the author adds.
const MAX_BYTES: usize = 60_000;
const CUT_SHORT: &str = "Some of the results are left out to fit a pull request. `--format text` has all of them.\n";

pub fn write(tools: &[String], summary: &Summary) -> String {
    let later = tools[1..].iter().map(|tool| markdown_code(tool)).join(", ");
    let mut opening = format!("## From {} to {later}\n\n{}.\n\n", markdown_code(&tools[0]), summary.counts);
    opening.extend(summary.advice.map(|advice| format!("{advice}\n\n")));

    let body = |has_details, max_members| {
        let sections = summary.sections.iter().flat_map(|section| paragraphs(section, has_details, max_members));
        sections.collect::<Vec<_>>()
    };
    let whole = opening.clone() + &body(true, usize::MAX).concat();
    if whole.len() <= MAX_BYTES {
        return whole;
    }
    // The causes matter most, so the details go first, then the long lists, and last the least urgent causes.
    let room = MAX_BYTES.saturating_sub(opening.len());
    let brief = Some(body(false, usize::MAX)).filter(|paragraphs| paragraphs.concat().len() <= room);
    opening + &markdown_within(room, &brief.unwrap_or_else(|| body(false, 5)), |_| String::new()) + CUT_SHORT
}

/// Each paragraph is complete in itself, so that the text can end after any of them.
fn paragraphs(section: &Section, has_details: bool, max_members: usize) -> Vec<String> {
    let title = section.heading.title();
    let title = format!("{}{} ({})", title[..1].to_uppercase(), &title[1..], section.count);
    let groups = section.groups.iter().map(|group| write_group(group, has_details, max_members));
    if section.heading >= Heading::Accepted {
        return vec![folded(&title, &groups.collect::<String>())];
    }
    std::iter::once(format!("### {title}\n\n")).chain(groups).collect()
}

fn write_group(group: &Group, has_details: bool, max_members: usize) -> String {
    let mut text: String = group.cause.iter().map(|line| format!("**{}**\n\n", markdown_text(line.trim()))).collect();
    text.extend(
        group
            .first_differing
            .iter()
            .map(|release| format!("The first release that differs is {}.\n\n", markdown_code(release))),
    );
    text.extend(group.members.iter().take(max_members).map(list_item));
    if group.members.len() > max_members {
        text += &format!("- and {} more\n", group.members.len() - max_members);
    }
    text.push('\n');
    for member in group.members.iter().filter(|member| has_details && !member.details.is_empty()) {
        let language = |detail: &str| if detail.starts_with("--- ") { "diff" } else { "text" };
        let blocks: String =
            member.details.iter().map(|detail| markdown_block(language(detail), detail) + "\n").collect();
        text += &folded("Details", &format!("{}\n\n{blocks}", markdown_code(&member.label)));
    }
    text
}

fn list_item(member: &Member) -> String {
    let places = member.places.iter().map(|place| markdown_code(place)).join(", ");
    let notes: String = member.notes.iter().map(|note| format!("  - {}\n", markdown_text(note))).collect();
    format!("- {}{}{places}\n{notes}", markdown_code(&member.label), if places.is_empty() { "" } else { " at " })
}

/// `title` is our own text. Markdown's escapes do not work inside HTML.
fn folded(title: &str, contents: &str) -> String {
    format!("<details>\n<summary>{title}</summary>\n\n{contents}</details>\n\n")
}
