//! Finds a word's picture. A browser downloads a sheet of them when one is first shown.

use banana_core::words::Illustration;

use super::drawing::PICTURES_A_SHEET;

/// It returns the sheet of that number, or `None` while that has yet to come.
pub type Sheets = fn(usize) -> Option<Vec<u8>>;

pub fn built_in_sheet(number: usize) -> Option<Vec<u8>> {
    const SHEETS: &[&[u8]] = include!(concat!(env!("OUT_DIR"), "/sheets.rs"));
    Some(SHEETS[number].to_vec())
}

/// Returns the picture as a packed `Drawing`.
pub fn shapes_of(Illustration(row): Illustration, sheets: Sheets) -> Option<Vec<u8>> {
    let sheet = sheets(row / PICTURES_A_SHEET)?;
    let pictures: Vec<&[u8]> = postcard::from_bytes(&sheet).ok()?;
    Some(pictures.get(row % PICTURES_A_SHEET)?.to_vec())
}
