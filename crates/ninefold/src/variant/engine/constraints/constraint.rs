//! What every constraint must do.

use crate::variant::engine::{
    board::{Board, Deduction},
    cnf::Cnf,
};

pub trait Constraint: Send + Sync {
    /// The variables whose changes make it due.
    fn variables(&self) -> &[usize];

    /// Takes away values that are in no solution. It may miss some, but once its cells are all solved
    /// it must fail if they break it. It may take for granted that no solved cell's digit is left in a
    /// peer.
    fn prune(&mut self, board: &mut Board) -> Deduction;

    /// Adds clauses that say the same, or gives `None` if they would be too many. One that only draws
    /// more from what others say needs none.
    fn encode(&self, _cnf: &mut Cnf) -> Option<()> {
        Some(())
    }
}
