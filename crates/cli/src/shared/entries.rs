//! What a player has written on a paper puzzle, as they type it on the command line.

use std::{ffi::OsString, path::Path};

use anyhow::{Context, Result, anyhow, bail, ensure};
use ninefold::Marking;
pub use ninefold_formats::jobs::Entries;
use ninefold_formats::{Reader, read_one, variant::parse};

use crate::{
    runner::{Input, InputArgs, cannot_read, values::one_of},
    terminal::{
        message::{Message, located},
        photo,
    },
};

const HOW_TO_WRITE: &str = Entries::HOW_TO_WRITE;

/// An entry on a variant is most often a setter's try at changing a clue.
pub const NOT_ON_VARIANTS: &str = "entries and pencil marks are for classic 9×9 puzzles; \
    to change a clue of this one, edit what `ninefold convert --format fpuzzles` writes, and read that back";
const NOT_A_FIX: &str = "a rule cannot be changed here; \
    edit what `ninefold convert --format fpuzzles` writes, and read that back";

/// No way of naming a cell is longer than this, and no puzzle is as short.
const LONGEST_NAME: usize = 17;

#[derive(clap::Args)]
pub struct WrittenArgs {
    /// What you have written: your grid, typed out or in a file, or a list such as r1c6=8,r3c6-4
    #[arg(short, long, value_name = "GRID")]
    entries: Vec<OsString>,
}

// For commands that judge the marks, and so must know what they mean.
#[derive(clap::Args)]
pub struct EntriesArgs {
    #[command(flatten)]
    written: WrittenArgs,

    /// Whether your pencil marks list all of a cell's candidates, or only some, as Snyder's do
    #[arg(long, value_name = "KIND", default_value_t, ignore_case = true)]
    #[arg(value_parser = one_of(Marking::all().map(|marking| (marking.name(), marking))))]
    marks: Marking,
}

impl EntriesArgs {
    /// [`WrittenArgs::split`], with what the marks mean.
    pub fn split(&self, input: &InputArgs) -> Result<(Entries, InputArgs)> {
        let (mut entries, input) = self.written.split(input)?;
        entries.marking = self.marks;
        Ok((entries, input))
    }
}

impl WrittenArgs {
    /// Splits the arguments into what the player has written and where the puzzle is.
    pub fn split(&self, input: &InputArgs) -> Result<(Entries, InputArgs)> {
        let mut entries = Entries::default();
        let mut also_read = Vec::new();
        if let Some(fix) = self.entries.iter().chain(&input.inputs).find(|it| is_fix(it)) {
            bail!("cannot use {fix:?}: {NOT_A_FIX}");
        }
        for argument in &self.entries {
            match as_list(argument) {
                Some(list) => entries.add_list(list).map_err(Into::into),
                None => {
                    let grid = Input::from_argument(argument);
                    add_grid(&mut entries, &grid).map(|()| also_read.push(grid))
                }
            }
            .context("--entries")?;
        }
        input.inputs.iter().filter_map(as_list).try_for_each(|list| entries.add_list(list))?;
        let inputs = input.inputs.iter().filter(|it| as_list(it).is_none()).cloned().collect();
        let input = InputArgs { inputs, also_read, ..input.clone() };
        if !entries.is_empty() {
            refuse_strays(&input)?;
        }
        Ok((entries, input))
    }
}

/// Fails on any argument that cannot be an input. It may be an entry in a form that we do not know,
/// and an answer that ignored it would mislead.
fn refuse_strays(input: &InputArgs) -> Result<()> {
    let inputs = Input::from_arguments(&input.inputs);
    for (index, input) in inputs.iter().enumerate() {
        match input {
            // Only files and folders are opened, as that could disturb a named pipe.
            Input::File(path) => {
                let opened = path.metadata().and_then(|kind| match kind.is_file() {
                    true => input.open().map(drop),
                    false if kind.is_dir() => std::fs::read(path).map(drop),
                    false => Ok(()),
                });
                if let Err(error) = opened {
                    let message = cannot_read(&input.name(), &error);
                    ensure!(index == 0, "{message}; if it is an entry, {HOW_TO_WRITE}");
                    bail!(message);
                }
            }
            Input::Typed(text) if inputs.len() > 1 && text.len() <= LONGEST_NAME => {
                bail!("cannot read {text:?}; {HOW_TO_WRITE}")
            }
            Input::Typed(_) | Input::Stdin => {}
        }
    }
    Ok(())
}

/// Whether an argument changes a rule, as `check` writes that: `cage@r1c1=9`.
fn is_fix(argument: &OsString) -> bool {
    let text = argument.to_str().filter(|text| !Path::new(text).exists());
    let parts = text.and_then(|text| text.split_once("@r"));
    parts.is_some_and(|(rule, rest)| {
        rule.chars().all(|it| it.is_alphabetic() || it == '-') && rest.contains('=')
    })
}

/// The argument, if it was meant as a list of entries, however badly it is spelt.
fn as_list(argument: &OsString) -> Option<&str> {
    let text = argument.to_str().filter(|text| !Path::new(text).exists())?;
    let lower = text.trim_start().to_ascii_lowercase();
    let has_extension = lower.as_bytes().windows(2).any(|it| matches!(it, [b'.', b'a'..=b'z']));
    let names_a_cell = match lower.as_bytes() {
        [b'r', b'0'..=b'9', ..] if lower.contains(['c', '=']) => true,
        [b'a'..=b'j', b'1'..=b'9', b'-' | b':', b'1'..=b'9', ..] => true,
        _ => lower.split_once('=').is_some_and(|(name, _)| {
            name.len() <= LONGEST_NAME && name.contains(|it: char| it.is_ascii_digit())
        }),
    };
    (names_a_cell && !has_extension && read_one(text).is_err() && parse(text).is_err())
        .then_some(text)
}

/// Adds every filled cell of a grid, typed or in a file.
fn add_grid(entries: &mut Entries, input: &Input) -> Result<()> {
    let name = input.name();
    let mut boards = Vec::new();
    for batch in Reader::new(input.open().with_context(|| format!("cannot read {name}"))?) {
        for record in batch.with_context(|| name.clone())?.records() {
            if let Some(report) = record.photo() {
                photo::messages(&name, report).iter().for_each(Message::print);
            }
            boards.push(record.board().map_err(|invalid| anyhow!(located(&name, invalid)))?);
            ensure!(boards.len() == 1, "{name} holds more than one grid");
        }
    }
    let board = boards.first().with_context(|| format!("{name} holds no grid"))?;
    entries.add_grid(board, if let Input::File(_) = input { &name } else { "your grid" });
    Ok(())
}
