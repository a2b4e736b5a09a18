//! A PDF, whose rows and columns another crate finds.

use banana_core::words::Problem;
use banana_core::words::reading::PrintedRow;

use super::budget::Budget;
use super::transcript::{Sheet, Transcript};
use crate::clutter::surroundings::Kind;

#[cfg(not(target_arch = "wasm32"))]
pub use banana_pdf::read as lay_out;

/// The page has a PDF laid out before it comes here, unless that program could not be had.
#[cfg(target_arch = "wasm32")]
pub fn lay_out(_: &[u8]) -> Result<Vec<PrintedRow>, Problem> {
    Err(Problem::NoReader)
}

pub fn read(rows: &[PrintedRow], budget: &Budget) -> Result<Vec<Sheet>, Problem> {
    let mut page = Transcript::new(budget);
    page.begin_sheet("");
    for PrintedRow { cells, is_large } in rows {
        if let [line] = &cells[..] {
            // A flash card's one word is large too.
            page.set_kind(if *is_large && line.contains(' ') {
                Kind::Heading
            } else {
                Kind::Paragraph
            });
            page.write(line)?;
            page.end_paragraph()?;
            continue;
        }
        for cell in cells {
            page.write(cell)?;
            page.end_cell(1)?;
        }
        page.end_row(1)?;
        page.set_side_by_side();
    }
    Ok(page.into_sheets())
}
