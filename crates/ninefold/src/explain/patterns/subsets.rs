//! The search that naked sets, hidden sets and fish share: N of nine masks with N bits between them.

use crate::explain::view::{bits, count};

/// Visits each choice of `size` masks, of two or more bits each, whose union has `size` bits. The
/// visitor gets the choice and the union, in ascending order of the choice.
pub fn each<T>(
    masks: &[u16; 9],
    size: usize,
    mut visit: impl FnMut(u16, u16) -> Option<T>,
) -> Option<T> {
    let fits = |mask: &u16| u16::from((2..=size).contains(&count(*mask)));
    let pool = masks.iter().rev().fold(0, |pool, mask| pool << 1 | fits(mask));
    if count(pool) < size {
        return None;
    }
    extend(masks, size, pool, (0, 0), size, &mut visit)
}

/// Adds `missing` masks of `pool` to a choice and its union, and visits the results whose union has
/// `size` bits.
pub fn extend<T>(
    masks: &[u16; 9],
    size: usize,
    pool: u16,
    (chosen, union): (u16, u16),
    missing: usize,
    visit: &mut impl FnMut(u16, u16) -> Option<T>,
) -> Option<T> {
    if missing == 0 {
        return if count(union) == size { visit(chosen, union) } else { None };
    }
    // Choosing the highest member first makes the choices ascend.
    bits(pool).skip(missing - 1).find_map(|highest| {
        let grown = (chosen | 1 << highest, union | masks[highest]);
        if count(grown.1) > size {
            return None;
        }
        extend(masks, size, pool & ((1 << highest) - 1), grown, missing - 1, visit)
    })
}

/// Every choice of one or more bits of `pool`, ascending.
pub fn choices(pool: u16) -> impl Iterator<Item = u16> {
    let next = move |chosen: &u16| Some(chosen.wrapping_sub(pool) & pool).filter(|&next| next != 0);
    std::iter::successors(next(&0), next)
}

/// The masks that have at least `least` bits.
pub fn with_at_least(masks: &[u16; 9], least: usize) -> u16 {
    masks.iter().rev().fold(0, |pool, &mask| pool << 1 | u16::from(count(mask) >= least))
}
