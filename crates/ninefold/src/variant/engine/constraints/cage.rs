//! Cells that all differ, and whose digits are one of a few sets: a killer cage, or a renban.
//!
//! Which set it is, is a variable of the board, so a set that has been ruled out costs nothing more.

use super::Constraint;
use crate::variant::{
    engine::{
        board::{Board, Contradiction, Deduction},
        cell_set::CellSet,
        cnf::Cnf,
    },
    mask::{Mask, all_if, bits, is_single},
};

pub struct Cage {
    /// The variable that chooses the set, then the cells.
    variables: Vec<usize>,
    members: CellSet,
    sets: Vec<Mask>,
    /// Room to work in, with a place for each cell.
    open: Vec<OpenCell>,
}

#[derive(Clone, Copy, Default)]
struct OpenCell {
    cell: usize,
    mask: Mask,
    /// Its digits in the set that is being tried, and in any set so far.
    trial: Mask,
    support: Mask,
}

impl Cage {
    pub fn new(choice: usize, cells: &[usize], sets: Vec<Mask>) -> Self {
        let open = vec![OpenCell::default(); cells.len()];
        Self { variables: [&[choice], cells].concat(), members: CellSet::of(cells), sets, open }
    }
}

/// Whether the cells might hold just these digits, by a round of hidden and of naked singles. If so,
/// it adds to their support. `shared` has the digits that two or more of them may hold.
#[inline]
fn try_set(open: &mut [OpenCell], digits: Mask, shared: Mask) -> bool {
    let (mut singles, mut fails) = (0, false);
    for it in open.iter_mut() {
        let hidden = it.mask & digits & !shared;
        it.trial = if hidden != 0 { hidden } else { it.mask & digits };
        let single = it.trial & all_if(is_single(it.trial));
        fails |= (it.trial == 0) | !is_single(hidden) | (singles & single != 0);
        singles |= single;
    }
    for it in open.iter_mut() {
        it.trial &= !singles | all_if(is_single(it.trial));
        fails |= it.trial == 0;
    }
    open.iter_mut().for_each(|it| it.support |= it.trial & all_if(!fails));
    !fails
}

impl Constraint for Cage {
    fn variables(&self) -> &[usize] {
        &self.variables
    }

    fn prune(&mut self, board: &mut Board) -> Deduction {
        let (choice, cells) = (self.variables[0], &self.variables[1..]);
        let (mut solved, mut once, mut twice, mut count) = (0, 0, 0, 0);
        for &cell in cells {
            let mask = board.get(cell);
            self.open[count] = OpenCell { cell, mask, trial: 0, support: 0 };
            count += usize::from(!is_single(mask));
            solved |= mask & all_if(is_single(mask));
            twice |= once & mask;
            once |= mask;
        }
        let open = &mut self.open[..count];
        let mut live = bits(board.get(choice)).fold(0, |live, index| {
            let set = self.sets[index];
            live | Mask::from((solved & !set) | (set & !once) == 0) << index
        });
        let mut required = !solved;
        for index in bits(live) {
            let fits = try_set(open, self.sets[index] & !solved, twice);
            live &= !(Mask::from(!fits) << index);
            required &= self.sets[index] | all_if(!fits);
            board.work += 1;
        }
        if live == 0 {
            return Err(Contradiction);
        }
        board.narrow(choice, live)?;
        open.iter().try_for_each(|it| board.narrow(it.cell, it.support))?;
        bits(required & twice).try_for_each(|digit| board.point(&self.members, digit))
    }

    fn encode(&self, cnf: &mut Cnf) -> Option<()> {
        let (choice, cells) = (self.variables[0], &self.variables[1..]);
        let live = cnf.masks()[choice];
        let possible = cells.iter().fold(0, |digits, &cell| digits | cnf.masks()[cell]);
        for digit in bits(bits(live).fold(possible, |digits, index| digits | self.sets[index])) {
            let (is_there, places) = (cnf.fresh(), cnf.places(cells, digit));
            places.iter().for_each(|&place| cnf.implies(place, [is_there]));
            cnf.implies(is_there, places);
            let has_it = |&index: &usize| self.sets[index] >> digit & 1 != 0;
            let with_it = bits(live).filter(has_it).fold(0, |sets, index| sets | 1 << index);
            cnf.implies(is_there, cnf.among(choice, with_it));
            cnf.implies(!is_there, cnf.among(choice, !with_it));
        }
        Some(())
    }
}
