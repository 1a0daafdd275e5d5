//! Reads ISS text.

use ninefold::variant::{Coord, DigitSet, Shape, Variant, rules::*};

use super::arguments::{Arguments, cell, cells, number, numbers};
use super::{KROPKI, XV, names, table};
use crate::variant::board::clues;
use crate::variant::error::{Cause, Fault};
use crate::variant::pairs::{all_pairs, are_neighbours, distinct, square, successive};

/// Far above any real item. It bounds the work on pairs of cells.
const MOST_ARGUMENTS: usize = 4000;
/// A rule has a limited number of cells, so a table over more pairs becomes several rules.
const PAIRS_A_TABLE: usize = 500;

/// An item as it was written, and without white space or comments.
pub struct Item<'a> {
    written: &'a str,
    text: String,
}

impl Item<'_> {
    pub fn name(&self) -> &str {
        self.text.split('~').next().unwrap_or_default()
    }

    fn arguments(&self) -> Vec<&str> {
        self.text.split('~').skip(1).collect()
    }
}

/// The items of some lines. One may run over several lines, and is then shown by its first.
pub fn items<'a>(lines: &[&'a str]) -> Vec<Item<'a>> {
    let mut items: Vec<Item> = Vec::new();
    for (at, written) in lines.iter().flat_map(|line| line.split('.').enumerate()) {
        let text = written.replace(char::is_whitespace, "");
        match items.last_mut() {
            Some(last) if at == 0 => last.text += &text,
            _ => items.push(Item { written: written.trim(), text }),
        }
    }
    items.retain(|item| !item.text.is_empty());
    items
}

/// The side that the lines state, if they do.
pub fn stated_side(lines: &[&str]) -> Option<usize> {
    let items = items(lines);
    let item = items.iter().find(|item| item.name() == "Shape")?;
    Some(size(&item.arguments()).ok()?.side())
}

/// Reads the items, on top of a puzzle that an earlier section of the text gave in another form.
pub fn read<'a>(lines: &[&'a str], base: Option<&Variant>) -> Result<Variant, Fault<'a>> {
    let items = items(lines);
    let mut puzzle = Variant::new(shape(&items, base)?);
    if let Some(base) = base {
        let copy = |puzzle: &mut Variant| {
            clues(base).into_iter().try_for_each(|(cell, digits)| puzzle.restrict(cell, digits))?;
            base.rules().iter().try_for_each(|rule| puzzle.add(rule.clone()))
        };
        copy(&mut puzzle).map_err(|it| Fault(lines[0], it.into()))?;
    }
    // The strict rules spare the dots, wherever in the text those are.
    let (strict, others): (Vec<_>, _) =
        items.iter().partition(|it| it.name().starts_with("Strict"));
    for item in others.into_iter().chain(strict) {
        add(&mut puzzle, item).map_err(|cause| fault(item, cause))?;
    }
    Ok(puzzle)
}

fn fault<'a>(item: &Item<'a>, cause: Cause) -> Fault<'a> {
    match cause {
        Cause::UnknownRule(ref name) => {
            let misspelt = names::meant(name).map(|meant| Cause::Misspelt(name.clone(), meant));
            Fault(item.written, misspelt.unwrap_or(cause))
        }
        _ => Fault(item.written, cause.inside(&format!(".{}", item.text))),
    }
}

/// The boxes, unless `NoBoxes` drops them or the side has none; then the jigsaw, if there is one.
fn shape<'a>(items: &[Item<'a>], base: Option<&Variant>) -> Result<Shape, Fault<'a>> {
    let named = |name: &'static str| items.iter().filter(move |item| item.name() == name);
    let mut shape = base.map(|base| base.shape().clone());
    for item in named("Shape") {
        let stated = size(&item.arguments()).map_err(|cause| fault(item, cause))?;
        if shape.get_or_insert_with(|| stated.clone()).side() != stated.side() {
            return Err(fault(item, Cause::Expected("one size for the puzzle")));
        }
    }
    let shape = shape.unwrap_or_else(|| Shape::new(9).expect("9 is among the sides"));
    match named("Jigsaw").next() {
        _ if named("NoBoxes").next().is_none() && !shape.regions().is_empty() => Ok(shape),
        Some(item) => jigsaw(&item.arguments(), shape.side()).map_err(|cause| fault(item, cause)),
        None => Ok(Shape::with_boxes(1, shape.side()).expect("the side is that of a shape")),
    }
}

fn size(arguments: &[&str]) -> Result<Shape, Cause> {
    let (size, options) = arguments.split_first().unwrap_or((&"", &[]));
    let (rows, columns) = size.split_once('x').ok_or(Cause::Expected("a size such as 6x6"))?;
    let side: usize = number(rows)?;
    let is_usual = |option: &&str| ["", "Sudoku", rows, &format!("1-{side}")].contains(option);
    if side != number::<usize>(columns)? {
        Err(Cause::Unsupported("a grid that is not square"))
    } else if !options.iter().all(is_usual) {
        Err(Cause::Unsupported("a grid with other digits, or without rows and columns,"))
    } else {
        Ok(Shape::new(side)?)
    }
}

/// Old links put a size before the layout. The cells in no region share one label.
fn jigsaw(arguments: &[&str], side: usize) -> Result<Shape, Cause> {
    let labels: Vec<char> = arguments.last().unwrap_or(&"").chars().collect();
    if labels.len() != side * side {
        return Err(Cause::CellCount { found: labels.len(), expected: side * side });
    }
    let count = |label: &&char| labels.iter().filter(|other| other == label).count();
    let outside = labels.iter().find(|label| count(label) != side && count(label) % side == 0);
    let labels: Vec<_> =
        labels.iter().map(|it| Some(it).filter(|&it| Some(it) != outside)).collect();
    Ok(Shape::jigsaw(&labels)?)
}

fn add(puzzle: &mut Variant, item: &Item) -> Result<(), Cause> {
    let arguments = item.arguments();
    if arguments.len() > MOST_ARGUMENTS {
        return Err(Cause::Expected("fewer cells"));
    }
    if let "" | "Given" = item.name() {
        for clue in arguments.iter().filter(|clue| !clue.is_empty()) {
            let (at, digits) =
                clue.split_once('_').ok_or_else(|| Cause::found("a given such as R1C2_5", clue))?;
            let digits: Vec<u8> = numbers(digits)?;
            if !digits.iter().all(|&digit| DigitSet::up_to(puzzle.shape().side()).contains(digit)) {
                return Err(Cause::found("digits that the grid has", clue));
            }
            puzzle.restrict(cell(at)?, digits.into_iter().collect())?;
        }
        return Ok(());
    }
    let mut arguments = Arguments(&arguments);
    let rules = rules(item.name(), &mut arguments, puzzle)?;
    if let Some(extra) = arguments.rest().iter().find(|extra| !extra.is_empty()) {
        return Err(Cause::found("the end of the item", extra));
    }
    Ok(rules.into_iter().try_for_each(|rule| puzzle.add(rule))?)
}

fn each<R: Into<Rule>>(rules: impl IntoIterator<Item = R>) -> Vec<Rule> {
    rules.into_iter().map(Into::into).collect()
}

fn rules(name: &str, it: &mut Arguments, puzzle: &Variant) -> Result<Vec<Rule>, Cause> {
    let (shape, side) = (puzzle.shape(), puzzle.shape().side());
    let groups = |groups: Vec<Vec<Coord>>| each(groups.into_iter().map(|cells| Group { cells }));
    Ok(match name {
        "Shape" | "NoBoxes" | "SearchPriority" => {
            it.rest();
            Vec::new()
        }
        "Jigsaw" => match jigsaw(it.rest(), side)? {
            pieces if pieces == *shape => Vec::new(),
            pieces => groups(pieces.regions()),
        },
        "Diagonal" => match it.text("1 or -1")? {
            "1" => each([Diagonal::Rising]),
            "-1" => each([Diagonal::Falling]),
            other => return Err(Cause::found("1 or -1", other)),
        },
        // These two go by the usual boxes, even on a jigsaw.
        "Windoku" => match Windoku::windows(&Shape::new(side)?) {
            usual if usual == Windoku::windows(shape) => each([Windoku]),
            usual => groups(usual),
        },
        "DisjointSets" => match Shape::new(side)? {
            usual if usual == *shape => each([Disjoint]),
            usual if usual.regions().is_empty() => Vec::new(),
            usual => groups(Disjoint::groups(&usual)),
        },
        "AntiKnight" => each([AntiKnight]),
        "AntiKing" => each([AntiKing]),
        "AntiConsecutive" => each([Negative { relation: Relation::Difference(1), except: vec![] }]),
        "StrictKropki" => each(strict(puzzle, KROPKI)),
        "StrictXV" => each(strict(puzzle, XV)),
        "Cage" => cage(it.number()?, it.cells()?),
        "Sum" => each([sum(it.text("a sum")?, it.cells()?)?]),
        "AllDifferent" => each([Group { cells: distinct(&it.cells()?) }]),
        "WhiteDot" => dots(Relation::Difference(1), &it.cells()?)?,
        "BlackDot" => dots(Relation::Ratio(2), &it.cells()?)?,
        "X" => dots(Relation::Sum(10), &it.cells()?)?,
        "V" => dots(Relation::Sum(5), &it.cells()?)?,
        "GreaterThan" => dots(Relation::Greater, &it.cells()?)?,
        "Thermo" => each([Thermo { line: it.cells()?, is_slow: false }]),
        "Renban" => each([Renban { line: distinct(&it.cells()?) }]),
        "Palindrome" => each([Palindrome { line: it.cells()? }]),
        "Between" => each([Between { line: it.cells()? }]),
        "Zipper" => each([Zipper { line: it.cells()? }]),
        "Entropic" => each([Entropic { line: it.cells()? }]),
        "DoubleArrow" => each([DoubleArrow { line: it.cells()? }]),
        "RegionSumLine" => each([RegionSum { line: it.cells()? }]),
        "Whisper" => {
            let has_gap = it.0.first().is_some_and(|first| cell(first).is_err());
            each([Whisper { gap: if has_gap { it.number()? } else { 5 }, line: it.cells()? }])
        }
        "Lockout" => each([Lockout { gap: it.number()?, line: it.cells()? }]),
        "Modular" => each([Modular { modulus: it.number()?, line: it.cells()? }]),
        "Arrow" => each([Arrow { bulb: vec![it.cell()?], shaft: it.cells()? }]),
        "PillArrow" => {
            let bulb = (0..it.number::<u8>()?).map(|_| it.cell());
            let mut bulb = bulb.collect::<Result<Vec<_>, _>>()?;
            bulb.sort();
            each([Arrow { bulb, shaft: it.cells()? }])
        }
        "EqualSum" => each(equal_sums(it.rest())?),
        "SameValues" => each([same_values(it.number()?, &it.cells()?)?]),
        "Quad" => {
            let cells = square(it.cell()?);
            let digits = it.rest().iter().map(|digit| number(digit)).collect::<Result<_, _>>()?;
            each([Quadruple { cells, digits, is_exact: false }])
        }
        "ContainAtLeast" | "ContainExact" => {
            let digits = numbers(it.text("digits")?)?;
            each([Quadruple { digits, cells: it.cells()?, is_exact: name == "ContainExact" }])
        }
        "Sandwich" => each([Sandwich { sum: it.number()?, edge: it.edges()?[0] }]),
        "XSum" => {
            let clues = it.edges()?.into_iter().zip([it.optional()?, it.optional()?]);
            each(clues.filter_map(|(edge, sum)| Some(XSum { edge, sum: sum? })))
        }
        "Skyscraper" => {
            let clues = it.edges()?.into_iter().zip([it.optional()?, it.optional()?]);
            each(clues.filter_map(|(edge, seen)| Some(Skyscraper { edge, seen: seen? })))
        }
        "LittleKiller" => {
            let killer = little_killer(it.number()?, it.cell()?, side);
            each([killer.ok_or(Cause::Expected("a cell on the edge, where a diagonal starts"))?])
        }
        "Indexing" => match it.text("R or C")? {
            "R" | "r" => each(it.cells()?.into_iter().map(Indexer::Row)),
            "C" | "c" => each(it.cells()?.into_iter().map(Indexer::Column)),
            other => return Err(Cause::found("R or C", other)),
        },
        "Pair" | "PairX" | "Binary" | "BinaryX" => each(tables(name, it, side)?),
        _ => return Err(Cause::unknown_rule(name)),
    })
}

/// Neighbours with neither of two marks are in neither relation.
fn strict(puzzle: &Variant, relations: [Relation; 2]) -> [Negative; 2] {
    let marked = puzzle.rules().iter().filter_map(|rule| match rule {
        Rule::Dot(dot) if relations.contains(&dot.relation) => Some(dot.cells),
        _ => None,
    });
    let except: Vec<_> = marked.collect();
    relations.map(|relation| Negative { relation, except: except.clone() })
}

/// A cell that is listed twice counts twice in the sum.
fn cage(sum: u16, listed: Vec<Coord>) -> Vec<Rule> {
    let cells = distinct(&listed);
    if cells.len() == listed.len() || sum == 0 {
        return each([Cage { cells, sum: Some(sum).filter(|&sum| sum != 0) }]);
    }
    let terms = listed.into_iter().map(|cell| (cell, 1)).collect();
    vec![Cage { cells, sum: None }.into(), Sum { terms, total: sum.into() }.into()]
}

/// `total`, or `total_=_1_-1` with a factor for each cell.
fn sum(head: &str, cells: Vec<Coord>) -> Result<Sum, Cause> {
    let (total, factors) = match head.split_once("_=_") {
        Some((total, factors)) => (total, numbers(factors)?),
        None => (head, vec![1; cells.len()]),
    };
    if factors.len() != cells.len() {
        return Err(Cause::Expected("a coefficient for each cell"));
    }
    Ok(Sum { terms: cells.into_iter().zip(factors).collect(), total: number(total)? })
}

/// A mark between every two of the cells that share a side.
fn dots(relation: Relation, cells: &[Coord]) -> Result<Vec<Rule>, Cause> {
    let cells = distinct(cells);
    let pairs = all_pairs(&cells).filter(|&pair| are_neighbours(pair));
    let dots = each(pairs.map(|cells| Dot { cells, relation }));
    if dots.is_empty() { Err(Cause::Expected("cells that share a side")) } else { Ok(dots) }
}

fn equal_sums(arguments: &[&str]) -> Result<Vec<Sum>, Cause> {
    let groups: Vec<_> = arguments.split(|&it| it == "-").map(cells).collect::<Result<_, _>>()?;
    let equal = |pair: &[Vec<Coord>]| {
        let (left, right) = (pair[0].iter().map(|&it| (it, 1)), pair[1].iter().map(|&it| (it, -1)));
        Sum { terms: left.chain(right).collect(), total: 0 }
    };
    Ok(groups.windows(2).map(equal).collect())
}

fn same_values(areas: usize, cells: &[Coord]) -> Result<Rule, Cause> {
    if cells.is_empty() || !cells.len().is_multiple_of(areas) {
        return Err(Cause::Expected("as many cells in each set"));
    }
    Ok(match cells.len() / areas {
        1 if areas > 1 => Clones { pairs: successive(cells).collect() }.into(),
        size => SameDigits { areas: cells.chunks(size).map(<[_]>::to_vec).collect() }.into(),
    })
}

/// The edge that the first cell is on gives the direction.
fn little_killer(sum: u16, first: Coord, side: usize) -> Option<LittleKiller> {
    let last = side - 1;
    let (goes_down, goes_right) = match (first.row, first.column) {
        (row, 0) if row < last => (true, true),
        (0, _) => (true, false),
        (row, column) if column == last && row < last => (false, false),
        (row, column) if row == last && (1..last).contains(&column) => (false, true),
        _ => return None,
    };
    Some(LittleKiller { first, goes_down, goes_right, sum })
}

/// A table, then groups of cells, which an empty argument or a `_label` starts.
fn tables(name: &str, it: &mut Arguments, side: usize) -> Result<Vec<Table>, Cause> {
    let swapped = |mark| match mark {
        '-' if name.starts_with("Binary") => '_',
        '_' if name.starts_with("Binary") => '-',
        _ => mark,
    };
    let allowed =
        table::unpack(&it.text("a table")?.chars().map(swapped).collect::<String>(), side)?;
    let mut pairs = Vec::new();
    for group in it.rest().split(|argument| argument.is_empty() || argument.starts_with('_')) {
        match cells(group)? {
            group if group.len() > side * side => return Err(Cause::Expected("fewer cells")),
            group if name.ends_with('X') => pairs.extend(all_pairs(&group)),
            group => pairs.extend(successive(&group)),
        }
    }
    let table = |pairs: &[[Coord; 2]]| Table { pairs: pairs.to_vec(), allowed: allowed.clone() };
    Ok(pairs.chunks(PAIRS_A_TABLE).map(table).collect())
}
