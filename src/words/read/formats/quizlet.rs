//! Quizlet's export, which quotes nothing: a definition may hold line breaks and either separator.

use super::table;
use crate::words::problem::Problem;
use crate::words::read::clutter::marker::Marker;
use crate::words::read::collect::Collector;
use crate::words::read::format::{Format, Separator};
use crate::words::read::guessing::prose;
use crate::words::read::options::ReadOptions;
use crate::words::read::tables::rows::{self, Row, SAMPLE_ROWS};

/// All the cards can be on one line, as `cat,It purrs;dog,It barks`.
pub fn with_a_card_a_line(text: String, format: Option<Format>) -> String {
    let may_be_cards = matches!(
        format,
        None | Some(Format::Quizlet | Format::Table(Separator::COMMA | Separator::TAB))
    );
    let line = text.trim().trim_end_matches(';');
    if !may_be_cards || line.contains('\n') || !line.contains(';') {
        return text;
    }
    let between = if line.contains('\t') { '\t' } else { ',' };
    let is_card = |piece: &str| piece.contains(between) && !piece.starts_with(' ');
    let cards = line.split(';').filter(|piece| is_card(piece)).count();
    let strays = line.split(';').filter(|piece| !is_card(piece) && !piece.starts_with(' ')).count();
    if cards < 2 || strays * 2 >= cards {
        return text;
    }
    let pieces = line.split(';').flat_map(|piece| [if is_card(piece) { "\n" } else { ";" }, piece]);
    pieces.skip(1).collect()
}

pub fn separator(text: &str) -> Separator {
    if text.contains('\t') { Separator::TAB } else { Separator::COMMA }
}

/// Whether the lines without a separator read as the rest of a hint, not as words that have none.
pub fn has_wrapped_hints(text: &str) -> bool {
    let rows: Vec<Row> = rows::rows(text, separator(text)).take(SAMPLE_ROWS).collect();
    let (cards, loose): (Vec<&Row>, Vec<&Row>) = rows.iter().partition(|row| row.cells.len() > 1);
    let prose_in = |rows: &[&Row]| {
        rows.iter()
            .filter(|row| row.marker != Marker::None || prose::is_continuation(row.cell(0)))
            .count()
    };
    let is_tight = |row: &&Row| row.is_divided() && !row.cells[1].starts_with(' ');
    rows.first().is_some_and(|first| is_tight(&first))
        && cards.iter().filter(|row| is_tight(row)).count() >= 2
        && prose_in(&loose) * 2 > loose.len()
        && prose_in(&cards) * 4 <= cards.len()
        && !loose.iter().any(|row| row.is_heading() || row.after_gap)
}

pub fn read(text: &str, options: &ReadOptions, found: &mut Collector) -> Result<(), Problem> {
    let separator = separator(text);
    let mut lines = rows::rows(text, separator).peekable();
    let is_loose = |row: &Row| match &row.cells[..] {
        [_, second, ..] => separator == Separator::COMMA && second.starts_with(' '),
        _ => true,
    };
    let cards = std::iter::from_fn(|| {
        let mut card = lines.next()?;
        let has_hint = card.cells.len() > 1;
        while let Some(rest) = lines.next_if(|next| has_hint && is_loose(next)) {
            card.cells.last_mut()?.extend([" ", &rest.cells.join(",")]);
        }
        Some(card)
    });
    table::read(cards, separator, options, found)
}
