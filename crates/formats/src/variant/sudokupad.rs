//! Reads SudokuPad's own format, in `scl` and `ctc` links. It describes a drawing, so only its
//! givens, regions and cages can be trusted to be rules.

use ninefold::variant::rules::{AntiKing, AntiKnight, Cage};
use ninefold::variant::{Coord, DigitSet, Shape, Variant};
use serde_json::Value;

use super::error::Cause;
use super::json::{self, is_set, list, number, text};
use super::{VariantBoard, Warning, pairs::distinct, prose};

/// The short keys that matter here.
const SHORT_KEYS: [(&str, &str); 9] = [
    ("ce", "cells"),
    ("re", "regions"),
    ("ca", "cages"),
    ("v", "value"),
    ("l", "lines"),
    ("a", "arrows"),
    ("o", "overlays"),
    ("u", "underlays"),
    ("t", "title"),
];

pub fn read(source: &str) -> Result<VariantBoard, Cause> {
    let document =
        json::parse(source).or_else(|_| json::parse(&expanded(source)).map_err(|fault| fault.1))?;
    let drawings = ["lines", "arrows", "overlays", "underlays"];
    if let Some(key) = drawings.into_iter().find(|key| is_set(&document[key])) {
        return Err(Cause::OnlyDrawn(key));
    }
    let cages = list(&document["cages"])?;
    // Older files keep each piece of metadata in a cage without cells, as `title: …`.
    let metadata = |key: &str| {
        let caged = |cage: &Value| {
            Some(cage["value"].as_str()?.strip_prefix(key)?.strip_prefix(':')?.trim().into())
        };
        let stated = ["metadata", "metaData"].map(|name| &document[name][key]);
        stated
            .into_iter()
            .find(|it| !it.is_null())
            .cloned()
            .or_else(|| cages.iter().find_map(caged))
    };
    let has = |key| metadata(key).is_some_and(|it: Value| is_set(&it) && it != "false");
    if has("norowcol") {
        return Err(Cause::unknown_rule("norowcol"));
    }

    let mut board = VariantBoard::from(grid(&document)?);
    [board.title, board.author, board.prose] =
        ["title", "author", "rules"].map(|key| metadata(key).as_ref().and_then(text));
    board.unread.0.extend(has("solution").then_some("embedded solution"));
    if has("antiknight") {
        board.variant.add(AntiKnight)?;
    }
    if has("antiking") {
        board.variant.add(AntiKing)?;
    }
    let words = board.prose.as_deref().unwrap_or_default().to_lowercase();
    let is_killer = words.contains("killer") || words.contains("cage") && words.contains("sum");
    for cage in cages.iter().filter(|cage| is_set(&cage["cells"])) {
        let (cells, sum) = (distinct(&cells(&cage["cells"])?), number(&cage["sum"])?);
        let is_assumed = sum.is_none() && (is_set(&cage["value"]) || cage["unique"] != true);
        if cage["unique"] == false || is_assumed && !is_killer {
            return Err(Cause::OnlyDrawn("cages"));
        }
        if is_assumed || cage["unique"] != true {
            board.warnings = vec![Warning::AssumedCages];
        }
        let sum = if is_assumed { number(&cage["value"])? } else { sum };
        board.variant.add(Cage { cells, sum })?;
    }
    board.warnings.extend(prose::missing_rule(&words, &board.variant));
    Ok(board)
}

fn grid(document: &Value) -> Result<Variant, Cause> {
    let rows = json::square(&document["cells"])?;
    let plain = Shape::new(rows.len())?;
    let mut labels = vec![None; plain.cells().len()];
    for (label, region) in list(&document["regions"])?.iter().enumerate() {
        for cell in cells(region)? {
            if !plain.contains(cell) || labels[plain.index(cell)].replace(label).is_some() {
                return Err(Cause::found("regions that part the grid", &cell.to_string()));
            }
        }
    }
    let mut puzzle = Variant::new(Shape::jigsaw(&labels)?);
    for cell in plain.cells() {
        if let Some(digit) = json::digit(&rows[cell.row][cell.column]["value"], cell)? {
            puzzle.restrict(cell, DigitSet::only(digit))?;
        }
    }
    Ok(puzzle)
}

/// Cells as `[row, column]`, from 0.
fn cells(value: &Value) -> Result<Vec<Coord>, Cause> {
    let cell = |it: &Value| match (number::<u8>(&it[0])?, number::<u8>(&it[1])?) {
        (Some(row), Some(column)) => Ok(Coord::new(row.into(), column.into())),
        _ => Err(Cause::found("a cell such as [0,1]", &it.to_string())),
    };
    list(value)?.iter().map(cell).collect()
}

/// Abbreviated JSON as JSON: it has short keys without quotes, strings in single quotes, `t` and
/// `f`, bare colours, and nothing in the place of `{}`.
fn expanded(source: &str) -> String {
    let (mut json, mut rest) = (String::new(), source.trim());
    while let Some(mark) = rest.chars().next() {
        if let '\'' | '"' = mark {
            let mut characters = rest[1..].chars();
            json.push('"');
            while let Some(character) = characters.next().filter(|&it| it != mark) {
                match character {
                    '\\' => match characters.next() {
                        Some('\'') => json.push('\''),
                        escaped => json.extend(['\\'].into_iter().chain(escaped)),
                    },
                    '"' => json.push_str("\\\""),
                    _ => json.push(character),
                }
            }
            json.push('"');
            rest = characters.as_str();
        } else if "{}[],:".contains(mark) {
            if json.ends_with(',') && ",]".contains(mark) || json.ends_with('[') && mark == ',' {
                json.push_str("{}");
            }
            json.push(mark);
            rest = &rest[1..];
        } else {
            let (word, after) =
                rest.split_at(rest.find(|it| "{}[],:".contains(it)).unwrap_or(rest.len()));
            let long = SHORT_KEYS.iter().find(|it| it.0 == word).map_or(word, |it| it.1);
            let value = match word {
                _ if after.starts_with(':') => long.into(),
                "t" => true.into(),
                "f" => false.into(),
                _ => word.parse().unwrap_or_else(|_| Value::from(word)),
            };
            json.push_str(&value.to_string());
            rest = after;
        }
        rest = rest.trim_start();
    }
    json
}
