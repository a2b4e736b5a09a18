//! The word's boxes, and the keys.

use std::f32::consts::PI;

use banana_core::rules::{self, Accents, Alphabet, Cell, CellState, Certainty, Key};
use banana_core::store::Case;
use banana_core::text::font;

use crate::game::state::Game;
use crate::view::{Align, Colour, Item, Picture, Point, Pose, Rect, SMALLEST_TEXT, Scene, Symbol};

impl Game {
    pub(super) fn draw_word(&self, scene: &mut Scene) {
        let is_classic = self.is_classic();
        for (cell, &area) in self.round().cells().zip(&self.plan.boxes) {
            let pop = self.hop().filter(|_| !is_classic && self.round().was_just_found(cell));
            // It swells past its size, and settles.
            let scale = pop
                .map_or(1.0, |share| 1.0 + 0.35 * (share * PI).sin() - 0.3 * (1.0 - share).powi(4));
            scene.posed(Pose { scale, ..Pose::at_rest(area.centre()) }, |scene| {
                self.draw_cell(scene, cell, area)
            });
        }
    }

    fn draw_cell(&self, scene: &mut Scene, cell: Cell, area: Rect) {
        let is_classic = self.is_classic();
        let radius = area.w / if is_classic { 16.0 } else { 7.0 };
        let colour = match cell.state {
            CellState::Given if cell.text == " " => return,
            CellState::Given => Colour::CREAM,
            CellState::Found => {
                scene.panel(area, radius, Colour::WHITE);
                Colour::INK
            }
            CellState::Hidden if self.shown_verdict().is_some() => {
                scene.panel(area, radius, Colour::WHITE);
                scene.panel(
                    area.inset(2.0),
                    radius - 1.0,
                    if is_classic { Colour::RED } else { Colour::BLUE },
                );
                Colour::WHITE
            }
            CellState::Hidden => return scene.panel(area, radius, Colour::WHITE),
        };
        let text = self.in_chosen_case(cell.text);
        let size = if is_classic {
            area.h * 0.72
        } else {
            (area.h * 0.74).min(area.w * 0.86).floor().max(SMALLEST_TEXT)
        };
        let x = area.centre().x - font::width(&text, size) / 2.0;
        scene.text(&text, Point { x, y: area.centre().y + size / 3.0 }, size, colour);
    }

    pub(crate) fn in_chosen_case(&self, text: &str) -> String {
        let alphabet = Alphabet { accents: Accents::Exact, ..self.round().alphabet() };
        // As on the keys, a letter with no capital of its own stays as it is.
        let capital = |letter: char| {
            Key::revealing(letter, alphabet).map_or(letter.to_string(), |key| key.to_string())
        };
        match self.style.looks.case {
            _ if self.deal().has_shift_key() => text.to_owned(),
            Case::Mixed => text.to_owned(),
            Case::Lower => rules::lower_case(text, alphabet.language),
            Case::Capitals => text.chars().map(capital).collect(),
        }
    }

    pub(crate) fn key_label(&self, key: Key) -> String {
        if self.style.looks.case == Case::Lower {
            key.letter().to_string()
        } else {
            key.to_string()
        }
    }

    /// In a fitted layout the keys make way for the result.
    pub(crate) fn shown_keys(&self) -> &[(Key, Rect)] {
        if self.plan.surround.is_some() && self.shown_verdict().is_some() {
            &[]
        } else {
            &self.plan.keys
        }
    }

    pub(super) fn draw_keys(&self, scene: &mut Scene) {
        for &(key, area) in self.shown_keys().iter() {
            self.draw_key(scene, key, area);
        }
    }

    /// A ring shows which key the monkey means. His paw is never wrong, so a guess has a question mark.
    pub(crate) fn point_at(&self, scene: &mut Scene, key: Key, certainty: Certainty) {
        let Some(&(_, area)) = self.shown_keys().iter().find(|(shown, _)| *shown == key) else {
            return;
        };
        let radius = area.w / 5.0;
        scene.ring(area.inset(-5.0), radius + 5.0, 6.0, Colour::WHITE);
        if certainty == Certainty::Guessing {
            scene.ring(area.inset(-3.0), radius + 3.0, 5.0, Colour::BLUE);
            let badge = Rect::new(area.centre().x - 13.0, area.y - 21.0, 26.0, 26.0);
            scene.panel(badge, 13.0, Colour::WHITE);
            scene.panel(badge.inset(2.0), 11.0, Colour::BLUE);
            return scene.symbol(Symbol::Query, badge.inset(5.0), Colour::WHITE);
        }
        scene.ring(area.inset(-3.0), radius + 3.0, 5.0, Colour::RED);
        let side = (area.h * 0.95).round();
        let x = (area.centre().x - side * 0.1).min(scene.canvas.w - side);
        scene.picture(Picture::Paw, Rect::new(x, area.y - side * 0.72, side, side));
    }

    fn draw_key(&self, scene: &mut Scene, key: Key, area: Rect) {
        let is_used = self.round().has_tried(key);
        let is_live = !is_used && self.round().verdict().is_none();
        let is_hovered = is_live && self.pointer.is_some_and(|pointer| area.contains(pointer));
        let radius = area.w / 5.0;
        let size = area.h.min(area.w * 1.25);

        let label = self.key_label(key);
        let mut drawn = Scene::default();
        if is_used {
            drawn.panel(area, radius, Colour::GREY);
            let corner = Rect { w: area.w * 0.72, h: area.h * 0.72, ..area };
            drawn.label(&label, corner, Align::Centre, (size / 2.0).floor(), Colour::rgb(0, 0, 0));
        } else {
            let glow = if is_hovered { 0.55 } else { 0.0 };
            let face =
                drawn.raised_panel(area, radius, Colour::YELLOW.towards(Colour::WHITE, glow));
            drawn.label(&label, face, Align::Centre, (size * 0.625).floor(), Colour::INK);
        }
        if is_hovered {
            scene.panel(
                Rect { y: area.y - 3.0, h: area.h + 6.0, ..area.inset(-1.0) },
                radius + 1.0,
                Colour::WHITE,
            );
        }
        scene.items.push(Item::KeyFace { key, area, drawn });

        // These lie over the face, so that they show on a theme's keys too.
        if is_used {
            scene.panel(area, radius, Colour::GREY.with_opacity(0.5));
            let (symbol, colour) = if self.round().is_in_word(key) {
                (Symbol::Tick, Colour::GREEN)
            } else {
                (Symbol::Cross, Colour::RED)
            };
            scene.mark(symbol, colour, area, size / 2.0);
        }
    }
}
