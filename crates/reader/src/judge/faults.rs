//! The one test of a reading: are its entries words, and has it left any words out?

use banana_core::words::SkipReason;
use banana_core::words::reading::Collector;

use crate::clutter::worksheet::is_text;
use crate::marking::Marked;
use crate::structure::{Flow, Mark, Role, Row, SAMPLE_ROWS};
use crate::wordness::{self, Tongue, fault};
use crate::{prose, titles};

/// What it costs to leave out one word.
const LOST: f32 = 0.25;
/// A table with even columns may well have some that are not wanted, so all cost only this.
const SPARE_COLUMNS: f32 = 0.15;

/// The best reading has the least. `flow` is the text's own.
pub fn of(marked: &Marked, found: &Collector, flow: Flow) -> f32 {
    if found.entries.is_empty() {
        return f32::INFINITY;
    }
    let has_capital = |word: &&str| word.starts_with(char::is_uppercase);
    let words = || found.entries.iter().map(|entry| entry.word());
    // Among small letters, `It purrs` is likelier a hint than a name.
    let is_mixed = words().filter(has_capital).count() * 3 < words().count() * 2;
    let odd = words()
        .filter(|word| is_mixed && has_capital(word) && !titles::is_column_heading(word))
        .count();
    let skipped = found.skipped.iter().map(|line| match line.reason {
        SkipReason::NoWord | SkipReason::TooLong | SkipReason::Undrawable(_) => 1.0,
        SkipReason::Heading if !has_capital(&line.text) && fault(line.text) == 0.0 => 1.0,
        SkipReason::Duplicate | SkipReason::Note | SkipReason::Rule => LOST,
        _ => 0.0,
    });
    // A line that holds a whole run is as bad as all its words.
    let texts = words().chain(found.skipped.iter().map(|line| line.text));
    let commas = texts
        .map(|text| text.matches([',', ';']).count())
        .filter(|&count| count > 1)
        .sum::<usize>();
    words().map(fault).chain(skipped).sum::<f32>()
        + (odd + 2 * commas) as f32 * LOST
        + lost(marked, flow)
}

/// Counts the words that are in unused cells, or that were taken for hints.
fn lost(marked: &Marked, flow: Flow) -> f32 {
    let rows = || marked.rows.iter().filter(|row| row.has_words() || row.role == Role::Unused);
    let Some(first) = rows().find(|row| row.is_divided()) else { return 0.0 };
    let tongue = |column| wordness::tongue(rows().take(SAMPLE_ROWS).map(|row| row.cell(column)));
    let is_like_first = |row: Row| row.width() == first.width() && !row.is_spaced(1);
    let is_even = first.width() > 2 && rows().nth(1).is_some() && rows().all(is_like_first);
    let most = if is_even && flow == Flow::Along { SPARE_COLUMNS } else { f32::INFINITY };
    let lost: f32 = rows().map(|row| lost_in(row, flow).min(most)).sum();
    // Beside English words, those of another language are their translations.
    let is_translated = || {
        let tongues = Vec::from_iter(
            first.columns().filter(|&at| is_text(first.cell(at))).take(4).map(tongue),
        );
        tongues.contains(&Tongue::English) && tongues.contains(&Tongue::Other)
    };
    if lost > 0.0 && (is_even || flow == Flow::Down) && is_translated() { 0.0 } else { lost }
}

fn lost_in(row: Row, flow: Flow) -> f32 {
    let is_word = |text: &&str| fault(text) == 0.0;
    let cells = |mark| row.marked(mark).map(move |column| row.cell(column));
    let items =
        Vec::from_iter(cells(Mark::Hint).flat_map(|hint| hint.split([',', ';'])).map(str::trim));
    let singles = items.iter().copied().filter(is_word).count() as f32;
    let are_short = items.iter().all(|item| prose::word_count(item) < 3 && !item.ends_with('.'));
    let label = row.words().next().map_or("", |column| row.cell(column));
    let is_label = titles::is_numbered(label)
        || (row.cut_at == Some(':') && label.starts_with(char::is_uppercase));
    // In `big,large, huge` only the first comma is a separator.
    let is_cut = row.marked(Mark::Hint).nth(1).is_some() && row.is_spaced(1) == row.is_spaced(2);
    let in_hint = match items.len() {
        3.. if are_short && is_label => 2.0 * items.len() as f32,
        4.. if are_short && is_cut => 2.0 * items.len() as f32,
        _ if is_cut || (flow == Flow::Down && items.len() == 1) => singles,
        _ => 0.0,
    };
    // A spreadsheet has spare columns, but a line that was typed has none.
    let is_typed = row.cut_at == Some(',') && row.is_spaced(1);
    let unused =
        cells(Mark::Unused).filter(|cell| if is_typed { is_text(cell) } else { is_word(cell) });
    (in_hint + unused.count() as f32 * if is_typed { 3.0 } else { 1.0 }) * LOST
}
