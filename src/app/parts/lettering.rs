//! A word in large letters, with its pattern standing out, on the paper that suits the pupil.

use banana_core::rules::pattern;
use banana_core::store::{Spacing, Tint};
use banana_core::text::{self, font};

use crate::view::{Colour, Point, Prose, Rect, SMALLEST_TEXT, Scene};

/// Wide letters stand apart by this share of their size.
pub const WIDE_GAP: f32 = 0.3;

pub fn paper_colour(tint: Tint) -> Colour {
    match tint {
        Tint::White => Colour::WHITE,
        Tint::Yellow => Colour::hex(0xfff6bd),
        Tint::Blue => Colour::hex(0xdcefff),
        Tint::Green => Colour::hex(0xdff5d8),
        Tint::Pink => Colour::hex(0xffe2ea),
    }
}

pub struct Lettering {
    /// Each piece says whether it stands out.
    pieces: Vec<(String, bool)>,
    gap: f32,
}

impl Lettering {
    pub fn new(word: &str, highlight: &[bool], spacing: Spacing) -> Lettering {
        let runs = pattern::runs(word, highlight);
        if spacing == Spacing::Usual {
            return Lettering { pieces: runs, gap: 0.02 };
        }
        let letters = runs
            .iter()
            .flat_map(|(run, is_on)| text::clusters(run).map(|letter| (letter.to_owned(), *is_on)));
        Lettering { pieces: letters.collect(), gap: WIDE_GAP }
    }

    /// It is centred in `room`. What stands out is underlined too, for those who cannot tell the colours.
    pub fn draw(&self, scene: &mut Scene, room: Rect, largest: f32) {
        let largest = largest.min(room.h * 0.8);
        let size = (largest * (room.w / self.width(largest)).min(1.0)).floor();
        if size < SMALLEST_TEXT {
            let whole = String::from_iter(self.pieces.iter().map(|(piece, _)| piece.as_str()));
            return Prose::new(whole, 20.0, Colour::BLUE).draw(scene, room);
        }
        let mut x = room.centre().x - self.width(size) / 2.0;
        let y = room.centre().y + size * 0.26;
        for (piece, is_on) in &self.pieces {
            let width = font::width(piece, size);
            if *is_on {
                let line = Rect::new(x, y + size * 0.24, width, (size / 14.0).max(2.0));
                scene.panel(line, 1.0, Colour::RED);
            }
            scene.text(
                piece,
                Point { x, y },
                size,
                if *is_on { Colour::RED } else { Colour::BLUE },
            );
            x += width + self.gap * size;
        }
    }

    fn width(&self, size: f32) -> f32 {
        let widths =
            self.pieces.iter().map(|(piece, _)| font::width(piece, size) + self.gap * size);
        widths.sum::<f32>() - self.gap * size
    }
}
