//! A random full grid, by singles and guesses.

use super::{
    cells::PerCell,
    layout::Layout,
    logic::{Filled, Logic, PLACED},
};
use crate::{generate::Random, variant::mask::bits};

/// Why there is no grid to show.
#[derive(PartialEq)]
pub enum Unfilled {
    /// Every way was tried.
    Impossible,
    OutOfPatience,
}

/// Fills a grid, unless more than `patience` guesses prove wrong.
pub fn fill(
    layout: &Layout,
    patience: u64,
    random: &mut Random,
    work: &mut u64,
) -> Result<Filled, Unfilled> {
    let mut logic = Logic::new(layout, None);
    // Where only being different matters, any first row is as good as another.
    if !layout.is_non_consecutive {
        let mut digits = Vec::from_iter(0..layout.side);
        random.shuffle(&mut digits);
        (0..).zip(digits).for_each(|(cell, digit)| _ = logic.strike(cell, !(1 << digit)));
    }
    Filler { patience, random, work }.search(&mut logic)
}

struct Filler<'a> {
    patience: u64,
    random: &'a mut Random,
    work: &'a mut u64,
}

impl Filler<'_> {
    fn search(&mut self, logic: &mut Logic) -> Result<Filled, Unfilled> {
        loop {
            let is_sound = logic.settle().is_ok();
            *self.work += std::mem::take(&mut logic.work) + logic.layout.side as u64;
            if !is_sound {
                self.patience = self.patience.checked_sub(1).ok_or(Unfilled::OutOfPatience)?;
                return Err(Unfilled::Impossible);
            }
            let Some((cell, count)) = fewest_candidates(logic) else {
                return Ok(PerCell(logic.marks.0.map(|marks| marks >> PLACED)));
            };
            let digit = bits(logic.candidates(cell)).nth(self.random.below(count as usize));
            let digit = 1 << digit.expect("it has that many");
            let mut guess = logic.clone();
            guess.strike(cell, !digit);
            match self.search(&mut guess) {
                Err(Unfilled::Impossible) => logic.strike(cell, digit),
                end => return end,
            };
        }
    }
}

/// The first open cell with the fewest candidates, and their number.
fn fewest_candidates(logic: &Logic) -> Option<(u8, u32)> {
    let mut best = None;
    for cell in logic.wanted.iter() {
        let count = logic.candidates(cell).count_ones();
        if best.is_none_or(|(_, fewest)| count < fewest) {
            best = Some((cell, count));
            if count == 2 {
                break;
            }
        }
    }
    best
}
