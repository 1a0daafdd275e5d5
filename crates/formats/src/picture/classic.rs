//! Pictures of the classic 9×9 board, and of the steps that solve it.

use std::collections::BTreeSet;

use ninefold::{
    Candidate, Candidates, Cell, CellSet, ChainNode, Digit, Grid, Link, Reason, Step, StrongLink,
    Within,
};

use super::{Content, Decoration, Highlight, Picture};
use crate::{Board, HintDegree, StepReport};

/// The givens alone.
impl From<&Grid> for Picture {
    fn from(givens: &Grid) -> Self {
        let mut picture = Self::new(&Cell::all().map(Cell::box_index).collect::<Vec<_>>());
        for (cell, digit) in givens.digits() {
            picture.squares[cell.index()].content = Content::Given(digit.get());
        }
        picture
    }
}

/// All that a board holds: givens, a player's entries, and pencil marks.
impl From<&Board> for Picture {
    fn from(board: &Board) -> Self {
        let picture = Self::from(&board.givens());
        match board {
            Board::Position(position) => picture
                .with_entries(&position.entries)
                .with_marks(&position.tidied().marks.unwrap_or(Candidates::EMPTY)),
            Board::Sukaku(candidates) => picture.with_marks(candidates),
        }
    }
}

impl Picture {
    /// Fills in digits, such as those of a solution, wherever there is no given.
    ///
    /// # Panics
    ///
    /// If the picture is not 9×9.
    #[must_use]
    pub fn with_entries(mut self, digits: &Grid) -> Self {
        assert_eq!(self.side, 9, "this is for a 9×9 picture");
        for (cell, digit) in digits.digits() {
            let content = &mut self.squares[cell.index()].content;
            if !matches!(content, Content::Given(_)) {
                *content = Content::Entry(digit.get());
            }
        }
        self
    }

    /// Makes cells stand out.
    ///
    /// # Panics
    ///
    /// If the picture is not 9×9.
    #[must_use]
    pub fn with_highlight(mut self, cells: impl IntoIterator<Item = Cell>, how: Highlight) -> Self {
        assert_eq!(self.side, 9, "this is for a 9×9 picture");
        cells.into_iter().for_each(|cell| self.squares[cell.index()].highlights.push(how));
        self
    }

    /// Shows a step on the board that it starts from. If it takes pencil marks to follow, its own
    /// replace the picture's. Otherwise the digit that it places is written in.
    ///
    /// # Panics
    ///
    /// If the picture is not 9×9.
    #[must_use]
    pub fn with_step(self, step: &Step) -> Self {
        let focus = StepReport::new(step).focus(HintDegree::Step);
        let area = focus.houses.iter().flat_map(|house| house.cells());
        let mut picture = self.with_entries(&step.grid).with_highlight(area, Highlight::Area);
        if focus.needs_marks {
            picture = picture.with_marks(&step.marks);
            picture.highlight_marks(&focus.candidates, Highlight::Pattern);
        }
        match &step.reason {
            // The arrows already lead the eye to a chain's cells.
            Reason::Chain { branches, .. } => picture.draw_chain(branches),
            Reason::Alternating { links, is_ring, .. } => picture.draw_links(links, *is_ring),
            _ => picture = picture.with_highlight(focus.cells, Highlight::Pattern),
        }
        match step.reason {
            Reason::FinnedFish { digit, fins, .. } => {
                picture.highlight_digit(fins, digit, Highlight::True)
            }
            Reason::Colouring { digit, colours, .. } => {
                picture.highlight_digit(colours[0], digit, Highlight::True);
                picture.highlight_digit(colours[1], digit, Highlight::False);
            }
            _ => {}
        }
        picture.highlight_marks(&step.eliminations, Highlight::Removed);
        match step.placement {
            Some(Candidate { cell, digit }) if !focus.needs_marks => {
                picture.squares[cell.index()].content = Content::Entry(digit.get());
                picture.squares[cell.index()].highlights.push(Highlight::Placed);
            }
            placement => picture.highlight_marks(placement.as_slice(), Highlight::Placed),
        }
        picture
    }

    fn with_marks(mut self, candidates: &Candidates) -> Self {
        for (cell, square) in Cell::all().zip(&mut self.squares) {
            if let Content::Marks(marks) = &mut square.content {
                marks.clear();
                marks.extend(candidates[cell].iter().map(|digit| (digit.get(), None)));
            }
        }
        self
    }

    fn highlight_marks(&mut self, candidates: &[Candidate], how: Highlight) {
        for Candidate { cell, digit } in candidates {
            if let Content::Marks(marks) = &mut self.squares[cell.index()].content {
                marks.entry(digit.get()).and_modify(|mark| *mark = Some(how));
            }
        }
    }

    fn highlight_digit(&mut self, cells: CellSet, digit: Digit, how: Highlight) {
        cells.iter().for_each(|cell| self.highlight_marks(&[Candidate { cell, digit }], how));
    }

    /// An arrow along each link and joint, between the nearest cells of its two ends.
    fn draw_links(&mut self, links: &[StrongLink], is_ring: bool) {
        let mut nodes: Vec<ChainNode> =
            links.iter().flat_map(|link| [link.from, link.to]).collect();
        for (index, node) in nodes.iter().enumerate() {
            let claim = if index % 2 == 1 { Highlight::True } else { Highlight::False };
            self.highlight_digit(node.cells, node.digit, claim);
        }
        for link in links {
            if let Within::Cells(cells) = link.within {
                cells
                    .iter()
                    .for_each(|it| self.squares[it.index()].highlights.push(Highlight::Pattern));
            }
        }
        nodes.extend(is_ring.then_some(links[0].from));
        for (index, ends) in nodes.windows(2).enumerate() {
            let pairs =
                ends[0].cells.iter().flat_map(|a| ends[1].cells.iter().map(move |b| (a, b)));
            let distance =
                |(a, b): &(Cell, Cell)| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column());
            self.decorations.extend(pairs.min_by_key(distance).map(|(a, b)| Decoration::Link {
                from: (a.index(), ends[0].digit.get()),
                to: (b.index(), ends[1].digit.get()),
                strong: index % 2 == 0,
            }));
        }
    }

    /// An arrow to each link from those that it follows from. Branches share some, which count once.
    fn draw_chain(&mut self, branches: &[Vec<Link>]) {
        let end = |link: &Link| (link.candidate.cell.index(), link.candidate.digit.get());
        let mut arrows = BTreeSet::new();
        // Backwards, so that a mark shows the first claim that is made of it.
        for branch in branches.iter().rev() {
            for link in branch.iter().rev() {
                let claim = if link.holds { Highlight::True } else { Highlight::False };
                self.highlight_marks(&[link.candidate], claim);
                let sources = link.from.iter().map(|&index| end(&branch[index]));
                arrows.extend(sources.map(|from| (from, end(link), link.holds)));
            }
        }
        arrows.retain(|(from, to, _)| from != to);
        let link = |(from, to, strong)| Decoration::Link { from, to, strong };
        self.decorations.extend(arrows.into_iter().map(link));
    }
}
