//! A bar that fills on the way from the last treasure to the next.

use banana_core::i18n::say;

use super::picture;
use crate::app::parts::card::Card;
use crate::play::{TREASURES, Treasure};
use crate::view::{Align, Colour, Mood, Parity, Picture, Rect, fits_in_a_line};

/// It takes a strip off the top of the body.
pub fn show<A>(card: &mut Card<A>, bananas: usize) {
    let area = card.body.take_top((card.body.h * 0.14).clamp(48.0, 68.0).floor(), card.gap);
    let scene = &mut card.scene;
    scene.panel(area, 12.0, Colour::WHITE);
    let mut inside = area.centred(area.w - 20.0, area.h - 8.0);
    let banana = Picture::HangingBanana(Parity::Even);
    scene.picture(banana, banana.fitted_in(inside.take_left(inside.h * 0.6, 8.0)));
    let earned = Treasure::count_for(bananas);
    let saved = say!("treasures-saved", count = bananas);
    let (whole, share) = match TREASURES.get(earned) {
        None => (say!("treasures-all", saved = &saved), 1.0),
        Some(&(next, price)) => {
            let coming = picture(next, Mood::Waiting);
            let start = TREASURES[earned - 1].1;
            scene.picture(coming, coming.fitted_in(inside.take_right(inside.h, 8.0)));
            let (count, name) = (price - bananas, next.to_string());
            let words = say!("treasures-next", saved = &saved, count = count, name = name);
            (words, (bananas - start) as f32 / (price - start) as f32)
        }
    };
    let line = inside.take_top(inside.h * 0.58, 0.0);
    let words = if fits_in_a_line(&whole, line.w) { whole } else { saved };
    scene.label(&words, line, Align::Left, (line.h * 0.72).floor(), Colour::INK);
    let bar = inside.centred(inside.w, inside.h * 0.7);
    scene.panel(bar, bar.h / 2.0, Colour::SAND);
    scene.panel(Rect { w: bar.h + (bar.w - bar.h) * share, ..bar }, bar.h / 2.0, Colour::GREEN);
}
