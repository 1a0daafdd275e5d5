//! Accounts for the input. Every grid that a form finds and every line that none wants comes here,
//! and leaves as a record, as part of one, as a heading or as a message.

use std::{collections::VecDeque, mem};

use ninefold::Grid;

use super::{Batch, Cause, Found, Invalid, Kept, Line, Meaning, Named, Options, Role};
use super::{choose, names, prose, rules};
#[cfg(feature = "variants")]
use {super::variants, crate::variant::Scanner};

/// How many lines of words are kept, as they may turn out to be a table's header or first rows.
const MOST_HEADINGS: usize = 8;
/// How far apart a solution and its puzzle may be listed, in records.
const FARTHEST_SOLUTION: usize = 1000;
/// Each cause is told once, and only so many of them.
const MOST_WARNINGS: usize = 20;

#[derive(Default)]
pub struct Ledger {
    pub options: Options,
    /// The batches of a workbook's earlier tables, and the one that is being filled.
    pub earlier: VecDeque<Batch>,
    pub batch: Batch,
    pub has_records: bool,
    #[cfg(feature = "variants")]
    pub has_classic: bool,
    /// The strict notations, with their options and the lines that they hold.
    #[cfg(feature = "variants")]
    pub scanner: Scanner<Line>,
    pub warnings: Vec<Invalid>,
    told: Vec<Cause>,
    /// The first two different full grids that became no record and no record's solution.
    pub left_over: Vec<Grid>,
    /// What has stopped the reading.
    pub error: Option<Invalid>,
    /// The lines of words since the last record.
    pub headings: Vec<Line>,
    /// The names that the last record came under, and that the next will.
    last_name: String,
    name: String,
    /// The key under which an object last had a puzzle with cells left to fill.
    pub puzzle_key: String,
    /// The key under which the last object had its puzzle, even a full one.
    pub last_key: String,
    /// A workbook's sheet, and whether it has given no record yet, though an earlier one has.
    sheet: Option<Box<str>>,
    is_new_sheet: bool,
    /// Whether a heading has announced solutions, and no puzzle has come since.
    expects_solutions: bool,
    /// Whether a solution has followed its puzzle, so that the next one may too.
    solutions_follow: bool,
    /// Solutions whose puzzles have not come, or not yet.
    waiting: VecDeque<Found>,
    /// The record after the last that was given a solution listed apart from it.
    next_unsolved: usize,
}

impl Ledger {
    /// Whether a grid with blanks would be a record and nothing more, so that a form may push it to
    /// the batch itself.
    #[inline]
    pub fn is_plain(&self) -> bool {
        #[cfg(feature = "variants")]
        if !self.has_classic || self.scanner.options.change_classic() {
            return false;
        }
        self.has_records
            && !self.expects_solutions
            && self.name.is_empty()
            && self.waiting.is_empty()
    }

    /// Whether this is the key of the answers to verify.
    pub fn is_answer(&self, name: &str) -> bool {
        self.options.answer_column.as_ref().is_some_and(|it| names::same(name, it))
    }

    /// Takes a line that no form wants. It is a heading, unless it is shaped like a puzzle or stands
    /// for one that a program failed to give: then it keeps that record's place.
    pub fn pass_over(&mut self, line: &Line) {
        if prose::is_failure(&line.text) || prose::hides_puzzle(&line.text) {
            return self.put(line.invalid(Cause::NotAPuzzle));
        }
        self.headings.drain(..self.headings.len().saturating_sub(MOST_HEADINGS - 1));
        self.headings.push(line.clone());
        if self.headings.iter().rev().take_while(|it| prose::hides_row(&it.text)).count() >= 5 {
            self.warn(line.invalid(Cause::UnreadRows));
        }
        // YAML has its rules on lines of their own, and their values may be on the next.
        if let Some((key, value)) = line.text.trim().split_once(':')
            && rules::sets_rule(&names::stem(key), if value.is_empty() { "1" } else { value })
        {
            self.warn(line.invalid(Cause::Rule(key.trim().into())));
        }
        self.name_next(&line.text);
    }

    /// Takes the words that introduce the next grid, such as `Solution:` or `board =`.
    pub fn name_next(&mut self, words: &str) {
        if words.contains(char::is_alphabetic) {
            self.expects_solutions |= prose::announces_solutions(words);
            words.clone_into(&mut self.name);
        }
    }

    /// Forgets the headings, which were a table's own or another sheet's.
    pub fn drop_headings(&mut self) {
        (self.headings, self.name, self.expects_solutions) = Default::default();
    }

    #[cfg(feature = "spreadsheets")]
    pub fn start_sheet(&mut self, name: &str) {
        self.drop_headings();
        (self.sheet, self.is_new_sheet) = (Some(name.into()), self.has_records);
    }

    /// The records among grids that came together. Any grid that is no part of one gets a warning.
    pub fn combine(&mut self, grids: Vec<Named>, roles: &[Role]) -> Vec<Found> {
        for (grid, _) in grids.iter().zip(roles).filter(|&(_, &role)| role == Role::Unread) {
            let cause = Some(grid.name.clone()).filter(|it| !it.is_empty()).map(Cause::UnreadGrid);
            self.warn(Invalid::on_line(grid.found().line, cause.unwrap_or(Cause::LoneSolution)));
        }
        for (grid, role) in grids.iter().zip(roles) {
            if matches!(role, Role::Unread | Role::Spare) {
                grid.all.iter().for_each(|found| self.leave_over(found));
            }
        }
        choose::combine(grids, roles)
    }

    fn leave_over(&mut self, found: &Found) {
        let is_new = |grid: &Grid| self.left_over.len() < 2 && !self.left_over.contains(grid);
        self.left_over.extend(found.grid().filter(is_new).filter(|_| found.is_full()));
    }

    /// Takes a grid that stands by itself. It is a record, unless it is another's solution.
    pub fn put(&mut self, found: impl Into<Found>) {
        let (mut found, name): (Found, _) = (found.into(), mem::take(&mut self.name));
        found.board = found.board.map_err(|invalid| self.in_sheet(invalid));
        self.headings.clear();
        let is_announced =
            self.expects_solutions || self.sheet.as_deref().is_some_and(prose::announces_solutions);
        if let Some(at) = self.owner(&found, &name, is_announced) {
            match at + 1 == self.batch.len() {
                true => (self.expects_solutions, self.solutions_follow) = (false, true),
                false => self.next_unsolved = at + 1,
            }
            self.batch.set_solution(at, found.as_solution());
            found.board.err().into_iter().for_each(|damage| self.warn(damage));
        } else if is_announced && found.is_full() {
            if self.waiting.len() == FARTHEST_SOLUTION {
                self.stop_waiting();
            }
            self.solutions_follow |= self.has_records;
            self.waiting.push_back(found);
        } else if self.error.is_none() {
            match self.waiting.pop_front_if(|solution| choose::solves(solution, &found)) {
                Some(solution) => found.solution = Some(solution.as_solution()),
                None => self.stop_waiting(),
            }
            (self.last_name, self.expects_solutions, self.has_records) = (name, false, true);
            // The table of each sheet has a batch of its own, with its own header.
            if mem::take(&mut self.is_new_sheet) && matches!(found.kept, Some(Kept::Row(..))) {
                self.earlier.push_back(mem::take(&mut self.batch));
                self.next_unsolved = 0;
            }
            self.push(found);
        }
    }

    fn push(&mut self, found: Found) {
        #[cfg(feature = "variants")]
        let found = self.with_variant(found);
        self.batch.push(found);
    }

    /// Reads a row's puzzle in a strict notation, adds the user's rules, and tells any doubts.
    #[cfg(feature = "variants")]
    fn with_variant(&mut self, found: Found) -> Found {
        let was_classic = found.board.is_ok() && self.scanner.options.change_classic();
        let found = variants::complete(found, &self.scanner, !self.has_classic);
        self.has_classic |= was_classic || found.board.is_ok();
        for warning in found.variant.iter().flat_map(|board| &board.warnings) {
            self.warn(Invalid::on_line(found.line, Cause::Notation(warning.to_string())));
        }
        found
    }

    pub fn warn(&mut self, warning: Invalid) {
        if self.told.len() < MOST_WARNINGS && !self.told.contains(&warning.cause) {
            self.told.push(warning.cause.clone());
            self.warnings.push(self.in_sheet(warning));
        }
    }

    /// Ends the reading with an error.
    pub fn stop(&mut self, error: Invalid) {
        self.error = self.error.take().or(Some(self.in_sheet(error)));
    }

    /// The records so far, unless the last is likely to be followed by its solution.
    pub fn take_batch(&mut self) -> Option<Batch> {
        let last = self.batch.len().checked_sub(1)?;
        let is_solved = |at: usize| self.batch.record(at).claimed_solution().is_some();
        let follows = self.solutions_follow && (last == 0 || is_solved(last - 1));
        if !is_solved(last) && (follows || self.expects_solutions && self.waiting.is_empty()) {
            return None;
        }
        self.next_unsolved = 0;
        let next = self.batch.next();
        Some(mem::replace(&mut self.batch, next))
    }

    /// Gives up on the puzzles of the waiting solutions. An input that starts with solutions alone
    /// is there to have them read.
    pub fn stop_waiting(&mut self) {
        for solution in mem::take(&mut self.waiting) {
            match self.has_records {
                true => {
                    self.leave_over(&solution);
                    self.warn(Invalid::on_line(solution.line, Cause::LoneSolution));
                }
                false => self.push(solution),
            }
        }
    }

    /// The record whose solution a grid is: the last, or the next of a list of them. Under no
    /// label, or one like the puzzle's own, a grid is the next puzzle even if it solves the last.
    fn owner(&self, found: &Found, name: &str, is_announced: bool) -> Option<usize> {
        let last = self.batch.len().checked_sub(1)?;
        let is_labelled = is_announced && prose::announces_solutions(name);
        let is_like_last =
            || self.last_name.is_empty() || names::are_siblings(name, &self.last_name);
        let has_other_label =
            || !(name.is_empty() || Meaning::of(name).is_puzzle() || is_like_last());
        let may_be_solution = match found.is_full() {
            true => is_announced || self.is_new_sheet || has_other_label(),
            false => is_labelled && (!found.is_open() || Meaning::of(name) == Meaning::Solution),
        };
        let is_owner = |&at: &usize| {
            let record = self.batch.record(at);
            let fits = match found.grid().zip(record.board().ok().map(|it| it.givens())) {
                Some((grid, puzzle)) if is_announced => choose::resembles(&grid, &puzzle),
                Some((grid, puzzle)) => grid != puzzle && grid.solves(&puzzle),
                // With one of them damaged, only the label can tell.
                None => is_labelled && at == last && !found.is_open(),
            };
            fits && record.claimed_solution().is_none()
        };
        let mut near = [last].into_iter().chain((self.next_unsolved..last).take(FARTHEST_SOLUTION));
        may_be_solution.then(|| near.find(is_owner))?
    }

    fn in_sheet(&self, invalid: Invalid) -> Invalid {
        Invalid { sheet: invalid.sheet.or_else(|| self.sheet.clone()), ..invalid }
    }
}
