//! The deductions for one box, without a branch.
//!
//! A box knows the rest of the board only through *triads*: the union of the three cells that a
//! box has in one row or one column.
//!
//! ```text
//!   cells    row triads      A digit takes one row in each box of a band. So it may
//!   0 1 2  →  0              take row 0 of this box only if it can take rows 1 and 2
//!   3 4 5  →  1              of the other two boxes, in one order or the other:
//!   6 7 8  →  2
//!   ↓ ↓ ↓                              this    a     b
//!   0 1 2  column triads        row 0    ?
//!                               row 1          ●     ○
//!                               row 2          ○     ●
//! ```

use fearless_simd::prelude::*;

use super::vector::{Seen, Vector, flip, seen_across, seen_in_threes};

#[inline(always)]
pub fn row_triads<S: Simd, V: Vector<S>>(c: &[V; 9]) -> [V; 3] {
    [c[0] | c[1] | c[2], c[3] | c[4] | c[5], c[6] | c[7] | c[8]]
}

#[inline(always)]
pub fn column_triads<S: Simd, V: Vector<S>>(c: &[V; 9]) -> [V; 3] {
    row_triads(&flip(c))
}

/// The digits that may use each triad of a box, given the triads of the two boxes in line with it.
#[inline(always)]
pub fn allowed<S: Simd, V: Vector<S>>(a: [V; 3], b: [V; 3]) -> [V; 3] {
    [a[1] & b[2] | a[2] & b[1], a[0] & b[2] | a[2] & b[0], a[0] & b[1] | a[1] & b[0]]
}

/// What [`deduce`] saw in a box.
pub struct Deduced<V> {
    /// The digits that had a place and those that had several. A box that lacks one is dead. A box
    /// with no digit twice and no empty cell is full.
    pub seen: Seen<V>,
    /// The digits that are placed.
    pub taken: V,
}

/// Applies locked candidates and then naked and hidden singles to a box. `rows` and `columns` are
/// the digits [`allowed`] in its triads.
#[inline(always)]
pub fn deduce<S: Simd, V: Vector<S>>(c: &mut [V; 9], rows: [V; 3], columns: [V; 3]) -> Deduced<V> {
    // Locked candidates. This also carries a placed digit along its row and column.
    for i in 0..9 {
        c[i] &= rows[i / 3] & columns[i % 3];
    }

    // A cell must take its only candidate, or a digit that has no other place in the box. After
    // locked candidates, the hidden singles of a row or column are also those of a box.
    let seen = seen_across(seen_in_threes(c));
    let none = V::splat(c[0].token(), 0);
    let (mut forced, mut taken) = ([none; 9], none);
    for i in 0..9 {
        let closed = (c[i] & (c[i] - 1)).simd_eq(0);
        forced[i] = c[i] & !closed.select(none, seen.twice);
        // A sum is the union, unless two cells take one digit. Then the node is dead, and the carry
        // strikes out a higher digit, which shows that. A carry past the 9 strikes out nothing, and
        // leaves it to the search to find that the box cannot hold every digit.
        taken += forced[i];
    }
    for i in 0..9 {
        c[i] = forced[i].simd_eq(0).select(c[i] & !taken, forced[i]);
    }
    Deduced { seen, taken }
}
