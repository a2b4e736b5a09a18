//! Gives every row of a structure its role.

use banana_core::words::reading::{Findings, MAX_COLUMNS, MAX_ENTRIES};
use banana_core::words::{Problem, ReadOptions};

use super::columns::Columns;
use super::{across, headings, table, words};
use crate::structure::{Role, Rows, Shape, Structure};

/// Adds to `decided` a row for each entry, and for each line that is something else.
pub fn entries(
    Structure { shape, mut rows }: Structure,
    options: &ReadOptions,
    findings: &mut Findings,
    decided: &mut Rows,
) -> Result<(), Problem> {
    if let Shape::Table(_) | Shape::Fields(_) = shape
        && let Some(row) = rows.iter().find(|row| row.width() > MAX_COLUMNS)
    {
        return Err(Problem::TooWide { line: row.line });
    }
    let columns = match &shape {
        Shape::Lines | Shape::Run => None,
        Shape::Table(_) if !options.names_columns() && across::is_across(&rows.sample()) => {
            return across::read(&rows, decided);
        }
        Shape::Table(separator) => Some(table::columns(&mut rows, *separator, options, findings)?),
        Shape::Fields(fields) => {
            Some(Columns::of_fields(fields, &rows.sample(), options, findings)?)
        }
    };
    headings::mark(&mut rows, &shape);
    let has_single_words = words::are_single(&rows.sample());
    let mut category = None;
    for row in rows.iter() {
        match (row.role, &columns) {
            (Role::Unused, _) => {}
            (Role::Text, Some(columns)) => {
                let own = columns.category.map(|column| row.cell(column));
                if let Some(name) = own.filter(|_| own != category) {
                    decided.push(row.line, Role::Category, &[name]);
                }
                category = own;
                columns.read(row, decided);
            }
            (Role::Text, None) if matches!(shape, Shape::Run) => words::of_run(row, &rows, decided),
            (Role::Text, None) => words::of_line(row, &rows, has_single_words, decided),
            _ => decided.copy(row),
        }
        // Each entry may have a category, and what is past that is past the limit too.
        if decided.last().is_some_and(|last| last.index > 2 * MAX_ENTRIES) {
            return Err(Problem::TooManyEntries);
        }
    }
    Ok(())
}
