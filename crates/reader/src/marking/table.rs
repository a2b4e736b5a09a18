//! Finds the header and the title of a table that does not describe itself.

use banana_core::words::reading::{Findings, Separator};
use banana_core::words::{Problem, ReadOptions, SkipReason};

use super::columns::Columns;
use super::header::Header;
use super::headings;
use crate::column_names::is_column_name;
use crate::prose;
use crate::structure::{Role, Row, Rows};

/// Marks the rows that are not of the table's body.
pub fn columns(
    rows: &mut Rows,
    separator: Separator,
    options: &ReadOptions,
    findings: &mut Findings,
) -> Result<Columns, Problem> {
    let sample = rows.sample();
    let header = Header::find(&sample, options);
    let top = header
        .as_ref()
        .map_or_else(|| headings::likely_title_length(&sample), |header| header.row + 1);
    let headed = header.as_ref().map(|header| (header, sample[header.row]));
    let columns = Columns::of_table(headed, &sample[top..], separator, options, findings)?;

    let role_above = |row: &Row| match headed {
        None => Role::Heading,
        Some((_, header)) if row.is_divided() || row.index == header.index => Role::Unused,
        Some(_) if prose::is_sentence(&row.text()) => Role::Unused,
        Some(_) => Role::Comment,
    };
    let mut roles = Vec::from_iter(sample[..top].iter().map(|row| (row.index, role_above(row))));
    let names_words = header.as_ref().is_some_and(|header| header.word.is_some());
    roles.extend(further_tables(
        rows.undecided().skip(top),
        headed.map(|(_, row)| row),
        names_words,
    ));
    rows.set_roles(roles);
    Ok(columns)
}

/// A header may be repeated. After a table of words, one whose header names none is a note.
fn further_tables<'a>(
    body: impl Iterator<Item = Row<'a>>,
    header: Option<Row>,
    names_words: bool,
) -> Vec<(usize, Role)> {
    let mut roles = Vec::new();
    let mut is_in_note = false;
    for (place, row) in body.enumerate() {
        let begins_table = place > 0 && row.after_gap && Header::is_marked(&row);
        if begins_table {
            is_in_note = names_words && !row.filled().any(is_column_name);
        }
        if is_in_note && row.is_divided() {
            roles.push((row.index, Role::LeftOut(SkipReason::Note)));
        } else if header.is_some_and(|header| header.cells().eq(row.cells())) {
            roles.push((row.index, Role::Unused));
        } else if begins_table {
            roles.push((row.index, Role::LeftOut(SkipReason::Heading)));
        }
    }
    roles
}
