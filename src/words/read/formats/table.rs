//! Words and hints in columns: CSV and its kin, and lines such as `word - hint`.

use super::plain;
use crate::words::doubt::Doubt;
use crate::words::entry::SkipReason;
use crate::words::problem::Problem;
use crate::words::read::clutter::marker::{Marker, split_marker};
use crate::words::read::clutter::markup::{self, Html};
use crate::words::read::clutter::worksheet;
use crate::words::read::collect::Collector;
use crate::words::read::format::{Format, Separator};
use crate::words::read::guessing::prose;
use crate::words::read::options::ReadOptions;
use crate::words::read::tables::across;
use crate::words::read::tables::columns::Columns;
use crate::words::read::tables::header::{self, Header};
use crate::words::read::tables::rows::{self, Row, SAMPLE_ROWS};

/// `separator` is what the rows were cut at, which a hint may hold too.
pub fn read(
    mut rows: impl Iterator<Item = Row>,
    separator: Separator,
    options: &ReadOptions,
    found: &mut Collector,
) -> Result<(), Problem> {
    let sample: Vec<Row> =
        rows.by_ref().take(SAMPLE_ROWS).map(Row::within_limit).collect::<Result<_, _>>()?;
    if !options.names_columns() && across::is_across(&sample) {
        return across::read(sample.into_iter().chain(rows), found);
    }
    let header = Header::find(&sample, options);
    if !options.names_columns()
        && header.as_ref().is_some_and(|header| header.could_be_in_grid(&sample))
    {
        found.doubt(Doubt::Runs);
        found.choices.rival = Some(Format::Run);
    }
    let header = header.as_ref().map(|header| (header, &sample[header.row]));
    let start = header.map_or(0, |(header, _)| header.row + 1);
    let title = match header {
        Some(_) => 0,
        None if header::is_under_language(&sample) => 1,
        None => rows::likely_title_length(&sample),
    };
    let has_named_words = header.is_some_and(|(header, _)| header.word.is_some());
    let body = &sample[start + title..];
    let columns = Columns::choose(header, body, options, found)?;
    let numbered = plain::is_numbered(sample[start..].iter().map(|row| row.marker));
    let headings = header.map_or(Vec::new(), |(_, row)| row.cells.clone());
    let category =
        header::category(headings.iter().map(String::as_str)).filter(|&at| at != columns.word);

    found.choices.name_columns(headings.iter().map(String::as_str));
    found.choices.word = columns.word;
    found.choices.hint = columns.hint;
    for row in body {
        for column in 0..columns.width {
            found.choices.sample_cell(column, row.cell(column));
        }
    }

    for row in sample.iter().take(start).filter(|row| !row.is_divided() && row.cells != headings) {
        found.note_heading(row.line, &row.text());
    }
    let mut is_in_other_table = false;
    for (index, row) in sample.into_iter().chain(rows).skip(start).enumerate() {
        let row = row.within_limit()?;
        let begins_table = Header::is_marked(&row) && row.after_gap && index > 0;
        if begins_table {
            is_in_other_table = has_named_words && !row.filled().any(header::is_column_name);
        }
        if row.cells == headings || category.is_some_and(|at| !found.wants(row.cell(at))) {
            continue;
        }
        let first = row.filled().next().unwrap_or_default();
        let is_subtitle = !row.is_divided()
            && ((numbered && plain::is_unnumbered_phrase(row.marker, first))
                || prose::is_numbered_title(first));
        if index < title || is_subtitle || row.is_heading() {
            found.skip(row.line, first, SkipReason::Heading);
        } else if begins_table || is_in_other_table {
            found.pass_over(row.line, &row.text());
        } else if row.cell(columns.word).is_empty() {
            found.skip(row.line, &row.text(), SkipReason::NoWord);
        } else {
            let hint = hint(&row, &columns, separator);
            let hint = if row.marker == Marker::Number { split_marker(&hint).1 } else { &hint };
            let [word, hint] = markup::card(row.cell(columns.word), hint, Html::Unknown);
            found.add(row.line, &word, if worksheet::is_blank(hint.trim()) { "" } else { &hint });
        }
    }
    Ok(())
}

fn hint(row: &Row, columns: &Columns, separator: Separator) -> String {
    match (columns.hint, separator) {
        (Some(hint), Separator::Cells(byte))
            if hint + 1 == columns.width && hint < row.cells.len() =>
        {
            let end = row.cells.iter().rposition(|cell| !cell.trim().is_empty()).unwrap_or(0);
            row.cells[hint..=end.max(hint)].join(&char::from(byte).to_string())
        }
        (Some(hint), _) => row.cell(hint).to_owned(),
        (None, _) => String::new(),
    }
}
