//! What a drawing of a step should mark.

use ninefold::{
    Candidate, Candidates, CellSet, ChainForm, DigitSet, Escape, House, Ladder, Reason, Step,
    StrongLink, Technique, Within, sorting,
};

use super::evidence::{among, blockers, cells_of, places, shared_houses};

/// The parts of the grid that a step is about, for a drawing to mark.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Focus {
    /// The houses in which the step reasons.
    pub houses: Vec<House>,
    /// The cells on which it rests, filled ones included.
    pub cells: CellSet,
    /// The candidates on which it rests.
    pub candidates: Vec<Candidate>,
    /// Whether it takes pencil marks to follow, as the filled cells alone do not show it.
    pub needs_marks: bool,
}

impl Focus {
    /// Where to look, which gives no digit away: houses, or else cells.
    pub(super) fn region(step: &Step) -> Self {
        let in_houses = |houses| Self { houses, ..Self::default() };
        let at_cells = |cells| Self { cells, ..Self::default() };
        match step.reason {
            Reason::FullHouse { house, .. }
            | Reason::HiddenSingle { house, .. }
            | Reason::NakedSet { house, .. }
            | Reason::HiddenSet { house, .. }
            | Reason::Chain { form: ChainForm::House(house, _), .. } => in_houses(vec![house]),
            Reason::Locked { base, cover, single_in, .. } => {
                in_houses(vec![base, single_in.unwrap_or(cover)])
            }
            Reason::Fish { ref bases, .. } | Reason::FinnedFish { ref bases, .. } => {
                in_houses(bases.clone())
            }
            Reason::SueDeCoq { houses, .. } => in_houses(houses.into()),
            Reason::Colouring { colours, .. } => at_cells(colours[0] | colours[1]),
            Reason::RemotePair { ref cells, .. } => at_cells(cells.iter().copied().collect()),
            Reason::Alternating { ref links, is_ring, .. } => match step.technique {
                Technique::Skyscraper
                | Technique::TwoStringKite
                | Technique::TurbotFish
                | Technique::EmptyRectangle => {
                    let is_used =
                        |&house: &House| links.iter().any(|it| it.within == Within::House(house));
                    in_houses(House::all().filter(is_used).collect())
                }
                technique
                    if is_ring || matches!(technique, Technique::AlsXz | Technique::AlsXyWing) =>
                {
                    at_cells(links.iter().flat_map(link_cells).collect())
                }
                _ => at_cells(links[0].from.cells | links[links.len() - 1].to.cells),
            },
            Reason::Wing { pivot, pincers, .. } => {
                at_cells(CellSet::from_iter(pincers) | pivot.into())
            }
            Reason::UniqueLoop { ref ring, .. } => at_cells(ring.iter().copied().collect()),
            Reason::Bug { ref extras, .. } => at_cells(cells_of(extras)),
            Reason::AlignedExclusion { cells, .. } => at_cells(cells),
            Reason::Chain { ref branches, .. } => at_cells(branches[0][0].candidate.cell.into()),
            _ => at_cells(cells_of(step.placement.iter().chain(&step.eliminations))),
        }
    }

    /// All that justifies the step.
    pub(super) fn whole(step: &Step) -> Self {
        let Self { mut houses, cells: region, .. } = Self::region(step);
        let candidates = match step.reason {
            Reason::Locked { digit, cover, cells, single_in, .. } => {
                houses.extend(single_in.map(|_| cover));
                among(step, cells, digit.into())
            }
            Reason::NakedSet { cells, digits, .. } if step.ladder == Ladder::Human => {
                houses = shared_houses(cells);
                among(step, cells, digits)
            }
            Reason::SueDeCoq { crossing, wings, .. } => {
                among(step, crossing | wings[0] | wings[1], DigitSet::ALL)
            }
            Reason::Colouring { digit, .. } => among(step, region, digit.into()),
            Reason::Alternating { ref links, .. } => {
                let marks = |link: &StrongLink| match link.within {
                    Within::Cells(cells) => among(step, cells, DigitSet::ALL),
                    _ => among(step, link_cells(link), link.from.digit.into()),
                };
                in_order(links.iter().flat_map(marks).collect())
            }
            Reason::NakedSet { cells, digits, .. } | Reason::HiddenSet { cells, digits, .. } => {
                among(step, cells, digits)
            }
            Reason::Fish { digit, ref covers, cells, .. }
            | Reason::FinnedFish { digit, ref covers, cells, .. } => {
                houses.extend(covers);
                among(step, cells, digit.into())
            }
            Reason::Wing { .. } | Reason::RemotePair { .. } => among(step, region, DigitSet::ALL),
            Reason::UniqueLoop { digits, escape, .. } => [
                among(step, region - step.grid.filled(), digits),
                escape_set(step, escape, &mut houses),
            ]
            .concat(),
            Reason::Bug { ref extras, escape, .. } => {
                [extras.clone(), escape_set(step, escape, &mut houses)].concat()
            }
            Reason::AlignedExclusion { excluders, .. } => among(step, excluders, DigitSet::ALL),
            Reason::Chain { ref branches, .. } => {
                in_order(branches.iter().flatten().map(|link| link.candidate).collect())
            }
            _ => vec![],
        };
        let (filled, needs_marks) = filled_evidence(step);
        Self { houses, cells: region | filled | cells_of(&candidates), candidates, needs_marks }
    }
}

/// The filled cells that a placement rests on, and whether it rests on more than filled cells.
fn filled_evidence(step: &Step) -> (CellSet, bool) {
    let Some(Candidate { cell, digit }) = step.placement else { return (CellSet::EMPTY, true) };
    let searches = match step.reason {
        Reason::FullHouse { .. } | Reason::BruteForce => vec![],
        Reason::NakedSingle => {
            let is_plain = Candidates::allowed_by(&step.grid)[cell].len() == 1;
            return (CellSet::EMPTY, !is_plain);
        }
        Reason::HiddenSingle { house, .. } => vec![(house, digit)],
        Reason::Locked { base, single_in, .. } => {
            single_in.into_iter().chain([base]).map(|house| (house, digit)).collect()
        }
        Reason::HiddenSet { house, digits, .. } => {
            digits.iter().chain([digit]).map(|digit| (house, digit)).collect()
        }
        _ => return (CellSet::EMPTY, true),
    };
    let (mut filled, mut needs_marks) = (CellSet::EMPTY, false);
    for (house, digit) in searches {
        let allowed = match step.reason {
            Reason::HiddenSet { cells, digits, .. } if digits.contains(digit) => cells,
            _ => places(step, house, digit),
        };
        let (seen, unexplained) = blockers(step, house.cells() - allowed, digit);
        filled |= seen;
        needs_marks |= !unexplained.is_empty();
    }
    (filled, needs_marks)
}

/// The candidates outside a uniqueness pattern that its step also uses.
fn escape_set(step: &Step, escape: Escape, houses: &mut Vec<House>) -> Vec<Candidate> {
    match escape {
        Escape::NakedSet { house, cells, digits, .. }
        | Escape::HiddenSet { house, cells, digits, .. } => {
            houses.push(house);
            among(step, cells, digits)
        }
        Escape::LockedDigit { house, .. } => {
            houses.push(house);
            vec![]
        }
        Escape::Diagonal { lines, .. } => {
            houses.extend(lines);
            vec![]
        }
        Escape::Hidden { corner, .. } => {
            houses.extend(&corner.houses()[..2]);
            vec![]
        }
        _ => vec![],
    }
}

fn link_cells(link: &StrongLink) -> CellSet {
    if let Within::Cells(cells) = link.within { cells } else { link.from.cells | link.to.cells }
}

/// Each of them once.
fn in_order(mut candidates: Vec<Candidate>) -> Vec<Candidate> {
    sorting::sort(&mut candidates);
    candidates.dedup();
    candidates
}
