//! The arguments and the reading that the commands which take a plan have in common.

use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use planproof_files::{Contents, MAX_FILE_BYTES, display_name, read_contents, read_text};
use planproof_plan::{Plan, ReadError, Schemas};
use planproof_releases::Release;
use planproof_renderer::{Options, Target, render_plan};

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
        self.read_with(|text| Plan::read(text), wants_real_text, consume)
    }

    /// Like [`read`](Self::read) and faster, for a plan that is only going to be rendered.
    pub fn read_lazily<T>(&self, consume: impl FnOnce(Input<'_>) -> Result<T>) -> Result<T> {
        self.read_with(|text| Plan::read_lazily(text), false, consume)
    }

    fn read_with<T>(
        &self,
        parse: Parse,
        wants_real_text: bool,
        consume: impl FnOnce(Input<'_>) -> Result<T>,
    ) -> Result<T> {
        let reader = self.tool.as_deref().map_or(Reader::OwnRelease { also_among: &[] }, Reader::Given);
        let source = Source { plan: &self.plan, schema: self.schema.as_deref(), reader, wants_real_text };
        read_plan_with(parse, &source, |mut input| {
            match (&self.target, &self.tool) {
                (Some(target), _) => input.options.target = target.clone(),
                // No binary can print plan JSON, so for JSON `--tool` only says which release to print as.
                (None, Some(tool)) if input.folder.is_none() => {
                    input.options.target = Target::Release(saved_plan_input::release_of_tool(tool)?);
                }
                (None, _) => {}
            }
            consume(input)
        })
    }

    /// Renders the plan, and prints the renderer's warnings.
    pub fn render(&self, input: &Input<'_>, options: &Options) -> Result<String> {
        let rendered = render_plan(input.plan, input.schemas, options).with_context(|| display_name(&self.plan))?;
        rendered.warnings.iter().for_each(terminal::warn);
        Ok(rendered.text)
    }
}

/// Reads a plan and the schemas that it needs, and lends them to `consume`.
pub fn read_plan<T>(source: &Source<'_>, consume: impl FnOnce(Input<'_>) -> Result<T>) -> Result<T> {
    read_plan_with(|text| Plan::read(text), source, consume)
}

fn read_plan_with<T>(parse: Parse, source: &Source<'_>, consume: impl FnOnce(Input<'_>) -> Result<T>) -> Result<T> {
    let stdin = Path::new("-");
    ensure!(source.plan != stdin || source.schema != Some(stdin), "only one of plan and schema can be standard input");
    let plan_name = || display_name(source.plan);
    let mut shown = match read_contents(source.plan, MAX_FILE_BYTES)? {
        Contents::Text(json) => ShownPlan { json, ..ShownPlan::default() },
        Contents::Archive(bytes) => {
            let wanted = Wanted { schemas: source.schema.is_none(), text: source.wants_real_text };
            saved_plan_input::show(source.plan, &bytes, source.reader, wanted).with_context(plan_name)?
        }
    };
    // The program ends soon after, and freeing a large plan piece by piece takes longer than ending does.
    let mut plan = ManuallyDrop::new(parse(&shown.json).with_context(plan_name)?);
    plan.made_by = shown.product;
    // Old releases print their own warnings before the JSON of a saved plan, which is nothing that the user did.
    plan.was_surrounded &= shown.product.is_none();
    let schemas = {
        let given = source.schema.map(|path| read_text(path, MAX_FILE_BYTES)).transpose()?;
        let text = given.or(shown.schemas.take());
        plan.read_schemas(text.as_deref()).with_context(|| display_name(source.schema.unwrap_or(source.plan)))?
    };
    let (real_text, folder) = (shown.text.as_ref(), shown.folder.as_deref());
    consume(Input { plan: &plan, schemas: schemas.as_ref(), options: shown.options, real_text, folder })
}

fn parse_target(target: &str) -> Result<Target> {
    Ok(if target == "faithful" { Target::Faithful } else { Target::Release(target.parse::<Release>()?) })
}
