//! A list that is one grid: 81 cells, or nine rows that are lists or strings.

use std::borrow::Cow;

use ninefold::{Candidates, Cell, CellSet, Grid, Position};

use super::document::Document;
use super::node::{Node, Value};
use crate::Board;
use crate::read::{Cause, Fault, Shape, cell, characters, grid::row};

/// The text of each cell of a row, with the place to show for it.
type Cells<'n, 'a> = Vec<(Cow<'n, str>, &'a str)>;

/// The grid, if a list is meant as one.
pub fn grid<'a>(list: &Node<'a>, document: &Document) -> Option<Result<Grid, Fault<'a>>> {
    let items = &list.children[..];
    let rows: Vec<(&Node<'a>, Option<Cells<'_, 'a>>)> = if items.len() > 30 && are_cells(items) {
        // Cells written as nine lines are held to those lines.
        let lines = items.chunk_by(|a, b| document.line(a.source) == document.line(b.source));
        let lines: Vec<_> = lines.take(10).collect();
        let whole = lines.iter().filter(|line| line.len() == 9).count();
        match items.len() {
            _ if lines.len() == 9 && whole >= 7 && lines[8].len() > 1 => {}
            81 => return Some(read(cells(items))),
            found => return Some(Err((list.head(), Cause::cell_count(found)))),
        }
        lines.into_iter().map(|line| (&line[0], Some(cells(line)))).collect()
    } else {
        let is_rule =
            |it: &Node<'_>| it.scalar().is_some_and(|it| it.len() > 6 && row::is_rule(&it));
        items.iter().filter(|item| !is_rule(item)).map(|item| (item, as_row(item))).collect()
    };
    let (side, widths) = (rows.len(), rows.iter().map(|(_, row)| row.as_ref().map_or(0, Vec::len)));
    let are_most =
        |test: &dyn Fn(&usize) -> bool| widths.clone().filter(test).count() * 2 > side.max(2);
    Some(Err(match widths.clone().enumerate().find(|&(_, width)| width != 9) {
        _ if !are_most(&|&width| width >= 4) => return None,
        _ if Cause::is_other_size(side) && are_most(&|&it| it == side) => {
            (list.head(), Cause::Size(side))
        }
        _ if side != 9 => (list.head(), Cause::RowCount(side)),
        Some((row, 0)) => (rows[row].0.head(), Cause::Expected("a row of nine cells")),
        Some((row, found)) => (rows[row].0.head(), Cause::RowLength { row, found }),
        None => return Some(read(rows.into_iter().filter_map(|(_, row)| row).flatten().collect())),
    }))
}

/// Whether the items are mostly cells, of a grid of any size.
pub fn are_cells(items: &[Node<'_>]) -> bool {
    let is_cell = |text: Cow<'_, str>| text.len() <= 2 || cell::field(&text).is_some();
    items.iter().filter(|item| item.scalar().is_some_and(is_cell)).count() * 2 > items.len()
}

/// A game with 81 cells of marks, each a string such as `"124"` or a list such as `[1, 2, 4]`.
pub fn with_marks<'a>(mut game: Position, items: &[Node<'a>]) -> Result<Board, Fault<'a>> {
    let marks = game.marks.insert(Candidates::EMPTY);
    for (cell, item) in Cell::all().zip(items) {
        let digits = || cells(&item.children).into_iter().map(|it| it.0.into_owned()).collect();
        let stray = || cell::stray_marks(cell, item.source);
        marks[cell] = cell::marks(&item.scalar().unwrap_or_else(digits)).ok_or_else(stray)?;
    }
    Ok(game.tidied().into())
}

/// The cells that are true, if a node is a mask: 81 flags, with more ones than a puzzle has.
pub fn mask(node: &Node<'_>) -> Option<CellSet> {
    let has_digit = |text: &str| text.contains(|mark| matches!(mark, '2'..='9'));
    let text =
        Some(node.source).filter(|it| it.len() > 80 && !has_digit(it) && node.name != "puzzle")?;
    let mut flags = text.to_lowercase().replace("true", "1").replace("false", "0");
    flags.retain(|mark| !mark.is_whitespace() && !"[]{}(),\"'".contains(mark));
    let ones: CellSet =
        Cell::all().zip(flags.chars()).filter(|it| it.1 == '1').map(|it| it.0).collect();
    (flags.len() == 81 && flags.matches(['0', '1']).count() == 81 && ones.len() > 9).then_some(ones)
}

/// Whether a node is a mask that could say that only some of a board's digits are givens.
pub fn hides_givens(node: &Node<'_>, board: &Grid) -> bool {
    let is_part = |cells: CellSet| cells.is_subset(board.filled()) && cells != board.filled();
    let could_be_givens = |cells: CellSet| cells.len() >= Grid::FEWEST_CLUES && is_part(cells);
    mask(node).is_some_and(|mask| could_be_givens(mask) || could_be_givens(!mask))
}

fn cells<'n, 'a>(items: &'n [Node<'a>]) -> Cells<'n, 'a> {
    items.iter().map(|item| (item.scalar().unwrap_or(item.head().into()), item.head())).collect()
}

/// The cells, if this could be a row: a list of cells, or a string of them.
fn as_row<'n, 'a>(item: &'n Node<'a>) -> Option<Cells<'n, 'a>> {
    let own = |cell: &str| (cell.to_owned().into(), item.source);
    match (item.scalar(), &item.children[..]) {
        (None, [only]) if only.source.len() > 8 => as_row(only),
        (None, items) => (item.value == Value::List && are_cells(items)).then(|| cells(items)),
        (Some(text), _) if text.len() < 4 || matches!(row::shape(&text), Shape::Words) => None,
        (Some(text), _) if text.len() == 9 && text.contains(' ') => {
            Some(characters(&text).map(own).collect())
        }
        (Some(text), _) => Some(row::cells(row::content(&text)).into_iter().map(own).collect()),
    }
}

fn read<'a>(cells: Cells<'_, 'a>) -> Result<Grid, Fault<'a>> {
    let grid = cell::grid(cells.iter().map(|(text, _)| &**text));
    grid.map_err(|stray| (cells[stray.0.index()].1, cell::stray(stray).1))
}
