//! A line of writing, a character to a square, with marks that differ in shape as well as colour.

use banana_core::rules::{Mark, Marking};
use banana_core::store::Spacing;
use banana_core::text::{self, font};

use super::lettering::WIDE_GAP;
use crate::game::Game;
use crate::view::{Colour, Point, Rect, SMALLEST_TEXT, Scene, Symbol};

/// The smallest text still fits in it.
const NARROWEST: f32 = 16.0;
const FAINT: Colour = Colour::rgb(120, 150, 185);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Plain,
    /// The word itself, to look at or to copy.
    Model,
    /// The letter is still to come.
    Faint,
    Right,
    Wrong,
    Extra,
    Missing,
    SwappedWithNext,
    SwappedWithLast,
}

#[derive(Clone)]
pub struct Square {
    pub text: String,
    pub ink: Ink,
    pub is_boxed: bool,
}

#[derive(Clone, Default)]
pub struct Line {
    pub squares: Vec<Square>,
    /// The caret stands before this square.
    pub caret: Option<usize>,
}

/// How far apart the squares of a line are, and how wide.
#[derive(Clone, Copy)]
pub struct Pitch {
    pub step: f32,
    width: f32,
}

impl Pitch {
    /// Fits `count` squares into `room`.
    pub fn new(count: usize, room: Rect, spacing: Spacing) -> Pitch {
        let spread = if spacing == Spacing::Wide { 1.0 + WIDE_GAP } else { 1.0 };
        let step = (room.h * 0.72 * spread).min(room.w / count as f32).floor().max(NARROWEST);
        Pitch { step, width: (step / spread).floor().max(NARROWEST) }
    }
}

impl Square {
    pub fn new(text: &str, ink: Ink, game: &Game) -> Square {
        Square { text: game.in_chosen_case(text), ink, is_boxed: false }
    }

    fn draw(&self, scene: &mut Scene, area: Rect, pitch: f32) {
        let size = (area.h * 0.76).min(area.w * 1.06).floor().max(SMALLEST_TEXT);
        let face = area.centred(area.w - 2.0, (size * 1.24).min(area.h - 3.0));
        let stroke = (size / 11.0).max(2.0);
        let colour = match self.ink {
            Ink::Plain => Colour::INK,
            Ink::Model | Ink::SwappedWithNext | Ink::SwappedWithLast => Colour::BLUE,
            Ink::Faint => FAINT,
            Ink::Right => Colour::GREEN,
            Ink::Wrong => Colour::RED,
            Ink::Extra => Colour::PURPLE,
            Ink::Missing => Colour::ORANGE,
        };
        if self.is_boxed {
            scene.panel(face, 4.0, Colour::SKY.towards(Colour::WHITE, 0.68));
        }
        // A wide letter shrinks, so that it touches no other.
        let fitted = (size * (area.w - 1.0) / font::width(&self.text, size).max(1.0)).floor();
        let fitted = size.min(fitted.max(SMALLEST_TEXT));
        let x = area.centre().x - font::width(&self.text, fitted) / 2.0;
        let baseline = area.centre().y + size * 0.28;
        scene.text(&self.text, Point { x, y: baseline }, fitted, colour);
        let around = face.centred(face.w, face.w);
        match self.ink {
            Ink::Wrong => scene.ring(face.inset(-1.0), face.w / 2.0, stroke, colour),
            Ink::Extra => scene.symbol(Symbol::Slash, around.inset(-2.0), Colour::RED),
            Ink::Missing => {
                scene.panel(face, 4.0, Colour::YELLOW.towards(Colour::WHITE, 0.5));
                scene.symbol(Symbol::Wedge, around.moved(0.0, size * 0.1), colour);
            }
            Ink::SwappedWithNext => {
                let under = Rect::new(area.x, baseline + 1.0, pitch + area.w, area.w * 0.48);
                scene.symbol(Symbol::Crossover, under, colour);
            }
            Ink::Plain | Ink::Model | Ink::Faint | Ink::Right | Ink::SwappedWithLast => {}
        }
    }
}

impl Line {
    pub fn of(text: &str, ink: Ink, game: &Game) -> Line {
        let squares = text::clusters(text).map(|each| Square::new(each, ink, game));
        Line { squares: squares.collect(), caret: None }
    }

    pub fn marked(Marking(marks): Marking, game: &Game) -> Line {
        let written = marks.into_iter().flat_map(|mark| match mark {
            Mark::Right(text) => vec![(text, Ink::Right)],
            Mark::Wrong(text) => vec![(text, Ink::Wrong)],
            Mark::Extra(text) => vec![(text, Ink::Extra)],
            Mark::Missing => vec![("", Ink::Missing)],
            Mark::Swapped(one, two) => {
                vec![(one, Ink::SwappedWithNext), (two, Ink::SwappedWithLast)]
            }
        });
        Line {
            squares: written.map(|(text, ink)| Square::new(text, ink, game)).collect(),
            caret: None,
        }
    }

    /// A line that is too long shows the part around its caret or its first mistake.
    pub fn draw(&self, scene: &mut Scene, room: Rect, Pitch { step: pitch, width }: Pitch) {
        let fitting = ((room.w + 0.5) / pitch) as usize;
        let count = self.squares.len();
        let mistake = self.squares.iter().position(|square| square.ink != Ink::Right);
        let first = self.caret.or(mistake).unwrap_or(0).saturating_sub(fitting / 2);
        let first = first.min(count.saturating_sub(fitting));
        let place = |at: usize| Rect { x: room.x + (at - first) as f32 * pitch, w: pitch, ..room };
        let showing = first..count.min(first + fitting);
        let cut = Square { text: "…".to_owned(), ink: Ink::Faint, is_boxed: false };
        for at in showing.clone() {
            let is_cut =
                (at == first && first > 0) || (at + 1 == showing.end && showing.end < count);
            let square = if is_cut { &cut } else { &self.squares[at] };
            square.draw(scene, place(at).centred(width, room.h), pitch);
        }
        if let Some(at) = self.caret {
            let caret = Rect { w: 2.0, ..place(at) }.centred(2.0, (width * 1.1).min(room.h * 0.7));
            scene.panel(caret, 0.0, Colour::BLUE);
        }
    }
}
