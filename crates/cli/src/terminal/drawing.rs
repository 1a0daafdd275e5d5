//! A boxed grid: givens plain, filled-in digits red, and marks that also show without colour.
//!
//! ```text
//!     1  2  3   4  5  6   7  8  9
//!   ┌─────────┬─────────┬─────────┐
//! 1 │[5] 3 [5]│ ·  7  · │(·) ·  · │
//! 2 │ 6  ·  · │ 1  9  5 │ · <4> · │
//! ```
//!
//! With candidates, each blank lists its digits, and the columns widen to fit.

use std::fmt::{self, Write};

use anstyle::Style;
use ninefold::{Candidates, Cell, Digit, DigitSet, Grid};
use ninefold_formats::Board;

use super::style::{BAD, FAINT, FILLED, GOOD, NOTICE};

/// Why a cell or a candidate stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// At fault, or ruled out: a cell `[5]`, a candidate `-5`.
    Wrong,
    /// Worth a look, or part of the reason: a cell `(5)`, a candidate `*5`.
    Notice,
    /// Just placed, or to be placed: a cell `<5>`, a candidate `+5`.
    Placed,
}

impl Mark {
    fn style(self) -> Style {
        match self {
            Self::Wrong => BAD,
            Self::Notice => NOTICE,
            Self::Placed => GOOD,
        }
    }

    fn brackets(self) -> [char; 2] {
        match self {
            Self::Wrong => ['[', ']'],
            Self::Notice => ['(', ')'],
            Self::Placed => ['<', '>'],
        }
    }

    fn sign(self) -> char {
        match self {
            Self::Wrong => '-',
            Self::Notice => '*',
            Self::Placed => '+',
        }
    }
}

/// A grid to display. Every line of it ends with a newline.
#[derive(Clone)]
pub struct Drawing {
    givens: Grid,
    filled: Grid,
    candidates: Option<Candidates>,
    cell_marks: [Option<Mark>; 81],
    candidate_marks: [[Option<Mark>; 9]; 81],
    labelled: bool,
}

impl Drawing {
    /// The givens alone.
    pub fn new(givens: &Grid) -> Self {
        Self {
            givens: *givens,
            filled: Grid::EMPTY,
            candidates: None,
            cell_marks: [None; 81],
            candidate_marks: [[None; 9]; 81],
            labelled: false,
        }
    }

    /// All that a board holds: givens, a player's entries, and pencil marks.
    pub fn of_board(board: &Board) -> Self {
        let drawing = Self::new(&board.givens());
        match *board {
            Board::Position(position) => {
                Self { filled: position.entries, candidates: position.marks, ..drawing }
            }
            Board::Sukaku(candidates) => drawing.candidates(&candidates),
            _ => drawing,
        }
    }

    /// Fills the blanks, in red, from a solution or a player's entries.
    pub fn filled(mut self, digits: &Grid) -> Self {
        self.filled = *digits;
        self
    }

    /// Lists candidates in the cells that are still blank.
    pub fn candidates(mut self, candidates: &Candidates) -> Self {
        self.candidates = Some(*candidates);
        self
    }

    /// Numbers the rows and columns, for text that names cells.
    pub fn labelled(mut self) -> Self {
        self.labelled = true;
        self
    }

    /// Marks cells. A later mark replaces an earlier one.
    pub fn mark(mut self, cells: impl IntoIterator<Item = Cell>, mark: Mark) -> Self {
        cells.into_iter().for_each(|cell| self.cell_marks[cell.index()] = Some(mark));
        self
    }

    /// Marks single candidates, which show only among those given to [`Self::candidates`].
    pub fn mark_candidates(
        mut self,
        candidates: impl IntoIterator<Item = (Cell, Digit)>,
        mark: Mark,
    ) -> Self {
        for (cell, digit) in candidates {
            self.candidate_marks[cell.index()][digit.index()] = Some(mark);
        }
        self
    }

    fn cell(&self, cell: Cell) -> Ink {
        let mark = self.cell_marks[cell.index()];
        let [open, close] = mark.map_or([' '; 2], Mark::brackets);
        let bracket_style = mark.map_or(Style::new(), Mark::style);
        let candidates = self.candidates.map_or(DigitSet::EMPTY, |candidates| candidates[cell]);

        let mut ink = Ink::default();
        ink.push(open, bracket_style);
        match (self.givens.get(cell), self.filled.get(cell)) {
            (Some(given), _) => ink.push(given.into(), Style::new()),
            (None, Some(digit)) => ink.push(digit.into(), FILLED),
            (None, None) if candidates.is_empty() => ink.push('·', FAINT),
            (None, None) => self.list(cell, candidates, &mut ink),
        }
        ink.push(close, bracket_style);
        ink
    }

    /// Plain candidates come first, so that a sign never seems to cover the digits after its own.
    fn list(&self, cell: Cell, candidates: DigitSet, ink: &mut Ink) {
        let mark = |digit: Digit| self.candidate_marks[cell.index()][digit.index()];
        if let Some(lone) = candidates.single().filter(|&digit| mark(digit).is_none()) {
            // Without colour, a bare digit would pass for a given.
            return ['{', lone.into(), '}'].into_iter().for_each(|part| ink.push(part, FAINT));
        }
        for digit in candidates.iter().filter(|&digit| mark(digit).is_none()) {
            ink.push(digit.into(), FAINT);
        }
        for (digit, mark) in candidates.iter().filter_map(|digit| Some((digit, mark(digit)?))) {
            ink.push(mark.sign(), mark.style());
            ink.push(digit.into(), mark.style());
        }
    }

    fn rule(&self, f: &mut fmt::Formatter<'_>, widths: &[usize], joints: [char; 3]) -> fmt::Result {
        let [left, middle, right] = joints;
        let margin = if self.labelled { "  " } else { "" };
        let [a, b, c] = [0, 3, 6].map(|first| widths[first..first + 3].iter().sum::<usize>());
        writeln!(f, "{margin}{left}{0:─<a$}{middle}{0:─<b$}{middle}{0:─<c$}{right}", "")
    }
}

impl fmt::Display for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cells: Vec<Ink> = Cell::all().map(|cell| self.cell(cell)).collect();
        let mut widths = [0; 9];
        for (index, ink) in cells.iter().enumerate() {
            widths[index % 9] = ink.width.max(widths[index % 9]);
        }

        if self.labelled {
            let mut labels = String::new();
            for (column, width) in widths.into_iter().enumerate() {
                let gap = if column % 3 == 0 { " " } else { "" };
                write!(labels, "{gap} {:<1$}", column + 1, width - 1)?;
            }
            writeln!(f, "  {FAINT}{}{FAINT:#}", labels.trim_end())?;
        }
        for (row, inks) in cells.chunks(9).enumerate() {
            match row {
                0 => self.rule(f, &widths, ['┌', '┬', '┐'])?,
                3 | 6 => self.rule(f, &widths, ['├', '┼', '┤'])?,
                _ => {}
            }
            if self.labelled {
                write!(f, "{FAINT}{}{FAINT:#} ", row + 1)?;
            }
            for (column, ink) in inks.iter().enumerate() {
                let wall = if column % 3 == 0 { "│" } else { "" };
                write!(f, "{wall}{}{:2$}", ink.text, "", widths[column] - ink.width)?;
            }
            writeln!(f, "│")?;
        }
        self.rule(f, &widths, ['└', '┴', '┘'])
    }
}

/// Styled text that knows how wide it shows.
#[derive(Default)]
struct Ink {
    text: String,
    width: usize,
}

impl Ink {
    fn push(&mut self, character: char, style: Style) {
        _ = write!(self.text, "{style}{character}{style:#}");
        self.width += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PUZZLE: &str =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

    fn plain(drawing: Drawing) -> Vec<String> {
        let text = anstream::adapter::strip_str(&drawing.to_string()).to_string();
        text.lines().map(String::from).collect()
    }

    #[test]
    fn marks_show_without_colour() {
        let drawing = Drawing::new(&PUZZLE.parse().unwrap())
            .labelled()
            .mark(Cell::at(0, 0), Mark::Wrong)
            .mark(Cell::at(0, 2), Mark::Notice)
            .mark(Cell::at(0, 4), Mark::Placed);
        let top = [
            "    1  2  3   4  5  6   7  8  9",
            "  ┌─────────┬─────────┬─────────┐",
            "1 │[5] 3 (·)│ · <7> · │ ·  ·  · │",
        ];
        assert_eq!(plain(drawing)[..3], top);
    }

    #[test]
    fn candidates_widen_their_columns() {
        let givens = PUZZLE.parse().unwrap();
        let removed = (Cell::at(0, 2).unwrap(), Digit::new(2).unwrap());
        let drawing = Drawing::new(&givens)
            .candidates(&Candidates::allowed_by(&givens))
            .mark_candidates([removed], Mark::Wrong);
        let lines = plain(drawing);
        assert!(lines[1].contains(" 14-2 "), "{}", lines[1]);
        assert!(lines[6].contains("{5}"), "{}", lines[6]);
        assert!(lines.iter().all(|line| line.chars().count() == lines[0].chars().count()));
    }
}
