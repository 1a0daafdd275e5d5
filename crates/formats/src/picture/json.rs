//! A picture as JSON, for drawing in other languages.

use serde_json::{Value, json};

use super::{Content, Decoration, Highlight, Line, LineKind, Picture, Square, pencil::Pencil};

impl Picture {
    /// The picture as a JSON object, with every position worked out.
    ///
    /// | Member | Holds |
    /// |---|---|
    /// | `size`, `mark_size` | The cells a side, and the width of a pencil mark |
    /// | `lines` | Each line's `kind`, `from` and `to` |
    /// | `squares` | Each cell's `digit` or null, `given`, `highlights` and `marks`. A mark has a `digit`, a `highlight` or null, and `at`, its middle within the cell |
    /// | `decorations` | Each one's `kind`. A `link` has the points `from` and `to`, and `strong`. |
    ///
    /// A puzzle that is not classic has these too:
    ///
    /// | Member | Holds |
    /// |---|---|
    /// | `symbols` | How each digit is written |
    /// | `under`, `over` | The figures of its rules, for white paper, to draw before and after the lines. Each has the attributes of an SVG `path`, or else a `text`, its middle `at`, its `size` and its `fill` |
    /// | `margins` | The room that the figures need to the left, above, to the right and below |
    /// | `rules` | Sentences: the rule of rows and columns, what each kind of figure means, and the clues that have none |
    pub fn to_json(&self) -> Value {
        self.to_json_keeping_marks(|_| false)
    }

    /// An odd or an even cell has a figure in place of its marks, unless those are a player's own.
    #[cfg_attr(not(feature = "variants"), expect(unused_variables))]
    pub(crate) fn to_json_keeping_marks(&self, are_own: impl Fn(usize) -> bool) -> Value {
        #[cfg(feature = "variants")]
        if let Some((puzzle, alphabet)) = &self.puzzle {
            let mut art = super::art::Art::new(puzzle, *alphabet, &super::Words::default());
            art.shaped.retain(|&cell| !are_own(cell));
            let mut object = self.board(Pencil { side: self.side, is_crowded: art.is_crowded });
            object["symbols"] = json!(self.symbols);
            art.add_to(&mut object);
            return object;
        }
        self.board(Pencil { side: self.side, is_crowded: false })
    }

    fn board(&self, pencil: Pencil) -> Value {
        let line =
            |Line { from, to, kind }| json!({ "kind": line_name(kind), "from": from, "to": to });
        let links = self.decorations.iter().filter_map(|it| self.link(it, pencil));
        json!({
            "size": self.side,
            "mark_size": pencil.size(),
            "lines": self.lines().into_iter().map(line).collect::<Value>(),
            "squares": self.squares.iter().map(|it| square(it, pencil)).collect::<Value>(),
            "decorations": links.collect::<Value>(),
        })
    }

    fn link(&self, decoration: &Decoration, pencil: Pencil) -> Option<Value> {
        let point = |(cell, digit): (usize, u8)| {
            let [x, y] = pencil.at(digit);
            [(cell % self.side) as f64 + x, (cell / self.side) as f64 + y]
        };
        match *decoration {
            Decoration::Link { from, to, strong } => {
                let [from, to] = [from, to].map(point);
                Some(json!({ "kind": "link", "from": from, "to": to, "strong": strong }))
            }
            // It is among the figures.
            #[cfg(feature = "variants")]
            Decoration::Cage { .. } => None,
        }
    }
}

fn square(square: &Square, pencil: Pencil) -> Value {
    let mark = |(&digit, highlight): (&u8, &Option<_>)| {
        let at = pencil.at(digit);
        json!({ "digit": digit, "highlight": highlight.map(highlight_name), "at": at })
    };
    let (digit, marks) = match &square.content {
        Content::Given(digit) | Content::Entry(digit) => (Some(digit), Vec::new()),
        Content::Marks(marks) => (None, marks.iter().map(mark).collect()),
    };
    json!({
        "digit": digit,
        "given": matches!(square.content, Content::Given(_)),
        "highlights": square.highlights.iter().copied().map(highlight_name).collect::<Value>(),
        "marks": marks,
    })
}

fn line_name(kind: LineKind) -> &'static str {
    match kind {
        LineKind::Cell => "cell",
        LineKind::Region => "region",
        LineKind::Frame => "frame",
    }
}

fn highlight_name(highlight: Highlight) -> &'static str {
    match highlight {
        Highlight::Notice => "notice",
        Highlight::Wrong => "wrong",
        Highlight::Area => "area",
        Highlight::Pattern => "pattern",
        Highlight::True => "true",
        Highlight::False => "false",
        Highlight::Removed => "removed",
        Highlight::Placed => "placed",
    }
}
