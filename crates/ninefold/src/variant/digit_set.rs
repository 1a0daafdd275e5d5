//! Sets of the digits of a grid of any size.

use std::{fmt, ops};

use derive_more::{BitAnd, BitAndAssign, BitOr, BitOrAssign};

use super::mask::bits;

/// A set of digits from 1 to 32, which is more than any grid has. Other numbers are in no set.
///
/// `|` is union, `&` intersection and `-` difference.
#[derive(
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    BitAnd,
    BitAndAssign,
    BitOr,
    BitOrAssign,
)]
pub struct DigitSet(pub(super) u32);

impl DigitSet {
    /// No digit.
    pub const EMPTY: Self = Self(0);

    /// The digits from 1 to `last`.
    #[inline]
    pub const fn up_to(last: usize) -> Self {
        Self(if last < 32 { (1 << last) - 1 } else { u32::MAX })
    }

    /// This digit alone.
    #[inline]
    pub const fn only(digit: u8) -> Self {
        Self(if matches!(digit, 1..=32) { 1 << (digit - 1) } else { 0 })
    }

    /// Whether it has this digit.
    #[inline]
    pub const fn contains(self, digit: u8) -> bool {
        self.0 & Self::only(digit).0 != 0
    }

    /// How many digits it has.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it has none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Its digit, if it has exactly one.
    #[inline]
    pub fn single(self) -> Option<u8> {
        self.iter().next().filter(|_| self.0.is_power_of_two())
    }

    /// Its digits, ascending.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = u8> + Clone {
        bits(self.0).map(|index| index as u8 + 1)
    }
}

impl FromIterator<u8> for DigitSet {
    fn from_iter<I: IntoIterator<Item = u8>>(digits: I) -> Self {
        digits.into_iter().map(Self::only).fold(Self::EMPTY, ops::BitOr::bitor)
    }
}

impl From<crate::DigitSet> for DigitSet {
    fn from(digits: crate::DigitSet) -> Self {
        digits.iter().map(crate::Digit::get).collect()
    }
}

impl ops::Sub for DigitSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl fmt::Debug for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
