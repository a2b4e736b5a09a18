//! Draws the built-in pictures from their shapes, so that they are sharp at any size.

use std::fmt::Debug;

use banana_core::store::Place;
use image::RgbaImage;
use tiny_skia::{Pixmap, PremultipliedColorU8, Transform};

use super::drawing::Drawing;
use super::painting;
use super::sheets::{self, Sheets};
use crate::play::Fixture;
use crate::view::Picture;

/// Which part of a picture that is too wide is kept, from 0 at its left to 1 at its right.
const MIDDLE: f32 = 0.5;
const POSTCARD: f32 = 0.93;

/// What the build has made of a file in assets/art.
macro_rules! svg {
    ($name:literal) => {
        include_bytes!(concat!(env!("OUT_DIR"), "/", $name, ".drawing")).as_slice()
    };
}

/// Returns `None` for a word's picture that has yet to come.
pub fn picture(picture: Picture, size: (u32, u32), sheets: Sheets) -> Option<RgbaImage> {
    let (source, layers) = match picture {
        Picture::Backdrop(place) => (scenery(place), vec![]),
        Picture::Postcard(place) => return Some(draw(scenery(place), &[], POSTCARD, size)),
        Picture::Word(word) => {
            return Some(draw(&sheets::shapes_of(word, sheets)?, &[], MIDDLE, size));
        }
        Picture::Soil => (svg!("soil"), vec![]),
        Picture::Sign => (svg!("sign"), vec![]),
        Picture::Tree => (svg!("banana_tree"), vec![]),
        Picture::Banana => (svg!("banana"), vec![]),
        Picture::Banana1 => (svg!("banana1"), vec![]),
        Picture::WideTree => (svg!("wide-tree"), vec![]),
        Picture::HangingBanana(_) => (svg!("hanging-banana"), vec![]),
        Picture::Peel => (svg!("peel"), vec![]),
        Picture::Paw => (svg!("paw"), vec![]),
        Picture::Waves => (svg!("waves"), vec![]),
        Picture::Balloon => (svg!("balloon"), vec![]),
        Picture::Star => (svg!("star"), vec![]),
        Picture::Rays => (svg!("rays"), vec![]),
        Picture::Crown => (svg!("crown"), vec![]),
        Picture::Trunk => (svg!("trunk"), vec![]),
        Picture::FatBanana => (svg!("fat-banana"), vec![]),
        Picture::Treehouse(latest) => {
            let built = Fixture::all().map(|(own, _)| own).filter(|&own| Some(own) <= latest);
            (svg!("treehouse"), built.map(class).collect())
        }
        Picture::Monkey(mood, outfit) => {
            (svg!("monkey"), outfit.map(class).into_iter().chain([class(mood)]).collect())
        }
        Picture::Emblem(emblem) => (svg!("emblems"), vec![class(emblem)]),
        Picture::Pack(name) => (svg!("packs"), vec![name.to_owned()]),
        Picture::ClassicWords => (svg!("packs"), vec!["classic".to_owned()]),
        Picture::Symbol(symbol) => (svg!("symbols"), vec![class(symbol)]),
    };
    Some(draw(source, &layers, MIDDLE, size))
}

fn scenery(place: Place) -> &'static [u8] {
    match place {
        Place::Jungle => svg!("jungle"),
        Place::Beach => svg!("beach"),
        Place::Desert => svg!("desert"),
        Place::Forest => svg!("forest"),
        Place::Snow => svg!("snow"),
        Place::Moon => svg!("moon"),
    }
}

pub fn icon(side: u32) -> RgbaImage {
    draw(svg!("icon"), &[], MIDDLE, (side, side))
}

/// The class of a layer is its variant's name: `PartyHat` is `party-hat`.
fn class(variant: impl Debug) -> String {
    let name = format!("{variant:?}");
    let parts = name.char_indices().flat_map(|(at, letter)| {
        (at > 0 && letter.is_ascii_uppercase())
            .then_some('-')
            .into_iter()
            .chain([letter.to_ascii_lowercase()])
    });
    parts.collect()
}

/// The hidden `layers` are shown. A picture of another shape is cropped at its top or its sides.
fn draw(source: &[u8], layers: &[String], across: f32, (width, height): (u32, u32)) -> RgbaImage {
    let has = |layer: &String| memchr::memmem::find(source, layer.as_bytes()).is_some();
    debug_assert!(layers.iter().all(has), "{layers:?}");
    let Drawing { size: [own_w, own_h], parts } =
        postcard::from_bytes(source).expect("built-in pictures are valid");
    let Some(mut pixels) = Pixmap::new(width, height) else { return RgbaImage::new(1, 1) };
    let (w, h) = (width as f32, height as f32);
    let scale = (w / own_w).max(h / own_h);
    let corner = ((w - own_w * scale) * across, h - own_h * scale);
    painting::paint(
        &parts,
        layers,
        Transform::from_row(scale, 0.0, 0.0, scale, corner.0, corner.1),
        &mut pixels,
    );
    let mut bytes = pixels.take();
    // The colours come multiplied by their alpha. Nearly all are clear or solid, and need no change.
    for pixel in bytes.as_chunks_mut::<4>().0 {
        if let [r, g, b, alpha @ 1..=254] = *pixel
            && let Some(colour) = PremultipliedColorU8::from_rgba(r, g, b, alpha)
        {
            let plain = colour.demultiply();
            *pixel = [plain.red(), plain.green(), plain.blue(), alpha];
        }
    }
    RgbaImage::from_raw(width, height, bytes).expect("the sizes agree")
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::path::Path;

    use banana_core::words::Illustration;
    use banana_core::words::packs::PACKS;
    use image::Rgba;
    use resvg::usvg::{Options, Tree};
    use tiny_skia::{ColorU8, Size};
    use twemoji_assets::svg::SvgTwemojiAsset;

    use super::*;
    use crate::window::built_in_sheet;

    /// How many pixels in a thousand are plainly unlike those that resvg makes of the SVG file.
    fn unlike(svg: &str, source: &[u8], layers: &[String]) -> usize {
        let shown = layers.iter().map(|layer| format!(".{layer} {{ display: inline !important }}"));
        let options = Options { style_sheet: Some(shown.collect()), ..Options::default() };
        let tree = Tree::from_str(svg, &options).unwrap();
        let scale = (150.0 / tree.size().height()).ceil();
        let size = Size::from_wh(scale * tree.size().width(), scale * tree.size().height());
        let size = size.unwrap().to_int_size();
        let mut expected = Pixmap::new(size.width(), size.height()).unwrap();
        resvg::render(&tree, Transform::from_scale(scale, scale), &mut expected.as_mut());
        let drawn = draw(source, layers, MIDDLE, size.dimensions());
        let differs = |(own, other): &(&Rgba<u8>, &PremultipliedColorU8)| {
            let own = ColorU8::from_rgba(own[0], own[1], own[2], own[3]).premultiply();
            let channels =
                |each: &PremultipliedColorU8| [each.red(), each.green(), each.blue(), each.alpha()];
            channels(&own)
                .into_iter()
                .zip(channels(other))
                .any(|(one, other)| one.abs_diff(other) > 128)
        };
        1000 * drawn.pixels().zip(expected.pixels()).filter(differs).count()
            / expected.pixels().len()
    }

    #[test]
    fn every_picture_and_layer_looks_as_its_svg_file_does() {
        let art = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/art")).unwrap();
        let mut files = Vec::from_iter(art.map(|entry| entry.unwrap().path()));
        files.retain(|path| path.extension() == Some("svg".as_ref()));
        assert!(files.len() > 20);
        for path in files {
            let svg = std::fs::read_to_string(&path).unwrap();
            let built = Path::new(env!("OUT_DIR"))
                .join(path.file_name().unwrap())
                .with_extension("drawing");
            let source = std::fs::read(built).unwrap();
            let classes = svg
                .split("\n  <g class=\"")
                .skip(1)
                .flat_map(|rest| rest.split('"').next().unwrap().split(' '));
            for layers in classes.map(|class| vec![class.to_owned()]).chain([vec![]]) {
                assert!(unlike(&svg, &source, &layers) < 3, "{path:?} {layers:?}");
            }
        }
        let rows = include_str!("../../crates/core/assets/lexicon/pictures.txt").lines();
        for (number, row) in rows.filter(|row| !row.starts_with('#')).enumerate() {
            let source = sheets::shapes_of(Illustration(number), built_in_sheet).unwrap();
            let emoji = row.split(' ').next().unwrap();
            let svg = [emoji, &emoji.replace('\u{fe0f}', "")]
                .into_iter()
                .find_map(SvgTwemojiAsset::from_emoji);
            assert!(unlike(svg.unwrap(), &source, &[]) < 3, "{row}");
        }
    }

    #[test]
    fn every_pack_and_pictured_word_has_a_picture_of_its_own() {
        let pictures =
            PACKS.iter().map(|pack| Picture::Pack(pack.name)).chain([Picture::ClassicWords]);
        let rows = include_str!("../../crates/core/assets/lexicon/pictures.txt").lines();
        let count = rows.filter(|row| !row.starts_with('#')).count();
        let words = (0..count).map(Illustration).map(Picture::Word);
        let pictures = pictures.chain(words);
        let mut drawn: HashSet<_> = pictures
            .map(|each| picture(each, (40, 40), built_in_sheet).unwrap().into_raw())
            .collect();
        drawn.remove(RgbaImage::new(40, 40).as_raw());
        assert_eq!(drawn.len(), PACKS.len() + 1 + count);
    }
}
