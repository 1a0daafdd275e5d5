//! The names of the techniques, and what each can score. Which are tried is up to a `ladder`.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use super::Rating;

macro_rules! techniques {
    ($($(#[$doc:meta])* $variant:ident $name:literal $title:literal $least:literal..=$most:literal,)*) => {
        /// A way to make progress. Those [on the rating scale](Self::is_on_scale) come first, and
        /// compare in the order in which it tries them.
        ///
        /// It parses from and displays as its [`name`](Self::name).
        ///
        /// ```
        /// let technique: ninefold::Technique = "x-wing".parse()?;
        /// assert_eq!(technique.title(), "X-Wing");
        /// assert_eq!(technique.ratings().start().to_string(), "3.2");
        /// # Ok::<(), ninefold::ParseTechniqueError>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Display)]
        #[display("{}", self.name())]
        #[non_exhaustive]
        pub enum Technique {
            $($(#[$doc])* $variant,)*
        }

        const TABLE: &[(Technique, &str, &str, u8, u8)] =
            &[$((Technique::$variant, $name, $title, $least, $most),)*];
    };
}

// The order is promised, so a new technique goes at the end.
techniques! {
    /// The last open cell of a house takes the missing digit.
    FullHouse "full-house" "Full house" 10..=10,
    /// A digit has one place in a box (1.2) or a line (1.5).
    HiddenSingle "hidden-single" "Hidden single" 12..=15,
    /// Pointing that leaves a hidden single in another box.
    DirectPointing "direct-pointing" "Direct pointing" 17..=17,
    /// A hidden pair that leaves a hidden single in its house.
    DirectHiddenPair "direct-hidden-pair" "Direct hidden pair" 20..=20,
    /// A cell has one candidate.
    NakedSingle "naked-single" "Naked single" 23..=23,
    /// A hidden triple that leaves a hidden single in its house.
    DirectHiddenTriple "direct-hidden-triple" "Direct hidden triple" 25..=25,
    /// In a box, a digit is confined to one line.
    Pointing "pointing" "Pointing" 26..=26,
    /// In a line, a digit is confined to one box.
    Claiming "claiming" "Claiming" 28..=28,
    /// Two cells of a house hold only two digits.
    NakedPair "naked-pair" "Naked pair" 30..=30,
    /// In two lines, a digit is confined to two crossing lines.
    XWing "x-wing" "X-Wing" 32..=32,
    /// Two digits fit in only two cells of a house.
    HiddenPair "hidden-pair" "Hidden pair" 34..=34,
    /// Three cells of a house hold only three digits.
    NakedTriple "naked-triple" "Naked triple" 36..=36,
    /// In three lines, a digit is confined to three crossing lines.
    Swordfish "swordfish" "Swordfish" 38..=38,
    /// Three digits fit in only three cells of a house.
    HiddenTriple "hidden-triple" "Hidden triple" 40..=40,
    /// Either digit of a cell forces the same digit into one of two others.
    XyWing "xy-wing" "XY-Wing" 42..=42,
    /// An XY-Wing whose pivot may also hold that digit.
    XyzWing "xyz-wing" "XYZ-Wing" 44..=44,
    /// Four cells must not be left with two digits that could be swapped.
    UniqueRectangle "unique-rectangle" "Unique rectangle" 45..=48,
    /// The same for a ring of six or more cells.
    UniqueLoop "unique-loop" "Unique loop" 46..=53,
    /// Four cells of a house hold only four digits.
    NakedQuad "naked-quad" "Naked quad" 50..=50,
    /// In four lines, a digit is confined to four crossing lines.
    Jellyfish "jellyfish" "Jellyfish" 52..=52,
    /// Four digits fit in only four cells of a house.
    HiddenQuad "hidden-quad" "Hidden quad" 54..=54,
    /// The grid must not be left with two candidates in every cell and two places for every digit.
    Bug "bug" "Bivalue universal grave" 56..=62,
    /// Some ways to fill two cells would empty a cell that sees both.
    AlignedPairExclusion "aligned-pair-exclusion" "Aligned pair exclusion" 62..=62,
    /// A closed chain on one digit.
    XCycle "x-cycle" "X-Cycle" 65..=70,
    /// A closed chain through cells with two candidates.
    YCycle "y-cycle" "Y-Cycle" 65..=73,
    /// A chain on one digit from an assumption to its opposite.
    XChain "x-chain" "X-Chain" 66..=71,
    /// A closed chain with links of any kind.
    Cycle "cycle" "Cycle" 70..=78,
    /// A chain with links of any kind from an assumption to its opposite.
    ForcingChain "forcing-chain" "Forcing chain" 70..=78,
    /// Some ways to fill three cells would empty a cell that sees them all.
    AlignedTripleExclusion "aligned-triple-exclusion" "Aligned triple exclusion" 75..=75,
    /// An assumption leaves no way to place the rest of that digit.
    Nishio "nishio" "Nishio" 75..=85,
    /// Every candidate of a cell leads to the same conclusion.
    CellForcingChains "cell-forcing-chains" "Cell forcing chains" 80..=92,
    /// Every place of a digit in a house leads to the same conclusion.
    HouseForcingChains "house-forcing-chains" "House forcing chains" 80..=92,
    /// Forcing chains whose links build on the eliminations made along the way.
    DynamicChains "dynamic-chains" "Dynamic forcing chains" 85..=100,
    /// Dynamic chains that also use locked candidates, pairs and X-Wings.
    DynamicChainsPlus "dynamic-chains-plus" "Dynamic forcing chains plus" 90..=105,
    /// Dynamic chains that use other chains.
    NestedChains "nested-chains" "Nested forcing chains" 95..=135,
    /// Nothing on the scale applies, so a digit is taken from the solution.
    BruteForce "brute-force" "Brute force" 200..=200,
    /// A digit has two places in each of two parallel lines, and one place of each shares a line.
    Skyscraper "skyscraper" "Skyscraper" 66..=66,
    /// A digit has two places in a row and two in a column, and one place of each shares a box.
    TwoStringKite "two-string-kite" "Two-String Kite" 66..=66,
    /// A digit has two places in each of any two houses, and one place of each sees the other.
    TurbotFish "turbot-fish" "Turbot fish" 66..=66,
    /// In a box a digit lies on a cross, one arm of which meets a line where it has two places.
    EmptyRectangle "empty-rectangle" "Empty rectangle" 66..=66,
    /// An X-Wing but for some places in one box. It may be sashimi, and lack a corner.
    FinnedXWing "finned-x-wing" "Finned X-Wing" 66..=66,
    /// The same for a Swordfish.
    FinnedSwordfish "finned-swordfish" "Finned Swordfish" 75..=75,
    /// The same for a Jellyfish.
    FinnedJellyfish "finned-jellyfish" "Finned Jellyfish" 76..=76,
    /// Two colours alternate along the houses where a digit has two places, and just one is true.
    SimpleColouring "simple-colouring" "Simple colouring" 66..=66,
    /// Two digits alternate along a chain of cells that hold only those.
    RemotePair "remote-pair" "Remote pair" 66..=66,
    /// Two cells with the same two candidates cannot both hold one of them.
    WWing "w-wing" "W-Wing" 71..=71,
    /// A chain of cells with two candidates has the same digit at one end or the other.
    XyChain "xy-chain" "XY-Chain" 71..=71,
    /// A unique rectangle in which a digit has no way out of one corner's row and column.
    HiddenRectangle "hidden-rectangle" "Hidden rectangle" 71..=71,
    /// A unique rectangle in which the player has filled some corners.
    AvoidableRectangle "avoidable-rectangle" "Avoidable rectangle" 71..=71,
    /// Cells of a line and a box that cross use up as many digits.
    SueDeCoq "sue-de-coq" "Sue de Coq" 75..=75,
    /// Two almost locked sets cannot share one digit, so one of them holds another.
    AlsXz "als-xz" "ALS-XZ" 75..=75,
    /// An XY-Wing of three almost locked sets.
    AlsXyWing "als-xy-wing" "ALS-XY-Wing" 80..=80,
    /// A chain or ring of any strong links, between candidates, groups or almost locked sets.
    Aic "aic" "Alternating inference chain" 72..=72,
}

/// Some text is not the name of a [`Technique`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a technique: {}", TechniqueSet::ALL.iter().map(Technique::name).collect::<Vec<_>>().join(", "))]
#[non_exhaustive]
pub struct ParseTechniqueError;

impl Technique {
    /// Every technique of the rating scale, in ascending order. [`TechniqueSet::ALL`] also has the
    /// patterns that only the human ladder uses.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        TABLE[..=Self::BruteForce as usize].iter().map(|row| row.0)
    }

    /// The name that users type and programs read, such as `hidden-pair`. It never changes.
    pub const fn name(self) -> &'static str {
        TABLE[self as usize].1
    }

    /// What a sentence or a heading calls it, such as `Hidden pair`.
    pub const fn title(self) -> &'static str {
        TABLE[self as usize].2
    }

    /// The ratings that a step of this technique can have. A chain scores more the longer it is, so
    /// its range ends above the highest score known. A pattern that the scale lacks has one nominal
    /// rating, near that of the chain which the scale would use for it.
    pub const fn ratings(self) -> RangeInclusive<Rating> {
        self.base()..=Rating::from_tenths(TABLE[self as usize].4)
    }

    pub(super) const fn base(self) -> Rating {
        Rating::from_tenths(TABLE[self as usize].3)
    }
}

impl FromStr for Technique {
    type Err = ParseTechniqueError;

    /// Takes the name or the title. Case, spaces and punctuation are ignored.
    fn from_str(text: &str) -> Result<Self, ParseTechniqueError> {
        fn letters(text: &str) -> impl Iterator<Item = char> {
            text.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase())
        }
        let spells = |name: &str| letters(name).eq(letters(text));
        TechniqueSet::ALL
            .iter()
            .find(|it| spells(it.name()) || spells(it.title()))
            .ok_or(ParseTechniqueError)
    }
}

/// A set of techniques, such as those that a puzzle's path uses.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct TechniqueSet(u64);

const _: () = assert!(TABLE.len() <= 64, "a `TechniqueSet` needs a bit for each technique");

impl TechniqueSet {
    /// The set with no members.
    pub const EMPTY: Self = Self(0);
    /// The set with every technique of every ladder.
    pub const ALL: Self = Self(u64::MAX >> (64 - TABLE.len()));

    /// Whether there are no members.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether this is a member.
    pub const fn contains(self, technique: Technique) -> bool {
        self.0 >> technique as u32 & 1 == 1
    }

    /// Whether every member is also in `other`.
    pub const fn is_subset(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    /// Adds a member.
    pub const fn insert(&mut self, technique: Technique) {
        self.0 |= 1 << technique as u32;
    }

    /// The members, in ascending order.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Technique> + Clone {
        TABLE.iter().map(|row| row.0).filter(move |&technique| self.contains(technique))
    }
}

impl FromIterator<Technique> for TechniqueSet {
    fn from_iter<I: IntoIterator<Item = Technique>>(techniques: I) -> Self {
        let mut set = Self::EMPTY;
        techniques.into_iter().for_each(|technique| set.insert(technique));
        set
    }
}

impl fmt::Debug for TechniqueSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
