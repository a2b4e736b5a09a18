//! Which column of a table holds the words, and which the hints.

use super::rows::{self, Row};
use super::{Column, Problem, ReadOptions};
use crate::text;

const WORD_NAMES: [&str; 9] =
    ["word", "term", "answer", "vocabulary", "front", "mot", "wort", "palabra", "phrase"];
const HINT_NAMES: [&str; 11] = [
    "hint",
    "clue",
    "definition",
    "meaning",
    "description",
    "translation",
    "question",
    "back",
    "indice",
    "hinweis",
    "pista",
];
/// A header is looked for this far down, under titles and export details.
const MAX_TITLE_ROWS: usize = 10;
/// A row of more cells than this is a run of words, not worth searching for names.
const MAX_NAMED_COLUMNS: usize = 1000;

/// The column that `names` call the word's or the hint's: the user's name, or else a usual one.
fn find_named<'a>(
    names: impl Iterator<Item = &'a str>,
    chosen: Option<&Column>,
    usual: &[&str],
) -> Option<usize> {
    let names: Vec<String> =
        names.take(MAX_NAMED_COLUMNS).map(|name| text::clean(name).to_lowercase()).collect();
    match chosen {
        Some(Column::Name(chosen)) => {
            names.iter().position(|name| *name == text::clean(chosen).to_lowercase())
        }
        _ => usual.iter().find_map(|&usual| {
            names.iter().position(|name| name == usual || name.strip_suffix('s') == Some(usual))
        }),
    }
}

/// The word's and the hint's place among a header's cells or an object's keys.
pub fn named<'a>(
    names: impl Iterator<Item = &'a str> + Clone,
    options: &ReadOptions,
) -> (Option<usize>, Option<usize>) {
    let word = find_named(names.clone(), options.word_column.as_ref(), &WORD_NAMES);
    (word, find_named(names, options.hint_column.as_ref(), &HINT_NAMES))
}

pub struct Header {
    /// Its place among the rows.
    pub row: usize,
    word: Option<usize>,
    hint: Option<usize>,
}

impl Header {
    pub fn find(rows: &[Row], options: &ReadOptions) -> Option<Header> {
        let candidates = || {
            rows.iter().take(MAX_TITLE_ROWS).enumerate().map(|(index, row)| {
                let (word, hint) = named(row.cells.iter().map(String::as_str), options);
                Header { row: index, word, hint }
            })
        };
        let is_chosen = |column: &Option<Column>| matches!(column, Some(Column::Name(_)));
        let is_certain = |header: &Header| {
            let by_user = (is_chosen(&options.word_column) && header.word.is_some())
                || (is_chosen(&options.hint_column) && header.hint.is_some());
            by_user || header.names_both()
        };
        let certain = candidates()
            .find(is_certain)
            .filter(|header| !header.is_among_words(rows) || is_chosen(&options.word_column));
        certain.or_else(|| {
            // One known name makes a header only at the very top, beside other short names:
            // "term, a part of the school year" is an entry.
            let top = rows.iter().position(Row::is_divided).unwrap_or(0);
            let header = candidates().nth(top)?;
            let is_terse = rows[top].filled().all(|cell| cell.split(' ').count() <= 2);
            let is_named =
                header.word.is_some() || (header.hint.is_some() && rows[top].is_divided());
            (is_named && is_terse && !header.is_among_words(rows)).then_some(header)
        })
    }

    pub fn names_both(&self) -> bool {
        self.word.is_some() && self.hint.is_some()
    }

    /// "front, back" half-way down a list of opposites, or "word" in a run of words, is no header.
    fn is_among_words(&self, rows: &[Row]) -> bool {
        let is_plain = |row: &Row| {
            row.is_divided() && row.filled().all(|cell| cell.chars().all(char::is_lowercase))
        };
        let is_weak = !self.names_both() && rows[self.row].filled().count() > 2;
        (self.row > 0 || is_weak) && rows.iter().take(self.row + 2).all(is_plain)
    }
}

/// Places in a row, from 0.
pub struct Columns {
    pub word: usize,
    pub hint: Option<usize>,
    /// Cells past this many are the rest of a hint that holds the separator.
    pub width: usize,
}

impl Columns {
    /// `body` is the first rows below the header or title.
    pub fn choose(
        header: Option<(&Header, &Row)>,
        body: &[Row],
        options: &ReadOptions,
    ) -> Result<Columns, Problem> {
        let width = match header {
            Some((_, row)) => row.cells.len(),
            None => usual_width(body),
        };
        let widest = body.iter().map(|row| row.cells.len()).fold(width, usize::max);
        let resolve = |chosen: &Option<Column>, by_name: Option<usize>| match chosen {
            Some(Column::Number(number)) if number.get() <= widest => Ok(Some(number.get() - 1)),
            Some(column) if by_name.is_none() || matches!(column, Column::Number(_)) => {
                Err(Problem::NoSuchColumn(column.to_string()))
            }
            _ => Ok(by_name),
        };
        let mut word = resolve(&options.word_column, header.and_then(|(header, _)| header.word))?;
        let mut hint = resolve(&options.hint_column, header.and_then(|(header, _)| header.hint))?;
        if word == hint && options.word_column.is_some() {
            hint = None;
        } else if word == hint {
            word = None;
        }

        let holds_text = |&column: &usize| {
            body.iter()
                .any(|row| !row.cell(column).is_empty() && !rows::is_number(row.cell(column)))
        };
        let mut free: Vec<usize> = (0..width)
            .filter(holds_text)
            .filter(|&column| ![word, hint].contains(&Some(column)))
            .collect();
        let word = match word {
            Some(word) => word,
            None => take_word_column(&mut free, hint, body)?,
        };
        // Under a header of its own, a column such as "Level" is not taken for hints.
        let may_guess_hint = header.is_none() || options.word_column.is_some();
        let hint = hint.or(match free[..] {
            [only] if may_guess_hint => Some(only),
            [] if header.is_none() && word + 1 < widest => Some(word + 1),
            _ => None,
        });
        Ok(Columns { word, hint, width: width.max(word + 1).max(hint.map_or(0, |hint| hint + 1)) })
    }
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

fn take_word_column(
    free: &mut Vec<usize>,
    hint: Option<usize>,
    body: &[Row],
) -> Result<usize, Problem> {
    let word_counts = |column: usize| {
        body.iter()
            .filter(|row| row.is_divided())
            .map(move |row| row.cell(column).split(' ').count())
    };
    let unclear = match free[..] {
        [] => return Ok(0),
        [_] => return Ok(free.remove(0)),
        [first, second] if hint.is_none() => {
            let looks_swapped = body.len() > 1
                && word_counts(first).all(|count| count > 1)
                && word_counts(first).any(|count| count > 2)
                && word_counts(second).all(|count| count == 1);
            if !looks_swapped {
                return Ok(free.remove(0));
            }
            "the hints seem to come before the words".to_owned()
        }
        _ => format!("it has {} columns of text and no header that names the word's", free.len()),
    };
    Err(Problem::Ambiguous(format!(
        "{unclear}; choose with --word-column and --hint-column, or head the columns Word and Hint"
    )))
}
