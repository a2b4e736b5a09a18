//! Draws the built-in pictures from their SVG files, so that they are sharp at any size.

use std::fmt::Debug;

use flate2::bufread::DeflateDecoder;
use image::RgbaImage;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};

use crate::store::Place;
use crate::view::Picture;
use crate::words::Illustration;

/// Which part of a picture that is too wide is kept, from 0 at its left to 1 at its right.
const MIDDLE: f32 = 0.5;
const POSTCARD: f32 = 0.93;

/// How many are in a block, and the deflated blocks. The drawings are in the order of
/// assets/lexicon/pictures.txt, with a zero byte between them.
const WORD_PICTURES: (usize, &[&[u8]]) = include!(concat!(env!("OUT_DIR"), "/word_pictures.rs"));

macro_rules! svg {
    ($name:literal) => {
        include_str!(concat!("../../assets/art/", $name, ".svg"))
    };
}

pub fn picture(picture: Picture, width: u32, height: u32) -> RgbaImage {
    let (source, layers) = match picture {
        Picture::Backdrop(place) => (scenery(place), vec![]),
        Picture::Postcard(place) => return draw(scenery(place), &[], POSTCARD, (width, height)),
        Picture::Word(Illustration(row)) => {
            let (size, blocks) = WORD_PICTURES;
            let block = std::io::read_to_string(DeflateDecoder::new(blocks[row / size]))
                .expect("built-in pictures inflate");
            let source = block.split('\0').nth(row % size).unwrap_or_default();
            return draw(source, &[], MIDDLE, (width, height));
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
        Picture::Monkey(mood, outfit) => {
            (svg!("monkey"), outfit.map(class).into_iter().chain([class(mood)]).collect())
        }
        Picture::Emblem(emblem) => (svg!("emblems"), vec![class(emblem)]),
        Picture::Pack(name) => (svg!("packs"), vec![name.to_owned()]),
        Picture::ClassicWords => (svg!("packs"), vec!["classic".to_owned()]),
        Picture::Symbol(symbol) => (svg!("symbols"), vec![class(symbol)]),
    };
    draw(source, &layers, MIDDLE, (width, height))
}

fn scenery(place: Place) -> &'static str {
    match place {
        Place::Jungle => svg!("jungle"),
        Place::Beach => svg!("beach"),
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

/// With the hidden `layers` shown. A picture of another shape is cropped at its top or its sides.
fn draw(source: &str, layers: &[String], across: f32, (width, height): (u32, u32)) -> RgbaImage {
    debug_assert!(layers.iter().all(|layer| source.contains(layer)), "{layers:?}");
    let shown = layers.iter().map(|layer| format!(".{layer} {{ display: inline !important }}"));
    let options = Options { style_sheet: Some(shown.collect()), ..Options::default() };
    let tree = Tree::from_str(source, &options).expect("built-in pictures are valid");
    let Some(mut pixels) = Pixmap::new(width, height) else { return RgbaImage::new(1, 1) };
    let size = tree.size();
    let w = width as f32;
    let h = height as f32;
    let scale = (w / size.width()).max(h / size.height());
    let corner = ((w - size.width() * scale) * across, h - size.height() * scale);
    resvg::render(
        &tree,
        Transform::from_row(scale, 0.0, 0.0, scale, corner.0, corner.1),
        &mut pixels.as_mut(),
    );
    let colours = pixels.pixels().iter().map(|pixel| pixel.demultiply());
    let bytes =
        colours.flat_map(|colour| [colour.red(), colour.green(), colour.blue(), colour.alpha()]);
    RgbaImage::from_raw(width, height, bytes.collect()).expect("the sizes agree")
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::words::packs::PACKS;

    #[test]
    fn every_pack_and_pictured_word_has_a_picture_of_its_own() {
        let pictures =
            PACKS.iter().map(|pack| Picture::Pack(pack.name)).chain([Picture::ClassicWords]);
        let rows = include_str!("../../assets/lexicon/pictures.txt").lines();
        let count = rows.filter(|row| !row.starts_with('#')).count();
        let words = (0..count).map(Illustration).map(Picture::Word);
        let pictures = pictures.chain(words);
        let mut drawn: HashSet<_> = pictures.map(|each| picture(each, 40, 40).into_raw()).collect();
        drawn.remove(RgbaImage::new(40, 40).as_raw());
        assert_eq!(drawn.len(), PACKS.len() + 1 + count);
    }
}
