//! Which columns of a table hold what, and the record that each row then makes.

use std::sync::Arc;

use ninefold::Grid;

use super::places::{self, Place};
use super::row::Row;
use crate::read::{Cause, Columns, Fields, Found, Kept, Ledger, Meaning, Named, Role};
use crate::read::{cell, choose, names, rules};

/// How many harmless values of the columns that could set a rule are remembered.
const MOST_HARMLESS: usize = 64;

pub struct Layout {
    pub columns: Arc<Columns>,
    places: Vec<Place>,
    /// The indices of the places of the puzzle and of its solution.
    puzzle: usize,
    solution: Option<usize>,
    /// The columns whose grids are accounted for, so that a row needs no closer look for them.
    known: Vec<usize>,
    /// The columns that could set a rule, and the values that have been seen to set none.
    rule_columns: Vec<usize>,
    harmless: Vec<(usize, Vec<u8>)>,
}

impl Layout {
    /// The layout that the first rows show. `wanted` is the user's name or number for the column.
    pub fn new(header: Option<&Row>, rows: &[Row], wanted: Option<&str>) -> Result<Self, Cause> {
        let places = places::find(header, rows);
        let telling = rows.iter().find(|row| places::is_telling(&places, row));
        let row = telling.or_else(|| rows.iter().find(|row| row.has_puzzle())).unwrap_or(&rows[0]);
        let (indices, grids) = places::grids(&places, row);
        let (all, meaning) = (0..places.len(), |at: usize| Meaning::of(&places[at].name));
        let puzzle = if let Some(wanted) = wanted {
            let is_named = |it: &Place| header.is_some() && names::same(&it.name, wanted);
            let is_numbered = |it: &Place| wanted.trim().parse() == Ok(it.columns.start + 1);
            let place = places.iter().position(is_named).or(places.iter().position(is_numbered));
            place.ok_or_else(|| Cause::NoSuchColumn(wanted.into()))?
        } else {
            let named = all.clone().rev().max_by_key(|&at| meaning(at));
            let likeliest = choose::likeliest(&grids).map(|at| indices[at]);
            likeliest
                .or(named.filter(|&at| meaning(at).is_puzzle()))
                .ok_or(Cause::NoPuzzleColumn)?
        };

        let roles = choose::roles(&grids, indices.iter().position(|&at| at == puzzle));
        let mut solution = None;
        for ((role, grid), &at) in roles.iter().zip(&grids).zip(&indices) {
            let is_rival = at != puzzle && grid.meaning == meaning(puzzle) && grid.found.is_open();
            match role {
                Role::Puzzle if is_rival && wanted.is_none() && header.is_some() => {
                    return Err(Cause::TwoPuzzleColumns(
                        places[puzzle].name.clone(),
                        grid.name.clone(),
                    ));
                }
                Role::SolutionOf(_) if grid.found.is_full() => solution = Some(at),
                _ => {}
            }
        }
        // `solutions` may be how many there are.
        let is_count =
            |at: usize| !indices.contains(&at) && names::same(&places[at].name, "solutions");
        let is_named =
            |&at: &usize| at != puzzle && meaning(at) == Meaning::Solution && !is_count(at);
        let solution = all.clone().find(is_named).or(solution);
        let can_set_rule = |it: &&Place| rules::can_set_rule(&names::stem(&it.name));
        Ok(Self {
            columns: places::columns(
                header,
                &rows[0],
                &places[puzzle],
                solution.map(|at| &places[at]),
            )
            .into(),
            known: Vec::new(),
            rule_columns: places
                .iter()
                .filter(can_set_rule)
                .take(MOST_HARMLESS)
                .map(|it| it.columns.start)
                .collect(),
            harmless: Vec::new(),
            places,
            puzzle,
            solution,
        })
    }

    /// The puzzle of a row in which nothing else needs a closer look.
    #[inline]
    pub fn plain_puzzle(&self, fields: &Fields) -> Option<Grid> {
        let is_plain = |(at, field): (usize, &[u8])| match at {
            _ if at == self.columns.puzzle.start => true,
            _ if Some(at) == self.columns.solution => {
                field.is_empty() || cell::plain(field).is_some()
            }
            _ if self.rule_columns.contains(&at) => {
                self.harmless.iter().any(|it| (it.0, &*it.1) == (at, field))
            }
            _ => {
                field.len() < 81
                    || self.known.contains(&at)
                    || field.iter().filter(|&&byte| cell::is_cell(byte.into())).count() < 81
            }
        };
        // A full grid may be a solution that a lost field has moved into the puzzle's place.
        let puzzle = cell::plain(fields.iter().nth(self.columns.puzzle.start)?)?;
        (!cell::is_full(&puzzle) && fields.iter().enumerate().all(is_plain)).then_some(puzzle)
    }

    /// Makes a row's record.
    pub fn put(&mut self, row: Row, ledger: &mut Ledger) {
        let (own, is_chosen) = (&self.places[self.puzzle], ledger.options.column.is_some());
        let is_other =
            |(at, place): &(usize, &Place)| *at != self.puzzle && row.has_grid_in(&place.columns);
        let others = self.places.iter().enumerate().filter(is_other);
        let (indices, mut grids): (Vec<usize>, Vec<Named>) = [(self.puzzle, own)]
            .into_iter()
            .chain(others)
            .map(|(at, it)| (at, it.read(&row)))
            .unzip();
        if let Some(cause) = self.damage(&row, &grids, is_chosen) {
            grids[0].found.board = Err(row.line.invalid(cause));
        }
        // A row makes one record, and has one column for its solution.
        let is_told = is_chosen || grids[0].found.board.is_err();
        let mut roles = choose::roles(&grids, Some(0));
        choose::keep_to_main(&mut roles, Some(0), if is_told { Role::Spare } else { Role::Unread });
        for ((role, grid), at) in roles.iter_mut().zip(&mut grids).zip(indices).skip(1) {
            let column = self.places[at].columns.start;
            if Some(at) == self.solution {
                *role = Role::Spare;
            } else if self.solution.is_some() && matches!(role, Role::SolutionOf(_)) {
                *role = Role::Unread;
            }
            let is_settled =
                *role == Role::Unread || is_chosen || grid.meaning == Meaning::Companion;
            if is_settled && !self.known.contains(&column) {
                self.known.push(column);
            }
            if self.columns.header.is_none() {
                grid.name = (column + 1).to_string();
            }
        }
        let mut found: Found = ledger.combine(grids, &roles).remove(0);
        let end = self.places.last().map_or(0, |place| place.columns.end);
        if let Some(extra) = (end..row.width()).find(|&at| row.has_grid_in(&(at..at + 1))) {
            ledger.warn(
                row.line.invalid_at((row.place(extra), Cause::unread(&(extra + 1).to_string()))),
            );
        }
        if let Some(place) = self.solution.map(|at| &self.places[at]) {
            let is_given = place.columns.clone().any(|column| !row.text(column).is_empty());
            found.solution = is_given.then(|| place.read(&row).found.as_solution());
        }
        ledger.put(Found { kept: Kept::Row(row.fields, Arc::clone(&self.columns)), ..found });
    }

    /// What is wrong with a row as a whole, where its puzzle column alone would mislead.
    fn damage(&mut self, row: &Row, grids: &[Named], is_chosen: bool) -> Option<Cause> {
        let Columns { names, puzzle, .. } = &*self.columns;
        let (found, expected, is_full) = (row.width(), names.len(), grids[0].found.is_full());
        let has_shifted = found < expected || (expected..found).any(|at| !row.text(at).is_empty());
        if has_shifted
            && (is_full || puzzle.len() > 1 || puzzle.start > 0 && !row.has_grid_in(puzzle))
        {
            return Some(Cause::FieldCount { found, expected });
        }
        let is_puzzle = |grid: &Named| grid.found.is_open() && grid.meaning > Meaning::Entries;
        if is_full && !is_chosen && grids.iter().any(is_puzzle) {
            return Some(Cause::MovedPuzzle);
        }
        for &at in &self.rule_columns {
            let name = &self.columns.header.as_ref()?[at];
            if rules::sets_rule(&names::stem(name), row.text(at)) {
                return Some(Cause::Rule(name.clone()));
            }
            let value = (at, row.fields.iter().nth(at).unwrap_or_default().to_vec());
            if self.harmless.len() < MOST_HARMLESS && !self.harmless.contains(&value) {
                self.harmless.push(value);
            }
        }
        None
    }
}
