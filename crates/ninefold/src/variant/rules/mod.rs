//! The rules, a file for each. Every one converts into a [`Rule`].

mod anti_king;
mod anti_knight;
mod arrow;
mod between;
mod cage;
mod clones;
mod diagonal;
mod disjoint;
mod dot;
mod double_arrow;
mod entropic;
mod fortress;
mod group;
mod indexer;
mod little_killer;
mod lockout;
mod modular;
mod nabner;
mod negative;
mod palindrome;
mod quadruple;
mod region_sum;
mod renban;
mod same_digits;
mod sandwich;
mod skyscraper;
mod sum;
mod table;
mod thermo;
mod whisper;
mod windoku;
mod x_sum;
mod zipper;

use super::{Coord, Shape, definition::Definition};
pub use dot::Relation;

macro_rules! rules {
    ($($file:ident::$rule:ident,)*) => {
        $(pub use $file::$rule;)*

        /// Any rule beyond those of rows, columns and regions.
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Rule {
            $(#[doc = concat!("See [`", stringify!($rule), "`].")] $rule($rule),)*
        }

        $(impl From<$rule> for Rule {
            fn from(rule: $rule) -> Self {
                Self::$rule(rule)
            }
        })*

        impl Rule {
            pub(super) fn definition(&self) -> &dyn Definition {
                match self {
                    $(Self::$rule(rule) => rule,)*
                }
            }
        }
    };
}

rules! {
    anti_king::AntiKing,
    anti_knight::AntiKnight,
    arrow::Arrow,
    between::Between,
    cage::Cage,
    clones::Clones,
    diagonal::Diagonal,
    disjoint::Disjoint,
    dot::Dot,
    double_arrow::DoubleArrow,
    entropic::Entropic,
    fortress::Fortress,
    group::Group,
    indexer::Indexer,
    little_killer::LittleKiller,
    lockout::Lockout,
    modular::Modular,
    nabner::Nabner,
    negative::Negative,
    palindrome::Palindrome,
    quadruple::Quadruple,
    region_sum::RegionSum,
    renban::Renban,
    same_digits::SameDigits,
    sandwich::Sandwich,
    skyscraper::Skyscraper,
    sum::Sum,
    table::Table,
    thermo::Thermo,
    whisper::Whisper,
    windoku::Windoku,
    x_sum::XSum,
    zipper::Zipper,
}

impl Rule {
    /// What players call it, such as `cage` or `anti-knight`.
    pub fn name(&self) -> &'static str {
        self.definition().name()
    }

    /// Whether it holds all over the grid, as anti-knight does, rather than being a clue in one place.
    pub fn is_global(&self) -> bool {
        self.definition().is_global()
    }

    /// The cells that it is drawn on or points at. A global rule has none.
    pub fn cells(&self, shape: &Shape) -> Vec<Coord> {
        self.definition().cells(shape)
    }
}
