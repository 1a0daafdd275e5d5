//! Writes ISS text. A rule without an item of its own is written as items that mean the same.

use std::fmt::{Display, Write};

use ninefold::variant::{Coord, Edge, Shape, Variant, rules::*};

use super::{KROPKI, XV, table};
use crate::variant::board::clues;
use crate::variant::error::WriteError;
use crate::variant::pairs::{are_neighbours, is_square, successive, unordered};

const FORMAT: &str = "ISS text";
const LARGEST_SIDE: usize = 16;

/// The text always starts with its size, which shows where each puzzle of a list begins.
pub fn write(puzzle: &Variant) -> Result<String, WriteError> {
    let (shape, side) = (puzzle.shape(), puzzle.shape().side());
    if side > LARGEST_SIDE {
        return Err(WriteError {
            format: FORMAT,
            what: format!("a {side}×{side} grid; it stops at 16×16"),
        });
    }
    let usual = Shape::new(side).expect("the side is that of a shape");
    let mut writer = Writer { puzzle, usual, text: format!(".Shape~{side}x{side}") };
    writer.regions();
    writer.clues();
    for rule in puzzle.rules() {
        writer.rule(rule).ok_or_else(|| WriteError::rule(FORMAT, rule, shape))?;
    }
    Ok(writer.text)
}

struct Writer<'a> {
    puzzle: &'a Variant,
    /// The shape that ISS assumes at this size.
    usual: Shape,
    text: String,
}

impl Writer<'_> {
    /// An item: its name with any other arguments, then its cells.
    fn item(&mut self, head: impl Display, cells: &[Coord]) {
        let cells: String = cells.iter().map(|&cell| format!("~{}", name(cell))).collect();
        write!(self.text, ".{head}{cells}").expect("a string takes any text");
    }

    fn regions(&mut self) {
        let shape = self.puzzle.shape();
        if *shape != self.usual {
            self.item("NoBoxes", &[]);
        }
        if *shape != self.usual && !shape.regions().is_empty() {
            let label = |cell| symbol(shape.region_of(cell).unwrap_or(shape.side()));
            self.item(format!("Jigsaw~{}", String::from_iter(shape.cells().map(label))), &[]);
        }
    }

    fn clues(&mut self) {
        let clues =
            clues(self.puzzle).into_iter().map(|(cell, digits)| match joined(digits.iter()) {
                // Two givens for a cell leave it no digit.
                _ if digits.is_empty() => format!("~{0}_1~{0}_2", name(cell)),
                digits => format!("~{}_{digits}", name(cell)),
            });
        if let Some(clues) = Some(String::from_iter(clues)).filter(|it| !it.is_empty()) {
            self.item(clues, &[]);
        }
    }

    /// Writes a rule, or gives `None` if no items mean the same.
    fn rule(&mut self, rule: &Rule) -> Option<()> {
        let (shape, side) = (self.puzzle.shape(), self.usual.side());
        match rule {
            Rule::Diagonal(Diagonal::Rising) => self.item("Diagonal~1", &[]),
            Rule::Diagonal(Diagonal::Falling) => self.item("Diagonal~-1", &[]),
            Rule::AntiKnight(_) => self.item("AntiKnight", &[]),
            Rule::AntiKing(_) => self.item("AntiKing", &[]),
            // ISS places these two by the usual boxes.
            Rule::Windoku(_) if Windoku::windows(shape) == Windoku::windows(&self.usual) => {
                self.item("Windoku", &[])
            }
            Rule::Disjoint(_) if *shape == self.usual => self.item("DisjointSets", &[]),
            Rule::Windoku(_) => {
                Windoku::windows(shape).iter().for_each(|it| self.item("AllDifferent", it))
            }
            Rule::Disjoint(_) => {
                Disjoint::groups(shape).iter().for_each(|it| self.item("AllDifferent", it))
            }
            Rule::Group(it) => self.item("AllDifferent", &it.cells),
            // A cage's sum of 0 means no sum.
            Rule::Cage(Cage { cells, sum: Some(0) }) => self.item("Sum~0", cells),
            Rule::Cage(it) => self.item(format!("Cage~{}", it.sum.unwrap_or(0)), &it.cells),
            Rule::Sum(it) => self.sum(&it.terms, it.total),
            Rule::Dot(dot) => match dot_name(dot) {
                Some(name) => self.item(name, &dot.cells),
                None => self.table(&[dot.cells], |a, b| dot.relation.holds(a, b)),
            },
            Rule::Negative(it) => self.negative(it),
            Rule::Table(it) => {
                self.table(&it.pairs, |a, b| it.allowed[usize::from(a) - 1].contains(b))
            }
            Rule::Fortress(it) => {
                it.walls(shape).iter().for_each(|it| self.item("GreaterThan", it))
            }
            Rule::Thermo(it) if it.is_slow => self.item(
                format!("Pair~{}~_Slow%20thermo", table::pack(side, |a, b| a <= b)),
                &it.line,
            ),
            Rule::Nabner(it) => {
                let table = table::pack(side, |a, b| a.abs_diff(b) >= 2);
                self.item(format!("PairX~{table}~_Nabner"), &it.line)
            }
            Rule::Thermo(it) => self.item("Thermo", &it.line),
            Rule::Renban(it) => self.item("Renban", &it.line),
            Rule::Palindrome(it) => self.item("Palindrome", &it.line),
            Rule::Between(it) => self.item("Between", &it.line),
            Rule::Zipper(it) => self.item("Zipper", &it.line),
            Rule::Entropic(it) if side == 9 => self.item("Entropic", &it.line),
            Rule::DoubleArrow(it) => self.item("DoubleArrow", &it.line),
            Rule::RegionSum(it) if it.line.iter().all(|&cell| shape.region_of(cell).is_some()) => {
                self.item("RegionSumLine", &it.line)
            }
            Rule::Whisper(it) => self.item(format!("Whisper~{}", it.gap), &it.line),
            Rule::Lockout(it) => self.item(format!("Lockout~{}", it.gap), &it.line),
            Rule::Modular(it) => self.item(format!("Modular~{}", it.modulus), &it.line),
            Rule::Arrow(it) => self.arrow(it),
            Rule::Clones(it) => it.pairs.iter().for_each(|pair| self.item("SameValues~2", pair)),
            Rule::SameDigits(it) => {
                self.item(format!("SameValues~{}", it.areas.len()), &it.areas.concat())
            }
            Rule::Quadruple(it) => self.quadruple(it),
            Rule::Sandwich(it) => {
                self.item(format!("Sandwich~{}~{}", it.sum, line_name(it.edge)), &[])
            }
            Rule::XSum(it) => self.outside("XSum", it.edge, it.sum),
            Rule::Skyscraper(it) => self.outside("Skyscraper", it.edge, it.seen.into()),
            Rule::LittleKiller(it) => self.little_killer(&rule.cells(shape), it.sum),
            Rule::Indexer(Indexer::Column(cell)) => self.item("Indexing~C", &[*cell]),
            Rule::Indexer(Indexer::Row(cell)) => self.item("Indexing~R", &[*cell]),
            Rule::Indexer(it @ Indexer::Box(cell)) => {
                let places = (1..).zip(it.house(shape));
                let (own, _) = places.clone().find(|it| it.1 == *cell)?;
                for (place, other) in places.filter(|it| it.1 != *cell) {
                    self.table(&[[*cell, other]], |a, b| a != place || b == own);
                }
            }
            _ => return None,
        }
        Some(())
    }

    fn table(&mut self, pairs: &[[Coord; 2]], allows: impl Fn(u8, u8) -> bool) {
        let groups: Vec<_> = pairs.iter().map(|pair| pair.map(name).join("~")).collect();
        if !groups.is_empty() {
            let table = table::pack(self.usual.side(), allows);
            self.item(format!("Pair~{table}~_~{}", groups.join("~~")), &[]);
        }
    }

    fn sum(&mut self, terms: &[(Coord, i16)], total: i32) {
        let (cells, factors): (Vec<Coord>, Vec<i16>) = terms.iter().copied().unzip();
        match factors.iter().all(|&factor| factor == 1) {
            true => self.item(format!("Sum~{total}"), &cells),
            false => self.item(format!("Sum~{total}_=_{}", joined(factors)), &cells),
        }
    }

    /// A strict item stands for two rules, which spare just the pairs that have either mark.
    fn negative(&mut self, rule: &Negative) {
        let rules = self.puzzle.rules();
        let kinds = [("StrictKropki", KROPKI), ("StrictXV", XV)];
        let strict = kinds.into_iter().find(|(_, relations)| {
            let marked = unordered(rules.iter().filter_map(|it| match it {
                Rule::Dot(dot) if relations.contains(&dot.relation) => dot_name(dot).and(Some(dot.cells)),
                _ => None,
            }));
            let is_strict = |it: &Negative| unordered(it.except.iter().copied()) == marked;
            let has = |relation: &Relation| {
                rules.iter().any(|it| matches!(it, Rule::Negative(it) if it.relation == *relation && is_strict(it)))
            };
            relations.contains(&rule.relation) && is_strict(rule) && relations.iter().all(has)
        });
        match strict {
            Some((name, [first, _])) if first == rule.relation => self.item(name, &[]),
            Some(_) => {}
            None if rule.relation == Relation::Difference(1) && rule.except.is_empty() => {
                self.item("AntiConsecutive", &[])
            }
            None => self.table(&rule.pairs(self.puzzle.shape()), |a, b| !rule.relation.holds(a, b)),
        }
    }

    /// ISS reads a pill of two or three cells, in reading order.
    fn arrow(&mut self, Arrow { bulb, shaft }: &Arrow) {
        let cells = [&bulb[..], shaft].concat();
        match bulb.len() {
            1 => self.item("Arrow", &cells),
            size @ (2 | 3) if bulb.is_sorted() && successive(bulb).all(are_neighbours) => {
                self.item(format!("PillArrow~{size}"), &cells)
            }
            _ => {
                let number = bulb.iter().rev().copied().zip([-1, -10, -100, -1000]);
                self.sum(&Vec::from_iter(number.chain(shaft.iter().map(|&cell| (cell, 1)))), 0)
            }
        }
    }

    fn quadruple(&mut self, Quadruple { cells, digits, is_exact }: &Quadruple) {
        match joined(digits) {
            _ if digits.is_empty() => {}
            digits if *is_exact => self.item(format!("ContainExact~{digits}"), cells),
            digits if is_square(cells) => {
                let corner = cells.iter().copied().fold(cells[0], Coord::min);
                self.item(format!("Quad~{}~{}", name(corner), digits.replace('_', "~")), &[])
            }
            digits => self.item(format!("ContainAtLeast~{digits}"), cells),
        }
    }

    fn outside(&mut self, kind: &str, edge: Edge, clue: u16) {
        let is_near = matches!(edge, Edge::Left(_) | Edge::Top(_));
        let clues = if is_near { format!("{clue}~") } else { format!("~{clue}") };
        self.item(format!("{kind}~{}~{clues}", line_name(edge)), &[]);
    }

    /// ISS names a whole diagonal by one of its ends, and has none of a single cell.
    fn little_killer(&mut self, cells: &[Coord], sum: u16) {
        let (last, ends) = (self.usual.side() - 1, [cells[0], cells[cells.len() - 1]]);
        let (top, bottom) = (ends[0].min(ends[1]), ends[0].max(ends[1]));
        let is_falling = top.column < bottom.column;
        let is_whole = (top.row == 0 || top.column == if is_falling { 0 } else { last })
            && (bottom.row == last || bottom.column == if is_falling { last } else { 0 });
        if cells.len() > 1 && is_whole {
            let is_from_top = top.column == 0 || top.row == 0 && !is_falling;
            self.item(format!("LittleKiller~{sum}"), &[if is_from_top { top } else { bottom }]);
        } else {
            self.item(format!("Sum~{sum}"), cells);
        }
    }
}

/// The item for a mark, if ISS has one.
fn dot_name(dot: &Dot) -> Option<&'static str> {
    match dot.relation {
        _ if !are_neighbours(dot.cells) => None,
        Relation::Difference(1) => Some("WhiteDot"),
        Relation::Ratio(2) => Some("BlackDot"),
        Relation::Sum(10) => Some("X"),
        Relation::Sum(5) => Some("V"),
        Relation::Greater => Some("GreaterThan"),
        _ => None,
    }
}

fn joined(numbers: impl IntoIterator<Item = impl ToString>) -> String {
    numbers.into_iter().map(|number| number.to_string()).collect::<Vec<_>>().join("_")
}

fn symbol(number: usize) -> char {
    char::from_digit(number as u32, 36).expect("no side is above 35")
}

fn name(cell: Coord) -> String {
    format!("R{}C{}", symbol(cell.row + 1), symbol(cell.column + 1))
}

fn line_name(edge: Edge) -> String {
    match edge {
        Edge::Left(row) | Edge::Right(row) => format!("R{}", row + 1),
        Edge::Top(column) | Edge::Bottom(column) => format!("C{}", column + 1),
    }
}
