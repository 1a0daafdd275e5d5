//! A plain checker of steps: each reason must be true of the position, and must justify the step.

use std::collections::BTreeSet;

use ninefold::{
    Candidate, Cell, CellSet, ChainForm, Digit, DigitSet, Escape, House, Link, LinkCause, Reason,
    Step,
};

pub type Set = BTreeSet<Candidate>;

/// The candidates of the open cells that are among these cells and digits.
pub fn among(step: &Step, cells: CellSet, digits: impl Into<DigitSet>) -> Set {
    let digits = digits.into();
    let in_cell =
        |cell| (step.marks[cell] & digits).iter().map(move |digit| Candidate { cell, digit });
    (cells - step.grid.filled()).iter().flat_map(in_cell).collect()
}

pub fn cells_of<'a>(candidates: impl IntoIterator<Item = &'a Candidate>) -> CellSet {
    candidates.into_iter().map(|it| it.cell).collect()
}

pub fn digits_of<'a>(candidates: impl IntoIterator<Item = &'a Candidate>) -> DigitSet {
    candidates.into_iter().map(|it| it.digit).collect()
}

pub fn seeing(cells: CellSet) -> CellSet {
    Cell::all().filter(|cell| cells.is_subset(cell.peers())).collect()
}

pub fn span(houses: &[House]) -> CellSet {
    houses.iter().flat_map(|house| house.cells()).collect()
}

pub fn check(step: &Step) {
    check_against(step, refuted(step));
}

/// Checks that a step does all that follows from some candidates being false, and no more.
pub fn check_against(step: &Step, removed: Set) {
    assert!(step.technique.ratings().contains(&step.rating), "{step:?}");
    assert_ne!(step.placement.is_none(), step.eliminations.is_empty(), "{step:?}");
    match step.placement {
        None => assert!(step.eliminations.iter().eq(&removed), "{step:?}"),
        Some(placed) => {
            let group = match step.reason {
                Reason::FullHouse { house, .. } => among(step, house.cells(), DigitSet::ALL),
                Reason::HiddenSingle { house, .. }
                | Reason::HiddenSet { house, .. }
                | Reason::Locked { single_in: Some(house), .. } => {
                    among(step, house.cells(), placed.digit)
                }
                _ => among(step, placed.cell.into(), DigitSet::ALL),
            };
            assert_eq!(&group - &removed, Set::from([placed]), "{step:?}");
        }
    }
}

/// The candidates that a step's reason shows to be false.
pub fn refuted(step: &Step) -> Set {
    match step.reason {
        Reason::FullHouse { .. } | Reason::HiddenSingle { .. } | Reason::NakedSingle => Set::new(),
        Reason::Locked { digit, base, cover, cells, .. } => {
            fish(step, digit, &[base], &[cover], cells)
        }
        Reason::Fish { digit, ref bases, ref covers, cells, .. } => {
            fish(step, digit, bases, covers, cells)
        }
        Reason::NakedSet { house, cells, digits, .. } => {
            assert!(cells.is_subset(house.cells()) && cells.len() == digits.len());
            assert_eq!(digits_of(&among(step, cells, DigitSet::ALL)), digits);
            among(step, house.cells() - cells, digits)
        }
        Reason::HiddenSet { house, cells, digits, .. } => {
            assert_eq!(cells.len(), digits.len());
            assert_eq!(cells_of(&among(step, house.cells(), digits)), cells);
            among(step, cells, !digits)
        }
        Reason::Wing { pivot, pincers, digit, .. } => {
            let others = pincers.map(|cell| (step.marks[cell] - digit.into()).single().unwrap());
            assert_eq!(step.marks[pivot] - digit.into(), others.into_iter().collect());
            let pincers: CellSet = pincers.into_iter().collect();
            assert!(pincers.is_subset(pivot.peers()));
            among(step, seeing(cells_of(&among(step, pincers | pivot.into(), digit))), digit)
        }
        Reason::UniqueLoop { ref ring, digits, ref extras, escape, .. } => {
            let half = |first| ring.iter().skip(first).step_by(2).copied().collect::<CellSet>();
            for house in House::all() {
                let counts = [0, 1].map(|first| (half(first) & house.cells()).len());
                assert!(counts == [0, 0] || counts == [1, 1]);
            }
            assert!(
                ring.iter().zip(ring.iter().cycle().skip(1)).all(|(a, &b)| a.peers().contains(b))
            );
            assert_eq!(among(step, half(0) | half(1), digits).len(), 2 * ring.len());
            assert!(extras.iter().eq(&among(step, half(0) | half(1), !digits)));
            one_of(step, extras, escape)
        }
        Reason::Bug { ref extras, escape, .. } => {
            let left = |set: Set| set.iter().filter(|it| !extras.contains(it)).count();
            assert!((!step.grid.filled()).iter().all(|cell| left(among(
                step,
                cell.into(),
                DigitSet::ALL
            )) == 2));
            for house in House::all() {
                assert!(
                    Digit::all()
                        .all(|digit| matches!(left(among(step, house.cells(), digit)), 0 | 2))
                );
            }
            one_of(step, extras, escape)
        }
        Reason::AlignedExclusion { cells, excluders, .. } => aligned(step, cells, excluders),
        Reason::Chain { form, ref branches, .. } => chain(step, form, branches),
        _ => panic!("unexpected {step:?}"),
    }
}

fn fish(step: &Step, digit: Digit, bases: &[House], covers: &[House], cells: CellSet) -> Set {
    assert!(bases.len() == covers.len() && cells.is_subset(span(covers)));
    assert!(bases.iter().all(|base| !(base.cells() & cells).is_empty()));
    assert_eq!(cells_of(&among(step, span(bases), digit)), cells);
    among(step, span(covers) - cells, digit)
}

/// What follows from one of the extras being true.
pub fn one_of(step: &Step, extras: &[Candidate], escape: Escape) -> Set {
    let (roof, extra_digits) = (cells_of(extras), digits_of(extras));
    match escape {
        Escape::OneCell => among(step, roof.single().unwrap().into(), !extra_digits),
        Escape::OneDigit => among(step, seeing(roof), extra_digits.single().unwrap()),
        Escape::NakedSet { house, cells, digits, .. } => {
            assert!((cells | roof).is_subset(house.cells()) && digits.len() == cells.len() + 1);
            assert_eq!(digits_of(&among(step, cells, DigitSet::ALL)) | extra_digits, digits);
            among(step, house.cells() - cells - roof, digits)
        }
        Escape::HiddenSet { house, cells, digits, .. } => {
            assert!((digits & extra_digits).is_empty() && digits.len() == cells.len() + 1);
            assert_eq!(
                (cells_of(&among(step, house.cells(), digits)), roof.len()),
                (cells | roof, 2)
            );
            among(step, cells, !digits)
        }
        Escape::LockedDigit { house, digit, .. } => {
            assert_eq!((cells_of(&among(step, house.cells(), digit)), roof.len()), (roof, 2));
            &among(step, roof, !DigitSet::from(digit)) - &extras.iter().copied().collect()
        }
        _ => panic!("unexpected {step:?}"),
    }
}

fn aligned(step: &Step, cells: CellSet, excluders: CellSet) -> Set {
    assert!(excluders.is_subset(seeing(cells)));
    let mut ways = vec![Vec::<Candidate>::new()];
    for cell in cells {
        let options = among(step, cell.into(), DigitSet::ALL);
        ways = ways
            .iter()
            .flat_map(|way| options.iter().map(|&it| [way, &[it][..]].concat()))
            .collect();
    }
    ways.retain(|way| {
        !way.iter()
            .any(|a| way.iter().any(|b| a.digit == b.digit && a.cell.peers().contains(b.cell)))
    });
    let empties = |way: &[Candidate], cell: Cell| step.marks[cell].is_subset(digits_of(way));
    assert!(excluders.iter().all(|cell| ways.iter().any(|way| empties(way, cell))), "{step:?}");
    ways.retain(|way| !excluders.iter().any(|cell| empties(way, cell)));
    &among(step, cells, DigitSet::ALL) - &ways.into_iter().flatten().collect()
}

fn chain(step: &Step, form: ChainForm, branches: &[Vec<Link>]) -> Set {
    branches.iter().for_each(|branch| check_links(step, branch));
    let fact = |link: &Link| (link.candidate, link.holds);
    let starts: Vec<_> = branches.iter().map(|branch| fact(&branch[0])).collect();
    let ends: Vec<_> = branches.iter().map(|branch| fact(branch.last().unwrap())).collect();
    let all_true = |group: Set| group.into_iter().map(|it| (it, true)).collect::<Vec<_>>();
    let ((first, holds), (last, _)) = (starts[0], ends[0]);
    let (expected_starts, expected_ends, proved) = match form {
        ChainForm::Cycle => {
            assert_eq!((branches.len(), starts), (1, ends));
            return cycle(step, &branches[0]);
        }
        ChainForm::Reversal => (vec![starts[0]], vec![(first, !holds)], (first, !holds)),
        ChainForm::Contradiction => {
            (vec![starts[0]; 2], vec![(last, true), (last, false)], (first, !holds))
        }
        ChainForm::EitherWay => (vec![(first, true), (first, false)], vec![ends[0]; 2], ends[0]),
        ChainForm::Cell(cell) => {
            (all_true(among(step, cell.into(), DigitSet::ALL)), vec![ends[0]; ends.len()], ends[0])
        }
        ChainForm::House(house, digit) => {
            (all_true(among(step, house.cells(), digit)), vec![ends[0]; ends.len()], ends[0])
        }
        _ => panic!("unexpected {step:?}"),
    };
    assert_eq!((starts, ends), (expected_starts, expected_ends));
    match proved {
        (it, true) => among(step, it.cell.into(), !DigitSet::from(it.digit)),
        (it, false) => Set::from([it]),
    }
}

fn cycle(step: &Step, links: &[Link]) -> Set {
    assert!(links[1..].iter().enumerate().all(|(before, link)| link.from == [before]));
    let sees = |it: &Candidate, holds| {
        let seen = |node: Candidate| node.digit == it.digit && node.cell.peers().contains(it.cell);
        links.iter().any(|link| link.holds == holds && seen(link.candidate))
    };
    let outside = among(step, !cells_of(links.iter().map(|link| &link.candidate)), DigitSet::ALL);
    outside.into_iter().filter(|it| sees(it, true) && sees(it, false)).collect()
}

/// Each link follows from those that it cites and nothing else, and each but the last is cited.
fn check_links(step: &Step, links: &[Link]) {
    assert!((0..links.len() - 1).all(|index| links.iter().any(|link| link.from.contains(&index))));
    for (index, link) in links.iter().enumerate() {
        let Candidate { cell, digit } = link.candidate;
        let from: Vec<&Link> = link.from.iter().map(|&earlier| &links[..index][earlier]).collect();
        let cited: Set = from.iter().map(|link| link.candidate).collect();
        assert_eq!(index == 0, link.cause == LinkCause::Assumed);
        let mut group = match &link.cause {
            LinkCause::Assumed => continue,
            LinkCause::Cell => among(step, cell.into(), DigitSet::ALL),
            LinkCause::House(house) => among(step, house.cells(), digit),
            LinkCause::Step(inner) => {
                check(inner);
                assert!(!link.holds && from.iter().all(|link| !link.holds));
                let mut weakened = Step::clone(inner);
                weakened.marks = step.marks;
                cited.iter().for_each(|it| weakened.marks[it.cell].remove(it.digit));
                assert!(still_refutes(&weakened, link.candidate), "{step:?}");
                continue;
            }
            _ => panic!("unexpected {step:?}"),
        };
        assert!(group.remove(&link.candidate) && from.iter().all(|from| from.holds != link.holds));
        assert!(if link.holds {
            cited == group
        } else {
            cited.len() == 1 && cited.is_subset(&group)
        });
    }
}

/// Whether an inner step holds with only the cited candidates gone, so that it needs no others.
fn still_refutes(step: &Step, victim: Candidate) -> bool {
    let mut step = step.clone();
    // A pattern's own cells may have lost candidates that it did not need to.
    if let Reason::Locked { digit, base, ref mut cells, .. } = step.reason {
        *cells = base.cells().iter().filter(|&cell| step.marks[cell].contains(digit)).collect();
    } else if let Reason::Fish { digit, ref bases, ref mut cells, .. } = step.reason {
        *cells = span(bases).iter().filter(|&cell| step.marks[cell].contains(digit)).collect();
    }
    refuted(&step).contains(&victim)
}
