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
const MOST_TOGETHER: usize = 16;

/// A grid, sound or damaged, with the name that it came under.
pub struct Named {
    pub name: String,
    pub meaning: Meaning,
    pub found: Found,
    /// The grids after it, if it is the first of a list. It stands for them all.
    pub rest: Vec<Found>,
}

impl Named {
    pub fn new(name: &str, found: Found) -> Self {
        Self { name: name.into(), meaning: Meaning::of(name), ..found.into() }
    }

    fn givens(&self) -> Option<Grid> {
        self.found.board.as_ref().ok().map(Board::givens)
    }

    /// Whether both are grids, and this one passes a test against the other.
    fn is(&self, test: fn(&Grid, &Grid) -> bool, other: &Self) -> bool {
        self.givens().zip(other.givens()).is_some_and(|(grid, base)| test(&grid, &base))
    }
}

impl From<Found> for Named {
    fn from(found: Found) -> Self {
        Self { name: String::new(), meaning: Meaning::Unknown, found, rest: Vec::new() }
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
    let solves_last = |at: usize| {
        let (this, last) = (&grids[at], &grids[at - 1]);
        this.found.is_full()
            && last.found.is_open()
            && last.found.solution.is_none()
            && this.is(Grid::solves, last)
    };
    let role = |at| if at > 0 && solves_last(at) { Role::SolutionOf(at - 1) } else { Role::Puzzle };
    (0..grids.len()).map(role).collect()
}

/// The likeliest puzzle, unless all are named as something else.
pub fn likeliest(grids: &[Named]) -> Option<usize> {
    let can_be = |&at: &usize| {
        let Named { meaning, found, .. } = &grids[at];
        *meaning >= Meaning::Unknown || meaning.is_solution() && found.is_open()
    };
    let mut possible = (0..grids.len()).filter(can_be);
    if !(2..=MOST_TOGETHER).contains(&grids.len()) {
        return possible.next();
    }
    possible.max_by_key(|&at| {
        let Named { meaning, found, .. } = &grids[at];
        let is_base = !found.is_full() && !has_base(grids, at);
        let clues = found.grid().map_or(81, |grid| clues(&grid));
        let has_enough = clues >= Grid::FEWEST_CLUES;
        (is_base, clues > 0, *meaning, found.board.is_ok(), has_enough, Reverse(at))
    })
}

/// The roles of grids that came together. `main` is the puzzle, if there is one.
pub fn roles(grids: &[Named], main: Option<usize>) -> Vec<Role> {
    if grids.len() > MOST_TOGETHER {
        return in_collection(grids);
    }
    let first_role = |at: usize| match (main, grids[at].meaning) {
        (Some(main), _) if at == main || is_another_puzzle(grids, at, main) => Role::Puzzle,
        (_, Meaning::Companion) => Role::Spare,
        _ => Role::Unread,
    };
    let mut roles: Vec<Role> = (0..grids.len()).map(first_role).collect();
    let Some(main) = main else { return roles };
    // The surest name gets the first chance to be the solution.
    let mut rest: Vec<usize> = (0..grids.len()).filter(|&at| roles[at] == Role::Unread).collect();
    rest.sort_by_key(|&at| (grids[at].meaning, grids[at].found.board.is_err()));
    for at in rest {
        let this @ Named { name, meaning, found, .. } = &grids[at];
        let is_owner = |&to: &usize| roles[to] == Role::Puzzle && this.is(resembles, &grids[to]);
        let owner = (0..grids.len()).find(is_owner).unwrap_or(main);

        let role = if *meaning == Meaning::Entries {
            Role::EntriesOf(main)
        } else if found.is_full()
            || meaning.is_solution()
            || found.board.is_err() && name.is_empty()
        {
            Role::SolutionOf(owner)
        } else if this.is(extends, &grids[owner]) && !this.is(Grid::eq, &grids[owner]) {
            Role::EntriesOf(owner)
        } else {
            Role::Unread
        };
        if !roles.contains(&role) && this.rest.len() == grids[owner].rest.len() {
            roles[at] = role;
        }
        if roles[at] != Role::Unread {
            continue;
        }
        // A copy, or an array of numbers that are no puzzle, needs no warning. But among several
        // puzzles of equal standing, a copy is one more.
        let is_repeat = found.grid() == Some(Grid::EMPTY)
            || (0..grids.len())
                .any(|to| roles[to] != Role::Unread && this.is(Grid::eq, &grids[to]));
        let is_series = *meaning == grids[main].meaning
            && found.is_open()
            && roles.iter().filter(|&&it| it == Role::Puzzle).count() > 1;
        let is_numbers = found
            .board
            .as_ref()
            .map_or_else(|it| it.span().len() == 1, |it| it.givens().has_clash());
        if is_repeat || is_numbers {
            roles[at] = if is_series { Role::Puzzle } else { Role::Spare };
        }
    }
    roles
}

/// The roles in a collection, where a solution may also be named as one and come later.
fn in_collection(grids: &[Named]) -> Vec<Role> {
    let mut roles = in_sequence(grids);
    for (at, grid) in grids.iter().enumerate() {
        if roles[at] == Role::Puzzle && grid.meaning.is_solution() && grid.found.is_full() {
            let is_owner = |&to: &usize| grids[to].found.is_open() && grid.is(extends, &grids[to]);
            roles[at] =
                (0..at).rev().take(100).find(is_owner).map_or(Role::Unread, Role::SolutionOf);
        }
    }
    roles
}

/// Gives this role to every grid that is not the main one and does not belong to it.
pub fn keep_to_main(roles: &mut [Role], main: Option<usize>, other: Role) {
    for (at, role) in roles.iter_mut().enumerate() {
        *role = match *role {
            _ if Some(at) == main => Role::Puzzle,
            Role::SolutionOf(owner) | Role::EntriesOf(owner) if Some(owner) == main => continue,
            Role::Spare => continue,
            _ => other,
        };
    }
}

/// The puzzles, each with its solution and its entries. Lists are matched member by member.
pub fn combine(mut grids: Vec<Named>, roles: &[Role]) -> Vec<Found> {
    for (at, &role) in roles.iter().enumerate() {
        let (Role::SolutionOf(owner) | Role::EntriesOf(owner)) = role else { continue };
        let Ok([owner, other]) = grids.get_disjoint_mut([owner, at]) else { continue };
        let firsts = [(&mut owner.found, &other.found)];
        for (puzzle, other) in owner.rest.iter_mut().zip(&other.rest).chain(firsts) {
            match (role, &mut puzzle.board, other.as_solution()) {
                (Role::SolutionOf(_), _, solution) => puzzle.solution = Some(solution),
                (_, Ok(Board::Position(game)), Ok(entries)) => {
                    game.entries = entries;
                    *game = game.tidied();
                }
                (_, board @ Ok(_), Err(invalid)) => *board = Err(invalid),
                _ => {}
            }
        }
    }
    let puzzles = grids.into_iter().zip(roles).filter(|(_, role)| **role == Role::Puzzle);
    puzzles.flat_map(|(grid, _)| [grid.found].into_iter().chain(grid.rest)).collect()
}

/// Whether a grid extends another. Of two equal grids, the base is the one with the surer name.
fn has_base(grids: &[Named], at: usize) -> bool {
    let (this, Some(grid)) = (&grids[at], grids[at].found.grid()) else { return false };
    grids.iter().enumerate().any(|(other, Named { name, meaning, found, .. })| {
        let Some(base) = found.grid().filter(|base| extends(&grid, base)) else { return false };
        // A few digits under a vague name are a player's, and not a puzzle.
        let least = if *meaning > this.meaning { 1 } else { Grid::FEWEST_CLUES };
        (base != grid || (*meaning, at) > (this.meaning, other))
            && *meaning > Meaning::Entries
            && clues(&base) >= least
            && !names::are_siblings(name, &this.name)
    })
}

/// Whether a grid is a puzzle in its own right, beside the main one.
fn is_another_puzzle(grids: &[Named], at: usize, main: usize) -> bool {
    let (this, main) = (&grids[at], &grids[main]);
    let is_sibling = || names::are_siblings(&this.name, &main.name);
    let is_peer = this.meaning == main.meaning;
    let is_new = |found: &Found| {
        let Some((grid, main)) = found.grid().zip(main.givens()) else {
            return is_peer && found.is_open();
        };
        let is_sound = || clues(&grid) >= Grid::FEWEST_CLUES && !grid.has_clash();
        // A player's digits alone share no cell with their puzzle.
        let overlaps = || !(grid.filled() & main.filled()).is_empty();
        !found.is_full()
            && !resembles(&grid, &main)
            && !resembles(&main, &grid)
            && overlaps()
            && (is_peer || is_sound())
    };
    match &this.found.board {
        _ if this.meaning > Meaning::Solution
            && this.rest.iter().any(is_new)
            && !this.is(resembles, main) =>
        {
            true
        }
        _ if this.meaning < Meaning::Unknown => false,
        _ if this.rest.iter().any(is_new) => true,
        // What is left of a solution has no blanks.
        Err(invalid) => {
            let text = &invalid.text()[invalid.span()];
            let was_full = text.len() > 9 && text.bytes().all(|byte| matches!(byte, b'1'..=b'9'));
            !was_full && (is_peer || this.meaning.is_puzzle())
        }
        Ok(_) if main.found.is_full() => is_sibling() && !this.is(Grid::eq, main),
        Ok(_) if this.found.is_full() => {
            let is_owner = |other: &Named| other.found.is_open() && this.is(resembles, other);
            !this.name.is_empty() && !grids.iter().any(is_owner) && is_sibling()
        }
        Ok(_) => is_sibling() || is_new(&this.found) && !has_base(grids, at),
    }
}
