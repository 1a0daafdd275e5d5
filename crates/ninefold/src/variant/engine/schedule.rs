//! How long each worker's turn is. All is counted in steps, never by a clock, so that solutions come in
//! the same order on every machine. A step of search takes about 15 nanoseconds.

use crate::variant::{
    mask::{Mask, is_single},
    model::Model,
};

/// Steps of search between calls to the progress function.
pub const STEPS_A_POLL: u64 = 50_000;
/// A search that has failed less often than this needs no help, however long it has run.
pub const FEW_FAILURES: u64 = 20;
/// The failures after which a search may first start again.
pub const FIRST_RESTART: u64 = 200;
/// Writing a candidate's clauses takes as long as this many steps.
const STEPS_A_CANDIDATE: u64 = 150;
/// One of `batsat`'s propagations takes as long as this many.
const STEPS_A_PROPAGATION: u64 = 8;
/// From this side up, clause learning nearly always wins.
const LARGE: usize = 16;

#[derive(Clone, Copy, Default)]
pub struct Schedule {
    /// How long the search may go without a solution before the learner has a turn.
    pub steps: u64,
    /// The length of the learner's next turn.
    pub decisions: u64,
    is_large: bool,
    /// The learner's count of propagations when its last turn ended.
    propagations: u64,
}

impl Schedule {
    /// Steps of search with the rules alone, before anything more is set up. A killer gains so much from
    /// its innies and outies, and a large grid from its subsets, that they get them sooner.
    pub fn quick(model: &Model) -> u64 {
        let plain = model.equations.iter().filter(|equation| equation.is_plain());
        let caged: usize = plain.map(|equation| equation.terms.len()).sum();
        let is_killer = 3 * caged > 2 * model.allowed.len();
        if is_killer || model.side >= LARGE { 5_000 } else { 30_000 }
    }

    /// The search first runs for as long as the clauses would take to write. Where a third of the cells
    /// are in sums it usually wins, and runs far longer.
    pub fn new(model: &Model, masks: &[Mask]) -> Self {
        let open = masks.iter().filter(|&&mask| !is_single(mask));
        let candidates: u64 = open.map(|mask| u64::from(mask.count_ones())).sum();
        let terms: usize = model.equations.iter().map(|equation| equation.terms.len()).sum();
        let is_large = model.side >= LARGE;
        let lead = if !is_large && 3 * terms > model.allowed.len() { 200 } else { 1 };
        Self {
            steps: STEPS_A_POLL / 2 + candidates * STEPS_A_CANDIDATE * lead,
            decisions: 1000,
            is_large,
            propagations: 0,
        }
    }

    /// After a turn of the learner, which has now made this many propagations in all. Its turns
    /// double and the search's grow more slowly, so any lead shrinks until the two are level. On a large
    /// grid the search keeps only a small share.
    pub fn lengthen(&mut self, propagations: u64) {
        let spent = (propagations - self.propagations) * STEPS_A_PROPAGATION;
        self.propagations = propagations;
        let longer = self.steps.saturating_add(self.steps / 4);
        self.steps = if self.is_large { spent / 32 } else { spent.max(longer) };
        self.decisions = self.decisions.saturating_mul(2);
    }
}
