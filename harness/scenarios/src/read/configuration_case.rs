//! Opens a configuration case, which is a folder with a `main.tf`, as a scenario of one step that only plans.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::{Context, Result, bail};

use super::{CONFIGURATION_FILE, Declared, MANIFEST_FILE};
use crate::model::{Files, Scenario, Step};
use crate::options::Options;

/// By ID, the attributes that a refresh or an import finds; null for an object that has gone.
const REMOTE_FILE: &str = "remote.json";

pub fn read(name: &str, folder: &str, files: Files) -> Result<Scenario> {
    let main = files.get(CONFIGURATION_FILE).with_context(|| format!("{folder} has no {MANIFEST_FILE}"))?;
    let (title, options, has_marks) = read_heading(main).with_context(|| format!("{folder}/{CONFIGURATION_FILE}"))?;
    let objects: BTreeMap<String, Option<_>> =
        serde_json::from_str(files.get(REMOTE_FILE).map_or("{}", String::as_str))
            .with_context(|| format!("{folder}/{REMOTE_FILE} must map each ID to an object or to null"))?;
    let step = Step {
        options,
        apply: false,
        gone: objects.iter().filter(|(_, object)| object.is_none()).map(|(id, _)| id.clone()).collect(),
        remote: objects.into_iter().filter_map(|(id, object)| Some((id, object?))).collect(),
        // One in the corpus is trusted as it has always been: it is never applied, and `init` never runs.
        declared: Arc::new(Declared::read(folder, &files, !name.starts_with("configurations/"))?),
        files: Arc::new(files.clone()),
        ..Step::default()
    };
    Ok(Scenario {
        name: name.to_owned(),
        title,
        needs: Vec::new(),
        steps: vec![step],
        files,
        outcome_has_marks: Some(has_marks),
        only_for: Vec::new(),
    })
}

/// The comment at the top of `main.tf`: a title, then options and any other text.
fn read_heading(main: &str) -> Result<(String, Options, bool)> {
    let mut comments = (1..).zip(main.lines().map_while(|line| Some(line.strip_prefix('#')?.trim())));
    let no_title =
        || format!("line 1: expected a comment with the case's title, or a {MANIFEST_FILE} beside this file");
    let title = comments.next().with_context(no_title)?.1.to_owned();
    let (mut options, mut has_marks) = (Options::default(), false);
    for (number, comment) in comments {
        match comment.split_once(": ") {
            Some(("plan", words)) => {
                let words = shlex::split(words).context("a quote is open").and_then(Options::checked);
                options = words.with_context(|| format!("line {number}"))?;
            }
            Some(("show", "sensitive_values")) => has_marks = true,
            Some(("show", _)) => bail!("line {number}: expected `# show: sensitive_values`"),
            _ => {}
        }
    }
    Ok((title, options, has_marks))
}
