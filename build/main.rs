//! Prepares the font, the messages and the pictures, so that the game needs no SVG parser.

#[path = "../src/window/drawing.rs"]
mod drawing;
mod font;
mod svg;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use twemoji_assets::svg::SvgTwemojiAsset;

const ART: &str = "assets/art";
const LANGUAGES: &str = "assets/language";
const WORD_PICTURES: &str = "assets/lexicon/pictures.txt";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={ART}");
    println!("cargo::rerun-if-changed={LANGUAGES}");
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
    copy_messages(&folder)?;
    fs::write(folder.join("word_pictures.rs"), word_pictures()?)
}

/// Each file ends with what only the page and the console say, which a child need not download.
fn copy_messages(folder: &Path) -> io::Result<()> {
    let is_for_browser = env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32");
    for entry in fs::read_dir(LANGUAGES)? {
        let entry = entry?;
        if entry.path().extension() != Some("ftl".as_ref()) {
            continue;
        }
        let mut messages = fs::read_to_string(entry.path())?;
        if let Some(end) = messages.find("\npage-loading =").filter(|_| is_for_browser) {
            messages.truncate(end);
        }
        fs::write(folder.join(entry.file_name()), messages)?;
    }
    Ok(())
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
