//! A link to some words or results: to copy, and as a QR code.

use std::rc::Rc;

use crate::app::context::Context;
use crate::app::event::Effect;
use crate::app::parts::card::Card;
use crate::app::screen::{Go, Offer, Page, Screen, Shared};
use crate::language::say;
use crate::rules::Mode;
use crate::session::link::{Link, LinkError, Site, Words};
use crate::view::{Colour, Item, Look, Prose, QrCode, Rect, Symbol, View};

/// The least and the most that the card takes from the code, beside it or above it.
const BESIDE: (f32, f32) = (176.0, 420.0);
const ABOVE: (f32, f32) = (210.0, 340.0);

pub struct Share {
    offer: Rc<Offer>,
    site: Site,
    address: Result<String, LinkError>,
    code: Option<QrCode>,
}

pub enum Action {
    Copy(String),
    Change(Link),
    ChangeSite,
    Back,
}

impl Share {
    pub fn new(offer: Rc<Offer>, site: &Site) -> Share {
        let address = match &offer.shared {
            Shared::Words(link) => link.at(site),
            Shared::Results(results) => results.at(site),
        };
        Share {
            code: address.as_deref().ok().and_then(QrCode::of),
            address,
            offer,
            site: site.clone(),
        }
    }

    /// How a link to a list opens.
    fn options(&self) -> Vec<(String, Look, Action)> {
        let link = match &self.offer.shared {
            Shared::Words(link) if !matches!(link.words, Words::Daily | Words::Secret(..)) => link,
            _ => return Vec::new(),
        };
        let mode = match link.mode {
            Mode::Guess => Mode::Spell,
            Mode::Spell => Mode::Test,
            Mode::Test => Mode::Guess,
        };
        let (state, colour) =
            if link.asks_name { ("on", Colour::GREEN) } else { ("off", Colour::BLUE) };
        vec![
            (
                say!("share-mode", mode = link.mode.to_string()),
                Look::Button(Colour::BLUE),
                Action::Change(Link { mode, ..link.clone() }),
            ),
            (
                say!("share-ask-name", state = state),
                Look::Button(colour),
                Action::Change(Link { asks_name: !link.asks_name, ..link.clone() }),
            ),
        ]
    }

    fn advice(&self) -> String {
        match (&self.address, &self.code) {
            (Err(error), _) => error.to_string(),
            (Ok(_), Some(_)) if matches!(self.offer.shared, Shared::Results(_)) => {
                say!("hand-in-advice")
            }
            (Ok(_), None) => say!("share-no-code"),
            (Ok(_), Some(_)) => say!("share-advice"),
        }
    }
}

/// Every pixel that the card can spare goes to the code, which is to be read from the back row.
fn card_beside(code: &QrCode, context: &Context) -> Card<Action> {
    let gap = context.style.layout.gap();
    let room = context.style.layout.canvas.inset(gap + 2.0);
    let (mut card, area): (Rect, Rect);
    if room.w > room.h {
        let side = room.h.min(room.w - BESIDE.0 - gap);
        card = room.at_most(side + BESIDE.1, room.h);
        area = card.take_right(side, gap + 4.0).centred(side, side);
    } else {
        let side = room.w.min(room.h - ABOVE.0 - gap);
        card = room.at_most(room.w, side + ABOVE.1);
        area = card.take_bottom(side, gap + 4.0).centred(side, side);
    }
    let mut card = Card::within(card, context, Action::Back);
    card.scene.panel(area.inset(-4.0), 10.0, Colour::WHITE);
    card.scene.items.push(Item::Code { code: code.clone(), area });
    card
}

impl Screen for Share {
    type Action = Action;

    fn view(&self, context: &Context) -> View<Action> {
        let mut card = match &self.code {
            Some(code) => card_beside(code, context),
            None => Card::new(context, Action::Back),
        };
        let copy = |address: &String| {
            let look = Look::Labelled(Colour::GREEN, Symbol::Share);
            (say!("copy-link"), look, Action::Copy(address.clone()))
        };
        let mut buttons = Vec::from_iter(self.address.as_ref().map(copy));
        if context.host.own_site().is_none() {
            buttons.push((say!("site"), Look::Button(Colour::WOOD), Action::ChangeSite));
        }
        let is_narrow = card.body.w < 260.0;
        for row in [buttons, self.options()].into_iter().filter(|row| !row.is_empty()) {
            match is_narrow {
                true => row.into_iter().rev().for_each(|button| card.footer(vec![button])),
                false => card.footer(row),
            }
        }
        let title = Prose::new(&self.offer.title, 28.0, Colour::GREEN);
        let advised = title.clone().then(self.advice(), 20.0, Colour::INK);
        // A code needs no advice, where there is no room for any.
        let prose = if self.code.is_none() || advised.fits(card.body) { advised } else { title };
        prose.draw(&mut card.scene, card.body);
        card.titled(&match self.offer.shared {
            Shared::Words(_) => say!("share"),
            Shared::Results(_) => say!("hand-in"),
        })
    }

    fn back(&self) -> Action {
        Action::Back
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        match action {
            Action::Copy(address) => {
                context.effects.push(Effect::Print(address.clone()));
                context.copy(address);
                Go::Stay
            }
            Action::Change(link) => {
                let (title, origin) = (self.offer.title.clone(), self.offer.origin);
                *self = Share::new(
                    Offer { title, shared: Shared::Words(link), origin }.into(),
                    &self.site,
                );
                Go::Stay
            }
            Action::ChangeSite => Go::To(Page::Address(self.offer.clone())),
            Action::Back => self.offer.origin.back(),
        }
    }
}
