//! Steps for people: a heading, the grid with the cells involved marked, then sentences.

use std::io::{self, Write};

use ninefold::{Candidate, Cell, Digit, Grid, Step};
use ninefold_formats::{HintDegree, StepReport};

use super::{
    Drawing, Mark, prose,
    style::{BOLD, FAINT},
};

/// Writes steps one after another, and explains each kind of mark the first time that it shows.
pub struct StepWriter<'a> {
    out: &'a mut Vec<u8>,
    givens: Grid,
    is_brief: bool,
    keys_shown: Vec<&'static str>,
}

const NAMES: &str = "r4c7 is row 4, column 7. Boxes are numbered in reading order.";
const CELL_KEY: &str = "< > place this   ( ) the reason";
const RUN_KEY: &str = "< > place this";
const CANDIDATE_KEY: &str =
    "Empty cells list candidates:   + place this   - remove this   * the reason";

impl<'a> StepWriter<'a> {
    /// A brief writer leaves out the grids and the details, such as the moves of a chain.
    pub fn new(out: &'a mut Vec<u8>, givens: Grid, is_brief: bool) -> Self {
        Self { out, givens, is_brief, keys_shown: Vec::new() }
    }

    /// One step, or a run of singles on one grid.
    pub fn write(&mut self, title: &str, steps: &[Step], sentences: &[String]) -> io::Result<()> {
        writeln!(self.out, "{BOLD}{title}{BOLD:#}")?;
        if !self.is_brief {
            let (drawing, key) = self.draw(steps);
            write!(self.out, "{drawing}")?;
            for key in [key, NAMES] {
                if !self.keys_shown.contains(&key) {
                    self.keys_shown.push(key);
                    write_key(self.out, key)?;
                }
            }
        }
        let is_shown = |it: &&String| !self.is_brief || steps.len() > 1 || !it.starts_with(' ');
        sentences.iter().filter(is_shown).try_for_each(|it| prose::write(self.out, it))
    }

    /// An empty line.
    pub fn gap(&mut self) -> io::Result<()> {
        writeln!(self.out)
    }

    fn draw(&self, steps: &[Step]) -> (Drawing, &'static str) {
        let drawing = Drawing::new(&self.givens).labelled();
        let placements = || steps.iter().filter_map(|step| step.placement);
        let with_placements = |drawing: Drawing| {
            let mut grid = steps[0].grid;
            placements().for_each(|placed| grid.set(placed.cell, placed.digit));
            drawing.filled(&grid).mark(placements().map(|placed| placed.cell), Mark::Placed)
        };
        let [step] = steps else { return (with_placements(drawing), RUN_KEY) };

        let focus = StepReport::new(step).focus(HintDegree::Step);
        if !focus.needs_marks {
            return (with_placements(drawing.mark(focus.cells, Mark::Notice)), CELL_KEY);
        }
        let drawing = drawing
            .filled(&step.grid)
            .candidates(&step.marks)
            .mark(focus.cells & step.grid.filled(), Mark::Notice)
            .mark_candidates(pairs(&focus.candidates), Mark::Notice)
            .mark_candidates(pairs(&step.eliminations), Mark::Wrong)
            .mark_candidates(pairs(step.placement.as_slice()), Mark::Placed);
        (drawing, CANDIDATE_KEY)
    }
}

/// A grid with some cells picked out, and the key to it.
pub fn write_pointer(
    out: &mut Vec<u8>,
    drawing: Drawing,
    cells: impl IntoIterator<Item = Cell>,
    mark: Mark,
) -> io::Result<()> {
    write!(out, "{}", drawing.labelled().mark(cells, mark))?;
    write_key(out, if matches!(mark, Mark::Wrong) { "[ ] wrong" } else { "( ) look here" })?;
    write_key(out, NAMES)
}

fn write_key(out: &mut Vec<u8>, key: &str) -> io::Result<()> {
    writeln!(out, "  {FAINT}{key}{FAINT:#}")
}

fn pairs(candidates: &[Candidate]) -> impl Iterator<Item = (Cell, Digit)> {
    candidates.iter().map(|candidate| (candidate.cell, candidate.digit))
}
