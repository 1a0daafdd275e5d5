//! Sets of small numbers as bits, which is how the engine holds what a variable may still be.

use std::iter;

/// For a cell, bit 0 is the digit 1, as in [`DigitSet`](super::DigitSet).
pub type Mask = u32;

/// The indexes of the bits that are set, ascending.
#[inline]
pub fn bits(mut mask: Mask) -> impl Iterator<Item = usize> + Clone {
    iter::from_fn(move || {
        let index = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(index)
    })
}

/// Whether at most one bit is set.
#[inline]
pub fn is_single(mask: Mask) -> bool {
    mask & mask.wrapping_sub(1) == 0
}

/// The lowest bit alone.
#[inline]
pub fn lowest(mask: Mask) -> Mask {
    mask & mask.wrapping_neg()
}

/// The smallest digit of a mask that has one.
#[inline]
pub fn smallest(mask: Mask) -> i64 {
    i64::from(mask.trailing_zeros()) + 1
}

/// The largest digit of a mask that has one.
#[inline]
pub fn largest(mask: Mask) -> i64 {
    i64::from(Mask::BITS - mask.leading_zeros())
}

/// The digits from 1 to `last`, which may be any number.
#[inline]
pub fn up_to(last: i64) -> Mask {
    ((1u64 << last.clamp(0, 32)) - 1) as Mask
}

/// Every bit or none. Choosing by this costs no branch, which a processor would often guess wrong.
#[inline]
pub fn all_if(condition: bool) -> Mask {
    Mask::from(condition).wrapping_neg()
}
