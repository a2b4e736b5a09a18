//! How well a set or a week has gone.

pub const MOST_STARS: usize = 3;

/// Finishing earns one, getting half or more right earns two, and nine in ten earn three.
pub fn stars(right: usize, count: usize) -> usize {
    match 10 * right / count.max(1) {
        9.. => MOST_STARS,
        5.. => 2,
        _ => 1,
    }
}
