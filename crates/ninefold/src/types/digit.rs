//! The nine digits.

use std::num::NonZeroU8;

use derive_more::Display;

/// One of the digits 1 to 9.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Debug, Display)]
#[debug("{self}")]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The digit with this value, if it is 1 to 9.
    #[inline]
    pub const fn new(value: u8) -> Option<Self> {
        match NonZeroU8::new(value) {
            Some(value) if value.get() <= 9 => Some(Self(value)),
            _ => None,
        }
    }

    /// The digit written as `'1'` to `'9'`.
    #[inline]
    pub fn from_char(character: char) -> Option<Self> {
        Self::new(character.to_digit(10)? as u8)
    }

    /// The nine digits, ascending.
    #[inline]
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..9).map(Self::from_index)
    }

    /// The value, 1 to 9.
    #[inline]
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    /// The value less one, for indexing an array of nine.
    #[inline]
    pub const fn index(self) -> usize {
        self.0.get() as usize - 1
    }

    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < 9);
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }
}

impl From<Digit> for char {
    #[inline]
    fn from(digit: Digit) -> char {
        char::from(b'0' + digit.get())
    }
}
