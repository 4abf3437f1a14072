//! Gives steady names to what a run drew at random, and to the scenario's secrets.

use std::collections::BTreeMap;

use aho_corasick::{AhoCorasick, MatchKind};
use itertools::Itertools;
use planproof_surfaces::noise;

use crate::model::Scenario;
use crate::played::{Played, PlayedStep, Ran};
use crate::read::Secrets;
use crate::state::objects;

/// A shorter secret is masked only where it is a whole string, and nothing can be said of where it came from.
const SHORTEST_TRACEABLE: usize = 6;

/// A secret that is one of the binary's own words cannot be told from that word.
const OWN_WORDS: &str = "action address after apply before bool change changed changes complete create created data delete \
    destroy destroyed error false forget import index info input list managed map message module no-op null number object \
    output outputs password pass plan planned provider read remove replace resource secret sensitive set state string \
    terraform token true tuple type unknown update updated value values variable version warning";

pub struct Masks {
    finder: AhoCorasick,
    names: Vec<String>,
    source: String,
    /// The secrets that can be searched for, each with whether it is ephemeral.
    pub(crate) traceable: Vec<(String, bool)>,
}

impl Masks {
    pub fn of(scenario: &Scenario, played: &Played) -> Masks {
        let source = scenario.source();
        let mut names = BTreeMap::new();
        for (number, step) in (1..).zip(&played.steps) {
            for object in [&step.state_of_text, &step.state_after].into_iter().flat_map(|it| objects(it.as_deref())) {
                let key = object.instance.get("index_key").map(|key| format!("-{key}")).unwrap_or_default();
                let name =
                    format!("{}{key}", object.name).replace(|c: char| !c.is_ascii_alphanumeric() && c != '-', "");
                let id = Some(object.id())
                    .filter(|id| noise::is_uuid(id))
                    .map(|id| (id, format!("({name} of step {number})")));
                let deposed = object.deposed_key().map(|key| (key, noise::DRAWN_KEY.to_owned()));
                for (drawn, name) in id.into_iter().chain(deposed).filter(|(drawn, _)| !source.contains(drawn)) {
                    names.entry(drawn.to_owned()).or_insert(name);
                }
            }
        }
        names.extend((!played.folder.is_empty()).then(|| (played.folder.clone(), "(folder)".to_owned())));

        let (secrets, mut traceable) = (Secrets::of(scenario), Vec::new());
        for (number, secret) in (1..).zip(&secrets.sensitive) {
            let is_a_name = source.contains(&format!(".{secret}")) || source.contains(&format!("{secret} ="));
            if is_a_name || OWN_WORDS.split_whitespace().contains(&secret.as_str()) {
                continue;
            }
            let is_long = secret.len() >= SHORTEST_TRACEABLE;
            for spelling in spellings(secret) {
                let quote = if is_long { "" } else { "\"" };
                names.insert(format!("{quote}{spelling}{quote}"), format!("{quote}(secret {number}){quote}"));
            }
            if is_long && !secrets.public.iter().any(|public| public.contains(secret)) {
                traceable.push((secret.clone(), secrets.ephemeral.contains(secret)));
            }
        }
        let finder = AhoCorasick::builder().match_kind(MatchKind::LeftmostLongest).build(names.keys());
        let finder = finder.expect("a scenario's files are far smaller than the automaton's limit");
        Masks { finder, names: names.into_values().collect(), source, traceable }
    }

    pub fn text(&self, text: &str) -> String {
        noise::without_drawn_values(&self.finder.replace_all(text, &self.names), &self.source)
    }

    pub(crate) fn step(&self, step: &PlayedStep) -> PlayedStep {
        let masked = |text: &Option<String>| text.as_deref().map(|text| self.text(text));
        let ran = |ran: &Ran| Ran {
            code: ran.code,
            stdout: self.text(&ran.stdout),
            stderr: self.text(&ran.stderr),
            crash: masked(&ran.crash),
        };
        PlayedStep {
            ran: step.ran.iter().map(|(command, it)| (*command, ran(it))).collect(),
            state_before: masked(&step.state_before),
            state_after: masked(&step.state_after),
            generated_config: masked(&step.generated_config),
            calls: step.calls.iter().map(|(name, request)| (self.text(name), self.text(request))).collect(),
            ..PlayedStep::default()
        }
    }
}

/// As it is, quoted once or twice, and with the escapes that Go's JSON adds.
pub(crate) fn spellings(secret: &str) -> Vec<String> {
    let quoted = |text: &str| text.replace('\\', "\\\\").replace('"', "\\\"").replace('\t', "\\t");
    let plain = [secret.to_owned(), quoted(secret), quoted(&quoted(secret))];
    let in_go = plain.clone().map(|it| it.replace('<', "\\u003c").replace('>', "\\u003e").replace('&', "\\u0026"));
    plain.into_iter().chain(in_go).unique().collect()
}
