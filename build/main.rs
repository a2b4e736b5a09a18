//! Prepares the pictures, so that the game needs no SVG parser.

#[path = "../src/window/drawing.rs"]
mod drawing;
mod svg;

use std::path::PathBuf;
use std::{env, fs, io};

use twemoji_assets::svg::SvgTwemojiAsset;

const ART: &str = "assets/art";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={ART}");
    let table = env::var("DEP_FALLING_BANANA_CORE_PICTURES").map_err(io::Error::other)?;
    println!("cargo::rerun-if-changed={table}");
    let folder = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    for entry in fs::read_dir(ART)? {
        let path = entry?.path();
        if let Some(name) = path.file_stem().filter(|_| path.extension() == Some("svg".as_ref())) {
            fs::write(
                folder.join(name).with_extension("drawing"),
                svg::packed(&fs::read_to_string(&path)?)?,
            )?;
        }
    }
    fs::write(folder.join("word_pictures.rs"), word_pictures(&table)?)
}

/// Returns Rust source for a slice of the Twemoji pictures that the lexicon names.
fn word_pictures(table: &str) -> io::Result<String> {
    let mut items = String::new();
    for row in fs::read_to_string(table)?.lines().filter(|line| !line.starts_with('#')) {
        let emoji = row.split(' ').next().unwrap_or_default();
        // Twemoji names some with the mark that asks for colour, and some without.
        let source = SvgTwemojiAsset::from_emoji(emoji)
            .or_else(|| SvgTwemojiAsset::from_emoji(&emoji.replace('\u{fe0f}', "")))
            .ok_or_else(|| io::Error::other(format!("{table}: no Twemoji for: {row}")))?;
        let packed =
            svg::packed(source).map_err(|error| io::Error::other(format!("{row}: {error}")))?;
        items += &format!("b\"{}\",\n", packed.escape_ascii());
    }
    Ok(format!("&[{items}]"))
}
