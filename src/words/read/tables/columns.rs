//! Which column of a table holds the words, and which the hints.

use super::header::{self, Header};
use super::rows::{self, Row};
use crate::words::doubt::{Doubt, Unclear};
use crate::words::problem::Problem;
use crate::words::read::clutter::worksheet;
use crate::words::read::collect::Collector;
use crate::words::read::format::Format;
use crate::words::read::options::{Column, ReadOptions};

/// Places in a row, from 0.
pub struct Columns {
    pub word: usize,
    pub hint: Option<usize>,
    /// Cells past this many are the rest of a hint that holds the separator.
    pub width: usize,
}

/// The place of a column among `count`: the one chosen, or else the one found by its name.
pub fn resolve(
    chosen: Option<&Column>,
    by_name: Option<usize>,
    count: usize,
) -> Result<Option<usize>, Problem> {
    match chosen {
        None => Ok(by_name),
        Some(Column::Nothing) => Ok(None),
        Some(Column::Number(number)) if number.get() <= count => Ok(Some(number.get() - 1)),
        Some(Column::Name(_)) if by_name.is_some() => Ok(by_name),
        Some(column) => Err(Problem::NoSuchColumn(column.to_string())),
    }
}

impl Columns {
    /// `body` is the first rows below the header or title.
    pub fn choose(
        header: Option<(&Header, &Row)>,
        body: &[Row],
        options: &ReadOptions,
        found: &mut Collector,
    ) -> Result<Columns, Problem> {
        let width = header.map_or_else(|| usual_width(body), |(_, row)| row.cells.len());
        let widest = body.iter().map(|row| row.cells.len()).fold(width, usize::max);
        let is_text =
            |cell: &str| !cell.is_empty() && !rows::is_number(cell) && !worksheet::is_blank(cell);
        let holds_text = |&column: &usize| body.iter().any(|row| is_text(row.cell(column)));
        // A merged heading is written in its first cell, which may be over the numbers.
        let is_merged = |row: &Row, at: usize| {
            !holds_text(&at) && row.cell(at + 1).is_empty() && holds_text(&(at + 1))
        };
        let (named_word, named_hint) = header.map_or((None, None), |(header, row)| {
            (header.word.map(|at| at + usize::from(is_merged(row, at))), header.hint)
        });
        let mut word = resolve(options.word_column.as_ref(), named_word, widest)?;
        let mut hint = resolve(options.hint_column.as_ref(), named_hint, widest)?;
        if word == hint && options.word_column.is_some() {
            hint = None;
        } else if word == hint {
            word = None;
        }

        let mut free: Vec<usize> = (0..width)
            .filter(holds_text)
            .filter(|&column| ![word, hint].contains(&Some(column)))
            .collect();
        if let Some((_, row)) = header.filter(|_| word.is_none() && free.len() > 2) {
            let category = header::category(row.cells.iter().map(String::as_str));
            free.retain(|&column| Some(column) != category);
        }
        let word = word.unwrap_or_else(|| take_word_column(&mut free, hint, body, found));
        // Under a header that the game knows, a column such as "Level" is not taken for hints.
        let may_guess_hint = named_word.or(named_hint).is_none() || options.word_column.is_some();
        let hint = hint.or(match free[..] {
            _ if options.hint_column == Some(Column::Nothing) => None,
            [only] if may_guess_hint => Some(only),
            [] if header.is_none() && word + 1 < widest => Some(word + 1),
            _ if found.unclear.is_some() => {
                free.iter().copied().max_by_key(|&column| length(body, column))
            }
            _ => None,
        });
        if hint.is_none() && !free.is_empty() && options.word_column.is_none() {
            found.doubt(Doubt::HintColumn);
        }
        Ok(Columns { word, hint, width: width.max(word + 1).max(hint.map_or(0, |hint| hint + 1)) })
    }
}

fn length(body: &[Row], column: usize) -> usize {
    body.iter().map(|row| row.cell(column).len()).sum()
}

/// The columns that every divided row has. In `cat,It purrs, softly` the space shows prose.
fn usual_width(body: &[Row]) -> usize {
    let width = |row: &Row| match &row.cells[..] {
        [_, second, rest @ ..] if !second.starts_with(' ') => {
            2 + rest.iter().take_while(|cell| !cell.starts_with(' ')).count()
        }
        cells => cells.len(),
    };
    let divided = body.iter().filter(|row| row.is_divided()).map(width).min();
    divided.or_else(|| body.iter().map(|row| row.cells.len()).max()).unwrap_or(1)
}

/// Whether the first of two columns is all phrases, and the second all single words.
pub fn looks_swapped<'a>(pairs: impl Iterator<Item = [&'a str; 2]>) -> bool {
    let counts: Vec<[usize; 2]> =
        pairs.map(|pair| pair.map(|cell| cell.split(' ').count())).collect();
    counts.len() > 1
        && counts.iter().all(|&[first, second]| first > 1 && second == 1)
        && counts.iter().any(|&[first, _]| first > 2)
}

fn take_word_column(
    free: &mut Vec<usize>,
    hint: Option<usize>,
    body: &[Row],
    found: &mut Collector,
) -> usize {
    let divided = body.iter().filter(|row| row.is_divided());
    match free[..] {
        [] => return 0,
        [_] => {}
        [first, second] if hint.is_none() => {
            if looks_swapped(divided.map(|row| [row.cell(first), row.cell(second)])) {
                free.reverse();
                found.unclear = Some(Unclear::HintsFirst);
                found.doubt(Doubt::HintsFirst);
            }
        }
        _ => {
            found.unclear = Some(Unclear::Columns(free.len()));
            found.doubt(Doubt::Columns(free.len()));
            found.choices.rival = Some(Format::Run);
        }
    }
    free.remove(0)
}
