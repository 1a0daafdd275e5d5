//! A plain checker of the human ladder's patterns, in the manner of `reasons`.

use ninefold::{
    Candidate, Candidates, Cell, CellSet, ChainNode, DigitSet, Escape, House, Reason, Step,
    StrongLink, Technique, Within,
};

use crate::reasons::{self, Set, among, cells_of, digits_of, seeing, span};

/// `clues` are what the puzzle itself allows.
pub fn check(step: &Step, clues: &Candidates) {
    let removed = match step.reason {
        Reason::BruteForce => return,
        Reason::NakedSet { cells, digits, .. } => {
            &reasons::refuted(step) | &among(step, seeing(cells), digits)
        }
        Reason::UniqueLoop { ref ring, digits, ref extras, escape, .. } if ring.len() == 4 => {
            rectangle(step, clues, ring, digits, extras, escape)
        }
        Reason::FinnedFish { digit, ref bases, ref covers, cells, fins, .. } => {
            assert_eq!(cells_of(&among(step, span(bases), digit)), cells);
            assert!(
                bases.len() == covers.len() && fins == cells - span(covers) && !fins.is_empty()
            );
            among(step, (span(covers) - span(bases)) & seeing(fins), digit)
        }
        Reason::Colouring { digit, colours, ref houses, .. } => {
            let mut net = CellSet::EMPTY;
            for house in houses {
                let pair = cells_of(&among(step, house.cells(), digit));
                assert!(pair.len() == 2 && colours.iter().all(|&it| (it & pair).len() == 1));
                assert!(net.is_empty() || !(net & pair).is_empty());
                net |= pair;
            }
            assert_eq!(net, colours[0] | colours[1]);
            let clashes = |colour: &CellSet| !(seeing_any(*colour) & *colour).is_empty();
            let wrong = colours.into_iter().find(clashes).unwrap_or_default();
            among(step, wrong | (seeing_any(colours[0]) & seeing_any(colours[1])), digit)
        }
        Reason::RemotePair { ref cells, digits, .. } => {
            assert!(digits.len() == 2 && cells.iter().all(|&cell| step.marks[cell] == digits));
            assert!(cells.len() >= 4 && cells.windows(2).all(|it| it[0].peers().contains(it[1])));
            let half = |first| seeing_any(cells.iter().copied().skip(first).step_by(2).collect());
            among(step, half(0) & half(1), digits)
        }
        Reason::SueDeCoq { crossing, houses, wings, digits, .. } => {
            // Each cell takes a digit of its house's list, and no list can give a digit twice.
            let held = |cells| digits_of(&among(step, cells, DigitSet::ALL));
            assert!((0..2).all(|it| (crossing | wings[it]).is_subset(houses[it].cells())));
            assert!((0..2).all(|it| held(wings[it]).is_subset(digits[it])));
            let only_crossing = held(crossing) - held(wings[0]) - held(wings[1]);
            assert!(held(crossing).is_subset(digits[0] | digits[1]));
            assert_eq!(digits[0] & digits[1] & held(crossing), only_crossing);
            let uses = digits[0].len() + digits[1].len() - only_crossing.len();
            assert_eq!((crossing | wings[0] | wings[1]).len(), uses);
            let rest =
                |it: usize| among(step, houses[it].cells() - crossing - wings[it], digits[it]);
            &rest(0) | &rest(1)
        }
        Reason::Alternating { ref links, is_ring, .. } => chain(step, links, is_ring),
        _ => reasons::refuted(step),
    };
    reasons::check_against(step, removed);
}

fn seeing_any(cells: CellSet) -> CellSet {
    cells.iter().flat_map(Cell::peers).collect()
}

/// Tries every way to fill the corners, and finds what all but the deadly ones rule out.
fn rectangle(
    step: &Step,
    clues: &Candidates,
    ring: &[Cell],
    digits: DigitSet,
    extras: &[Candidate],
    escape: Escape,
) -> Set {
    let corners: CellSet = ring.iter().copied().collect();
    assert!(House::all().all(|house| matches!((house.cells() & corners).len(), 0 | 2)));
    assert!(digits.len() == 2 && ring.iter().all(|&cell| digits.is_subset(clues[cell])));
    assert!(extras.iter().eq(&among(step, corners, !digits)));
    let filled = corners & step.grid.filled();
    assert!(filled.iter().all(|cell| step.marks[cell].is_subset(digits)));
    assert_eq!(filled.is_empty(), step.technique != Technique::AvoidableRectangle);
    let is_confined = |house: House, digit| {
        cells_of(&among(step, house.cells(), digit)) == house.cells() & corners
    };
    let roof = cells_of(extras);
    match escape {
        Escape::Diagonal { lines, digit, .. } => {
            assert!(
                lines[0].kind() == lines[1].kind()
                    && lines.iter().all(|&it| is_confined(it, digit))
            );
            assert!(roof.len() == 2 && (seeing_any(roof) & roof).is_empty());
            among(step, roof, digit)
        }
        Escape::Hidden { corner, digit, .. } => {
            assert!(corner.houses()[..2].iter().all(|&line| is_confined(line, digit)));
            let opposite = (corners - corner.peers() - corner.into()).single().unwrap();
            assert!(!roof.contains(opposite) && digits.contains(digit));
            among(step, corner.into(), digits - digit.into())
        }
        _ => reasons::one_of(step, extras, escape),
    }
}

fn chain(step: &Step, links: &[StrongLink], is_ring: bool) -> Set {
    // A chain keeps to the links that its name promises: pairs of one digit, or cells.
    let is_pair =
        |it: &StrongLink| (it.from.cells | it.to.cells).len() == 2 && it.to.digit == it.from.digit;
    let is_cell =
        |it: &StrongLink| it.within == Within::Cells(it.from.cells) && it.from.cells.len() == 1;
    let on_one_digit = links.iter().all(|it| is_pair(it) && it.to.digit == links[0].to.digit);
    assert!(
        match step.technique {
            Technique::Skyscraper | Technique::TwoStringKite | Technique::TurbotFish =>
                on_one_digit && links.len() == 2,
            Technique::XChain | Technique::XCycle =>
                on_one_digit && is_ring == (step.technique == Technique::XCycle),
            Technique::XyChain => links.iter().all(is_cell),
            Technique::WWing =>
                matches!(links, [a, pair, b] if is_cell(a) && is_pair(pair) && is_cell(b)),
            Technique::EmptyRectangle | Technique::AlsXz => links.len() == 2,
            Technique::AlsXyWing => links.len() == 3,
            technique => technique == Technique::Aic,
        },
        "{step:?}"
    );
    let members = |node: ChainNode| among(step, node.cells, node.digit);
    let clash = |a: &Candidate, b: &Candidate| {
        if a.cell == b.cell {
            a.digit != b.digit
        } else {
            a.digit == b.digit && a.cell.peers().contains(b.cell)
        }
    };
    let rivals = |node: ChainNode| -> Set {
        let (all, members) = (among(step, CellSet::ALL, DigitSet::ALL), members(node));
        all.into_iter().filter(|it| members.iter().all(|member| clash(it, member))).collect()
    };
    let mut removed = &rivals(links[0].from) & &rivals(links[links.len() - 1].to);
    for (index, &StrongLink { from, to, within, .. }) in links.iter().enumerate() {
        assert!([from, to].iter().all(|&node| cells_of(&members(node)) == node.cells));
        let ends = DigitSet::from_iter([from.digit, to.digit]);
        let (cells, locked) = match within {
            Within::House(house) => {
                assert_eq!(ends.len(), 1);
                (house.cells(), DigitSet::EMPTY)
            }
            Within::Cells(cells) => {
                let digits = digits_of(&among(step, cells, DigitSet::ALL));
                assert!(House::all().any(|house| cells.is_subset(house.cells())));
                assert_eq!((digits.len(), ends.len()), (cells.len() + 1, 2));
                (cells, digits - ends)
            }
            _ => panic!("unexpected {step:?}"),
        };
        assert_eq!(&members(from) | &members(to), among(step, cells, ends), "{step:?}");
        let next = links[(index + 1) % links.len()].from;
        assert!(members(next).is_subset(&rivals(to)) || !is_ring && index + 1 == links.len());
        if is_ring {
            removed.extend(&rivals(to) & &rivals(next));
            for digit in locked {
                removed.extend(among(step, seeing(cells_of(&among(step, cells, digit))), digit));
            }
        }
    }
    removed
}
