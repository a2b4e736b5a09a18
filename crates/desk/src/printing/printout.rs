//! Results that can be saved as a page or as a spreadsheet.

use banana_core::text::sheet::Spreadsheet;

use super::Paper;
use crate::workbook;

pub struct Printout {
    pub paper: Paper,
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
            FileKind::Html => Ok(self.paper.to_file().into_bytes()),
            FileKind::Xlsx => workbook::write(&self.sheet),
            FileKind::Csv => Ok(self.sheet.to_csv()),
        }
    }
}
