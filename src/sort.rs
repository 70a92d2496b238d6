//! Stable sorting that is cheap to compile.
//!
//! The standard library compiles some 8 KB of code for each place that sorts. Here a short list gets an
//! insertion sort, and all long lists share one copy of the standard sort, which orders their indices.

use std::cmp::Ordering;

/// The longest list that is sorted by insertion.
const SHORT: usize = 24;

/// The methods of a slice's `sort` family. Equal items keep their order.
pub(crate) trait Sort<T> {
    fn order_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    /// Works out each key once, for keys that are costly.
    fn order_by_cached_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);

    fn order_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.order_by(|a, b| key(a).cmp(&key(b)));
    }

    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }
}

impl<T> Sort<T> for [T] {
    fn order_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        if self.len() > SHORT {
            let sources = sorted_indices(self.len(), &mut |a, b| compare(&self[a], &self[b]));
            return rearrange(sources, &mut |a, b| self.swap(a, b));
        }
        for next in 1..self.len() {
            let mut at = next;
            while at > 0 && compare(&self[at], &self[at - 1]).is_lt() {
                self.swap(at, at - 1);
                at -= 1;
            }
        }
    }

    fn order_by_cached_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys: Vec<K> = self.iter().map(key).collect();
        let sources = sorted_indices(keys.len(), &mut |a, b| keys[a].cmp(&keys[b]));
        rearrange(sources, &mut |a, b| self.swap(a, b));
    }
}

#[inline(never)]
fn sorted_indices(count: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indices = Vec::from_iter(0..count);
    indices.sort_by(|&a, &b| compare(a, b));
    indices
}

/// Brings the item at `sources[place]` to each place, by following the cycles of the permutation.
#[inline(never)]
fn rearrange(mut sources: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..sources.len() {
        let mut place = start;
        while sources[place] != start {
            let source = std::mem::replace(&mut sources[place], place);
            swap(place, source);
            place = source;
        }
        sources[place] = place;
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn lists_of_any_length_come_out_as_from_the_standard_stable_sort() {
        let mut random = rand_pcg::Pcg64Mcg::seed_from_u64(1);
        for length in (0..3 * SHORT).chain([1000]) {
            let list = Vec::from_iter((0..length).map(|place| (random.random_range(0..10_u8), place)));
            let [mut expected, mut plain, mut cached] = [(); 3].map(|()| list.clone());
            expected.sort_by_key(|item| item.0);
            plain.order_by_key(|item| item.0);
            cached.order_by_cached_key(|item| item.0);
            assert_eq!(plain, expected);
            assert_eq!(cached, expected);
        }
    }

    #[test]
    fn a_long_list_takes_few_comparisons() {
        let mut list = Vec::from_iter((0..4096_u32).map(|place| place.reverse_bits()));
        let mut comparisons = 0;
        list.order_by(|a, b| {
            comparisons += 1;
            a.cmp(b)
        });
        assert!(list.is_sorted() && comparisons < 4096 * 16, "{comparisons}");
    }
}
