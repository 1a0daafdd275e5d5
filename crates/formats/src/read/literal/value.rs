//! What a closed bracket amounts to: a grid, a collection of puzzles, or something else.

use std::{ops::Range, sync::Arc};

use ninefold::{Candidates, Cell};

use crate::{
    Board,
    read::{Cause, Found, Invalid, Line, cell, grid::row, line, marks, names},
};

/// The cells of a row, each with the line that it is on.
type Row<'a> = Vec<(&'a Line, &'a str)>;

/// A token's place.
pub(super) struct Spot {
    pub line: Arc<Line>,
    pub span: Range<usize>,
}

impl Spot {
    pub fn text(&self) -> &str {
        &self.line.text[self.span.clone()]
    }

    pub fn invalid(&self, cause: Cause) -> Invalid {
        self.line.invalid_at(self.text(), cause)
    }
}

pub(super) struct Item {
    pub key: Option<String>,
    /// The scalar itself, or the opening bracket.
    pub spot: Spot,
    pub value: Value,
}

pub(super) enum Value {
    Word,
    Text,
    /// A list with no puzzle in it, such as a row.
    List(Vec<Item>),
    /// An object with no puzzle in it.
    Object,
    /// Puzzles, sound or damaged. There are none if they were handed over already.
    Puzzles(Vec<Found>),
}

/// Whether a key holds something that goes with a puzzle, and is never one itself.
pub(super) fn is_aside(key: &str) -> bool {
    names::is_solution(key) || names::same(key, "entries") || names::same(key, "marks")
}

impl Item {
    pub fn scalar(spot: Spot, is_quoted: bool) -> Self {
        let mut item =
            Self { key: None, spot, value: if is_quoted { Value::Text } else { Value::Word } };
        if item.spot.span.len() > 5 {
            let text = item.spot.text();
            let unescaped = text.contains('\\').then(|| unescape(text));
            let content = unescaped.as_deref().unwrap_or(text);
            if line::is_meant_as_puzzle(content) {
                item.value = Value::Puzzles(vec![item.found(line::read_field(
                    &item.spot.line,
                    text,
                    content,
                ))]);
            }
        }
        item
    }

    pub fn is_empty_list(&self) -> bool {
        matches!(&self.value, Value::List(items) if items.is_empty())
    }

    /// The records of an item in a collection, where one that is no puzzle is damage. Lists in
    /// other brackets than `[]` may be code, and a tuple may have words in it.
    pub fn into_member(self, is_strict: bool, is_tuple: bool) -> Vec<Found> {
        let text = cell::unquote(self.spot.text());
        let is_damage = match self.value {
            Value::Puzzles(found) => return found,
            Value::Word => cell::is_null(text) && !is_tuple,
            Value::Text => !is_tuple || text.len() > 9 && cell::count(text) == text.len(),
            Value::List(_) | Value::Object => !is_tuple,
        };
        if is_strict && is_damage { vec![self.damage()] } else { Vec::new() }
    }

    /// The records of a literal that stands alone. Small ones, such as the sizes in a declaration,
    /// are not meant as puzzles.
    pub fn into_outermost(self, column: Option<&str>) -> Vec<Found> {
        match self.value {
            Value::Puzzles(found) => found,
            Value::Object => {
                let cause = column.map_or(Cause::Missing, |name| Cause::NoSuchColumn(name.into()));
                vec![self.spot.invalid(cause).into()]
            }
            Value::List(ref items) if items.len() > 3 && are_cells(items) => vec![self.damage()],
            _ => Vec::new(),
        }
    }

    fn found(&self, board: Result<Board, Invalid>) -> Found {
        Found::new(self.spot.line.number, board)
    }

    /// Why an item that should be a puzzle is none.
    fn damage(&self) -> Found {
        let (line, text) = (&self.spot.line, self.spot.text());
        self.found(match &self.value {
            Value::Word | Value::Text => line::read_field(line, text, text),
            Value::List(items) if are_cells(items) => {
                Err(self.spot.invalid(Cause::cell_count(items.len())))
            }
            Value::List(items) if !items.is_empty() => Err(self.spot.invalid(Cause::NotAPuzzle)),
            _ => Err(self.spot.invalid(Cause::Missing)),
        })
    }

    fn is_scalar(&self) -> bool {
        matches!(self.value, Value::Word | Value::Text)
    }

    fn cell(&self) -> (&Line, &str) {
        (&self.spot.line, self.spot.text())
    }

    /// The cells, if this could be a row: a list of cells, or a string of them.
    fn row(&self) -> Option<Row<'_>> {
        let text = cell::unquote(self.spot.text());
        match &self.value {
            Value::List(items) => are_cells(items).then(|| items.iter().map(Self::cell).collect()),
            _ if self.is_scalar() && text.len() >= 4 && row::shape(text) != row::Shape::Title => {
                let is_spaced = text.contains(' ') && self.spot.span.len() == 11;
                let cells = match is_spaced {
                    true => {
                        crate::read::text::characters(self.spot.text()).skip(1).take(9).collect()
                    }
                    false => row::cells(row::content(text)),
                };
                Some(cells.into_iter().map(|text| (&*self.spot.line, text)).collect())
            }
            _ => None,
        }
    }
}

fn unescape(string: &str) -> String {
    let text = serde_json::from_str(string).unwrap_or_else(|_| string.replace("\\n", "\n"));
    Line::new(0, text.as_bytes()).text
}

/// Whether the items are mostly cells, of a grid of any size.
fn are_cells(items: &[Item]) -> bool {
    let is_cell = |item: &&Item| {
        let text = cell::unquote(item.spot.text());
        item.is_scalar() && (cell::field(text).is_some() || text.len() <= 2)
    };
    items.iter().filter(is_cell).count() * 2 > items.len()
}

/// The item that a bracket and its contents come to.
pub(super) fn reduce(
    mut bracket: Item,
    mut items: Vec<Item>,
    has_streamed: bool,
    column: Option<&str>,
) -> Item {
    let is_marks = bracket.key.as_deref().is_some_and(|key| names::same(key, "marks"));
    // `Some(5)`, `list("53..7....")` and `np.array([…])` stand for what is in them.
    if let [only] = &items[..]
        && only.key.is_none()
        && (bracket.spot.text() == "(" || !only.is_scalar() || only.spot.span.len() > 8)
    {
        return Item { key: bracket.key, ..items.remove(0) };
    }
    let has_puzzles = items.iter().any(|item| matches!(item.value, Value::Puzzles(_)));
    bracket.value = if items.iter().any(|item| item.key.is_some()) {
        object(items, has_streamed, column)
    } else if has_streamed || has_puzzles {
        let is_strict = bracket.spot.text() == "[";
        let is_tuple = bracket.key.is_none();
        Value::Puzzles(
            items.into_iter().flat_map(|item| item.into_member(is_strict, is_tuple)).collect(),
        )
    } else if let Some(board) = grid(&bracket, &items).filter(|_| !is_marks) {
        Value::Puzzles(vec![bracket.found(board)])
    } else {
        Value::List(items)
    };
    bracket
}

/// The grid, if the items are meant as one: 81 cells, or nine rows.
fn grid(bracket: &Item, items: &[Item]) -> Option<Result<Board, Invalid>> {
    let rows: Vec<(&Item, Option<Row<'_>>)> = if items.len() > 30 && are_cells(items) {
        // Cells written as nine lines are held to those lines.
        let lines = items.chunk_by(|a, b| a.spot.line.number == b.spot.line.number);
        if lines.clone().count() != 9
            || lines.clone().filter(|line| line.len() == 9).count() < 7
            || lines.clone().last()?.len() == 1
        {
            return Some(match items.len() {
                81 => cell::grid(items.iter().map(Item::cell)).map(Board::from),
                found => Err(bracket.spot.invalid(Cause::cell_count(found))),
            });
        }
        lines.map(|line| (&line[0], Some(line.iter().map(Item::cell).collect()))).collect()
    } else {
        let is_rule = |item: &Item| {
            item.is_scalar()
                && item.spot.span.len() > 8
                && row::shape(item.spot.text()) == row::Shape::Rule
        };
        items.iter().filter(|item| !is_rule(item)).map(|item| (item, item.row())).collect()
    };
    let width = |row: &Option<Vec<_>>| row.as_ref().map_or(0, Vec::len);
    let long_rows = rows.iter().filter(|(_, row)| width(row) >= 4).count();
    if long_rows < 2 || long_rows * 2 <= rows.len() {
        return None;
    }
    let side = rows.len();
    if side != 9 {
        let is_square = rows.iter().filter(|(_, row)| width(row) == side).count() * 2 > side;
        let cause = if is_square && Cause::is_other_size(side) {
            Cause::Size(side)
        } else {
            Cause::RowCount(side)
        };
        return Some(Err(bracket.spot.invalid(cause)));
    }
    let mut cells = Vec::with_capacity(81);
    for (index, (item, row)) in rows.into_iter().enumerate() {
        let cause = match row {
            Some(row) if row.len() == 9 => {
                cells.extend(row);
                continue;
            }
            None if !item.is_empty_list() => Cause::Expected("a row of nine cells"),
            row => Cause::RowLength { row: index, found: width(&row) },
        };
        return Some(Err(item.spot.invalid(cause)));
    }
    Some(cell::grid(cells.into_iter()).map(Board::from))
}

/// The puzzles in an object, or in a block of code with assignments.
fn object(items: Vec<Item>, has_streamed: bool, column: Option<&str>) -> Value {
    let key = |item: &Item| item.key.clone().unwrap_or_default();
    let is_data = items.iter().any(|item| key(item).starts_with(['"', '\'']));
    let has_puzzles = |item: &Item| matches!(item.value, Value::Puzzles(_));
    let rank = |item: &Item| match column {
        Some(column) => 2 * usize::from(names::same(&key(item), column)),
        None => names::puzzle_rank(&key(item)),
    };
    let is_meant = |item: &Item| match column {
        Some(_) => has_puzzles(item) && !matches!(item.spot.text().as_bytes(), [b'"' | b'\'', ..]),
        None => has_puzzles(item) && !is_aside(&key(item)),
    };

    // A key named like a puzzle wins. If it holds none, it is an id only if another key does.
    let has_other = column.is_none() && items.iter().any(is_meant);
    let named = (0..items.len()).rev().filter(|&index| {
        let item = &items[index];
        rank(item) > 1 && (has_puzzles(item) || is_data && !has_other)
    });
    let best = named.max_by_key(|&index| rank(&items[index]));
    let is_chosen = |index: usize| best.map_or(is_meant(&items[index]), |best| best == index);
    let chosen: Vec<bool> = (0..items.len()).map(is_chosen).collect();
    if !chosen.contains(&true) && !has_streamed {
        return if is_data { Value::Object } else { Value::List(Vec::new()) };
    }

    let (mut found, mut asides) = (Vec::new(), Vec::new());
    for (item, is_chosen) in items.into_iter().zip(chosen) {
        match item.value {
            Value::Puzzles(puzzles) if is_chosen => found.extend(puzzles),
            _ if is_chosen => found.push(item.damage()),
            _ => asides.push(item),
        }
    }
    if let [found] = &mut found[..] {
        asides.iter().for_each(|item| attach(found, &key(item), item));
    }
    Value::Puzzles(found)
}

/// Adds what another key of its object says about a puzzle.
fn attach(found: &mut Found, key: &str, item: &Item) {
    let grid = match &item.value {
        Value::Puzzles(puzzles) => puzzles.first().map(|it| it.board.clone().map(|it| it.givens())),
        _ => None,
    };
    if names::is_solution(key) {
        found.solution = found.solution.take().or(grid);
    } else if let Ok(Board::Position(mut position)) = found.board {
        let result = match (grid, &item.value) {
            (Some(grid), _) if names::same(key, "entries") => grid.map(|it| position.entries = it),
            (_, Value::List(cells)) if names::same(key, "marks") && cells.len() == 81 => {
                pencil_marks(cells).map(|marks| position.marks = Some(marks))
            }
            _ => return,
        };
        found.board = result.map(|()| marks::tidy(position).into());
    }
}

/// Reads 81 cells of marks, each a string such as `"124"` or a list such as `[1, 2, 4]`.
fn pencil_marks(cells: &[Item]) -> Result<Candidates, Invalid> {
    let mut marks = Candidates::EMPTY;
    for (cell, item) in Cell::all().zip(cells) {
        let digits = if let Value::List(digits) = &item.value {
            &digits[..]
        } else {
            std::slice::from_ref(item)
        };
        for digit in digits {
            let text = cell::unquote(digit.spot.text());
            let stray = || digit.spot.invalid(Cause::Marks { cell, found: text.into() });
            marks[cell] |= cell::marks(text).ok_or_else(stray)?;
        }
    }
    Ok(marks)
}
