//! Sets of digits and of cells, one bit a member.

use std::{
    fmt,
    iter::FusedIterator,
    ops::{Not, Sub, SubAssign},
};

use derive_more::{BitAnd, BitAndAssign, BitOr, BitOrAssign};

use super::{Cell, Digit};

// A macro, because a generic set could not have `const` methods.
macro_rules! set {
    ($(#[$doc:meta])* $set:ident($bits:ty) of $size:literal $member:ident, iterated by $iter:ident) => {
        $(#[$doc])*
        ///
        /// `|` is union, `&` intersection, `-` difference and `!` complement.
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(BitAnd, BitAndAssign, BitOr, BitOrAssign)]
        pub struct $set($bits);

        impl $set {
            /// The set with no members.
            pub const EMPTY: Self = Self(0);
            /// The set with every member.
            pub const ALL: Self = Self((1 << $size) - 1);

            /// The set with bit `i` standing for the member of index `i`. Higher bits are ignored.
            #[inline]
            pub const fn from_bits(bits: $bits) -> Self {
                Self(bits & Self::ALL.0)
            }

            /// The inverse of [`from_bits`](Self::from_bits).
            #[inline]
            pub const fn bits(self) -> $bits {
                self.0
            }

            /// The number of members.
            #[inline]
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// Whether there are no members.
            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether this is a member.
            #[inline]
            pub const fn contains(self, member: $member) -> bool {
                self.0 >> member.index() & 1 == 1
            }

            /// Whether every member is also in `other`.
            #[inline]
            pub const fn is_subset(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            /// Adds a member.
            #[inline]
            pub const fn insert(&mut self, member: $member) {
                self.0 |= 1 << member.index();
            }

            /// Takes a member out.
            #[inline]
            pub const fn remove(&mut self, member: $member) {
                self.0 &= !(1 << member.index());
            }

            /// The least member.
            #[inline]
            pub fn first(self) -> Option<$member> {
                (self.0 != 0).then(|| $member::from_index(self.0.trailing_zeros() as usize))
            }

            /// The member, if there is exactly one.
            #[inline]
            pub fn single(self) -> Option<$member> {
                self.first().filter(|_| self.0 & (self.0 - 1) == 0)
            }

            /// The members, ascending.
            #[inline]
            pub const fn iter(self) -> $iter {
                $iter(self)
            }
        }

        impl Sub for $set {
            type Output = Self;

            #[inline]
            fn sub(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }
        }

        impl SubAssign for $set {
            #[inline]
            fn sub_assign(&mut self, other: Self) {
                *self = *self - other;
            }
        }

        impl Not for $set {
            type Output = Self;

            #[inline]
            fn not(self) -> Self {
                Self::ALL - self
            }
        }

        impl From<$member> for $set {
            #[inline]
            fn from(member: $member) -> Self {
                Self(1 << member.index())
            }
        }

        impl FromIterator<$member> for $set {
            #[inline]
            fn from_iter<I: IntoIterator<Item = $member>>(members: I) -> Self {
                members.into_iter().fold(Self::EMPTY, |set, member| set | member.into())
            }
        }

        impl IntoIterator for $set {
            type Item = $member;
            type IntoIter = $iter;

            #[inline]
            fn into_iter(self) -> $iter {
                self.iter()
            }
        }

        impl fmt::Debug for $set {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_set().entries(*self).finish()
            }
        }

        #[doc = concat!("The members of a [`", stringify!($set), "`], ascending.")]
        #[derive(Clone, Debug)]
        pub struct $iter($set);

        impl Iterator for $iter {
            type Item = $member;

            #[inline]
            fn next(&mut self) -> Option<$member> {
                let member = self.0.first()?;
                self.0.0 &= self.0.0 - 1;
                Some(member)
            }

            #[inline]
            fn size_hint(&self) -> (usize, Option<usize>) {
                (self.0.len(), Some(self.0.len()))
            }
        }

        impl ExactSizeIterator for $iter {}
        impl FusedIterator for $iter {}
    };
}

set! {
    /// A set of digits, such as the pencil marks of a cell.
    DigitSet(u16) of 9 Digit, iterated by Digits
}

set! {
    /// A set of cells.
    CellSet(u128) of 81 Cell, iterated by Cells
}
