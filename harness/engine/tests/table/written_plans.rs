//! Plans that only a release without a binary can make, so that no case of the corpus can show them.
//!
//! `plans/NAME.json` is such a plan, and `plans/NAME.txt` is its coloured text with `␛` for ESC and `·` for a trailing
//! space. Both were written out from the rules of a renderer that was built from source. No binary recorded them.

use std::fs;
use std::path::Path;

use planproof_cases::printer::Answer;
use planproof_display::without_colour;
use planproof_plan::{Plan, Schemas};
use planproof_releases::{Behaviour, Release};
use planproof_renderer::{Settings, print};

pub struct WrittenPlan {
    json: String,
    coloured: String,
}

impl WrittenPlan {
    pub fn read(name: &str) -> WrittenPlan {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/table");
        let read = |extension| fs::read_to_string(folder.join(format!("{name}.{extension}"))).unwrap();
        let coloured = read("txt").replace("\r\n", "\n").replace('␛', "\x1b").replace('·', " ");
        WrittenPlan { json: read("json"), coloured }
    }

    pub fn release(&self) -> Release {
        Plan::read(&self.json).unwrap().origin().release
    }

    pub fn expected(&self) -> Answer {
        Answer::text(without_colour(&self.coloured), &self.coloured)
    }

    pub fn printed_with(&self, behaviour: Behaviour) -> Answer {
        let plan = Plan::read(&self.json).unwrap();
        let schemas = Schemas::infer(&plan);
        let text = |colour| print(&plan, &schemas, &Settings::new(behaviour).coloured(colour)).unwrap().text;
        Answer::text(text(false), text(true))
    }
}
