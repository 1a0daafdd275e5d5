//! How long each worker's turn is. All is counted in steps, never by a clock, so that solutions come in
//! the same order on every machine. A step of search takes about 15 nanoseconds.

use crate::variant::{
    mask::{Mask, is_single},
    model::Model,
};

/// Steps of search between calls to the progress function.
pub const BEAT: u64 = 50_000;
/// A search that has failed less often than this needs no help, however long it has run.
pub const FEW_FAILURES: u64 = 20;
/// The failures after which a search may first start again.
pub const FIRST_RESTART: u64 = 200;
/// Writing a candidate's clauses takes about this many steps, and one of `batsat`'s propagations that.
const STEPS_A_CANDIDATE: u64 = 150;
const STEPS_A_PROPAGATION: u64 = 8;
/// From this side up, clause learning nearly always wins.
const LARGE: usize = 16;

#[derive(Clone, Copy, Default)]
pub struct Schedule {
    /// How long the search may go without a solution before the learner has a turn.
    pub steps: u64,
    /// The length of the learner's next turn.
    pub decisions: u64,
    pub is_large: bool,
}

impl Schedule {
    /// Steps of search with the rules alone, before anything more is set up.
    pub fn quick(model: &Model) -> u64 {
        if model.side >= LARGE { 5_000 } else { 30_000 }
    }

    /// The search first runs for as long as the clauses would take to write. Where a third of the cells
    /// are in sums it usually wins, and runs far longer.
    pub fn new(model: &Model, masks: &[Mask]) -> Self {
        let open = masks.iter().filter(|&&mask| !is_single(mask));
        let candidates: u64 = open.map(|mask| u64::from(mask.count_ones())).sum();
        let terms: usize = model.equations.iter().map(|equation| equation.terms.len()).sum();
        let is_large = model.side >= LARGE;
        let lead = if !is_large && 3 * terms > model.allowed.len() { 200 } else { 1 };
        Self { steps: BEAT / 2 + candidates * STEPS_A_CANDIDATE * lead, decisions: 1000, is_large }
    }

    /// After a turn in which the learner made this many propagations and got no answer. Its turns
    /// double and the search's grow more slowly, so any lead shrinks until the two are level.
    pub fn lengthen(&mut self, propagations: u64) {
        let spent = propagations * STEPS_A_PROPAGATION;
        let longer = self.steps.saturating_add(self.steps / 4);
        self.steps = if self.is_large { spent / 16 } else { spent.max(longer) };
        self.decisions = self.decisions.saturating_mul(2);
    }
}
