//! A picture as JSON, for drawing in other languages.

use serde_json::{Value, json};

use super::{Content, Decoration, Line, Picture, Square};

/// The share of a cell's width that its pencil marks take.
const MARKS_WIDTH: f64 = 0.9;

impl Picture {
    /// The picture as a JSON object, with every position worked out.
    ///
    /// | Member | Holds |
    /// |---|---|
    /// | `side`, `mark_size` | The width of the board, and of a pencil mark |
    /// | `lines` | Each line's `kind`, `from` and `to` |
    /// | `squares` | Each cell's `digit` or null, `given`, `highlights` and `marks`. A mark has a `digit`, a `highlight` or null, and `at`, its middle within the cell |
    /// | `decorations` | Each one's `kind`. A `link` has the points `from` and `to`, and `strong`. A `cage` has its `sum`, the corner `at` which that stands, and an `outline` of pairs of points |
    /// | `symbols`, `rules` | If the puzzle is not classic: how each digit is written, and the rules that are not drawn |
    pub fn to_json(&self) -> Value {
        let line = |Line { from, to, kind }| json!({ "kind": name(kind), "from": from, "to": to });
        let mut object = json!({
            "side": self.side,
            "mark_size": MARKS_WIDTH / self.marks_across() as f64,
            "lines": self.lines().into_iter().map(line).collect::<Value>(),
            "squares": self.squares.iter().map(|it| self.square(it)).collect::<Value>(),
            "decorations": self.decorations.iter().map(|it| self.decoration(it)).collect::<Value>(),
        });
        if !self.symbols.is_empty() {
            object["symbols"] = json!(self.symbols);
            object["rules"] = json!(self.rules);
        }
        object
    }

    fn square(&self, square: &Square) -> Value {
        let mark = |(&digit, highlight): (&u8, &Option<_>)| {
            let at = self.mark_at(digit);
            json!({ "digit": digit, "highlight": highlight.map(name), "at": at })
        };
        let (digit, marks) = match &square.content {
            Content::Given(digit) | Content::Entry(digit) => (Some(digit), Vec::new()),
            Content::Marks(marks) => (None, marks.iter().map(mark).collect()),
        };
        json!({
            "digit": digit,
            "given": matches!(square.content, Content::Given(_)),
            "highlights": square.highlights.iter().map(name).collect::<Value>(),
            "marks": marks,
        })
    }

    fn decoration(&self, decoration: &Decoration) -> Value {
        match *decoration {
            Decoration::Link { from, to, strong } => {
                let [from, to] = [from, to].map(|(cell, it)| self.point(cell, self.mark_at(it)));
                json!({ "kind": "link", "from": from, "to": to, "strong": strong })
            }
            #[cfg(feature = "variants")]
            Decoration::Cage { ref cells, sum } => self.cage_to_json(cells, sum),
        }
    }

    /// A point that is measured from a cell's corner, from the board's.
    pub(super) fn point(&self, cell: usize, [x, y]: [f64; 2]) -> [f64; 2] {
        [(cell % self.side) as f64 + x, (cell / self.side) as f64 + y]
    }

    /// Each digit's mark has its own place, in rows that make a block as near square as can be.
    fn mark_at(&self, digit: u8) -> [f64; 2] {
        let (index, across) = (usize::from(digit - 1), self.marks_across());
        [(index % across, across), (index / across, self.side.div_ceil(across))]
            .map(|(at, of)| 0.5 + (at as f64 + 0.5 - of as f64 / 2.0) * MARKS_WIDTH / across as f64)
    }

    fn marks_across(&self) -> usize {
        (self.side as f64).sqrt().ceil() as usize
    }
}

/// A variant's name in lower case.
fn name(variant: impl std::fmt::Debug) -> String {
    format!("{variant:?}").to_lowercase()
}
