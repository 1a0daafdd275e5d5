//! The groups of arguments that commands share, and the environment.

use std::{env, ffi::OsString, num::NonZero, path::PathBuf};

use anyhow::{Context, Result};
use clap::{Arg, ValueHint, builder::PossibleValue};
use ninefold::{
    InstructionSet, Solver,
    variant::{GlobalRule, Shape},
};
use ninefold_formats::{InputFormat, OutputFormat};

use super::{Format, Input, Layout, values};

/// Where puzzles come from.
#[derive(clap::Args, Clone, Debug)]
pub struct InputArgs {
    /// A file of puzzles, a photo, a puzzle typed out, or - [default: standard input]
    #[arg(value_name = "INPUT", value_hint = ValueHint::FilePath)]
    pub inputs: Vec<OsString>,

    /// Read this format, where the input could be taken in two ways
    #[arg(long, value_name = "FORMAT", ignore_case = true, help_heading = "Input")]
    #[arg(value_parser = values::one_of(InputFormat::all().map(describe)))]
    pub input_format: Option<InputFormat>,

    /// Take a data set's puzzles from the column with this name, or this number from 1
    #[arg(long, value_name = "NAME", help_heading = "Input")]
    pub column: Option<String>,

    /// Read bare grids with this many cells a side, from 4 to 25
    #[arg(long, value_name = "N", value_parser = size, help_heading = "Input")]
    pub size: Option<usize>,

    /// The rows and columns of a bare grid's boxes, such as 3x2 for upright ones
    #[arg(long, value_name = "RxC", value_parser = values::boxes, help_heading = "Input")]
    pub boxes: Option<(usize, usize)>,

    /// Add rules to each puzzle: diagonal, windoku, anti-knight, anti-king, non-consecutive, disjoint
    #[arg(long, value_name = "RULE,...", value_delimiter = ',', help_heading = "Input")]
    pub rules: Vec<GlobalRule>,

    /// What else the command reads, which the output must not damage either.
    #[arg(skip)]
    pub also_read: Vec<Input>,

    /// The column that holds answers to verify, which the reader must leave alone.
    #[arg(skip)]
    pub answer_column: Option<String>,
}

/// Where results go, and in what form.
#[derive(clap::Args, Debug)]
pub struct OutputArgs {
    /// How to write the results
    #[arg(short, long, value_parser = Format::parser(true), ignore_case = true)]
    #[arg(help_heading = "Output")]
    pub format: Option<Format>,

    #[command(flatten)]
    pub destination: DestinationArgs,
}

impl OutputArgs {
    /// A warning for whoever names the file as a picture, and would find text in it.
    pub(super) fn picture_warning(&self) -> Option<String> {
        let extension = self.extension()?.to_ascii_lowercase();
        ["pdf", "svg", "png", "jpg", "jpeg", "gif", "webp"].contains(&&*extension).then(|| {
            format!(
                "writing plain text, though the file is named .{extension}; \
                 `ninefold print` draws puzzles as PDF or SVG, and `ninefold trace` its tree as SVG"
            )
        })
    }

    /// A note for whoever expects the file's extension to choose the format, which it does not.
    pub(super) fn advice(&self, layout: &Layout) -> Option<String> {
        let format: OutputFormat =
            self.extension().filter(|_| self.format.is_none())?.parse().ok()?;
        let is_offered = match format {
            OutputFormat::Json => true,
            OutputFormat::Csv => layout.boards || !layout.columns.is_empty(),
            _ => layout.boards,
        };
        is_offered.then(|| format!("writing plain lines; for {format}, add --format {format}"))
    }

    fn extension(&self) -> Option<&str> {
        self.destination.output.as_ref()?.extension()?.to_str()
    }
}

/// Where results go, for a command with forms of its own.
#[derive(clap::Args, Debug)]
pub struct DestinationArgs {
    /// Write to this file, replacing it only once the run has finished
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    pub output: Option<PathBuf>,

    /// Work on this many threads [default: all cores]
    #[arg(short = 'j', long, value_name = "N", value_parser = values::count::<NonZero<usize>>)]
    pub threads: Option<NonZero<usize>>,
}

/// For `mut_args`: keeps other sizes and rules out of the help of a command that serves none.
pub fn hide_variants(arg: Arg) -> Arg {
    match arg.get_id().as_str() {
        "size" | "boxes" | "rules" => arg.hide(true),
        _ => arg,
    }
}

/// For `mut_args`: keeps the puzzle formats out of the help of a command whose results are not puzzles.
pub fn hide_puzzle_formats(arg: Arg) -> Arg {
    if arg.get_id() == "format" { arg.value_parser(Format::parser(false)) } else { arg }
}

/// A command that reads puzzles was given none, and standard input is a keyboard.
#[derive(Debug, thiserror::Error)]
#[error("no puzzle given; name a file, type a puzzle as an argument, or use - to paste one")]
pub struct NoInput;

/// A solver on the instruction set that `NINEFOLD_SIMD` names, or else the best.
pub fn solver_from_environment() -> Result<Solver> {
    let Some(name) = env::var_os("NINEFOLD_SIMD").filter(|name| !name.is_empty()) else {
        return Ok(Solver::new());
    };
    let set: InstructionSet = name.to_string_lossy().parse().context("NINEFOLD_SIMD")?;
    Solver::new().with_instruction_set(set).context("NINEFOLD_SIMD")
}

fn size(text: &str) -> Result<usize, &'static str> {
    let side = values::side(text).ok().filter(|side| Shape::SIDES.contains(side));
    side.ok_or("expected a number from 4 to 25")
}

fn describe(format: InputFormat) -> (PossibleValue, InputFormat) {
    (PossibleValue::new(format.name()).help(format.description()), format)
}
