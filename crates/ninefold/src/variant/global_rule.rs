//! The rules that a name is enough to state.

use std::str::FromStr;

use derive_more::Display;

use super::{
    Malformed, Rule, Variant,
    rules::{AntiKing, AntiKnight, Diagonal, Disjoint, Negative, Relation, Windoku},
};

/// A rule that needs no cells, so that a name states it. It displays and parses as that name, such
/// as `anti-knight`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display)]
#[display("{}", self.name())]
#[non_exhaustive]
pub enum GlobalRule {
    /// No digit repeats on either diagonal.
    Diagonal,
    /// No digit repeats in a window.
    Windoku,
    /// Cells a knight's move apart differ.
    AntiKnight,
    /// Cells a king's move apart differ.
    AntiKing,
    /// Side neighbours do not differ by 1.
    NonConsecutive,
    /// Cells at the same place in their boxes differ.
    Disjoint,
}

impl GlobalRule {
    /// Every one.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        use GlobalRule::*;
        [Diagonal, Windoku, AntiKnight, AntiKing, NonConsecutive, Disjoint].into_iter()
    }

    /// The name, such as `anti-knight`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Diagonal => "diagonal",
            Self::Windoku => "windoku",
            Self::AntiKnight => "anti-knight",
            Self::AntiKing => "anti-king",
            Self::NonConsecutive => "non-consecutive",
            Self::Disjoint => "disjoint",
        }
    }

    /// Adds it to a puzzle, unless the puzzle has it.
    pub fn add_to(self, puzzle: &mut Variant) -> Result<(), Malformed> {
        for rule in self.rules() {
            if !puzzle.rules().contains(&rule) {
                puzzle.add(rule)?;
            }
        }
        Ok(())
    }

    /// The rules that it stands for: two for the diagonals, and otherwise one.
    pub fn rules(self) -> Vec<Rule> {
        match self {
            Self::Diagonal => vec![Diagonal::Falling.into(), Diagonal::Rising.into()],
            Self::Windoku => vec![Windoku.into()],
            Self::AntiKnight => vec![AntiKnight.into()],
            Self::AntiKing => vec![AntiKing.into()],
            Self::NonConsecutive => {
                vec![Negative { relation: Relation::Difference(1), except: Vec::new() }.into()]
            }
            Self::Disjoint => vec![Disjoint.into()],
        }
    }
}

/// A name is not that of a [`GlobalRule`]. The message lists those that are.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{:?} is not a global rule; expected one of {}",
    .0,
    GlobalRule::all().map(GlobalRule::name).collect::<Vec<_>>().join(", ")
)]
pub struct ParseGlobalRuleError(String);

/// Case, hyphens, underscores and spaces are ignored.
impl FromStr for GlobalRule {
    type Err = ParseGlobalRuleError;

    fn from_str(name: &str) -> Result<Self, ParseGlobalRuleError> {
        let rule = Self::all().find(|rule| is_same_name(rule.name(), name));
        rule.ok_or_else(|| ParseGlobalRuleError(name.chars().take(40).collect()))
    }
}

pub(super) fn is_same_name(a: &str, b: &str) -> bool {
    let letters = |name: &str| name.replace(['-', '_', ' '], "").to_lowercase();
    letters(a) == letters(b)
}
