//! Marks each cell of a `Structure` as a word, a hint or a heading, in the same way for every format.

pub mod across;
mod columns;
pub mod header;
pub mod headings;
mod table;

use banana_core::words::reading::{Findings, MAX_COLUMNS};
use banana_core::words::{Problem, ReadOptions, SkipReason};
use columns::Columns;

use crate::clutter::markup::Html;
use crate::clutter::worksheet::is_text;
use crate::structure::{Flow, Mark, Role, Row, Rows, Shape, Structure};
use crate::{prose, titles};

#[derive(Clone, Default)]
pub struct Marked {
    pub rows: Rows,
    pub html: Html,
    /// The order in which the words are taken.
    pub flow: Flow,
    /// A table's header, if it has one.
    pub names: Vec<String>,
}

impl Marked {
    pub fn has_words(&self) -> bool {
        self.rows.iter().any(Row::has_words)
    }
}

pub fn mark(
    Structure { shape, mut rows }: Structure,
    flow: Flow,
    options: &ReadOptions,
    findings: &mut Findings,
) -> Result<Marked, Problem> {
    if let Shape::Table(_) | Shape::Fields(_) = shape
        && let Some(row) = rows.iter().find(|row| row.width() > MAX_COLUMNS)
    {
        return Err(Problem::TooWide { line: row.line });
    }
    let mut marked = Marked { html: Html::Unknown, ..Marked::default() };
    let columns = match &shape {
        Shape::Table(_) if !options.names_columns() && across::is_across(&rows.sample()) => {
            marked.names.push(across::mark(&mut rows));
            None
        }
        Shape::Table(separator) => Some(table::columns(&mut rows, *separator, options, findings)?),
        Shape::Fields(fields) => {
            Some(Columns::of_fields(fields, &rows.sample(), options, findings)?)
        }
        Shape::Lines | Shape::Run => None,
    };
    headings::mark(&mut rows, &shape);
    let mut wordless = Vec::new();
    for row in rows.iter() {
        match (row.role, &columns, &shape) {
            (Role::Text, Some(columns), _) => {
                columns.mark(row);
                // On a page a long hint goes on in the next row.
                let goes_on = flow == Flow::Down && row.marked(Mark::Hint).next().is_some();
                if !row.has_words() && !goes_on && !is_heading(row) {
                    mark_only(row, &[], 0);
                    wordless.push((row.index, Role::LeftOut(SkipReason::NoWord)));
                }
            }
            (Role::Text, None, Shape::Lines) => row.set(0, Mark::Word),
            (Role::Text, None, Shape::Run) => mark_run(row),
            _ => mark_by_role(row),
        }
    }
    rows.set_roles(wordless);
    if !matches!(shape, Shape::Fields(_)) {
        headings::mark_asides(&rows);
    }
    Ok(match (columns, shape) {
        (Some(Columns { html, names, .. }), _) => Marked { rows, html, names, ..marked },
        (None, Shape::Run) => Marked { rows, flow, ..marked },
        (None, _) => Marked { rows, ..marked },
    })
}

/// It is for a row whose role is known already.
pub fn mark_by_role(row: Row) {
    match row.role {
        Role::Text => {}
        Role::Rule => mark_only(row, &[Mark::Rule], 0),
        Role::Entry | Role::Word => mark_only(row, &[Mark::Word, Mark::Hint], 0),
        Role::Heading | Role::Comment => {
            mark_only(row, &[Mark::Heading], row.columns().next().unwrap_or(0))
        }
        _ => mark_only(row, &[], 0),
    }
}

fn is_heading(row: Row) -> bool {
    row.marked(Mark::Heading).next().is_some() && row.marked(Mark::Hint).next().is_none()
}

fn mark_only(row: Row, marks: &[Mark], first: usize) {
    for column in 0..row.width() {
        let mark = column.checked_sub(first).and_then(|place| marks.get(place));
        row.set(column, mark.copied().unwrap_or_default());
    }
}

fn mark_run(row: Row) {
    let is_ruled = row.cut_at == Some('\t');
    for column in row.columns() {
        let cell = row.cell(column);
        // `Week 4: cat` goes on in the next cell.
        let has_words = cell
            .split_once(": ")
            .is_some_and(|(_, rest)| !is_ruled || prose::is_run_of_words(rest));
        if titles::is_numbered(cell) && !has_words {
            row.set(column, Mark::Heading);
        } else if is_text(cell) || !row.is_divided() {
            row.set(column, Mark::Words);
        }
    }
}
