//! Seeded rules of every kind, on any cells: lines jump about and cross themselves.

use rand_pcg::{
    Pcg64,
    rand_core::{Rng, SeedableRng},
};

use crate::variant::{Coord, DigitSet, Edge, Rule, Shape, rules::*};

pub const KINDS: usize = 33;

pub struct Random {
    generator: Pcg64,
    pub side: usize,
}

impl Random {
    pub fn new(seed: u64, side: usize) -> Self {
        Self { generator: Pcg64::seed_from_u64(seed), side }
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.generator.next_u64() % bound as u64) as usize
    }

    fn coin(&mut self) -> bool {
        self.below(2) == 0
    }

    /// Usually up to `most`, and now and then the largest that there is.
    fn number(&mut self, most: usize) -> u16 {
        if self.below(30) == 0 { u16::MAX } else { self.below(most + 1) as u16 }
    }

    pub fn cell(&mut self) -> Coord {
        Coord::new(self.below(self.side), self.below(self.side))
    }

    fn several<T>(&mut self, most: usize, mut one: impl FnMut(&mut Self) -> T) -> Vec<T> {
        (0..=self.below(most)).map(|_| one(self)).collect()
    }

    /// Half of them stay in two rows, so that their cells often see each other.
    fn line(&mut self) -> Vec<Coord> {
        let (rows, most) = (if self.coin() { 2 } else { self.side }, 2 + self.below(6));
        self.several(most, |it| Coord::new(it.below(rows), it.below(it.side)))
    }

    fn pairs(&mut self) -> Vec<[Coord; 2]> {
        self.several(3, |it| [it.cell(), it.cell()])
    }

    fn edge(&mut self) -> Edge {
        [Edge::Left, Edge::Right, Edge::Top, Edge::Bottom][self.below(4)](self.below(self.side))
    }

    fn relation(&mut self) -> Relation {
        let (small, sum) = (self.number(3) as u8, self.number(2 * self.side) as u8);
        [Relation::Difference(small), Relation::Ratio(small), Relation::Sum(sum), Relation::Greater]
            [self.below(4)]
    }

    /// Boxes, no regions, or a jigsaw made by trading cells between boxes.
    pub fn shape(&mut self) -> Shape {
        let usual = Shape::new(self.side).unwrap();
        match self.below(4) {
            _ if self.side > 6 => usual,
            0 => Shape::with_boxes(1, self.side).unwrap(),
            1 => {
                let mut labels: Vec<_> = usual.cells().map(|cell| usual.region_of(cell)).collect();
                labels.swap(usual.index(self.cell()), usual.index(self.cell()));
                Shape::jigsaw(&labels).unwrap()
            }
            _ => usual,
        }
    }

    /// It may be malformed.
    pub fn rule(&mut self, kind: usize) -> Rule {
        let (side, line, edge, flag) = (self.side, self.line(), self.edge(), self.coin());
        let (small, sum) = (self.number(side) as u8, self.number(line.len() * side));
        let of_house = self.number(side * (side + 1) / 2);
        match kind {
            0 => AntiKing.into(),
            1 => AntiKnight.into(),
            2 => Arrow { bulb: self.several(2, Self::cell), shaft: line }.into(),
            3 => Between { line }.into(),
            4 => Cage { cells: line, sum: (self.below(8) > 0).then_some(sum) }.into(),
            5 => Clones { pairs: self.pairs() }.into(),
            6 => (if flag { Diagonal::Rising } else { Diagonal::Falling }).into(),
            7 => Disjoint.into(),
            8 => Dot { cells: [self.cell(), self.cell()], relation: self.relation() }.into(),
            9 => DoubleArrow { line }.into(),
            10 => Entropic { line }.into(),
            11 => Fortress { cells: line, is_maximum: flag }.into(),
            12 => Group { cells: line }.into(),
            13 => [Indexer::Row, Indexer::Column, Indexer::Box][self.below(3)](line[0]).into(),
            14 => LittleKiller { first: line[0], goes_down: flag, goes_right: self.coin(), sum }
                .into(),
            15 => Lockout { line, gap: small }.into(),
            16 => Modular { line, modulus: small }.into(),
            17 => Nabner { line }.into(),
            18 => Negative { relation: self.relation(), except: self.pairs() }.into(),
            19 => Palindrome { line }.into(),
            20 => {
                let digits = self.several(3, |it| it.below(side) as u8 + 1);
                Quadruple { cells: line, digits, is_exact: flag }.into()
            }
            21 => RegionSum { line }.into(),
            22 => Renban { line }.into(),
            23 => {
                let area = |it: &mut Self| line.iter().map(|_| it.cell()).collect();
                SameDigits { areas: self.several(3, area) }.into()
            }
            24 => Sandwich { edge, sum: of_house }.into(),
            25 => Skyscraper { edge, seen: small }.into(),
            26 => {
                let factors = [1, 1, 1, -1, -1, 0, 2, -3, i16::MAX, i16::MIN];
                let terms: Vec<_> =
                    line.iter().map(|&cell| (cell, factors[self.below(10)])).collect();
                let total =
                    terms.iter().map(|it| i32::from(it.1) * (self.below(side) as i32 + 1)).sum();
                Sum { terms, total: if sum == u16::MAX { i32::MIN } else { total } }.into()
            }
            27 => {
                let allowed = (0..side).map(|_| DigitSet(self.generator.next_u32())).collect();
                Table { pairs: self.pairs(), allowed }.into()
            }
            28 => Thermo { line, is_slow: flag }.into(),
            29 => Whisper { line, gap: small }.into(),
            30 => Windoku.into(),
            31 => XSum { edge, sum: of_house }.into(),
            _ => Zipper { line }.into(),
        }
    }
}
