//! One of two players types a word for the other, and then a hint.

use crate::app::event::Event;
use crate::app::links;
use crate::app::navigation::{Go, Page};
use crate::app::parts::card::Card;
use crate::app::parts::text_entry::{TextEntry, Typing, Wording};
use crate::app::screen::{Keystroke, Screen};
use crate::app::ui::Ui;
use crate::i18n::say;
use crate::link::Words;
use crate::play::Session;
use crate::view::{Content, View};
use crate::words::Entry;

pub struct Secret {
    /// Once there is one, the entry is for its hint.
    word: Option<Entry>,
    entry: TextEntry,
}

pub enum Action {
    Type(Typing),
    Share,
}

impl From<Typing> for Action {
    fn from(typing: Typing) -> Action {
        Action::Type(typing)
    }
}

impl Secret {
    pub fn new(word: Option<Entry>) -> Secret {
        let content = if word.is_some() { Content::Plain } else { Content::Secret };
        Secret { word, entry: TextEntry::new(content) }
    }

    fn submit(&mut self, session: &mut Session, ui: &mut Ui) -> Go {
        if let Some(word) = self.word.take() {
            return Go::Play(session.deal_secret(word.with_hint(self.entry.text())).into());
        }
        let word = Entry::new(self.entry.text(), "");
        ui.notice = word.as_ref().err().map(|reason| reason.as_refusal());
        Go::To(Page::Secret(word.ok()))
    }
}

impl Screen for Secret {
    type Action = Action;
    type Model = Session;

    fn view(&self, session: &Session, ui: &Ui) -> View<Action> {
        let setter = session.activity.setter();
        let [setter, guesser] = [setter, setter.other()].map(|seat| seat.to_string());
        let wording = match self.word {
            None => Wording {
                title: say!("secret-title", setter = setter),
                request: say!("secret-request", guesser = guesser),
                submit: say!("next"),
            },
            Some(_) => Wording {
                title: say!("secret-hint-title", setter = setter),
                request: say!("secret-hint-request", guesser = guesser),
                submit: say!("start"),
            },
        };
        let mut card = Card::new(ui);
        if self.word.is_some() {
            card.offer_to_share(Action::Share);
        }
        self.entry.view_on(card, wording)
    }

    /// With no next word, a two-player game is over.
    fn back(&mut self, session: &mut Session) -> Go {
        if !session.activity.is_duel() {
            return Go::Back;
        }
        session.activity.end_duel();
        Go::NextWord
    }

    fn action_for(&self, key: Keystroke) -> Option<Action> {
        Typing::of_key(key).map(Action::Type)
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn intercept(&mut self, event: &Event, session: &mut Session, ui: &mut Ui) -> Option<Go> {
        let field = self.view(session, ui).field?;
        self.entry.receive(event, field.area, ui)
    }

    fn holds_input(&self) -> bool {
        true
    }

    fn act(&mut self, action: Action, session: &mut Session, ui: &mut Ui) -> Go {
        match action {
            Action::Type(Typing::Edit(edit)) => {
                self.entry.edit(edit);
                Go::Stay
            }
            Action::Type(Typing::Submit) => self.submit(session, ui),
            Action::Share => self.word.clone().map_or(Go::Stay, |word| {
                let words = Words::of_secret(&word.with_hint(self.entry.text()));
                links::share(say!("share-secret"), words, session)
            }),
        }
    }
}
