//! A seeded hunt for boards that make the engine work hard. The benchmarks use this file too.

use ninefold::{Candidates, Cell, DigitSet, Grid, Solver, Stats};

use crate::boards::Boards;

const TRAPS: &str = include_str!("../data/traps.txt");
/// Boards tried in one climb.
const CLIMB: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Family {
    Sparse,
    FewDigits,
    PencilMarks,
    KnownTraps,
    ClimbedClues,
    ClimbedMarks,
}

pub const FAMILIES: [Family; 6] = [
    Family::Sparse,
    Family::FewDigits,
    Family::PencilMarks,
    Family::KnownTraps,
    Family::ClimbedClues,
    Family::ClimbedMarks,
];

/// The work of solving a board, in guesses. The weights are about what each costs.
pub fn work(board: &Candidates) -> u64 {
    let (_, Stats { guesses, fallbacks, conflicts, .. }) =
        Solver::new().measure(|solver| solver.solve(board));
    guesses + 1000 * fallbacks + 50 * conflicts
}

/// Shows `visit` so many boards of a family, each with its work.
pub fn hunt(family: Family, seed: u64, boards: usize, mut visit: impl FnMut(&Candidates, u64)) {
    let mut random = Boards::new(seed);
    let mut best = (Candidates::ALL, 0);
    for tried in 0..boards {
        let climbing =
            matches!(family, Family::ClimbedClues | Family::ClimbedMarks) && tried % CLIMB != 0;
        let board = if climbing {
            neighbour(family, &best.0, &mut random)
        } else {
            fresh(family, &mut random)
        };
        let work = work(&board);
        visit(&board, work);
        if !climbing || work >= best.1 {
            best = (board, work);
        }
    }
}

fn fresh(family: Family, random: &mut Boards) -> Candidates {
    let clues = 8 + random.below(16);
    let grid = match family {
        Family::Sparse => random.sparse(clues, 9),
        Family::FewDigits => {
            let digits = 2 + random.below(5);
            random.sparse(clues, digits)
        }
        Family::KnownTraps | Family::ClimbedClues => {
            let trap = TRAPS.lines().nth(random.below(TRAPS.lines().count())).unwrap();
            random.equivalent(&trap[..81].parse().unwrap())
        }
        Family::PencilMarks | Family::ClimbedMarks => {
            // Around half the marks is where boards turn from unsolvable to solvable.
            let planted = if random.below(2) == 0 { random.full() } else { Grid::EMPTY };
            let percent = 30 + random.below(35);
            return random.marks(percent, &planted);
        }
    };
    Candidates::from(&grid)
}

/// The board with a clue added, removed or moved, or with a few marks changed.
fn neighbour(family: Family, board: &Candidates, random: &mut Boards) -> Candidates {
    let mut board = *board;
    if family == Family::ClimbedMarks {
        for _ in 0..=random.below(3) {
            let (cell, digit) = (random.cell(), DigitSet::from(random.digit(9)));
            board[cell] = (board[cell] | digit) - (board[cell] & digit);
        }
        return board;
    }
    let clues: Vec<Cell> = board.singles().filled().iter().collect();
    let change = random.below(3);
    if change != 0 && !clues.is_empty() {
        board[clues[random.below(clues.len())]] = DigitSet::ALL;
    }
    if change != 1 {
        board[random.cell()] = random.digit(9).into();
    }
    board
}
