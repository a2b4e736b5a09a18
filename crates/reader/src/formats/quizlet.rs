//! Quizlet's export, which quotes nothing: a definition may hold line breaks and either separator.

use banana_core::words::Format;
use banana_core::words::reading::Separator;

use super::delimited;
use crate::clutter::marker::Marker;
use crate::prose;
use crate::structure::{Row, Rows};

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
    let rows = delimited::sample(text, separator(text));
    let rows = rows.sample();
    let (cards, loose): (Vec<&Row>, Vec<&Row>) = rows.iter().partition(|row| row.width() > 1);
    let prose_in = |rows: &[&Row]| {
        rows.iter()
            .filter(|row| row.marker != Marker::None || prose::is_continuation(row.cell(0)))
            .count()
    };
    let is_tight = |row: &&Row| row.is_divided() && !row.is_spaced(1);
    rows.first().is_some_and(|first| is_tight(&first))
        && cards.iter().filter(|row| is_tight(row)).count() >= 2
        && prose_in(&loose) * 2 > loose.len()
        && prose_in(&cards) * 4 <= cards.len()
        && !loose.iter().any(|row| row.is_label() || row.after_gap)
}

/// Returns what the cards were cut at.
pub fn read(text: &str, cards: &mut Rows) -> Separator {
    let separator = separator(text);
    let mut lines = Rows::default();
    delimited::read(text, separator, &mut lines);
    let mut has_hint = false;
    for row in lines.iter() {
        let is_loose = row.width() < 2 || (separator == Separator::COMMA && row.is_spaced(1));
        if has_hint && is_loose {
            cards.extend_cell(&format!(" {}", Vec::from_iter(row.cells()).join(",")));
        } else {
            has_hint = row.width() > 1;
            cards.copy(row);
        }
    }
    separator
}
