//! What a player has written on a paper puzzle, as they type it on the command line.

use std::{ffi::OsString, path::Path};

use anyhow::{Context, Result, anyhow, bail, ensure};
use ninefold::{Candidates, Cell, Digit, DigitSet, GivenError, Marking, Position};
use ninefold_formats::{Board, Reader, read_one, variant::parse};

use crate::runner::{Input, InputArgs, cannot_read, one_of};

const HOW_TO_WRITE: &str = "write r4c7=5 for a 5 in row 4, column 7, r4c7=25 for pencil marks, \
                            r4c7/2 or 'r4c7=(2)' for a lone mark, r4c7-9 to remove a candidate, \
                            or r4c7=. for nothing";

/// What may follow the name of a cell.
const SIGNS: [char; 5] = ['=', ':', '/', '-', '<'];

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
        let (entries, input) = self.written.split(input)?;
        Ok((Entries { marking: self.marks, ..entries }, input))
    }
}

impl WrittenArgs {
    /// Splits the arguments into what the player has written and where the puzzle is.
    pub fn split(&self, input: &InputArgs) -> Result<(Entries, InputArgs)> {
        let mut entries = Entries::default();
        let mut also_read = Vec::new();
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
        let input = InputArgs { inputs, also_read, ..input.clone() };
        if !entries.items.is_empty() {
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

/// What a player has written, in the order given, so that a later item can undo an earlier one.
#[derive(Debug, Default)]
pub struct Entries {
    items: Vec<Item>,
    marking: Marking,
}

#[derive(Debug)]
struct Item {
    cell: Cell,
    digits: DigitSet,
    action: Action,
}

#[derive(Clone, Debug, PartialEq)]
enum Action {
    /// One digit is an entry, several are pencil marks, and none rubs out.
    Write,
    /// The same, from the grid of this name.
    Copy(String),
    /// The digits are pencil marks, even if there is only one.
    Mark,
    /// The digits are candidates no more.
    Remove,
}

impl Entries {
    /// Why they cannot go on a puzzle of another size or with more rules.
    pub const ONLY_CLASSIC: &str = "entries and pencil marks are for classic 9×9 puzzles";

    /// Whether nothing at all was written.
    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    /// Adds a list such as `r1c3=4, r5c5=25, r3c6-9`.
    fn add_list(&mut self, text: &str) -> Result<()> {
        for word in text.split([';', ' ', '\t', '\r', '\n']) {
            let mut rest = word.trim_matches(',');
            while !rest.is_empty() {
                // A comma before the sign joins cells, and one after it ends the item.
                let sign = rest.find(SIGNS).unwrap_or(rest.len());
                let end = rest[sign..].find(',').map_or(rest.len(), |comma| sign + comma);
                let item = &rest[..end];
                let unreadable = || format!("cannot read {item:?}; {HOW_TO_WRITE}");
                self.items.extend(parse_item(item).with_context(unreadable)?);
                rest = rest[end..].trim_start_matches(',');
            }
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
        let name = if let Input::File(_) = input { name } else { "your grid".into() };
        self.items.extend(grid.digits().map(|(cell, digit)| Item {
            cell,
            digits: digit.into(),
            action: Action::Copy(name.clone()),
        }));
        Ok(())
    }

    /// Writes it all on a board. A Sukaku has no room for it.
    pub fn onto_board(&self, board: Board) -> Result<Board> {
        match board {
            Board::Position(position) => self.onto(position).map(Board::from),
            _ if self.items.is_empty() => Ok(board),
            _ => bail!("this puzzle is set in pencil marks; `ninefold hint` checks entries on it"),
        }
    }

    /// The same for a board that is to be saved. Files keep a removed candidate as the one that is
    /// missing from full pencil marks.
    pub fn onto_saved_board(&self, board: Board) -> Result<Board> {
        if self.items.is_empty() {
            return Ok(board);
        }
        let board = self.onto_board(board)?;
        let Board::Position(mut position) = board else { return Ok(board) };
        if position.marks.is_none() && self.items.iter().any(|it| it.action == Action::Remove) {
            position.pencil_in();
        }
        position.marking = Marking::Auto;
        Ok(position.tidied().into())
    }

    /// Writes it all on a position. A given may be repeated, but not changed.
    pub fn onto(&self, mut position: Position) -> Result<Position> {
        let mut refused = Vec::new();
        for item in &self.items {
            let result = match item.action {
                Action::Write | Action::Copy(_) => position.write(item.cell, item.digits),
                Action::Mark => position.write(item.cell, DigitSet::EMPTY).map(|()| {
                    position.marks.get_or_insert(Candidates::EMPTY)[item.cell] = item.digits;
                }),
                Action::Remove => position.rule_out(item.cell, item.digits),
            };
            refused.extend(result.err().map(|error| (item, error)));
        }
        if let [(item, error), others @ ..] = refused.as_slice() {
            let others: String = others.iter().map(|(it, _)| format!(" {}", it.cell)).collect();
            let also = if others.is_empty() { "" } else { "; they also disagree at" };
            bail!("{}{also}{others}", item.disagreement(error));
        }
        if position.marks.is_some() {
            position.marking = self.marking;
        }
        Ok(position)
    }
}

impl Item {
    /// Either side may hold the slip, so neither is blamed.
    fn disagreement(&self, GivenError { cell, given, .. }: &GivenError) -> String {
        let digits: String = self.digits.iter().map(char::from).collect();
        let yours = match &self.action {
            Action::Copy(name) => format!("{name} has {digits} there"),
            Action::Mark => format!("you pencilled in {digits}"),
            Action::Remove => format!("you removed the {given}"),
            Action::Write if digits.is_empty() => "you rubbed it out".into(),
            Action::Write => format!("you wrote {digits}"),
        };
        let sides = match self.action {
            Action::Copy(_) => "the two grids",
            _ => "the puzzle and your entries",
        };
        format!("{sides} disagree at {cell}: in the puzzle {cell} is given as {given}, but {yours}")
    }
}

/// Reads what is said of one cell. A removal may be of several, as in a chain's result: `r1c8,r89c9<>2`.
fn parse_item(item: &str) -> Option<Vec<Item>> {
    let item = item.to_ascii_lowercase();
    let (names, rest) = item.split_at(item.find(SIGNS)?);
    let (action, written) = match rest.as_bytes() {
        b"=." | b"=0" | b":." | b":0" => (Action::Write, None),
        [b'/', written @ ..]
        | [b'=' | b':', b'(', written @ .., b')']
        | [b'=' | b':', b'[', written @ .., b']']
        | [b'=' | b':', b'{', written @ .., b'}'] => (Action::Mark, Some(written)),
        [b'=' | b':', written @ ..] => (Action::Write, Some(written)),
        // The second is how HoDoKu and the forums write it.
        [b'-', written @ ..] | [b'<', b'>', written @ ..] => (Action::Remove, Some(written)),
        _ => return None,
    };
    let digits = written.map_or(Some(DigitSet::EMPTY), parse_digits)?;
    let mut items = Vec::new();
    for name in names.split(',') {
        let (rows, columns) = name.strip_prefix('r')?.split_once('c')?;
        for row in parse_digits(rows.as_bytes())? {
            for column in parse_digits(columns.as_bytes())? {
                let cell = Cell::at(row.index(), column.index())?;
                items.push(Item { cell, digits, action: action.clone() });
            }
        }
    }
    (items.len() == 1 || action == Action::Remove).then_some(items)
}

/// One or more digits, all different.
fn parse_digits(written: &[u8]) -> Option<DigitSet> {
    let digits: DigitSet =
        written.iter().map(|&byte| Digit::from_char(byte.into())).collect::<Option<_>>()?;
    (!digits.is_empty() && digits.len() == written.len()).then_some(digits)
}
