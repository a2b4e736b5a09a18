//! One of two players types a word for the other, and then a hint.

use banana_core::i18n::say;
use banana_core::link::Words;
use banana_core::words::Entry;

use crate::app::event::Event;
use crate::app::navigation::{Go, Page, Parcel, Sent};
use crate::app::parts::card::Card;
use crate::app::parts::text_entry::{TextEntry, Typing, Wording};
use crate::app::screen::{Keystroke, Screen};
use crate::app::ui::Ui;
use crate::game::Game;
use crate::play::{Session, sharing};
use crate::view::{Colour, Content, Symbol, View};

pub struct Secret {
    secret: TextEntry,
    hint: TextEntry,
    /// Once the secret has been accepted, it is the hint that is being typed.
    word: Option<Entry>,
    /// Whether the round beneath is one of the two players' own.
    has_begun: bool,
}

pub enum Action {
    Type(Typing),
    Peek,
    Share,
}

impl From<Typing> for Action {
    fn from(typing: Typing) -> Action {
        Action::Type(typing)
    }
}

impl Secret {
    pub fn new(game: &Game) -> Secret {
        Secret {
            secret: TextEntry::new(Content::Secret),
            hint: TextEntry::new(Content::Plain),
            word: None,
            has_begun: game.deal().is_secret(),
        }
    }

    fn entry(&mut self) -> &mut TextEntry {
        if self.word.is_some() { &mut self.hint } else { &mut self.secret }
    }

    fn submit(&mut self, session: &mut Session, ui: &mut Ui) -> Go {
        if let Some(word) = self.word.clone() {
            return Go::Play(session.deal_secret(word.with_hint(self.hint.text())).into());
        }
        match Entry::new(self.secret.text(), "") {
            Ok(word) => (self.word, self.secret.content) = (Some(word), Content::Secret),
            Err(reason) => return ui.refuse(reason.as_refusal()),
        }
        Go::Within
    }
}

impl Screen for Secret {
    type Action = Action;
    type Model = Session;

    fn view(&self, session: &Session, ui: &Ui) -> View<Action> {
        let setter = session.lineup.setter();
        let [setter, guesser] = [setter, setter.other()].map(|seat| session.lineup.name_of(seat));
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
            return self.hint.view_on(card, wording, ui);
        }
        let is_hidden = self.secret.content == Content::Secret;
        let label = if is_hidden { say!("secret-show") } else { say!("secret-hide") };
        card.corner(
            label,
            if is_hidden { Colour::BLUE } else { Colour::ORANGE },
            Symbol::Eye,
            Action::Peek,
        );
        self.secret.view_on(card, wording, ui)
    }

    /// Back leads from the hint to the word, and from there to the last round, with the score as it was.
    fn back(&mut self, session: &mut Session) -> Go {
        if self.word.take().is_some() {
            return Go::Within;
        }
        if !self.has_begun {
            session.lineup.end_duel();
        }
        Go::Back
    }

    fn is_on_inner_page(&self) -> bool {
        self.word.is_some()
    }

    fn action_for(&self, key: Keystroke) -> Option<Action> {
        Typing::of_key(key).map(Action::Type)
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn intercept(&mut self, event: &Event, session: &mut Session, ui: &mut Ui) -> Option<Go> {
        let field = self.view(session, ui).field?;
        self.entry().receive(event, field.area, ui)
    }

    fn holds_input(&self) -> bool {
        true
    }

    fn act(&mut self, action: Action, session: &mut Session, ui: &mut Ui) -> Go {
        match action {
            Action::Type(Typing::Edit(edit)) => {
                self.entry().edit(edit);
                Go::Stay
            }
            Action::Type(Typing::Submit) => self.submit(session, ui),
            Action::Peek => {
                let content = &mut self.secret.content;
                *content =
                    if *content == Content::Secret { Content::Plain } else { Content::Secret };
                Go::Stay
            }
            Action::Share => self.word.clone().map_or(Go::Stay, |word| {
                let words = Words::of_secret(&word.with_hint(self.hint.text()));
                let content = Sent::SecretWord(sharing::link_to(words, session));
                Go::To(Page::Send(Parcel { title: say!("share-secret"), content }.into()))
            }),
        }
    }
}
