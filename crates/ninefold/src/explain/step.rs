//! A step as data: what it does, and why it is right.

use derive_more::Display;

use super::{Ladder, Rating, StrongLink, Technique};
use crate::{Candidates, Cell, CellSet, Digit, DigitSet, Grid, House};

/// A digit in a cell. It displays as `r4c7=5`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Debug, Display)]
#[display("{cell}={digit}")]
#[debug("{self}")]
pub struct Candidate {
    /// Where.
    pub cell: Cell,
    /// What.
    pub digit: Digit,
}

/// One deduction. It either places a digit or removes candidates, never both.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Step {
    /// The technique used.
    pub technique: Technique,
    /// How hard this step is. See [`Technique::ratings`].
    pub rating: Rating,
    /// The digit placed. Clearing it from the cell's peers goes without saying.
    pub placement: Option<Candidate>,
    /// The candidates removed, by cell and then digit.
    pub eliminations: Vec<Candidate>,
    /// Why the step is right.
    pub reason: Reason,
    /// The filled cells before the step.
    pub grid: Grid,
    /// Each cell's candidates before the step, as full pencil marks. A filled cell has its own digit.
    pub marks: Candidates,
    /// The ladder that it was found on, whose words it is told in.
    pub ladder: Ladder,
}

/// The cells, houses and links that justify a [`Step`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// The placement fills the last open cell of a house.
    #[non_exhaustive]
    FullHouse {
        /// That house.
        house: House,
    },
    /// The digit placed has no other place in a house.
    #[non_exhaustive]
    HiddenSingle {
        /// That house.
        house: House,
    },
    /// The cell filled has no other candidate.
    NakedSingle,
    /// Pointing or claiming: within `base` a digit lies in `cover`, so it lies nowhere else in `cover`.
    #[non_exhaustive]
    Locked {
        /// The digit.
        digit: Digit,
        /// The house in which it is confined.
        base: House,
        /// The house that loses it.
        cover: House,
        /// Its places in `base`.
        cells: CellSet,
        /// In direct pointing, the box where that leaves the digit one place.
        single_in: Option<House>,
    },
    /// Some cells of a house hold as many digits, so the rest of the house loses those digits.
    #[non_exhaustive]
    NakedSet {
        /// The house.
        house: House,
        /// The cells.
        cells: CellSet,
        /// The digits.
        digits: DigitSet,
    },
    /// Some digits fit in only as many cells of a house, so those cells lose all other digits. In
    /// the direct form that leaves the digit placed one place in the same house.
    #[non_exhaustive]
    HiddenSet {
        /// The house.
        house: House,
        /// The cells.
        cells: CellSet,
        /// The digits.
        digits: DigitSet,
    },
    /// In the `bases` a digit lies within as many `covers`, so it lies nowhere else in those.
    #[non_exhaustive]
    Fish {
        /// The digit.
        digit: Digit,
        /// The lines in which it is confined.
        bases: Vec<House>,
        /// The crossing lines that lose it.
        covers: Vec<House>,
        /// Its places in the bases.
        cells: CellSet,
    },
    /// Whatever the pivot holds, `digit` is in a pincer or, in an XYZ-Wing, the pivot itself.
    #[non_exhaustive]
    Wing {
        /// The cell that sees both pincers.
        pivot: Cell,
        /// Two cells, each with `digit` and another of the pivot's candidates.
        pincers: [Cell; 2],
        /// The digit removed.
        digit: Digit,
    },
    /// If a ring of cells held only two digits, they could be swapped to give a second solution. So
    /// one of the extras is true. On the human ladder, a rectangle's cell may have lost one of the
    /// two digits, or be filled in.
    #[non_exhaustive]
    UniqueLoop {
        /// The cells in order round the ring: four for a rectangle.
        ring: Vec<Cell>,
        /// The two digits.
        digits: DigitSet,
        /// The ring's other candidates.
        extras: Vec<Candidate>,
        /// What follows from that.
        escape: Escape,
    },
    /// Without the extras every open cell would have two candidates, and every digit two places in
    /// a house. Such a grid never has just one solution, so one of the extras is true.
    #[non_exhaustive]
    Bug {
        /// The candidates beyond that pattern.
        extras: Vec<Candidate>,
        /// What follows from that.
        escape: Escape,
    },
    /// Each way to fill `cells` that uses a removed candidate repeats a digit in a house, or takes
    /// every candidate of an excluder.
    #[non_exhaustive]
    AlignedExclusion {
        /// The two or three cells.
        cells: CellSet,
        /// Cells that see all of those. The step needs each of them.
        excluders: CellSet,
    },
    /// Assumptions, followed to their consequences.
    #[non_exhaustive]
    Chain {
        /// How the branches prove the step.
        form: ChainForm,
        /// Each runs from its assumption to its conclusion, with only the links that this needs.
        branches: Vec<Vec<Link>>,
    },
    /// The digit was taken from the solution.
    BruteForce,
    /// A [`Fish`](Self::Fish) but for its fins. Either it holds or a fin is true, so the covers lose
    /// the digit in the cells that see every fin.
    #[non_exhaustive]
    FinnedFish {
        /// The digit.
        digit: Digit,
        /// The lines in which it is confined.
        bases: Vec<House>,
        /// The crossing lines.
        covers: Vec<House>,
        /// Its places in the bases.
        cells: CellSet,
        /// Those of them outside the covers, all in one box.
        fins: CellSet,
    },
    /// The cells of one colour all hold a digit, and those of the other do not. A colour with two
    /// cells in a house is false, and so is a cell that sees both colours.
    #[non_exhaustive]
    Colouring {
        /// The digit.
        digit: Digit,
        /// The cells of each colour.
        colours: [CellSet; 2],
        /// Houses where the digit has just a place of each colour. Each after the first shares a
        /// place with an earlier one.
        houses: Vec<House>,
    },
    /// Two digits alternate along some cells, so a cell that sees an odd and an even one loses both.
    #[non_exhaustive]
    RemotePair {
        /// The cells, each of which sees the next.
        cells: Vec<Cell>,
        /// Their only candidates.
        digits: DigitSet,
    },
    /// Some cells of a line and a box have as many digits, and can use none twice, so they use all.
    #[non_exhaustive]
    SueDeCoq {
        /// The cells that are in both houses.
        crossing: CellSet,
        /// The line and the box.
        houses: [House; 2],
        /// The further cells of each house.
        wings: [CellSet; 2],
        /// The digits that the crossing and each wing use up, which the rest of its house loses.
        digits: [DigitSet; 2],
    },
    /// Strong links, each of whose ends rules out the start of the next. So the first statement or
    /// the last is true, and whatever both rule out is false.
    #[non_exhaustive]
    Alternating {
        /// The links, in order.
        links: Vec<StrongLink>,
        /// Whether the last also rules out the first. Then the same goes for every joint, and each
        /// almost locked set holds all the digits that are not ends of its link.
        is_ring: bool,
    },
}

/// What follows from knowing that one of the extras of a unique loop or a BUG is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Escape {
    /// Type 1: the extras are in one cell, which loses its other candidates.
    OneCell,
    /// Types 2 and 5: the extras are one digit, which the cells that see them all lose.
    OneDigit,
    /// Type 3: the extras act as one cell, and make a naked set with some others.
    #[non_exhaustive]
    NakedSet {
        /// The house of the set.
        house: House,
        /// The other cells.
        cells: CellSet,
        /// The digits of the set, one more than `cells`.
        digits: DigitSet,
    },
    /// Type 3: the two cells with extras act as one place, and make a hidden set with some others.
    #[non_exhaustive]
    HiddenSet {
        /// The house of the set.
        house: House,
        /// The other cells.
        cells: CellSet,
        /// The digits of the set, one more than `cells`. They include the ring's two.
        digits: DigitSet,
    },
    /// Type 4: one of the two cells with extras must hold `digit`, so the other holds an extra.
    #[non_exhaustive]
    LockedDigit {
        /// The house where the digit has only those two places.
        house: House,
        /// The digit.
        digit: Digit,
    },
    /// Type 6: the two cells with extras are opposite. If either held `digit` then both would.
    #[non_exhaustive]
    Diagonal {
        /// Two parallel lines, where the digit has no place outside the rectangle.
        lines: [House; 2],
        /// The digit, which both cells lose.
        digit: Digit,
    },
    /// A hidden rectangle: if `corner` held the other digit, its two neighbours would hold `digit`.
    #[non_exhaustive]
    Hidden {
        /// A corner that is opposite one with no extras.
        corner: Cell,
        /// The digit that has no place outside the rectangle in that corner's row and column.
        digit: Digit,
    },
}

/// How the branches of a [`Reason::Chain`] prove its step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ChainForm {
    /// One branch, whose last link repeats its first. Either every link holds or every link is
    /// reversed, so a cell outside that sees a true and a false link of one digit loses that digit.
    Cycle,
    /// One branch, from an assumption to its opposite. So the assumption is wrong.
    Reversal,
    /// Two branches from one assumption, the first ending with a candidate true and the second with
    /// it false. So the assumption is wrong.
    Contradiction,
    /// Two branches to one conclusion, from a candidate true and from it false.
    EitherWay,
    /// A branch from each candidate of this cell, all to one conclusion.
    Cell(Cell),
    /// A branch from each place of this digit in this house, all to one conclusion.
    House(House, Digit),
}

/// One statement in a branch of a chain: that a candidate is true, or that it is false.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Link {
    /// The candidate.
    pub candidate: Candidate,
    /// Whether it is true.
    pub holds: bool,
    /// The rule by which it follows.
    pub cause: LinkCause,
    /// The earlier links that it follows from, as ascending indexes into the branch.
    pub from: Vec<usize>,
}

/// The rule by which a [`Link`] follows from earlier ones.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LinkCause {
    /// It is the branch's assumption.
    Assumed,
    /// If true, it is the last candidate of its cell. If false, the cell holds another digit.
    Cell,
    /// If true, it is the digit's last place in this house. If false, the digit is elsewhere in it.
    House(House),
    /// It is false by this step, which the earlier links make possible.
    Step(Box<Step>),
}
