//! A picture as a boxed grid: givens plain, filled-in digits red, and highlights that also show
//! without colour.
//!
//! ```text
//!     1  2  3   4  5  6   7  8  9
//!   ┌─────────┬─────────┬─────────┐
//! 1 │[5] 3 [5]│ ·  7  · │(·) ·  · │
//! 2 │ 6  ·  · │ 1  9  5 │ · <4> · │
//! ```
//!
//! Pencil marks are listed in their cells, and the columns widen to fit. Only the borders of regions
//! are drawn, and only rows and columns that have one are set apart.

use std::{
    collections::BTreeMap,
    fmt::{self, Write},
};

use anstyle::Style;
use ninefold_formats::picture::{Content, Highlight, LineKind, Picture, Square};

use super::style::{BAD, FAINT, FILLED, GOOD, NOTICE};

/// Where borders meet. The index adds 1 for an arm that goes up, 2 down, 4 left and 8 right.
const JOINTS: [char; 16] =
    [' ', '╵', '╷', '│', '╴', '┘', '┐', '┤', '╶', '└', '┌', '├', '─', '┴', '┬', '┼'];

/// A picture to display. Every line of it ends with a newline.
pub struct Drawing {
    picture: Picture,
    is_labelled: bool,
}

impl Drawing {
    pub fn new(picture: impl Into<Picture>) -> Self {
        Self { picture: picture.into(), is_labelled: false }
    }

    /// With the rows and columns numbered, for text that names cells.
    pub fn labelled(picture: Picture) -> Self {
        Self { picture, is_labelled: true }
    }
}

impl fmt::Display for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (side, mut borders) = (self.picture.side, self.picture.lines());
        borders.retain(|line| line.kind != LineKind::Cell);
        let is_border = |[x1, y1]: [usize; 2], [x2, y2]: [usize; 2]| {
            let mut ends = borders.iter().map(|line| (line.from, line.to));
            ends.any(|([left, top], [right, foot])| {
                left <= x1 && x2 <= right && top <= y1 && y2 <= foot
            })
        };
        let goes_down = |x, y| is_border([x, y], [x, y + 1]);
        let goes_right = |x, y| is_border([x, y], [x + 1, y]);
        let has_wall: Vec<_> = (0..=side).map(|x| (0..side).any(|y| goes_down(x, y))).collect();

        let cells: Vec<Ink> = self.picture.squares.iter().map(cell).collect();
        let widest = |x| cells.iter().skip(x).step_by(side).map(|ink| ink.width).max();
        let widths: Vec<usize> = (0..side).filter_map(widest).collect();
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
            if (0..side).any(|x| goes_right(x, y)) {
                let joint = |x| {
                    let (up, left) = (y > 0 && goes_down(x, y - 1), x > 0 && goes_right(x - 1, y));
                    let arms = [(up, 1), (goes_down(x, y), 2), (left, 4), (goes_right(x, y), 8)];
                    JOINTS[arms
                        .map(|(is_there, bit)| bit * usize::from(is_there))
                        .iter()
                        .sum::<usize>()]
                };
                let rule = |x| if goes_right(x, y) { "─" } else { " " }.repeat(widths[x]);
                writeln!(f, "{:margin$}{}", "", line(&joint, &rule))?;
            }
            let Some(row) = cells.chunks(side).nth(y) else { break };
            if self.is_labelled {
                write!(f, "{FAINT}{:1$}{FAINT:#} ", y + 1, margin - 1)?;
            }
            let padded = |x: usize| format!("{}{:2$}", row[x].text, "", widths[x] - row[x].width);
            writeln!(f, "{}", line(&|x| if goes_down(x, y) { '│' } else { ' ' }, &padded))?;
        }
        Ok(())
    }
}

fn cell(square: &Square) -> Ink {
    let has_marks = matches!(&square.content, Content::Marks(marks) if !marks.is_empty());
    let brackets = square.highlights.iter().rev().find_map(|highlight| match highlight {
        Highlight::Wrong => Some(('[', ']', BAD)),
        Highlight::Placed => Some(('<', '>', GOOD)),
        Highlight::Notice => Some(('(', ')', NOTICE)),
        // Among pencil marks, their signs show the pattern.
        Highlight::Pattern if !has_marks => Some(('(', ')', NOTICE)),
        _ => None,
    });
    let (open, close, style) = brackets.unwrap_or((' ', ' ', Style::new()));

    let mut ink = Ink::default();
    ink.push(open, style);
    match &square.content {
        Content::Given(digit) => ink.push(digit, Style::new()),
        Content::Entry(digit) => ink.push(digit, FILLED),
        Content::Marks(marks) if has_marks => list(marks, &mut ink),
        Content::Marks(_) => ink.push('·', FAINT),
    }
    ink.push(close, style);
    ink
}

/// Plain marks come first, so that a sign never seems to cover the digits after its own.
fn list(marks: &BTreeMap<u8, Option<Highlight>>, ink: &mut Ink) {
    for (digit, _) in marks.iter().filter(|(_, highlight)| highlight.is_none()) {
        // Without colour, a lone digit would pass for a given.
        ink.push(if marks.len() == 1 { format!("{{{digit}}}") } else { digit.to_string() }, FAINT);
    }
    for (digit, highlight) in marks {
        match highlight {
            None => {}
            Some(Highlight::Removed) => ink.push(format!("-{digit}"), BAD),
            Some(Highlight::Placed) => ink.push(format!("+{digit}"), GOOD),
            Some(_) => ink.push(format!("*{digit}"), NOTICE),
        }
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
            "1 │ 6  ·  14-2 │ ·  ·  ·   │",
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
