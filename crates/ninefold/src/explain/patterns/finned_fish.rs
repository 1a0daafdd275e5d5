//! Finned fish: a fish but for some *fins*, all in one box. Either a fin is true or the fish holds,
//! so what the fish would remove goes if it also sees the fins. A sashimi fish is one of these too.

use super::{fish::cells_of, subsets};
use crate::explain::survey::Survey;
use crate::explain::view::{bits, count};
use crate::explain::{Reason, Technique};
use crate::{Digit, House, HouseKind};

/// The three thirds of a line, or of the lines of one direction.
const THIRDS: [u16; 3] = [0o007, 0o070, 0o700];

pub fn each(survey: &mut Survey, size: usize) {
    use {HouseKind::*, Technique::*};
    let technique = [FinnedXWing, FinnedSwordfish, FinnedJellyfish][size - 2];
    let line = |kind: HouseKind, number: usize| House::from_index(kind as usize * 9 + number);
    for (along, across) in [(Row, Column), (Column, Row)] {
        for digit in Digit::all() {
            let lines: [u16; 9] = std::array::from_fn(|at| survey.slots(line(along, at), digit));
            let open = subsets::with_at_least(&lines, 2);
            for bases in subsets::choices(open).filter(|&bases| count(bases) == size) {
                covers_for(&lines, bases, |covers| {
                    let bases: Vec<_> = bits(bases).map(|at| line(along, at)).collect();
                    let covers: Vec<_> = bits(covers).map(|at| line(across, at)).collect();
                    let cells = cells_of(&bases) & survey.places(digit);
                    let fins = cells - cells_of(&covers);
                    survey
                        .offer(technique, Reason::FinnedFish { digit, bases, covers, cells, fins });
                });
            }
        }
    }
}

/// Visits each set of crossing lines that covers the bases but for fins, and has something to lose.
fn covers_for(lines: &[u16; 9], bases: u16, mut visit: impl FnMut(u16)) {
    let union = |chosen: u16| bits(chosen).fold(0, |union, at| union | lines[at]);
    let (size, all) = (count(bases), union(bases));
    if !(size + 1..=size + 2).contains(&count(all)) {
        return;
    }
    for band in THIRDS {
        let (elsewhere, neighbours) = (union(bases & !band), union(band & !bases));
        for stack in THIRDS {
            // The lines left uncovered must hold places only in the fins' box.
            let spare = all & stack & !elsewhere;
            for fins in (1..8).map(|chosen| chosen << stack.trailing_zeros()) {
                let covers = all & !fins;
                if fins & !spare == 0
                    && count(covers) == size
                    && covers & stack & neighbours != 0
                    && bits(bases).all(|at| lines[at] & covers != 0)
                {
                    visit(covers);
                }
            }
        }
    }
}
