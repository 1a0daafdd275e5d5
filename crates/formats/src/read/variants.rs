//! Makes records of what the strict notations of [`crate::variant`] read.

use super::{Batch, Cause, Found, Invalid, Kept, Line, text::locate};
use crate::variant::{self, ParseError, Scanner, VariantBoard, Warning};

/// A puzzle's record, at the place of `at`. Unless it is classic, its board says that it is not.
pub fn found(at: Invalid, read: Result<VariantBoard, ParseError>) -> Found {
    let board = match &read {
        Ok(board) => board.as_classic().ok_or_else(|| Cause::NotClassic(board.difference())),
        Err(error) => Err(cause(error)),
    };
    let found = Found::new(at.line, board.map_err(|cause| Invalid { cause, ..at }));
    Found { variant: read.ok().map(Into::into), ..found }
}

/// A line with the cells of another size than the one given is likelier to be of that size than damaged.
fn cause(error: &ParseError) -> Cause {
    let size = error.cell_count().map(Cause::cell_count).filter(|it| matches!(it, Cause::Size(_)));
    size.unwrap_or_else(|| Cause::Notation(error.to_string()))
}

/// A puzzle that was made and not read.
impl From<VariantBoard> for Batch {
    fn from(board: VariantBoard) -> Self {
        let mut batch = Self::default();
        batch.push(found(Invalid::on_line(1, Cause::NotAPuzzle), Ok(board)));
        batch
    }
}

/// The record of a puzzle that starts on one line, and is damaged on another.
pub fn damage(first: &Line, line: &Line, error: &ParseError) -> Found {
    let invalid = locate(&line.written(), error.span(), cause(error));
    Found::new(first.number, Err(Invalid { line: line.number, ..invalid }))
}

/// A record of the lenient reader's, with its field read again if that is in a strict notation or
/// of another size, or else with the user's rules.
pub fn complete(record: Found, scanner: &Scanner<Line>, is_before_classic: bool) -> Found {
    let damage = record.board.as_ref().err();
    let in_field = || {
        let Some(Kept::Row(row, columns)) = &record.kept else { return None };
        let field = |at| String::from_utf8_lossy(row.get(at).unwrap_or_default());
        // A bare grid does not state the rule that another column names.
        let may_be_bare =
            damage.is_some_and(|it| !matches!(it.cause, Cause::Rule(_) | Cause::FieldCount { .. }));
        let (mut puzzle, solution) = (field(columns.puzzle.start), columns.solution.map(field));
        // ISS text in another column adds to the puzzle. But beside one that has rules of its own, it
        // may be a translation.
        let (is_strict, mut has_unread) = (variant::is_strict(&puzzle), false);
        let others = (0..row.len())
            .filter(|&at| at != columns.puzzle.start && !columns.answer.contains(&at))
            .map(field);
        for items in others.filter(|it| variant::is_iss(it.trim())) {
            if is_strict && variant::may_be_puzzle(&items) {
                has_unread = true;
            } else if is_strict || may_be_bare || damage.is_none() {
                puzzle = format!("{puzzle} {items}").into();
            }
        }
        let mut read =
            scanner.read_field(&puzzle, solution.as_deref(), may_be_bare, is_before_classic)?;
        if let (Ok(board), true) = (&mut read, has_unread) {
            board.warnings.push(Warning::UnreadItems);
        }
        Some(read)
    };
    let with_rules = || {
        let is_changed = record.variant.is_none() && scanner.options.change_classic();
        Some(scanner.options.apply(*record.board.as_ref().ok().filter(|_| is_changed)?))
    };
    let Some(read) = in_field().or_else(with_rules) else { return record };
    let at = damage.cloned().unwrap_or(Invalid::on_line(record.line, Cause::NotAPuzzle));
    let solution = record.solution.clone().filter(|it| it.is_ok() || record.board.is_ok());
    let Found { board, variant, .. } = found(at, read);
    Found { board, variant, solution, ..record }
}
