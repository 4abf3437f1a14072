//! The arguments and the reading that the commands which take a plan have in common.

use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use planproof_binaries::SavedPlan;
use planproof_files::{Contents, MAX_FILE_BYTES, display_name, read_contents, read_text};
use planproof_plan::{Plan, ReadError, Schemas, State};
use planproof_releases::Release;
use planproof_renderer::{Options, StateText, Target, render_plan, render_state};

use super::saved_plan_input::{self, Reader, RealText, ShownPlan, Wanted};
use crate::terminal;

#[derive(clap::Args)]
pub struct PlanInput {
    /// The output of `terraform show -json PLANFILE`, or the saved plan file itself, or - for standard input
    #[arg(value_name = "PLAN", default_value = "-")]
    pub plan: PathBuf,
    /// The output of `terraform providers schema -json`
    #[arg(long, value_name = "FILE")]
    schema: Option<PathBuf>,
    /// A release such as terraform@1.9.2 or opentofu@1.11.5, or `faithful` [default: the plan's own]
    #[arg(long = "as", value_name = "RELEASE", value_parser = parse_target)]
    target: Option<Target>,
    /// The installed release, or the path of the binary, that reads a saved plan file [default: the plan's own]
    #[arg(long, value_name = "TOOL")]
    tool: Option<String>,
}

/// Where a plan and its schemas come from.
pub struct Source<'a> {
    pub plan: &'a Path,
    pub schema: Option<&'a Path>,
    pub reader: Reader<'a>,
    /// Whether to ask the binary for the text of a saved plan too.
    pub wants_real_text: bool,
}

/// A plan as it was read. It borrows from its text, so it is only ever lent.
pub struct Input<'a> {
    pub plan: &'a Plan<'a>,
    /// There are none if the user gave none, the plan contains none, and no binary could be asked.
    pub schemas: Option<&'a Schemas>,
    /// The release to print as, and what a saved plan file says beyond its JSON.
    pub options: Options,
    /// What the binary printed for a saved plan file, if that was asked for.
    pub real_text: Option<&'a RealText>,
    /// The folder of the configuration, which is known for a saved plan file.
    pub folder: Option<&'a Path>,
}

type Parse = fn(&str) -> Result<Plan<'_>, ReadError>;

impl PlanInput {
    pub fn read<T>(&self, wants_real_text: bool, consume: impl FnOnce(Input<'_>) -> Result<T>) -> Result<T> {
        read_plan(&self.source(wants_real_text), |input| consume(self.targeted(input)?))
    }

    /// The JSON in the file, or that which a binary gives for a saved plan file.
    pub fn load(&self) -> Result<ShownPlan> {
        load(&self.source(false))
    }

    /// Like [`read`](Self::read) and faster, for a plan that is only going to be rendered.
    pub fn read_lazily<T>(&self, shown: &mut ShownPlan, consume: impl FnOnce(Input<'_>) -> Result<T>) -> Result<T> {
        lend(|text| Plan::read_lazily(text), &self.source(false), shown, |input| consume(self.targeted(input)?))
    }

    /// Renders the state in `json`, and prints the renderer's warnings.
    pub fn render_state(&self, json: &str, text: StateText, options: Options) -> Result<String> {
        let name = || display_name(&self.plan);
        let mut state = State::read(json).with_context(name)?;
        let given = self.schema.as_deref().map(|path| read_text(path, MAX_FILE_BYTES)).transpose()?;
        let schema_name = || display_name(self.schema.as_deref().unwrap_or(&self.plan));
        let schemas = state.read_schemas(given.as_deref()).with_context(schema_name)?;
        let options = Options { target: self.target_for_json()?.unwrap_or_default(), ..options };
        let rendered = render_state(&state, schemas.as_ref(), text, &options).with_context(name)?;
        rendered.warnings.iter().for_each(terminal::warn);
        Ok(rendered.text)
    }

    /// Renders the plan, and prints the renderer's warnings.
    pub fn render(&self, input: &Input<'_>, options: &Options) -> Result<String> {
        let rendered = render_plan(input.plan, input.schemas, options).with_context(|| display_name(&self.plan))?;
        rendered.warnings.iter().for_each(terminal::warn);
        Ok(rendered.text)
    }

    fn source(&self, wants_real_text: bool) -> Source<'_> {
        let reader = self.tool.as_deref().map_or(Reader::OwnRelease { also_among: &[] }, Reader::Given);
        Source { plan: &self.plan, schema: self.schema.as_deref(), reader, wants_real_text }
    }

    fn targeted<'a>(&self, mut input: Input<'a>) -> Result<Input<'a>> {
        let target = if input.folder.is_none() { self.target_for_json()? } else { self.target.clone() };
        input.options.target = target.unwrap_or(input.options.target);
        Ok(input)
    }

    /// No binary can print from JSON, so for JSON `--tool` only says which release to print as.
    fn target_for_json(&self) -> Result<Option<Target>> {
        Ok(match (&self.target, &self.tool) {
            (None, Some(tool)) => Some(Target::Release(saved_plan_input::release_of_tool(tool)?)),
            (target, _) => target.clone(),
        })
    }
}

/// Reads a plan and the schemas that it needs, and lends them to `consume`.
pub fn read_plan<T>(source: &Source<'_>, consume: impl FnOnce(Input<'_>) -> Result<T>) -> Result<T> {
    lend(|text| Plan::read(text), source, &mut load(source)?, consume)
}

fn load(source: &Source<'_>) -> Result<ShownPlan> {
    let stdin = Path::new("-");
    ensure!(source.plan != stdin || source.schema != Some(stdin), "only one of plan and schema can be standard input");
    let wanted = Wanted { schemas: source.schema.is_none(), text: source.wants_real_text };
    let show = |bytes: &[u8]| {
        saved_plan_input::show(source.plan, bytes, source.reader, wanted).with_context(|| display_name(source.plan))
    };
    match read_contents(source.plan, MAX_FILE_BYTES)? {
        Contents::Text(text) if SavedPlan::is_encrypted(&text) => show(text.as_bytes()),
        Contents::Text(json) => Ok(ShownPlan { json, ..ShownPlan::default() }),
        Contents::Archive(bytes) => show(&bytes),
    }
}

fn lend<T>(
    parse: Parse,
    source: &Source<'_>,
    shown: &mut ShownPlan,
    consume: impl FnOnce(Input<'_>) -> Result<T>,
) -> Result<T> {
    // The program ends soon after, and freeing a large plan piece by piece takes longer than ending does.
    let mut plan = ManuallyDrop::new(parse(&shown.json).with_context(|| display_name(source.plan))?);
    plan.made_by = shown.product;
    // Old releases print their own warnings before the JSON of a saved plan, which is nothing that the user did.
    plan.was_surrounded &= shown.product.is_none();
    let schemas = {
        let given = source.schema.map(|path| read_text(path, MAX_FILE_BYTES)).transpose()?;
        let text = given.or(shown.schemas.take());
        plan.read_schemas(text.as_deref()).with_context(|| display_name(source.schema.unwrap_or(source.plan)))?
    };
    let (real_text, folder) = (shown.text.as_ref(), shown.folder.as_deref());
    consume(Input { plan: &plan, schemas: schemas.as_ref(), options: shown.options.clone(), real_text, folder })
}

fn parse_target(target: &str) -> Result<Target> {
    Ok(if target == "faithful" { Target::Faithful } else { Target::Release(target.parse::<Release>()?) })
}
