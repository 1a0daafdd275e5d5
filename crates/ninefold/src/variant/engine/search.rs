//! Guessing, depth first. It guesses where it has failed most, so it finds a puzzle's hard part.

use super::{board::Saved, network::Network};
use crate::variant::mask::{Mask, is_single, lowest};

pub struct Search {
    pub network: Network,
    /// The board before any guess, and then the board before each guess that stands.
    saved: Saved,
    depth: usize,
    path: Vec<Guess>,
    /// Whether the board has a contradiction or a solution that was reported, so that it must be left.
    is_spent: bool,
    /// For each variable, how much it has had to do with failures. Later ones count for more.
    weights: Vec<f32>,
    bump: f32,
    /// For each cell, digits to try before its others.
    pub preferred: Vec<Mask>,
    pub guesses: u64,
}

/// A step on the way to the present board.
#[derive(Clone, Copy)]
pub struct Guess {
    pub variable: usize,
    pub value: Mask,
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
        let mut saved = board.room_to_save();
        board.save(&mut saved);
        let (path, preferred) = (Vec::with_capacity(8 * variables), vec![0; variables]);
        let (depth, is_spent, bump, guesses) = (0, false, 1.0, 0);
        Some(Self { network, saved, depth, path, is_spent, weights, bump, preferred, guesses })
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

    /// Forgets every guess, but not the weights, and looks only where a cell has one of these digits.
    pub fn restart(&mut self, cell: usize, digits: Mask) {
        let Network { board, links, .. } = &mut self.network;
        board.restore(&mut self.saved, 0, links);
        board.save(&mut self.saved);
        self.path.clear();
        self.depth = 0;
        self.is_spent = board.narrow(cell, digits).and_then(|()| self.network.deduce()).is_err();
    }

    /// Restarts, and takes from a cell for good some digits that are in no solution.
    pub fn rule_out(&mut self, cell: usize, digits: Mask) {
        self.restart(cell, !digits);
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
        network.board.work += self.weights.len() as u64 / 8;
        self.is_spent =
            network.board.narrow(variable, values).and_then(|()| network.deduce()).is_err();
        if self.is_spent {
            self.weights[variable] += self.bump;
            let culprits = network.culprits();
            let share = self.bump * 2.0 / culprits.len() as f32;
            culprits.iter().for_each(|&culprit| self.weights[culprit] += share);
            self.bump *= 1.0001;
            if self.bump > 1e20 {
                self.weights.iter_mut().for_each(|weight| *weight = *weight * 1e-20 + 1e-6);
                self.bump *= 1e-20;
            }
        }
    }

    /// The open variable with the most weight for each of its values.
    fn choose(&self) -> Option<Guess> {
        let masks = self.cells();
        let (mut best, mut best_score) = (None, 0.0);
        for (variable, (&mask, &weight)) in masks.iter().zip(&self.weights).enumerate() {
            let score = if is_single(mask) { 0.0 } else { weight / mask.count_ones() as f32 };
            if score > best_score {
                (best, best_score) = (Some(variable), score);
            }
        }
        let variable = best?;
        let preferred = masks[variable] & self.preferred[variable];
        let value = lowest(if preferred != 0 { preferred } else { masks[variable] });
        Some(Guess { variable, value, is_finished: false })
    }
}
