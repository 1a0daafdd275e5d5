//! Sorting that keeps the build short and the WebAssembly module small.
//!
//! The standard sorts are compiled again for each use, which came to a tenth of the browser's
//! download. [`sort_rarely`] always shares one copy. The others do so on WebAssembly, and elsewhere
//! are the standard ones.
//!
//! This is public for ninefold's own crates, and hidden as it has nothing to do with Sudoku.

use std::cmp::Ordering;

const SHARES: bool = cfg!(target_family = "wasm");

/// As `sort_unstable`.
#[inline]
pub fn sort<T: Ord + Copy>(items: &mut [T]) {
    if SHARES { sort_rarely(items, |&item| item) } else { items.sort_unstable() }
}

/// As the method of that name, which is stable.
#[inline]
pub fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl FnMut(&T) -> K) {
    if SHARES { sort_rarely(items, key) } else { items.sort_by_key(key) }
}

/// As the method of that name, which is stable.
#[inline]
pub fn sort_by_cached_key<T, K: Ord>(items: &mut [T], key: impl FnMut(&T) -> K) {
    if SHARES { sort_rarely(items, key) } else { items.sort_by_cached_key(key) }
}

/// A stable sort by a key, for where its speed does not matter.
pub fn sort_rarely<T, K: Ord>(items: &mut [T], key: impl FnMut(&T) -> K) {
    let keys: Vec<K> = items.iter().map(key).collect();
    for (place, other) in swaps(keys.len(), &|a, b| keys[a].cmp(&keys[b])).into_iter().enumerate() {
        items.swap(place, other);
    }
}

/// For each place in turn, the place to swap it with.
#[inline(never)]
fn swaps(len: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut from: Vec<usize> = (0..len).collect();
    from.sort_by(|&a, &b| compare(a, b));
    for place in 0..len {
        // An item that started further back has been swapped on from there.
        while from[place] < place {
            from[place] = from[from[place]];
        }
    }
    from
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_shared_sort_is_the_stable_one() {
        for len in 0..200 {
            let mut items: Vec<_> = (0..len).map(|at| (at * (at + len) % 23, at)).collect();
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0);
            super::sort_rarely(&mut items, |item| item.0);
            assert_eq!(items, expected);
        }
    }
}
