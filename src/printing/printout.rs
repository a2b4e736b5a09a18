//! Results that can be saved as a page or as a spreadsheet.

use banana_core::i18n::say;
use banana_core::text::sheet::Spreadsheet;

pub struct Printout {
    pub title: String,
    pub page: String,
    pub sheet: Spreadsheet,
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

pub fn too_large_for_workbook(cause: &str) -> String {
    say!("workbook-failed", cause = cause)
}
