//! A position has thousands of chains. For each candidate, this keeps the shortest that removes it.

use std::cmp::Reverse;

use crate::explain::extent::chain_victims;
use crate::explain::state::CandidateSet;
use crate::explain::survey::Survey;
use crate::explain::view::View;
use crate::explain::{Reason, StrongLink, Technique, Within};

/// How much there is to follow in a chain: its links, and the further cells of its groups and sets.
pub fn length(links: &[StrongLink]) -> usize {
    let cells = |link: &StrongLink| match link.within {
        Within::House(_) => link.from.cells.len() + link.to.cells.len() - 2,
        Within::Cells(cells) => cells.len() - 1,
    };
    // Sets that share a cell are sound, but harder to believe.
    let overlap = |pair: &&[StrongLink]| match (pair[0].within, pair[1].within) {
        (Within::Cells(a), Within::Cells(b)) => !(a & b).is_empty(),
        _ => false,
    };
    links.iter().map(|link| 2 + cells(link)).sum::<usize>()
        + 3 * links.windows(2).filter(overlap).count()
}

/// Of two chains as long, the one that removes more is better.
type Rank = (usize, Reverse<usize>);

pub struct Shortest {
    chains: Vec<(Vec<StrongLink>, bool)>,
    /// For each digit and cell, the rank and index of the best chain against it.
    best: [[Option<(Rank, usize)>; 81]; 9],
}

impl Shortest {
    pub fn new() -> Self {
        Self { chains: Vec::new(), best: [[None; 81]; 9] }
    }

    pub fn offer(&mut self, view: &View, links: &[StrongLink], is_ring: bool) {
        let victims: CandidateSet = chain_victims(view, links, is_ring) & view.remaining();
        let (rank, index) = ((length(links), Reverse(victims.len())), self.chains.len());
        let mut is_kept = false;
        for digit in crate::Digit::all() {
            for cell in victims[digit] {
                let best = &mut self.best[digit.index()][cell.index()];
                if best.is_none_or(|(best, _)| rank < best) {
                    (*best, is_kept) = (Some((rank, index)), true);
                }
            }
        }
        if is_kept {
            self.chains.push((links.to_vec(), is_ring));
        }
    }

    /// Hands over the chains kept. `name` is told whether a chain is a ring.
    pub fn finish(self, survey: &mut Survey, name: fn(bool) -> Technique) {
        let mut is_best = vec![false; self.chains.len()];
        self.best.iter().flatten().flatten().for_each(|&(_, index)| is_best[index] = true);
        for ((links, is_ring), is_best) in self.chains.into_iter().zip(is_best) {
            if is_best {
                survey.offer(name(is_ring), Reason::Alternating { links, is_ring });
            }
        }
    }
}
