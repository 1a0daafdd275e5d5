//! Writes f-puzzles JSON. A rule without a key of its own is written as clues that mean the same.

use ninefold::variant::{Coord, DigitSet, Edge, Shape, Variant, rules::*};
use serde_json::{Map, Value, json};

use super::negative;
use crate::variant::VariantBoard;
use crate::variant::board::parities;
use crate::variant::error::WriteError;
use crate::variant::pairs::{
    all_pairs, are_neighbours, distinct, is_square, successive, unordered,
};

const FORMAT: &str = "f-puzzles";

/// The lines that f-puzzles knows only through a user script, and the colours to draw them in for
/// players who lack it.
const SCRIPTED_LINES: [(&str, &str); 10] = [
    ("renban", "#F067F0"),
    ("whispers", "#67F067"),
    ("regionsumline", "#2ECBFF"),
    ("entropicline", "#FFCCAA"),
    ("modularline", "#33BBAA"),
    ("nabner", "#C9C883"),
    ("doublearrow", "#9A9A9A"),
    ("zipperline", "#CD93FF"),
    ("slowthermometer", "#D4E6F1"),
    ("lockout", "#7F9CFF"),
];

pub fn write(board: &VariantBoard) -> Result<String, WriteError> {
    let (puzzle, shape) = (&board.variant, board.variant.shape());
    let mut writer = Writer { puzzle, members: Map::new(), marks: Vec::new() };
    writer.set("size", shape.side());
    let notes = [("title", &board.title), ("author", &board.author), ("ruleset", &board.prose)];
    for (key, text) in notes.into_iter().filter(|(_, text)| text.is_some()) {
        writer.set(key, text.clone());
    }
    writer.grid();
    writer.members.extend(board.drawings.clone());
    // The negative rules go last, as their keys' meaning depends on the marks.
    let is_negative = |rule: &&Rule| matches!(rule, Rule::Negative(_));
    let (negatives, others): (Vec<_>, Vec<_>) = puzzle.rules().iter().partition(is_negative);
    for rule in others.into_iter().chain(negatives) {
        writer.rule(rule).ok_or_else(|| WriteError::rule(FORMAT, rule, shape))?;
    }
    Ok(Value::from(writer.members).to_string())
}

struct Writer<'a> {
    puzzle: &'a Variant,
    members: Map<String, Value>,
    /// The dots, Xs and Vs that have been written.
    marks: Vec<Dot>,
}

impl Writer<'_> {
    fn set(&mut self, key: &str, value: impl Into<Value>) {
        self.members.insert(key.into(), value.into());
    }

    fn push(&mut self, key: &str, clue: Value) {
        if let Value::Array(clues) = self.members.entry(key).or_insert(json!([])) {
            clues.push(clue);
        }
    }

    fn line(&mut self, key: &str, line: &[Coord], value: Option<u8>) {
        let mut clue = json!({ "lines": [names(line)] });
        if let Some(value) = value {
            clue["value"] = value.to_string().into();
        }
        self.push(key, clue);
        if let Some((_, colour)) = SCRIPTED_LINES.iter().find(|it| it.0 == key) {
            let lines = [names(line)];
            let drawing = json!({ "lines": lines, "outlineC": colour, "width": 0.3, "isNewConstraint": true });
            self.push("line", drawing);
        }
    }

    fn area(&mut self, key: &str, cells: &[Coord]) {
        self.push(key, json!({ "cells": names(cells) }));
    }

    fn numbered(&mut self, key: &str, cells: &[Coord], value: impl ToString) {
        self.push(key, json!({ "cells": names(cells), "value": value.to_string() }));
    }

    fn outside(&mut self, key: &str, edge: Edge, value: u16) {
        let far = self.puzzle.shape().side() + 1;
        let (row, column) = match edge {
            Edge::Left(row) => (row + 1, 0),
            Edge::Right(row) => (row + 1, far),
            Edge::Top(column) => (0, column + 1),
            Edge::Bottom(column) => (far, column + 1),
        };
        self.push(key, json!({ "cell": format!("R{row}C{column}"), "value": value.to_string() }));
    }

    fn grid(&mut self) {
        let (shape, side) = (self.puzzle.shape(), self.puzzle.shape().side());
        let is_usual = Shape::new(side).is_ok_and(|it| it == *shape && it.boxes().is_some());
        let givens = self.puzzle.givens();
        let mut cells = Vec::new();
        // The grid comes before the rules.
        self.set("grid", Value::Null);
        for (cell, &limit) in shape.cells().zip(self.puzzle.limits()) {
            let given = givens.iter().find(|it| it.0 == cell).map(|it| it.1);
            let mut keys = Vec::from_iter(parities(side).into_iter().filter(|it| it.1 == limit));
            // A cell that allows no digit is both odd and even. Pencil marks would yield to its given.
            if keys.is_empty() && self.puzzle.allowed()[shape.index(cell)].is_empty() {
                keys = parities(side).into();
            }
            keys.iter().for_each(|(key, _)| self.push(key, json!({ "cell": name(cell) })));
            let mut object =
                given.map_or(json!({}), |digit| json!({ "value": digit, "given": true }));
            if keys.is_empty() && limit.len() < side {
                object["givenPencilMarks"] = limit.iter().collect();
            }
            if !is_usual {
                object["region"] = shape.region_of(cell).into();
            }
            cells.push(object);
        }
        self.set("grid", cells.chunks(side).collect::<Value>());
    }

    /// Writes a rule, or gives `None` if no keys mean the same.
    fn rule(&mut self, rule: &Rule) -> Option<()> {
        let shape = self.puzzle.shape();
        match rule {
            Rule::Diagonal(Diagonal::Rising) => self.set("diagonal+", true),
            Rule::Diagonal(Diagonal::Falling) => self.set("diagonal-", true),
            Rule::AntiKnight(_) => self.set("antiknight", true),
            Rule::AntiKing(_) => self.set("antiking", true),
            Rule::Disjoint(_) => self.set("disjointgroups", true),
            Rule::Windoku(_) => {
                Windoku::windows(shape).iter().for_each(|it| self.area("extraregion", it))
            }
            Rule::Group(it) => self.area("extraregion", &it.cells),
            Rule::Cage(Cage { cells, sum: None }) => self.area("killercage", cells),
            Rule::Cage(Cage { cells, sum: Some(sum @ 1..) }) => {
                self.numbered("killercage", cells, sum)
            }
            Rule::Dot(dot) => self.dot(*dot)?,
            Rule::Negative(it) => self.negative(it)?,
            Rule::Thermo(it) if it.is_slow => self.line("slowthermometer", &it.line, None),
            Rule::Thermo(it) => self.line("thermometer", &it.line, None),
            Rule::Palindrome(it) => self.line("palindrome", &it.line, None),
            Rule::Between(it) => self.line("betweenline", &it.line, None),
            Rule::Renban(it) => self.line("renban", &it.line, None),
            Rule::Nabner(it) => self.line("nabner", &it.line, None),
            Rule::Whisper(it) => self.line("whispers", &it.line, Some(it.gap)),
            Rule::RegionSum(it) => self.line("regionsumline", &it.line, None),
            Rule::Entropic(it) => self.line("entropicline", &it.line, None),
            Rule::Modular(Modular { line, modulus: 3 }) => self.line("modularline", line, None),
            Rule::DoubleArrow(it) => self.line("doublearrow", &it.line, None),
            Rule::Zipper(it) => self.line("zipperline", &it.line, None),
            Rule::Lockout(it) if usize::from(it.gap) == shape.side() / 2 => {
                self.line("lockout", &it.line, None)
            }
            Rule::Arrow(Arrow { bulb, shaft }) => {
                let distance = |it: &&Coord| {
                    it.row.abs_diff(shaft[0].row) + it.column.abs_diff(shaft[0].column)
                };
                let line = [&[*bulb.iter().min_by_key(distance)?], &shaft[..]].concat();
                self.push("arrow", json!({ "lines": [names(&line)], "cells": names(bulb) }));
            }
            Rule::Quadruple(it) if !it.is_exact && is_square(&it.cells) => {
                self.push("quadruple", json!({ "cells": names(&it.cells), "values": it.digits }))
            }
            Rule::Clones(it) => self.clones(&it.pairs),
            Rule::SameDigits(it) if it.areas[0].len() == 1 => {
                self.clones(&Vec::from_iter(successive(&it.areas.concat())))
            }
            Rule::Fortress(it) => self.fortress(it),
            Rule::LittleKiller(it) => self.little_killer(it),
            Rule::Sandwich(it) => self.outside("sandwichsum", it.edge, it.sum),
            Rule::XSum(it) => self.outside("xsum", it.edge, it.sum),
            Rule::Skyscraper(it) => self.outside("skyscraper", it.edge, it.seen.into()),
            Rule::Indexer(Indexer::Column(cell)) => self.area("columnindexer", &[*cell]),
            Rule::Indexer(Indexer::Row(cell)) => self.area("rowindexer", &[*cell]),
            Rule::Indexer(Indexer::Box(cell)) => self.area("boxindexer", &[*cell]),
            Rule::Sum(it) => self.sum(it)?,
            Rule::Table(it) => {
                let rules = it.pairs.iter().map(|&pair| named(pair, &it.allowed));
                rules.into_iter().try_for_each(|rule| self.rule(&rule?))?
            }
            _ => return None,
        }
        Some(())
    }

    fn dot(&mut self, dot: Dot) -> Option<()> {
        let cells = &dot.cells;
        match dot.relation {
            Relation::Difference(1) => self.area("difference", cells),
            Relation::Ratio(2) => self.area("ratio", cells),
            Relation::Difference(gap) => self.numbered("difference", cells, gap),
            Relation::Ratio(times) => self.numbered("ratio", cells, times),
            Relation::Sum(10) => self.numbered("xv", cells, "X"),
            Relation::Sum(5) => self.numbered("xv", cells, "V"),
            Relation::Sum(sum) => {
                return self.sum(&Sum { terms: cells.map(|it| (it, 1)).into(), total: sum.into() });
            }
            Relation::Greater => {
                return self
                    .rule(&Thermo { line: vec![cells[1], cells[0]], is_slow: false }.into());
            }
            _ => return None,
        }
        self.marks.push(dot);
        Some(())
    }

    /// A key serves if it means this rule, and nothing that the puzzle lacks.
    fn negative(&mut self, rule: &Negative) -> Option<()> {
        let shape = self.puzzle.shape();
        let spared =
            |it: &Negative| unordered(it.except.iter().copied().filter(|&it| are_neighbours(it)));
        let is_same =
            |a: &Negative, b: &Negative| a.relation == b.relation && spared(a) == spared(b);
        let is_present = |meant: &Negative| {
            self.puzzle
                .rules()
                .iter()
                .any(|it| matches!(it, Rule::Negative(it) if is_same(it, meant)))
        };
        let serves = |name: &&str| {
            let meant = negative::meaning(name, &self.marks).unwrap_or_default();
            meant.iter().any(|it| is_same(it, rule)) && meant.iter().all(is_present)
        };
        match ["nonconsecutive", "ratio", "difference", "xv"].into_iter().find(serves) {
            Some(key @ "nonconsecutive") => self.set(key, true),
            Some(name) => {
                let listed = self.members.get("negative").and_then(Value::as_array);
                if !listed.is_some_and(|names| names.contains(&name.into())) {
                    self.push("negative", name.into());
                }
            }
            // Neighbours differ anyway, so these say only that they are not consecutive.
            None if rule.relation == Relation::Difference(1) => {
                rule.pairs(shape).iter().for_each(|pair| self.line("whispers", pair, Some(2)))
            }
            None => return None,
        }
        Some(())
    }

    fn clones(&mut self, pairs: &[[Coord; 2]]) {
        let [cells, clones] =
            [0, 1].map(|side| Vec::from_iter(pairs.iter().map(|it| name(it[side]))));
        if !pairs.is_empty() {
            self.push("clone", json!({ "cells": cells, "cloneCells": clones }));
        }
    }

    /// All the cells under one key spare each other, so a second rule of a kind goes wall by wall.
    fn fortress(&mut self, rule: &Fortress) {
        let key = if rule.is_maximum { "maximum" } else { "minimum" };
        if self.members.contains_key(key) {
            for [larger, smaller] in rule.walls(self.puzzle.shape()) {
                self.line("thermometer", &[smaller, larger], None);
            }
        } else {
            rule.cells.iter().for_each(|&cell| self.push(key, json!({ "cell": name(cell) })));
        }
    }

    fn little_killer(&mut self, rule: &LittleKiller) {
        let before = |at: usize, is_forward| if is_forward { at } else { at + 2 };
        let (row, column) =
            (before(rule.first.row, rule.goes_down), before(rule.first.column, rule.goes_right));
        let direction =
            [["UL", "UR"], ["DL", "DR"]][usize::from(rule.goes_down)][usize::from(rule.goes_right)];
        let clue = json!({
            "cell": format!("R{row}C{column}"),
            "cells": names(&Rule::from(*rule).cells(self.puzzle.shape())),
            "direction": direction,
            "value": rule.sum.to_string(),
        });
        self.push("littlekillersum", clue);
    }

    /// A sum may be an arrow, or a cage if its cells differ anyway.
    fn sum(&mut self, rule: &Sum) -> Option<()> {
        let shape = self.puzzle.shape();
        let with =
            |factor| Vec::from_iter(rule.terms.iter().filter(|it| it.1 == factor).map(|it| it.0));
        let (added, taken) = (with(1), with(-1));
        let share_house = |[a, b]: [Coord; 2]| {
            let share_region = shape.region_of(a).is_some_and(|it| Some(it) == shape.region_of(b));
            a.row == b.row || a.column == b.column || share_region
        };
        let is_cage = distinct(&added) == added && all_pairs(&added).all(share_house);
        let rule: Rule = match (added.len(), taken.len(), rule.total) {
            (a, b, _) if a + b != rule.terms.len() => return None,
            (_, 0, sum) if is_cage => Cage { cells: added, sum: Some(sum.try_into().ok()?) }.into(),
            (1.., 1, 0) => Arrow { bulb: taken, shaft: added }.into(),
            (1, 1.., 0) => Arrow { bulb: added, shaft: taken }.into(),
            _ => return None,
        };
        self.rule(&rule)
    }
}

/// The named rule that allows a pair of cells just what a table does.
fn named(cells: [Coord; 2], allowed: &[DigitSet]) -> Option<Rule> {
    let digits = 1..=allowed.len() as u8;
    let is = |holds: &dyn Fn(u8, u8) -> bool| {
        let row = |a| digits.clone().filter(|&b| holds(a, b)).collect::<DigitSet>();
        digits.clone().zip(allowed).all(|(a, &allowed)| row(a) == allowed)
    };
    let ([a, b], line) = (cells, cells.to_vec());
    let numbered = digits.clone().flat_map(|it| [Relation::Difference(it), Relation::Ratio(it)]);
    let mut relations = numbered.chain((2..=2 * digits.end()).map(Relation::Sum));
    Some(match () {
        _ if a == b => return None,
        _ if is(&|a, b| a == b) => Clones { pairs: vec![cells] }.into(),
        _ if is(&|a, b| a != b) => Group { cells: line }.into(),
        _ if is(&|a, b| a < b) => Thermo { line, is_slow: false }.into(),
        _ if is(&|a, b| a <= b) => Thermo { line, is_slow: true }.into(),
        _ if is(&|a, b| a > b) => Thermo { line: vec![b, a], is_slow: false }.into(),
        _ if is(&|a, b| a >= b) => Thermo { line: vec![b, a], is_slow: true }.into(),
        _ => match digits.clone().find(|&gap| is(&|a, b| a.abs_diff(b) >= gap)) {
            Some(gap) => Whisper { line, gap }.into(),
            None => {
                Dot { cells, relation: relations.find(|it| is(&|a, b| it.holds(a, b)))? }.into()
            }
        },
    })
}

fn name(cell: Coord) -> String {
    format!("R{}C{}", cell.row + 1, cell.column + 1)
}

fn names(cells: &[Coord]) -> Vec<String> {
    cells.iter().copied().map(name).collect()
}
