//! Pencil marks, and the steps that every level allows: singles, and the ways to fill a cage.

use std::cmp::Ordering;

use super::{
    cages::{Cages, Combinations, MOST_IN_CAGE},
    cells::{List, MOST_SIDE, PerCell, Set},
    layout::Layout,
};
use crate::variant::mask::{Mask, all_if, bits, is_single, smallest};

/// The marks of a cell have its candidates in the low half. Once its digit is placed, they have that
/// in the high half instead.
pub const PLACED: usize = MOST_SIDE;
pub const CANDIDATES: Mask = (1 << PLACED) - 1;

/// A full grid, with a bit for each cell's digit.
pub type Filled = PerCell<Mask>;

/// The marks leave no solution.
pub struct Contradiction;

/// What a killer has in place of givens.
#[derive(Clone, Copy)]
pub struct Sums<'a> {
    pub cages: &'a Cages,
    pub combinations: &'a Combinations,
}

/// A puzzle on its way to being solved.
#[derive(Clone)]
pub struct Logic<'a> {
    pub layout: &'a Layout,
    pub sums: Option<Sums<'a>>,
    pub marks: PerCell<Mask>,
    /// Solving stops once these cells are placed.
    pub wanted: Set,
    /// The placements made, and the houses and cages looked at.
    pub work: u64,
    /// Cells with at most one candidate, which are yet to be placed.
    singles: Set,
    /// Those with new marks. Numbers that are 64 apart share a bit.
    changed_houses: u64,
    changed_cages: u64,
}

impl<'a> Logic<'a> {
    /// An empty grid.
    pub fn new(layout: &'a Layout, sums: Option<Sums<'a>>) -> Self {
        let count = layout.cells().len();
        let mut marks = PerCell::default();
        marks.0[..count].fill(layout.all_digits);
        let changed_cages = if sums.is_some() { u64::MAX } else { 0 };
        Self { sums, changed_cages, ..Self::blank(layout, &marks, Set::up_to(count)) }
    }

    /// Goes on from marks in which no candidate clashes with a placed digit.
    pub fn from_marks(layout: &'a Layout, marks: &PerCell<Mask>, wanted: Set) -> Self {
        let is_waiting = |marks: Mask| (marks <= CANDIDATES) & is_single(marks);
        let singles = Set::of(&marks.0[..layout.cells().len()], is_waiting);
        Self { singles, changed_houses: u64::MAX, ..Self::blank(layout, marks, wanted) }
    }

    /// These marks, with no step waiting.
    #[inline]
    pub fn blank(layout: &'a Layout, marks: &PerCell<Mask>, wanted: Set) -> Self {
        Self {
            layout,
            sums: None,
            marks: *marks,
            wanted,
            work: layout.side as u64,
            singles: Set::default(),
            changed_houses: 0,
            changed_cages: 0,
        }
    }

    /// None once it is placed.
    #[inline]
    pub fn candidates(&self, cell: u8) -> Mask {
        self.marks[cell] & CANDIDATES
    }

    /// Takes these digits from a cell's candidates, and says whether it had any of them.
    #[inline]
    pub fn strike(&mut self, cell: u8, digits: Mask) -> bool {
        let struck = self.candidates(cell) & digits;
        if struck != 0 {
            self.strike_present(cell, struck);
        }
        struck != 0
    }

    #[inline]
    fn strike_present(&mut self, cell: u8, digits: Mask) {
        self.marks[cell] ^= digits;
        self.singles.insert_if(is_single(self.marks[cell]), cell);
        let houses = self.layout.houses_of[usize::from(cell)];
        self.changed_houses |= houses as u64 | (houses >> 64) as u64;
        self.note_cage(cell);
    }

    #[inline]
    fn note_cage(&mut self, cell: u8) {
        if let Some(sums) = self.sums {
            self.changed_cages |= 1 << (sums.cages.label(cell) % 64);
        }
    }

    /// Whether the cages over these cells would strike any candidate.
    pub fn gains_from(&self, sums: Sums, cells: &[u8]) -> bool {
        let mut logic = Logic { sums: Some(sums), ..self.clone() };
        cells.iter().any(|&label| {
            _ = logic.fit_sum(sums.cages.cells(label), sums.cages.sum(label));
            logic.changed_houses != 0
        })
    }

    /// Takes every step that there is, or enough to place the wanted cells.
    pub fn settle(&mut self) -> Result<(), Contradiction> {
        let (layout, mut last) = (self.layout, 0);
        loop {
            while let Some(cell) = self.singles.pop() {
                self.place(cell)?;
                // The last digits of a killer may yet break a sum.
                if self.wanted.is_empty() && self.sums.is_none() {
                    return Ok(());
                }
            }
            if let Some(Sums { cages, .. }) = self.sums.filter(|_| self.changed_cages != 0) {
                last = next_bit(self.changed_cages, last);
                for label in sharing(last, layout.cells().len()) {
                    self.fit_sum(cages.cells(label as u8), cages.sum(label as u8))?;
                }
                self.changed_cages &= !(1 << last);
            } else if self.changed_houses != 0 {
                last = next_bit(self.changed_houses, last);
                self.changed_houses &= !(1 << last);
                for number in sharing(last, layout.houses.len()) {
                    self.find_hidden_singles(&layout.houses[number])?;
                }
            } else {
                return Ok(());
            }
        }
    }

    #[inline]
    fn place(&mut self, cell: u8) -> Result<(), Contradiction> {
        let (layout, digit) = (self.layout, self.marks[cell]);
        if digit == 0 {
            return Err(Contradiction);
        }
        self.work += 1;
        self.marks[cell] = digit << PLACED;
        self.wanted.remove(cell);
        self.note_cage(cell);
        // Whether a peer has the digit is too random to branch on.
        for peers in layout.peers[usize::from(cell)].chunks(64) {
            let has = |&peer: &u8| u64::from(self.marks[peer] & digit != 0);
            let mut having = peers.iter().rfold(0, |having, peer| having << 1 | has(peer));
            while having != 0 {
                self.strike_present(peers[having.trailing_zeros() as usize], digit);
                having &= having - 1;
            }
        }
        if layout.is_non_consecutive {
            for &neighbour in layout.neighbours[cell].iter() {
                self.strike(neighbour, digit << 1 | digit >> 1);
            }
        }
        Ok(())
    }

    #[inline]
    fn find_hidden_singles(&mut self, house: &[u8]) -> Result<(), Contradiction> {
        self.work += 1;
        let (once, twice) = once_and_twice(house.iter().map(|&cell| self.marks[cell]));
        if (once | once >> PLACED) & CANDIDATES != self.layout.all_digits {
            return Err(Contradiction);
        }
        let lone = once & !twice & CANDIDATES;
        if lone != 0 {
            for &cell in house {
                match self.marks[cell] & lone {
                    0 => {}
                    digit if is_single(digit) => _ = self.strike(cell, !digit),
                    _ => return Err(Contradiction),
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn combinations(&self, size: usize, sum: i64) -> &'a [Mask] {
        self.sums.expect("only a killer has sums").combinations.of(size, sum)
    }

    /// Keeps the candidates with which these cells can hold different digits that have this sum. It
    /// gives the digits that the open ones must hold between them.
    #[inline]
    pub fn fit_sum(&mut self, cells: &[u8], mut sum: i64) -> Result<Mask, Contradiction> {
        self.work += 1;
        let (mut open, mut used) = (List::<{ MOST_IN_CAGE + 1 }>::default(), 0);
        for &cell in cells {
            let placed = self.marks[cell] >> PLACED;
            if used & placed != 0 {
                return Err(Contradiction);
            }
            open.push_if(placed == 0, cell);
            used |= placed;
            sum -= smallest(placed) * i64::from(placed != 0);
        }
        let free = |cell: u8| self.marks[cell] & !used;
        match *open {
            [] if sum == 0 => Ok(0),
            [] => Err(Contradiction),
            _ if sum < 1 => Err(Contradiction),
            [cell] => {
                self.strike(cell, !only(sum) | used);
                Ok(0)
            }
            [a, b] => {
                let half = only(sum / 2) & all_if(sum % 2 == 0);
                let in_a = free(a) & complements(free(b), sum) & !half;
                let in_b = complements(in_a, sum);
                self.strike(a, !in_a);
                self.strike(b, !in_b);
                Ok((in_a | in_b) & all_if(is_pair(in_a | in_b)))
            }
            [a, b, c] => {
                let (marks, mut kept, mut in_all) = ([a, b, c].map(free), [0; 3], CANDIDATES);
                for &set in self.combinations(3, sum) {
                    let placings = placings_of_three(marks, set);
                    kept = [0, 1, 2].map(|at| kept[at] | placings[at]);
                    in_all &= set | all_if(placings[0] == 0);
                }
                open.iter().zip(kept).for_each(|(&cell, kept)| _ = self.strike(cell, !kept));
                Ok(in_all)
            }
            _ => {
                let marks = &mut [0; MOST_IN_CAGE][..open.len()];
                open.iter().zip(&mut *marks).for_each(|(&cell, marks)| *marks = free(cell));
                let offered = marks.iter().fold(0, |all, marks| all | marks);
                let (mut kept, mut in_all) = ([0; MOST_IN_CAGE], CANDIDATES);
                for &set in self.combinations(open.len(), sum) {
                    let is_new =
                        marks.iter().zip(kept).any(|(marks, kept)| marks & set & !kept != 0);
                    let matters = set & !offered == 0 && (is_new || in_all & !set != 0);
                    if matters && let Some(placings) = placings(marks, set) {
                        kept.iter_mut().zip(placings).for_each(|(kept, it)| *kept |= it);
                        in_all &= set;
                    }
                }
                open.iter().zip(kept).for_each(|(&cell, kept)| _ = self.strike(cell, !kept));
                Ok(in_all)
            }
        }
    }
}

/// The digits that each cell has in some way of dealing out a set, one to a cell, if there is a way.
///
/// Some cells that have just as many digits between them take those from the rest, and with fewer there
/// is no way. By Hall's marriage theorem, nothing else rules a digit out.
#[inline]
fn placings(marks: &[Mask], set: Mask) -> Option<[Mask; MOST_IN_CAGE]> {
    let mut placings = [0; MOST_IN_CAGE];
    placings.iter_mut().zip(marks).for_each(|(it, marks)| *it = marks & set);
    // A cell that has the whole set is in no such group.
    let short = (0..marks.len()).fold(0, |cells, at| cells | Mask::from(placings[at] != set) << at);
    let (mut between, mut group) = ([0; 1 << MOST_IN_CAGE], 0);
    while group != short {
        group = group.wrapping_sub(short) & short;
        let (first, rest) = (group.trailing_zeros() as usize, group & (group - 1));
        let digits = between[rest as usize] | marks[first] & set;
        between[group as usize] = digits;
        match digits.count_ones().cmp(&group.count_ones()) {
            Ordering::Less => return None,
            Ordering::Equal => {
                bits(!group % (1 << MOST_IN_CAGE)).for_each(|at| placings[at] &= !digits)
            }
            Ordering::Greater => {}
        }
    }
    Some(placings)
}

/// The same for three cells, which is the commonest case, with no branch. With no way, all are empty.
#[inline]
fn placings_of_three(marks: [Mask; 3], set: Mask) -> [Mask; 3] {
    let [a, b, c] = marks.map(|it| it & set);
    let taken_by = |x: Mask, y: Mask| {
        x & all_if(is_single(x)) | y & all_if(is_single(y)) | (x | y) & all_if(x | y != set)
    };
    let placings = [a & !taken_by(b, c), b & !taken_by(a, c), c & !taken_by(a, b)];
    let fits = placings.iter().fold(a | b | c == set, |fits, &it| fits & (it != 0));
    placings.map(|it| it & all_if(fits))
}

/// The bits that are in at least one of the masks, and those in at least two.
#[inline]
pub fn once_and_twice(masks: impl Iterator<Item = Mask>) -> (Mask, Mask) {
    masks.fold((0, 0), |(once, twice), mask| (once | mask, twice | once & mask))
}

/// Whether exactly two bits are set.
#[inline]
pub fn is_pair(mask: Mask) -> bool {
    !is_single(mask) & is_single(mask & mask.wrapping_sub(1))
}

/// The first bit that is set after bit `last`, going round. Taking turns lets changes gather.
#[inline]
fn next_bit(bits: u64, last: u32) -> u32 {
    (bits.rotate_right(last + 1).trailing_zeros() + last + 1) % 64
}

/// The numbers below `count` that share this bit.
#[inline]
fn sharing(bit: u32, count: usize) -> impl Iterator<Item = usize> {
    (0..).map(move |round| bit as usize + 64 * round).take_while(move |&number| number < count)
}

/// The mask of a number, which is empty unless that is a digit.
#[inline]
fn only(number: i64) -> Mask {
    (1 << number.clamp(0, PLACED as i64 + 1) >> 1) & CANDIDATES
}

/// What each of these digits lacks of `sum`.
#[inline]
fn complements(digits: Mask, sum: i64) -> Mask {
    (u64::from(digits.reverse_bits()) << sum.min(32) >> 33) as Mask & CANDIDATES & all_if(sum <= 32)
}
