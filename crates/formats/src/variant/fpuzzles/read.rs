//! Reads f-puzzles JSON.

use ninefold::variant::{Coord, DigitSet, Edge, Shape, Variant, rules::*};
use serde_json::{Map, Value};

use super::members::{self, MIRRORS};
use super::negative;
use crate::variant::board::{Unread, parities};
use crate::variant::error::{Cause, Fault};
use crate::variant::json::{self, is_set, list, number, text};
use crate::variant::{VariantBoard, Warning, pairs::distinct, prose};

/// Keys that state no rule. `negative` and `nonconsecutive` do, but are read after the others.
#[rustfmt::skip]
const OTHER_KEYS: [&str; 14] = [
    "size", "grid", "title", "author", "ruleset", "solution", "disabledlogic",
    "truecandidatesoptions", "successMessage", "highlightConflicts", "fogofwar", "foglight",
    "negative", "nonconsecutive",
];
const DRAWINGS: [&str; 5] = ["line", "circle", "rectangle", "text", "cage"];

pub fn read(source: &str) -> Result<VariantBoard, Fault<'_>> {
    let at_key = |key: &str, cause| {
        let quoted = format!("\"{key}\"");
        Fault(source.find(&quoted).map_or(source, |at| &source[at..at + quoted.len()]), cause)
    };
    let document = json::parse(source)?;
    let members = document.as_object().ok_or(Fault(source, Cause::Expected("a JSON object")))?;

    let mut puzzle = grid(&document).map_err(|cause| at_key("grid", cause))?;
    for (key, value) in members.iter().filter(|(_, value)| is_set(value)) {
        add(&mut puzzle, key, value).map_err(|cause| at_key(key, cause))?;
    }
    add_negatives(&mut puzzle, &document).map_err(|cause| at_key("negative", cause))?;

    let mut board = VariantBoard::from(puzzle);
    [board.title, board.author, board.prose] =
        ["title", "author", "ruleset"].map(|key| text(&document[key]));
    (board.drawings, board.unread) = (drawings(&document), unread(&document));
    let drawn = DRAWINGS.into_iter().find(|&key| board.drawings.contains_key(key));
    let missing = || prose::missing_rule(board.prose.as_ref()?, &board.variant);
    board.warnings = Vec::from_iter(drawn.map(Warning::Drawing).or_else(missing));
    Ok(board)
}

fn unread(document: &Value) -> Unread {
    fn items(value: &Value) -> impl Iterator<Item = &Value> {
        value.as_array().into_iter().flatten()
    }
    let has = |test: &dyn Fn(&Value) -> bool| items(&document["grid"]).flat_map(items).any(test);
    let has_any = |value: &Value, keys: &[&str]| keys.iter().any(|key| is_set(&value[key]));
    let (colours, notes) = members::NOTES.split_at(4);
    let is_entry = |cell: &Value| is_set(&cell["value"]) && cell["given"] != true;
    let is_solution =
        |it: &Value| it["value"].as_str().is_some_and(|it| it.starts_with("solution:"));
    let parts = [
        ("colours", has(&|cell| has_any(cell, colours))),
        ("entries and notes", has(&|cell| is_entry(cell) || has_any(cell, notes))),
        ("fog", has_any(document, &["fogofwar", "foglight"])),
        (
            "embedded solution",
            is_set(&document["solution"]) || items(&document["cage"]).any(is_solution),
        ),
    ];
    Unread(parts.into_iter().filter_map(|(name, is_there)| is_there.then_some(name)).collect())
}

/// The drawings that neither mirror a rule nor are metadata, such as a cage with `title: …`.
fn drawings(document: &Value) -> Map<String, Value> {
    let is_free = |key: &str, it: &Value| {
        let is_metadata = key == "cage" && it["value"].as_str().is_some_and(|it| it.contains(':'));
        !is_metadata && !MIRRORS.iter().any(|mark| is_set(&it[mark]))
    };
    let free = DRAWINGS.map(|key| {
        let all = document[key].as_array().into_iter().flatten();
        (key.into(), all.filter(|it| is_free(key, it)).cloned().collect())
    });
    free.into_iter().filter(|(_, drawings)| is_set(drawings)).collect()
}

fn grid(document: &Value) -> Result<Variant, Cause> {
    let rows = json::square(&document["grid"])?;
    let side = number(&document["size"])?.unwrap_or(rows.len());
    let usual = Shape::new(side)?;
    if rows.len() != side {
        return Err(Cause::RowCount { found: rows.len(), side });
    }
    let at = |cell: Coord| &rows[cell.row][cell.column];
    let region = |cell: Coord| match at(cell).get("region") {
        _ if !at(cell).is_object() => Err(Cause::found("an object", &at(cell).to_string())),
        Some(region) => number(region),
        None => Ok(usual.region_of(cell).or(Some(cell.row))),
    };
    let regions = usual.cells().map(|cell| region(cell).map_err(|it| it.inside(&cell.to_string())));
    let mut shape = Shape::jigsaw(&regions.collect::<Result<Vec<_>, _>>()?)?;
    // A grid without boxes makes each row a region, which matters only to these rules.
    let uses_regions = ["regionsumline", "boxindexer", "disjointgroups"];
    if !uses_regions.iter().any(|key| is_set(&document[key]))
        && shape.cells().all(|cell| shape.region_of(cell) == Some(cell.row))
    {
        shape = Shape::with_boxes(1, side)?;
    }

    let mut puzzle = Variant::new(shape);
    for cell in usual.cells() {
        let is_given = members::check_cell(at(cell)).map_err(|it| it.inside(&cell.to_string()))?;
        let given = if is_given { json::digit(&at(cell)["value"], cell)? } else { None };
        let marks = list(&at(cell)["givenPencilMarks"])?.iter().map(|it| json::digit(it, cell));
        let marks: DigitSet = marks.filter_map(Result::transpose).collect::<Result<_, _>>()?;
        // f-puzzles hides the pencil marks under a given, so they may be stale.
        let holds = |marks: &DigitSet| given.map_or(!marks.is_empty(), |it| marks.contains(it));
        for digits in given.map(DigitSet::only).into_iter().chain(Some(marks).filter(holds)) {
            puzzle.restrict(cell, digits)?;
        }
        // Some older puzzles have odd and even here, and not under keys of their own.
        if let Some(name) = Some(&at(cell)["parity"]).filter(|it| is_set(it)) {
            let unknown =
                || Cause::found("Odd or Even", &name.to_string()).inside(&cell.to_string());
            let digits = name.as_str().and_then(|name| parity(name, side));
            puzzle.restrict(cell, digits.ok_or_else(unknown)?)?;
        }
    }
    Ok(puzzle)
}

/// The digits that `odd` or `even` stands for.
fn parity(name: &str, side: usize) -> Option<DigitSet> {
    parities(side).into_iter().find(|it| it.0.eq_ignore_ascii_case(name)).map(|it| it.1)
}

fn add(puzzle: &mut Variant, key: &str, value: &Value) -> Result<(), Cause> {
    let side = puzzle.shape().side();
    match key {
        "diagonal+" => puzzle.add(Diagonal::Rising)?,
        "diagonal-" => puzzle.add(Diagonal::Falling)?,
        "antiknight" => puzzle.add(AntiKnight)?,
        "antiking" => puzzle.add(AntiKing)?,
        "disjointgroups" => puzzle.add(Disjoint)?,
        "minimum" | "maximum" => {
            let cells = list(value)?
                .iter()
                .map(|clue| members::check(key, clue).and_then(|()| cell(&clue["cell"])));
            let cells = cells.collect::<Result<_, _>>().map_err(|cause| cause.inside(key))?;
            puzzle.add(Fortress { cells, is_maximum: key == "maximum" })?;
        }
        _ if OTHER_KEYS.contains(&key) || DRAWINGS.contains(&key) => {}
        _ => {
            let clues = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
            for (index, clue) in clues.iter().enumerate() {
                let added = match parity(key, side) {
                    Some(digits) => {
                        cell(&clue["cell"]).and_then(|cell| Ok(puzzle.restrict(cell, digits)?))
                    }
                    None => rules(key, clue, side).and_then(|rules| {
                        Ok(rules.into_iter().try_for_each(|rule| puzzle.add(rule))?)
                    }),
                };
                added.and_then(|()| members::check(key, clue)).map_err(|cause| match cause {
                    Cause::UnknownRule(_) => cause,
                    _ => cause.inside(&format!("{key} {}", index + 1)),
                })?;
            }
        }
    }
    Ok(())
}

/// The rules that one clue states. A clue that lacks its number states none.
fn rules(key: &str, clue: &Value, side: usize) -> Result<Vec<Rule>, Cause> {
    let (value, half) = (&clue["value"], side as u8 / 2);
    let own = || cells(required(clue, "cells")?);
    let one = |rule: Rule| vec![rule];
    let dot = |relation| match own()?[..] {
        [a, b] => Ok(one(Dot { cells: [a, b], relation }.into())),
        _ => Err(Cause::Expected("two cells")),
    };
    let lines = |rule: &dyn Fn(Vec<Coord>) -> Rule| -> Result<Vec<Rule>, Cause> {
        let lines = list(required(clue, "lines")?)?.iter().filter(|line| is_set(line));
        lines.map(|line| cells(line).map(rule)).collect()
    };
    let indexers =
        |kind: fn(Coord) -> Indexer| Ok(own()?.into_iter().map(|it| kind(it).into()).collect());
    let outside = |rule: &dyn Fn(Edge, u16) -> Rule| {
        let edge = edge(&clue["cell"], side)?;
        Ok(Vec::from_iter(number(value)?.map(|clue| rule(edge, clue))))
    };
    match key {
        "killercage" => {
            Ok(one(Cage { cells: own()?, sum: number(value)?.filter(|&sum| sum != 0) }.into()))
        }
        "extraregion" => Ok(one(Group { cells: own()? }.into())),
        "difference" => dot(Relation::Difference(number(value)?.unwrap_or(1))),
        "ratio" => dot(Relation::Ratio(number(value)?.unwrap_or(2))),
        "xv" => match value.as_str().map(str::trim) {
            Some("X" | "x") => dot(Relation::Sum(10)),
            Some("V" | "v") => dot(Relation::Sum(5)),
            _ if !is_set(value) => Ok(Vec::new()),
            _ => Err(Cause::found("X or V", &value.to_string())),
        },
        "thermometer" => lines(&|line| Thermo { line, is_slow: false }.into()),
        "slowthermometer" => lines(&|line| Thermo { line, is_slow: true }.into()),
        "palindrome" => lines(&|line| Palindrome { line }.into()),
        "betweenline" => lines(&|line| Between { line }.into()),
        // A loop ends with its first cell.
        "renban" => lines(&|line| Renban { line: distinct(&line) }.into()),
        "nabner" => lines(&|line| Nabner { line: distinct(&line) }.into()),
        "whispers" => {
            let gap = number(value)?.unwrap_or(side as u8 - half);
            lines(&|line| Whisper { line, gap }.into())
        }
        "regionsumline" => lines(&|line| RegionSum { line }.into()),
        "entropicline" => lines(&|line| Entropic { line }.into()),
        "modularline" => lines(&|line| Modular { line, modulus: 3 }.into()),
        "doublearrow" => lines(&|line| DoubleArrow { line }.into()),
        "zipperline" => lines(&|line| Zipper { line }.into()),
        "lockout" => lines(&|line| Lockout { line, gap: half }.into()),
        "arrow" => {
            // Each line starts in the bulb.
            let lines = list(&clue["lines"])?.iter().map(cells).collect::<Result<Vec<_>, _>>()?;
            let shafts = lines.iter().filter(|line| line.len() > 1).map(|line| line[1..].to_vec());
            let bulb = own()?;
            if bulb.len() > side {
                return Err(Cause::Expected("a bulb of fewer cells"));
            }
            Ok(shafts.map(|shaft| Arrow { bulb: bulb.clone(), shaft }.into()).collect())
        }
        "quadruple" => {
            let digits = list(&clue["values"])?.iter().filter_map(|it| number(it).transpose());
            let digits = digits.collect::<Result<_, _>>()?;
            Ok(one(Quadruple { cells: own()?, digits, is_exact: false }.into()))
        }
        "clone" => match (own()?, cells(&clue["cloneCells"])?) {
            (a, b) if a.len() != b.len() => Err(Cause::Expected("as many cloneCells as cells")),
            (a, b) => {
                Ok(one(Clones { pairs: a.into_iter().zip(b).map(Into::into).collect() }.into()))
            }
        },
        "littlekillersum" => {
            number(value)?.map(|sum| little_killer(clue, sum)).into_iter().collect()
        }
        "sandwichsum" => outside(&|edge, sum| Sandwich { edge, sum }.into()),
        "xsum" => outside(&|edge, sum| XSum { edge, sum }.into()),
        "skyscraper" => {
            outside(&|edge, seen| Skyscraper { edge, seen: seen.min(255) as u8 }.into())
        }
        "columnindexer" => indexers(Indexer::Column),
        "rowindexer" => indexers(Indexer::Row),
        "boxindexer" => indexers(Indexer::Box),
        _ => Err(Cause::unknown_rule(key)),
    }
}

fn add_negatives(puzzle: &mut Variant, document: &Value) -> Result<(), Cause> {
    let dots = puzzle
        .rules()
        .iter()
        .filter_map(|it| if let Rule::Dot(dot) = it { Some(*dot) } else { None });
    let marks: Vec<Dot> = dots.collect();
    let listed = list(&document["negative"])?.iter().map(|name| name.as_str().unwrap_or("?"));
    let names = is_set(&document["nonconsecutive"]).then_some("nonconsecutive").into_iter();
    // `foglight` says how the fog clears.
    let mut done = vec!["foglight"];
    for name in names.chain(listed) {
        if done.contains(&name) {
            continue;
        }
        done.push(name);
        let unknown = || Cause::unknown_rule(&format!("negative {name}"));
        for rule in negative::meaning(name, &marks).ok_or_else(unknown)? {
            puzzle.add(rule)?;
        }
    }
    Ok(())
}

fn little_killer(clue: &Value, sum: u16) -> Result<Rule, Cause> {
    let (goes_down, goes_right) = match clue["direction"].as_str() {
        Some("UL") => (false, false),
        Some("UR") => (false, true),
        Some("DL") => (true, false),
        Some("DR") => (true, true),
        _ => return Err(Cause::found("UL, UR, DL or DR", &clue["direction"].to_string())),
    };
    let (row, column) = place(&clue["cell"])?;
    let next = |from: usize, is_forward| if is_forward { Some(from) } else { from.checked_sub(2) };
    let first = next(row, goes_down).zip(next(column, goes_right));
    let (row, column) = first.ok_or(Cause::Expected("a direction that points into the grid"))?;
    Ok(LittleKiller { first: Coord::new(row, column), goes_down, goes_right, sum }.into())
}

fn required<'a>(clue: &'a Value, key: &'static str) -> Result<&'a Value, Cause> {
    clue.get(key).ok_or(Cause::Expected(key))
}

/// The row and column of `R3C12`. The grid's count from 1, and those around it from 0.
fn place(value: &Value) -> Result<(usize, usize), Cause> {
    let text = value.as_str().unwrap_or_default();
    let parts = text.strip_prefix(['R', 'r']).and_then(|rest| rest.split_once(['C', 'c']));
    let index = |text: &str| text.parse::<u16>().ok().map(usize::from);
    let place = parts.and_then(|(row, column)| index(row).zip(index(column)));
    place.ok_or_else(|| not_a_cell("a cell such as R1C2", value))
}

fn not_a_cell(expected: &'static str, value: &Value) -> Cause {
    Cause::found(expected, value.to_string().trim_matches('"'))
}

fn cell(value: &Value) -> Result<Coord, Cause> {
    match place(value)? {
        (row @ 1.., column @ 1..) => Ok(Coord::new(row - 1, column - 1)),
        _ => Err(not_a_cell("a cell of the grid", value)),
    }
}

fn cells(value: &Value) -> Result<Vec<Coord>, Cause> {
    list(value)?.iter().map(cell).collect()
}

fn edge(value: &Value, side: usize) -> Result<Edge, Cause> {
    match place(value)? {
        (row @ 1.., 0) => Ok(Edge::Left(row - 1)),
        (0, column @ 1..) => Ok(Edge::Top(column - 1)),
        (row @ 1.., column) if column == side + 1 => Ok(Edge::Right(row - 1)),
        (row, column @ 1..) if row == side + 1 => Ok(Edge::Bottom(column - 1)),
        _ => Err(not_a_cell("a place beside the grid", value)),
    }
}
