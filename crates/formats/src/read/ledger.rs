//! Accounts for the input. Every grid that a form finds and every line that none wants comes here,
//! and leaves as a record, as part of one, as a heading or as a warning.

use std::{collections::VecDeque, mem};

use ninefold::Grid;

use super::{
    Batch, Cause, Found, Invalid, Line, Meaning, Named, Options, Role, choose, names, prose, rules,
};

/// How many lines of words are kept, as they may turn out to be a table's header or first rows.
const MOST_HEADINGS: usize = 8;
/// How far apart a solution and its puzzle may be listed, in records.
const FARTHEST_SOLUTION: usize = 1000;
/// Each cause is told once, and only so many of them.
const MOST_WARNINGS: usize = 20;

#[derive(Default)]
pub struct Ledger {
    pub options: Options,
    /// The batches of a workbook's earlier sheets, and the one that is being filled.
    earlier: Vec<Batch>,
    pub batch: Batch,
    has_records: bool,
    /// The lines of words since the last record.
    pub headings: Vec<Line>,
    /// The names that the last record came under, and that the next will.
    last_name: String,
    name: String,
    sheet: Option<Box<str>>,
    /// Whether a heading has announced solutions, and no puzzle has come since.
    expects_solutions: bool,
    /// Whether a solution has followed its puzzle, so that the next one may too.
    solutions_follow: bool,
    /// Solutions whose puzzles have not come, or not yet.
    waiting: VecDeque<Found>,
    /// The batch and the record after the last that was given a solution listed apart from it.
    next_unsolved: (usize, usize),
    told: Vec<Cause>,
    pub warnings: Vec<Invalid>,
}

impl Ledger {
    /// Whether a grid with blanks would be a record and nothing more, so that a form may push it to
    /// the batch itself.
    #[inline]
    pub fn is_plain(&self) -> bool {
        self.has_records
            && !self.expects_solutions
            && self.name.is_empty()
            && self.waiting.is_empty()
    }

    pub fn has_records(&self) -> bool {
        self.has_records
    }

    /// Takes a line that no form wants. It is a heading, unless it is shaped like a puzzle or stands
    /// for one that a program failed to give: then it keeps that record's place.
    pub fn pass_over(&mut self, line: &Line) {
        if prose::is_failure(&line.text) || prose::hides_puzzle(&line.text) {
            return self.put(line.invalid(Cause::NotAPuzzle));
        }
        let above = self.headings.iter().rev().take(4);
        if above.chain([line]).take_while(|it| prose::hides_row(&it.text)).count() == 5 {
            self.warn(line.invalid(Cause::UnreadRows));
        }
        // YAML has its rules on lines of their own.
        if let Some((key, value)) = line.text.split_once(':')
            && rules::can_set_rule(&names::stem(key))
            && rules::sets_rule(
                &names::stem(key),
                if value.trim().is_empty() { "1" } else { value },
            )
        {
            self.warn(line.invalid(Cause::Rule(key.trim().into())));
        }
        self.name_next(&line.text);
        self.headings.drain(..self.headings.len().saturating_sub(MOST_HEADINGS - 1));
        self.headings.push(line.clone());
    }

    /// Takes the words that introduce the next grid, such as `Solution:` or `board =`.
    pub fn name_next(&mut self, words: &str) {
        if words.contains(char::is_alphabetic) {
            self.expects_solutions |= prose::announces_solutions(words);
            words.clone_into(&mut self.name);
        }
    }

    /// Takes back the headings, which a table has found to be its own.
    pub fn take_headings(&mut self) -> Vec<Line> {
        (self.name, self.expects_solutions) = (String::new(), false);
        mem::take(&mut self.headings)
    }

    /// The records among grids that came together. Any grid that is no part of one gets a warning.
    pub fn combine(&mut self, grids: Vec<Named>, roles: &[Role]) -> Vec<Found> {
        for (grid, _) in grids.iter().zip(roles).filter(|&(_, &role)| role == Role::Unread) {
            self.warn(Invalid::on_line(grid.found.line, Cause::unread(&grid.name)));
        }
        choose::combine(grids, roles)
    }

    /// Takes a grid that stands by itself. It is a record, unless it is another's solution.
    pub fn put(&mut self, found: impl Into<Found>) {
        let mut found: Found = found.into();
        if let Err(invalid) = &mut found.board {
            invalid.sheet.clone_from(&self.sheet);
        }
        self.headings.clear();
        let name = mem::take(&mut self.name);
        let on_solution_sheet = self.sheet.as_deref().is_some_and(prose::announces_solutions);
        let is_announced = self.expects_solutions || on_solution_sheet;
        if self.solves_last(&found, &name, is_announced) {
            (self.expects_solutions, self.solutions_follow) = (false, true);
            if let Err(invalid) = &found.board {
                self.warn(invalid.clone());
            }
            return self.batch.set_solution(self.batch.len() - 1, found.as_solution());
        }
        if found.is_full() && (is_announced || self.batch.is_empty() && !self.earlier.is_empty()) {
            let Some(unclaimed) = self.give_to_earlier(found, is_announced) else { return };
            found = unclaimed;
            if is_announced {
                self.solutions_follow |= self.has_records;
                self.waiting.push_back(found);
                if self.waiting.len() > FARTHEST_SOLUTION {
                    self.stop_waiting();
                }
                return;
            }
        }
        let solves = |solution: &mut Found| {
            let pair = solution.grid().zip(found.grid());
            found.solution.is_none() && pair.is_some_and(|(it, puzzle)| it.solves(&puzzle))
        };
        match self.waiting.pop_front_if(solves) {
            Some(solution) => found.solution = Some(solution.as_solution()),
            None => self.stop_waiting(),
        }
        (self.last_name, self.expects_solutions, self.has_records) = (name, false, true);
        self.batch.push(found);
    }

    pub fn put_all(&mut self, found: impl IntoIterator<Item = Found>) {
        found.into_iter().for_each(|found| self.put(found));
    }

    pub fn warn(&mut self, mut warning: Invalid) {
        if self.told.len() < MOST_WARNINGS && !self.told.contains(&warning.cause) {
            self.told.push(warning.cause.clone());
            warning.sheet = warning.sheet.or_else(|| self.sheet.clone());
            self.warnings.push(warning);
        }
    }

    /// Starts a batch for a workbook's sheet.
    #[cfg(feature = "spreadsheets")]
    pub fn start_sheet(&mut self, name: &str) {
        self.earlier.push(mem::take(&mut self.batch));
        self.take_headings();
        self.sheet = Some(name.into());
    }

    /// The records so far, unless the last is likely to be followed by its solution.
    pub fn take_batch(&mut self) -> Option<Batch> {
        let last = self.batch.len().checked_sub(1)?;
        let is_solved = |at: usize| self.batch.record(at).claimed_solution().is_some();
        let follows = self.solutions_follow && (last == 0 || is_solved(last - 1));
        if !is_solved(last) && (follows || self.expects_solutions && self.waiting.is_empty()) {
            return None;
        }
        self.next_unsolved = (0, 0);
        let next = self.batch.next();
        Some(mem::replace(&mut self.batch, next))
    }

    /// All that is left, at the end of the input.
    pub fn finish(&mut self) -> Vec<Batch> {
        self.stop_waiting();
        let mut batches = mem::take(&mut self.earlier);
        batches.push(mem::take(&mut self.batch));
        batches.retain(|batch| !batch.is_empty());
        batches
    }

    /// Whether a grid is the solution of the record before it. Under no heading, or one like the
    /// puzzle's own, it is the next puzzle of a list even if it solves that one.
    fn solves_last(&self, found: &Found, name: &str, is_announced: bool) -> bool {
        if !is_announced && (name.is_empty() || !found.is_full()) || self.batch.is_empty() {
            return false;
        }
        let last = self.batch.record(self.batch.len() - 1);
        let is_under_heading = prose::announces_solutions(name);
        match (found.grid(), last.board().map(|board| board.givens())) {
            _ if last.claimed_solution().is_some() => false,
            (Some(grid), Ok(puzzle)) if is_announced => {
                (found.is_full() || Meaning::of(name) == Meaning::Solution)
                    && choose::resembles(&grid, &puzzle)
            }
            (Some(grid), Ok(puzzle)) => {
                !Meaning::of(name).is_puzzle()
                    && !self.last_name.is_empty()
                    && !names::are_siblings(name, &self.last_name)
                    && grid != puzzle
                    && grid.solves(&puzzle)
            }
            (Some(_), Err(_)) => is_under_heading && found.is_full(),
            (None, _) => is_under_heading && found.board.is_err(),
        }
    }

    /// Gives a solution that is listed apart to its puzzle, or returns it. Such lists keep the
    /// puzzles' order.
    fn give_to_earlier(&mut self, found: Found, is_announced: bool) -> Option<Found> {
        let solution = found.grid()?;
        let belongs = |puzzle: Grid| match is_announced {
            true => choose::resembles(&solution, &puzzle),
            false => puzzle != solution && solution.solves(&puzzle),
        };
        let (first, start) = self.next_unsolved;
        let batches = self.earlier.iter_mut().chain([&mut self.batch]).enumerate().skip(first);
        for (number, batch) in batches {
            let mut near =
                (if number == first { start } else { 0 }..batch.len()).take(FARTHEST_SOLUTION);
            let is_owner = |&at: &usize| {
                let record = batch.record(at);
                record.board().is_ok_and(|board| belongs(board.givens()))
                    && record.claimed_solution().is_none()
            };
            if let Some(at) = near.find(is_owner) {
                batch.set_solution(at, Ok(solution));
                self.next_unsolved = (number, at + 1);
                return None;
            }
        }
        Some(found)
    }

    /// Gives up on the puzzles of the waiting solutions. An input that starts with solutions alone
    /// is there to have them read.
    pub fn stop_waiting(&mut self) {
        for solution in mem::take(&mut self.waiting) {
            match self.has_records {
                true => self.warn(Invalid::on_line(solution.line, Cause::LoneSolution)),
                false => self.batch.push(solution),
            }
        }
    }
}
