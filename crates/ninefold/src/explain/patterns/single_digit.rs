//! Two strong links on one digit, with an end of each in one house. One of the far ends is true.
//!
//! | Pattern | The links lie in | Their near ends share |
//! |---|---|---|
//! | Skyscraper | two parallel lines | a line |
//! | Two-String Kite | a row and a column | a box |
//! | Turbot fish | any other houses | any house |
//! | Empty rectangle | a line, and a box whose places lie on a cross | an arm of the cross |

use super::links;
use crate::explain::survey::Survey;
use crate::explain::view::common_peers;
use crate::explain::{Reason, StrongLink, Technique, Within};
use crate::{CellSet, Digit, House, HouseKind};

fn kind(link: &StrongLink) -> HouseKind {
    match link.within {
        Within::House(house) => house.kind(),
        Within::Cells(_) => unreachable!("a link on one digit lies in a house"),
    }
}

fn cells(link: &StrongLink) -> CellSet {
    link.from.cells | link.to.cells
}

/// Whether two links make a chain that removes something.
fn joins(survey: &Survey, a: &StrongLink, b: &StrongLink) -> bool {
    b.from.cells.is_subset(common_peers(a.to.cells))
        && (cells(a) & cells(b)).is_empty()
        && !(common_peers(a.from.cells | b.to.cells) & survey.places(a.from.digit)).is_empty()
}

fn offer(survey: &mut Survey, technique: Technique, links: [StrongLink; 2]) {
    survey.offer(technique, Reason::Alternating { links: links.into(), is_ring: false });
}

/// Skyscrapers, kites and Turbot fish.
pub fn turbots(survey: &mut Survey) {
    for digit in Digit::all() {
        let mut pairs = links::pairs(survey, digit);
        // A pair in a line and a box at once can serve as either.
        for link in pairs.clone() {
            let block = link.from.cells.first().map(|cell| cell.house(HouseKind::Box));
            let is_pair = |block: &House| survey.places(digit) & block.cells() == cells(&link);
            if let Some(block) = block.filter(is_pair).filter(|_| kind(&link) != HouseKind::Box) {
                pairs.push(StrongLink { within: Within::House(block), ..link });
            }
        }
        for a in &pairs {
            for b in pairs.iter().filter(|b| a.from < b.to) {
                if let Some(technique) = joins(survey, a, b).then(|| name(a, b)).flatten() {
                    offer(survey, technique, [*a, *b]);
                }
            }
        }
    }
}

/// Nothing for an X-Wing, whose far ends share a line too.
fn name(a: &StrongLink, b: &StrongLink) -> Option<Technique> {
    use HouseKind::{Box, Column, Row};
    let share = |cells: CellSet, kind| {
        cells.first().is_some_and(|cell| cells.is_subset(cell.house(kind).cells()))
    };
    let (near, far) = (a.to.cells | b.from.cells, a.from.cells | b.to.cells);
    let across = if kind(a) == Row { Column } else { Row };
    match (kind(a), kind(b)) {
        (Row, Row) | (Column, Column) if share(near, across) => {
            (!share(far, across)).then_some(Technique::Skyscraper)
        }
        (Row, Column) | (Column, Row) if share(near, Box) => Some(Technique::TwoStringKite),
        _ => Some(Technique::TurbotFish),
    }
}

pub fn empty_rectangles(survey: &mut Survey) {
    for digit in Digit::all() {
        for pair in links::pairs(survey, digit).iter().filter(|it| kind(it) != HouseKind::Box) {
            let (along, across) = match kind(pair) {
                HouseKind::Row => (HouseKind::Row, HouseKind::Column),
                _ => (HouseKind::Column, HouseKind::Row),
            };
            let Some(arm) = pair.to.cells.first().map(|cell| cell.house(across)) else { continue };
            for block in House::all().skip(18) {
                let places = survey.places(digit) & block.cells();
                let (near, far) = (places & arm.cells(), places - arm.cells());
                let Some(other_arm) = far.first().map(|cell| cell.house(along).cells()) else {
                    continue;
                };
                let cross = StrongLink::in_house(block, digit, near, far);
                let is_cross = far.is_subset(other_arm) && !near.is_subset(other_arm);
                if is_cross
                    && (block.cells() & cells(pair)).is_empty()
                    && joins(survey, pair, &cross)
                {
                    offer(survey, Technique::EmptyRectangle, [*pair, cross]);
                }
            }
        }
    }
}
