//! Seeded properties: writing keeps every rule's meaning, and no input panics.

use std::collections::BTreeSet;

use ninefold::variant::{Coord, DigitSet, Edge, Shape, Solution, Variant, rules::*};
use ninefold_formats::read_str;
use ninefold_formats::variant::{VariantFormat, parse};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::{ISS, JSON, PACKED, in_rows, large, puzzle};

const KINDS: usize = 34;

struct Dice(TestRng);

impl Dice {
    fn new() -> Self {
        Self(TestRng::deterministic_rng(RngAlgorithm::ChaCha))
    }

    fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    fn flip(&mut self) -> bool {
        self.below(2) == 0
    }

    /// A walk by king's moves, which may cross itself.
    fn line(&mut self, shape: &Shape, length: usize) -> Vec<Coord> {
        let mut line = vec![Coord::new(self.below(shape.side()), self.below(shape.side()))];
        while line.len() < length {
            let step = (self.below(3) as isize - 1, self.below(3) as isize - 1);
            line.extend(shape.step(line[line.len() - 1], step).filter(|_| step != (0, 0)));
        }
        line
    }

    fn rules(&mut self, kind: usize, shape: &Shape) -> Vec<Rule> {
        let (length, side) = (2 + self.below(3), shape.side());
        let (line, small, sum) =
            (self.line(shape, length), 1 + self.below(3) as u8, self.below(11) as u16);
        let (cells, pair, flip) = (line.clone(), [line[0], line[1]], self.flip());
        let edge =
            [Edge::Left, Edge::Right, Edge::Top, Edge::Bottom][self.below(4)](self.below(side));
        let relations = [
            Relation::Difference(small),
            Relation::Ratio(small + 1),
            Relation::Sum(sum as u8),
            Relation::Greater,
        ];
        let relation = relations[self.below(4)];
        vec![match kind {
            0 => AntiKing.into(),
            1 => AntiKnight.into(),
            2 => Arrow { bulb: self.line(shape, 1 + usize::from(flip)), shaft: line }.into(),
            3 => Between { line }.into(),
            4 => Cage { cells, sum: flip.then_some(sum) }.into(),
            5 => Clones { pairs: vec![[line[0], line[length - 1]]] }.into(),
            6 => if flip { Diagonal::Rising } else { Diagonal::Falling }.into(),
            7 => Disjoint.into(),
            8 => Dot { cells: pair, relation }.into(),
            9 => DoubleArrow { line }.into(),
            10 => Entropic { line }.into(),
            11 => Fortress { cells, is_maximum: flip }.into(),
            12 => Group { cells }.into(),
            13 => [Indexer::Row, Indexer::Column, Indexer::Box][self.below(3)](line[0]).into(),
            14 => LittleKiller { first: line[0], goes_down: flip, goes_right: self.flip(), sum }
                .into(),
            15 => Lockout { line, gap: small }.into(),
            16 => Modular { line, modulus: small }.into(),
            17 => Nabner { line }.into(),
            18 => Negative { relation, except: if flip { vec![pair] } else { vec![] } }.into(),
            19 => Palindrome { line }.into(),
            20 => {
                let square =
                    (0..4).map(|at| Coord::new(line[0].row + at / 2, line[0].column + at % 2));
                let cells = if self.flip() { square.collect() } else { cells };
                Quadruple { cells, digits: vec![small, 2], is_exact: flip }.into()
            }
            21 => RegionSum { line }.into(),
            22 => Renban { line }.into(),
            23 => SameDigits {
                areas: vec![self.line(shape, small.into()), self.line(shape, small.into())],
            }
            .into(),
            24 => Sandwich { edge, sum: sum / 2 }.into(),
            25 => Skyscraper { edge, seen: small }.into(),
            26 => {
                let terms = cells.into_iter().map(|cell| (cell, [1, 1, 1, -1, 2][self.below(5)]));
                Sum { terms: terms.collect(), total: if flip { 0 } else { sum.into() } }.into()
            }
            27 => {
                let row = |a| (1..=side as u8).filter(|&b| relation.holds(a, b) == flip).collect();
                Table { pairs: vec![pair], allowed: (1..=side as u8).map(row).collect() }.into()
            }
            28 => Thermo { line, is_slow: flip }.into(),
            29 => Whisper { line, gap: small }.into(),
            30 => Windoku.into(),
            31 => XSum { edge, sum }.into(),
            32 => Zipper { line }.into(),
            _ => {
                let [a, b] = [
                    [Relation::Difference(1), Relation::Ratio(2)],
                    [Relation::Sum(5), Relation::Sum(10)],
                ][usize::from(flip)];
                let negative = |relation| Negative { relation, except: vec![pair] }.into();
                return vec![Dot { cells: pair, relation: a }.into(), negative(a), negative(b)];
            }
        }]
    }
}

/// Every Latin square of side 4.
fn latin_squares() -> Vec<Solution> {
    let mut squares = vec![Vec::<u8>::new()];
    for at in 0..16 {
        let is_free = |square: &[u8], digit| {
            (0..at).all(|it| square[it] != digit || it / 4 != at / 4 && it % 4 != at % 4)
        };
        let longer = |it: &Vec<u8>| {
            Vec::from_iter(
                (1..=4)
                    .filter(|&digit| is_free(it, digit))
                    .map(|digit| [it, &[digit][..]].concat()),
            )
        };
        squares = squares.iter().flat_map(longer).collect();
    }
    squares.into_iter().filter_map(Solution::new).collect()
}

#[test]
fn writing_keeps_every_solution_and_adds_none() {
    let (mut dice, squares, mut written) = (Dice::new(), latin_squares(), BTreeSet::new());
    let solutions =
        |puzzle: &Variant| Vec::from_iter(squares.iter().map(|it| puzzle.is_solved_by(it)));
    let jigsaw = |labels: &[u8; 16]| Shape::jigsaw(&labels.map(|it| (it != b'.').then_some(it)));
    let shapes = [
        Shape::new(4),
        Shape::with_boxes(1, 4),
        jigsaw(b"aaabcabbccdbcddd"),
        jigsaw(b"aa..aa.........."),
    ];
    for case in 0..KINDS * 20 {
        let mut original = Variant::new(shapes[dice.below(6) % 4].clone().unwrap());
        let shape = original.shape().clone();
        let digits: DigitSet = (1..=4).filter(|_| dice.below(4) > 0).collect();
        original.restrict(dice.line(&shape, 1)[0], digits).unwrap();
        // Every fourth case has two rules of its kind, which must not be merged into one.
        let rules = (0..1 + usize::from(case / KINDS % 4 == 3))
            .flat_map(|_| dice.rules(case % KINDS, &shape));
        if rules.into_iter().try_for_each(|rule| original.add(rule)).is_err() {
            continue;
        }
        let expected = solutions(&original);
        for form in [VariantFormat::Iss, VariantFormat::Link] {
            match form.write(&original.clone().into()) {
                Ok(text) => {
                    assert!(solutions(&puzzle(&text)) == expected, "{original:?}\n{text}");
                    written.insert(case % KINDS);
                }
                Err(error) => {
                    assert!(original.rules().iter().any(|it| error.to_string().contains(it.name())))
                }
            }
        }
    }
    assert_eq!(written.len(), KINDS);
}

#[test]
fn mutated_input_never_panics() {
    let mut dice = Dice::new();
    let mut seeds = vec![
        JSON.into(),
        ISS.into(),
        format!("https://sudokupad.app/fpuz{PACKED}"),
        large(12),
        in_rows(&large(6), 6),
        "F<<".repeat(27),
    ];
    seeds.extend(
        ["2x2k:p,aaa__baa__a__a__,3a8a4_6c9_6c4a", "4j:2f4_3f2,dbda_a_a_a_"].map(String::from),
    );
    for kind in 0..KINDS {
        let mut puzzle = Variant::new(Shape::new(4).unwrap());
        if dice
            .rules(kind, &puzzle.shape().clone())
            .into_iter()
            .all(|rule| puzzle.add(rule).is_ok())
        {
            seeds.extend(
                [VariantFormat::Iss, VariantFormat::Fpuzzles]
                    .iter()
                    .flat_map(|it| it.write(&puzzle.clone().into())),
            );
        }
    }
    let marks: Vec<_> = "0 1 9 99999 -1 a z Z é ~ . _ , : \" [ ] { } \n \r \t # | null R0C0"
        .split(' ')
        .chain([" ", ""])
        .collect();
    let (mut read, mut refused) = (0, 0);
    for _ in 0..4000 {
        let mut text = seeds[dice.below(seeds.len())].clone();
        for _ in 0..=dice.below(2) {
            let start = text.floor_char_boundary(dice.below(text.len() + 1));
            let end = text.floor_char_boundary(start + [0, 1, 1, 5, 500][dice.below(5)]);
            text.replace_range(start..end, marks[dice.below(marks.len())]);
        }
        drop(read_str(&text));
        match parse(&text) {
            Ok(board) => {
                for text in [VariantFormat::Line, VariantFormat::Fpuzzles]
                    .iter()
                    .flat_map(|it| it.write(&board))
                {
                    assert_eq!(puzzle(&text).shape().side(), board.variant.shape().side());
                    read += 1;
                }
            }
            Err(error) => refused += text[error.span()].len().min(1),
        }
    }
    assert!(read > 100 && refused > 100);
}
