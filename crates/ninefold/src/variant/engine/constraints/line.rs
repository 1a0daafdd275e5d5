//! The digits along a line must spell a path through an automaton.

use std::sync::Arc;

use batsat::Lit;

use super::Constraint;
use crate::variant::{
    engine::{
        board::{Board, Deduction},
        cnf::Cnf,
    },
    mask::{Mask, all_if, bits},
    model::{ACCEPT, Automaton, START},
};

pub struct Line {
    automaton: Arc<Automaton>,
    /// For each state, whether the start leads to it, and whether it leads on to the end.
    reached: Vec<bool>,
    leads_on: Vec<bool>,
}

impl Line {
    pub fn new(automaton: Arc<Automaton>) -> Self {
        let unmarked = vec![false; automaton.states];
        Self { automaton, reached: unmarked.clone(), leads_on: unmarked }
    }
}

impl Constraint for Line {
    fn variables(&self) -> &[usize] {
        &self.automaton.cells
    }

    fn prune(&mut self, board: &mut Board) -> Deduction {
        let Self { automaton, reached, leads_on } = self;
        let Automaton { cells, layers, .. } = &**automaton;
        reached.fill(false);
        leads_on.fill(false);
        (reached[START], leads_on[ACCEPT]) = (true, true);
        for (&cell, layer) in cells.iter().zip(layers) {
            let mask = board.get(cell);
            layer
                .iter()
                .for_each(|it| reached[it.to] |= reached[it.from] & (it.digits & mask != 0));
            board.work += layer.len() as u64 / 4;
        }
        for (&cell, layer) in cells.iter().zip(layers).rev() {
            let (mask, mut support) = (board.get(cell), 0);
            for it in layer {
                let digits = it.digits & mask & all_if(reached[it.from] & leads_on[it.to]);
                leads_on[it.from] |= digits != 0;
                support |= digits;
            }
            board.narrow(cell, support)?;
        }
        Ok(())
    }

    /// A literal for each state and each move, which is true if the path takes it.
    fn encode(&self, cnf: &mut Cnf) -> Option<()> {
        let Automaton { cells, layers, states } = &*self.automaton;
        let mut visits: Vec<Option<Lit>> = vec![None; *states];
        (visits[START], visits[ACCEPT]) = (Some(cnf.truth), Some(cnf.truth));
        let (mut ways_in, mut ways_out) = (vec![Vec::new(); *states], vec![Vec::new(); *states]);
        for (&cell, layer) in cells.iter().zip(layers) {
            let mask = cnf.masks()[cell];
            let mut readers = vec![Vec::new(); Mask::BITS as usize];
            for it in layer.iter().filter(|it| it.digits & mask != 0) {
                let taken = cnf.fresh();
                for state in [it.from, it.to] {
                    let visit = *visits[state].get_or_insert_with(|| cnf.fresh());
                    cnf.implies(taken, [visit]);
                }
                cnf.implies(taken, cnf.among(cell, it.digits));
                ways_out[it.from].push(taken);
                ways_in[it.to].push(taken);
                bits(it.digits).for_each(|digit| readers[digit].push(taken));
            }
            bits(mask).for_each(|digit| cnf.implies(cnf.is(cell, digit), readers[digit].drain(..)));
        }
        for (state, visit) in visits.into_iter().enumerate() {
            for (ways, exempt) in [(&mut ways_in, START), (&mut ways_out, ACCEPT)] {
                if let Some(visit) = visit.filter(|_| state != exempt) {
                    cnf.implies(visit, ways[state].drain(..));
                }
            }
        }
        Some(())
    }
}
