//! Prepares the pictures, so that the game needs no SVG parser.

#[path = "../src/window/drawing.rs"]
mod drawing;
mod svg;

use std::path::{Path, PathBuf};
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
    write_sheets(&word_pictures(&table)?, &folder)
}

/// Returns the Twemoji pictures that the lexicon names.
fn word_pictures(table: &str) -> io::Result<Vec<Vec<u8>>> {
    let picture = |row: &str| {
        let emoji = row.split(' ').next().unwrap_or_default();
        // Twemoji names some with the mark that asks for colour, and some without.
        let source = SvgTwemojiAsset::from_emoji(emoji)
            .or_else(|| SvgTwemojiAsset::from_emoji(&emoji.replace('\u{fe0f}', "")))
            .ok_or_else(|| io::Error::other(format!("{table}: no Twemoji for: {row}")))?;
        svg::packed(source).map_err(|error| io::Error::other(format!("{row}: {error}")))
    };
    fs::read_to_string(table)?.lines().filter(|line| !line.starts_with('#')).map(picture).collect()
}

/// The site has the sheets as files, and the desktop includes them by `sheets.rs`.
fn write_sheets(pictures: &[Vec<u8>], folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder.join("pictures"))?;
    let mut items = String::new();
    for (number, sheet) in pictures.chunks(drawing::PICTURES_A_SHEET).enumerate() {
        let name = format!("pictures/{number}.bin");
        fs::write(folder.join(&name), postcard::to_allocvec(sheet).map_err(io::Error::other)?)?;
        items += &format!("include_bytes!({name:?}),");
    }
    fs::write(folder.join("sheets.rs"), format!("&[{items}]"))
}
