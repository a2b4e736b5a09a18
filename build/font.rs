//! Lightens the font, and lists what it can draw.

use std::io;

use ab_glyph::{Font, FontRef};

/// The first and last of each run of characters that the font has.
pub fn drawable(font: &[u8]) -> io::Result<Vec<[u32; 2]>> {
    let font = FontRef::try_from_slice(font).map_err(io::Error::other)?;
    let codes = Vec::from_iter(
        ('\0'..='\u{ffff}').filter(|&each| font.glyph_id(each).0 != 0).map(u32::from),
    );
    let runs = codes.chunk_by(|one, next| one + 1 == *next);
    Ok(runs.map(|run| [run[0], run[run.len() - 1]]).collect())
}

/// The game sets a glyph at a time, so these tables are never read. Blank, they add nothing to a download.
pub fn without_shaping(font: &[u8]) -> Vec<u8> {
    let number = |bytes: &[u8]| bytes.iter().fold(0, |high, &byte| high << 8 | usize::from(byte));
    let mut lighter = font.to_vec();
    for table in font[12..].chunks(16).take(number(&font[4..6])) {
        if matches!(&table[..4], b"GPOS" | b"GSUB" | b"GDEF") {
            lighter[number(&table[8..12])..][..number(&table[12..])].fill(0);
        }
    }
    lighter
}
