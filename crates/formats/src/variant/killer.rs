//! Reads the one-line forms of 9×9 killers.

use ninefold::variant::rules::{Cage, Diagonal};
use ninefold::variant::{Coord, Shape, Variant};

use super::error::Cause;
use super::pairs::{components, grouped};

const CELLS: usize = 81;

/// The characters of tarek's form that point at another cell of the cage, and their steps.
const POINTERS: [(char, (isize, isize)); 8] = [
    ('<', (0, -1)),
    ('>', (0, 1)),
    ('^', (-1, 0)),
    ('v', (1, 0)),
    ('`', (-1, -1)),
    ('\'', (-1, 1)),
    (',', (1, -1)),
    ('.', (1, 1)),
];

pub fn is_jsudoku(text: &str) -> bool {
    text.starts_with("3x3::k:") || text.starts_with("3x3:d:k:")
}

/// `3x3::k:`, or `3x3:d:k:` with the diagonals, then 256 × sum + cage for each cell.
pub fn jsudoku(text: &str) -> Result<Variant, Cause> {
    let (head, numbers) = text.split_once("k:").unwrap_or_default();
    let numbers = numbers.split(':').map(str::trim).filter(|number| !number.is_empty());
    let numbers = numbers.map(|it| it.parse::<u16>().map_err(|_| Cause::found("a number", it)));
    let numbers = all_cells(numbers.collect::<Result<_, _>>()?)?;
    let mut puzzle = Variant::new(Shape::new(9)?);
    if head.contains('d') {
        puzzle.add(Diagonal::Falling)?;
        puzzle.add(Diagonal::Rising)?;
    }
    for (number, cells) in grouped(9, &numbers).into_iter().filter(|(number, _)| *number > 255) {
        puzzle.add(Cage { cells, sum: Some(number / 256) })?;
    }
    Ok(puzzle)
}

pub fn is_tarek(text: &str) -> bool {
    let is_pointer = |mark| POINTERS.iter().any(|&(pointer, _)| pointer == mark);
    (70..=90).contains(&text.len())
        && text.chars().all(|mark| mark.is_ascii_alphanumeric() || is_pointer(mark))
        && text.matches(['<', '>', '^', '`']).count() >= 10
        && text.matches(char::is_alphanumeric).count() >= 5
}

/// One cell of a cage has its sum, `0-9A-Za-j`, and the others point towards it.
pub fn tarek(text: &str) -> Result<Variant, Cause> {
    let (marks, shape) = (all_cells(text.chars().collect())?, Shape::new(9)?);
    let head = |start: Coord| {
        let mut cell = start;
        for _ in 0..CELLS {
            let Some(&(_, step)) = POINTERS.iter().find(|it| it.0 == marks[shape.index(cell)])
            else {
                return Ok(cell);
            };
            cell = shape.step(cell, step).ok_or(Cause::Cage(cell, "points off the grid"))?;
        }
        Err(Cause::Cage(start, "points round in a circle, and has no sum"))
    };
    let heads = shape.cells().map(head).collect::<Result<Vec<_>, _>>()?;
    let mut puzzle = Variant::new(shape.clone());
    for (head, cells) in grouped(9, &heads) {
        let sum = match marks[shape.index(head)] {
            mark @ 'a'..='j' => mark as u32 - 'a' as u32 + 36,
            mark @ ('0'..='9' | 'A'..='Z') => mark.to_digit(36).unwrap_or_default(),
            _ => return Err(Cause::Cage(head, "has a sum above 45")),
        };
        puzzle.add(Cage { cells, sum: (sum > 0).then_some(sum as u16) })?;
    }
    Ok(puzzle)
}

/// SudokuWiki's colour for each cell, and its two-digit sums. Neighbours of one colour form a cage.
pub fn sudokuwiki(colours: &str, sums: &str) -> Result<Variant, Cause> {
    let (colours, shape) = (all_cells(colours.bytes().collect())?, Shape::new(9)?);
    let sums = sums.as_bytes().chunks(2).map(|sum| str::from_utf8(sum).ok()?.parse().ok());
    let sums = all_cells(sums.collect::<Option<_>>().ok_or(Cause::Expected("two-digit sums"))?)?;
    let is_alike = |&[a, b]: &[Coord; 2]| colours[shape.index(a)] == colours[shape.index(b)];
    let labels = components(&shape, shape.neighbours().filter(is_alike));
    let mut puzzle = Variant::new(shape);
    add_cages(&mut puzzle, &labels, &sums)?;
    Ok(puzzle)
}

/// Adds a cage for each label. One of its cells has its sum, and the others have 0.
pub fn add_cages(puzzle: &mut Variant, labels: &[usize], sums: &[u16]) -> Result<(), Cause> {
    for (_, cells) in grouped(puzzle.shape().side(), labels) {
        let sums = cells.iter().map(|&cell| sums[puzzle.shape().index(cell)]);
        match sums.filter(|&sum| sum > 0).collect::<Vec<_>>()[..] {
            [sum] => puzzle.add(Cage { cells, sum: Some(sum) })?,
            [] => return Err(Cause::Cage(cells[0], "has no sum")),
            _ => return Err(Cause::Cage(cells[0], "has several sums")),
        }
    }
    Ok(())
}

fn all_cells<T>(cells: Vec<T>) -> Result<Vec<T>, Cause> {
    match cells.len() {
        CELLS => Ok(cells),
        found => Err(Cause::CellCount { found, expected: CELLS }),
    }
}
