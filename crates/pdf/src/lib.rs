//! Lays out the text of a PDF as rows and columns. In the site it is a program of its own.
//!
//! It is written for the game alone, and anything in it may change in any release.

mod columns;
mod glyphs;
mod pieces;
#[cfg(test)]
mod tests;
mod unpacking;

use std::panic::catch_unwind;

use banana_core::words::Problem;
use banana_core::words::reading::{MAX_SHEETS, MAX_UNPACKED_BYTES, PrintedRow};
use hayro_interpret::InterpreterCache;
use hayro_interpret::hayro_syntax::Pdf;

/// A title is this much larger than most of the text.
const LARGE: f64 = 1.2;

pub fn read(bytes: &[u8]) -> Result<Vec<PrintedRow>, Problem> {
    // The interpreter cannot be told to stop, so a page that draws without end unwinds.
    catch_unwind(|| rows_of(bytes))
        .unwrap_or_else(|cause| Err(cause.downcast().map_or(Problem::Damaged, |problem| *problem)))
}

fn rows_of(bytes: &[u8]) -> Result<Vec<PrintedRow>, Problem> {
    let mut budget = MAX_UNPACKED_BYTES;
    let pdf = Pdf::new(unpacking::unpacked(bytes, &mut budget)?).map_err(|_| Problem::Damaged)?;
    if pdf.pages().len() > MAX_SHEETS {
        return Err(Problem::TooManySheets);
    }
    let cache = InterpreterCache::new();
    let pages = pdf.pages().iter().map(|page| pieces::of(glyphs::on(page, &cache, &mut budget)));
    let pages = Vec::from_iter(pages);
    let mut sizes = Vec::from_iter(pages.iter().flatten().map(|piece| piece.size));
    sizes.sort_by(f64::total_cmp);
    let large = LARGE * sizes.get(sizes.len() / 2).ok_or(Problem::Scanned)?;
    pages.into_iter().try_fold(Vec::new(), |mut rows, page| {
        rows.extend(columns::rows_of(page, large)?);
        Ok(rows)
    })
}
