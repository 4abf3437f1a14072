//! The viewer shows no value that its input marks as sensitive.

use itertools::Itertools;
use planproof_export::fixtures::{Fixture, PLAIN, SECRETS};
use planproof_plan::secrets::SecretSearch;
use planproof_plan::{Json, Plan};
use planproof_report::{Mismatch, MismatchKind};

/// Those of the fixture's secrets that a viewer can know to hide.
///
/// That leaves out one that Terraform's own text shows, one with an unmarked copy, and one that only a schema marks
/// unless the viewer `reads_schema`.
pub fn knowable<'f>(fixture: &'f Fixture, plan: &Plan<'_>, reads_schema: bool) -> Vec<&'f str> {
    let mut values = Vec::new();
    let resources = plan.resource_changes.iter().chain(&plan.resource_drift).map(|it| &it.change);
    for change in resources.chain(plan.output_changes.values()) {
        add_values(&change.before, &change.before_sensitive, &mut values);
        add_values(&change.after, &change.after_sensitive, &mut values);
    }
    let is_knowable = |secret: &&str| {
        let marks = values.iter().filter(|(text, _)| text.contains(secret)).map(|(_, is_marked)| *is_marked);
        let is_in_text = fixture.file(PLAIN).is_some_and(|text| text.contains(secret));
        !is_in_text && marks.dedup().at_most_one().is_ok_and(|is_marked| is_marked != Some(false) || reads_schema)
    };
    fixture.file(SECRETS).unwrap_or_default().lines().filter(is_knowable).collect()
}

/// `search` has the knowable secrets.
pub fn leak(search: &SecretSearch, printed: &str) -> Option<Mismatch> {
    search.is_in(printed).then(|| Mismatch {
        kind: MismatchKind::LeakInText,
        message: "it prints a sensitive value, which is withheld here:".to_owned(),
        shown: printed.lines().filter(|line| search.is_in(line)).join("\n"),
        ..Mismatch::default()
    })
}

/// Each string, number and key, with whether it is marked.
fn add_values<'j>(value: &'j Json<'_>, marks: &Json<'_>, values: &mut Vec<(&'j str, bool)>) {
    values.extend(value.primitive_text().map(|text| (text, marks.is_true())));
    for (index, element) in value.elements().iter().enumerate() {
        let own = if marks.is_true() { marks } else { marks.elements().get(index).unwrap_or(&Json::Null) };
        add_values(element, own, values);
    }
    for (key, member) in value.members() {
        values.push((key, marks.is_true()));
        add_values(member, if marks.is_true() { marks } else { marks.get(key).unwrap_or(&Json::Null) }, values);
    }
}
