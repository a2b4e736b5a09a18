//! One sort for every type. The standard library's is compiled afresh for each, and forty copies
//! of it made the site 40 KB larger.

use std::cmp::Ordering;

pub trait Sorting<T> {
    /// It is stable, and works each key out once.
    fn order_by<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> Sorting<T> for [T] {
    fn order_by<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys = Vec::from_iter(self.iter().map(key));
        for (to, from) in swaps(keys.len(), &|a, b| keys[a].cmp(&keys[b])).into_iter().enumerate() {
            self.swap(to, from);
        }
    }
}

/// For each place in turn, the place to swap it with.
#[inline(never)]
fn swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order = Vec::from_iter(0..count);
    order.sort_by(|&a, &b| compare(a, b));
    for to in 0..count {
        // What stood at an earlier place has been swapped on from there.
        while order[to] < to {
            order[to] = order[order[to]];
        }
    }
    order
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn it_agrees_with_the_standard_stable_sort(items in prop::collection::vec((0..9u8, any::<u8>()), 0..300)) {
            let (mut own, mut usual) = (items.clone(), items);
            own.order_by(|item| item.0);
            usual.sort_by_key(|item| item.0);
            prop_assert_eq!(own, usual);
        }
    }
}
