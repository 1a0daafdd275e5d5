//! What a player has written on a puzzle: lists such as `r1c6=8 r3c6-9`, grids and pencil marks.

use ninefold::{Candidates, Cell, CellSet, Digit, DigitSet, GivenError, Marking, Position};

use super::error::{ErrorKind, Result};
use crate::Board;

/// What may follow the name of a cell.
const SIGNS: [char; 5] = ['=', ':', '/', '-', '<'];

/// The most bytes of an unreadable item that a message repeats.
const LONGEST_SHOWN: usize = 60;

/// What a player has written, in the order given, so that a later item can undo an earlier one.
#[derive(Debug, Default)]
pub struct Entries {
    items: Vec<Item>,
    /// Every cell's pencil marks, which come before the items.
    pub(super) marks: Option<Candidates>,
    /// What the marks mean.
    pub marking: Marking,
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

    /// Advice for whoever wrote an entry that cannot be read.
    pub const HOW_TO_WRITE: &str = "write r4c7=5 for a 5 in row 4, column 7, r4c7=25 for pencil marks, \
                            r4c7/2 or 'r4c7=(2)' for a lone mark, r4c7-9 to remove a candidate, \
                            or r4c7=. for nothing";

    /// Whether nothing at all was written.
    pub fn is_empty(&self) -> bool {
        self.items.is_empty() && self.marks.is_none()
    }

    /// Adds a list such as `r1c3=4, r5c5=25, r3c6-9`.
    pub fn add_list(&mut self, text: &str) -> Result<()> {
        for word in text.split([';', ' ', '\t', '\r', '\n']) {
            let mut rest = word.trim_matches(',');
            while !rest.is_empty() {
                // A comma before the sign joins cells, and one after it ends the item.
                let sign = rest.find(SIGNS).unwrap_or(rest.len());
                let end = rest[sign..].find(',').map_or(rest.len(), |comma| sign + comma);
                let item = &rest[..end];
                let shown = &item[..item.floor_char_boundary(LONGEST_SHOWN)];
                let unreadable = || format!("cannot read {shown:?}; {}", Self::HOW_TO_WRITE);
                let items = parse_item(item).ok_or_else(|| ErrorKind::Option.because(unreadable()));
                self.items.extend(items?);
                rest = rest[end..].trim_start_matches(',');
            }
        }
        Ok(())
    }

    /// Adds every filled cell of a board, which messages call `name`.
    pub fn add_grid(&mut self, board: &Board, name: &str) {
        let grid = saved_position(*board).grid();
        self.items.extend(grid.digits().map(|(cell, digit)| Item {
            cell,
            digits: digit.into(),
            action: Action::Copy(name.into()),
        }));
    }

    /// Writes it all on a board. A Sukaku has no room for it.
    pub fn onto_board(&self, board: Board) -> Result<Board> {
        match board {
            Board::Position(position) => self.onto(position).map(Board::from),
            _ if self.is_empty() => Ok(board),
            _ => Err(ErrorKind::Option
                .because("this puzzle is set in pencil marks; `hint` checks entries on it")),
        }
    }

    /// The same for a board that is to be saved. Files keep a removed candidate as the one that is
    /// missing from full pencil marks.
    pub fn onto_saved_board(&self, board: Board) -> Result<Board> {
        if self.is_empty() {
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
        position.marks = self.marks.or(position.marks);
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
            let others: CellSet =
                others.iter().map(|(it, _)| it.cell).filter(|&cell| cell != item.cell).collect();
            let others: String = others.iter().map(|cell| format!(" {cell}")).collect();
            let also = if others.is_empty() { "" } else { "; they also disagree at" };
            return Err(ErrorKind::Option.because(item.disagreement(error) + also + &others));
        }
        if position.marks.is_some() {
            position.marking = self.marking;
        }
        Ok(position)
    }
}

/// The puzzle with whatever work was saved with it.
pub(super) fn saved_position(board: Board) -> Position {
    if let Board::Position(position) = board { position } else { board.givens().into() }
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
