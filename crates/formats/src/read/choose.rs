//! Which of several grids that came together is the puzzle, and what the others are to it.
//!
//! One rule serves a row's columns, an object's keys and the words of a line. Content comes first:
//! a grid that another extends is the puzzle, and the other is its solution or a player's entries.
//! Names decide only between grids that content does not.

use std::cmp::Reverse;

use ninefold::Grid;

use super::{Found, Meaning, names};
use crate::Board;

/// More grids than this are a collection, and not one puzzle with what belongs to it.
pub const MOST_TOGETHER: usize = 16;

/// A grid, sound or damaged, with the name that it came under.
#[derive(Clone)]
pub struct Named {
    pub name: String,
    pub meaning: Meaning,
    pub found: Found,
}

impl Named {
    pub fn new(name: &str, found: Found) -> Self {
        Self { name: name.into(), meaning: Meaning::of(name), found }
    }

    fn givens(&self) -> Option<Grid> {
        self.found.board.as_ref().ok().map(|board| board.givens())
    }
}

impl From<Found> for Named {
    fn from(found: Found) -> Self {
        Self { name: String::new(), meaning: Meaning::Unknown, found }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Puzzle,
    SolutionOf(usize),
    EntriesOf(usize),
    /// It adds nothing, or its name says that it is no puzzle.
    Spare,
    /// Nothing accounts for it, so the user must hear of it.
    Unread,
}

/// Whether `grid` has every digit of `base`.
pub fn extends(grid: &Grid, base: &Grid) -> bool {
    let pairs = grid.values().iter().zip(base.values());
    pairs.fold(true, |keeps, (&digit, &given)| keeps & ((given == 0) | (digit == given)))
}

/// Whether `grid` has most digits of `base`, as even a wrong solution of it has.
pub fn resembles(grid: &Grid, base: &Grid) -> bool {
    let pairs = grid.values().iter().zip(base.values());
    2 * pairs.filter(|&(digit, given)| *given != 0 && digit == given).count() >= clues(base)
}

fn clues(grid: &Grid) -> usize {
    grid.values().iter().filter(|&&value| value != 0).count()
}

/// The roles of the members of a list: each is a puzzle, unless it solves the one before.
pub fn in_sequence(grids: &[Named]) -> Vec<Role> {
    let role = |at: usize| {
        let (this, last) = (&grids[at].found, &grids[at.checked_sub(1)?].found);
        let (solution, puzzle) = (this.grid().filter(|_| this.is_full())?, last.grid()?);
        let is_open = !last.is_full() && last.solution.is_none();
        (is_open && solution.solves(&puzzle)).then_some(Role::SolutionOf(at - 1))
    };
    (0..grids.len()).map(|at| role(at).unwrap_or(Role::Puzzle)).collect()
}

/// The likeliest puzzle, unless all are named as something else.
pub fn likeliest(grids: &[Named]) -> Option<usize> {
    let can_be = |&at: &usize| match grids[at].meaning {
        Meaning::Companion => false,
        name if name.is_solution() => grids[at].found.board.is_ok() && !grids[at].found.is_full(),
        _ => true,
    };
    (0..grids.len()).filter(can_be).max_by_key(|&at| {
        let Named { meaning, found, .. } = &grids[at];
        let is_base = !found.is_full() && base_of(grids, at).is_none();
        let is_likely = found.grid().is_none_or(|grid| clues(&grid) >= Grid::FEWEST_CLUES);
        let is_empty = found.grid() == Some(Grid::EMPTY);
        (is_base, !is_empty, *meaning, found.board.is_ok(), is_likely, Reverse(at))
    })
}

/// The roles of grids that came together. `main` is the puzzle, if there is one.
pub fn roles(grids: &[Named], main: Option<usize>) -> Vec<Role> {
    if grids.len() > MOST_TOGETHER {
        return in_sequence(grids);
    }
    let unread = |at: usize| match grids[at].meaning {
        Meaning::Companion => Role::Spare,
        _ => Role::Unread,
    };
    let mut roles: Vec<Role> = (0..grids.len()).map(unread).collect();
    let Some(main) = main else { return roles };
    for (at, role) in roles.iter_mut().enumerate() {
        if at == main || is_another_puzzle(grids, at, main) {
            *role = Role::Puzzle;
        }
    }
    // The surest name gets the first chance to be the solution.
    let mut rest: Vec<usize> = (0..grids.len()).filter(|&at| roles[at] == Role::Unread).collect();
    rest.sort_by_key(|&at| (grids[at].meaning, grids[at].found.board.is_err()));
    for at in rest {
        let Named { meaning, found, .. } = &grids[at];
        let grid = grids[at].givens();
        let relates = |to: usize, test: fn(&Grid, &Grid) -> bool| {
            grid.zip(grids[to].givens()).is_some_and(|(grid, base)| test(&grid, &base))
        };
        let is_owner = |&to: &usize| roles[to] == Role::Puzzle && relates(to, resembles);
        let owner = (0..grids.len()).find(is_owner).unwrap_or(main);
        let is_copy = |to: usize| roles[to] != Role::Unread && relates(to, |a, b| a == b);
        let role = if found.is_full() || meaning.is_solution() || grid.is_none() {
            Role::SolutionOf(owner)
        } else if relates(owner, |grid, base| extends(grid, base) && grid != base) {
            Role::EntriesOf(owner)
        } else {
            Role::Unread
        };
        let is_named_for_it = grid.is_some() || meaning.is_solution() || grids[at].name.is_empty();
        if role != Role::Unread && !roles.contains(&role) && is_named_for_it {
            roles[at] = role;
        } else if grid == Some(Grid::EMPTY) || (0..grids.len()).any(is_copy) {
            roles[at] = Role::Spare;
        }
    }
    roles
}

/// The puzzles, each with its solution and its entries.
pub fn combine(grids: Vec<Named>, roles: &[Role]) -> Vec<Found> {
    let mut found: Vec<Found> = grids.into_iter().map(|named| named.found).collect();
    for (at, &role) in roles.iter().enumerate() {
        if let Role::SolutionOf(owner) | Role::EntriesOf(owner) = role
            && let Ok([puzzle, other]) = found.get_disjoint_mut([owner, at])
        {
            attach(puzzle, other, role);
        }
    }
    let mut roles = roles.iter();
    found.retain(|_| roles.next() == Some(&Role::Puzzle));
    found
}

/// Gives a puzzle its solution or its entries.
pub fn attach(puzzle: &mut Found, other: &Found, role: Role) {
    match (role, &mut puzzle.board, other.grid()) {
        (Role::SolutionOf(_), ..) => puzzle.solution = Some(other.as_solution()),
        (_, Ok(Board::Position(game)), Some(entries)) => {
            game.entries = entries;
            *game = game.tidied();
        }
        _ => {}
    }
}

/// Another grid that this one extends. Of two equal grids, the base is the one with the surer name.
fn base_of(grids: &[Named], at: usize) -> Option<usize> {
    let (this, grid) = (&grids[at], grids[at].found.grid()?);
    (0..grids.len()).filter(|&other| other != at).find(|&other| {
        let Named { name, meaning, found } = &grids[other];
        let Some(base) = found.grid().filter(|base| extends(&grid, base)) else { return false };
        // A few digits under a vague name are a player's, and not a puzzle.
        let is_puzzle = clues(&base) >= Grid::FEWEST_CLUES || *meaning > this.meaning;
        let is_first = base != grid || (*meaning, at) > (this.meaning, other);
        *meaning != Meaning::Companion
            && base != Grid::EMPTY
            && is_puzzle
            && is_first
            && !names::are_siblings(name, &this.name)
    })
}

/// Whether a grid is a puzzle in its own right, beside the main one.
fn is_another_puzzle(grids: &[Named], at: usize, main: usize) -> bool {
    let (this, main) = (&grids[at], &grids[main]);
    if this.meaning <= Meaning::LikeSolution {
        return false;
    }
    let is_sibling = || names::are_siblings(&this.name, &main.name);
    let is_new = |grid: Grid| {
        main.givens().is_some_and(|main| {
            let overlaps = !(grid.filled() & main.filled()).is_empty();
            overlaps && !resembles(&grid, &main) && !resembles(&main, &grid)
        })
    };
    match (&this.found.board, this.givens()) {
        // What is left of a solution has no blanks.
        (Err(invalid), _) => {
            let text = &invalid.text()[invalid.span()];
            let was_full = text.len() > 9 && text.bytes().all(|byte| matches!(byte, b'1'..=b'9'));
            !was_full && (this.meaning == main.meaning || this.meaning.is_puzzle())
        }
        (_, Some(grid)) if this.found.is_full() => {
            let is_owned = |it: &Named| {
                !it.found.is_full() && it.givens().is_some_and(|base| resembles(&grid, &base))
            };
            match main.found.is_full() {
                true => is_sibling() && main.givens() != Some(grid),
                false => is_sibling() && !this.name.is_empty() && !grids.iter().any(is_owned),
            }
        }
        (_, grid) => {
            let is_sound = |grid: Grid| clues(&grid) >= Grid::FEWEST_CLUES && !grid.has_clash();
            let is_peer = this.meaning == main.meaning;
            let stands_alone = |grid| match main.found.board {
                Ok(_) => is_new(grid) && (is_peer || is_sound(grid)),
                Err(_) => is_peer,
            };
            is_sibling() || base_of(grids, at).is_none() && grid.is_some_and(stands_alone)
        }
    }
}
