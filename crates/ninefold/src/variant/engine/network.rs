//! A model made ready to run, and deduction on it until nothing changes.

use fearless_simd::Level;

use super::{
    board::{Board, Deduction},
    constraints::{
        Cage, Census, Constraint, House, Intersections, Line, Required, SameSet, Subsets, Sum,
    },
    wiring::{Links, Peers},
};
use crate::variant::{
    mask::{Mask, up_to},
    model::{MOST_SETS, Model, sets_with_sum},
};

pub struct Network {
    pub board: Board,
    pub links: Links,
    pub key_digits: Mask,
    /// The cheap ones, and then the dear ones, which end with the extras.
    pub constraints: Vec<Box<dyn Constraint>>,
    cheap: usize,
    first_extra: usize,
    /// Whether the extras run. No answer depends on them, so this may change at any time.
    pub uses_extras: bool,
    /// The constraint that found the last contradiction, unless peers or links did.
    failed: Option<usize>,
}

/// How much a network deduces.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Strength {
    /// What the rules need. Most puzzles are solved before more would pay for its set-up.
    Quick,
    Thorough,
}

fn boxed(constraint: impl Constraint + 'static) -> Box<dyn Constraint> {
    Box::new(constraint)
}

impl Network {
    /// Gives `None` if some cell or cage has no option to begin with.
    pub fn new(model: &Model, strength: Strength, level: Level) -> Option<Self> {
        let peers = Peers::new(model);
        let links = Links::new(model, &peers);
        let mut masks = model.allowed.clone();
        let (cages, sums) = cages_and_sums(model, &peers, &mut masks, level);
        if masks.contains(&0) {
            return None;
        }
        let extras =
            if strength == Strength::Thorough { extras(model, &peers, &cages) } else { Vec::new() };

        let mut constraints = Vec::from_iter(model.houses.iter().cloned().map(House).map(boxed));
        constraints.extend(cages.into_iter().map(boxed));
        constraints.extend(model.required.iter().map(|it| boxed(Required::new(&it.0, it.1))));
        let cheap = constraints.len();
        constraints.extend(sums.into_iter().map(boxed));
        constraints.extend(model.same_sets.iter().map(SameSet::new).map(boxed));
        constraints.extend(model.automata.iter().cloned().map(Line::new).map(boxed));
        let first_extra = constraints.len();
        constraints.extend(extras);

        let mut board = Board::new(model.side, masks, peers, &links, constraints.len());
        for (index, constraint) in constraints.iter().enumerate() {
            constraint.variables().iter().for_each(|&variable| board.watch(variable, index));
        }
        let (key_digits, uses_extras, failed) = (model.key_digits, true, None);
        Some(Self {
            board,
            links,
            key_digits,
            constraints,
            cheap,
            first_extra,
            uses_extras,
            failed,
        })
    }

    /// Runs what is due until nothing is. A dear constraint waits until no cheap one is due. Within each
    /// kind they go round in turn, so that changes pile up for each and it runs less often.
    pub fn deduce(&mut self) -> Deduction {
        let board = &mut self.board;
        let end = if self.uses_extras { self.constraints.len() } else { self.first_extra };
        let kinds = [0..self.cheap, self.cheap..end];
        let mut cursors = [0; 2];
        loop {
            self.failed = None;
            board.spread(&self.links)?;
            let Some(first) = board.first_due(0).filter(|&first| first < end) else {
                return Ok(());
            };
            let kind = usize::from(first >= self.cheap);
            let next = board.first_due(cursors[kind]).filter(|next| kinds[kind].contains(next));
            let (index, solved) = (next.unwrap_or(first), board.solved);
            (cursors[kind], self.failed) = (index + 1, Some(index));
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

/// An equation is a cage if its cells all differ and few sets have its sum. Each cage adds a variable.
fn cages_and_sums(
    model: &Model,
    peers: &Peers,
    masks: &mut Vec<Mask>,
    level: Level,
) -> (Vec<Cage>, Vec<Sum>) {
    let (mut cages, mut sums) = (Vec::new(), Vec::new());
    let mut add_cage = |cells: &[usize], sets: Vec<Mask>| {
        masks.push(up_to(sets.len() as i64));
        cages.push(Cage::new(masks.len() - 1, cells, sets, level));
    };
    model.digit_sets.iter().for_each(|(cells, sets)| add_cage(cells, sets.clone()));
    for (index, equation) in model.equations.iter().chain(&model.implied).enumerate() {
        let (cells, digits) = (equation.cells(), 1..=model.side as i64);
        if !cells.is_empty()
            && equation.is_plain()
            && peers.all_differ(&cells)
            && let Some(sets) = sets_with_sum(digits, cells.len(), equation.total, MOST_SETS)
        {
            add_cage(&cells, sets);
        } else {
            sums.push(Sum::new(equation, peers, &model.houses, index >= model.equations.len()));
        }
    }
    (cages, sums)
}

/// Constraints that say nothing new, but see more.
fn extras(model: &Model, peers: &Peers, cages: &[Cage]) -> Vec<Box<dyn Constraint>> {
    let mut extras = Vec::new();
    // A long sum is bounded differently when it is cut along rows, along columns or along regions.
    for equation in model.equations.iter().filter(|it| it.terms.len() > 2 * model.side) {
        let cuts = model.houses.chunks(model.side).take(4);
        extras.extend(cuts.map(|houses| boxed(Sum::new(equation, peers, houses, true))));
    }
    for lines in model.houses.chunks(model.side).take(2) {
        extras.extend(lines.windows(2).filter_map(|lines| Census::new(lines, cages)).map(boxed));
    }
    extras.extend(model.houses.iter().cloned().map(Intersections).map(boxed));
    if model.side > 9 {
        extras.extend(model.houses.iter().cloned().map(Subsets).map(boxed));
    }
    extras
}
