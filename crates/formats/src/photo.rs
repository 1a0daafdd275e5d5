//! What was read from a photo or a screenshot, in words and as a drawing.

use ninefold::{Cell, CellSet, Outcome};
pub use ninefold_photo::Reading;

use crate::{
    Board,
    picture::{Highlight, Picture},
    prose::all_of,
};

/// How a record was read from a photo or a screenshot. See [`Record::photo`](crate::Record::photo).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PhotoReport {
    /// The digits, and how sure they are. Its corners are in the picture as a viewer shows it, after
    /// any turn that the file asks for.
    pub reading: Reading,
}

impl PhotoReport {
    /// Names each corrected and each unsure cell with what was read there, if there are any.
    /// It first says if the picture has other grids, or the givens lack exactly one solution.
    pub fn warning(&self) -> Option<String> {
        let to = |cell| format!("{cell} to {}", self.content(cell));
        let corrected = list(self.reading.corrected, to).map(|cells| {
            format!("corrected {cells}, since the puzzle then has exactly one solution")
        });
        let read_as = |cell| format!("{cell} (read as {})", self.content(cell));
        let unsure = list(self.unsure(), read_as).map(|cells| format!("unsure of {cells}"));
        let grids = self.reading.grids;
        let others = (grids > 1).then(|| {
            format!("the picture has {grids} grids, and only one was read (crop it to choose)")
        });
        let solutions = match ninefold::solve(&self.reading.givens) {
            Outcome::Unique(_) => None,
            Outcome::Multiple(_) => Some("several solutions"),
            Outcome::Unsolvable => Some("no solution"),
        };
        let improper = solutions.map(|solutions| {
            format!("as read, the printed digits have {solutions} under the classic rules, so check every cell")
        });
        let parts: Vec<_> = [others, improper, corrected, unsure].into_iter().flatten().collect();
        (!parts.is_empty()).then(|| parts.join("; "))
    }

    /// The grid as read. Corrected cells are [`Highlight::Placed`], and unsure ones
    /// [`Highlight::Notice`].
    pub fn picture(&self) -> Picture {
        Picture::from(&Board::from(self.reading.position()))
            .with_highlight(self.reading.corrected, Highlight::Placed)
            .with_highlight(self.unsure(), Highlight::Notice)
    }

    fn unsure(&self) -> CellSet {
        self.reading.doubtful - self.reading.corrected
    }

    fn content(&self, cell: Cell) -> String {
        match (self.reading.givens.get(cell), self.reading.entries.get(cell)) {
            (Some(digit), _) => format!("a printed {digit}"),
            (_, Some(digit)) => format!("a written {digit}"),
            _ => "a blank".into(),
        }
    }
}

fn list(cells: CellSet, phrase: impl Fn(Cell) -> String) -> Option<String> {
    (!cells.is_empty()).then(|| all_of(cells.iter().map(phrase)))
}
