//! A model made ready to run, and deduction on it until nothing changes.

use super::{
    board::{Board, Deduction},
    constraints::{Cage, Constraint, House, Intersections, Line, Required, SameSet, Subsets, Sum},
    wiring::{Links, Peers},
};
use crate::variant::{
    mask::{Mask, up_to},
    model::{MOST_SETS, Model, sets_with_sum},
};

pub struct Network {
    pub board: Board,
    pub links: Links,
    /// The cheapest first, which is the order in which those that are due run.
    pub constraints: Vec<Box<dyn Constraint>>,
    /// The constraint that found the last contradiction, unless peers or links did.
    failed: Option<usize>,
}

/// How much a network deduces.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    /// What the rules need. Most puzzles are solved before more would pay for its set-up.
    Quick,
    Thorough,
}

impl Network {
    /// Gives `None` if some cell or cage has no option to begin with.
    pub fn new(model: &Model, effort: Effort) -> Option<Self> {
        let peers = Peers::new(model);
        let links = Links::new(model, &peers);
        let mut masks = model.allowed.clone();
        let mut cage = |cells: &[usize], sets: Vec<Mask>| {
            masks.push(up_to(sets.len() as i64));
            Box::new(Cage::new(masks.len() - 1, cells, sets))
        };
        let mut constraints: Vec<Box<dyn Constraint>> = Vec::with_capacity(128);
        let mut sums: Vec<Box<dyn Constraint>> = Vec::new();
        model.houses.iter().for_each(|house| constraints.push(Box::new(House(house.clone()))));
        model
            .digit_sets
            .iter()
            .for_each(|(cells, sets)| constraints.push(cage(cells, sets.clone())));
        for equation in &model.equations {
            let (cells, digits) = (equation.cells(), 1..=model.side as i64);
            if equation.is_plain()
                && peers.all_differ(&cells)
                && let Some(sets) = sets_with_sum(digits, cells.len(), equation.total, MOST_SETS)
            {
                constraints.push(cage(&cells, sets));
            } else {
                sums.push(Box::new(Sum::new(equation, &peers)));
            }
        }
        for (cells, digits) in &model.required {
            constraints.push(Box::new(Required::new(cells, *digits)));
        }
        constraints.append(&mut sums);
        model.same_sets.iter().for_each(|areas| constraints.push(Box::new(SameSet::new(areas))));
        model.automata.iter().for_each(|it| constraints.push(Box::new(Line::new(it.clone()))));
        if effort == Effort::Thorough {
            model.houses.iter().for_each(|it| constraints.push(Box::new(Intersections::new(it))));
        }
        if effort == Effort::Thorough && model.side > 9 {
            model.houses.iter().for_each(|it| constraints.push(Box::new(Subsets(it.clone()))));
        }
        if masks.contains(&0) {
            return None;
        }
        let mut board = Board::new(model.side, masks, peers, &links, constraints.len());
        for (index, constraint) in constraints.iter().enumerate() {
            constraint.variables().iter().for_each(|&variable| board.watch(variable, index));
        }
        Some(Self { board, links, constraints, failed: None })
    }

    /// Runs what is due, the cheapest first, until nothing is.
    pub fn deduce(&mut self) -> Deduction {
        let board = &mut self.board;
        loop {
            self.failed = None;
            board.spread(&self.links)?;
            let Some(index) = board.next_due() else { return Ok(()) };
            let solved = board.solved;
            self.failed = Some(index);
            board.work += 2;
            self.constraints[index].prune(board)?;
            // Running again on its own changes seldom finds more, but a cell that it solved may break it.
            if board.solved == solved {
                board.set_done(index);
            }
        }
    }

    /// The variables among which the last contradiction was found.
    pub fn culprits(&self) -> &[usize] {
        let cell = std::slice::from_ref(&self.board.culprit);
        self.failed.map_or(cell, |index| self.constraints[index].variables())
    }
}
