//! Any linear equation: an arrow, a little killer, or the innies and outies of some houses.
//!
//! Its cells are cut into groups that must differ, since three such cells sum to 6 or more and not 3.
//! That idea is from Interactive Sudoku Solver. The last few open cells are solved exactly.

use super::Constraint;
use crate::variant::{
    engine::{
        board::{Board, Contradiction, Deduction},
        cnf::Cnf,
        order_encoding,
        wiring::Peers,
    },
    mask::{Mask, all_if, bits, is_single, largest, lowest, smallest, up_to},
    model::Equation,
};

pub struct Sum {
    equation: Equation,
    cells: Vec<usize>,
    groups: Vec<Group>,
    is_implied: bool,
}

/// Cells that all differ and have the same factor.
struct Group {
    cells: Vec<usize>,
    factor: i64,
    /// The digits that gave the open cells their least sum and their greatest, when last looked at.
    low: Seats,
    high: Seats,
}

/// Different digits for some cells, each as small as can be. For the largest, masks are mirrored.
#[derive(Clone, Copy, Default)]
struct Seats {
    /// The digits that some cell may hold, and that none has been given.
    free: Mask,
    taken: Mask,
    sum: i64,
}

impl Seats {
    #[inline]
    fn first_free(&self, mask: Mask) -> Mask {
        lowest(self.free & lowest(mask).wrapping_neg())
    }

    /// Gives a cell the first free digit from its own smallest up. The order of the cells is no matter.
    #[inline]
    fn seat(&mut self, mask: Mask) -> Deduction {
        let digit = self.first_free(mask);
        (self.free, self.taken) = (self.free ^ digit, self.taken | digit);
        self.sum += smallest(digit);
        if digit == 0 { Err(Contradiction) } else { Ok(()) }
    }

    /// The largest digit that a seated cell can hold, if the sum may rise by `slack`. If it leaves its
    /// seat the others move down, which at best frees the last digit of the run of taken ones.
    #[inline]
    fn limit(&self, mask: Mask, slack: i64) -> i64 {
        largest(self.taken & self.first_free(mask).wrapping_sub(1)) + slack
    }
}

/// Mirroring a mask turns each digit into this less the digit.
const MIRROR: i64 = Mask::BITS as i64 + 1;

impl Sum {
    /// Its groups follow these houses as far as they can. An implied sum is given no clauses.
    pub fn new(
        equation: &Equation,
        peers: &Peers,
        houses: &[Vec<usize>],
        is_implied: bool,
    ) -> Self {
        let mut terms = equation.terms.clone();
        crate::sorting::sort_rarely(&mut terms, |&(_, factor)| factor);
        let mut groups = Vec::new();
        for alike in terms.chunk_by(|a, b| a.1 == b.1) {
            let (factor, low, high) = (alike[0].1, Seats::default(), Seats::default());
            let cut = peers.cut(alike.iter().map(|&(cell, _)| cell).collect(), houses);
            groups.extend(cut.into_iter().map(|cells| Group { cells, factor, low, high }));
        }
        Self { equation: equation.clone(), cells: equation.cells(), groups, is_implied }
    }

    /// Keeps each cell within what the least and the greatest sums of the others leave for it.
    fn bound(&mut self, board: &mut Board, rest: i64) -> Deduction {
        let (mut least, mut greatest) = (0, 0);
        for Group { cells, factor, low, high } in &mut self.groups {
            let open = cells.iter().map(|&cell| board.get(cell)).filter(|&mask| !is_single(mask));
            let free = open.clone().fold(0, |digits, mask| digits | mask);
            *low = Seats { free, ..Seats::default() };
            *high = Seats { free: free.reverse_bits(), ..Seats::default() };
            let mut count = 0;
            for mask in open {
                low.seat(mask)?;
                high.seat(1 << mask.leading_zeros())?;
                count += 1;
            }
            let ends = (*factor * low.sum, *factor * (count * MIRROR - high.sum));
            least += ends.0.min(ends.1);
            greatest += ends.0.max(ends.1);
        }
        if rest < least || rest > greatest {
            return Err(Contradiction);
        }

        for Group { cells, factor, low, high } in &self.groups {
            let (rise, fall) = match *factor {
                1 => (rest - least, greatest - rest),
                -1 => (greatest - rest, rest - least),
                2.. => ((rest - least) / factor, (greatest - rest) / factor),
                _ => ((rest - greatest) / factor, (least - rest) / factor),
            };
            if rise.min(fall) >= board.side as i64 - 1 {
                continue;
            }
            for &cell in cells {
                let mask = board.get(cell);
                if !is_single(mask) {
                    let floor = MIRROR - high.limit(1 << mask.leading_zeros(), fall);
                    board.narrow(cell, up_to(low.limit(mask, rise)) & !up_to(floor - 1))?;
                }
            }
        }
        Ok(())
    }
}

/// The digits of two open cells that make `rest` between them. Each comes as a mask and a factor.
#[inline]
fn solve_two(a: (Mask, i64), b: (Mask, i64), rest: i64, must_differ: bool) -> (Mask, Mask) {
    let (mut for_a, mut for_b) = (0, 0);
    for index in bits(a.0) {
        let share = rest - a.1 * (index as i64 + 1);
        let digit = match b.1 {
            1 | -1 => share * b.1,
            _ if share % b.1 == 0 => share / b.1,
            _ => 0,
        };
        let partner = (up_to(digit) ^ up_to(digit - 1)) & b.0 & !(Mask::from(must_differ) << index);
        for_a |= all_if(partner != 0) & 1 << index;
        for_b |= partner;
    }
    (for_a, for_b)
}

/// Leaves three open cells just the digits with which they can make `rest`.
fn solve_three(board: &mut Board, mut terms: [(usize, i64); 3], rest: i64) -> Deduction {
    terms.sort_by_key(|&(cell, _)| board.get(cell).count_ones());
    let [(a, times_a), (b, times_b), (c, times_c)] = terms;
    let (mut for_a, mut for_b, mut for_c) = (0, 0, 0);
    for index in bits(board.get(a)) {
        let beside = |cell| board.get(cell) & !(Mask::from(board.peers.differ(a, cell)) << index);
        let (rest, must_differ) = (rest - times_a * (index as i64 + 1), board.peers.differ(b, c));
        let found = solve_two((beside(b), times_b), (beside(c), times_c), rest, must_differ);
        for_a |= all_if(found.0 != 0) & 1 << index;
        (for_b, for_c) = (for_b | found.0, for_c | found.1);
    }
    board.narrow(a, for_a)?;
    board.narrow(b, for_b)?;
    board.narrow(c, for_c)
}

impl Constraint for Sum {
    fn variables(&self) -> &[usize] {
        &self.cells
    }

    fn prune(&mut self, board: &mut Board) -> Deduction {
        let (mut rest, mut open, mut count) = (self.equation.total, [(0, 0); 4], 0);
        for &(cell, factor) in &self.equation.terms {
            let mask = board.get(cell);
            open[count.min(3)] = (cell, factor);
            count += usize::from(!is_single(mask));
            rest -= factor * smallest(mask) * i64::from(is_single(mask));
        }
        board.work += count as u64;
        match open[..count.min(4)] {
            [(a, times_a), (b, times_b)] => {
                let terms = ((board.get(a), times_a), (board.get(b), times_b));
                let found = solve_two(terms.0, terms.1, rest, board.peers.differ(a, b));
                board.narrow(a, found.0)?;
                board.narrow(b, found.1)
            }
            [a, b, c] => solve_three(board, [a, b, c], rest),
            _ => self.bound(board, rest),
        }
    }

    fn encode(&self, cnf: &mut Cnf) -> Option<()> {
        if self.is_implied { Some(()) } else { order_encoding::encode(cnf, &self.equation) }
    }
}
