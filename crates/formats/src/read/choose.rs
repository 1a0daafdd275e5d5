//! Which of several grids that came together is the puzzle, and what the others are to it.
//!
//! One rule serves a row's columns, an object's keys and the words of a line. Content comes first:
//! a grid that another extends is the puzzle, and the other is its solution or a player's entries.
//! Names decide only between grids that content does not.

use std::{cmp::Reverse, collections::HashSet};

use ninefold::{Grid, sorting};

use super::{Found, Meaning, is_digits, names};
use crate::Board;

/// More grids than this are a collection, and not one puzzle with what belongs to it.
const MOST_TOGETHER: usize = 16;

/// A grid or a list of them, sound or damaged, with the name that it came under.
pub struct Named {
    pub name: String,
    pub meaning: Meaning,
    pub all: Vec<Found>,
    /// The index of the one by which they are all judged: the first that has cells left to fill.
    lead: usize,
}

impl Named {
    pub fn new(name: &str, all: Vec<Found>) -> Self {
        let lead = all.iter().position(Found::is_open).unwrap_or_default();
        Self { name: name.into(), meaning: Meaning::of(name), all, lead }
    }

    pub fn found(&self) -> &Found {
        &self.all[self.lead]
    }

    /// Whether both are grids, and this one passes a test against the other.
    fn is(&self, test: fn(&Grid, &Grid) -> bool, other: &Self) -> bool {
        match (&self.found().board, &other.found().board) {
            (Ok(board), Ok(base)) => test(&board.givens(), &base.givens()),
            _ => false,
        }
    }

    fn clues(&self) -> usize {
        self.found().grid().map_or(81, |grid| clues(&grid))
    }
}

impl From<Found> for Named {
    fn from(found: Found) -> Self {
        Self::new("", vec![found])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    Puzzle,
    SolutionOf(usize),
    EntriesOf(usize),
    /// It adds nothing, or its name says that it is no puzzle.
    Spare,
    /// Nothing accounts for it, so the user must hear of it.
    Unread,
}

/// Whether `grid` has every digit of `base`, and more.
pub fn extends(grid: &Grid, base: &Grid) -> bool {
    let pairs = grid.values().iter().zip(base.values());
    grid != base && pairs.fold(true, |all, (digit, given)| all & ((*given == 0) | (digit == given)))
}

/// Whether `grid` has at least half the digits of `base`, as even a wrong solution of it has.
pub fn resembles(grid: &Grid, base: &Grid) -> bool {
    let pairs = grid.values().iter().zip(base.values());
    2 * pairs.filter(|&(digit, given)| *given != 0 && digit == given).count() >= clues(base)
}

fn clues(grid: &Grid) -> usize {
    grid.values().iter().filter(|&&value| value != 0).count()
}

/// Whether a grid is the solution that a puzzle still lacks.
pub fn solves(found: &Found, puzzle: &Found) -> bool {
    let pair = found.grid().zip(puzzle.grid()).filter(|_| found.is_full() && puzzle.is_open());
    puzzle.solution.is_none() && pair.is_some_and(|(grid, puzzle)| grid.solves(&puzzle))
}

/// The records of a list: each member is a puzzle, unless it solves the one before.
pub fn in_sequence(mut all: Vec<Found>) -> Vec<Found> {
    all.dedup_by(|found, last| {
        let is_solution = solves(found, last);
        if is_solution {
            last.solution = Some(found.as_solution());
        }
        is_solution
    });
    all
}

/// The likeliest puzzle, unless all are named as something else.
pub fn likeliest(grids: &[Named]) -> Option<usize> {
    let can_be = |(_, grid): &(usize, &Named)| {
        grid.meaning >= Meaning::Unknown || grid.meaning.is_solution() && grid.found().is_open()
    };
    let rank = |&(at, grid): &(usize, &Named)| {
        let is_base = !grid.found().is_full() && !has_base(grids, grid);
        let (is_sound, clues) = (grid.found().board.is_ok(), grid.clues());
        (is_base, clues > 0, grid.meaning, is_sound, clues >= Grid::FEWEST_CLUES, Reverse(at))
    };
    grids.iter().enumerate().filter(can_be).max_by_key(rank).map(|(at, _)| at)
}

/// The roles of grids that came together. `main` is the puzzle, if there is one.
pub fn roles(grids: &[Named], main: Option<usize>) -> Vec<Role> {
    let is_puzzle = |at| main.is_some_and(|main| at == main || is_another_puzzle(grids, at, main));
    let role = |at| if is_puzzle(at) { Role::Puzzle } else { Role::Unread };
    let mut roles: Vec<Role> = (0..grids.len()).map(role).collect();
    let (main, mut taken) = (main.filter(|_| grids.len() <= MOST_TOGETHER), HashSet::new());
    // The surest name gets the first chance to be the solution.
    let mut rest: Vec<usize> = (0..grids.len()).filter(|&at| roles[at] == Role::Unread).collect();
    sorting::sort_by_key(&mut rest, |&at| (grids[at].meaning, grids[at].found().board.is_err()));
    for at in rest {
        let (this, found) = (&grids[at], grids[at].found());
        let is_owner = |&to: &usize| roles[to] == Role::Puzzle && this.is(resembles, &grids[to]);
        let owner = near(grids, at).find(is_owner).or(main);
        let is_solution = found.is_full() || found.board.is_err() && this.name.is_empty();
        let role = match owner.filter(|&to| grids[to].all.len() == this.all.len()) {
            _ if this.meaning == Meaning::Companion => None,
            Some(to) if this.meaning == Meaning::Entries => Some(Role::EntriesOf(to)),
            Some(to) if is_solution || this.meaning.is_solution() => Some(Role::SolutionOf(to)),
            owner => owner.filter(|&to| this.is(extends, &grids[to])).map(Role::EntriesOf),
        };
        // A copy, or an array of numbers that are no puzzle, needs no warning.
        let is_copy = |to: usize| roles[to] != Role::Unread && this.is(Grid::eq, &grids[to]);
        let is_spare = || match &found.board {
            _ if this.meaning == Meaning::Companion => true,
            Ok(it) => this.clues() == 0 || it.givens().has_clash() || near(grids, at).any(is_copy),
            Err(invalid) => invalid.span().len() == 1,
        };
        let otherwise = || if is_spare() { Role::Spare } else { Role::Unread };
        roles[at] = role.filter(|&role| taken.insert(role)).unwrap_or_else(otherwise);
    }
    roles
}

/// Gives this role to every grid that is not the main one and does not belong to it.
pub fn keep_to_main(roles: &mut [Role], main: usize, other: Role) {
    let kept = [Role::SolutionOf(main), Role::EntriesOf(main), Role::Spare];
    roles.iter_mut().filter(|role| !kept.contains(role)).for_each(|role| *role = other);
    roles[main] = Role::Puzzle;
}

/// The puzzles, each with its solution and its entries. Lists are matched member by member.
pub fn combine(mut grids: Vec<Named>, roles: &[Role]) -> Vec<Found> {
    for (at, &role) in roles.iter().enumerate() {
        let (Role::SolutionOf(owner) | Role::EntriesOf(owner)) = role else { continue };
        let others = std::mem::take(&mut grids[at].all);
        for (puzzle, other) in grids[owner].all.iter_mut().zip(others) {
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
    puzzles.flat_map(|(grid, _)| grid.all).collect()
}

/// The grids that one may belong to, the likeliest first.
fn near(grids: &[Named], at: usize) -> impl Iterator<Item = usize> {
    (0..at).rev().take(100).chain((at + 1..grids.len()).take(MOST_TOGETHER))
}

/// Whether a grid extends another. A few digits under a vague name are a player's, and no puzzle.
fn has_base(grids: &[Named], this: &Named) -> bool {
    let is_base = |base: &Named| {
        let least = if base.meaning > this.meaning { 1 } else { Grid::FEWEST_CLUES };
        this.is(extends, base)
            && base.meaning > Meaning::Entries
            && base.clues() >= least
            && base.all.len() == this.all.len()
            && !names::are_siblings(&base.name, &this.name)
    };
    grids.len() <= MOST_TOGETHER && grids.iter().any(is_base)
}

/// Whether a grid is a puzzle in its own right, beside the main one.
fn is_another_puzzle(grids: &[Named], at: usize, main: usize) -> bool {
    let (this, main, is_collection) = (&grids[at], &grids[main], grids.len() > MOST_TOGETHER);
    let (is_peer, is_list) = (this.meaning == main.meaning, this.all.len() > 1);
    let is_sibling = || names::are_siblings(&this.name, &main.name);
    let is_related = || this.is(resembles, main) || main.is(resembles, this);
    let is_owner = |to: usize| grids[to].found().is_open() && this.is(resembles, &grids[to]);
    match &this.found().board {
        // `solved` may head the puzzles that someone has solved.
        Ok(_) if this.meaning == Meaning::LikeSolution && is_list => {
            this.found().is_open() && !is_related()
        }
        _ if this.meaning < Meaning::Unknown => false,
        Ok(_) if this.found().is_full() => {
            let is_like_main = !this.name.is_empty() || main.found().is_full();
            (is_collection || is_like_main && is_sibling() && !this.is(Grid::eq, main))
                && !near(grids, at).any(is_owner)
        }
        _ if is_collection => true,
        // What is left of a solution has no blanks.
        Err(invalid) => {
            let text = &invalid.text()[invalid.span()];
            let was_full = text.len() > 9 && is_digits(text) && !text.contains('0');
            !was_full && (is_peer || this.meaning.is_puzzle())
        }
        Ok(_) if has_base(grids, this) => false,
        Ok(_)
            if is_list && this.all.iter().map(Found::grid).ne(main.all.iter().map(Found::grid)) =>
        {
            true
        }
        Ok(_) if is_sibling() => true,
        Ok(Board::Sukaku(_)) => is_peer,
        // Among several unrelated puzzles of equal standing, a copy is one more.
        Ok(_) if is_related() => {
            let is_other = |it: &Named| it.meaning == main.meaning && it.found().is_open();
            is_peer && grids.iter().any(|it| is_other(it) && !it.is(resembles, main))
        }
        // A player's digits alone share no cell with their puzzle.
        Ok(Board::Position(game)) => {
            let is_sound = this.clues() >= Grid::FEWEST_CLUES && !game.givens.has_clash();
            let overlaps = this.is(|a, b| !(a.filled() & b.filled()).is_empty(), main);
            if main.found().board.is_ok() { overlaps && (is_peer || is_sound) } else { is_peer }
        }
    }
}
