//! Which columns of a table hold what, and the record that each row then makes.

use std::{ops::Range, sync::Arc};

use ninefold::Grid;

use super::row::Row;
use crate::read::{
    Cause, Columns, Fields, Found, Kept, Ledger, Meaning, Named, Role, cell, choose, names, rules,
};

/// How many harmless values of the columns that could set a rule are remembered.
const MOST_HARMLESS: usize = 64;

/// A place for a grid: one column, or one for each cell.
#[derive(Clone)]
pub struct Place {
    columns: Range<usize>,
    name: String,
}

pub struct Layout {
    pub columns: Arc<Columns>,
    places: Vec<Place>,
    /// The indices of the places of the puzzle and of its solution.
    puzzle: usize,
    solution: Option<usize>,
    is_users_choice: bool,
    /// The columns whose grids are accounted for, so that a row needs no closer look for them.
    known: Vec<usize>,
    /// The columns that could set a rule, and the values that have been seen to set none.
    rule_columns: Vec<usize>,
    harmless: Vec<(usize, Vec<u8>)>,
}

/// The places in a table with this header and these first rows.
pub fn places(header: Option<&Row>, rows: &[Row]) -> Vec<Place> {
    let width = header.into_iter().chain(rows.first()).map(Row::width).max().unwrap_or_default();
    let runs = header.map_or_else(|| cell_runs(rows), |header| names::cell_columns(&header.texts));
    let (mut places, mut at) = (Vec::new(), 0);
    while at < width {
        let columns = at..at + if runs.contains(&at) { 81 } else { 1 };
        // Without a header, each column needs a name of its own that says nothing.
        let name = header.map_or_else(|| "x".repeat(at % 64 + 1), |it| it.text(at).into());
        at = columns.end;
        places.push(Place { columns, name });
    }
    places
}

/// Where the runs of 81 cells start in rows without a header. An index may come before them.
fn cell_runs(rows: &[Row]) -> Vec<usize> {
    let width = rows.first().map_or(0, Row::width);
    let is_cells = |at: &usize| rows.iter().all(|row| cell::field(row.text(*at)).is_some());
    let index = |row: &Row| row.text(0).parse::<u64>().ok();
    let counts = |pair: &[Row]| index(&pair[0]).is_some_and(|it| Some(it + 1) == index(&pair[1]));
    let has_index = !width.is_multiple_of(81) && rows.len() > 1 && rows.windows(2).all(counts);
    let start = (usize::from(has_index)..width).find(is_cells).unwrap_or(width);
    let length = (start..width).take_while(is_cells).count();
    (start..start + length).step_by(81).filter(|_| length % 81 == 0).collect()
}

/// The grids of a row, each with the index of its place.
pub fn grids(places: &[Place], row: &Row) -> (Vec<usize>, Vec<Named>) {
    let filled = places.iter().enumerate().filter(|(_, place)| row.has_grid_in(&place.columns));
    filled.map(|(at, place)| (at, Named::new(&place.name, row.read(&place.columns)))).unzip()
}

/// Whether a row shows which column has the puzzles, as one that lacks its puzzle does not.
pub fn is_telling(places: &[Place], row: &Row) -> bool {
    let lacks =
        |it: &Place| Meaning::of(&it.name).is_puzzle() && row.text(it.columns.start).is_empty();
    grids(places, row).1.iter().any(|grid| grid.found.board.is_ok() && !grid.found.is_full())
        && !places.iter().any(lacks)
}

impl Layout {
    /// The layout that the first rows show. `wanted` is the user's name or number for the column.
    pub fn new(header: Option<&Row>, rows: &[Row], wanted: Option<&str>) -> Result<Self, Cause> {
        let places = places(header, rows);
        let row = rows.iter().find(|row| is_telling(&places, row));
        let row = row.or_else(|| rows.iter().find(|row| row.has_puzzle())).unwrap_or(&rows[0]);
        let (indices, grids) = grids(&places, row);
        let meaning = |at: usize| Meaning::of(&places[at].name);
        let puzzle = match wanted {
            Some(wanted) => {
                let number = wanted.trim().parse::<usize>().ok().and_then(|it| it.checked_sub(1));
                (places.iter().position(|it| header.is_some() && names::same(&it.name, wanted)))
                    .or_else(|| places.iter().position(|it| Some(it.columns.start) == number))
                    .ok_or_else(|| Cause::NoSuchColumn(wanted.into()))?
            }
            None => (choose::likeliest(&grids).map(|at| indices[at]))
                .or_else(|| {
                    (0..places.len())
                        .rev()
                        .filter(|&at| meaning(at).is_puzzle())
                        .max_by_key(|&at| meaning(at))
                })
                .ok_or(Cause::NoPuzzleColumn)?,
        };
        let roles = choose::roles(&grids, indices.iter().position(|&at| at == puzzle));
        let is_rival = |&at: &usize| {
            roles[at] == Role::Puzzle
                && indices[at] != puzzle
                && grids[at].meaning == meaning(puzzle)
                && grids[at].found.board.is_ok()
                && !grids[at].found.is_full()
        };
        if let Some(rival) =
            (0..grids.len()).find(is_rival).filter(|_| wanted.is_none() && header.is_some())
        {
            let name = |at: usize| places[at].name.clone();
            return Err(Cause::TwoPuzzleColumns(name(puzzle), name(indices[rival])));
        }
        // `solutions` may be how many there are.
        let is_named = |&at: &usize| {
            at != puzzle
                && meaning(at) == Meaning::Solution
                && (indices.contains(&at) || !names::same(&places[at].name, "solutions"))
        };
        let solves = roles.iter().position(|role| matches!(role, Role::SolutionOf(_)));
        let solves = solves.filter(|&at| grids[at].found.is_full()).map(|at| indices[at]);
        let solution = (0..places.len()).find(is_named).or(solves);

        let own = |at: usize| places[at].columns.clone();
        let stem = |at: &usize| names::stem(&places[*at].name);
        Ok(Self {
            columns: Arc::new(columns(header, &rows[0], own(puzzle), solution.map(own))),
            known: solution.iter().chain([&puzzle]).map(|&at| own(at).start).collect(),
            rule_columns: ((0..places.len()).filter(|at| rules::can_set_rule(&stem(at))))
                .map(|at| own(at).start)
                .collect(),
            harmless: Vec::new(),
            is_users_choice: wanted.is_some(),
            places,
            puzzle,
            solution,
        })
    }

    /// The puzzle of a row in which nothing else needs a closer look.
    #[inline]
    pub fn plain_puzzle(&self, fields: &Fields) -> Option<Grid> {
        let mut puzzle = None;
        for (at, field) in fields.iter().enumerate() {
            let is_plain = if at == self.columns.puzzle.start {
                puzzle = cell::plain(field);
                true
            } else if Some(at) == self.columns.solution {
                field.is_empty() || cell::plain(field).is_some()
            } else if self.rule_columns.contains(&at) {
                self.harmless.iter().any(|(column, value)| *column == at && value == field)
            } else {
                field.len() < 81 || self.known.contains(&at) || cell::plain(field).is_none()
            };
            if !is_plain {
                return None;
            }
        }
        // A full grid may be a solution that a lost field has moved into the puzzle's place.
        puzzle.filter(|grid| !cell::is_full(grid))
    }

    pub fn has_puzzle(&self, row: &Row) -> bool {
        row.has_grid_in(&self.columns.puzzle)
    }

    /// Makes a row's record.
    pub fn put(&mut self, row: Row, ledger: &mut Ledger) {
        let (mut indices, mut grids) = grids(&self.places, &row);
        let main = indices.iter().position(|&at| at == self.puzzle).unwrap_or_else(|| {
            indices.push(self.puzzle);
            grids.push(Named::new(&self.places[self.puzzle].name, row.read(&self.columns.puzzle)));
            grids.len() - 1
        });
        if let Some(cause) = self.damage(&row, &grids, main) {
            grids[main].found.board = Err(row.line.invalid(cause));
        }
        let mut roles = choose::roles(&grids, Some(main));
        for (at, role) in roles.iter_mut().enumerate().filter(|&(at, _)| at != main) {
            // A row makes one record, and has one column for its solution.
            let is_accounted =
                Some(indices[at]) == self.solution || grids[main].found.board.is_err();
            *role = match *role {
                _ if is_accounted => Role::Spare,
                Role::EntriesOf(owner) if owner == main => continue,
                Role::SolutionOf(owner) if owner == main && self.solution.is_none() => continue,
                _ if self.is_users_choice => Role::Spare,
                Role::Spare => Role::Spare,
                _ => Role::Unread,
            };
            let column = self.places[indices[at]].columns.start;
            if self.columns.header.is_none() {
                grids[at].name = (column + 1).to_string();
            }
            if !is_accounted && !self.known.contains(&column) {
                self.known.push(column);
            }
        }
        let mut found: Found = ledger.combine(grids, &roles).remove(0);
        if let Some(Place { columns, .. }) = self.solution.map(|at| &self.places[at]) {
            let is_given = columns.clone().any(|column| !row.text(column).is_empty());
            found.solution = is_given.then(|| row.read(columns).as_solution());
        }
        ledger.put(Found { kept: Kept::Row(row.fields, Arc::clone(&self.columns)), ..found });
    }

    /// What is wrong with a row as a whole, where its puzzle column alone would mislead.
    fn damage(&mut self, row: &Row, grids: &[Named], main: usize) -> Option<Cause> {
        let (found, expected, puzzle) = (row.width(), self.columns.names.len(), &grids[main].found);
        let has_shifted = found < expected || (expected..found).any(|at| !row.text(at).is_empty());
        let is_open = |grid: &Named| grid.found.board.is_ok() && !grid.found.is_full();
        let is_astray = puzzle.is_full() || !self.has_puzzle(row) && self.columns.puzzle.start > 0;
        if has_shifted && (is_astray || self.columns.puzzle.len() > 1) {
            return Some(Cause::FieldCount { found, expected });
        }
        if puzzle.is_full()
            && !self.is_users_choice
            && grids.iter().any(|it| is_open(it) && it.meaning != Meaning::Companion)
        {
            return Some(Cause::MovedPuzzle);
        }
        for &at in &self.rule_columns {
            let name = &self.places.iter().find(|place| place.columns.start == at)?.name;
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

fn columns(
    header: Option<&Row>,
    first: &Row,
    puzzle: Range<usize>,
    solution: Option<Range<usize>>,
) -> Columns {
    let made_up = |at: usize| match puzzle == (at..at + 1) {
        true => "puzzle".into(),
        false => format!("column_{}", at + 1).into_bytes(),
    };
    let mut names: Vec<Vec<u8>> =
        header.into_iter().flat_map(|header| header.fields.iter().map(Vec::from)).collect();
    let width = header.unwrap_or(first).width().max(puzzle.end);
    names.extend((names.len()..width).map(made_up));
    let written = |name: &Vec<u8>| String::from_utf8_lossy(name).trim().into();
    Columns {
        header: header.map(|_| names.iter().map(written).collect()),
        names,
        puzzle,
        solution: solution.filter(|columns| columns.len() == 1).map(|columns| columns.start),
    }
}
