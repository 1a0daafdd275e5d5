//! A picture as a boxed grid: givens plain, filled-in digits in colour, and highlights that also show
//! without colour.
//!
//! ```text
//!     1  2  3   4  5  6   7  8  9
//!   ┌─────────┬─────────┬─────────┐
//! 1 │[5] 3 [5]│ ·  7  · │(·) ·  · │
//! 2 │ 6  ·  · │ 1  9  5 │ · <4> · │
//! ```
//!
//! Pencil marks are listed in their cells, as in `(67)[4]2`, and the columns widen to fit. Only the borders of regions
//! and cages are drawn, and within plain boxes the cells stand close together. Other rules are listed below.

use std::{
    collections::BTreeMap,
    fmt::{self, Write},
};

use anstyle::Style;
use ninefold_formats::picture::{Content, Highlight, Picture, Square};

use super::{
    borders::{Border, Borders},
    prose,
    style::{BAD, ENTERED, FAINT, FILLED, GOOD, NOTICE},
};

/// What stands before and after a cell or some marks, and its style.
type Brackets = (char, char, Style);

const WRONG: Brackets = ('[', ']', BAD);
const PLACED: Brackets = ('<', '>', GOOD);
const NOTICED: Brackets = ('(', ')', NOTICE);

/// The least width of each column, so that a series of drawings keeps its shape.
#[derive(Clone, Default)]
pub struct Widths(Vec<usize>);

impl Widths {
    /// Widens the columns until this picture fits too.
    pub fn fit(&mut self, picture: &Picture) {
        self.0.resize(picture.side, 0);
        for (index, square) in picture.squares.iter().enumerate() {
            let width = &mut self.0[index % picture.side];
            *width = cell(picture, square, Style::new()).width.max(*width);
        }
    }
}

/// A picture to display. Every line of it ends with a newline.
pub struct Drawing {
    picture: Picture,
    is_labelled: bool,
    entry_style: Style,
    widths: Widths,
}

impl Drawing {
    pub fn new(picture: impl Into<Picture>) -> Self {
        let (picture, widths) = (picture.into(), Widths::default());
        Self { picture, is_labelled: false, entry_style: FILLED, widths }
    }

    /// With the rows and columns numbered, for text that names cells. It is [in play](Self::in_play).
    pub fn labelled(picture: Picture) -> Self {
        Self { is_labelled: true, ..Self::new(picture).in_play() }
    }

    /// With filled-in digits in the colour of a player's entries, and not in the red of a solution.
    pub fn in_play(self) -> Self {
        Self { entry_style: ENTERED, ..self }
    }

    /// The key to a lone pencil mark, if one is drawn.
    pub fn lone_mark_key(&self) -> Option<&'static str> {
        let is_lone = |square: &Square| match &square.content {
            Content::Marks(marks) => marks.values().eq([&None]),
            _ => false,
        };
        self.picture.squares.iter().any(is_lone).then_some("{ } a lone candidate, not yet placed")
    }

    /// With columns at least this wide.
    pub fn with_widths(self, widths: &Widths) -> Self {
        Self { widths: widths.clone(), ..self }
    }
}

impl fmt::Display for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (picture, side) = (&self.picture, self.picture.side);
        let borders = Borders::new(picture);
        let are_boxes = borders.are_boxes();
        let is_wall = |x| !are_boxes || borders.down(x, 0) != Border::None;
        let has_wall: Vec<_> = (0..=side).map(is_wall).collect();

        let cells: Vec<_> =
            picture.squares.iter().map(|it| cell(picture, it, self.entry_style)).collect();
        let mut widths = self.widths.clone();
        widths.fit(picture);
        let Widths(mut widths) = widths;
        for (x, width) in widths.iter_mut().enumerate() {
            *width = (0..side).map(|y| borders.label(x, y).len()).fold(*width, usize::max);
        }
        let margin = if self.is_labelled { side.to_string().len() + 1 } else { 0 };

        // A line of text: what stands at each wall, and what fills each column.
        let line = |wall: &dyn Fn(usize) -> char, column: &dyn Fn(usize) -> String| {
            let mut line = String::new();
            for (x, &has_wall) in has_wall.iter().enumerate() {
                line.extend(has_wall.then(|| wall(x)));
                line.extend((x < side).then(|| column(x)));
            }
            line
        };
        if self.is_labelled {
            let labels = line(&|_| ' ', &|x| format!(" {:<1$}", x + 1, widths[x] - 1));
            writeln!(f, "{:margin$}{FAINT}{}{FAINT:#}", "", labels.trim_end())?;
        }
        for y in 0..=side {
            if !are_boxes || borders.right(0, y) != Border::None {
                let rule = |x: usize| {
                    let (label, level) = (borders.label(x, y), borders.right(x, y).level());
                    let rest = level.to_string().repeat(widths[x] - label.len());
                    label + &rest
                };
                writeln!(f, "{:margin$}{}", "", line(&|x| borders.joint(x, y), &rule))?;
            }
            let Some(row) = cells.chunks(side).nth(y) else { break };
            if self.is_labelled {
                write!(f, "{FAINT}{:1$}{FAINT:#} ", y + 1, margin - 1)?;
            }
            let padded = |x: usize| format!("{}{:2$}", row[x].text, "", widths[x] - row[x].width);
            writeln!(f, "{}", line(&|x| borders.down(x, y).upright(), &padded))?;
        }
        let options =
            textwrap::Options::new(prose::WIDTH).initial_indent("  ").subsequent_indent("    ");
        for rule in &picture.listed_rules {
            writeln!(f, "{}", textwrap::fill(rule, &options))?;
        }
        Ok(())
    }
}

fn cell(picture: &Picture, square: &Square, entry_style: Style) -> Ink {
    let has_marks = matches!(&square.content, Content::Marks(marks) if !marks.is_empty());
    let brackets = square.highlights.iter().rev().find_map(|highlight| match highlight {
        Highlight::Wrong => Some(WRONG),
        Highlight::Placed => Some(PLACED),
        Highlight::Notice => Some(NOTICED),
        // Among pencil marks, their own brackets show the pattern.
        Highlight::Pattern if !has_marks => Some(NOTICED),
        _ => None,
    });
    let (open, close, style) = brackets.unwrap_or((' ', ' ', Style::new()));

    // A mark's opening bracket stands in the margin, so that the digits of a column line up.
    let opens_itself =
        matches!(&square.content, Content::Marks(marks) if marks.values().any(Option::is_some));
    let mut ink = Ink::default();
    if brackets.is_some() || !opens_itself {
        ink.push(open, style);
    }
    // Numbers of one and of two figures line up on the right.
    let room = picture.symbol(picture.side as u8).len();
    let symbol = |&digit: &u8| format!("{:>room$}", picture.symbol(digit));
    match &square.content {
        Content::Given(digit) => ink.push(symbol(digit), Style::new()),
        Content::Entry(digit) if brackets == Some(WRONG) => ink.push(symbol(digit), BAD),
        Content::Entry(digit) => ink.push(symbol(digit), entry_style),
        Content::Marks(marks) if has_marks => list(picture, marks, &mut ink),
        Content::Marks(_) => ink.push(format!("{:>room$}", '·'), FAINT),
    }
    ink.push(close, style);
    ink
}

/// Lists marks. Those that stand out come first, in the brackets that a whole cell would have.
fn list(picture: &Picture, marks: &BTreeMap<u8, Option<Highlight>>, ink: &mut Ink) {
    let brackets = |highlight: &Option<Highlight>| {
        highlight.map(|highlight| match highlight {
            Highlight::Placed => PLACED,
            Highlight::Removed => WRONG,
            _ => NOTICED,
        })
    };
    let comma = if picture.symbol(picture.side as u8).len() > 1 { "," } else { "" };
    let digits = |wanted: Option<Brackets>| -> String {
        let alike = marks.iter().filter(|(_, highlight)| brackets(highlight) == wanted);
        alike.map(|(&digit, _)| picture.symbol(digit)).collect::<Vec<_>>().join(comma)
    };
    for group @ (open, close, style) in [PLACED, NOTICED, WRONG] {
        let digits = digits(Some(group));
        if !digits.is_empty() {
            ink.push(format!("{open}{digits}{close}"), style);
        }
    }
    match digits(None) {
        // Without colour, a lone digit would pass for a given.
        plain if marks.len() == 1 && !plain.is_empty() => ink.push(format!("{{{plain}}}"), FAINT),
        plain => ink.push(plain, FAINT),
    }
}

/// Styled text that knows how wide it shows.
#[derive(Default)]
struct Ink {
    text: String,
    width: usize,
}

impl Ink {
    fn push(&mut self, text: impl ToString, style: Style) {
        let text = text.to_string();
        _ = write!(self.text, "{style}{text}{style:#}");
        self.width += text.chars().count();
    }
}

#[cfg(test)]
mod tests {
    use ninefold::{Cell, Grid};

    use super::*;

    const PUZZLE: &str =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

    fn plain(picture: Picture) -> Vec<String> {
        let text = Drawing::labelled(picture).to_string();
        anstream::adapter::strip_str(&text).to_string().lines().map(String::from).collect()
    }

    /// From a letter for each cell's region.
    fn blank(rows: &str) -> Picture {
        Picture::new(&rows.replace(' ', "").bytes().map(usize::from).collect::<Vec<_>>())
    }

    #[test]
    fn highlights_show_without_colour() {
        let picture = Picture::from(&PUZZLE.parse::<Grid>().unwrap())
            .with_highlight(Cell::at(0, 0), Highlight::Wrong)
            .with_highlight(Cell::at(0, 2), Highlight::Notice)
            .with_highlight(Cell::at(0, 4), Highlight::Placed);
        let top = [
            "    1  2  3   4  5  6   7  8  9",
            "  ┌─────────┬─────────┬─────────┐",
            "1 │[5] 3 (·)│ · <7> · │ ·  ·  · │",
        ];
        assert_eq!(plain(picture)[..3], top);
    }

    #[test]
    fn boxes_may_be_oblong_and_marks_widen_their_columns() {
        let mut picture = blank("aaabbb aaabbb cccddd cccddd eeefff eeefff");
        picture.squares[0].content = Content::Given(6);
        picture.squares[2].content =
            Content::Marks([(1, None), (2, Some(Highlight::Removed)), (4, None)].into());
        picture.squares[35].content = Content::Marks([(5, None)].into());
        let expected = [
            "    1  2  3      4  5  6",
            "  ┌────────────┬───────────┐",
            "1 │ 6  · [2]14 │ ·  ·  ·   │",
            "2 │ ·  ·  ·    │ ·  ·  ·   │",
            "  ├────────────┼───────────┤",
            "3 │ ·  ·  ·    │ ·  ·  ·   │",
            "4 │ ·  ·  ·    │ ·  ·  ·   │",
            "  ├────────────┼───────────┤",
            "5 │ ·  ·  ·    │ ·  ·  ·   │",
            "6 │ ·  ·  ·    │ ·  ·  {5} │",
            "  └────────────┴───────────┘",
        ];
        assert_eq!(plain(picture), expected);
    }

    #[test]
    fn borders_follow_a_jigsaw() {
        let expected = [
            "    1   2   3   4",
            "  ┌───────────┬───┐",
            "1 │ ·   ·   · │ · │",
            "  ├───┐   ┌───┘   │",
            "2 │ · │ · │ ·   · │",
            "  │   └───┼───┐   │",
            "3 │ ·   · │ · │ · │",
            "  │   ┌───┘   └───┤",
            "4 │ · │ ·   ·   · │",
            "  └───┴───────────┘",
        ];
        assert_eq!(plain(blank("aaab cabb ccdb cddd")), expected);
    }
}
