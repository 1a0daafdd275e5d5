//! The givens that a symmetry makes stay or go together.

use crate::{Cell, CellSet, Symmetry};

impl Symmetry {
    /// The orbits, in reading order of their first cells.
    pub(super) fn orbits(self) -> Vec<Orbit> {
        self.orbit_sets().filter_map(|orbit| Orbit::new(orbit.iter())).collect()
    }
}

/// Givens that stay or go together, as a list, which is quicker to walk than a set.
#[derive(Clone, Copy)]
pub(super) struct Orbit {
    cells: [Cell; 8],
    len: u8,
}

impl Orbit {
    /// `None` if there are no cells.
    fn new(mut cells: impl Iterator<Item = Cell>) -> Option<Self> {
        let mut orbit = Self { cells: [cells.next()?; 8], len: 1 };
        for cell in cells {
            orbit.cells[usize::from(orbit.len)] = cell;
            orbit.len += 1;
        }
        Some(orbit)
    }

    /// The part of it that lies among some cells, if any does.
    pub fn among(&self, cells: CellSet) -> Option<Self> {
        Self::new(self.cells().iter().copied().filter(|&cell| cells.contains(cell)))
    }

    #[inline]
    pub fn cells(&self) -> &[Cell] {
        &self.cells[..usize::from(self.len)]
    }
}
