//! How controls are drawn.

use banana_core::text::font;

use super::colour::Colour;
use super::control::{Control, Look, Tile};
use super::geometry::{Point, Rect};
use super::picture::{Picture, Symbol};
use super::prose::Prose;
use super::scene::{Align, SMALLEST_TEXT, Scene};

const RADIUS: f32 = 10.0;
/// A lower tile keeps its label to one line, for its picture's sake.
const ROOM_TO_WRAP: f32 = 110.0;

pub fn draw_controls(
    scene: &mut Scene,
    controls: &[Control],
    pointer: Point,
    focus: Option<usize>,
) {
    for control in controls {
        draw(scene, control, pointer);
    }
    if let Some(control) = focus.and_then(|index| controls.get(index)) {
        // Two rings, so that one of them shows on any background.
        scene.ring(control.area.inset(-4.0), RADIUS + 4.0, 3.0, Colour::INK);
        scene.ring(control.area.inset(-2.0), RADIUS + 2.0, 3.0, Colour::WHITE);
    }
}

fn draw(scene: &mut Scene, Control { area, label, look, .. }: &Control, pointer: Point) {
    let colour = match *look {
        Look::Button(colour)
        | Look::Labelled(colour, _)
        | Look::Icon(colour, _)
        | Look::Described(colour, ..) => colour,
        Look::Tile(Tile { colour, .. }) => colour,
        Look::Letter(_) => Colour::YELLOW,
        Look::Missed => Colour::GREY,
        Look::Spent => return scene.panel(*area, RADIUS, Colour::CREAM.with_opacity(0.25)),
        Look::Key | Look::Region => return,
    };
    let glow = if area.contains(pointer) { 0.18 } else { 0.0 };
    let face = scene.raised_panel(*area, RADIUS, colour.towards(Colour::WHITE, glow));
    let mut pen =
        Pen { scene, ink: colour.legible_ink(), size: (area.h * 0.42).clamp(19.0, 26.0).floor() };
    let inside = face.centred(face.w - 12.0, face.h);
    match look {
        Look::Button(_) | Look::Spent | Look::Key | Look::Region => {
            pen.scene.label(label, inside, Align::Centre, pen.size, pen.ink)
        }
        Look::Missed => {
            let side = (area.h.min(area.w * 1.25) / 2.0).floor();
            let corner = Rect { w: area.w * 0.72, h: area.h * 0.72, ..*area };
            pen.scene.label(label, corner, Align::Centre, side, Colour::INK);
            pen.scene.mark(Symbol::Cross, Colour::RED, *area, side);
        }
        Look::Letter(None) => pen.scene.label(
            label,
            face.centred(face.w - 4.0, face.h),
            Align::Centre,
            (area.h.min(area.w * 1.25) * 0.625).floor(),
            pen.ink,
        ),
        Look::Icon(_, symbol) | Look::Letter(Some(symbol)) => pen.symbol(*symbol, face),
        Look::Labelled(_, symbol) => pen.labelled(*symbol, label, inside),
        Look::Described(_, symbol, caption) => pen.described(*symbol, label, caption, inside),
        Look::Tile(tile) => pen.tile(tile, label, inside),
    }
}

struct Pen<'a> {
    scene: &'a mut Scene,
    ink: Colour,
    size: f32,
}

impl Pen<'_> {
    fn symbol(&mut self, symbol: Symbol, room: Rect) {
        self.scene.symbol(symbol, room.centred(self.size + 5.0, self.size + 5.0), self.ink);
    }

    /// Where there is no room for both, the words do without the symbol.
    fn labelled(&mut self, symbol: Symbol, label: &str, room: Rect) {
        let lead = self.size + 12.0;
        if lead + font::width(label, 16.0) > room.w {
            return self.scene.label(label, room, Align::Centre, self.size, self.ink);
        }
        let mut both = room.at_most(lead + font::width(label, self.size) + 1.0, room.h);
        self.symbol(symbol, both.take_left(lead - 7.0, 7.0));
        self.scene.label(label, both, Align::Left, self.size, self.ink);
    }

    fn described(&mut self, symbol: Option<Symbol>, label: &str, caption: &str, mut room: Rect) {
        if let Some(symbol) = symbol {
            self.symbol(symbol, room.take_left(self.size + 17.0, 4.0));
        }
        let align = if symbol.is_some() { Align::Left } else { Align::Centre };
        let size = (room.h * 0.34).clamp(18.0, 22.0).floor();
        let mut lines = room.centred(room.w, size * 2.2);
        self.scene.label(label, lines.take_top(size * 1.25, 0.0), align, size, self.ink);
        self.scene.label(caption, lines, align, (size - 6.0).max(SMALLEST_TEXT), self.ink);
    }

    /// The picture stands beside the label, and gives way to a long word.
    fn low_tile(&mut self, tile: &Tile, label: &str, mut room: Rect) {
        let needed =
            longest_word(label, SMALLEST_TEXT).max(font::width(label, SMALLEST_TEXT) * 0.6).ceil();
        let width = room.h.min(room.w - needed - 4.0).max(room.h * 0.5);
        let place = room.take_left(width, 4.0).centred(width, room.h - 8.0);
        self.scene.picture(tile.picture, tile.picture.fitted_in(place));
        self.wrapped(label, room, (room.h * 0.24).clamp(16.0, 26.0));
    }

    /// A label takes more lines before it is made smaller, so that neighbours' labels are of one size.
    fn wrapped(&mut self, label: &str, room: Rect, largest: f32) {
        let size = (largest * (room.w / longest_word(label, largest)).min(1.0)).floor();
        Prose::new(label, size.max(SMALLEST_TEXT), self.ink).draw(self.scene, room);
    }

    fn tile(&mut self, tile: &Tile, label: &str, room: Rect) {
        let corner = Rect::new(room.right() - 20.0, room.y + 6.0, 20.0, 20.0);
        if let Some(badge) = tile.badge {
            self.scene.symbol(badge, corner, self.ink);
        }
        if tile.caption.is_none() && room.w > 1.9 * room.h {
            return self.low_tile(tile, label, room);
        }
        let mut room = room.centred(room.w, room.h - 12.0).at_most(room.w, room.w + 50.0);
        let size = (room.h * 0.15).clamp(16.0, 26.0).floor();
        let caption =
            tile.caption.as_ref().map(|caption| (caption, room.take_bottom(size.max(18.0), 0.0)));
        let wraps =
            room.h >= ROOM_TO_WRAP && label.contains(' ') && font::width(label, size) > room.w;
        let name = room.take_bottom(size * if wraps { 2.5 } else { 1.3 }, 2.0);
        if let Picture::Postcard(_) = tile.picture {
            room = tile.picture.fitted_in(room.centred(room.w - 44.0, room.h - 8.0));
            self.scene.panel(room.inset(-3.0), 4.0, Colour::WHITE);
        }
        self.scene.picture(tile.picture, tile.picture.fitted_in(room));
        if wraps {
            self.wrapped(label, name, size);
        } else {
            self.scene.label(
                label,
                name.centred(name.w + 8.0, name.h),
                Align::Centre,
                size,
                self.ink,
            );
        }
        if let Some((caption, line)) = caption {
            self.scene.label(
                caption,
                line,
                Align::Centre,
                (size * 0.7).floor().max(SMALLEST_TEXT),
                self.ink,
            );
        }
    }
}

fn longest_word(label: &str, size: f32) -> f32 {
    label.split(' ').map(|word| font::width(word, size)).fold(0.0, f32::max)
}
