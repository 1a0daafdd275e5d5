//! Where figures and sentences are gathered.

use ninefold::variant::{Coord, Shape};

use crate::{
    picture::{
        Words,
        figure::{Figure, Grey, Paint, Path, Point},
    },
    variant::Alphabet,
};

/// What shows a puzzle's rules. Lengths are in cells.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Art {
    /// What lies under the lines of the grid.
    pub under: Vec<Figure>,
    /// What lies over them. Digits go on top of both.
    pub over: Vec<Figure>,
    /// The room for clues to the left, above, to the right and below.
    pub margins: [f32; 4],
    /// The cells whose candidates a figure shows, so that they need no pencil marks.
    pub shaped: Vec<usize>,
    /// Whether cells have writing in their corners, which digits must keep clear of.
    pub is_crowded: bool,
    /// The rule of rows and columns, and then a sentence for each other kind.
    pub rules: Vec<String>,
    /// The clues that are not drawn.
    pub notes: Vec<String>,
}

/// From the bottom up. The grid's lines come just before `Over`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Layer {
    Shade,
    Cell,
    Broad,
    Hollow,
    Thin,
    Over,
    Top,
}

/// Named values for a word's places.
pub(super) type Values<'a> = &'a [(&'a str, &'a str)];

pub(super) struct Canvas<'a> {
    pub shape: &'a Shape,
    pub alphabet: Alphabet,
    pub words: &'a Words,
    pub art: Art,
    figures: Vec<(Layer, Figure)>,
}

impl<'a> Canvas<'a> {
    pub fn new(shape: &'a Shape, alphabet: Alphabet, words: &'a Words) -> Self {
        Self { shape, alphabet, words, art: Art::default(), figures: Vec::new() }
    }

    pub fn finish(mut self) -> Art {
        if !self.art.notes.is_empty() {
            self.note("cell-key", &[]);
        }
        self.figures.sort_by_key(|it| it.0);
        for (layer, figure) in self.figures {
            if layer < Layer::Over { &mut self.art.under } else { &mut self.art.over }.push(figure);
        }
        self.art
    }

    pub fn draw(&mut self, layer: Layer, path: Path, paint: Paint) {
        self.figures.push((layer, Figure::Shape(path, paint)));
    }

    pub fn label(&mut self, text: impl ToString, at: Point, size: f32, grey: Grey) {
        self.figures.push((Layer::Top, Figure::Label { text: text.to_string(), at, size, grey }));
    }

    /// States a rule, unless it has been stated.
    pub fn state(&mut self, word: &str, values: Values) {
        let sentence = capitalised(&self.words.fill(word, values));
        if !self.art.rules.contains(&sentence) {
            self.art.rules.push(sentence);
        }
    }

    /// States what a kind of mark means.
    pub fn explain(&mut self, mark: &str, values: Values) {
        self.explain_as(mark, mark, values);
    }

    /// The same, calling the mark by another's name.
    pub fn explain_as(&mut self, name: &str, mark: &str, values: Values) {
        let name = self.words.fill(name, &[]);
        let rule = self.words.fill(&format!("{mark}-rule"), values);
        self.state("meaning", &[("name", &name), ("rule", &rule)]);
    }

    /// Gives a clue in words.
    pub fn note(&mut self, word: &str, values: Values) {
        self.art.notes.push(self.words.fill(word, values));
    }

    /// Says where a mark is, with any number that it bears.
    pub fn list(&mut self, mark: &str, number: Option<String>, cells: &str) {
        let mut name = capitalised(&self.words.fill(mark, &[]));
        name.extend(number.map(|it| format!(" ({it})")));
        self.note("listed", &[("name", &name), ("cells", cells)]);
    }

    pub fn names(&self, cells: &[Coord], between: &str) -> String {
        let name = |cell: &Coord| {
            let [row, column] = [cell.row, cell.column].map(|it| (it + 1).to_string());
            self.words.fill("cell", &[("row", &row), ("column", &column)])
        };
        cells.iter().map(name).collect::<Vec<_>>().join(between)
    }

    pub fn pair(&self, pair: [Coord; 2]) -> String {
        format!("({})", self.names(&pair, "\u{a0}"))
    }

    pub fn symbols(&self, digits: impl IntoIterator<Item = u8>) -> Vec<String> {
        digits.into_iter().map(|digit| self.alphabet.symbol(digit)).collect()
    }

    /// The symbols of the least digit and the largest.
    pub fn ends(&self) -> [String; 2] {
        [1, self.shape.side() as u8].map(|digit| self.alphabet.symbol(digit))
    }
}

pub(super) fn middle(cell: Coord) -> Point {
    [cell.column as f32 + 0.5, cell.row as f32 + 0.5]
}

pub fn capitalised(text: &str) -> String {
    let mut rest = text.chars();
    rest.next().into_iter().flat_map(char::to_uppercase).chain(rest).collect()
}
