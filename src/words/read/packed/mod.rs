//! Workbooks, documents and archives. Each is turned into text, which is then read like any other.

mod archive;
mod docx;
mod open_document;
mod transcript;
mod unpack;
mod workbook;
mod xls_size;

pub use unpack::unpack;
