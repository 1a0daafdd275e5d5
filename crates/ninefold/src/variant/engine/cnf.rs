//! A board as clauses: a literal for each value that a variable may take.

use batsat::{Lit, Solver, SolverInterface, SolverOpts, callbacks::AsyncInterrupt, lbool};

use crate::variant::mask::{Mask, bits, is_single};

pub struct Cnf {
    pub solver: Solver<AsyncInterrupt>,
    /// What each variable could be when the clauses were made.
    masks: Vec<Mask>,
    literals: Vec<[Lit; Mask::BITS as usize]>,
    /// A literal that is always true. It, or its opposite, stands for each value that was settled.
    pub truth: Lit,
    /// For each cell that a sum has asked about, and each digit, whether it holds that or more.
    bounds: Vec<Vec<Lit>>,
    clause: Vec<Lit>,
}

impl Cnf {
    pub fn new(masks: &[Mask]) -> Self {
        // Long proofs go faster with fewer restarts, and a longer memory of which clauses were of use.
        let options =
            SolverOpts { restart_first: 300, clause_decay: 0.9999, ..SolverOpts::default() };
        let mut solver = Solver::new(options, AsyncInterrupt::default());
        let truth = Lit::new(solver.new_var_default(), true);
        solver.add_clause_reuse(&mut vec![truth]);
        let mut literals = vec![[!truth; Mask::BITS as usize]; masks.len()];
        for (literals, &mask) in literals.iter_mut().zip(masks) {
            // A value is always guessed to be taken, as ruling one out settles next to nothing.
            let mut open = || Lit::new(solver.new_var(lbool::TRUE, true), true);
            bits(mask)
                .for_each(|value| literals[value] = if is_single(mask) { truth } else { open() });
        }
        let (bounds, clause) = (vec![Vec::new(); masks.len()], Vec::new());
        Self { solver, masks: masks.to_vec(), literals, truth, bounds, clause }
    }

    pub fn fresh(&mut self) -> Lit {
        Lit::new(self.solver.new_var_default(), true)
    }

    /// The cell holds this digit or a larger one.
    pub fn at_least(&mut self, cell: usize, digit: i64) -> Lit {
        if self.bounds[cell].is_empty() {
            let mask = self.masks[cell];
            let mut bounds = vec![!self.truth; Mask::BITS as usize + 1];
            for index in (0..Mask::BITS as usize).rev() {
                let (exactly, more) = (self.is(cell, index), bounds[index + 1]);
                bounds[index] = more;
                if mask >> index & 1 != 0 {
                    let is_smallest = index == mask.trailing_zeros() as usize;
                    bounds[index] = if is_smallest { self.truth } else { self.fresh() };
                    self.implies(bounds[index], [exactly, more]);
                    self.implies(exactly, [bounds[index]]);
                    self.implies(more, [bounds[index]]);
                    self.implies(more, [!exactly]);
                }
            }
            self.bounds[cell] = bounds;
        }
        self.bounds[cell][digit as usize - 1]
    }

    pub fn masks(&self) -> &[Mask] {
        &self.masks
    }

    /// The variable takes the value with this index.
    pub fn is(&self, variable: usize, value: usize) -> Lit {
        self.literals[variable][value]
    }

    /// The literals of those of these values that the variable may take.
    pub fn among(&self, variable: usize, values: Mask) -> Vec<Lit> {
        bits(values & self.masks[variable]).map(|value| self.is(variable, value)).collect()
    }

    /// The literals that put a digit in each of these cells.
    pub fn places(&self, cells: &[usize], digit: usize) -> Vec<Lit> {
        cells.iter().map(|&cell| self.is(cell, digit)).filter(|&it| it != !self.truth).collect()
    }

    /// One or more of these is true.
    pub fn any(&mut self, literals: impl IntoIterator<Item = Lit>) {
        self.clause.clear();
        self.clause.extend(literals);
        self.solver.add_clause_reuse(&mut self.clause);
    }

    /// If the condition is true, so is one or more of the options.
    pub fn implies(&mut self, condition: Lit, options: impl IntoIterator<Item = Lit>) {
        self.any(options.into_iter().chain([!condition]));
    }

    /// The variable takes exactly one value.
    pub fn one_value(&mut self, variable: usize) {
        let options = self.among(variable, Mask::MAX);
        for (at, &a) in options.iter().enumerate() {
            options[..at].iter().for_each(|&b| self.any([!a, !b]));
        }
        self.any(options);
    }
}
