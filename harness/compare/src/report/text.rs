//! The results for a terminal.

use planproof_display::visible;

use super::groups::Group;
use super::sections::Summary;

pub fn write(summary: &Summary) -> String {
    let mut lines = Vec::new();
    for section in &summary.sections {
        lines.push(format!("{} ({})", section.heading.title(), section.count));
        section.groups.iter().for_each(|group| write_group(group, &mut lines));
        lines.push(String::new());
    }
    lines.extend(summary.advice.map(str::to_owned));
    lines.push(summary.counts.clone());
    lines.iter().map(|line| format!("{}\n", visible(line))).collect()
}

fn write_group(group: &Group, lines: &mut Vec<String>) {
    lines.extend(group.cause.iter().map(|line| format!("  {line}")));
    lines.extend(group.first_differing.iter().map(|release| format!("  The first release that differs is {release}.")));
    let indent = if group.cause.is_empty() { "  " } else { "      " };
    for member in &group.members {
        let places =
            if member.places.is_empty() { String::new() } else { format!("  at {}", member.places.join(", ")) };
        lines.push(format!("{indent}{}{places}", member.label));
        lines.extend(member.notes.iter().map(|note| format!("{indent}  {note}")));
        for detail in &member.details {
            lines.extend(detail.lines().map(|line| format!("{indent}  │ {line}").trim_end().to_owned()));
        }
    }
}
