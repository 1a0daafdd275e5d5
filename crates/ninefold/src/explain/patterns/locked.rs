//! Locked candidates: within one house, a digit lies only where a second house crosses it.

use crate::explain::bitboard::{alone, column_crossings, row_crossings};
use crate::explain::state::{Deduction, Effect, Visit};
use crate::explain::view::View;
use crate::explain::{Candidate, Reason, Technique};
use crate::{Digit, DigitSet, House, HouseKind, sorting};

/// A digit, the base house, and the crossing house that covers all its places in the base.
type Lock = (Digit, House, House);

/// The locks whose digit has other places in the cover, in the scale's order.
fn locks(view: &View, digits: DigitSet) -> impl Iterator<Item = Lock> {
    use HouseKind::{Box, Column, Row};
    let mut locks = Vec::new();
    for digit in digits {
        let (columns, rows) =
            (column_crossings(view.places(digit)), row_crossings(view.places(digit)));
        let passes = [
            (Box, Column, alone(columns, Box) - alone(columns, Column)),
            (Box, Row, alone(rows, Box) - alone(rows, Row)),
            (Column, Box, alone(columns, Column) - alone(columns, Box)),
            (Row, Box, alone(rows, Row) - alone(rows, Box)),
        ];
        for (pass, (base, cover, crossings)) in (0u8..).zip(passes) {
            for cell in crossings {
                locks.push((pass, cell.house(base), cell.house(cover), digit));
            }
        }
    }
    sorting::sort(&mut locks);
    locks.into_iter().map(|(_, base, cover, digit)| (digit, base, cover))
}

fn reason(view: &View, (digit, base, cover): Lock, single_in: Option<House>) -> Reason {
    Reason::Locked { digit, base, cover, cells: view.places(digit) & base.cells(), single_in }
}

/// Pointing, then claiming.
pub fn each<T>(view: &View, digits: DigitSet, mut visit: impl Visit<T>) -> Option<T> {
    locks(view, digits).find_map(|lock @ (digit, base, cover)| {
        let effect = view.removal(cover.cells() - base.cells(), digit.into())?;
        let pointing = base.kind() == HouseKind::Box;
        let technique = if pointing { Technique::Pointing } else { Technique::Claiming };
        visit(Deduction::new(technique, effect, reason(view, lock, None)))
    })
}

/// Direct pointing, which places the hidden single that is left in another box.
///
/// The scale also lists direct claiming, but never comes to it: the third box of the band then
/// points, and gives the same single.
pub fn direct(view: &View, digits: DigitSet) -> Option<Deduction> {
    let mut pointing = locks(view, digits).filter(|(_, base, _)| base.kind() == HouseKind::Box);
    pointing.find_map(|lock @ (digit, base, cover)| {
        let boxes = (0..9).filter_map(|number| House::new(HouseKind::Box, number));
        boxes.filter(|&house| house != base).find_map(|house| {
            let places = view.places(digit) & house.cells();
            let cell = (places - cover.cells()).single()?;
            let effect = Effect::Place(Candidate { cell, digit });
            Some(Deduction::new(Technique::DirectPointing, effect, reason(view, lock, Some(house))))
        })
    })
}
