//! Clashes: a digit twice in one house.

use crate::{CellSet, Digit, Grid, House};

/// A digit that a house holds more than once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Clash {
    /// The row, column or box.
    pub house: House,
    /// The digit that it repeats.
    pub digit: Digit,
    /// The two or more cells of the house that hold the digit.
    pub cells: CellSet,
}

impl Grid {
    /// Every clash, by house and then by digit. Two cells that share both a line and a box clash
    /// in each.
    ///
    /// ```
    /// let grid: ninefold::Grid = format!("7...7{}", ".".repeat(76)).parse()?;
    /// let clash = grid.clashes()[0];
    /// assert_eq!(format!("{} in {}: {:?}", clash.digit, clash.house, clash.cells), "7 in row 1: {r1c1, r1c5}");
    /// # Ok::<(), ninefold::ParseGridError>(())
    /// ```
    pub fn clashes(&self) -> Vec<Clash> {
        let mut places = [CellSet::EMPTY; 9];
        self.digits().for_each(|(cell, digit)| places[digit.index()].insert(cell));
        let clash = |house: House, digit: Digit| {
            let cells = house.cells() & places[digit.index()];
            (cells.len() > 1).then_some(Clash { house, digit, cells })
        };
        House::all()
            .flat_map(|house| Digit::all().filter_map(move |digit| clash(house, digit)))
            .collect()
    }
}
