//! Reads the game ids of Simon Tatham's Solo: `PARAMETERS:GIVENS[,REGIONS][,CAGES,SUMS]`.

use ninefold::variant::{Coord, DigitSet, Shape, Variant, rules::Diagonal};

use super::error::Cause;
use super::{killer, link, pairs::components};

/// What stands before the colon, such as `2x3`, `7j` or `3x3xkdb`.
struct Parameters {
    boxes: (usize, usize),
    /// Whether the size was written in full, as `3x3` or `9j` and not as `3`.
    is_spelt_out: bool,
    is_jigsaw: bool,
    is_killer: bool,
    has_diagonals: bool,
}

fn parameters(text: &str) -> Option<Parameters> {
    fn number(text: &str) -> Option<(usize, &str)> {
        let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
        Some((digits.parse::<u8>().ok()?.into(), rest))
    }
    let (rows, rest) = number(text)?;
    let columns = rest.strip_prefix('x').and_then(number);
    let options = columns.map_or(rest, |(_, rest)| rest);
    // The difficulty, after a `d`, has letters of its own.
    let flags = options.split('d').next()?;
    let is_jigsaw = flags.contains('j');
    let is_known = options.bytes().all(|byte| b"jkxrmadtbieu1248".contains(&byte));
    is_known.then(|| Parameters {
        boxes: (rows, columns.map_or(if is_jigsaw { 1 } else { rows }, |(columns, _)| columns)),
        is_spelt_out: columns.is_some() || is_jigsaw,
        is_jigsaw,
        is_killer: flags.contains('k'),
        has_diagonals: flags.contains('x'),
    })
}

/// The id alone, or from the end of a link to the game.
fn id(text: &str) -> String {
    let id = text.split_once("solo.html#").map_or(text, |(_, id)| id);
    link::unescape(id.trim_end_matches('.'))
}

pub fn is_id(text: &str) -> bool {
    let is_packed = |byte: u8| matches!(byte, b'0'..=b'9' | b'a'..=b'z' | b'_' | b',');
    let fits = |(head, body): (&str, &str)| {
        let is_long = body.len() >= 15 && body.contains('_');
        // `9x9:hard` is a heading, as no grid has such boxes.
        let least = |(rows, columns): (usize, usize)| {
            if Shape::SIDES.contains(&(rows * columns)) { 1 } else { 5 }
        };
        parameters(head)
            .is_some_and(|it| it.is_spelt_out && body.len() >= least(it.boxes) || is_long)
            && body.bytes().all(is_packed)
    };
    (text.starts_with(|it: char| it.is_ascii_digit()) || text.contains("solo.html#"))
        && text.contains([':', '#', '%'])
        && id(text).split_once([':', '#']).is_some_and(fits)
}

pub fn read(text: &str) -> Result<Variant, Cause> {
    let id = id(text);
    let seed = Cause::Elsewhere("a random seed", "copy the game ID, which has a colon");
    let (head, body) = id.split_once(':').ok_or(seed)?;
    let it = parameters(head).ok_or_else(|| Cause::found("a size such as 3x3", head))?;
    let mut parts = body.split(',');
    let mut part = |what| parts.next().ok_or(Cause::Expected(what));

    let mut shape = Shape::with_boxes(it.boxes.0, it.boxes.1)?;
    let givens = numbers(part("the givens")?, &shape)?;
    if it.is_jigsaw {
        let labels = areas(part("the regions, after a comma")?, &shape)?;
        shape = Shape::jigsaw(&labels.into_iter().map(Some).collect::<Vec<_>>())?;
    }
    let mut puzzle = Variant::new(shape.clone());
    for (cell, digit) in shape.cells().zip(givens).filter(|&(_, digit)| digit > 0) {
        // A number past every grid is kept past this one, to be refused.
        puzzle.restrict(cell, DigitSet::only(digit.min(32) as u8))?;
    }
    if it.has_diagonals {
        puzzle.add(Diagonal::Falling)?;
        puzzle.add(Diagonal::Rising)?;
    }
    if it.is_killer {
        let labels = areas(part("the cages, after a comma")?, &shape)?;
        killer::add_cages(
            &mut puzzle,
            &labels,
            &numbers(part("the sums, after a comma")?, &shape)?,
        )?;
    }
    match parts.find(|extra| !extra.is_empty()) {
        Some(extra) => Err(Cause::found("the end of the id", extra)),
        None => Ok(puzzle),
    }
}

/// A number for each cell, or 0. `a` to `z` are 1 to 26 blanks, and `_` parts two numbers.
fn numbers(text: &str, shape: &Shape) -> Result<Vec<u16>, Cause> {
    let mut numbers = Vec::new();
    for run in text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        match (run, String::from_utf8_lossy(run)) {
            (b"_", _) => {}
            (&[blanks @ b'a'..=b'z'], _) => numbers.extend((b'a'..=blanks).map(|_| 0)),
            (_, run) => {
                numbers.push(run.parse::<u16>().map_err(|_| Cause::found("a number", &run))?)
            }
        }
    }
    let (found, expected) = (numbers.len(), shape.cells().len());
    if found == expected { Ok(numbers) } else { Err(Cause::CellCount { found, expected }) }
}

/// A label for each cell, from the walls between them. The edges are listed across each row, then
/// down each column, and end in one more wall. A character is a run of open edges and then a wall.
fn areas(text: &str, shape: &Shape) -> Result<Vec<usize>, Cause> {
    let across = shape.neighbours().filter(|[a, b]| a.row == b.row);
    let turned = |cell: Coord| Coord::new(cell.column, cell.row);
    let mut edges: Vec<_> = across.collect();
    edges.extend(edges.clone().into_iter().map(|edge| edge.map(turned)));

    // `z` is a run with no wall. Solo writes it for 25 edges, and reads it as 26.
    let walls = |long_run: usize| -> Vec<bool> {
        let run = |byte: u8| match byte {
            b'z' => vec![false; long_run],
            b'a'..=b'y' => (b'a'..=byte).map(|_| false).chain([true]).collect(),
            _ => vec![true],
        };
        text.bytes().flat_map(run).collect()
    };
    let walls = [25, 26].into_iter().map(walls).find(|walls| walls.len() == edges.len() + 1);
    let walls = walls.filter(|_| !text.contains(|mark: char| mark.is_ascii_digit()));
    let walls = walls.ok_or_else(|| Cause::found("walls that cover the grid", text))?;
    let open = edges.into_iter().zip(walls).filter(|(_, is_wall)| !is_wall);
    Ok(components(shape, open.map(|(edge, _)| edge)))
}
