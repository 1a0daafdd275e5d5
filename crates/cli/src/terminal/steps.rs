//! Steps for people: a heading, the grid with the cells involved marked, then sentences.

use std::io::{self, Write};

use ninefold::{Cell, Grid, Position, Step};
use ninefold_formats::{
    Board, HintDegree, Sentence, StepReport,
    picture::{Highlight, Picture},
};

use super::{
    Drawing, Widths, prose,
    style::{BOLD, FAINT},
};

/// Writes steps one after another, and explains each kind of mark the first time that it shows.
pub struct StepWriter<'a> {
    out: &'a mut Vec<u8>,
    givens: Grid,
    is_brief: bool,
    keys_shown: Vec<&'static str>,
    widths: Widths,
}

const NAMES: &str = "r4c7 is row 4, column 7. Boxes are numbered in reading order.";
const CELL_KEY: &str = "< > place this   ( ) the reason";
const RUN_KEY: &str = "< > place this";
const CANDIDATE_KEY: &str =
    "Empty cells list candidates:   < > place this   [ ] remove   ( ) the reason";

impl<'a> StepWriter<'a> {
    /// A brief writer leaves out the grids and the details, such as the moves of a chain.
    pub fn new(out: &'a mut Vec<u8>, givens: Grid, is_brief: bool) -> Self {
        Self { out, givens, is_brief, keys_shown: Vec::new(), widths: Widths::default() }
    }

    /// Makes each column as wide as any of these steps needs, so that it stays in its place.
    pub fn fitting(mut self, steps: &[Step]) -> Self {
        for step in steps.chunks(1) {
            let (picture, _) = self.draw(step);
            self.widths.fit(&picture);
        }
        self
    }

    /// One step, or a run of singles on one grid.
    pub fn write(&mut self, title: &str, steps: &[Step], outline: &[Sentence]) -> io::Result<()> {
        writeln!(self.out, "{BOLD}{title}{BOLD:#}")?;
        if !self.is_brief {
            let (picture, key) = self.draw(steps);
            let drawing = Drawing::labelled(picture).with_widths(&self.widths);
            write!(self.out, "{drawing}")?;
            for key in [Some(key), drawing.lone_mark_key(), Some(NAMES)].into_iter().flatten() {
                if !self.keys_shown.contains(&key) {
                    self.keys_shown.push(key);
                    write_key(self.out, key)?;
                }
            }
        }
        let is_shown = |it: &&Sentence| !self.is_brief || steps.len() > 1 || it.depth == 0;
        for sentence in outline.iter().filter(is_shown) {
            prose::write(self.out, &sentence.to_string())?;
        }
        // It is never wrapped, so that it can be copied.
        match StepReport::new(&steps[0]).notation() {
            Some(chain) => write_key(self.out, &format!("Eureka: {chain}")),
            None => Ok(()),
        }
    }

    /// An empty line.
    pub fn gap(&mut self) -> io::Result<()> {
        writeln!(self.out)
    }

    /// The picture, and the key to it.
    fn draw(&self, steps: &[Step]) -> (Picture, &'static str) {
        let picture = Picture::from(&self.givens);
        if let [step] = steps {
            let needs_marks = StepReport::new(step).focus(HintDegree::Step).needs_marks;
            return (picture.with_step(step), if needs_marks { CANDIDATE_KEY } else { CELL_KEY });
        }
        let (mut grid, placements) = (steps[0].grid, steps.iter().filter_map(|it| it.placement));
        placements.clone().for_each(|placed| grid.set(placed.cell, placed.digit));
        let cells = placements.map(|placed| placed.cell);
        (picture.with_entries(&grid).with_highlight(cells, Highlight::Placed), RUN_KEY)
    }
}

/// All that a player sees: the puzzle, with what they have written on it.
pub fn players_picture(board: Board, position: Position) -> Picture {
    match board {
        Board::Sukaku(_) => Picture::from(&board).with_entries(&position.entries),
        _ => Picture::from(&Board::from(position)),
    }
}

/// A grid with some cells picked out, and the key to it.
pub fn write_pointer(
    out: &mut Vec<u8>,
    picture: Picture,
    cells: impl IntoIterator<Item = Cell>,
    how: Highlight,
) -> io::Result<()> {
    write_with_marks(out, picture.with_highlight(cells, how))?;
    write_key(out, if how == Highlight::Wrong { "[ ] wrong" } else { "( ) look here" })?;
    write_key(out, NAMES)
}

/// A grid that may have pencil marks, and the key to a lone one.
pub fn write_with_marks(out: &mut Vec<u8>, picture: Picture) -> io::Result<()> {
    let drawing = Drawing::labelled(picture);
    write!(out, "{drawing}")?;
    drawing.lone_mark_key().map_or(Ok(()), |key| write_key(out, key))
}

fn write_key(out: &mut Vec<u8>, key: &str) -> io::Result<()> {
    writeln!(out, "  {FAINT}{key}{FAINT:#}")
}
