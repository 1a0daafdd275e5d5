//! Which columns of a table hold what, and the record that each row then makes.

use std::{collections::BTreeSet, ops::Range, sync::Arc};

use ninefold::Grid;

use super::row::Row;
use crate::columns::Columns;
use crate::read::{Cause, Found, Kept, Ledger, Meaning, Named, Options, Role};
use crate::read::{cell, choose, names, puzzle, rules};

/// How many values of a column are remembered as setting no rule.
const MOST_HARMLESS: usize = 64;

/// A place in each row at which a grid can be: one column, or one for each cell.
struct Place {
    columns: Range<usize>,
    name: String,
    /// Whether its grids are accounted for, so that a row needs no closer look for them.
    is_settled: bool,
    /// Whether it holds answers to verify, which are never read here.
    is_answer: bool,
    /// If its name could set a rule, some values that have been seen to set none.
    harmless: Option<BTreeSet<Vec<u8>>>,
}

impl Place {
    /// Whether its name promises a puzzle that a row lacks.
    fn is_lost(&self, row: &Row) -> bool {
        self.columns.len() == 1
            && cell::is_lost(row.text(self.columns.start))
            && names::promises_puzzle(&self.name)
    }
}

/// The places in a table with this header and these first rows.
fn places(header: Option<&Row>, rows: &[Row]) -> Vec<Place> {
    let width = header.map_or(0, Row::width).max(rows[0].width());
    let runs = header.map_or_else(|| cell_runs(rows), |header| names::cell_columns(&header.texts));
    let (mut places, mut at) = (Vec::new(), 0);
    while at < width {
        let columns = at..at + if runs.contains(&at) { 81 } else { 1 };
        // Without a header, each column needs a name of its own that says nothing.
        let name = header.map_or_else(|| "x".repeat(at % 64 + 1), |header| header.text(at).into());
        let harmless = rules::can_set_rule(&names::stem(&name)).then(BTreeSet::new);
        at = columns.end;
        places.push(Place { columns, name, is_settled: false, is_answer: false, harmless });
    }
    places
}

/// Where the runs of 81 cells start in rows without a header. An index may come before them.
fn cell_runs(rows: &[Row]) -> Vec<usize> {
    let (width, index) = (rows[0].width(), |row: &Row| row.text(0).parse::<u32>().map(u64::from));
    let counts = |it: &[Row]| index(&it[0]).is_ok_and(|first| index(&it[1]) == Ok(first + 1));
    let has_index = width % 81 > 0 && rows.len() > 1 && rows.windows(2).all(counts);
    let is_cells = |at: &usize| rows.iter().all(|row| cell::field(row.text(*at)).is_some());
    let start = (usize::from(has_index)..width).find(is_cells).unwrap_or(width);
    let length = (start..width).take_while(is_cells).count();
    (start..start + length).step_by(81).filter(|_| length.is_multiple_of(81)).collect()
}

/// The grids of a row, each with the index of its place. The one at `first` is read in any case.
fn grids(places: &[Place], row: &Row, first: Option<usize>) -> (Vec<usize>, Vec<Named>) {
    let is_filled = |&at: &usize| {
        Some(at) != first && !places[at].is_answer && row.has_grid_in(&places[at].columns)
    };
    let read = |at: usize| (at, Named::new(&places[at].name, vec![row.read(&places[at].columns)]));
    first.into_iter().chain((0..places.len()).filter(is_filled)).map(read).unzip()
}

/// How well a row shows which place has the puzzles.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    None,
    /// It has grids, but none to solve, or none under the puzzle's name.
    Grids,
    /// It has a puzzle, which may be a player's progress beside one that is lost.
    Puzzle,
    Clear,
}

fn evidence(places: &[Place], row: &Row) -> Evidence {
    let grids = grids(places, row, None).1;
    let open = || grids.iter().map(Named::found).filter(|it| it.is_open()).filter_map(Found::grid);
    let is_doubtful = |text: &str| cell::is_lost(text) || cell::is_stub(text);
    let is_played = || open().take(4).any(|base| open().any(|it| choose::extends(&it, &base)));
    let mut single = places.iter().filter(|place| place.columns.len() == 1);
    match grids.iter().any(|grid| grid.found().is_open()) {
        _ if grids.is_empty() => Evidence::None,
        false => Evidence::Grids,
        _ if places.iter().any(|place| place.is_lost(row)) => Evidence::Grids,
        _ if is_played() => Evidence::Clear,
        _ if grids.iter().any(|grid| grid.found().board.is_err()) => Evidence::Puzzle,
        _ if single.any(|place| is_doubtful(row.text(place.columns.start))) => Evidence::Puzzle,
        _ => Evidence::Clear,
    }
}

/// The same for the last of a table's first rows.
pub fn last_evidence(header: Option<&Row>, rows: &[Row]) -> Evidence {
    rows.last().map_or(Evidence::None, |row| evidence(&places(header, rows), row))
}

/// Whether a row without a header has puzzles of equal standing, and so is a list of them.
pub fn is_list(row: &Row) -> bool {
    let (_, grids) = grids(&places(None, std::slice::from_ref(row)), row, None);
    let roles = choose::roles(&grids, choose::likeliest(&grids));
    roles.iter().filter(|&&role| role == Role::Puzzle).count() > 1 && remains(&grids).is_none()
}

/// The damaged grid that a player's progress beside it comes from: one end still has its digits.
fn remains(grids: &[Named]) -> Option<usize> {
    let ends = |grid: &Named| {
        let text = grid.found().board.as_ref().err().map(|it| &it.text().as_bytes()[it.span()])?;
        let (start, end) = (text.first_chunk::<40>()?, text.last_chunk::<40>()?);
        Some([[start, &[b'0'; 41][..]], [&[b'0'; 41], end]].map(|it| cell::plain(&it.concat())))
    };
    let open = || {
        grids.iter().take(4).filter(|it| it.found().is_open()).filter_map(|it| it.found().grid())
    };
    let is_base = |end: &Grid| end.filled().len() > 4 && open().any(|it| choose::extends(&it, end));
    grids.iter().position(|grid| ends(grid).is_some_and(|ends| ends.iter().flatten().any(is_base)))
}

/// The columns as records and writers know them.
fn columns(header: Option<&Row>, first: &Row, puzzle: Range<usize>) -> Columns {
    let made_up =
        |at| if puzzle == (at..at + 1) { "puzzle".into() } else { format!("column_{}", at + 1) };
    let mut names: Vec<_> = header.iter().flat_map(|it| &it.fields).map(Vec::from).collect();
    let unnamed = names.len()..header.unwrap_or(first).width().max(puzzle.end);
    names.extend(unnamed.map(made_up).map(String::into_bytes));
    let texts = names.iter().map(|name| String::from_utf8_lossy(name).trim().into());
    Columns { header: header.map(|_| texts.collect()), names, puzzle, solution: None, answer: 0..0 }
}

pub struct Layout {
    pub columns: Arc<Columns>,
    places: Vec<Place>,
    /// The indices of the places of the puzzle and of its solution.
    puzzle: usize,
    solution: Option<usize>,
}

impl Layout {
    /// The layout that the first rows show.
    pub fn new(header: Option<&Row>, rows: &[Row], options: &Options) -> Result<Self, Cause> {
        let (mut places, wanted) = (places(header, rows), options.column.as_deref());
        let find = |places: &[Place], wanted: &str| {
            let named = names::position(places.iter().map(|it| it.name.as_bytes()), wanted);
            let is_numbered = |it: &Place| wanted.trim().parse() == Ok(it.columns.start + 1);
            let place = named.filter(|_| header.is_some()).or(places.iter().position(is_numbered));
            place.ok_or_else(|| Cause::NoSuchColumn(wanted.into()))
        };
        if let Some(at) = options.answer_column.as_ref().map(|it| find(&places, it)).transpose()? {
            (places[at].is_answer, places[at].is_settled) = (true, true);
        }
        let row = rows.iter().rev().max_by_key(|row| evidence(&places, row)).unwrap_or(&rows[0]);
        let (indices, grids) = grids(&places, row, None);
        let (all, meaning) = (0..places.len(), |at: usize| Meaning::of(&places[at].name));
        let puzzle = if let Some(wanted) = wanted {
            find(&places, wanted)?
        } else {
            let named = all.clone().rev().filter(|&at| meaning(at).is_puzzle());
            let named = named.max_by_key(|&at| meaning(at));
            let likeliest = choose::likeliest(&grids).map(|at| indices[at]);
            // ISS text has digits enough to pass for a grid, but a named column with a link outranks it.
            let text = |at: usize| row.text(places[at].columns.start);
            let is_data = |at| text(at).len() >= 16 && !text(at).contains(' ');
            let is_items = |at| rules::starts_item(text(at).as_bytes()) && text(at).contains('~');
            let likeliest = likeliest.filter(|&at| !(is_items(at) && named.is_some_and(is_data)));
            let lost = named.filter(|&at| places[at].is_lost(row));
            let damaged = remains(&grids).filter(|_| header.is_none()).map(|at| indices[at]);
            lost.or(damaged).or(likeliest).or(named).ok_or(Cause::NoPuzzleColumn)?
        };

        let roles = choose::roles(&grids, indices.iter().position(|&at| at == puzzle));
        let mut solution = None;
        for ((role, grid), &at) in roles.iter().zip(&grids).zip(&indices) {
            let is_rival =
                at != puzzle && grid.meaning == meaning(puzzle) && grid.found().is_open();
            match role {
                Role::Puzzle if is_rival && wanted.is_none() && header.is_some() => {
                    let [a, b] = [puzzle, at].map(|at| places[at].name.clone());
                    return Err(Cause::TwoPuzzleColumns(a, b));
                }
                Role::SolutionOf(_) if grid.found().is_full() => solution = Some(at),
                _ => {}
            }
        }
        // `solutions` may be how many there are.
        let is_count = |at| !indices.contains(&at) && names::same(&places[at].name, "solutions");
        let is_named =
            |&at: &usize| at != puzzle && !places[at].is_answer && meaning(at) == Meaning::Solution;
        let solution = all.clone().filter(is_named).find(|&at| !is_count(at)).or(solution);
        let beside = solution.map(|at| &places[at].columns).filter(|columns| columns.len() == 1);
        let columns = columns(header, &rows[0], places[puzzle].columns.clone());
        let answer =
            places.iter().find(|place| place.is_answer).map_or(0..0, |it| it.columns.clone());
        let columns = Columns { solution: beside.map(|it| it.start), answer, ..columns }.into();
        Ok(Self { columns, places, puzzle, solution })
    }

    /// The puzzle of a row in which nothing else needs a closer look.
    #[inline]
    pub fn plain_puzzle<'a>(&self, fields: impl Iterator<Item = &'a [u8]> + Clone) -> Option<Grid> {
        let is_plain = |(at, field): (usize, &[u8])| match self.places.get(at) {
            _ if at == self.puzzle => true,
            _ if Some(at) == self.solution => field.is_empty() || cell::plain(field).is_some(),
            _ if rules::starts_item(field) => false,
            Some(Place { harmless: Some(values), .. }) => values.contains(field),
            Some(place) if place.is_settled || field.len() < 81 => place.columns.len() == 1,
            _ => field.iter().filter(|&&byte| cell::is_cell(byte.into())).count() < 81,
        };
        // A full grid may be a solution that a lost field has moved into the puzzle's place.
        let puzzle = cell::plain(fields.clone().nth(self.columns.puzzle.start)?)?;
        (!cell::is_full(&puzzle) && fields.enumerate().all(is_plain)).then_some(puzzle)
    }

    /// Makes a row's record.
    pub fn put(&mut self, row: Row, ledger: &mut Ledger) {
        let (indices, mut grids) = grids(&self.places, &row, Some(self.puzzle));
        let is_chosen = ledger.options.column.is_some();
        if let Some(cause) = self.damage(&row, &grids, is_chosen) {
            grids[0].all[0].board = Err(row.line.invalid(cause));
        }
        // A row makes one record, and has one column for its solution.
        let is_told = is_chosen || grids[0].found().board.is_err();
        let mut roles = choose::roles(&grids, Some(0));
        choose::keep_to_main(&mut roles, 0, if is_told { Role::Spare } else { Role::Unread });
        for ((role, grid), at) in roles.iter_mut().zip(&mut grids).zip(indices).skip(1) {
            match (self.solution, *role) {
                (Some(solution), _) if solution == at => *role = Role::Spare,
                (Some(_), Role::SolutionOf(_)) => *role = Role::Unread,
                _ => {}
            }
            let place = &mut self.places[at];
            place.is_settled |=
                *role == Role::Unread || is_chosen || grid.meaning == Meaning::Companion;
            if self.columns.header.is_none() {
                grid.name = (place.columns.start + 1).to_string();
            }
        }
        let mut found = ledger.combine(grids, &roles).remove(0);
        let end = self.places.last().map_or(0, |place| place.columns.end);
        if let Some(extra) = (end..row.width()).find(|&at| puzzle::is_meant(row.text(at))) {
            ledger.warn(row.line.invalid(Cause::UnreadGrid((extra + 1).to_string())));
        }
        if let Some(Place { columns, .. }) = self.solution.map(|at| &self.places[at]) {
            let is_given = columns.clone().any(|column| !row.text(column).is_empty());
            found.solution = is_given.then(|| row.read(columns).as_solution());
        }
        ledger.put(Found { kept: Some(Kept::Row(row.fields, Arc::clone(&self.columns))), ..found });
    }

    /// What is wrong with a row as a whole, where its puzzle column alone would mislead.
    fn damage(&mut self, row: &Row, grids: &[Named], is_chosen: bool) -> Option<Cause> {
        let Columns { names, puzzle, .. } = &*self.columns;
        let (found, expected, is_full) = (row.width(), names.len(), grids[0].found().is_full());
        let has_shifted = found < expected || (expected..found).any(|at| !row.text(at).is_empty());
        let is_puzzle = |grid: &Named| grid.found().is_open() && grid.meaning > Meaning::Entries;
        let is_lost = puzzle.start > 0 && !row.has_grid_in(puzzle);
        if has_shifted && (is_full || is_lost || puzzle.len() > 1) {
            return Some(Cause::FieldCount { found, expected });
        } else if is_full && !is_chosen && grids.iter().any(is_puzzle) {
            return Some(Cause::MovedPuzzle);
        }
        for Place { columns, name, harmless, .. } in &mut self.places {
            let (Some(values), field) = (harmless, row.text(columns.start)) else { continue };
            if rules::sets_rule(&names::stem(name), field) {
                return Some(Cause::Rule(name.clone()));
            } else if values.len() < MOST_HARMLESS {
                values.insert(row.fields.get(columns.start).unwrap_or_default().into());
            }
        }
        None
    }
}
