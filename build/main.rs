//! Prepares the font and the pictures, so that the game needs no SVG parser.

#[path = "../src/window/drawing.rs"]
mod drawing;
mod font;
mod svg;

use std::path::PathBuf;
use std::{env, fs, io};

use twemoji_assets::svg::SvgTwemojiAsset;

const ART: &str = "assets/art";
const WORD_PICTURES: &str = "assets/lexicon/pictures.txt";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={ART}");
    println!("cargo::rerun-if-changed={WORD_PICTURES}");
    let folder = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(folder.join("font.ttf"), font::without_shaping(notosans::BOLD_TTF))?;
    fs::write(folder.join("drawable.rs"), format!("&{:?}", font::drawable(notosans::BOLD_TTF)?))?;
    for entry in fs::read_dir(ART)? {
        let path = entry?.path();
        if let Some(name) = path.file_stem().filter(|_| path.extension() == Some("svg".as_ref())) {
            fs::write(
                folder.join(name).with_extension("drawing"),
                svg::packed(&fs::read_to_string(&path)?)?,
            )?;
        }
    }
    fs::write(folder.join("word_pictures.rs"), word_pictures()?)
}

/// Those that the lexicon names, from Twemoji, as a slice of byte strings.
fn word_pictures() -> io::Result<String> {
    let mut items = String::new();
    for row in fs::read_to_string(WORD_PICTURES)?.lines().filter(|line| !line.starts_with('#')) {
        let emoji = row.split(' ').next().unwrap_or_default();
        // Twemoji names some with the mark that asks for colour, and some without.
        let source = SvgTwemojiAsset::from_emoji(emoji)
            .or_else(|| SvgTwemojiAsset::from_emoji(&emoji.replace('\u{fe0f}', "")))
            .ok_or_else(|| io::Error::other(format!("{WORD_PICTURES}: no Twemoji for: {row}")))?;
        let packed =
            svg::packed(source).map_err(|error| io::Error::other(format!("{row}: {error}")))?;
        items += &format!("b\"{}\",\n", packed.escape_ascii());
    }
    Ok(format!("&[{items}]"))
}
