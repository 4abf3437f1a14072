//! `planproof eval`.

use std::path::PathBuf;

use anyhow::Result;
use itertools::Itertools;
use planproof_binaries::expressions::{InModule, Module};
use planproof_expressions::{Evaluator, Place, Survey, survey, surveys_as_json};

use super::tool_input::{JobsInput, resolve_compared_tools};
use super::{Format, Verdict};
use crate::terminal;

/// Shows what each release makes of an expression, and checks the result against five laws
#[derive(clap::Args)]
#[command(after_help = "In an expression, unknown(VALUE) is unknown while planning and turns out to be VALUE, and \
                        unknown(string) gives only the type.\nThe exit code is 1 if the tools differ or a law is \
                        broken, and 2 if an expression does not parse or a tool gives no result.\n\nExamples:\n  \
                        planproof eval 'false && unknown(true)'\n  \
                        planproof eval --in count '\"arn:${unknown(string)}\" != null ? 1 : 0'\n  \
                        planproof eval --module . --var-file prod.tfvars local.subnets\n  \
                        planproof eval --tool terraform@1.15.5 -- '-sensitive(unknown(1))'")]
pub struct Args {
    /// Write -- before an expression that starts with a minus sign
    #[arg(value_name = "EXPRESSION", required = true)]
    expressions: Vec<String>,
    /// An installed release such as terraform@1.9.2, or the path of a binary [default: all that are found]
    #[arg(long = "tool", value_name = "TOOL")]
    tools: Vec<String>,
    /// Use the expression as this argument of a resource, and show the instance keys
    #[arg(long = "in", value_name = "ARGUMENT")]
    argument: Option<Argument>,
    /// Let the expressions use the variables, locals and files of the module in this folder
    #[arg(long, value_name = "DIR")]
    module: Option<PathBuf>,
    /// Give one of the module's variables a value, which wins over any file
    #[arg(long = "var", value_name = "NAME=VALUE", requires = "module")]
    variables: Vec<String>,
    /// Give the module's variables the values in this file
    #[arg(long = "var-file", value_name = "FILE", requires = "module")]
    var_files: Vec<PathBuf>,
    #[command(flatten)]
    jobs: JobsInput,
    /// How the results are printed
    #[arg(long, default_value = "text")]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
#[value(rename_all = "snake_case")]
enum Argument {
    Count,
    ForEach,
}

impl Args {
    pub fn run(self) -> Result<Verdict> {
        self.jobs.apply()?;
        let tools = resolve_compared_tools(&self.tools)?;
        let place = match self.argument {
            None => Place::Value,
            Some(Argument::Count) => Place::Count,
            Some(Argument::ForEach) => Place::ForEach,
        };
        let surveys = match &self.module {
            None => survey(&evaluators(&tools), place, &self.expressions)?,
            Some(folder) => {
                let module = Module::read(folder, &self.variables, &self.var_files)?;
                let tools = tools.iter().map(|tool| InModule { tool, module: &module }).collect_vec();
                let mut surveys = survey(&evaluators(&tools), place, &self.expressions)?;
                surveys.iter_mut().try_for_each(|survey| module.hide_secrets(&tools, survey))?;
                surveys
            }
        };
        terminal::print(&match self.format {
            Format::Text => surveys.iter().join("\n"),
            Format::Json => surveys_as_json(&surveys)?,
        })?;

        surveys.iter().try_for_each(Survey::ensure_complete)?;
        Ok(Verdict::found_if(surveys.iter().any(|survey| survey.tools_differ() || survey.breaks_a_law())))
    }
}

fn evaluators(tools: &[impl Evaluator]) -> Vec<&dyn Evaluator> {
    tools.iter().map(|tool| tool as &dyn Evaluator).collect()
}
