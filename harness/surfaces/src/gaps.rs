//! Finds where two transcripts differ: text byte for byte, and JSON as a whole tree.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use planproof_plan::Json;

use crate::transcript::Transcript;
use crate::tree::{Step, differences, path_in_words};
use crate::view::View;
use crate::{json_lines, noise};

const LONGEST_QUOTE: usize = 60;

/// One difference in one view.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gap {
    pub step: usize,
    pub view: View,
    /// The root's module that it is in.
    pub module: Option<String>,
    /// Where it is in JSON. It is empty for a text, and for a view that one side lacks.
    pub path: Vec<Step>,
    /// The module's lines of each text, or each value as compact JSON. `None` is absent.
    pub sides: [Option<String>; 2],
}

/// The gaps in the order of steps and views, but for those of which `expected` knows nothing.
pub fn gaps(expected: &Transcript, actual: &Transcript) -> Vec<Gap> {
    let modules = &actual.modules;
    let mut found = Vec::new();
    for &(step, view) in expected.texts.keys().merge(actual.texts.keys()).dedup() {
        let texts = [expected, actual].map(|transcript| transcript.get(step, view));
        let is_unknown = expected.unknown_views.contains(&view) || expected.is_partial && texts[0].is_none();
        if texts[0] == texts[1] || is_unknown || view >= View::BrokenLaws {
            continue;
        }
        let renamed =
            texts.map(|text| text.filter(|_| expected.is_opentofu != actual.is_opentofu).map(noise::without_product));
        let sides = [0, 1].map(|side| renamed[side].as_deref().or(texts[side]));
        if sides[0] == sides[1] {
            continue;
        }
        let gap = |module, sides| Gap { step, view, module, path: Vec::new(), sides };
        // A view that is an array or an object of parts is left out when it has none.
        let empty = match view {
            View::PlanDiagnostics | View::ApplyDiagnostics => Some("[]"),
            View::ProviderCalls => Some("{}"),
            _ => None,
        };
        let parsed = sides.map(|text| json_lines::read(text.or(empty).filter(|_| view.is_json())?));
        let before = found.len();
        match (&parsed, sides) {
            ([Some(first), Some(second)], _) => {
                found.extend(gaps_in_json([first, second]).into_iter().map(|gap| Gap {
                    step,
                    view,
                    module: module_on(&gap.path, modules),
                    ..gap
                }))
            }
            (_, [Some(first), Some(second)]) => {
                let mut parts = [first, second].map(|text| by_module(text, modules));
                let named: BTreeSet<_> = parts.iter().flat_map(BTreeMap::keys).copied().collect();
                for module in named {
                    let own = parts.each_mut().map(|parts| Some(parts.remove(&module).unwrap_or_default()));
                    found.extend((own[0] != own[1]).then(|| gap(module.cloned(), own)));
                }
            }
            _ => {}
        }
        // One side is missing, or the same parts come in another order.
        if found.len() == before {
            found.push(gap(None, sides.map(|text| text.map(str::to_owned))));
        }
    }
    found.retain(|gap| expected.knows(gap));
    found
}

/// The gaps between two plans' JSON, as those of a first step.
pub fn gaps_in_json(sides: [&Json<'_>; 2]) -> Vec<Gap> {
    let gap = |(path, sides): (_, [Option<&Json<'_>>; 2])| Gap {
        step: 1,
        view: View::PlanJson,
        module: None,
        path,
        sides: sides.map(|value| value.map(ToString::to_string)),
    };
    differences(sides.map(Some)).into_iter().map(gap).collect()
}

impl Gap {
    pub fn part(&self) -> (usize, View, Option<String>) {
        (self.step, self.view, self.module.clone())
    }

    /// Its path without addresses and positions, which is the same wherever one thing differs.
    pub fn field(&self) -> String {
        let is_named_by_user =
            |position: usize| match (self.view, position.checked_sub(1).map(|above| &self.path[above])) {
                (View::PlanEvents | View::ApplyEvents | View::ProviderCalls | View::OutputJson, None) => true,
                (_, Some(Step::Key(above))) => {
                    ["outputs", "output_changes", "variables", "module_calls", "provider_config"]
                        .contains(&above.as_str())
                }
                _ => false,
            };
        let is_event = matches!(self.view, View::PlanEvents | View::ApplyEvents);
        let words = self.path.iter().enumerate().filter_map(|(position, step)| match step {
            Step::Key(key) if !is_named_by_user(position) => Some(key.as_str()),
            Step::Label(kind) if is_event => Some(kind.as_str()),
            _ => None,
        });
        let is_nesting = |word: &&str| ["root_module", "child_modules", "module_calls", "module"].contains(word);
        let words = words.collect_vec();
        let last = words.len().saturating_sub(1);
        words.iter().enumerate().filter(|(at, word)| *at == last || !is_nesting(word)).map(|(_, word)| word).join(".")
    }

    /// What differs, in one line.
    pub fn title(&self) -> String {
        self.title_at(&path_in_words(&self.path))
    }

    /// The same without addresses and positions.
    pub fn title_in_general(&self) -> String {
        let field = Some(self.field()).filter(|field| !field.is_empty());
        self.title_at(field.as_deref().unwrap_or("an entry"))
    }

    fn title_at(&self, place: &str) -> String {
        let view = self.view.name();
        let values = match &self.sides {
            [Some(old), Some(new)] => quoted_from_difference(old, new).map(Some),
            sides => sides.each_ref().map(|side| side.as_deref().map(|value| self.quote(value))),
        };
        match (values, self.path.last()) {
            (_, Some(Step::Order)) => format!("in {view}, the elements of `{place}` come in another order"),
            ([_, None], None) => format!("{view} is missing"),
            ([None, _], None) => format!("{view} is there, and was not expected"),
            (_, None) => format!("in {view}, {}", self.first_changed_line()),
            ([Some(old), None], _) if self.is_diagnostic() => format!("{old} is no longer reported"),
            ([None, Some(new)], _) if self.is_diagnostic() => format!("{new} is reported"),
            ([Some(_), None], _) => format!("in {view}, `{place}` is left out"),
            ([None, _], _) => format!("in {view}, `{place}` is added"),
            ([Some(old), Some(new)], _) => format!("in {view}, `{place}` is {new} in place of {old}"),
        }
    }

    /// Whether a whole error or warning has come or gone.
    pub fn is_diagnostic(&self) -> bool {
        matches!(self.view, View::PlanDiagnostics | View::ApplyDiagnostics) && self.path.len() == 1
    }

    /// The severity and the summary of the error or warning that has come or gone.
    pub fn diagnostic(&self) -> Option<(String, String)> {
        let parsed = Json::parse(self.sides.iter().flatten().next().filter(|_| self.is_diagnostic())?).ok()?;
        let member = |key| Some(parsed.get(key)?.as_str()?.to_owned());
        member("severity").zip(member("summary"))
    }

    fn quote(&self, value: &str) -> String {
        self.diagnostic()
            .map_or_else(|| quoted(value), |(severity, summary)| format!("the {severity} {}", quoted(&summary)))
    }

    /// The lines that only the expected text has, and those that only the other has.
    pub(crate) fn changed_lines(&self) -> [Vec<&str>; 2] {
        let [old, new] = self.sides.each_ref().map(|side| side.iter().flat_map(|text| text.lines()).collect_vec());
        [(&old, &new), (&new, &old)].map(|(own, others)| {
            let others: BTreeSet<_> = others.iter().collect();
            own.iter().copied().filter(|line| !others.contains(line)).collect()
        })
    }

    fn first_changed_line(&self) -> String {
        match self.changed_lines().map(|lines| lines.first().map(|line| line.trim())).into() {
            (Some(old), Some(new)) if old != new => quoted_from_difference(old, new).join(" becomes "),
            (Some(old), None) => format!("{} is left out", quoted(old)),
            (None, Some(new)) => format!("{} is added", quoted(new)),
            _ => "the order, number or spacing of lines differs".to_owned(),
        }
    }
}

fn quoted(text: &str) -> String {
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("`{}…`", &text[..end]),
        None => format!("`{text}`"),
    }
}

/// Two long texts are quoted from shortly before the word in which they begin to differ.
fn quoted_from_difference(old: &str, new: &str) -> [String; 2] {
    let shared = old.char_indices().zip(new.chars()).take_while(|((_, one), other)| one == other);
    let spaces =
        shared.filter(|((_, character), _)| *character == ' ').map(|((position, _), _)| position).collect_vec();
    let start = spaces.iter().rev().nth(2).filter(|_| old.len().max(new.len()) > LONGEST_QUOTE);
    [old, new].map(|text| start.map_or_else(|| quoted(text), |start| quoted(&format!("…{}", &text[*start..]))))
}

/// The module that an address, a file's path or a name begins with.
fn module_in<'m>(text: &str, modules: &'m [String]) -> Option<&'m String> {
    let name = text.strip_prefix("module.").unwrap_or(text);
    let goes_on = |rest: &str| rest.starts_with(|next: char| next.is_alphanumeric() || next == '_');
    modules
        .iter()
        .filter(|module| name.strip_prefix(*module).is_some_and(|rest| !goes_on(rest)))
        .max_by_key(|m| m.len())
}

fn module_on(path: &[Step], modules: &[String]) -> Option<String> {
    let named = |step: &Step| match step {
        Step::Key(name) | Step::Label(name) => module_in(name, modules).cloned(),
        _ => None,
    };
    path.iter().find_map(named)
}

/// Each module's lines: its progress, and its resources with their comments.
fn by_module<'m>(text: &str, modules: &'m [String]) -> BTreeMap<Option<&'m String>, String> {
    let (mut parts, mut current) = (BTreeMap::<_, String>::new(), None);
    for (previous, line) in [""].into_iter().chain(text.split_inclusive('\n')).tuple_windows() {
        let comment = line.strip_prefix("  # ").or(line.strip_prefix(" # ")).or(line.strip_prefix("# "));
        // In the text of a state, an object begins at the margin, below its address.
        let is_prose = line.starts_with(|first: char| first.is_alphabetic() || first == '─')
            && !previous.starts_with("# ")
            && !line.starts_with("resource \"");
        let heading =
            comment.filter(|comment| !comment.starts_with('(') && !comment.contains(": ")).or(is_prose.then_some(line));
        if let Some(heading) = heading {
            current = module_in(heading, modules).filter(|_| heading.starts_with("module."));
        }
        // A blank line says where a part ends, and so depends on what follows it.
        parts.entry(current.filter(|_| line != "\n")).or_default().push_str(line);
    }
    if let Some(around) = parts.get_mut(&None).filter(|_| !modules.is_empty()) {
        *around = around.split_inclusive('\n').dedup_by(|one, next| (*one, *next) == ("\n", "\n")).collect();
    }
    parts
}
