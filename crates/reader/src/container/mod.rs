//! Workbooks, documents and archives. Each is turned into text, which is then read like any other.

mod archive;
mod budget;
mod docx;
mod hidden;
mod open_document;
mod pdf;
mod pptx;
mod transcript;
mod unpack;
mod workbook;
mod xls_records;

pub use transcript::Sheet;
pub use unpack::{Package, unpack};
