//! The minimal lexicographic form: the least of a grid's equivalents, in reading order.
//!
//! The form is built a row at a time, keeping only the arrangements that tie for the least rows so
//! far. Digits are named in the order met, which leaves the rows and columns to search over.
//! Columns that have been blank in every row so far are interchangeable, so their order is left
//! open until a digit tells them apart. Being blank, they stand at the left of their stack, and
//! wholly open stacks at the left of the grid:
//!
//! ```text
//!         . . . | . . . | . . 1
//!         . . . | . . 2 | . 3 .
//!   open:   3       2       1
//! ```
//!
//! On a board with a regular pattern, millions of arrangements can tie. Most of them leave the same
//! rows to be placed, and so would go on tying to the end. One of each such group is kept.

use std::{array, collections::HashSet, mem};

use crate::Grid;

/// The nine rows of a grid, then the nine of its transpose. Each three make a band.
type Lines = [[u8; 9]; 18];

/// More than any value, so that every row beats it.
const ABOVE_ALL: u8 = u8::MAX;

/// Up to this many tied arrangements, following them all costs less than comparing them.
const FEW: usize = 64;

/// The least grid in reading order, blanks first, among all that are equivalent to `grid` by a
/// [`Transformation`](crate::Transformation). Two grids are equivalent exactly when their canonical
/// forms are equal. Any grid has one, whether it is sparse, full or has clashes.
///
/// ```
/// use ninefold::{Grid, canon};
///
/// let puzzle: Grid =
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// assert_eq!(
///     canon(&puzzle).to_string(),
///     "........1.....2.34156...27......8.......51..232974......16..9....34..7..28.91.45.",
/// );
/// # Ok::<(), ninefold::ParseGridError>(())
/// ```
pub fn canon(grid: &Grid) -> Grid {
    form_and_work(grid).0
}

/// The form, and how many arrangements tied on the way to it.
fn form_and_work(grid: &Grid) -> (Grid, usize) {
    let lines: Lines = array::from_fn(|line| {
        array::from_fn(|at| grid.0[if line < 9 { line * 9 + at } else { at * 9 + line - 9 }])
    });
    let (mut form, mut work) = (Grid::EMPTY, 0);
    let mut search = RowSearch { least: [ABOVE_ALL; 9], tied: Vec::new() };
    let (mut tied, first_row) = if grid.solves(&Grid::EMPTY) {
        form.0[..9].copy_from_slice(&[1, 2, 3, 4, 5, 6, 7, 8, 9]);
        (tops_of_solution(&lines), 1)
    } else {
        (vec![Arrangement::OPEN], 0)
    };
    for row in form.0.chunks_exact_mut(9).skip(first_row) {
        for arrangement in tied.drain(..) {
            for line in arrangement.next_lines() {
                let used = arrangement.used | 1 << line;
                search.place(Arrangement { used, ..arrangement }, &lines[line], 0);
            }
        }
        row.copy_from_slice(&mem::replace(&mut search.least, [ABOVE_ALL; 9]));
        mem::swap(&mut tied, &mut search.tied);
        work += tied.len();
        if tied.len() > FEW {
            let mut seen = HashSet::new();
            tied.retain(|arrangement| seen.insert(arrangement.rest(&lines)));
        }
    }
    (form, work)
}

/// A way to get the first rows of the form from the grid.
#[derive(Clone, Copy)]
struct Arrangement {
    /// The lines that those rows come from, a bit each.
    used: u32,
    /// The grid's column at each place.
    columns: [u8; 9],
    /// How many of each stack's columns are still in no fixed order.
    open: [u8; 3],
    /// The new name of each digit met so far, or else 0.
    names: [u8; 10],
    last_name: u8,
}

impl Arrangement {
    const OPEN: Self = Self {
        used: 0,
        columns: [0, 1, 2, 3, 4, 5, 6, 7, 8],
        open: [3; 3],
        names: [0; 10],
        last_name: 0,
    };

    /// The lines that can give the next row.
    fn next_lines(&self) -> impl Iterator<Item = usize> + use<> {
        const ROWS: u32 = 0o777;
        const COLUMNS: u32 = 0o777_000;
        let begun = ((self.used | self.used >> 1 | self.used >> 2) & 0o111_111) * 7;
        let mut next = match self.used {
            0 => ROWS | COLUMNS,
            used if used != begun => begun - used,
            used if used <= ROWS => ROWS - used,
            used => COLUMNS - used,
        };
        std::iter::from_fn(move || {
            let line = (next != 0).then(|| next.trailing_zeros() as usize);
            next &= next.wrapping_sub(1);
            line
        })
    }

    /// The lines still to be placed, with their columns moved and their digits renamed. They are
    /// sorted within each band, and so are the bands, as the search tries every such order.
    ///
    /// Tied arrangements with the same rest lead to the same form: all else that the search uses,
    /// `open` and `last_name`, follows from the rows so far.
    fn rest(&self, lines: &Lines) -> [[u64; 3]; 3] {
        // A digit with no name yet must differ from every name.
        let label = |value: u8| match self.names[usize::from(value)] {
            0 if value != 0 => 9 + value,
            name => name,
        };
        // Five bits a cell.
        let packed = |line: usize| match self.used >> line & 1 {
            0 => self.columns.iter().fold(0, |packed, &column| {
                packed << 5 | u64::from(label(lines[line][usize::from(column)]))
            }),
            _ => u64::MAX,
        };
        let first = self.used.trailing_zeros() as usize / 9 * 9;
        let mut bands = [0, 3, 6].map(|band| [0, 1, 2].map(|line| packed(first + band + line)));
        bands.iter_mut().for_each(|band| band.sort_unstable());
        bands.sort_unstable();
        bands
    }

    /// The new name of a value, which is the next free one for a digit not met before.
    fn name(&mut self, value: u8) -> u8 {
        let name = &mut self.names[usize::from(value)];
        if *name == 0 && value != 0 {
            self.last_name += 1;
            *name = self.last_name;
        }
        *name
    }

    fn swap_stacks(mut self, a: usize, b: usize) -> Self {
        self.columns.as_chunks_mut::<3>().0.swap(a, b);
        self
    }
}

/// The search for one row of the form.
struct RowSearch {
    least: [u8; 9],
    /// The arrangements that give `least`.
    tied: Vec<Arrangement>,
}

impl RowSearch {
    /// Tries every way to finish the row from the start of this stack on.
    fn place(&mut self, so_far: Arrangement, line: &[u8; 9], stack: usize) {
        let Some(&open) = so_far.open.get(stack) else {
            return self.tied.push(so_far);
        };
        if open < 3 {
            return self.place_columns(so_far, line, stack * 3);
        }
        let is_blank = |stack: &usize| {
            so_far.columns[stack * 3..][..3].iter().all(|&column| line[usize::from(column)] == 0)
        };
        let choices = (stack..3).take_while(|&other| so_far.open[other] == 3);
        let blank = choices.clone().find(is_blank);
        for other in choices.filter(|&other| blank.is_none_or(|blank| blank == other)) {
            self.place_columns(so_far.swap_stacks(stack, other), line, stack * 3);
        }
    }

    /// Tries every way to finish the row from this place on, its stack being chosen.
    fn place_columns(&mut self, mut so_far: Arrangement, line: &[u8; 9], first: usize) {
        let stack = first / 3;
        let open_end = stack * 3 + usize::from(so_far.open[stack]);
        let value = |so_far: &Arrangement, place: usize| line[usize::from(so_far.columns[place])];
        for place in first..stack * 3 + 3 {
            if place < open_end {
                let Some(blank) = (place..open_end).find(|&other| value(&so_far, other) == 0)
                else {
                    return self.place_digits(so_far, line, place, open_end);
                };
                so_far.columns.swap(place, blank);
            }
            if !self.offer(place, so_far.name(value(&so_far, place))) {
                return;
            }
        }
        self.place(so_far, line, stack + 1);
    }

    /// Tries every order of the open columns from `place` to `end`, all of which hold digits.
    fn place_digits(&mut self, mut so_far: Arrangement, line: &[u8; 9], place: usize, end: usize) {
        let stack = place / 3;
        so_far.open[stack] = so_far.open[stack].min(place as u8 % 3);
        for other in place..end {
            let mut next = so_far;
            next.columns.swap(place, other);
            if !self.offer(place, next.name(line[usize::from(next.columns[place])])) {
                continue;
            }
            match place + 1 {
                after if after < end => self.place_digits(next, line, after, end),
                after if after % 3 != 0 => self.place_columns(next, line, after),
                _ => self.place(next, line, stack + 1),
            }
        }
    }

    /// Whether a row that equals `least` before this place is no greater with this value there.
    /// If it is less, it takes the lead.
    fn offer(&mut self, place: usize, value: u8) -> bool {
        if value < self.least[place] {
            self.least[place] = value;
            self.least[place + 1..].fill(ABOVE_ALL);
            self.tied.clear();
        }
        value == self.least[place]
    }
}

/// The arrangements of a solution's top row that can lead to its form.
///
/// All 23,328 of them read 123456789, but the least second row always begins 45: of the digits
/// under any three in a box, two lie together in another box of the top row. That fixes the
/// middle stack once the first is chosen.
fn tops_of_solution(lines: &Lines) -> Vec<Arrangement> {
    let orders = |stack: u8| {
        [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]]
            .map(|order| order.map(|column| stack * 3 + column))
    };
    let mut tops = Vec::new();
    for (top, line) in lines.iter().enumerate() {
        let mut column_of = [0; 10];
        (0..9).for_each(|column| column_of[usize::from(line[usize::from(column)])] = column);
        for second in [1, 2].map(|step| &lines[top / 3 * 3 + (top + step) % 3]) {
            let under = |column: u8| column_of[usize::from(second[usize::from(column)])];
            for left in (0..3).flat_map(orders) {
                let (four, five) = (under(left[0]), under(left[1]));
                if four / 3 != five / 3 {
                    continue;
                }
                let middle = [four, five, four / 3 * 9 + 3 - four - five];
                for right in orders(3 - left[0] / 3 - four / 3) {
                    let mut top = Arrangement { used: 1 << top, open: [0; 3], ..Arrangement::OPEN };
                    top.columns.copy_from_slice([left, middle, right].as_flattened());
                    for column in top.columns {
                        top.name(line[usize::from(column)]);
                    }
                    tops.push(top);
                }
            }
        }
    }
    tops
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shuffle;

    #[test]
    fn regular_patterns_take_little_work() {
        let patterns: [fn(usize, usize) -> usize; 8] = [
            |_, _| 0,
            |_, _| 1,
            |_, column| column + 1,
            |row, column| if row + column == 0 { 0 } else { column + 1 },
            |row, column| if row == column { row + 1 } else { 0 },
            |row, column| row % 3 * 3 + column / 3 + 1,
            |row, column| {
                if row / 3 == column / 3 { row / 3 * 3 + (row + column) % 3 + 1 } else { 0 }
            },
            |row, column| (row * 3 + row / 3 + column) % 9 + 1,
        ];
        for pattern in patterns {
            let grid = Grid(array::from_fn(|cell| pattern(cell / 9, cell % 9) as u8));
            let (form, work) = form_and_work(&grid);
            let (same, other_work) = form_and_work(&shuffle(&grid, 1));
            assert_eq!(form, same);
            // Keeping every tie, the third pattern alone takes millions.
            assert!(work.max(other_work) < 50_000, "{grid}: {work}, {other_work}");
        }
    }
}
