//! Takes the word pictures that the lexicon names from Twemoji, and compresses them.

use std::path::PathBuf;
use std::{env, fs, io};

use miniz_oxide::deflate::compress_to_vec;
use twemoji_assets::svg::SvgTwemojiAsset;

const TABLE: &str = "assets/lexicon/pictures.txt";
const SMALLEST: u8 = 10;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={TABLE}");
    let mut drawings = String::new();
    for row in fs::read_to_string(TABLE)?.lines().filter(|line| !line.starts_with('#')) {
        let emoji = row.split(' ').next().unwrap_or_default();
        // Twemoji names some with the mark that asks for colour, and some without.
        let drawing = SvgTwemojiAsset::from_emoji(emoji)
            .or_else(|| SvgTwemojiAsset::from_emoji(&emoji.replace('\u{fe0f}', "")))
            .ok_or_else(|| io::Error::other(format!("{TABLE}: no Twemoji for: {row}")))?;
        let packed = compress_to_vec(drawing.as_bytes(), SMALLEST);
        drawings += &format!("b\"{}\",\n", packed.escape_ascii());
    }
    let folder = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(folder.join("word_pictures.rs"), format!("&[{drawings}]"))
}
