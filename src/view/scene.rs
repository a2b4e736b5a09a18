//! What to paint, as plain data in canvas units.

use banana_core::link::QrCode;
use banana_core::rules::{Key, MOST_STARS};
use banana_core::text::font;
use banana_core::words::Illustration;

use super::colour::Colour;
use super::geometry::{CANVAS, Point, Rect};
use super::picture::{Picture, Symbol};

/// One frame's pictures, shapes and text, from back to front.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// It is shown as large as fits in the window.
    pub(crate) canvas: Rect,
    pub(crate) background: Colour,
    pub(crate) items: Vec<Item>,
}

impl Default for Scene {
    fn default() -> Scene {
        Scene { canvas: CANVAS, background: Colour::DEEP_SOIL, items: Vec::new() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    /// A stripe across the whole window, past the canvas's sides.
    Band {
        top: f32,
        height: f32,
        colour: Colour,
    },
    /// A picture that is mirrored outward to fill a wide window.
    Scenery {
        picture: Picture,
        area: Rect,
    },
    Picture {
        picture: Picture,
        area: Rect,
        tint: Colour,
    },
    Panel {
        area: Rect,
        radius: f32,
        colour: Colour,
    },
    /// The edge of a panel.
    Ring {
        area: Rect,
        radius: f32,
        width: f32,
        colour: Colour,
    },
    Code {
        code: QrCode,
        area: Rect,
    },
    /// `origin` is the left end of the baseline.
    Text {
        text: String,
        origin: Point,
        size: f32,
        colour: Colour,
    },
    /// Turned and scaled for a moment, without being drawn afresh. Panels do not turn.
    Posed {
        pose: Pose,
        drawn: Scene,
    },
    /// A theme's picture for the key if it has one, or else `drawn`.
    KeyFace {
        key: Key,
        area: Rect,
        drawn: Scene,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub centre: Point,
    pub scale: f32,
    /// It counts whole turns, clockwise.
    pub turns: f32,
    /// It is wider by this share, and lower by the same.
    pub squash: f32,
}

impl Pose {
    pub fn at_rest(centre: Point) -> Pose {
        Pose { centre, scale: 1.0, turns: 0.0, squash: 0.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// Text shrinks to fit down to this size, and is cut short beyond it.
pub const SMALLEST_TEXT: f32 = 14.0;
const UNEARNED: Colour = Colour([0, 40, 90, 56]);
const TIGHT_LINE: f32 = SMALLEST_TEXT + 2.0;

impl Scene {
    /// Every piece of text in the scene, such as `Bananas: 7` and the letters found.
    /// The labels of the keys are not among them.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.items.iter().filter_map(|item| match item {
            Item::Text { text, .. } => Some(text.as_str()),
            _ => None,
        })
    }

    pub(crate) fn picture(&mut self, picture: Picture, area: Rect) {
        self.items.push(Item::Picture { picture, area, tint: Colour::WHITE });
    }

    /// Many pictures are too pale for white, so each lies on a tile with a rim that parts it from the sky.
    pub(crate) fn illustration(&mut self, picture: Illustration, room: Rect) {
        let tile = Picture::Word(picture).fitted_in(room);
        self.panel(tile.inset(-2.0), tile.w / 7.0 + 2.0, Colour::WHITE);
        self.panel(tile, tile.w / 7.0, Colour::SKY.towards(Colour::WHITE, 0.25));
        self.picture(Picture::Word(picture), tile.inset(tile.w / 12.0));
    }

    /// The stars that are still to be earned are dim.
    pub(crate) fn stars(&mut self, earned: usize, room: Rect) {
        let row = room.at_most(room.h * MOST_STARS as f32, room.h);
        for index in 0..MOST_STARS {
            let tint = if index < earned { Colour::WHITE } else { UNEARNED };
            self.tinted(
                Picture::Star,
                Picture::Star.fitted_in(row.column(index, MOST_STARS, 0.0)),
                tint,
            );
        }
    }

    pub(crate) fn symbol(&mut self, symbol: Symbol, area: Rect, tint: Colour) {
        self.items.push(Item::Picture { picture: Picture::Symbol(symbol), area, tint });
    }

    /// A symbol on a disc, in a key's lower corner.
    pub(crate) fn mark(&mut self, symbol: Symbol, colour: Colour, key: Rect, side: f32) {
        let badge = Rect::new(key.right() - side, key.bottom() - side, side, side);
        self.panel(badge, side / 2.0, colour);
        self.symbol(symbol, badge.inset(side * 0.19), Colour::WHITE);
    }

    pub(crate) fn panel(&mut self, area: Rect, radius: f32, colour: Colour) {
        self.items.push(Item::Panel { area, radius, colour });
    }

    pub(crate) fn posed(&mut self, pose: Pose, draw: impl FnOnce(&mut Scene)) {
        if pose == Pose::at_rest(pose.centre) {
            return draw(self);
        }
        let mut drawn = Scene::default();
        draw(&mut drawn);
        self.items.push(Item::Posed { pose, drawn });
    }

    pub(crate) fn turned(&mut self, picture: Picture, area: Rect, turns: f32) {
        self.posed(Pose { turns, ..Pose::at_rest(area.centre()) }, |scene| {
            scene.picture(picture, area)
        });
    }

    pub(crate) fn tinted(&mut self, picture: Picture, area: Rect, tint: Colour) {
        self.items.push(Item::Picture { picture, area, tint });
    }

    pub(crate) fn ring(&mut self, area: Rect, radius: f32, width: f32, colour: Colour) {
        self.items.push(Item::Ring { area, radius, width, colour });
    }

    /// A panel with a darker lip, like something to press. Returns its face.
    pub(crate) fn raised_panel(&mut self, area: Rect, radius: f32, colour: Colour) -> Rect {
        let face = Rect { h: area.h - (area.h / 10.0).min(4.0).round(), ..area };
        self.panel(area, radius, colour.towards(Colour::INK, 0.35));
        self.panel(face, radius, colour);
        face
    }

    pub(crate) fn text(&mut self, text: &str, origin: Point, size: f32, colour: Colour) {
        self.items.push(Item::Text { text: text.to_owned(), origin, size, colour });
    }

    /// Centred from top to bottom, and made to fit: on one line, or on two rather than be cut.
    pub(crate) fn label(
        &mut self,
        text: &str,
        area: Rect,
        align: Align,
        size: f32,
        colour: Colour,
    ) {
        let Some(lines) = in_two_lines(text, area) else {
            return self.line(text, area, align, size, colour);
        };
        let mut rest = area.centred(area.w, 2.0 * TIGHT_LINE);
        for line in lines {
            self.line(&line, rest.take_top(TIGHT_LINE, 0.0), align, SMALLEST_TEXT, colour);
        }
    }

    fn line(&mut self, text: &str, area: Rect, align: Align, size: f32, colour: Colour) {
        let fitting = (size * area.w / font::width(text, size)).floor();
        let size = size.min(fitting.max(SMALLEST_TEXT));
        let text = font::shorten(text, size, area.w);
        let spare = area.w - font::width(&text, size);
        let x = match align {
            Align::Left => area.x,
            Align::Centre => area.x + spare / 2.0,
            Align::Right => area.x + spare,
        };
        self.text(
            &text,
            Point { x, y: area.centre().y + size * font::CAP_HEIGHT / 2.0 },
            size,
            colour,
        );
    }
}

/// Returns two lines where one of the smallest text is too short, and two hold it with no word broken.
fn in_two_lines(text: &str, area: Rect) -> Option<[String; 2]> {
    if area.h < 2.0 * TIGHT_LINE || fits_in_a_line(text, area.w) {
        return None;
    }
    let lines: [String; 2] = font::wrap(text, SMALLEST_TEXT, area.w).try_into().ok()?;
    (lines.join(" ") == text).then_some(lines)
}

/// Whether a line is whole in this width, at the smallest size if need be.
pub fn fits_in_a_line(text: &str, width: f32) -> bool {
    font::width(text, SMALLEST_TEXT) <= width
}
