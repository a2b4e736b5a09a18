//! Prepares the font and the words' sounds, and tells the game's build where the word pictures are named.

mod sounds;

use std::path::PathBuf;
use std::{env, fs, io};

use ab_glyph::{Font, FontRef};

fn main() -> io::Result<()> {
    let [folder, root] = ["OUT_DIR", "CARGO_MANIFEST_DIR"]
        .map(|name| PathBuf::from(env::var_os(name).unwrap_or_default()));
    sounds::write(&root.join("assets"), &folder.join("sounds"))?;
    // In a packaged crate there is no other way to this file.
    println!("cargo::metadata=pictures={}", root.join("assets/lexicon/pictures.txt").display());
    fs::write(folder.join("font.ttf"), without_shaping(notosans::BOLD_TTF))?;
    fs::write(folder.join("drawable.rs"), format!("&{:?}", drawable(notosans::BOLD_TTF)?))
}

/// The first and last of each run of characters that the font has.
fn drawable(font: &[u8]) -> io::Result<Vec<[u32; 2]>> {
    let font = FontRef::try_from_slice(font).map_err(io::Error::other)?;
    let codes = Vec::from_iter(
        ('\0'..='\u{ffff}').filter(|&each| font.glyph_id(each).0 != 0).map(u32::from),
    );
    let runs = codes.chunk_by(|one, next| one + 1 == *next);
    Ok(runs.map(|run| [run[0], run[run.len() - 1]]).collect())
}

/// The game sets a glyph at a time, so these tables are never read. Blank, they add nothing to a download.
fn without_shaping(font: &[u8]) -> Vec<u8> {
    let number = |bytes: &[u8]| bytes.iter().fold(0, |high, &byte| high << 8 | usize::from(byte));
    let mut lighter = font.to_vec();
    for table in font[12..].chunks(16).take(number(&font[4..6])) {
        if matches!(&table[..4], b"GPOS" | b"GSUB" | b"GDEF") {
            lighter[number(&table[8..12])..][..number(&table[12..])].fill(0);
        }
    }
    lighter
}
