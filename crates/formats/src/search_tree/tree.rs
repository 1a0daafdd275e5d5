//! The top of the textbook search's tree, gathered from its events.

use ninefold::{
    Cell, Digit,
    textbook::{Event, Work},
};

#[derive(Default)]
pub struct Tree {
    /// In the order of the search, so each node is followed by those below it. The root is first.
    pub nodes: Vec<Node>,
    levels: usize,
    branches: usize,
    /// The depth of the search itself, which goes on far below the levels that are kept.
    depth: usize,
    pub work: Work,
    pub solutions: u64,
    pub gave_up: bool,
}

/// A placement, and what came of it.
pub struct Node {
    /// `None` at the root.
    pub placed: Option<(Cell, Digit)>,
    pub depth: usize,
    /// The search's running totals when it placed the digit, and when it undid it.
    entered: Work,
    pub left: Option<Work>,
    pub leads_to_solution: bool,
}

/// What the drawing shows under a node that has no children in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// No digit fits the next blank.
    DeadEnd,
    /// The board is full.
    Solution,
    /// The search went on below, for this many tries.
    Folded(u64),
}

impl Tree {
    pub fn grow(events: impl IntoIterator<Item = Event>, levels: usize, branches: usize) -> Self {
        let mut tree = Self { levels, branches, ..Self::default() };
        tree.add(None);
        events.into_iter().for_each(|event| tree.record(event));
        if !tree.gave_up {
            tree.nodes[0].left = Some(tree.work);
        }
        tree
    }

    fn record(&mut self, event: Event) {
        match event {
            Event::Try { .. } => self.work.tries += 1,
            Event::Place { cell, digit } => {
                self.work.placements += 1;
                self.depth += 1;
                if self.depth <= self.levels {
                    self.add(Some((cell, digit)));
                }
            }
            Event::Undo { .. } if self.depth > 0 => {
                self.work.undos += 1;
                if self.depth <= self.levels
                    && let Some(node) = self.nodes.iter_mut().rfind(|node| node.depth == self.depth)
                {
                    node.left = Some(self.work);
                }
                self.depth -= 1;
            }
            Event::Solved => {
                self.solutions += 1;
                for node in self.nodes.iter_mut().filter(|node| node.left.is_none()) {
                    node.leads_to_solution = true;
                }
            }
            Event::OutOfTries => self.gave_up = true,
            _ => {}
        }
    }

    fn add(&mut self, placed: Option<(Cell, Digit)>) {
        let (depth, entered) = (self.depth, self.work);
        self.nodes.push(Node { placed, depth, entered, left: None, leads_to_solution: false });
        while self.leaves().count() > self.branches {
            self.levels = self.deepest() - 1;
            self.nodes.retain(|node| node.depth <= self.levels);
        }
    }

    pub fn deepest(&self) -> usize {
        self.nodes.iter().map(|node| node.depth).max().unwrap_or(0)
    }

    /// The cell that every branch fills at this depth, unless the search picks different ones.
    pub fn cell_of_level(&self, depth: usize) -> Option<Cell> {
        let mut level = self.nodes.iter().filter(|it| it.depth == depth).flat_map(|it| it.placed);
        let (cell, _) = level.next()?;
        level.all(|(other, _)| other == cell).then_some(cell)
    }

    pub fn children(&self, parent: usize) -> impl Iterator<Item = usize> {
        let depth = self.nodes[parent].depth;
        (parent + 1..self.nodes.len())
            .take_while(move |&index| self.nodes[index].depth > depth)
            .filter(move |&index| self.nodes[index].depth == depth + 1)
    }

    pub fn leaves(&self) -> impl Iterator<Item = usize> {
        (0..self.nodes.len()).filter(|&index| self.children(index).next().is_none())
    }

    pub fn ending(&self, leaf: &Node) -> Ending {
        let end = leaf.left.unwrap_or(self.work);
        match (end.placements > leaf.entered.placements, leaf.leads_to_solution) {
            (false, true) => Ending::Solution,
            (false, false) if leaf.left.is_some() => Ending::DeadEnd,
            _ => Ending::Folded(end.tries - leaf.entered.tries),
        }
    }
}

#[cfg(test)]
mod tests {
    use ninefold::{
        Grid,
        textbook::{Backtracker, Method},
    };

    use super::*;

    fn grow(puzzle: &str, tries: u64, levels: usize) -> Tree {
        let puzzle: Grid = puzzle.parse().unwrap();
        Tree::grow(
            Backtracker::new(Method::Tables).with_try_limit(tries).trace(&puzzle),
            levels,
            30,
        )
    }

    fn endings(tree: &Tree) -> Vec<Ending> {
        tree.leaves().map(|leaf| tree.ending(&tree.nodes[leaf])).collect()
    }

    /// r1c3 takes 1, 2 or 4, and r1c4 takes 2 or 6.
    const CLASSIC: &str =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

    #[test]
    fn keeps_the_top_levels_and_accounts_for_every_try() {
        let tree = grow(CLASSIC, u64::MAX, 2);
        let digits = tree.nodes.iter().filter_map(|node| Some(char::from(node.placed?.1)));
        assert_eq!(digits.collect::<String>(), "12626426");
        let on_path = tree.nodes.iter().filter(|node| node.leads_to_solution);
        assert_eq!(
            on_path.filter_map(|node| Some(char::from(node.placed?.1))).collect::<String>(),
            "46"
        );

        let folded = endings(&tree).into_iter().map(|ending| match ending {
            Ending::Folded(tries) => tries,
            _ => panic!("{ending:?}"),
        });
        // The root and its three children make nine tries each.
        assert_eq!(folded.sum::<u64>() + 4 * 9, tree.work.tries);
    }

    #[test]
    fn tells_dead_ends_from_solutions() {
        // r1c1 takes 3 or 5. After a 3, nothing fits r1c2.
        let small =
            "..4678912672195348198342567859761423426853791713924856961537284287419635.45286179";
        assert_eq!(endings(&grow(small, u64::MAX, 9)), [Ending::DeadEnd, Ending::Solution]);
    }

    #[test]
    fn stays_within_the_page() {
        let tree = grow(&".".repeat(81), 200_000, 81);
        assert!(tree.gave_up && tree.levels < 81 && tree.leaves().count() <= 30);
    }
}
