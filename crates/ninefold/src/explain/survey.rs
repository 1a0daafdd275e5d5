//! A search for every instance of some patterns in one position.

use derive_more::Deref;

use super::extent::victims;
use super::state::{Deduction, Effect};
use super::view::View;
use super::{Reason, Technique};
use crate::Candidates;

/// A position, and what has been found in it.
#[derive(Deref)]
pub(super) struct Survey<'a> {
    #[deref]
    pub view: &'a View,
    /// What the puzzle itself allows in each cell. A rectangle may rest on a candidate that is gone,
    /// or on a filled cell, but never on a digit that the clues forbid.
    pub clues: &'a Candidates,
    pub found: Vec<Deduction>,
    /// The turns of the inner loops of the searches whose length is hard to foresee.
    pub work: usize,
}

impl<'a> Survey<'a> {
    pub fn new(view: &'a View, clues: &'a Candidates) -> Self {
        Self { view, clues, found: Vec::new(), work: 0 }
    }

    /// Keeps a pattern, with all that it removes, unless that is nothing.
    pub fn offer(&mut self, technique: Technique, reason: Reason) {
        let removed = victims(self.view, &reason) & self.remaining();
        if !removed.is_empty() {
            self.found.push(Deduction::new(technique, Effect::Remove(removed), reason));
        }
    }

    /// The same as a visitor, for the searches that Sudoku Explainer's ladder shares.
    pub fn keep(&mut self, mut deduction: Deduction) -> Option<()> {
        if let Effect::Remove(removed) = &mut deduction.effect {
            *removed = (*removed | victims(self.view, &deduction.reason)) & self.remaining();
            if removed.is_empty() {
                return None;
            }
        }
        self.found.push(deduction);
        None
    }
}
