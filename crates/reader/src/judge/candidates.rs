//! The formats that a text could be in. The judge chooses among them.

use banana_core::words::reading::Separator;
use banana_core::words::{Format, OR, ReadOptions, SAY};

use crate::clutter::marker::{Marker, split_marker};
use crate::clutter::worksheet::is_text;
use crate::formats::{blocks, delimited, plain, quizlet, suffix, symbol};
use crate::marking::header::Header;
use crate::marking::{across, headings};
use crate::structure::{Flow, Row, Rows, SAMPLE_ROWS};
use crate::wordness::{self, Tongue};
use crate::{prose, titles};

/// A line that has one of these is a phrase, however long it is.
const LITTLE_WORDS: &str =
    "OR a an the of to in on is it and el la los de le les du der die das und";

/// Each list has the most usual format first.
#[derive(Default)]
pub struct Candidates {
    pub likely: Vec<Format>,
    /// These are never chosen, but may be the cause of a doubt.
    pub possible: Vec<Format>,
}

pub fn of(text: &str, name: &str, flow: Flow, options: &ReadOptions) -> Candidates {
    let symbols = symbol::SIGNS.map(Separator::Symbol);
    let is_used = |separator: &Separator| match *separator {
        // Such a bar belongs to its word.
        Separator::PIPE => text.contains('|') && !text.contains(&[OR, SAY].concat()),
        Separator::Dash => text.contains(['-', '–', '—']),
        Separator::Symbol(' ') => text.contains("  "),
        _ => text.contains(separator.sign()),
    };
    let used = Separator::ALL.into_iter().chain(symbols).filter(is_used);
    let cut = Vec::from_iter(used.map(|each| (each, delimited::sample(text, each))));
    let mut splits = Vec::from_iter(cut.iter().map(|(each, rows)| Split::new(*each, rows)));
    let wants_columns = options.names_columns();
    let is_spreadsheet = matches!(Format::of_extension(name), Some(Format::Table(_)));
    let is_run = !wants_columns
        && match splits.first() {
            Some(split) if split.separator == Separator::TAB => split.is_run(flow),
            _ if splits.iter().all(|split| !split.rows.iter().any(|row| row.is_divided())) => {
                is_spaced_run(text)
            }
            _ => splits.iter().any(|split| split.is_run(flow)),
        };
    let run = is_run.then_some(Format::Run);

    let only = |format, possible| Candidates { likely: vec![format], possible };
    for split in splits.iter().filter(|split| !matches!(split.separator, Separator::Symbol(_))) {
        let (table, rows) = (Format::Table(split.separator), &split.rows[..]);
        if matches!(split.separator, Separator::Cells(_)) && across::is_across(rows) {
            return only(table, Vec::new());
        }
        // "Hint: think hard" is no header, and "front, back" alone is two words.
        let header = Header::find(rows, options).filter(|own| rows[own.row].is_divided());
        let Some(header) = header else { continue };
        let heads_nothing =
            header.row + 1 == rows.len() && (rows.len() == 1 || header.could_be_words(rows));
        if heads_nothing && !wants_columns && matches!(split.separator, Separator::Cells(_)) {
            return only(Format::Run, Vec::new());
        }
        let run = run.filter(|_| header.could_be_words(rows));
        if run.is_none() || (split.separator == Separator::TAB && rows[header.row].width() < 4) {
            return only(table, Vec::from_iter(run));
        }
    }
    if let Some(format) = own_shape(text).filter(|_| !wants_columns) {
        return only(format, Vec::new());
    }

    splits.retain(|split| split.rows.iter().any(|row| row.is_divided()));
    splits.sort_by_key(Split::rank);
    let mut all = Candidates::default();
    for split in &splits {
        let is_likely = split.is_table(is_spreadsheet || wants_columns)
            && !(is_run && (split.is_numbered_across() || split.is_one_run()));
        if is_likely {
            all.likely.push(Format::Table(split.separator));
        } else if !matches!(split.separator, Separator::Symbol(_)) {
            all.possible.push(Format::Table(split.separator));
        }
    }
    all.likely.extend(run);
    // A sheet of one column still has its quoting, and perhaps a header or an empty last cell.
    let trailing = cut.iter().find(|(_, rows)| rows.iter().all(|row| row.width() > 1));
    let sheet = Format::Table(trailing.map_or(Separator::TAB, |&(separator, _)| separator));
    let plain = if is_spreadsheet || wants_columns { sheet } else { Format::Lines };
    let is_table = all.likely.iter().any(|format| matches!(format, Format::Table(_)));
    if plain == Format::Lines || !(is_table || (is_run && all.possible.contains(&plain))) {
        all.likely.push(plain);
    }
    all
}

/// The formats that would pass for a table or for plain lines.
fn own_shape(text: &str) -> Option<Format> {
    (suffix::shared_extra(text).map(Format::Trimmed))
        .or_else(|| quizlet::has_wrapped_hints(text).then_some(Format::Quizlet))
        .or_else(|| (!text.contains('\t') && blocks::is_blocks(text)).then_some(Format::Blocks))
}

/// Whether only spaces divide the words: on a single line, or on lines that cannot be phrases.
fn is_spaced_run(text: &str) -> bool {
    let lines = plain::lines(text).filter(|line| !line.ends_in_colon()).take(SAMPLE_ROWS);
    let is_little = |word: &str| LITTLE_WORDS.split(' ').any(|little| little == word);
    match &Vec::from_iter(lines)[..] {
        [only] => {
            let is_one_item =
                only.marker != Marker::None && !only.text.split(' ').any(prose::is_number);
            let is_phrase = only.text.split(' ').any(is_little) && prose::word_count(only.text) < 6;
            !is_one_item && !is_phrase && prose::word_count(only.text) > 2
        }
        lines => lines.iter().all(|line| {
            let is_plain = |word: &str| !is_little(word) && word.chars().all(char::is_lowercase);
            prose::word_count(line.text) > 3 && line.text.split(' ').all(is_plain)
        }),
    }
}

/// The first rows of a text as one separator would cut them.
struct Split<'a> {
    separator: Separator,
    rows: Vec<Row<'a>>,
}

impl Split<'_> {
    fn new(separator: Separator, rows: &Rows) -> Split<'_> {
        Split { separator, rows: rows.iter().filter(|row| !row.is_label()).collect() }
    }

    /// A table is `expected` when the file's name or the options already say that it is one.
    fn is_table(&self, expected: bool) -> bool {
        let body = &self.rows[headings::title_length(&self.rows)..];
        let body = Vec::from_iter(
            body.iter().filter(|row| row.is_divided() || !titles::is_numbered(row.cell(0))),
        );
        let divided = body.iter().filter(|row| row.is_divided()).count();
        let needed = match self.separator {
            Separator::TAB => 1,
            // One line in ten may lack it, or the title of a short list.
            Separator::Symbol(_) => {
                (body.len() - (body.len() / 10).max(usize::from(body.len() > 3))).max(2)
            }
            _ if expected => body.len().div_ceil(2),
            Separator::Dash | Separator::Colon => body.len().div_ceil(2),
            // These are punctuation too, unless every line has one.
            Separator::Cells(_) if body.iter().any(|row| row.width() == 1) => return false,
            Separator::Cells(_) => 1,
        };
        divided >= needed.max(1)
    }

    /// Lowest for the separator that comes first in the lines: a later one is part of the hint.
    fn rank(&self) -> usize {
        let first_cell = |row: &Row| row.filled().next().map_or(0, str::len);
        let length: usize = self.rows.iter().map(first_cell).sum();
        match self.separator {
            Separator::TAB => 0,
            Separator::Symbol(_) => length * 100 / self.rows.len().max(1) + 100,
            _ => length * 100 / self.rows.len().max(1),
        }
    }

    /// Two words on a line are a word and its hint, unless they are on a page or both English.
    fn is_run(&self, flow: Flow) -> bool {
        // In `big,large, huge` only the first comma is a separator.
        let has_listed_hint = |row: &Row| !row.is_spaced(1) && row.is_spaced(2);
        let is_long = |row: &Row| {
            row.filled().filter(|cell| is_text(cell)).count() > 2 && !has_listed_hint(row)
        };
        let is_labelled = |row: &Row| titles::is_numbered(row.cell(0)) && row.is_divided();
        let is_english =
            |at| wordness::tongue(self.rows.iter().map(|row| row.cell(at))) == Tongue::English;
        match self.separator {
            Separator::COMMA | Separator::SEMICOLON => self.rows.iter().any(is_long),
            Separator::TAB => {
                self.rows.iter().any(|row| is_long(row) || is_labelled(row))
                    || flow == Flow::Down
                    || self.is_numbered_across()
                    || (is_english(1) && is_english(0))
            }
            _ => false,
        }
    }

    fn is_one_run(&self) -> bool {
        let mut divided = self.rows.iter().filter(|row| row.is_divided());
        let is_run = |row: &Row| row.filled().filter(|cell| is_text(cell)).count() > 2;
        let is_card = |row: &Row| {
            self.separator == Separator::TAB && row.filled().any(|cell| cell.contains(' '))
        };
        divided.next().is_some_and(|row| is_run(row) && !is_card(row)) && divided.next().is_none()
    }

    /// A worksheet has `1. cat` and then `11. dog`. But `1. ventana` beside `1. window` is its hint.
    fn is_numbered_across(&self) -> bool {
        let is_numbered = |cell: &str| matches!(split_marker(cell), (Marker::Number, word) if is_text(word.trim()));
        let numbered = self.rows.iter().filter(|row| row.marker == Marker::Number);
        let mut numbered = numbered.filter(|row| row.filled().skip(1).any(is_numbered));
        numbered.clone().count() * 2 > self.rows.len()
            && numbered.next().is_some_and(|top| !top.cell(1).starts_with("1."))
    }
}
