//! From what each cell looks like to one reading, with the solver's help.
//!
//! A published puzzle has exactly one solution, and a misread one almost never does. So the reading
//! is the likeliest whose givens have one. Entries are read by their looks alone, since a wrong one
//! may be the very mistake that the player is looking for.

use ninefold::{Cell, CellSet, Digit, Grid, Outcome};

use crate::chances::{Chances, clashing, grid_of};
use crate::kinds::FEWEST_GIVENS;
use crate::ranking::best_first;

/// The most cells that are corrected.
const MOST_CHANGES: usize = 3;

/// How many of the likeliest changes are combined.
const CHANGES_TRIED: usize = 20;

/// The least odds of a corrected reading against the first.
const LEAST_ODDS: f32 = 5e-4;

/// A cell is unsure if something else, which the solver would accept as well, has these odds.
const UNSURE_ODDS: f32 = 0.05;

pub struct Settled {
    pub givens: Grid,
    pub entries: Grid,
    pub doubtful: CellSet,
    pub corrected: CellSet,
    pub confidence: [f32; 81],
}

#[derive(Clone, Copy, PartialEq)]
enum Content {
    Blank,
    Given(Digit),
    Entry(Digit),
}

impl Content {
    fn all() -> impl Iterator<Item = Self> {
        let digits = Digit::all().flat_map(|digit| [Self::Given(digit), Self::Entry(digit)]);
        digits.chain([Self::Blank])
    }

    fn given(self) -> Option<Digit> {
        if let Self::Given(digit) = self { Some(digit) } else { None }
    }

    fn entry(self) -> Option<Digit> {
        if let Self::Entry(digit) = self { Some(digit) } else { None }
    }

    fn digit(self) -> Option<Digit> {
        self.given().or(self.entry())
    }

    fn chance(self, chances: &Chances) -> f32 {
        match self {
            Self::Blank => chances.blank,
            Self::Given(digit) => chances.printed[digit.index()],
            Self::Entry(digit) => chances.written[digit.index()],
        }
    }
}

/// Another reading of one cell, and its odds against the present one.
#[derive(Clone, Copy)]
struct Change {
    cell: Cell,
    content: Content,
    odds: f32,
}

/// The likeliest reading that is a puzzle. The cells `by_hand` are those whose digits look handwritten.
pub fn settle(chances: &[Chances; 81], by_hand: CellSet) -> Settled {
    let first = chances.each_ref().map(likeliest);
    let mut contents = first;
    // In a puzzle that is copied by hand, the handwriting is not a player's.
    let printed = grid(&first, Content::given).filled() - by_hand;
    let players = if printed.len() >= FEWEST_GIVENS { by_hand } else { CellSet::EMPTY };
    let (repair, rivals) = repair(&first, chances, players);
    for change in &repair {
        contents[change.cell.index()] = change.content;
    }
    let corrected: CellSet = repair.iter().map(|change| change.cell).collect();
    let confidence: [f32; 81] = std::array::from_fn(|index| {
        let alike = Content::all().filter(|other| other.digit() == contents[index].digit());
        alike.map(|content| content.chance(&chances[index])).sum::<f32>().min(1.0)
    });
    let givens = grid(&contents, Content::given);
    let entries = grid(&contents, Content::entry);
    let unsure = match ninefold::solve(&givens) {
        Outcome::Unique(solution) => {
            // The network can be sure of a strange hand and wrong, more often than a player errs.
            let is_wrong = |&cell: &Cell| entries.get(cell) != solution.get(cell);
            let mistakes = (entries.filled() & by_hand).iter().filter(is_wrong).collect();
            unsure(&contents, chances, &solution) | mistakes
        }
        // A digit was lost, or else one is wrong.
        Outcome::Multiple(_) => suspects(&givens, &confidence, CellSet::ALL - givens.filled()),
        Outcome::Unsolvable => suspects(&givens, &confidence, givens.filled()),
    };
    Settled { givens, entries, doubtful: corrected | rivals | unsure, corrected, confidence }
}

fn likeliest(chances: &Chances) -> Content {
    let likeliest = Content::all().max_by(|a, b| a.chance(chances).total_cmp(&b.chance(chances)));
    likeliest.unwrap_or(Content::Blank)
}

fn grid(contents: &[Content; 81], digit: fn(Content) -> Option<Digit>) -> Grid {
    grid_of(|cell| digit(contents[cell.index()]))
}

/// Every other reading of every cell.
fn changes(contents: &[Content; 81], chances: &[Chances; 81]) -> impl Iterator<Item = Change> {
    Cell::all().flat_map(|cell| {
        let (present, chances) = (contents[cell.index()], &chances[cell.index()]);
        Content::all().filter(move |&other| other != present).map(move |content| Change {
            cell,
            content,
            odds: content.chance(chances) / present.chance(chances),
        })
    })
}

/// Whether the givens have exactly one solution after some changes.
fn is_proper(contents: &[Content; 81], changes: &[Change]) -> bool {
    let mut givens = grid(contents, Content::given);
    changes.iter().for_each(|change| givens.set(change.cell, change.content.given()));
    givens.filled().len() >= Grid::FEWEST_CLUES && ninefold::count(&givens, 2) == 1
}

/// The likeliest changes that leave exactly one solution: none at all, if there is one already.
/// Also the cells that another repair, nearly as likely, would change. The digits in the `players`
/// cells are kept.
fn repair(
    contents: &[Content; 81],
    chances: &[Chances; 81],
    players: CellSet,
) -> (Vec<Change>, CellSet) {
    let allowed = |change: &Change| match contents[change.cell.index()] {
        // What a player wrote may change its kind, but never its digit.
        Content::Entry(digit) => change.content == Content::Given(digit),
        Content::Given(digit) if players.contains(change.cell) => {
            change.content == Content::Entry(digit)
        }
        present => change.content.given() != present.given(),
    };
    let mut changes = best_first(changes(contents, chances).filter(allowed), |change| change.odds);
    changes.truncate(CHANGES_TRIED);

    let mut sets: Vec<(f32, Vec<Change>)> = vec![(1.0, Vec::new())];
    for change in changes {
        for index in 0..sets.len() {
            let (odds, set) = &sets[index];
            let is_free = set.len() < MOST_CHANGES && set.iter().all(|c| c.cell != change.cell);
            if is_free && odds * change.odds >= LEAST_ODDS {
                sets.push((odds * change.odds, [set.as_slice(), &[change]].concat()));
            }
        }
    }
    let sets = best_first(sets, |&(odds, _)| odds);
    let mut sets = sets.into_iter();
    let Some((best_odds, best)) = sets.find(|(_, set)| is_proper(contents, set)) else {
        return (Vec::new(), CellSet::EMPTY);
    };
    let is_in =
        |set: &[Change], a: &Change| set.iter().any(|b| (a.cell, a.content) == (b.cell, b.content));
    let rivals =
        sets.take_while(|(odds, _)| *odds >= UNSURE_ODDS * best_odds).filter(|(_, set)| {
            !best.iter().all(|change| is_in(set, change)) && is_proper(contents, set)
        });
    let rivals = rivals.flat_map(|(_, set)| set).map(|change| change.cell).collect();
    (best, rivals)
}

/// The cells of a proper puzzle that may hold something else.
fn unsure(contents: &[Content; 81], chances: &[Chances; 81], solution: &Grid) -> CellSet {
    let is_rival = |change: &Change| {
        let (present, right) = (contents[change.cell.index()], solution.get(change.cell));
        // The network takes every digit to be as likely as the next, but players are mostly right.
        let prior = |content: Content| match content {
            Content::Entry(digit) if Some(digit) == right => 9.0,
            Content::Entry(_) => 0.03,
            _ => 1.0,
        };
        // A lone pencil mark is mostly right too, so being right does not vouch for an entry.
        change.content.digit() != present.digit()
            && change.odds * prior(change.content) / f32::min(prior(present), 1.0) >= UNSURE_ODDS
            && is_proper(contents, &[*change])
    };
    let rivalled: CellSet = changes(contents, chances).filter(is_rival).map(|c| c.cell).collect();
    rivalled | Cell::all().filter(|cell| chances[cell.index()].stray > 0.9).collect()
}

/// Where to look when no reading has one solution: at the givens that clash and the cells that are
/// unsure, or else at the least sure of the cells that could be to `blame`.
fn suspects(givens: &Grid, confidence: &[f32; 81], blame: CellSet) -> CellSet {
    let unsure = Cell::all().filter(|cell| confidence[cell.index()] < 1.0 - UNSURE_ODDS);
    let suspects = clashing(givens) | unsure.collect();
    let worst = blame.iter().min_by(|a, b| confidence[a.index()].total_cmp(&confidence[b.index()]));
    if suspects.is_empty() { worst.into_iter().collect() } else { suspects }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PUZZLE: &str =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

    fn sure_of(puzzle: &Grid) -> [Chances; 81] {
        let mut chances = [Chances { blank: 1.0, ..Chances::default() }; 81];
        for (cell, digit) in puzzle.digits() {
            chances[cell.index()] =
                Chances { printed: of(&[(digit.get(), 1.0)]), ..Chances::default() };
        }
        chances
    }

    /// Settles the puzzle, with no doubt about any cell but one.
    fn settled(index: usize, odd: Chances) -> Settled {
        let puzzle: Grid = PUZZLE.parse().unwrap();
        let mut chances = sure_of(&puzzle);
        chances[index] = odd;
        let settled = settle(&chances, CellSet::EMPTY);
        assert_eq!(settled.givens, puzzle);
        settled
    }

    fn of(chances: &[(u8, f32)]) -> [f32; 9] {
        let mut all = [0.0; 9];
        chances.iter().for_each(|&(digit, chance)| all[usize::from(digit) - 1] = chance);
        all
    }

    fn only(index: usize) -> CellSet {
        Cell::new(index).into_iter().collect()
    }

    #[test]
    fn a_misread_given_is_corrected_and_named() {
        let settled =
            settled(1, Chances { printed: of(&[(8, 0.9), (3, 0.1)]), ..Chances::default() });
        assert_eq!((settled.corrected, settled.doubtful), (only(1), only(1)));
        assert_eq!(settled.confidence[1], 0.1);
    }

    #[test]
    fn a_given_that_the_solver_bears_out_is_not_doubtful() {
        let settled =
            settled(1, Chances { printed: of(&[(8, 0.4), (3, 0.6)]), ..Chances::default() });
        assert_eq!(settled.doubtful, CellSet::EMPTY);
    }

    #[test]
    fn a_wrong_entry_stays_even_if_it_looks_much_like_the_right_one() {
        let settled =
            settled(2, Chances { written: of(&[(9, 0.6), (4, 0.4)]), ..Chances::default() });
        assert_eq!(settled.entries.values()[2], 9);
        assert_eq!((settled.corrected, settled.doubtful), (CellSet::EMPTY, only(2)));
    }

    #[test]
    fn handwriting_that_was_taken_for_a_given_keeps_its_digit() {
        let mut chances = sure_of(&PUZZLE.parse().unwrap());
        let (printed, written) = (of(&[(9, 0.9), (4, 0.09)]), of(&[(9, 0.01)]));
        chances[2] = Chances { printed, written, ..Chances::default() };
        assert_eq!(settle(&chances, only(2)).entries.values()[2], 9);
    }

    #[test]
    fn a_rival_repair_is_named() {
        // Two cells of this puzzle's solution, each of which would give it back its one solution.
        let whole: Grid = PUZZLE.parse().unwrap();
        let solution = ninefold::solve(&whole).unique().unwrap();
        let mut torn = whole;
        let mut cells = whole.filled().iter();
        while ninefold::count(&torn, 2) == 1 {
            torn.set(cells.next().unwrap(), None);
        }
        let mends = |&cell: &Cell| {
            let mut mended = torn;
            mended.set(cell, solution.get(cell));
            ninefold::count(&mended, 2) == 1
        };
        let rivals: CellSet = Cell::all().filter(mends).take(2).collect();
        let mut chances = sure_of(&torn);
        for cell in rivals {
            let printed = of(&[(solution.values()[cell.index()], 0.01)]);
            chances[cell.index()] = Chances { blank: 0.99, printed, ..Chances::default() };
        }
        let settled = settle(&chances, CellSet::EMPTY);
        assert_eq!((rivals.len(), settled.corrected.len(), settled.doubtful), (2, 1, rivals));
    }

    #[test]
    fn a_wrong_entry_that_looks_like_print_keeps_its_digit() {
        let odd =
            Chances { printed: of(&[(9, 0.8)]), written: of(&[(9, 0.2)]), ..Chances::default() };
        let settled = settled(2, odd);
        assert_eq!((settled.entries.values()[2], settled.doubtful), (9, only(2)));
    }
}
