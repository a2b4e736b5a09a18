//! The figures, as a Markdown table.

use std::time::Duration;

pub fn milliseconds(duration: Duration) -> f64 {
    duration.as_secs_f64() * 1000.0
}

pub fn percentile(mut values: Vec<f64>, share: f64) -> f64 {
    values.sort_by(f64::total_cmp);
    values[((values.len() as f64 * share).ceil() as usize).max(1) - 1]
}

pub fn heading() {
    println!("| Measure | Falling Banana | Beside | Ratio | Target |\n|---|---|---|---|---|");
}

/// Each pair is the game's figure and then the `other`'s, taken one after the other.
pub fn compare(measure: &str, other: &str, unit: &str, pairs: &[[f64; 2]], target: &str) {
    let medians = [0, 1].map(|side| percentile(pairs.iter().map(|pair| pair[side]).collect(), 0.5));
    let [ours, theirs] = medians.map(|figure| format!("{} {unit}", rounded(figure)));
    let ratio = rounded(medians[0] / medians[1]);
    println!("| {measure} | {ours} | {other}: {theirs} | {ratio}× | {target} |");
}

pub fn row(measure: &str, figure: String, target: &str) {
    println!("| {measure} | {figure} | | | {target} |");
}

/// Keeps about three digits.
fn rounded(figure: f64) -> String {
    let decimals = [1.0, 10.0, 100.0].iter().filter(|&&limit| figure < limit).count();
    format!("{figure:.decimals$}")
}
