//! How far a text is from being a word. The judge and the choice of a column both go by it.

use std::collections::HashSet;

use banana_core::words::{Entry, sounds};

use crate::prose::{is_sentence, word_count};
use crate::titles;

/// A later column must be this much nearer to words than the first.
const CUSTOM: f32 = 0.3;
/// The dictionary is asked about this many of a column's cells.
const LOOKED_UP: usize = 30;

/// It is 0 for a word, a quarter for `ice cream`, and 1 for what nobody would set to be spelled.
pub fn fault(text: &str) -> f32 {
    let has_separator = text.contains([';', ':', '=', '\t']) || text.contains(" - ");
    let is_joined = text.split(',').skip(1).any(|rest| !rest.starts_with(' '));
    match word_count(text) {
        _ if has_separator || is_joined || Entry::new(text, "").is_err() => 1.0,
        1 => 0.0,
        ..=5 if text.contains([',', '(']) && !titles::is_numbered(text) => 0.5,
        _ if text.contains(',') => 0.75,
        _ if is_sentence(text) || titles::is_numbered(text) => 1.0,
        words => (words - 1).min(3) as f32 / 4.0,
    }
}

/// Returns the place of the column that is most like a list of words. By custom it is the first.
pub fn likeliest<'a>(columns: impl Iterator<Item = Vec<&'a str>>) -> usize {
    let mean = |(place, cells): (usize, Vec<&str>)| {
        let repeats = cells.len() - HashSet::<&&str>::from_iter(&cells).len();
        let sum = cells.iter().map(|cell| fault(cell)).sum::<f32>() + repeats as f32 / 2.0;
        let custom = if place == 0 { 0.0 } else { CUSTOM };
        (place, if cells.len() < 2 { custom } else { custom + sum / cells.len() as f32 })
    };
    let means = columns.enumerate().map(mean).take(LOOKED_UP);
    means.min_by(|(_, one), (_, other)| one.total_cmp(other)).map_or(0, |(place, _)| place)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tongue {
    English,
    Other,
    /// There are too few words to tell, or the dictionary has only some.
    Unsure,
}

/// Asks the English dictionary about a column of single words.
pub fn tongue<'a>(cells: impl Iterator<Item = &'a str>) -> Tongue {
    let cells = Vec::from_iter(cells.filter(|cell| !cell.is_empty()).take(LOOKED_UP));
    let is_known = |cell: &&&str| sounds::has(cell);
    match cells.iter().filter(is_known).count() * 5 / cells.len().max(1) {
        _ if cells.len() < 3 => Tongue::Unsure,
        4.. => Tongue::English,
        ..=1 => Tongue::Other,
        _ => Tongue::Unsure,
    }
}
