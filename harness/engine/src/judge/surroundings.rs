//! Compares the text around the cases of a plan: its sentences, its summary, and the order of its resources.

use itertools::{Itertools, chain};
use planproof_cases::printer::Answer;
use planproof_cases::{Sections, case_id_in};
use planproof_report::MismatchKind;

use crate::judge::comparison::{Mismatch, Standard, compare};

const PLACEHOLDER: &str = "(cases)\n";

pub(crate) struct Surroundings {
    /// The text with each run of cases cut out, so that it is short and is alike in every batch.
    prose: Answer,
    order: Vec<String>,
}

impl Surroundings {
    pub fn of(plain: &Sections, coloured: &Sections) -> Surroundings {
        let order = plain.surrounding_text.lines().filter(|line| is_case(line)).map(str::to_owned).collect();
        Surroundings { prose: Answer::text(prose(plain), prose(coloured)), order }
    }

    pub fn mismatches(&self, standard: Standard, printed: &Surroundings) -> Vec<Mismatch> {
        let mut mismatches = compare(standard, &self.prose, &printed.prose).into_mismatches();
        // A case that one text has less often, for instance without its drift, already fails by its own lines.
        if self.order != printed.order && self.order_among(printed) != printed.order_among(self) {
            let mismatch = Mismatch::new(standard, "it prints the resources and outputs in another order");
            mismatches.push(mismatch.of_kind(MismatchKind::Order, ""));
        }
        for mismatch in &mut mismatches {
            mismatch.message = mismatch.message.replacen("its text", "the text around its resources", 1);
            mismatch.is_surrounding = true;
        }
        mismatches
    }

    fn order_among(&self, other: &Surroundings) -> Vec<&String> {
        let [own, others] = [self, other].map(|surroundings| surroundings.order.iter().counts());
        self.order.iter().filter(|id| own.get(id) == others.get(id)).collect()
    }
}

fn is_case(line: &str) -> bool {
    case_id_in(line) == Some(line.trim_end_matches('\n'))
}

/// What stands between two cases is kept once, however many cases follow one another.
fn prose(sections: &Sections) -> String {
    let lines = sections.surrounding_text.split_inclusive('\n');
    let marked: String = lines.map(|line| if is_case(line) { PLACEHOLDER } else { line }).collect();
    match marked.split(PLACEHOLDER).collect_vec()[..] {
        [before, ref between @ .., after] => {
            let between = between.iter().filter(|text| !text.is_empty()).dedup();
            chain!([&before], between, [&after]).join(PLACEHOLDER)
        }
        _ => marked,
    }
}
