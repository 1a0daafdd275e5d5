//! A game on one line, as in HoDoKu's library: `:0000:x:grid:removed candidates::`.

use ninefold::{Candidates, Cell, Position};

/// A position as one line that every reader of puzzles takes whole, entries and marks included.
///
/// An entry follows a `+`. Marks are kept as the candidates that they leave out, each written as its
/// digit, row and column, so they come back as full pencil marks.
pub fn position_line(position: &Position) -> String {
    let grid = position.grid();
    let (allowed, mut cells, mut removed) =
        (Candidates::allowed_by(&grid), String::new(), Vec::new());
    for cell in Cell::all() {
        if grid.get(cell) != position.givens.get(cell) {
            cells.push('+');
        }
        cells.push(grid.get(cell).map_or('.', char::from));
        let marks = position.marks.map(|marks| marks[cell]).filter(|marks| !marks.is_empty());
        if let (None, Some(marks)) = (grid.get(cell), marks) {
            let (row, column) = (cell.row() + 1, cell.column() + 1);
            removed.extend((allowed[cell] - marks).iter().map(|it| format!("{it}{row}{column}")));
        }
    }
    format!(":0000:x:{cells}:{}::", removed.join(" "))
}
