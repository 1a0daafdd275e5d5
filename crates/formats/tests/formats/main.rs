//! Reading and writing, as users meet them.

mod arrays;
mod choosing;
mod data_sets;
mod explain;
mod grids;
mod lines;
mod misread;
mod mixtures;
mod round_trips;
mod samples;
mod streams;
mod writing;

use std::io::Read;

use ninefold::{Cell, Grid, Position};
use ninefold_formats::{Batch, Board, Reader, read_one, read_str};

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/// A proper puzzle whose first row and last column are empty.
const EDGES: &str =
    ".........463....2.8...12.3....3...5..5...86..1..2.......4...7...78.9.3.....56....";

fn grid(line: &str) -> Grid {
    line.parse().unwrap()
}

fn cell(row: usize, column: usize) -> Cell {
    Cell::at(row - 1, column - 1).unwrap()
}

/// The nine rows of a puzzle, with `blank` for its blanks and `between` between its cells.
fn rows(puzzle: &str, blank: &str, between: &str) -> Vec<String> {
    let cells: Vec<_> = puzzle.chars().map(|mark| mark.to_string().replace('.', blank)).collect();
    cells.chunks(9).map(|row| row.join(between)).collect()
}

/// The rows of a puzzle as lines, each made by `row` from its index and its cells.
fn drawn(puzzle: &str, blank: &str, between: &str, row: impl Fn(usize, &str) -> String) -> String {
    rows(puzzle, blank, between).iter().enumerate().map(|(at, text)| row(at, text) + "\n").collect()
}

fn block(puzzle: &str, blank: &str, between: &str) -> String {
    drawn(puzzle, blank, between, |_, row| row.into())
}

/// Each record's givens, or the cause of its damage.
fn outline(batch: &Batch) -> Vec<String> {
    let records = batch.records().map(|record| record.board());
    records
        .map(|board| board.map_or_else(ToString::to_string, |it| it.givens().to_string()))
        .collect()
}

fn read(text: &str) -> Vec<String> {
    read_str(text).map_or_else(|error| vec![format!("stopped: {error}")], |batch| outline(&batch))
}

fn read_stream(reader: Reader<impl Read>) -> Vec<String> {
    let lines = |batch: Result<_, _>| {
        batch.map_or_else(|it| vec![format!("stopped: {it}")], |it| outline(&it))
    };
    reader.flat_map(lines).collect()
}

/// The causes of the warnings about some text.
fn warnings(text: &str) -> Vec<String> {
    let mut reader = Reader::new(text.as_bytes());
    reader.by_ref().for_each(drop);
    reader.take_warnings().iter().map(ToString::to_string).collect()
}

/// The text with a letter in braces replaced: `P` by the puzzle, `S` by its solution, `W` by the
/// puzzle with an entry, `E` by another puzzle and `F` by that one's solution.
fn fill(text: &str) -> String {
    let other = ninefold::solve(&grid(EDGES)).unique().unwrap().to_string();
    let played = PUZZLE.replacen('.', "4", 1);
    let grids =
        [("{P}", PUZZLE), ("{S}", SOLUTION), ("{W}", &played), ("{E}", EDGES), ("{F}", &other)];
    grids.iter().fold(text.into(), |text: String, (name, grid)| text.replace(name, grid))
}

fn position(text: &str) -> Position {
    match read_one(text).unwrap() {
        Board::Position(position) => position,
        other => panic!("{other:?}"),
    }
}

/// Checks that each text gives these records. A cause matches by its start.
#[track_caller]
fn check<T: AsRef<str>>(texts: impl IntoIterator<Item = T>, expected: &[&str]) {
    let mut failures = String::new();
    for text in texts {
        let found = read(text.as_ref());
        if found.len() != expected.len()
            || found.iter().zip(expected).any(|(a, b)| !a.starts_with(b))
        {
            failures += &format!("\n{}\ngave {found:#?}\n", text.as_ref());
        }
    }
    assert!(failures.is_empty(), "expected {expected:#?}\n{failures}");
}
