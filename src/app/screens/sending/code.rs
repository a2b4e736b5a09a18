//! A link to results or to a secret word: to copy, and as a QR code.

use std::rc::Rc;

use banana_core::classroom::Results;
use banana_core::i18n::say;
use banana_core::link::{EASILY_SCANNED, LONGEST_ATTACHED, LinkError, QrCode, Site, results_links};
use banana_core::store::Store;

use crate::app::event::Effect;
use crate::app::navigation::{Go, Page, Parcel, Sent};
use crate::app::parts::card::Card;
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::view::{Colour, Item, Look, Prose, Rect, Symbol, View};

/// The least and the most that the card takes from the code, beside it or above it.
const BESIDE: (f32, f32) = (176.0, 420.0);
const ABOVE: (f32, f32) = (210.0, 340.0);

pub struct Code {
    parcel: Rc<Parcel>,
    /// What Copy link gives. Results that are too many for one link have a line for each.
    address: Result<String, LinkError>,
    codes: Vec<QrCode>,
    showing: usize,
}

pub enum Action {
    Copy(String),
    NextCode,
    ChangeSite,
}

impl Code {
    pub fn new(parcel: Rc<Parcel>, site: &Site, store: &Store, ui: &Ui) -> Code {
        let links = |longest| match &parcel.content {
            Sent::SecretWord(link) => link.at(site).map(|address| vec![address]),
            Sent::Results(all) => results_links(all, site, longest),
        };
        let codes = links(EASILY_SCANNED).unwrap_or_default();
        let screen = Code {
            address: links(LONGEST_ATTACHED).map(|links| links.join("\n")),
            codes: codes
                .iter()
                .map(|link| QrCode::of(link))
                .collect::<Option<_>>()
                .unwrap_or_default(),
            showing: 0,
            parcel,
        };
        screen.note_code(store, ui);
        screen
    }

    /// The codes come in order, so with the last one all have been shown.
    fn note_code(&self, store: &Store, ui: &Ui) {
        if self.showing + 1 == self.codes.len() {
            self.note_given(store, ui);
        }
    }

    fn note_given(&self, store: &Store, ui: &Ui) {
        if let Sent::Results(all) = &self.parcel.content {
            Results::note_given(all, store, ui.now.date);
        }
    }

    fn advice(&self) -> String {
        match (&self.address, &self.parcel.content, self.codes.len()) {
            (Err(error), ..) => error.to_string(),
            (Ok(_), _, 0) => say!("share-no-code"),
            (Ok(_), Sent::SecretWord(_), _) => say!("share-advice"),
            (Ok(_), Sent::Results(_), 1) => say!("hand-in-advice"),
            (Ok(_), Sent::Results(_), count) => say!("hand-in-codes", count = count),
        }
    }
}

/// Every pixel that the card can spare goes to the code, which is to be read from the back row.
fn card_beside(code: &QrCode, ui: &Ui) -> Card<Action> {
    let gap = ui.style.layout.gap();
    let room = ui.style.layout.canvas.inset(gap + 2.0);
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
    let mut card = Card::within(card, ui);
    card.scene.panel(area.inset(-4.0), 10.0, Colour::WHITE);
    card.scene.items.push(Item::Code { code: code.clone(), area });
    card
}

impl Screen for Code {
    type Action = Action;
    type Model = Store;

    fn view(&self, _: &Store, ui: &Ui) -> View<Action> {
        let mut card = match self.codes.get(self.showing) {
            Some(code) => card_beside(code, ui),
            None => Card::new(ui),
        };
        let copy = |address: &String| {
            let look = Look::Labelled(Colour::GREEN, Symbol::Share);
            (say!("copy-link"), look, Action::Copy(address.clone()))
        };
        let mut buttons = Vec::from_iter(self.address.as_ref().map(copy));
        if ui.host.own_site().is_none() {
            buttons.push((say!("site"), Look::Button(Colour::WOOD), Action::ChangeSite));
        }
        if self.codes.len() > 1 {
            let label = say!("code-number", number = self.showing + 1, count = self.codes.len());
            card.footer(vec![(
                label,
                Look::Labelled(Colour::ORANGE, Symbol::Right),
                Action::NextCode,
            )]);
        }
        if card.body.w < 260.0 {
            for button in buttons.into_iter().rev() {
                card.footer(vec![button]);
            }
        } else {
            card.footer(buttons);
        }
        let title = Prose::new(&self.parcel.title, 28.0, Colour::GREEN);
        let advised = title.clone().then(self.advice(), 20.0, Colour::INK);
        // A code needs no advice, where there is no room for any.
        let prose = if self.codes.is_empty() || advised.fits(card.body) { advised } else { title };
        prose.draw(&mut card.scene, card.body);
        card.titled(&match self.parcel.content {
            Sent::SecretWord(_) => say!("share"),
            Sent::Results(_) => say!("hand-in"),
        })
    }

    fn holds_input(&self) -> bool {
        true
    }

    fn act(&mut self, action: Action, store: &mut Store, ui: &mut Ui) -> Go {
        match action {
            Action::Copy(address) => {
                ui.effects.push(Effect::Print(address.clone()));
                ui.copy(address);
                self.note_given(store, ui);
                Go::Stay
            }
            Action::NextCode => {
                self.showing = (self.showing + 1) % self.codes.len();
                self.note_code(store, ui);
                Go::Stay
            }
            Action::ChangeSite => Go::To(Page::Address(self.parcel.clone())),
        }
    }
}
