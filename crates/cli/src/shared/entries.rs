//! What a player has written on a paper puzzle, as they type it on the command line.

use std::{ffi::OsString, path::Path};

use anyhow::{Context, Result, anyhow, bail, ensure};
use ninefold::{Cell, Digit, DigitSet, Position};
use ninefold_formats::{Board, Reader};

use crate::runner::{Input, InputArgs};

#[derive(clap::Args)]
pub struct EntriesArgs {
    /// What you have written: your grid, typed out or in a file, or a list such as r1c6=8,r5c5=5
    #[arg(short, long, value_name = "GRID")]
    entries: Vec<OsString>,
}

impl EntriesArgs {
    /// Splits the arguments into what the player has written and where the puzzle is.
    pub fn split(&self, input: &InputArgs) -> Result<(Entries, InputArgs)> {
        fn as_list(argument: &OsString) -> Option<&str> {
            argument.to_str().filter(|text| Entries::is_list(text) && !Path::new(text).exists())
        }
        let (mut entries, mut also_read) = (Entries::default(), Vec::new());
        for argument in &self.entries {
            match as_list(argument) {
                Some(list) => entries.add_list(list),
                None => {
                    let grid = Input::from_argument(argument);
                    entries.add_grid(&grid).map(|()| also_read.push(grid))
                }
            }
            .context("--entries")?;
        }
        input.inputs.iter().filter_map(as_list).try_for_each(|list| entries.add_list(list))?;
        let inputs = input.inputs.iter().filter(|it| as_list(it).is_none()).cloned().collect();
        Ok((entries, InputArgs { inputs, also_read, ..input.clone() }))
    }
}

/// What is written in some cells: one digit is an entry, several are pencil marks, and none rubs out.
#[derive(Debug, Default)]
pub struct Entries(Vec<(Cell, DigitSet)>);

impl Entries {
    /// Whether some text starts by naming a cell, as `r4c7=5` does.
    fn is_list(text: &str) -> bool {
        let start = text.trim_start().to_ascii_lowercase();
        matches!(start.as_bytes(), [b'r', b'0'..=b'9', ..]) && start.contains(['c', '='])
    }

    /// Adds a list such as `r1c3=4, r5c5=25`.
    fn add_list(&mut self, text: &str) -> Result<()> {
        for item in text.split([',', ';', ' ', '\t', '\r', '\n']).filter(|item| !item.is_empty()) {
            self.0.push(parse_item(item).with_context(|| {
                format!(
                    "cannot read {item:?}; write r4c7=5 for a 5 in row 4, column 7, \
                     r4c7=25 for pencil marks, or r4c7=. for nothing"
                )
            })?);
        }
        Ok(())
    }

    /// Adds every filled cell of a grid, typed or in a file.
    fn add_grid(&mut self, input: &Input) -> Result<()> {
        let name = input.name();
        let mut boards = Vec::new();
        for batch in Reader::new(input.open().with_context(|| format!("cannot read {name}"))?) {
            for record in batch?.records() {
                let at = |it: &ninefold_formats::Invalid| {
                    anyhow!("{name}:{}:{}: {it}", it.line(), it.column())
                };
                boards.push(record.board().map_err(at)?);
                ensure!(boards.len() == 1, "{name} holds more than one grid");
            }
        }
        let grid = match boards.first() {
            Some(Board::Position(position)) => position.grid(),
            Some(board) => board.givens(),
            None => bail!("{name} holds no grid"),
        };
        self.0.extend(grid.digits().map(|(cell, digit)| (cell, digit.into())));
        Ok(())
    }

    /// Writes it all on a board. A Sukaku has no room for it.
    pub fn onto_board(&self, board: Board) -> Result<Board> {
        match board {
            _ if self.0.is_empty() => Ok(board),
            Board::Position(position) => self.onto(position).map(Board::from),
            _ => bail!("this puzzle is set in pencil marks; `ninefold hint` checks entries on it"),
        }
    }

    /// Writes it all on a position. A given may be repeated, but not changed.
    pub fn onto(&self, mut position: Position) -> Result<Position> {
        for &(cell, digits) in &self.0 {
            position.write(cell, digits)?;
        }
        Ok(position)
    }
}

fn parse_item(item: &str) -> Option<(Cell, DigitSet)> {
    let item = item.to_ascii_lowercase();
    let [b'r', row, b'c', column, b'=' | b':', digits @ ..] = item.as_bytes() else { return None };
    let digit = |&byte: &u8| Digit::from_char(byte.into());
    let cell = Cell::at(digit(row)?.index(), digit(column)?.index())?;
    if matches!(digits, b"." | b"0") {
        return Some((cell, DigitSet::EMPTY));
    }
    let set: DigitSet = digits.iter().map(digit).collect::<Option<_>>()?;
    (!set.is_empty() && set.len() == digits.len()).then_some((cell, set))
}
