//! Results that can be saved as a page or as a spreadsheet.

use banana_core::i18n::say;

use super::spreadsheet::Spreadsheet;

pub struct Printout {
    pub title: String,
    pub(super) page: String,
    pub(super) sheet: Spreadsheet,
}

#[derive(Clone, Copy)]
pub enum FileKind {
    Html,
    Xlsx,
    Csv,
}

impl FileKind {
    pub const ALL: [FileKind; 3] = [FileKind::Html, FileKind::Xlsx, FileKind::Csv];

    pub fn ending(self) -> &'static str {
        match self {
            FileKind::Html => ".html",
            FileKind::Xlsx => ".xlsx",
            FileKind::Csv => ".csv",
        }
    }
}

impl Printout {
    /// The error is a whole message.
    pub fn to_bytes(&self, kind: FileKind) -> Result<Vec<u8>, String> {
        match kind {
            FileKind::Html => Ok(self.page.clone().into_bytes()),
            FileKind::Xlsx => self
                .sheet
                .to_xlsx()
                .map_err(|error| say!("workbook-failed", cause = error.to_string())),
            FileKind::Csv => Ok(self.sheet.to_csv()),
        }
    }
}
