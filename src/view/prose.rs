//! Centred paragraphs, made to fit, and perhaps a picture with them.

use banana_core::text::font;
use banana_core::words::Illustration;

use super::colour::Colour;
use super::geometry::Rect;
use super::scene::{Align, SMALLEST_TEXT, Scene};

const LINE_HEIGHT: f32 = 1.25;
const LARGEST_PICTURE: f32 = 170.0;

#[derive(Clone, Default)]
pub struct Prose {
    paragraphs: Vec<Paragraph>,
    picture: Option<Illustration>,
}

#[derive(Clone)]
struct Paragraph {
    text: String,
    size: f32,
    colour: Colour,
}

impl Prose {
    pub fn new(text: impl Into<String>, size: f32, colour: Colour) -> Prose {
        Prose::default().then(Some(text.into()), size, colour)
    }

    /// Adds a paragraph, if there is one.
    pub fn then(mut self, text: impl Into<Option<String>>, size: f32, colour: Colour) -> Prose {
        self.paragraphs.extend(text.into().map(|text| Paragraph { text, size, colour }));
        self
    }

    pub fn pictured(self, picture: Option<Illustration>) -> Prose {
        Prose { picture, ..self }
    }

    pub fn is_pictured(&self) -> bool {
        self.picture.is_some()
    }

    /// The picture goes beside the words in a wide place, and otherwise above them.
    fn divide(&self, mut area: Rect) -> (Option<(Illustration, Rect)>, Rect) {
        let place = |picture| {
            if area.w > 1.6 * area.h {
                (picture, area.take_left(area.h.min(area.w * 0.4).min(LARGEST_PICTURE), 6.0))
            } else {
                let spare = (area.h - self.height(area.w) - 4.0).min(LARGEST_PICTURE);
                // The words shrink until the picture has half, unless they would be cut.
                let least = self.shrunk_for(Rect { h: area.h * 0.5, ..area }).height(area.w);
                let half = (area.h * 0.5).min(area.h - least) - 3.0;
                (picture, area.take_top(spare.max(half).max(area.h * 0.3), 3.0))
            }
        };
        (self.picture.map(place), area)
    }

    pub fn height(&self, width: f32) -> f32 {
        self.height_of(&self.lines(width))
    }

    /// Whether all of it shows in `area`, at the smallest size if need be.
    pub fn fits(&self, area: Rect) -> bool {
        let (_, area) = self.divide(area);
        self.shrunk_for(area).height(area.w) <= area.h
    }

    /// What cannot fit is cut from the longest paragraph.
    pub fn draw(&self, scene: &mut Scene, area: Rect) {
        let (picture, area) = self.divide(area);
        if let Some((picture, room)) = picture {
            scene.illustration(picture, room);
        }
        let prose = self.shrunk_for(area);
        let mut lines = prose.lines(area.w);
        while prose.height_of(&lines) > area.h {
            match lines.iter_mut().max_by_key(|lines| lines.len()) {
                Some(longest) if longest.len() > 1 => {
                    // Too wide for its line, it ends in an ellipsis.
                    let last_two = longest.split_off(longest.len() - 2).join(" ");
                    longest.push(last_two);
                }
                Some(_) => {
                    lines.pop();
                    for line in lines.last_mut().into_iter().flatten() {
                        line.push('…');
                    }
                }
                None => return,
            }
        }
        let mut rest = Rect { y: area.centre().y - prose.height_of(&lines) / 2.0, ..area };
        for (Paragraph { size, colour, .. }, lines) in prose.paragraphs.iter().zip(lines) {
            for line in lines {
                scene.label(
                    &line,
                    rest.take_top(size * LINE_HEIGHT, 0.0),
                    Align::Centre,
                    *size,
                    *colour,
                );
            }
        }
    }

    fn lines(&self, width: f32) -> Vec<Vec<String>> {
        self.paragraphs
            .iter()
            .map(|paragraph| font::wrap(&paragraph.text, paragraph.size, width))
            .collect()
    }

    fn height_of(&self, lines: &[Vec<String>]) -> f32 {
        self.paragraphs
            .iter()
            .zip(lines)
            .map(|(paragraph, lines)| lines.len() as f32 * paragraph.size * LINE_HEIGHT)
            .sum()
    }

    fn shrunk_for(&self, area: Rect) -> Prose {
        let mut prose = self.clone();
        while prose.height(area.w) > area.h
            && prose.paragraphs.iter().any(|paragraph| paragraph.size > SMALLEST_TEXT)
        {
            for Paragraph { size, .. } in &mut prose.paragraphs {
                *size = (*size * 0.93).floor().max(SMALLEST_TEXT);
            }
        }
        prose
    }
}
