//! The words in one cell of a run.

use crate::prose::word_count;

/// It stands between the groups of a run: `cap, map | hen, pen`.
const GROUP_BAR: &str = " | ";

/// The commas in `equip (-ped, -ment)` divide nothing.
pub fn words_in(cell: &str) -> impl Iterator<Item = &str> {
    let mut is_in_brackets = false;
    let pieces = cell.split(move |sign| {
        is_in_brackets = sign == '(' || (is_in_brackets && sign != ')');
        sign == ',' && !is_in_brackets
    });
    pieces.map(str::trim).flat_map(ending).flat_map(|piece| piece.split(GROUP_BAR))
}

/// A run that is written as a sentence ends in `owl and hen.`
fn ending(piece: &str) -> [&str; 2] {
    let pair = piece.strip_suffix('.').and_then(|words| match words.strip_prefix("and ") {
        Some(last) => Some(("", last)),
        None => words.split_once(" and ").filter(|_| word_count(words) == 3),
    });
    pair.unwrap_or((piece, "")).into()
}
