//! From what each cell looks like to one reading, with the solver's help.
//!
//! A published puzzle has exactly one solution, and a misread one almost never does. So the reading
//! is the likeliest whose givens have one. Entries are read by their looks alone, since a wrong one
//! may be the very mistake that the player is looking for.

use ninefold::{Cell, CellSet, Digit, Grid, Outcome};

use crate::network::Chances;

/// The most cells that are corrected.
const MOST_CHANGES: usize = 3;

/// How many of the likeliest changes are combined.
const CHANGES_TRIED: usize = 20;

/// The least odds of a corrected reading against the first.
const LEAST_ODDS: f32 = 2e-4;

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

pub fn settle(chances: &[Chances; 81]) -> Settled {
    let first = chances.each_ref().map(likeliest);
    let mut contents = first;
    let repair = repair(&first, chances);
    for change in repair.iter().flatten() {
        contents[change.cell.index()] = change.content;
    }
    let corrected: CellSet = repair.iter().flatten().map(|change| change.cell).collect();
    let confidence: [f32; 81] = std::array::from_fn(|index| {
        let alike = Content::all().filter(|other| other.digit() == contents[index].digit());
        alike.map(|content| content.chance(&chances[index])).sum::<f32>().min(1.0)
    });
    let givens = grid(&contents, Content::given);
    let unsure = match ninefold::solve(&givens) {
        Outcome::Unique(solution) => unsure(&contents, chances, &solution),
        Outcome::Multiple(_) | Outcome::Unsolvable => suspects(&confidence),
    };
    let entries = grid(&contents, Content::entry);
    Settled { givens, entries, doubtful: corrected | unsure, corrected, confidence }
}

fn likeliest(chances: &Chances) -> Content {
    let likeliest = Content::all().max_by(|a, b| a.chance(chances).total_cmp(&b.chance(chances)));
    likeliest.unwrap_or(Content::Blank)
}

fn grid(contents: &[Content; 81], digit: fn(Content) -> Option<Digit>) -> Grid {
    let mut grid = Grid::EMPTY;
    Cell::all().for_each(|cell| grid.set(cell, digit(contents[cell.index()])));
    grid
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
fn repair(contents: &[Content; 81], chances: &[Chances; 81]) -> Option<Vec<Change>> {
    let allowed = |change: &Change| match contents[change.cell.index()] {
        // An entry may turn out to be a given, but never another digit.
        Content::Entry(digit) => change.content == Content::Given(digit),
        present => change.content.given() != present.given(),
    };
    let mut changes: Vec<Change> = changes(contents, chances).filter(allowed).collect();
    changes.sort_by(|a, b| b.odds.total_cmp(&a.odds));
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
    sets.sort_by(|a, b| b.0.total_cmp(&a.0));
    sets.into_iter().map(|(_, set)| set).find(|set| is_proper(contents, set))
}

/// The cells of a proper puzzle that may hold something else.
fn unsure(contents: &[Content; 81], chances: &[Chances; 81], solution: &Grid) -> CellSet {
    let is_rival = |change: &Change| {
        let (present, right) = (contents[change.cell.index()], solution.get(change.cell));
        // Players are mostly right, so the solution's digit is a far better guess than another.
        let prior = |content: Content| match content {
            Content::Entry(digit) if Some(digit) != right => 0.002,
            _ => 1.0,
        };
        change.content.digit() != present.digit()
            && change.odds * prior(change.content) / prior(present) >= UNSURE_ODDS
            && is_proper(contents, &[*change])
    };
    let rivalled: CellSet = changes(contents, chances).filter(is_rival).map(|c| c.cell).collect();
    rivalled | Cell::all().filter(|cell| chances[cell.index()].stray > 0.9).collect()
}

/// Where to look when no reading has one solution: the unsure cells, and at least the worst one.
fn suspects(confidence: &[f32; 81]) -> CellSet {
    let worst = confidence.iter().copied().fold(1.0, f32::min);
    Cell::all().filter(|cell| confidence[cell.index()] <= worst.max(1.0 - UNSURE_ODDS)).collect()
}
