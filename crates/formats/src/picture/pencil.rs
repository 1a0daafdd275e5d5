//! Where pencil marks stand in a cell.

/// Each digit has its own place, in rows that make a block as near square as can be.
#[derive(Clone, Copy)]
pub struct Pencil {
    /// The number of digits.
    pub side: usize,
    /// Whether the block must keep clear of writing in the cell's corners.
    pub is_crowded: bool,
}

impl Pencil {
    /// The room that one mark has.
    pub fn size(self) -> f64 {
        self.width() / self.across() as f64
    }

    /// The middle of a digit's mark, from the corner of its cell.
    pub fn at(self, digit: u8) -> [f64; 2] {
        let (index, across) = (usize::from(digit.saturating_sub(1)), self.across());
        let [x, y] = [(index % across, across), (index / across, self.side.div_ceil(across))].map(
            |(at, of)| 0.5 + (at as f64 + 0.5 - of as f64 / 2.0) * self.width() / across as f64,
        );
        [x, if self.is_crowded { y + 0.08 } else { y }]
    }

    fn width(self) -> f64 {
        if self.is_crowded { 0.6 } else { 0.9 }
    }

    fn across(self) -> usize {
        (self.side as f64).sqrt().ceil() as usize
    }
}
