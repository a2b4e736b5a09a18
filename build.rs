//! Takes the word pictures that the lexicon names from Twemoji, and compresses them, and lightens the font.

use std::path::PathBuf;
use std::{env, fs, io};

use twemoji_assets::svg::SvgTwemojiAsset;
use zopfli::{Format, Options};

const TABLE: &str = "assets/lexicon/pictures.txt";
/// Drawings have much in common, so they are compressed together. One block still inflates in an instant.
const DRAWINGS_A_BLOCK: usize = 50;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={TABLE}");
    let mut drawings = Vec::new();
    for row in fs::read_to_string(TABLE)?.lines().filter(|line| !line.starts_with('#')) {
        let emoji = row.split(' ').next().unwrap_or_default();
        // Twemoji names some with the mark that asks for colour, and some without.
        let drawing = SvgTwemojiAsset::from_emoji(emoji)
            .or_else(|| SvgTwemojiAsset::from_emoji(&emoji.replace('\u{fe0f}', "")))
            .ok_or_else(|| io::Error::other(format!("{TABLE}: no Twemoji for: {row}")))?;
        drawings.push(with_rounded_paths(drawing).into_bytes());
    }
    let mut blocks = String::new();
    for block in drawings.chunks(DRAWINGS_A_BLOCK) {
        let mut packed = Vec::new();
        zopfli::compress(Options::default(), Format::Deflate, &block.join(&0)[..], &mut packed)?;
        blocks += &format!("b\"{}\",\n", packed.escape_ascii());
    }
    let folder = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(folder.join("font.ttf"), without_shaping(notosans::BOLD_TTF))?;
    fs::write(folder.join("word_pictures.rs"), format!("({DRAWINGS_A_BLOCK}, &[{blocks}])"))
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

/// To a 25th of a unit, which moves a point by a fifth of a pixel at most. Every child downloads these.
fn with_rounded_paths(svg: &str) -> String {
    let mut parts = Vec::from_iter(svg.split('"').map(str::to_owned));
    for at in 1..parts.len() {
        if parts[at - 1].ends_with(" d=") {
            let mut pieces = parts[at].split('.');
            let whole = pieces.next().unwrap_or_default().to_owned();
            parts[at] = pieces.fold(whole, |path, piece| format!("{path}.{}", rounded(piece)));
        }
    }
    parts.join("\"")
}

/// `piece` is what follows a decimal point.
fn rounded(piece: &str) -> String {
    let rest = piece.trim_start_matches(|c: char| c.is_ascii_digit());
    let fraction: f64 = format!("0.{}", &piece[..piece.len() - rest.len()]).parse().unwrap_or(0.0);
    let hundredths = ((fraction * 25.0).round_ties_even() as u32 * 4).min(99);
    match hundredths % 10 {
        0 => format!("{}{rest}", hundredths / 10),
        _ => format!("{hundredths:02}{rest}"),
    }
}
