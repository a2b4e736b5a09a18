//! Anki's text export, which describes itself in `#key:value` lines at the top.

use crate::i18n::say;
use crate::words::doubt::Doubt;
use crate::words::entry::SkipReason;
use crate::words::problem::{MAX_COLUMNS, Problem};
use crate::words::read::clutter::markup::{self, Html};
use crate::words::read::collect::Collector;
use crate::words::read::format::Separator;
use crate::words::read::options::{Column, ReadOptions};
use crate::words::read::tables::columns::{self, resolve};
use crate::words::read::tables::header;
use crate::words::read::tables::rows::{self, Row, SAMPLE_ROWS};

/// The settings that each give the number of a column which is no field of the card.
const RESERVED_COLUMNS: [&str; 4] =
    ["guid column", "notetype column", "deck column", "tags column"];
/// In the order in which Anki tries them.
const SEPARATORS: [(&str, u8); 6] = [
    ("tab", b'\t'),
    ("pipe", b'|'),
    ("semicolon", b';'),
    ("colon", b':'),
    ("comma", b','),
    ("space", b' '),
];

fn setting<'a>(text: &'a str, wanted: &str) -> Option<&'a str> {
    let top = text
        .lines()
        .filter(|line| !line.trim().is_empty())
        .map_while(|line| line.strip_prefix('#'));
    let (_, value) = top
        .filter_map(|line| line.split_once(':'))
        .find(|(key, _)| key.trim_end().eq_ignore_ascii_case(wanted))?;
    // A spreadsheet that saves the file again fills these lines out with empty cells.
    Some(match value.trim_end_matches([',', ';', '\t', '|', ' ']) {
        "" => value.get(..1).unwrap_or_default(),
        value => value.trim_start(),
    })
}

pub fn is_export(text: &str) -> bool {
    ["separator", "html"].iter().chain(&RESERVED_COLUMNS).any(|key| setting(text, key).is_some())
}

pub fn read(text: &str, options: &ReadOptions, found: &mut Collector) -> Result<(), Problem> {
    let separator = separator(text)?;
    let column_of = |key| setting(text, key)?.parse::<usize>().ok()?.checked_sub(1);
    let reserved: Vec<usize> = RESERVED_COLUMNS.into_iter().filter_map(column_of).collect();
    let deck = column_of("deck column");
    let names =
        setting(text, "columns").unwrap_or_default().split(char::from(separator)).take(MAX_COLUMNS);
    found.choices.name_columns(names.clone());
    let (named_word, named_hint) = header::named(names, options);
    let first_field_but = |taken: Option<usize>| {
        (0..).find(|column| !reserved.contains(column) && taken != Some(*column)).unwrap_or(0)
    };
    let chosen_hint = resolve(options.hint_column.as_ref(), named_hint, MAX_COLUMNS)?;
    let chosen_word = resolve(options.word_column.as_ref(), named_word, MAX_COLUMNS)?;
    let mut word = chosen_word.unwrap_or_else(|| first_field_but(chosen_hint));
    let mut hint =
        chosen_hint.filter(|&hint| hint != word).unwrap_or_else(|| first_field_but(Some(word)));

    let html = if setting(text, "html").is_some_and(|html| html.eq_ignore_ascii_case("false")) {
        Html::No
    } else {
        Html::Yes
    };
    let sample = sample(text, separator);
    let cards: Vec<_> =
        sample.iter().map(|row| markup::card(row.cell(word), row.cell(hint), html)).collect();
    let are_questions = cards.iter().filter(|[front, _]| front.ends_with('?')).count() * 2
        > cards.len()
        && !cards.iter().any(|[_, back]| back.is_empty() || back.ends_with('?'));
    if chosen_word.or(chosen_hint).is_none()
        && cards.iter().all(|[_, back]| !back.is_empty())
        && (are_questions
            || columns::looks_swapped(cards.iter().map(|[front, back]| [&**front, back])))
    {
        std::mem::swap(&mut word, &mut hint);
        found.doubt(Doubt::HintsFirst);
    }
    let hint = Some(hint).filter(|_| options.hint_column != Some(Column::Nothing));
    found.choices.word = word;
    found.choices.hint = hint;
    for (column, cell) in sample.iter().flat_map(|row| row.cells.iter().enumerate()) {
        if !reserved.contains(&column) {
            found.choices.sample_cell(column, &markup::card(cell, "", html)[0]);
        }
    }

    for row in rows::rows(text, Separator::Cells(separator)) {
        let row = row.within_limit()?;
        if deck.is_some_and(|deck| !found.wants(row.cell(deck))) {
            continue;
        }
        if row.cell(word).is_empty() {
            found.skip(row.line, &row.text(), SkipReason::NoWord);
        } else {
            let [word, hint] =
                markup::card(row.cell(word), hint.map_or("", |hint| row.cell(hint)), html);
            found.add(row.line, &word, &hint);
        }
    }
    Ok(())
}

fn sample(text: &str, separator: u8) -> Vec<Row> {
    rows::rows(rows::head(text), Separator::Cells(separator)).take(SAMPLE_ROWS).collect()
}

/// The one that is named, unless a spreadsheet has put another in its place.
fn separator(text: &str) -> Result<u8, Problem> {
    let name = setting(text, "separator").unwrap_or_default();
    let named = match SEPARATORS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
        Some(&(_, byte)) => byte,
        None if name.len() <= 1 => {
            name.bytes().next().filter(|&byte| byte != b'"').unwrap_or(b'\t')
        }
        None => {
            let detail = say!("list-unknown-separator", name = name);
            return Err(Problem::Malformed { format: "Anki text", detail });
        }
    };
    if sample(text, named).iter().any(|row| row.cells.len() > 1) {
        return Ok(named);
    }
    let others = SEPARATORS.into_iter().map(|(_, byte)| byte).filter(|&byte| byte != b' ');
    let mut shared = others.filter(|&byte| {
        sample(text, byte)
            .iter()
            .all(|row| row.cells.len() > 1 && !row.cell(0).contains(['{', '[']))
    });
    Ok(shared.next().unwrap_or(named))
}
