//! Where nodes wait for their turn: a last-in, first-out list for each puzzle, all in one arena.

use std::ops::{Index, IndexMut};

use crate::solve::vector::NodeCells;

/// A place in the arena.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Slot(u32);

impl Slot {
    /// The top of an empty list. It is also a scratch place, for lanes that hold no node.
    pub const NONE: Self = Self(0);
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Entry {
    cells: NodeCells,
    owner: u16,
    below: Slot,
}

/// Linked lists of nodes, each named by its top [`Slot`]. The slot freed last is the next
/// one used, so it is likely still in the cache.
///
/// The arena grows as needed, and cannot grow far: each guess removes one of 729 candidates or more,
/// and the newest nodes go first, so a list holds at most 729 nodes for each of its nodes in play.
pub struct Arena {
    entries: Vec<Entry>,
    free: Vec<Slot>,
}

impl Arena {
    const BLANK: Entry = Entry { cells: [0; 81], owner: 0, below: Slot::NONE };
    /// Enough for most hard puzzles.
    const INITIAL_CAPACITY: usize = 128;

    pub fn new() -> Self {
        let mut entries = Vec::with_capacity(Self::INITIAL_CAPACITY);
        entries.push(Self::BLANK);
        Self { entries, free: Vec::with_capacity(Self::INITIAL_CAPACITY) }
    }

    /// Makes room on top of a list. The caller fills in the cells.
    #[inline(always)]
    pub fn push(&mut self, top: &mut Slot, owner: u16) -> Slot {
        let slot = self.free.pop().unwrap_or_else(|| self.grow());
        let entry = &mut self.entries[slot.0 as usize];
        (entry.owner, entry.below) = (owner, std::mem::replace(top, slot));
        slot
    }

    /// Takes the top node off a list. Its cells can be read until the next `push`.
    #[inline(always)]
    pub fn pop(&mut self, top: &mut Slot) -> Option<Slot> {
        if *top == Slot::NONE {
            return None;
        }
        let slot = std::mem::replace(top, self.entries[top.0 as usize].below);
        self.free.push(slot);
        Some(slot)
    }

    #[inline(always)]
    pub fn owner(&self, slot: Slot) -> u16 {
        self.entries[slot.0 as usize].owner
    }

    #[cold]
    fn grow(&mut self) -> Slot {
        self.entries.push(Self::BLANK);
        Slot(self.entries.len() as u32 - 1)
    }
}

impl Index<Slot> for Arena {
    type Output = NodeCells;

    #[inline(always)]
    fn index(&self, slot: Slot) -> &NodeCells {
        &self.entries[slot.0 as usize].cells
    }
}

impl IndexMut<Slot> for Arena {
    #[inline(always)]
    fn index_mut(&mut self, slot: Slot) -> &mut NodeCells {
        &mut self.entries[slot.0 as usize].cells
    }
}
