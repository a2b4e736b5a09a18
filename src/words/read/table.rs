//! Words and hints in columns: CSV and its kin, and lines such as `word - hint`.

use super::collect::Collector;
use super::columns::Columns;
use super::format::Separator;
use super::header::{self, Header};
use super::markup::{self, Html};
use super::options::ReadOptions;
use super::rows::{self, Row, SAMPLE_ROWS};
use super::{plain, worksheet};
use crate::words::entry::SkipReason;
use crate::words::problem::Problem;

/// `separator` is what the rows were cut at, which a hint may hold too.
pub fn read(
    mut rows: impl Iterator<Item = Row>,
    separator: Separator,
    options: &ReadOptions,
    found: &mut Collector,
) -> Result<(), Problem> {
    let sample: Vec<Row> =
        rows.by_ref().take(SAMPLE_ROWS).map(Row::within_limit).collect::<Result<_, _>>()?;
    let header = Header::find(&sample, options);
    let header = header.as_ref().map(|header| (header, &sample[header.row]));
    let start = header.map_or(0, |(header, _)| header.row + 1);
    let title = if header.is_some() { 0 } else { rows::likely_title_length(&sample) };
    let body = &sample[start + title..];
    let columns = Columns::choose(header, body, options, found)?;
    let numbered = plain::is_numbered(sample[start..].iter().map(|row| row.marker));
    let headings = header.map_or(Vec::new(), |(_, row)| row.cells.clone());
    let category =
        header::category(headings.iter().map(String::as_str)).filter(|&at| at != columns.word);

    found.choices.name_columns(headings.iter().map(String::as_str));
    (found.choices.word, found.choices.hint) = (columns.word, columns.hint);
    for row in body {
        (0..columns.width).for_each(|column| found.choices.sample_cell(column, row.cell(column)));
    }

    for (index, row) in sample.into_iter().chain(rows).skip(start).enumerate() {
        let row = row.within_limit()?;
        if row.cells == headings || category.is_some_and(|at| !found.wants(row.cell(at), options)) {
            continue;
        }
        let first = row.filled().next().unwrap_or_default();
        let is_subtitle = !row.is_divided()
            && ((numbered && plain::is_unnumbered_phrase(row.marker, first))
                || (headings.is_empty() && worksheet::is_numbered_title(first)));
        if index < title || is_subtitle || row.is_heading() {
            found.skip(row.line, first, SkipReason::Heading);
        } else if Header::is_marked(&row) && row.after_gap && index > 0 {
            found.skip(row.line, &row.text(), SkipReason::Heading);
        } else if row.cell(columns.word).is_empty() {
            found.skip(row.line, &row.text(), SkipReason::NoWord);
        } else {
            let hint = hint(&row, &columns, separator);
            let [word, hint] = markup::card(row.cell(columns.word), &hint, Html::Unknown);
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
