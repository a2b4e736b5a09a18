//! Results that can be saved as a page or as a spreadsheet.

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
    pub fn to_bytes(&self, kind: FileKind) -> Vec<u8> {
        match kind {
            FileKind::Html => self.page.clone().into_bytes(),
            FileKind::Xlsx => self.sheet.to_xlsx(),
            FileKind::Csv => self.sheet.to_csv(),
        }
    }
}
