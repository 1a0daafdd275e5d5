//! Clause learning, by `batsat`.
//!
//! Guessing meets the same contradiction again under each unrelated guess. A learned clause records it
//! once. But clauses are poor at counting, so on long sums it is guessing that wins.

use batsat::{Lit, SolverInterface, Theory, TheoryArg, callbacks::AsyncInterruptHandle, lbool};

use super::{cnf::Cnf, network::Network, search::Guess};
use crate::{
    Cancelled,
    progress::{Poll, go_on},
    variant::mask::{Mask, bits, is_single},
};

const DECISIONS_A_POLL: u64 = 64;

pub struct Learner {
    cnf: Cnf,
    cells: usize,
}

pub enum Answer {
    /// The digit of each cell.
    Solution(Vec<Mask>),
    Unsolvable,
    OutOfBudget,
}

impl Learner {
    /// The clauses of a network whose variables may take these values, unless they are too many.
    pub fn new(network: &Network, masks: &[Mask], poll: Poll) -> Result<Option<Self>, Cancelled> {
        let (mut cnf, cells) = (Cnf::new(masks), network.board.cells);
        for variable in (0..masks.len()).filter(|&variable| !is_single(masks[variable])) {
            cnf.one_value(variable);
            if variable < cells {
                encode_cell(&mut cnf, network, variable);
            }
            if variable % 16 == 0 {
                go_on(poll())?;
            }
        }
        for constraint in &network.constraints {
            if constraint.encode(&mut cnf).is_none() {
                return Ok(None);
            }
            go_on(poll())?;
        }
        Ok(Some(Self { cnf, cells }))
    }

    fn literal(&self, variable: usize, value: Mask) -> Lit {
        self.cnf.is(variable, value.trailing_zeros() as usize)
    }

    /// Rules out all that a search has finished with, and so the solutions that it found there.
    /// `premise` is a cell and the digit that the search took it to have.
    pub fn exclude(&mut self, premise: Option<(usize, Mask)>, path: &[Guess]) {
        let mut clause = Vec::from_iter(premise.map(|(cell, digit)| !self.literal(cell, digit)));
        for guess in path {
            clause.push(!self.literal(guess.variable, guess.value));
            if guess.is_finished {
                self.cnf.any(clause.iter().copied());
                clause.pop();
            }
        }
    }

    /// Rules out one solution.
    pub fn forbid(&mut self, solution: &[Mask]) {
        let differs = |(cell, &digit): (usize, &Mask)| !self.literal(cell, digit);
        let clause: Vec<Lit> = solution.iter().enumerate().map(differs).collect();
        self.cnf.any(clause);
    }

    /// Looks for a solution that keeps the premise, and counts down the decisions that it may make.
    pub fn solve(
        &mut self,
        premise: Option<(usize, Mask)>,
        decisions: &mut u64,
        poll: Poll,
    ) -> Result<Answer, Cancelled> {
        if *decisions == 0 {
            return Ok(Answer::OutOfBudget);
        }
        let premise = premise.map(|(cell, digit)| self.literal(cell, digit));
        let solver = &mut self.cnf.solver;
        let brake = solver.cb().get_handle();
        let mut watch = Watch { decisions, poll, brake, is_cancelled: false, levels: 0 };
        let solvable = solver.solve_limited_th(&mut watch, premise.as_slice());
        if watch.is_cancelled {
            return Err(Cancelled);
        }
        if solvable != lbool::TRUE {
            return Ok(if solvable == lbool::FALSE {
                Answer::Unsolvable
            } else {
                Answer::OutOfBudget
            });
        }
        let cnf = &self.cnf;
        let digit = |cell: usize| {
            let holds = |&digit: &usize| cnf.solver.value_lit(cnf.is(cell, digit)) == lbool::TRUE;
            bits(cnf.masks()[cell]).filter(holds).map(|digit| 1 << digit).sum()
        };
        Ok(Answer::Solution((0..self.cells).map(digit).collect()))
    }

    pub fn propagations(&self) -> u64 {
        self.cnf.solver.num_propagations()
    }

    pub fn conflicts(&self) -> u64 {
        self.cnf.solver.num_conflicts()
    }
}

/// What an open cell's digits mean for its peers and for the cells that it is linked to.
fn encode_cell(cnf: &mut Cnf, Network { board, links, .. }: &Network, cell: usize) {
    let mask = cnf.masks()[cell];
    for peer in board.peers.0.cells(cell).take_while(|&peer| peer < cell) {
        let shared = mask & cnf.masks()[peer];
        bits(shared).for_each(|digit| cnf.any([!cnf.is(cell, digit), !cnf.is(peer, digit)]));
    }
    for link in links.of(cell) {
        for digit in bits(mask) {
            let support = links.support(link.table, 1 << digit);
            if cnf.masks()[link.to] & !support != 0 {
                cnf.implies(cnf.is(cell, digit), cnf.among(link.to, support));
            }
        }
    }
}

/// `batsat` consults a theory before each decision. This one adds nothing to the clauses, but unlike a
/// callback it can borrow the caller's progress function.
struct Watch<'a> {
    decisions: &'a mut u64,
    poll: Poll<'a, 'a>,
    brake: AsyncInterruptHandle,
    is_cancelled: bool,
    levels: usize,
}

impl Theory for Watch<'_> {
    fn partial_check(&mut self, _: &mut TheoryArg<'_>) {
        *self.decisions = self.decisions.saturating_sub(1);
        if self.decisions.is_multiple_of(DECISIONS_A_POLL) && !self.is_cancelled {
            self.is_cancelled = (self.poll)().is_break();
        }
        if *self.decisions == 0 || self.is_cancelled {
            self.brake.interrupt_async();
        }
    }

    fn final_check(&mut self, _: &mut TheoryArg<'_>) {}

    fn create_level(&mut self) {
        self.levels += 1;
    }

    fn pop_levels(&mut self, count: usize) {
        self.levels -= count;
    }

    fn n_levels(&self) -> usize {
        self.levels
    }

    fn explain_propagation(&mut self, _: Lit) -> &[Lit] {
        unreachable!("it propagates nothing")
    }
}
