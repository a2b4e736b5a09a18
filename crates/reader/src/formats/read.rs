//! Calls the reader of a format.

use banana_core::rules::Language;
use banana_core::words::{Format, Problem, ReadOptions};

use super::{anki, blocks, delimited, json, kvtml, plain, quizlet, suffix};
use crate::structure::{Rows, Shape, Structure};

/// `rows` has the lines that were set aside. Also returns the language, if the format states it.
pub fn read(
    text: &str,
    format: Format,
    options: &ReadOptions,
    mut rows: Rows,
) -> Result<(Structure, Option<Language>), Problem> {
    let mut language = None;
    let shape = match format {
        Format::Json => Shape::Fields(json::read(text, options, &mut rows)?),
        Format::Kvtml => Shape::Fields(kvtml::read(text, options, &mut rows, &mut language)?),
        Format::Anki => Shape::Fields(anki::read(text, &mut rows)?),
        Format::Quizlet => Shape::Table(quizlet::read(text, &mut rows)),
        Format::Table(separator) => {
            delimited::read(text, separator, &mut rows);
            Shape::Table(separator)
        }
        Format::Run => {
            plain::read_run(text, &mut rows);
            Shape::Run
        }
        Format::Lines | Format::Mixed => {
            plain::read_lines(text, &mut rows);
            Shape::Lines
        }
        Format::Blocks => {
            blocks::read(text, &mut rows);
            Shape::Lines
        }
        Format::Trimmed(extra) => {
            suffix::read(text, extra, &mut rows);
            Shape::Lines
        }
    };
    rows.put_in_order();
    Ok((Structure { shape, rows: rows.within_limit()? }, language))
}
