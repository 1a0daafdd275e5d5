//! Guessing, depth first. It guesses where it has failed most, so it finds a puzzle's hard part.

use super::{board::Saved, network::Network};
use crate::variant::mask::{Mask, all_if, is_single, lowest};

/// Choosing a cage's set of digits decides more than solving a cell does, and weighs this much more.
const SET_WEIGHT: f32 = 4.0;
/// Cells that may hold a key digit go before nearly all others.
const KEY_WEIGHT: f32 = 100.0;
/// The low bits of a score hold its variable's index. Every cell's fits. A cage's that does not is never
/// guessed, and follows from its cells.
const INDEX_BITS: u32 = 0xfff;

pub struct Search {
    pub network: Network,
    /// The board before any guess, and then the board before each guess that stands.
    saved: Saved,
    /// How many guesses stand.
    depth: usize,
    path: Vec<Guess>,
    /// Whether the board has a contradiction or a solution that was reported, so that it must be left.
    is_spent: bool,
    /// For each variable, how much it has had to do with failures. Later ones count for more.
    weights: Vec<f32>,
    /// What the next failure counts for.
    bump: f32,
    /// For each cell, digits to try before its others.
    pub preferred: Vec<Mask>,
    pub guesses: u64,
    pub failures: u64,
    /// The network's extras rest until there have been this many failures.
    pub extras_from: u64,
}

/// A step on the way to the present board.
#[derive(Clone, Copy)]
pub struct Guess {
    pub variable: usize,
    pub value: Mask,
    /// How many values the variable had.
    options: u32,
    /// Whether all that follows from the value has been searched, and the variable now has another.
    pub is_finished: bool,
}

pub enum Stop {
    /// The board is a solution.
    Solved,
    /// There are no more solutions.
    Finished,
    /// The work allowed has been done.
    Paused,
}

impl Search {
    /// Gives `None` if deduction alone shows that there is no solution.
    pub fn new(mut network: Network) -> Option<Self> {
        network.deduce().ok()?;
        let board = &network.board;
        let variables = board.masks().len();
        let mut weights = vec![1.0; variables];
        for constraint in &network.constraints {
            let share = 4.0 / constraint.variables().len() as f32;
            constraint.variables().iter().for_each(|&variable| weights[variable] += share);
        }
        (0..board.cells).for_each(|cell| weights[cell] += network.links.of(cell).len() as f32);
        weights[board.cells..].iter_mut().for_each(|weight| *weight *= SET_WEIGHT);
        let mut saved = board.room_to_save();
        board.save(&mut saved);
        Some(Self {
            network,
            saved,
            depth: 0,
            path: Vec::with_capacity(8 * variables),
            is_spent: false,
            weights,
            bump: 1.0,
            preferred: vec![0; variables],
            guesses: 0,
            failures: 0,
            extras_from: 0,
        })
    }

    pub fn path(&self) -> &[Guess] {
        &self.path
    }

    pub fn work(&self) -> u64 {
        self.network.board.work
    }

    /// The digits that each cell may hold on the present board.
    pub fn cells(&self) -> &[Mask] {
        &self.network.board.masks()[..self.network.board.cells]
    }

    /// An estimate of how much of the puzzle has been searched, from 0 to 1.
    pub fn share_finished(&self) -> f64 {
        self.path.iter().rfold(0.0, |below, guess| {
            let share = 1.0 / f64::from(guess.options);
            if guess.is_finished { share + (1.0 - share) * below } else { share * below }
        })
    }

    /// Forgets every guess, but not the weights. A premise is a cell, and the digits that it is to have.
    pub fn restart(&mut self, premise: Option<(usize, Mask)>) {
        let Network { board, links, .. } = &mut self.network;
        board.restore(&mut self.saved, 0, links);
        board.save(&mut self.saved);
        self.path.clear();
        (self.depth, self.is_spent) = (0, false);
        if let Some((cell, digits)) = premise {
            self.follow(cell, digits);
        }
    }

    /// Restarts, and takes from a cell for good some digits that are in no solution.
    pub fn rule_out(&mut self, cell: usize, digits: Mask) {
        self.restart(Some((cell, !digits)));
        if !self.is_spent {
            self.saved.clear();
            self.network.board.save(&mut self.saved);
        }
    }

    /// Searches on until it finds a solution, or its work reaches `until`.
    pub fn run(&mut self, until: u64) -> Stop {
        while self.work() < until {
            if self.is_spent {
                let Some(last) = self.path.iter().rposition(|guess| !guess.is_finished) else {
                    return Stop::Finished;
                };
                self.path.truncate(last + 1);
                self.path[last].is_finished = true;
                self.network.board.restore(&mut self.saved, self.depth, &self.network.links);
                self.depth -= 1;
                self.follow(self.path[last].variable, !self.path[last].value);
            } else if let Some(guess) = self.choose() {
                self.network.board.save(&mut self.saved);
                self.path.push(guess);
                (self.depth, self.guesses) = (self.depth + 1, self.guesses + 1);
                self.follow(guess.variable, guess.value);
            } else {
                self.is_spent = true;
                return Stop::Solved;
            }
        }
        Stop::Paused
    }

    fn follow(&mut self, variable: usize, values: Mask) {
        let network = &mut self.network;
        network.uses_extras = self.failures >= self.extras_from;
        network.board.work += self.weights.len() as u64 / 8;
        self.is_spent =
            network.board.narrow(variable, values).and_then(|()| network.deduce()).is_err();
        if self.is_spent {
            self.failures += 1;
            self.blame(variable);
        }
    }

    /// Gives more weight to a variable whose guess failed, and to those among which it failed.
    fn blame(&mut self, guessed: usize) {
        let (culprits, cells) = (self.network.culprits(), self.network.board.cells);
        let shares = culprits.iter().map(|&culprit| (culprit, 2.0 / culprits.len() as f32));
        for (variable, share) in shares.chain([(guessed, 1.0)]) {
            self.weights[variable] +=
                self.bump * share * if variable < cells { 1.0 } else { SET_WEIGHT };
        }
        self.bump *= 1.0001;
        if self.bump > 1e6 {
            self.weights.iter_mut().for_each(|weight| *weight = *weight / self.bump + 1e-6);
            self.bump = 1.0;
        }
    }

    /// The open variable with the most weight for each of its values.
    fn choose(&self) -> Option<Guess> {
        let (masks, key_digits) = (self.network.board.masks(), self.network.key_digits);
        // Weights are positive, so their bits compare as they do. That lets the loop run on vectors.
        let score = |(variable, (&mask, &weight)): (usize, (&Mask, &f32))| {
            let weight = if mask & key_digits != 0 { weight * KEY_WEIGHT } else { weight };
            let score =
                (weight / mask.count_ones() as f32).to_bits() & !INDEX_BITS | variable as u32;
            score & all_if(!is_single(mask))
        };
        let best = masks
            .iter()
            .zip(&self.weights)
            .take(INDEX_BITS as usize)
            .enumerate()
            .map(score)
            .fold(0, u32::max);
        let variable = (best != 0).then_some((best & INDEX_BITS) as usize)?;
        let mask = masks[variable];
        let wishes = [self.preferred[variable], key_digits].map(|wish| mask & wish);
        let value = lowest(wishes.into_iter().find(|&values| values != 0).unwrap_or(mask));
        Some(Guess { variable, value, options: mask.count_ones(), is_finished: false })
    }
}
