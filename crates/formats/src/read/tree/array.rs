//! A list that is one grid: 81 cells, or nine rows that are lists or strings.

use std::borrow::Cow;

use ninefold::{Candidates, Cell, CellSet, Grid};

use super::document::Document;
use super::node::{Node, Value};
use crate::read::grid::row::{self, Outline};
use crate::read::{Cause, Fault, cell, characters};

/// The text of each cell of a row, with the place to show for it.
type Row<'n, 'a> = Vec<(Cow<'n, str>, &'a str)>;

/// The grid, if a list is meant as one.
pub fn grid<'a>(list: &Node<'a>, document: &Document) -> Option<Result<Grid, Fault<'a>>> {
    let items = list.children();
    let rows: Vec<(&Node<'a>, Option<Row<'_, 'a>>)> = if items.len() > 30 && are_cells(items) {
        // Cells written as nine lines are held to those lines.
        let lines = items.chunk_by(|a, b| document.line(a.source) == document.line(b.source));
        let lines: Vec<_> = if items.len() > 120 { Vec::new() } else { lines.collect() };
        let whole = lines.iter().filter(|line| line.len() == 9).count();
        if lines.len() != 9 || whole < 7 || lines[8].len() == 1 {
            return Some(match items.len() {
                81 => read(cells(items)),
                found => Err((list.head(), Cause::cell_count(found))),
            });
        }
        lines.into_iter().map(|line| (&line[0], Some(cells(line)))).collect()
    } else {
        let is_rule =
            |item: &Node<'_>| item.scalar().is_some_and(|it| it.len() > 6 && row::is_rule(&it));
        items.iter().filter(|item| !is_rule(item)).map(|item| (item, as_row(item))).collect()
    };
    let width = |row: &Option<Vec<_>>| row.as_ref().map_or(0, Vec::len);
    let (side, long_rows) = (rows.len(), rows.iter().filter(|(_, row)| width(row) >= 4).count());
    if long_rows < 2 || long_rows * 2 <= side {
        return None;
    }
    if side != 9 {
        let is_square = rows.iter().filter(|(_, row)| width(row) == side).count() * 2 > side;
        let is_other_size = is_square && Cause::is_other_size(side);
        return Some(Err((
            list.head(),
            if is_other_size { Cause::Size(side) } else { Cause::RowCount(side) },
        )));
    }
    let mut all = Vec::with_capacity(81);
    for (index, (item, row)) in rows.into_iter().enumerate() {
        let is_empty = matches!(&item.value, Value::List(cells) if cells.is_empty());
        let cause = match row {
            Some(row) if row.len() == 9 => {
                all.extend(row);
                continue;
            }
            None if !is_empty => Cause::Expected("a row of nine cells"),
            row => Cause::RowLength { row: index, found: width(&row) },
        };
        return Some(Err((item.head(), cause)));
    }
    Some(read(all))
}

/// Whether the items are mostly cells, of a grid of any size.
pub fn are_cells(items: &[Node<'_>]) -> bool {
    let is_cell = |text: Cow<'_, str>| text.len() <= 2 || cell::field(&text).is_some();
    items.iter().filter(|item| item.scalar().is_some_and(is_cell)).count() * 2 > items.len()
}

/// Reads 81 cells of marks, each a string such as `"124"` or a list such as `[1, 2, 4]`.
pub fn pencil_marks<'a>(cells: &[Node<'a>]) -> Result<Candidates, Fault<'a>> {
    let mut marks = Candidates::EMPTY;
    for (cell, item) in Cell::all().zip(cells) {
        for digits in
            if item.scalar().is_some() { std::slice::from_ref(item) } else { item.children() }
        {
            let text = digits.scalar().unwrap_or("?".into());
            marks[cell] |=
                cell::marks(&text).ok_or_else(|| (digits.head(), Cause::marks(cell, &text)))?;
        }
    }
    Ok(marks)
}

/// The cells that are true, if a node is a mask: 81 flags, with more ones than a puzzle has.
pub fn mask(node: &Node<'_>) -> Option<CellSet> {
    fn flags(node: &Node<'_>, all: &mut Vec<bool>) -> Option<()> {
        match node.scalar().as_deref() {
            None if !node.is_object() && (1..=81).contains(&node.children().len()) => {
                node.children().iter().try_for_each(|it| flags(it, all))?
            }
            Some(word @ ("true" | "True" | "false" | "False")) => all.push(word.len() == 4),
            Some(bits) if bits.bytes().all(|bit| matches!(bit, b'0' | b'1')) => {
                all.extend(bits.bytes().map(|bit| bit == b'1'))
            }
            _ => return None,
        }
        Some(())
    }
    let mut all = Vec::new();
    flags(Some(node).filter(|node| node.source.len() > 80 && node.name() != "puzzle")?, &mut all)?;
    let set: CellSet = Cell::all().zip(&all).filter(|it| *it.1).map(|(cell, _)| cell).collect();
    (all.len() == 81 && set.len() > 9).then_some(set)
}

/// Whether a node is a mask that could say that only some of a board's digits are givens.
pub fn hides_givens(node: &Node<'_>, board: &Grid) -> bool {
    let is_part = |cells: CellSet| cells.is_subset(board.filled()) && cells != board.filled();
    let could_be_givens = |cells: CellSet| cells.len() >= Grid::FEWEST_CLUES && is_part(cells);
    mask(node).is_some_and(|mask| could_be_givens(mask) || could_be_givens(!mask))
}

fn cells<'n, 'a>(items: &'n [Node<'a>]) -> Row<'n, 'a> {
    items.iter().map(|item| (item.scalar().unwrap_or(item.head().into()), item.head())).collect()
}

/// The cells, if this could be a row: a list of cells, or a string of them.
fn as_row<'n, 'a>(item: &'n Node<'a>) -> Option<Row<'n, 'a>> {
    let Some(text) = item.scalar() else {
        return match item.children() {
            [only] if only.source.len() > 8 => as_row(only),
            items => {
                (matches!(item.value, Value::List(_)) && are_cells(items)).then(|| cells(items))
            }
        };
    };
    let cells = match text.len() {
        9 if text.contains(' ') => characters(&text).collect(),
        _ => row::cells(row::content(&text)),
    };
    let cells = cells.into_iter().map(|cell| (cell.to_owned().into(), item.source));
    (text.len() >= 4 && row::outline(&text) != Outline::Words).then(|| cells.collect())
}

fn read<'a>(cells: Row<'_, 'a>) -> Result<Grid, Fault<'a>> {
    let grid = cell::grid(cells.iter().map(|(text, _)| &**text));
    grid.map_err(|stray| (cells[stray.0.index()].1, cell::stray(stray).1))
}
