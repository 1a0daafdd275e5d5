//! Rows, and the empty lines and rules between them.

use derive_more::{Add, AddAssign};

use super::row;
use crate::read::{Line, RowKind, cell};

/// What lies between two rows. The wider it is, the more surely it parts two grids.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Add, AddAssign)]
pub struct Gap {
    pub lines: u64,
    pub blanks: u64,
}

impl Gap {
    pub const NONE: Self = Self { lines: 0, blanks: 0 };
    pub const RULE: Self = Self { lines: 1, blanks: 0 };
    pub const BLANK: Self = Self { lines: 1, blanks: 1 };

    pub fn has_rule(self) -> bool {
        self.lines > self.blanks
    }
}

/// A row and the gap above it.
#[derive(Clone)]
pub struct Row {
    pub line: Line,
    pub kind: RowKind,
    pub gap: Gap,
}

impl Row {
    pub fn is_empty(&self) -> bool {
        matches!(self.kind, RowKind::Empty | RowKind::Filler(_))
    }

    pub fn is_caption(&self) -> bool {
        matches!(self.kind, RowKind::Labels | RowKind::Number)
    }
}

/// Whether nine rows are spaced as one grid is: evenly, or in three bands. Rules may be anywhere
/// that a band or a Markdown header ends.
pub fn is_regular(rows: [&Row; 9]) -> bool {
    let gaps = rows.map(|row| row.gap);
    [4, 5, 7, 8].iter().all(|&row| gaps[row] == gaps[2])
        && (gaps[1] == gaps[2] || gaps[1].blanks == 0)
        && (gaps[3] == gaps[6] || gaps[3].max(gaps[6]) == Gap::RULE)
}

/// The nine rows from this one, if they are so spaced.
pub fn regular_at(rows: &[Row], at: usize) -> Option<[&Row; 9]> {
    Some(rows[at..].first_chunk()?.each_ref()).filter(|&nine| is_regular(nine))
}

/// Whether a row is written twice running, and so may have pushed an empty one out.
pub fn has_repeat<'a>(rows: impl IntoIterator<Item = &'a Row, IntoIter: Clone>) -> bool {
    let rows = rows.into_iter();
    rows.clone()
        .zip(rows.skip(1))
        .any(|(row, next)| !row.is_empty() && row.line.text == next.line.text)
}

/// The widest gap between these rows.
pub fn widest(rows: &[Row]) -> Gap {
    rows.iter().skip(1).map(|row| row.gap).max().unwrap_or_default()
}

/// The rows, parted at their widest gaps.
pub fn pieces(rows: &[Row]) -> impl Iterator<Item = &[Row]> {
    let widest = widest(rows);
    rows.chunk_by(move |_, next| next.gap < widest || widest == Gap::NONE)
}

/// The rows, once their neighbours have told what they can about the doubtful ones. Each that is no
/// row widens the gap that it stood in.
pub fn settled(rows: &[Row]) -> Vec<Row> {
    let (mut rows, is_one_grid) = (rows.to_vec(), rows.len() == 9);
    // No grid has three captions running, or nine rules. They are its rows.
    for run in rows.chunk_by_mut(|row, next| row.kind == next.kind && next.gap == Gap::NONE) {
        let is_filler = matches!(run[0].kind, RowKind::Filler(_));
        if run[0].is_caption() && run.len() >= 3 || is_filler && run.len() == 9 {
            run.iter_mut().for_each(|row| row.kind = RowKind::Cells);
        }
    }
    // A row of blanks is written with the grid's own blank.
    let solid = rows.iter().filter(|row| row.kind == RowKind::Cells).take(9);
    let cells: Vec<&str> = solid.flat_map(|it| row::cells(row::content(&it.line.text))).collect();
    let (mut gap, mut kept) = (Gap::NONE, Vec::new());
    for row in &rows {
        gap += row.gap;
        match row.kind {
            RowKind::Filler(mark) if !cells.iter().any(|it| it.starts_with(mark)) => {
                gap += Gap::RULE
            }
            RowKind::Empty if !is_one_grid && cell::are_blanks_written(&cells) => gap += Gap::BLANK,
            _ => kept.push(Row { gap: std::mem::take(&mut gap), ..row.clone() }),
        }
    }
    kept
}
