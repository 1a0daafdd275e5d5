//! The candidates of a position, numbered, and the groups that link them.
//!
//! A *group* is the candidates of a cell, or the places of a digit in a house. Exactly one member of
//! each is true, which gives both implications: a true member makes the others false, and the last
//! member not known to be false is true.

use std::ops::Range;

use crate::explain::Candidate;
use crate::explain::state::CandidateSet;
use crate::explain::view::{View, houses_of};
use crate::{Cell, Digit, DigitSet, House};

/// A candidate's number. They run by cell and then digit.
pub type Id = u16;

/// The statement that a candidate is true, or that it is false.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Node {
    pub id: Id,
    pub holds: bool,
}

impl Node {
    pub fn on(id: Id) -> Self {
        Self { id, holds: true }
    }

    pub fn off(id: Id) -> Self {
        Self { id, holds: false }
    }

    pub fn opposite(self) -> Self {
        Self { holds: !self.holds, ..self }
    }
}

/// The 81 cells, and then nine digits for each of the 27 houses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Group(u16);

impl Group {
    pub const COUNT: usize = 81 + 27 * 9;

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn place(self) -> Place {
        match self.index().checked_sub(81) {
            Some(index) => Place::House(House::from_index(index / 9), Digit::from_index(index % 9)),
            None => Place::Cell(Cell::from_index(self.index())),
        }
    }

    pub fn is_cell(self) -> bool {
        self.0 < 81
    }

    /// Adds every candidate that could be a member.
    pub fn add_span(self, span: &mut CandidateSet) {
        match self.place() {
            Place::Cell(cell) => *span |= CandidateSet::of(cell.into(), DigitSet::ALL),
            Place::House(house, digit) => span[digit] |= house.cells(),
        }
    }
}

pub enum Place {
    Cell(Cell),
    House(House, Digit),
}

/// Which implications a search follows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Links {
    /// Those within houses, which stay on one digit.
    X,
    /// All, except that the last place in a house is true.
    Y,
    All,
}

impl Links {
    /// Whether a true candidate makes the rest of its cell false.
    pub fn clears_cell(self) -> bool {
        self != Self::X
    }

    /// Which of a false candidate's groups may make another true.
    pub fn forcing_groups(self) -> Range<usize> {
        match self {
            Self::X => 1..4,
            Self::Y => 0..1,
            Self::All => 0..4,
        }
    }
}

/// A group's tally is the sum of `MEMBER + id` over its members. Striking one out is a subtraction,
/// and a tally under `2 * MEMBER` names the last one left.
pub const MEMBER: u16 = 1024;

#[derive(Clone, Copy)]
struct Vertex {
    candidate: Candidate,
    /// The cell, the box, the row and the column.
    groups: [Group; 4],
    /// Where its rivals start in the cell, start in the houses, and end.
    rivals: [u16; 3],
}

#[derive(Clone)]
pub struct Graph {
    /// The candidates that it was built from.
    pub source: CandidateSet,
    vertices: Vec<Vertex>,
    rivals: Vec<Id>,
    members: [[Id; 9]; Group::COUNT],
    lengths: [u8; Group::COUNT],
    pub tallies: [u16; Group::COUNT],
}

impl Default for Graph {
    fn default() -> Self {
        Self {
            source: CandidateSet::default(),
            vertices: Vec::new(),
            rivals: Vec::new(),
            members: [[0; 9]; Group::COUNT],
            lengths: [0; Group::COUNT],
            tallies: [0; Group::COUNT],
        }
    }
}

impl Graph {
    /// Makes this the graph of `view`, unless it is already.
    pub fn rebuild(&mut self, view: &View) {
        let source = CandidateSet::from_fn(|digit| view.places(digit));
        if std::mem::replace(&mut self.source, source) == source {
            return;
        }
        self.vertices.clear();
        self.lengths.fill(0);
        self.tallies.fill(0);
        for cell in view.open() {
            let houses = houses_of(cell).map(|house| 81 + 9 * house.index());
            for digit in view.marks(cell) {
                let [block, row, column] = houses.map(|first| first + digit.index());
                let groups = [cell.index(), block, row, column];
                let id = self.vertices.len() as Id;
                for group in groups {
                    self.members[group][usize::from(self.lengths[group])] = id;
                    self.lengths[group] += 1;
                    self.tallies[group] += MEMBER + id;
                }
                let groups = groups.map(|group| Group(group as u16));
                let candidate = Candidate { cell, digit };
                self.vertices.push(Vertex { candidate, groups, rivals: [0; 3] });
            }
        }
        self.list_rivals();
    }

    fn list_rivals(&mut self) {
        let mut rivals = std::mem::take(&mut self.rivals);
        rivals.resize(rivals.len().max(self.len() * 28 + 1), 0);
        let mut end = 0;
        for id in self.ids() {
            let [cell, block, row, column] = self.groups(id);
            let mut add = |group: Group, is_new: &dyn Fn(Id) -> bool| {
                for &other in self.members(group) {
                    rivals[end] = other;
                    end += usize::from(is_new(other));
                }
                end as u16
            };
            let houses = add(cell, &|other| other != id);
            add(block, &|other| other != id);
            add(row, &|other| self.groups(other)[1] != block);
            let last = add(column, &|other| self.groups(other)[1] != block);
            let first = houses + 1 - self.members(cell).len() as u16;
            self.vertices[usize::from(id)].rivals = [first, houses, last];
        }
        self.rivals = rivals;
    }

    pub fn len(&self) -> usize {
        self.vertices.len()
    }

    pub fn ids(&self) -> Range<Id> {
        0..self.len() as Id
    }

    pub fn candidate(&self, id: Id) -> Candidate {
        self.vertices[usize::from(id)].candidate
    }

    /// The numbers of those of these candidates that are in the graph.
    pub fn ids_of(&self, set: &CandidateSet) -> Vec<Id> {
        let in_cells = set.cells().iter().flat_map(|cell| self.members(Group(cell.index() as u16)));
        let is_in = |Candidate { cell, digit }| set[digit].contains(cell);
        in_cells.copied().filter(|&id| is_in(self.candidate(id))).collect()
    }

    /// A candidate's groups: its cell, box, row and column.
    pub fn groups(&self, id: Id) -> [Group; 4] {
        self.vertices[usize::from(id)].groups
    }

    pub fn members(&self, group: Group) -> &[Id] {
        &self.members[group.index()][..usize::from(self.lengths[group.index()])]
    }

    /// The other member of a group, if it has just two.
    pub fn partner(&self, id: Id, group: Group) -> Option<Id> {
        let rest = self.tallies[group.index()].wrapping_sub(2 * MEMBER + id);
        (rest < MEMBER).then_some(rest)
    }

    /// The candidates that this one makes true by being false. Some may be repeated.
    pub fn partners(&self, id: Id, links: Links) -> impl Iterator<Item = Id> {
        let groups = self.groups(id);
        links.forcing_groups().filter_map(move |kind| self.partner(id, groups[kind]))
    }

    /// The candidates that this one makes false, group by group, with or without those of its cell.
    pub fn rivals(&self, id: Id, in_cell_too: bool) -> &[Id] {
        let bounds = self.vertices[usize::from(id)].rivals.map(usize::from);
        &self.rivals[bounds[usize::from(!in_cell_too)]..bounds[2]]
    }
}
