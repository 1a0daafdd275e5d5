//! Following every assumption at once, one bit each, along chains that do not branch.
//!
//! This tells how far apart two nodes are, but not by which path.

use super::graph::{Graph, Id, Links};

/// A set of candidates, by number.
#[derive(Clone, Copy, PartialEq)]
pub struct Ids<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Ids<WORDS> {
    pub const EMPTY: Self = Self([0; WORDS]);

    fn or(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    fn and(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    pub fn insert(&mut self, id: Id) {
        self.0[usize::from(id) / 64 % WORDS] |= 1 << (id % 64);
    }

    pub fn iter(self) -> impl Iterator<Item = Id> {
        (0..).step_by(64).zip(self.0).flat_map(|(first, mut word): (Id, u64)| {
            std::iter::from_fn(move || {
                let bit = (word != 0).then(|| word.trailing_zeros() as Id)?;
                word &= word - 1;
                Some(first + bit)
            })
        })
    }

    pub fn contains(&self, id: Id) -> bool {
        self.0[usize::from(id) / 64 % WORDS] >> (id % 64) & 1 == 1
    }
}

/// For each candidate, the candidates that if true would make it true or false within some distance.
/// Only one with a partner can be inside a chain, so the others are left empty.
pub struct Reach<'a, const WORDS: usize> {
    graph: &'a Graph,
    links: Links,
    /// The candidates that have a partner.
    pub inner: Vec<Id>,
    /// If the first is false, the second is true.
    strong: Vec<(Id, Id)>,
    /// If the first is true, the second is false.
    weak: Vec<(Id, Id)>,
    rivals: Vec<Ids<WORDS>>,
    on: Vec<Ids<WORDS>>,
    off: Vec<Ids<WORDS>>,
}

impl<'a, const WORDS: usize> Reach<'a, WORDS> {
    pub fn new(graph: &'a Graph, links: Links) -> Self {
        let (mut strong, mut count) = (vec![(0, 0); 4 * graph.len() + 1], 0);
        let (mut inner, mut inner_count) = (vec![0; graph.len() + 1], 0);
        let mut is_inner = vec![false; graph.len()];
        // Which entries are kept is unpredictable, so each is written and the count moves or not.
        for id in graph.ids() {
            let before = count;
            for &group in &graph.groups(id)[links.forcing_groups()] {
                let partner = graph.partner(id, group);
                strong[count] = (id, partner.unwrap_or(id));
                count += usize::from(partner.is_some());
            }
            is_inner[usize::from(id)] = count > before;
            inner[inner_count] = id;
            inner_count += usize::from(count > before);
        }
        strong.truncate(count);
        inner.truncate(inner_count);

        let (mut weak, mut count) = (vec![(0, 0); 28 * inner.len() + 1], 0);
        let mut rivals = vec![Ids::<WORDS>::EMPTY; graph.len()];
        for &id in &inner {
            for &rival in graph.rivals(id, links.clears_cell()) {
                rivals[usize::from(id)].insert(rival);
                weak[count] = (id, rival);
                count += usize::from(is_inner[usize::from(rival)]);
            }
        }
        weak.truncate(count);
        let (on, off) = (vec![Ids::EMPTY; graph.len()], rivals.clone());
        Self { graph, links, inner, strong, weak, rivals, on, off }
    }

    /// Goes two links further, and says whether that reached anything new.
    pub fn advance(&mut self) -> bool {
        let (on, off) = (&mut self.on[..], &mut self.off[..]);
        let mut gained = Ids::<WORDS>::EMPTY;
        for &(from, to) in &self.strong {
            let (old, new) = (on[usize::from(to)], off[usize::from(from)]);
            gained = gained.or(Ids(std::array::from_fn(|word| new.0[word] & !old.0[word])));
            on[usize::from(to)] = old.or(new);
        }
        for &(from, to) in &self.weak {
            off[usize::from(to)] = off[usize::from(to)].or(on[usize::from(from)]);
        }
        gained != Ids::EMPTY
    }

    /// The candidates that if true would make themselves false.
    pub fn refuted(&self) -> Ids<WORDS> {
        let through = |&id: &Id| self.on[usize::from(id)].and(self.rivals[usize::from(id)]);
        self.inner.iter().map(through).fold(Ids::EMPTY, Ids::or)
    }

    /// The candidates that if false would make themselves true. Some may be repeated.
    pub fn proved(&self) -> impl Iterator<Item = Id> {
        let returns = |&&(id, partner): &&(Id, Id)| self.on[usize::from(id)].contains(partner);
        self.strong.iter().filter(returns).map(|&(id, _)| id)
    }

    /// Whether a cycle through `start` could remove a refuted candidate. The cycle's true nodes lead
    /// to `start` and follow from it, and each of its false nodes is a partner of one of those.
    pub fn may_cycle(&self, start: Id, refuted: Ids<WORDS>) -> bool {
        let leading = self.on[usize::from(start)];
        let victims = refuted.and(leading).and(self.off[usize::from(start)]);
        if victims == Ids::EMPTY {
            return false;
        }
        let (mut seeing_true, mut seeing_false) = (Ids::EMPTY, Ids::EMPTY);
        let is_true = |id: Id| leading.contains(id) && self.on[usize::from(id)].contains(start);
        for id in leading.iter().filter(|&id| is_true(id)) {
            seeing_true = self.rivals[usize::from(id)].or(seeing_true);
            for partner in self.graph.partners(id, self.links) {
                seeing_false = self.rivals[usize::from(partner)].or(seeing_false);
            }
        }
        // A cycle removes nothing from its own cells, so seeing a node within the cell does not count.
        victims.and(seeing_true).and(seeing_false).iter().any(|victim| {
            let rivals = || self.graph.rivals(victim, false).iter().copied();
            rivals().any(is_true)
                && rivals().any(|id| self.graph.partners(id, self.links).any(is_true))
        })
    }
}
