//! Pictures that replace the built-in ones.

use std::collections::HashMap;

use banana_core::rules::Key;
use image::RgbaImage;

use super::scaling;
use crate::view::{Parity, Picture};

/// Each picture has its height in the opening window.
const REPLACEABLE: [(&str, Picture, u32); 3] = [
    ("banana_tree", Picture::Tree, 190),
    ("banana", Picture::Banana, 40),
    ("banana1", Picture::Banana1, 40),
];
const KEY_HEIGHT: u32 = 32;
/// Nothing is drawn more than this many times its opening size, even on a 4K screen.
const LARGEST_SCALE: u32 = 8;

/// The pictures by lower-case name, without the extension.
#[derive(Default)]
pub struct Theme(HashMap<String, RgbaImage>);

impl Theme {
    pub fn has_place_for(name: &str) -> bool {
        opening_height(name).is_some()
    }

    /// Keeps no more of the picture than can be drawn.
    pub fn insert(&mut self, name: &str, picture: RgbaImage) {
        let Some(tallest) = opening_height(name).map(|height| height * LARGEST_SCALE) else {
            return;
        };
        let height = picture.height().min(tallest);
        // A wider picture is squeezed when it is drawn.
        let width = (picture.width() * height / picture.height().max(1)).clamp(1, 2 * tallest);
        self.0.insert(name.to_owned(), scaling::shrunk(picture, width, height));
    }

    pub fn picture(&self, picture: Picture) -> Option<&RgbaImage> {
        let picture = match picture {
            Picture::WideTree => Picture::Tree,
            Picture::HangingBanana(Parity::Even) => Picture::Banana,
            Picture::HangingBanana(Parity::Odd) => Picture::Banana1,
            other => other,
        };
        self.0.get(REPLACEABLE.iter().find(|&&(_, known, _)| known == picture)?.0)
    }

    /// The picture for i shows I, which in Turkish is another letter.
    pub fn key(&self, key: Key) -> Option<&RgbaImage> {
        self.0.get(&key.letter().to_string()).filter(|_| key.has_usual_capital())
    }
}

fn opening_height(name: &str) -> Option<u32> {
    let named = REPLACEABLE.iter().find(|known| known.0 == name).map(|known| known.2);
    named.or((name.chars().count() == 1).then_some(KEY_HEIGHT))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_picture_is_kept_in_its_shape_and_no_larger_than_it_is_drawn() {
        for (name, given, kept) in [
            ("a", (4096, 4096), (256, 256)),
            ("a", (4096, 8), (512, 8)),
            ("banana", (1, 4096), (1, 320)),
            ("banana1", (36, 40), (36, 40)),
            ("banana_tree", (2048, 4096), (760, 1520)),
        ] {
            let mut theme = Theme::default();
            theme.insert(name, RgbaImage::new(given.0, given.1));
            assert_eq!(theme.0[name].dimensions(), kept);
        }
    }
}
