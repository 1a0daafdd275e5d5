//! Finds a data set's header, and its columns of puzzles and solutions.

use ninefold::Grid;

use super::fields::{self, Field};
use crate::{
    Board,
    read::{Cause, Invalid, Line, cell, line, names},
};

const DELIMITERS: [u8; 4] = *b",;\t|";

/// The layout of a data set.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Columns {
    pub delimiter: u8,
    /// The header as it was written, and the names in it.
    pub header: Option<Vec<u8>>,
    pub names: Option<Vec<String>>,
    pub width: usize,
    pub puzzle: usize,
    solution: Option<usize>,
    /// Whether the puzzle column was chosen only for a full grid in the first row.
    is_doubtful: bool,
}

/// What a field of the first row holds, the likeliest puzzle last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Content {
    Other,
    Full,
    Damaged,
    Puzzle,
}

impl Content {
    fn of(text: &str) -> Self {
        match line::field(text) {
            Some(board) if line::is_solution(&board) => Self::Full,
            Some(_) => Self::Puzzle,
            None if line::is_meant_as_puzzle(text) => Self::Damaged,
            None => Self::Other,
        }
    }
}

/// The folded text of each field.
pub(super) fn texts(row: &[u8], delimiter: u8) -> Vec<String> {
    fields::split(row, delimiter).iter().map(|field| Line::new(0, &field.bytes).text).collect()
}

/// The delimiter that splits a header into the most names.
fn delimiter_of(header: &[u8]) -> u8 {
    let widths = DELIMITERS.into_iter().rev().map(|it| (fields::split(header, it).len(), it));
    widths.max_by_key(|&(width, _)| width).map_or(b',', |(_, delimiter)| delimiter)
}

/// Whether a line has a name in it that a puzzle column might have, and no puzzle.
pub(in crate::read) fn names_puzzles(row: &[u8], wanted: Option<&str>) -> bool {
    let texts = texts(row, delimiter_of(row));
    let is_known = |name: &String| match wanted {
        Some(wanted) if names::same(name, wanted) => true,
        _ => names::puzzle_rank(name) > 1,
    };
    texts.iter().any(is_known) && !texts.iter().any(|text| line::is_meant_as_puzzle(text))
}

impl Columns {
    /// The layout, if `row` is the first row of a data set. `titles` are the lines of words above
    /// it, and `wanted` is the user's name or number for the puzzle column.
    pub(in crate::read) fn find(
        titles: &[(u64, Vec<u8>)],
        row: &[u8],
        wanted: Option<&str>,
    ) -> Result<Option<Self>, Invalid> {
        let has_puzzle =
            |delimiter: u8| texts(row, delimiter).iter().any(|text| line::is_meant_as_puzzle(text));
        let heads = |header: &[u8], is_named: bool| {
            let delimiter = delimiter_of(header);
            let names = texts(header, delimiter);
            let (width, found) = (names.len(), fields::split(row, delimiter).len());
            let is_wide = names.iter().filter(|name| !name.trim().is_empty()).count() > 1;
            let is_open = fields::is_open(row, delimiter);
            match is_named {
                true if is_wide => width == found || is_open || found > 1 && has_puzzle(delimiter),
                true => width == found && (is_open || has_puzzle(delimiter)),
                false => {
                    width > 1 && width.abs_diff(found) <= 1 && found > 1 && has_puzzle(delimiter)
                }
            }
        };
        let mut titles = titles.iter().rev();
        let named = titles.clone().find(|(_, it)| names_puzzles(it, wanted) && heads(it, true));
        if let Some((number, header)) = named.or(titles.next().filter(|(_, it)| heads(it, false))) {
            let columns = Self::choose(delimiter_of(header), Some(header), row, wanted);
            return columns.map(Some).map_err(|cause| Line::new(*number, header).invalid(cause));
        }
        // Semicolons and tabs come first, as commas may be decimal ones.
        let splits = |&it: &u8| fields::split(row, it).len() > 1 && has_puzzle(it);
        let delimiter = DELIMITERS.into_iter().rev().find(splits);
        Ok(delimiter.and_then(|delimiter| Self::choose(delimiter, None, row, wanted).ok()))
    }

    fn choose(
        delimiter: u8,
        header: Option<&[u8]>,
        row: &[u8],
        wanted: Option<&str>,
    ) -> Result<Self, Cause> {
        let contents: Vec<Content> =
            texts(row, delimiter).iter().map(|it| Content::of(it)).collect();
        let folded = header.map(|header| texts(header, delimiter));
        let width = folded.as_ref().map_or(contents.len(), Vec::len);
        let name = |column: usize| folded.as_ref().map_or("", |names| names[column].trim());
        let content = |column: usize| contents.get(column).copied().unwrap_or(Content::Other);

        let puzzle = match wanted {
            Some(wanted) => (0..width)
                .find(|&column| names::same(name(column), wanted))
                .or_else(|| wanted.trim().parse::<usize>().ok()?.checked_sub(1))
                .filter(|&column| column < width)
                .ok_or_else(|| Cause::NoSuchColumn(wanted.into()))?,
            None => {
                let rank = |&column: &usize| {
                    let (content, name) = (content(column), names::puzzle_rank(name(column)));
                    let is_puzzle = content >= Content::Damaged;
                    (is_puzzle, name > 1 && content == Content::Full, name, content)
                };
                let is_possible = |&column: &usize| {
                    !names::is_solution(name(column))
                        && (names::puzzle_rank(name(column)) > 1
                            || content(column) != Content::Other)
                };
                let possible = (0..width).filter(is_possible);
                let best = possible.clone().rev().max_by_key(rank).ok_or(Cause::NoPuzzleColumn)?;
                let is_rival = |column: &usize| *column != best && rank(column) == rank(&best);
                let is_guess = header.is_some() && content(best) == Content::Puzzle;
                if let Some(rival) = possible.clone().find(is_rival).filter(|_| is_guess) {
                    return Err(Cause::TwoPuzzleColumns(name(best).into(), name(rival).into()));
                }
                best
            }
        };
        let others = (0..width).filter(|&column| column != puzzle);
        let is_full = |&column: &usize| content(column) == Content::Full;
        let solution = (others.clone().find(|&it| {
            names::is_just_solution(name(it))
                && (content(it) != Content::Other || !names::same(name(it), "solutions"))
        }))
        .or_else(|| others.clone().filter(is_full).find(|&it| names::is_solution(name(it))))
        .or_else(|| others.clone().find(is_full));
        let names = header.map(|header| {
            fields::split(header, delimiter).into_iter().map(|it| it.text().trim().into()).collect()
        });
        let is_doubtful =
            wanted.is_none() && is_full(&puzzle) && names::puzzle_rank(name(puzzle)) <= 1;
        let header = header.map(Vec::from);
        Ok(Self { delimiter, header, names, width, puzzle, solution, is_doubtful })
    }

    /// Whether a row shows that the column holds solutions, and the first row had lost its puzzle.
    pub(super) fn is_belied_by(&self, texts: &[String]) -> bool {
        let has_puzzle = |(column, text): (usize, &String)| {
            column != self.puzzle && Content::of(text) == Content::Puzzle
        };
        self.is_doubtful && texts.iter().enumerate().any(has_puzzle)
    }

    /// The solution that a row claims.
    pub(in crate::read) fn solution(
        &self,
        number: u64,
        row: &[u8],
    ) -> Option<Result<Grid, Invalid>> {
        let column = self.solution?;
        if let Some(grid) = fields::simple_field(row, self.delimiter, column).and_then(cell::plain)
        {
            return Some(Ok(grid));
        }
        let fields = fields::split(row, self.delimiter);
        let field = fields.get(column).filter(|field| !field.bytes.trim_ascii().is_empty())?;
        Some(read_field(&Line::new(number, row), row, field).map(|board| board.givens()))
    }
}

/// Reads the puzzle in a field of a row.
pub(super) fn read_field(line: &Line, row: &[u8], field: &Field<'_>) -> Result<Board, Invalid> {
    let place = line.part(row, field.span.clone());
    let text = Line::new(line.number, &field.bytes).text;
    let is_as_written = cell::unquote(place) == cell::unquote(&text);
    line::read_field(line, place, if is_as_written { place } else { &text })
}
