//! Sue de Coq: cells where a line crosses a box, with a *wing* of further cells in each, have as many
//! digits as cells, and can use no digit twice. So they use every one.

use crate::explain::survey::Survey;
use crate::explain::view::{View, bits, cells_at, count, slots_of};
use crate::explain::{Reason, Technique};
use crate::{CellSet, DigitSet, House};

/// Some cells of a house, and by how many they outnumber the digits that they add to the crossing's.
struct Wing {
    cells: CellSet,
    digits: DigitSet,
    gain: usize,
}

pub fn each(survey: &mut Survey) {
    for line in House::all().take(18) {
        for block in House::all().skip(18) {
            let open = line.cells() & block.cells() & survey.open();
            let choices = open.iter().map(|cell| open - cell.into()).chain([open]);
            for crossing in choices.filter(|cells| cells.len() > 1) {
                examine(survey, crossing, [line, block]);
            }
        }
    }
}

fn examine(survey: &mut Survey, crossing: CellSet, houses: [House; 2]) {
    let own = survey.digits_in(crossing);
    let surplus = own.len().saturating_sub(crossing.len());
    if surplus < 2 {
        return;
    }
    let [in_line, in_box] = houses.map(|house| wings(survey, house, crossing, own, surplus));
    survey.work += in_line.len() * in_box.len();
    for a in &in_line {
        for b in in_box.iter().filter(|b| a.gain + b.gain == surplus) {
            if (a.digits & b.digits & own).is_empty() && (a.cells & b.cells).is_empty() {
                let digits = [(own - b.digits) | a.digits, (own - a.digits) | b.digits];
                let reason =
                    Reason::SueDeCoq { crossing, houses, wings: [a.cells, b.cells], digits };
                survey.offer(Technique::SueDeCoq, reason);
            }
        }
    }
}

fn wings(view: &View, house: House, crossing: CellSet, own: DigitSet, surplus: usize) -> Vec<Wing> {
    let (marks, pool) = (view.marks_in(house), slots_of(house, view.open() - crossing));
    let mut wings = Vec::new();
    for slots in super::subsets::choices(pool) {
        let digits = bits(slots).fold(0, |digits, slot| digits | marks[slot]);
        let gain = count(slots).saturating_sub(count(digits & !own.bits()));
        // A wing with no digit to spare is a naked set, and each wing must leave the other a digit.
        if (1..surplus).contains(&gain) && count(digits) > count(slots) && own.bits() & !digits != 0
        {
            wings.push(Wing {
                cells: cells_at(house, slots),
                digits: DigitSet::from_bits(digits),
                gain,
            });
        }
    }
    wings
}
