//! Tells a child whether their work has reached the school.

use banana_core::i18n::say;
use banana_core::sync::{Status, Trouble};
use banana_core::text::font;

use super::card::Card;
use crate::play::Delivery;
use crate::view::{Colour, Prose, Symbol};

const SYMBOL: f32 = 22.0;
const SIZE: f32 = 20.0;

fn in_words(Status { was_admitted, has_arrived, trouble, .. }: Status) -> (String, Symbol, Colour) {
    let waiting = match trouble {
        Some(Trouble::ShutOut) => return (say!("pass-shut-out"), Symbol::Cross, Colour::RED),
        _ if was_admitted && has_arrived => {
            return (say!("work-arrived"), Symbol::Tick, Colour::GREEN);
        }
        None if was_admitted => say!("work-unsent"),
        None => say!("calling-school"),
        Some(Trouble::Offline) if was_admitted => say!("work-offline"),
        Some(Trouble::Offline) => say!("no-connection"),
        Some(_) if was_admitted => say!("work-waits-for-school"),
        Some(_) => say!("school-not-ready"),
    };
    (waiting, Symbol::HalfFull, Colour::WOOD)
}

/// What [`Card::show_delivery`] says, for a page that has a narration of its own.
pub fn news_of(delivery: Option<Delivery>) -> Option<String> {
    match delivery? {
        Delivery::HandIn => None,
        Delivery::Server(status) => Some(in_words(status).0),
    }
}

impl<A> Card<A> {
    /// It takes a strip off the bottom of the body, which is as high whatever it says.
    pub fn tell_status(&mut self, status: Status) {
        let (text, symbol, colour) = in_words(status);
        let strip = self.body.take_bottom(if self.body.w < 420.0 { 42.0 } else { 28.0 }, 4.0);
        let mut both = strip.at_most(SYMBOL + 10.0 + font::width(&text, SIZE), strip.h);
        self.scene.symbol(symbol, both.take_left(SYMBOL, 6.0).centred(SYMBOL, SYMBOL), colour);
        Prose::new(text, SIZE, colour).draw(&mut self.scene, both);
    }

    /// A task's last page has Hand in, unless the work goes by itself. Call this after the footer.
    pub fn show_delivery(&mut self, delivery: Option<Delivery>, hand_in: A) {
        match delivery {
            Some(Delivery::HandIn) => self.offer_to_hand_in(hand_in),
            Some(Delivery::Server(status)) => self.tell_status(status),
            None => {}
        }
    }
}
