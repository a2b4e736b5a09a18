//! Proposes teaching groups from the pupils' levels.

use std::iter;
use std::ops::Range;

/// Two groups whose middle pupils are no more weeks apart than this would be better as one.
const TOO_CLOSE: usize = 6;

/// Splits pupils into at most `count` groups, each as close in level as can be. `levels` are weeks of
/// the course, in order, and the result has each group's places among them.
pub fn groups_of(levels: &[usize], count: usize) -> Vec<Range<usize>> {
    let middle = |group: &Range<usize>| levels[(group.start + group.end - 1) / 2];
    let spread = |group: Range<usize>| {
        levels[group.clone()].iter().map(|level| level.abs_diff(middle(&group))).sum::<usize>()
    };
    // For each number of pupils: the least spread that their groups can have, and those groups.
    let mut best = Vec::from_iter(
        (0..=levels.len()).map(|end| (spread(0..end), Vec::from_iter((end > 0).then_some(0..end)))),
    );
    for _ in 1..count {
        for end in (2..=levels.len()).rev() {
            let is_worth_it = |&cut: &usize| {
                levels[cut - 1] < levels[cut]
                    && best[cut]
                        .1
                        .last()
                        .is_some_and(|last| middle(&(cut..end)) > middle(last) + TOO_CLOSE)
            };
            let split =
                (1..end).filter(is_worth_it).map(|cut| (best[cut].0 + spread(cut..end), cut)).min();
            if let Some((cost, cut)) = split.filter(|&(cost, _)| cost < best[end].0) {
                best[end] =
                    (cost, best[cut].1.iter().cloned().chain(iter::once(cut..end)).collect());
            }
        }
    }
    best.pop().map(|(_, groups)| groups).unwrap_or_default()
}
