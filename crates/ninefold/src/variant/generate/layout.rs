//! Which cells must differ, as tables. It is all that the generator knows of shapes and global rules.

use super::cells::{List, MOST_SIDE, PerCell, Set};
use crate::{
    Symmetry,
    variant::{
        Coord, GlobalRule, Shape,
        mask::{Mask, up_to},
        rules::{AntiKing, AntiKnight, Diagonal, Disjoint, Windoku},
    },
};

/// A row, a column, a region, or as many other cells that must all differ.
pub type House = List<MOST_SIDE>;

/// Room for a cell's peers in six houses, and for those a knight's or a king's move away.
type Peers = List<127>;

#[derive(Clone)]
pub struct Layout {
    pub side: usize,
    pub all_digits: Mask,
    /// The rows come first.
    pub houses: Vec<House>,
    /// A bit for each house that a cell is in.
    pub houses_of: Vec<u128>,
    /// The cells that must differ from each cell.
    pub peers: Vec<Peers>,
    /// The same as sets.
    pub sees: Vec<Set>,
    /// The cells that share a side with each cell.
    pub neighbours: PerCell<List<4>>,
    pub is_non_consecutive: bool,
}

impl Layout {
    pub fn new(shape: &Shape, rules: impl IntoIterator<Item = GlobalRule>) -> Self {
        let (side, count) = (shape.side(), shape.cells().len());
        let mut layout = Self {
            side,
            all_digits: up_to(side as i64),
            houses: Vec::new(),
            houses_of: vec![0; count],
            peers: vec![Peers::default(); count],
            sees: vec![Set::default(); count],
            neighbours: PerCell::default(),
            is_non_consecutive: false,
        };
        let index = |cell: Coord| shape.index(cell) as u8;
        for [a, b] in shape.neighbours().map(|pair| pair.map(index)) {
            layout.neighbours[a].push(b);
            layout.neighbours[b].push(a);
        }
        let (mut houses, mut moves) = (shape.houses(), Vec::new());
        for rule in rules {
            match rule {
                GlobalRule::Diagonal => {
                    houses.extend([Diagonal::Falling, Diagonal::Rising].map(|it| it.line(shape)));
                }
                GlobalRule::Windoku => houses.extend(Windoku::windows(shape)),
                GlobalRule::Disjoint => houses.extend(Disjoint::groups(shape)),
                GlobalRule::AntiKnight => moves.extend(AntiKnight::MOVES),
                GlobalRule::AntiKing => moves.extend(AntiKing::MOVES),
                GlobalRule::NonConsecutive => layout.is_non_consecutive = true,
            }
        }
        houses.into_iter().for_each(|it| layout.add_house(it.into_iter().map(index).collect()));
        shape.pairs_apart(&moves).for_each(|[a, b]| layout.make_peers(index(a), index(b)));
        layout
    }

    pub fn add_house(&mut self, house: House) {
        for (at, &cell) in house.iter().enumerate() {
            self.houses_of[usize::from(cell)] |= 1 << self.houses.len();
            house[..at].iter().for_each(|&earlier| self.make_peers(earlier, cell));
        }
        self.houses.push(house);
    }

    fn make_peers(&mut self, a: u8, b: u8) {
        for (from, to) in [(usize::from(a), b), (usize::from(b), a)] {
            self.peers[from].push_if(!self.sees[from].contains(to), to);
            self.sees[from].insert(to);
        }
    }

    #[inline]
    pub fn cells(&self) -> impl ExactSizeIterator<Item = u8> + use<> {
        (0..self.side * self.side).map(|cell| cell as u8)
    }

    pub fn coord(&self, cell: u8) -> Coord {
        Coord::new(usize::from(cell) / self.side, usize::from(cell) % self.side)
    }

    /// Where each turn and mirror of a symmetry takes each cell, always in the same order.
    pub fn images(&self, symmetry: Symmetry) -> Vec<List<8>> {
        let images = |Coord { row, column }| {
            symmetry
                .images(row, column, self.side)
                .map(|(r, c)| (r * self.side + c) as u8)
                .collect()
        };
        self.cells().map(|cell| images(self.coord(cell))).collect()
    }
}
